package phpjvm.packager.policy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.packager.discovery.AccessPath;
import phpjvm.packager.discovery.InclusionPolicy;
import phpjvm.packager.discovery.PathNames;
import phpjvm.packager.discovery.ProjectLayout;
import phpjvm.packager.discovery.SourcePatterns;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.value.Bytes;

/** Keeps ignored files, credentials and host configuration out of a jar. docs/projects.md lists the rules. */
public final class BundlePolicy implements InclusionPolicy {
    private static final List<String> HOST_DIRECTORIES = List.of("/etc", "/usr/local/etc", "/run", "/proc", "/sys");
    private static final List<String> SYSTEM_LIBRARY_DIRECTORIES =
            List.of("/usr/share", "/usr/lib/php", "/usr/local/share", "/usr/local/lib/php");

    /** Only this prefix of a file is searched for credentials. */
    private static final int MAX_INSPECTED_BYTES = 256 << 10;

    /** The length of vendor/name/file. */
    private static final int PACKAGE_ROOT_DEPTH = 3;

    private static final String CREDENTIALS = "it appears to contain credentials";
    private static final String HOST_CONFIG = "it appears to be this host's configuration";
    private static final String OUTSIDE_PROJECT = "it is outside the project";

    private final ProjectLayout layout;
    private final String baseDirectory;
    private final GitIgnore git;
    private final List<String> packageDirectories = new ArrayList<>();

    /** {@code environment} locates the user's git configuration. */
    public BundlePolicy(ProjectLayout layout, Map<String, String> environment) {
        this.layout = layout;
        this.baseDirectory = layout.getBaseDirectory();
        this.git = new GitIgnore(baseDirectory, environment);
        // An enclosing repository may ignore the whole project, such as one that is unpacked in its build directory.
        git.exemptDirectory(baseDirectory);
        git.exemptDirectory(layout.getEntryDirectory());
    }

    @Override
    public void addPackageDirectory(String directory) {
        packageDirectories.add(directory);
        git.exemptDirectory(directory);
    }

    @Override
    public @Nullable String findExclusionCause(Candidate candidate) {
        String path = candidate.path();
        String accessPath = candidate.accessPath().path();
        String vendor = layout.findVendorDirectory(path);
        if (vendor != null) return isVendorCredential(path, vendor) ? CREDENTIALS : null;
        if (isInSystemDirectory(path, HOST_DIRECTORIES)) return HOST_CONFIG;
        if (isInSystemDirectory(path, SYSTEM_LIBRARY_DIRECTORIES)) return null;
        if (git.isIgnored(path) || (layout.findVendorDirectory(accessPath) == null && git.isIgnored(accessPath)))
            return "git ignores it";
        String contents = readPrefix(path);
        if (contents == null) return "it cannot be read";
        if (!isInProject(candidate, contents)) return OUTSIDE_PROJECT;
        String cause = classifyFile(path, contents);
        return cause != null || accessPath.equals(path) ? cause : classifyFile(accessPath, contents);
    }

    /** A package that Composer copied from a local directory may include the credentials in its top directory. */
    private static boolean isVendorCredential(String path, String vendor) {
        String relativePath = PathNames.relativizePath(path, vendor);
        String name = PathNames.getFileName(path);
        return relativePath.split("/", -1).length <= PACKAGE_ROOT_DEPTH
                && !PathNames.hasPhpExtension(name)
                && SensitiveFiles.hasCredentialName(name);
    }

    /** A project may itself be installed in a system directory. */
    private boolean isInSystemDirectory(String path, List<String> directories) {
        return !PathNames.isWithin(path, baseDirectory)
                && directories.stream().anyMatch(directory -> PathNames.isWithin(path, directory));
    }

    private boolean isInProject(Candidate candidate, String contents) {
        String path = candidate.path();
        String workTree = git.findWorkTree(baseDirectory);
        if (PathNames.isWithin(path, workTree != null ? workTree : baseDirectory)
                || packageDirectories.stream().anyMatch(directory -> PathNames.isWithin(path, directory))) return true;
        AccessPath accessPath = candidate.accessPath();
        if (!accessPath.relocatable() && !candidate.onIncludePath()) return false;
        if (git.isTracked(path)) return true;
        boolean isLink = !accessPath.path().equals(path) && !isInside(path, accessPath);
        boolean hasKnownBoundary = workTree != null || layout.getManifestDirectory() != null;
        // Without a repository or composer.json, nothing shows that ../ leaves the project.
        if (accessPath.relocatable() && !isLink && !hasKnownBoundary) return true;
        if (candidate.onIncludePath() && !SensitiveFiles.isConfigPath(PathNames.getFileName(path))) return true;
        return SourcePatterns.declaresClass(contents) || SourcePatterns.declaresFunction(contents);
    }

    /** Returns true if {@code path} is in the directory that the base directory and {@code accessPath} share. */
    private boolean isInside(String path, AccessPath accessPath) {
        return PathNames.isWithin(path, findCommonAncestor(accessPath.path()));
    }

    private String findCommonAncestor(String path) {
        String ancestor = baseDirectory;
        while (!PathNames.isWithin(path, ancestor)) ancestor = PathNames.getParent(ancestor);
        return ancestor;
    }

    private @Nullable String classifyFile(String path, String contents) {
        String name = PathNames.relativizePath(path, findCommonAncestor(path));
        boolean isClass = PathNames.hasPhpExtension(path) && SourcePatterns.declaresClass(contents);
        if (!isClass && (SensitiveFiles.hasCredentialName(name) || SensitiveFiles.containsKey(name, contents)))
            return CREDENTIALS;
        // The remaining rules have false positives, and a committed file is meant to be distributed.
        if (git.isTracked(path)) return null;
        if (SensitiveFiles.hasStateName(name)) return "it appears to be a log, a database or a backup";
        if (isClass) return SensitiveFiles.isHostConfigClass(name, contents) ? HOST_CONFIG : null;
        if (SensitiveFiles.hasHostConfigName(name)
                || SensitiveFiles.listTemplatePaths(path).stream()
                        .anyMatch(template -> Files.exists(NativePaths.toPath(template)))) return HOST_CONFIG;
        return SensitiveFiles.isConfigPath(name) && SensitiveFiles.containsPassword(name, contents)
                ? CREDENTIALS
                : null;
    }

    private static @Nullable String readPrefix(String path) {
        try (InputStream in = Files.newInputStream(NativePaths.toPath(path))) {
            return Bytes.of(in.readNBytes(MAX_INSPECTED_BYTES));
        } catch (IOException _) {
            return null;
        }
    }
}
