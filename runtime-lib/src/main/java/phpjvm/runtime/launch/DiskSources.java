package phpjvm.runtime.launch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.value.Bytes;

/** Resolves and reads PHP source files on disk. */
public final class DiskSources {
    /** The maximum size of a source file. */
    public static final int MAX_SOURCE_BYTES = 32 << 20;

    private DiskSources() {}

    /** Returns the canonical path of the file at {@code absolutePath}, or null if it is missing or a directory. */
    public static @Nullable String resolvePath(String absolutePath) {
        try {
            Path path = NativePaths.toPath(absolutePath).toRealPath();
            return Files.isDirectory(path) ? null : NativePaths.toBytes(path);
        } catch (IOException | InvalidPathException _) {
            return null;
        }
    }

    /** Same as {@link #readSource(InputStream)}, but returns null if the file cannot be read. */
    public static @Nullable String readSource(String path) {
        try {
            return readSource(NativePaths.toPath(path));
        } catch (IOException | InvalidPathException _) {
            return null;
        }
    }

    public static String readSource(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return readSource(in);
        }
    }

    /**
     * Reads at most one byte more than {@link #MAX_SOURCE_BYTES}, which is enough for the parser to reject the source.
     */
    public static String readSource(InputStream in) throws IOException {
        return Bytes.of(in.readNBytes(MAX_SOURCE_BYTES + 1));
    }
}
