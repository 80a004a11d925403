package phpjvm.stdlib.standard.disk;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.BundledFiles;
import phpjvm.runtime.Context;
import phpjvm.runtime.Host;
import phpjvm.runtime.NativePaths;
import phpjvm.stdlib.standard.os.OsError;

/** The file system of a context: the read-only bundled files, overlaid on the disk. */
public final class OverlayFileSystem {
    public static final int MAX_PATH_LENGTH = 4096;

    private final Host host;
    private final BundledFiles bundle;

    public OverlayFileSystem(Context context) {
        host = context.host;
        bundle = context.program.files();
    }

    public static OverlayFileSystem of(Context context) {
        return context.getState(OverlayFileSystem.class);
    }

    /** Returns the absolute, lexically normalized form of {@code path} without accessing the disk. */
    public String normalizePath(String path) {
        return NativePaths.normalizePath(host.toAbsolutePath(path));
    }

    /**
     * Resolves {@code path} on the disk. The JDK removes a trailing slash, so the directory check that it implies is
     * done here.
     */
    public Path resolveOnDisk(String path) throws OsError {
        if (path.isEmpty() || path.indexOf('\0') >= 0) throw new OsError(OsError.NOT_FOUND);
        Path resolved = host.resolvePath(path);
        if (path.endsWith("/") && !Files.isDirectory(resolved) && Files.exists(resolved))
            throw new OsError(OsError.NOT_A_DIRECTORY);
        return resolved;
    }

    /** Resolves {@code path} for modification; throws EROFS for a bundled file, which would hide the change. */
    public Path resolveForWriting(String path) throws OsError {
        if (isBundledFile(path)) throw new OsError(OsError.READ_ONLY);
        return resolveOnDisk(path);
    }

    /** Like {@link #resolveForWriting}, but first copies a bundled default file to the disk. */
    public Path resolveForUpdating(String path) throws IOException {
        if (isBundledFile(path) && bundle.isOverridable(normalizePath(path))) {
            createBundledParent(path);
            Files.write(resolveOnDisk(path), readBundled(path));
        }
        return resolveForWriting(path);
    }

    /** Creates the parent directory of {@code path} on the disk if it exists only in the bundle. */
    public void createBundledParent(String path) throws IOException {
        if (bundle == BundledFiles.NONE) return;
        String directory = normalizePath(path + "/..");
        if (bundle.isDirectory(directory)) Files.createDirectories(resolveOnDisk(directory));
    }

    public boolean isBundledFile(String path) {
        return bundle != BundledFiles.NONE && !path.endsWith("/") && bundle.isFile(normalizePath(path));
    }

    private boolean isBundledDirectory(String path) {
        return bundle != BundledFiles.NONE && !path.isEmpty() && bundle.isDirectory(normalizePath(path));
    }

    private boolean isBundled(String path) {
        return isBundledFile(path) || isBundledDirectory(path);
    }

    public byte[] readBundled(String path) {
        return bundle.readFile(normalizePath(path));
    }

    public Stat stat(String path, boolean noFollow) throws IOException {
        if (isBundledFile(path)) return Stat.ofVirtualFile(Stat.REGULAR | 0444, readBundled(path).length);
        try {
            return Stat.of(resolveOnDisk(path), noFollow);
        } catch (IOException e) {
            if (isBundledDirectory(path)) return Stat.ofVirtualFile(Stat.DIRECTORY | 0555, 0);
            throw e;
        }
    }

    public boolean exists(String path) {
        Path file = resolveOrNull(path);
        return isBundled(path) || (file != null && Files.exists(file));
    }

    public boolean isFile(String path) {
        Path file = resolveOrNull(path);
        return isBundledFile(path) || (file != null && Files.isRegularFile(file));
    }

    public boolean isDirectory(String path) {
        Path file = resolveOrNull(path);
        return isBundledDirectory(path) || (file != null && Files.isDirectory(file));
    }

    /** Returns true if the process has the permission {@code bit}: 4 (read), 2 (write) or 1 (execute). */
    public boolean hasPermission(String path, int bit) {
        if (isBundledFile(path)) return bit == 4;
        if (bit != 2 && isBundledDirectory(path)) return true;
        Path file = resolveOrNull(path);
        if (file == null) return false;
        return bit == 4 ? Files.isReadable(file) : bit == 2 ? Files.isWritable(file) : Files.isExecutable(file);
    }

    private @Nullable Path resolveOrNull(String path) {
        try {
            return resolveOnDisk(path);
        } catch (OsError _) {
            return null;
        }
    }

    /** Throws if {@code path} is not a directory that can be listed. */
    @SuppressWarnings("StreamResourceLeak") // The stream is closed immediately.
    public void checkListable(String path) throws IOException {
        if (!isBundledDirectory(path))
            Files.newDirectoryStream(resolveOnDisk(path)).close();
    }

    /** Returns the entry names of the directory {@code path}, starting with "." and "..". */
    public List<String> listDirectory(String path) throws IOException {
        Set<String> names = new LinkedHashSet<>(List.of(".", ".."));
        boolean bundled = isBundledDirectory(path);
        if (bundled) names.addAll(bundle.listEntries(normalizePath(path)));
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(resolveOnDisk(path))) {
            for (Path entry : entries) names.add(NativePaths.toBytes(entry.getFileName()));
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        } catch (IOException e) {
            if (!bundled) throw e;
        }
        return new ArrayList<>(names);
    }

    public String readLink(String path) throws IOException {
        return NativePaths.toBytes(Files.readSymbolicLink(resolveOnDisk(path)));
    }

    /** Returns the canonical form of {@code path}, or null if the file does not exist. */
    public @Nullable String resolveRealPath(String path) {
        if (isBundledFile(path)) return normalizePath(path);
        try {
            return NativePaths.toBytes(
                    resolveOnDisk(path.isEmpty() ? "." : path).toRealPath());
        } catch (IOException _) {
            return isBundledDirectory(path) ? normalizePath(path) : null;
        }
    }
}
