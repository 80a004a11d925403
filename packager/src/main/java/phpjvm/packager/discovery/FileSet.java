package phpjvm.packager.discovery;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.program.ParsedFile;

/** The files that discovery has found so far. Applies the exclusion globs and the {@link InclusionPolicy} to each. */
final class FileSet {
    final ProjectLayout layout;
    final RecordingFileSystem fileSystem;
    final Set<String> includePath = new LinkedHashSet<>();
    final Set<String> warnings = new LinkedHashSet<>();

    /** Sorted by canonical path. */
    final Map<String, DiscoveredFile> files = new TreeMap<>();

    /** Directories that must exist at run time, even if no bundled file is in them. */
    final Set<String> directories = new TreeSet<>();

    private final @Nullable InclusionPolicy policy;
    private final List<Predicate<String>> excluded;
    private final List<DiscoveredFile> unparsed = new ArrayList<>();
    private final Map<AccessPath, Map<AccessPath, String>> listings = new HashMap<>();
    private String root;
    private boolean precompiles = true;

    static final class DiscoveredFile {
        final String path;
        final Set<AccessPath> accessPaths = new HashSet<>();
        InclusionReason reason;
        boolean isSource;
        boolean isPrecompiled;
        boolean isRequired;

        /** Null if the file is bundled. */
        @Nullable
        String exclusionCause;

        @Nullable
        ParsedFile code;

        DiscoveredFile(String path, InclusionReason reason) {
            this.path = path;
            this.reason = reason;
        }
    }

    FileSet(ProjectLayout layout, List<String> excludedGlobs, @Nullable InclusionPolicy policy) {
        this.layout = layout;
        this.fileSystem = layout.getFileSystem();
        this.policy = policy;
        this.root = layout.getBaseDirectory();
        this.excluded = excludedGlobs.stream()
                .map(glob -> IncludeExcludeFilter.compileGlob(glob, layout.getBaseDirectory(), true))
                .toList();
    }

    /** Returns the deepest directory that contains the base directory and all relocatable bundled files. */
    String getRoot() {
        return root;
    }

    /** From now on, PHP source is bundled as data, so that the compiled files are the same under every command. */
    void stopPrecompiling() {
        precompiles = false;
    }

    /** Returns the source files that were added since the last call. */
    List<DiscoveredFile> takeUnparsed() {
        List<DiscoveredFile> batch = List.copyOf(unparsed);
        unparsed.clear();
        return batch;
    }

    DiscoveredFile addEntry(String path) {
        DiscoveredFile entry = new DiscoveredFile(path, new InclusionReason(InclusionReason.Kind.ENTRY, "", 0));
        entry.isSource = true;
        entry.isPrecompiled = true;
        files.put(path, entry);
        return entry;
    }

    void addPackageDirectory(String directory) {
        if (policy != null) policy.addPackageDirectory(directory);
    }

    /** Returns the access path of an absolute {@code path} that the file {@code origin} computes. */
    AccessPath toAccessPath(String origin, String path, boolean anchored) {
        boolean originMoves = !origin.startsWith("/") || PathNames.isWithin(origin, root);
        return new AccessPath(PathNames.resolvePath("/", path), anchored && originMoves);
    }

    boolean isDirectory(String path) {
        RecordingFileSystem.Entry entry = fileSystem.resolvePath(path);
        return entry != null && entry.isDirectory();
    }

    /** Returns the file at {@code accessPath}, or null if it is missing, a directory, or excluded by a glob. */
    @Nullable
    DiscoveredFile addFile(AccessPath accessPath, InclusionReason reason) {
        RecordingFileSystem.Entry entry = fileSystem.resolvePath(accessPath.path());
        return entry == null || entry.isDirectory() ? null : addFile(accessPath, entry.path(), reason);
    }

    @Nullable
    DiscoveredFile addFile(AccessPath accessPath, String path, InclusionReason reason) {
        if (isExcluded(accessPath.path()) || isExcluded(path)) return null;
        DiscoveredFile known = files.get(path);
        boolean isBundled = known != null && known.exclusionCause == null;
        return recordFile(accessPath, path, reason, isBundled ? null : findExclusionCause(accessPath, path));
    }

    private @Nullable String findExclusionCause(AccessPath accessPath, String path) {
        return policy == null
                ? null
                : policy.findExclusionCause(new InclusionPolicy.Candidate(path, accessPath, isOnIncludePath(path)));
    }

    private boolean isOnIncludePath(String path) {
        return includePath.stream()
                .filter(directory -> directory.startsWith("/"))
                .map(fileSystem::resolvePath)
                .anyMatch(directory -> directory != null && PathNames.isWithin(path, directory.path()));
    }

    private DiscoveredFile recordFile(
            AccessPath accessPath, String path, InclusionReason reason, @Nullable String exclusionCause) {
        DiscoveredFile file = files.computeIfAbsent(path, _ -> new DiscoveredFile(path, reason));
        if (reason.kind().namesFile && !file.reason.kind().namesFile) file.reason = reason;
        file.exclusionCause = exclusionCause;
        if (exclusionCause == null) {
            // The file must keep its position relative to the file that refers to it.
            while (accessPath.relocatable() && !PathNames.isWithin(accessPath.path(), root))
                root = PathNames.getParent(root);
            file.accessPaths.add(accessPath);
            file.isRequired |= reason.isRequired();
        }
        // A withheld file that is included by name, such as wp-config.php, may define paths and include others.
        boolean isAnalyzed = exclusionCause == null || reason.kind() == InclusionReason.Kind.INCLUDE;
        if (isAnalyzed && !file.isSource && (reason.impliesSource() || PathNames.hasPhpExtension(path))) {
            file.isSource = true;
            file.isPrecompiled = precompiles;
            unparsed.add(file);
        }
        return file;
    }

    /**
     * Adds the files that {@code glob} matches. The glob overrides the policy for a file whose name it contains, and if
     * the policy rejects all of its matches. So {@code config/*} does not bundle config/local.php beside config/app.php.
     */
    void addGlob(String glob) {
        String base = layout.getBaseDirectory();
        Predicate<String> pattern = IncludeExcludeFilter.compileGlob(glob, base, false);
        AccessPath start = new AccessPath(IncludeExcludeFilter.getBasePath(glob, base), !glob.startsWith("/"));
        Map<AccessPath, String> matches =
                new LinkedHashMap<>(walkDirectory(start, _ -> false, glob.matches("(?s)(.*[/{,])?\\..*")));
        matches.entrySet()
                .removeIf(match -> !pattern.test(match.getKey().path())
                        || isExcluded(match.getKey().path())
                        || isExcluded(match.getValue()));
        if (matches.isEmpty()) warnings.add("no file matches --include " + glob + ", which is relative to " + base);
        boolean isAllRejected = matches.entrySet().stream()
                .allMatch(match -> findExclusionCause(match.getKey(), match.getValue()) != null);
        InclusionReason reason = new InclusionReason(InclusionReason.Kind.INCLUDE_OPTION, glob, 0);
        List<String> names = List.of(glob.replace("\\", "").split("[/{},]", -1));
        matches.forEach((accessPath, path) -> {
            if (isAllRejected || names.contains(PathNames.getFileName(accessPath.path())))
                recordFile(accessPath, path, reason, null);
            else addFile(accessPath, path, reason);
        });
    }

    /** Adds all files below {@code directory}, without a limit on their number. */
    void addTree(AccessPath directory, InclusionReason reason) {
        Map<AccessPath, String> tree =
                new DirectoryWalker(fileSystem, this::isExcluded, false, Integer.MAX_VALUE).listFiles(directory);
        Objects.requireNonNull(tree).forEach((accessPath, path) -> {
            if (!isJar(path)) addFile(accessPath, path, reason);
        });
    }

    /**
     * Adds the files below {@code directory} whose relative path satisfies {@code isMatch}. Skips dot files, jars, and
     * the subdirectories that package managers own.
     */
    void addMatches(AccessPath directory, Predicate<String> isMatch, InclusionReason reason) {
        listFiles(directory).forEach((accessPath, path) -> {
            if (!isJar(path) && isMatch.test(PathNames.relativizePath(accessPath.path(), directory.path())))
                addFile(accessPath, path, reason);
        });
    }

    Map<AccessPath, String> listFiles(AccessPath directory) {
        if (!isDirectory(directory.path())) return Map.of();
        return listings.computeIfAbsent(directory, _ -> walkDirectory(directory, this::isDependencyFile, false));
    }

    /** The autoloader of a vendor directory stays visible, since an include may compute the directory's name. */
    private boolean isDependencyFile(String path) {
        if (path.endsWith("/node_modules")) return true;
        String parent = PathNames.getParent(path);
        return !path.endsWith("/autoload.php")
                && fileSystem.listDirectory(parent).contains("autoload.php")
                && parent.equals(layout.findVendorDirectory(path));
    }

    private Map<AccessPath, String> walkDirectory(AccessPath start, Predicate<String> isSkipped, boolean dotFiles) {
        Map<AccessPath, String> listing = new DirectoryWalker(
                        fileSystem, isSkipped.or(this::isExcluded), dotFiles, DirectoryWalker.MAX_FILES)
                .listFiles(start);
        if (listing != null) return listing;
        warnings.add(start.path() + " is not bundled, because it has more than " + DirectoryWalker.MAX_FILES
                + " files; name the required ones with --include, or reduce it with --exclude");
        return Map.of();
    }

    /** A jar in a bundled directory is most likely the output of an earlier build. */
    private static boolean isJar(String path) {
        return path.endsWith(".jar");
    }

    private boolean isExcluded(String path) {
        for (Predicate<String> pattern : excluded) if (pattern.test(path)) return true;
        return false;
    }
}
