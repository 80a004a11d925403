package phpjvm.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.BundledFiles;
import phpjvm.runtime.NativePaths;

/** The files that clients may request: a directory on disk, a directory bundled in the jar, or both. */
final class DocumentRoot {
    /** The canonical path of the directory, without a trailing slash. */
    final String path;

    private final BundledFiles bundle;
    private final boolean includesDisk;
    private final boolean followsSymlinks;

    /**
     * A file or directory under its canonical {@code path}.
     *
     * @param isAccessible false for a special file, and for a symbolic link to a dotfile or out of the root
     */
    record Entry(String path, boolean isDirectory, boolean isBundled, boolean isAccessible) {}

    private DocumentRoot(String path, BundledFiles bundle, boolean includesDisk, boolean followsSymlinks) {
        this.path = path.equals("/") ? "" : path;
        this.bundle = bundle;
        this.includesDisk = includesDisk;
        this.followsSymlinks = followsSymlinks;
    }

    /**
     * Returns the root of {@code --root}, or else the root that the jar was built with, or else null. The latter has only
     * bundled files, so that the jar and its neighbours on disk are not served.
     */
    static @Nullable DocumentRoot open(Application application, ServeOptions options) throws ServerStartException {
        BundledFiles bundle = application.program().files();
        String builtRoot = application.settings().get(Application.DOCUMENT_ROOT_SETTING);
        if (options.root == null) {
            if (builtRoot == null) return null;
            return new DocumentRoot(
                    NativePaths.normalizePath(application.entry() + "/../" + builtRoot), bundle, false, false);
        }
        String absolute = NativePaths.normalizePath(application.host().toAbsolutePath(options.root));
        try {
            Path directory = application.host().resolvePath(options.root).toRealPath();
            if (Files.isDirectory(directory))
                return new DocumentRoot(NativePaths.toBytes(directory), bundle, true, options.followsSymlinks);
        } catch (IOException _) {
            if (bundle.isDirectory(absolute)) return new DocumentRoot(absolute, bundle, true, options.followsSymlinks);
        }
        throw new ServerStartException("--root " + options.root + " is not a directory");
    }

    boolean isExistingFile(String absolutePath) {
        return bundle.isFile(absolutePath) || Files.isRegularFile(NativePaths.toPath(absolutePath));
    }

    /** Returns the entry for the normalized URL path {@code name}, or null if there is none. */
    @Nullable
    Entry findEntry(String name) {
        String absolute = path + name;
        boolean isBundledFile = bundle.isFile(absolute);
        Entry onDisk = includesDisk && (!isBundledFile || bundle.isOverridable(absolute)) ? findOnDisk(absolute) : null;
        if (onDisk != null) return onDisk;
        return isBundledFile || bundle.isDirectory(absolute) ? new Entry(absolute, !isBundledFile, true, true) : null;
    }

    private @Nullable Entry findOnDisk(String absolute) {
        try {
            Path file = NativePaths.toPath(absolute);
            if (!Files.exists(file)) return null;
            String canonical = NativePaths.toBytes(file.toRealPath());
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            boolean isPermitted = (canonical + "/").startsWith(path + "/")
                    ? canonical.indexOf("/.", path.length()) < 0
                    : followsSymlinks;
            return new Entry(canonical, attributes.isDirectory(), false, isPermitted && !attributes.isOther());
        } catch (IOException | InvalidPathException _) {
            return null;
        }
    }
}
