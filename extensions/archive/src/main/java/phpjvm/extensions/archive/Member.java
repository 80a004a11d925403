package phpjvm.extensions.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import phpjvm.runtime.Context;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.NativePaths;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Umask;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.string.PathFunctions;

/**
 * A file, directory or symbolic link in an archive.
 *
 * @param name a byte string without a trailing slash
 * @param permissions the low twelve bits of a Unix mode
 * @param linkTarget the target of a symbolic link, or ""
 */
public record Member(
        String name,
        boolean isDirectory,
        long size,
        long modificationTime,
        int permissions,
        String linkTarget,
        Contents contents) {
    /** Opens the uncompressed bytes of a member. */
    public interface Contents {
        InputStream openStream() throws IOException;
    }

    public byte[] readBytes() throws IOException {
        MemoryLimit.checkAllocation(size);
        try (InputStream input = contents.openStream()) {
            byte[] bytes = input.readNBytes((int) Math.min(size, Integer.MAX_VALUE - 8));
            // Reading past the end makes a stream verify its checksum.
            if (bytes.length != size || input.read() >= 0)
                throw new IOException("the size differs from the declared " + size + " bytes");
            return bytes;
        }
    }

    /** Returns {@code name} without leading slashes and dot segments, so that it stays inside a directory. */
    public static String normalizeName(String name) {
        return NativePaths.normalizePath("/" + name).substring(1);
    }

    /** Writes this member below {@code directory} and returns its path. A symbolic link becomes a regular file. */
    public Path extractTo(Context context, String directory) throws IOException {
        String path = directory + "/" + normalizeName(name);
        createDirectories(context, isDirectory ? path : PathFunctions.dirname(path, 1));
        Path target = OverlayFileSystem.of(context).resolveForWriting(path);
        if (isDirectory) return target;
        Streams.of(context).statCache.clear();
        try (InputStream input = contents.openStream();
                OutputStream output = Files.newOutputStream(target)) {
            input.transferTo(output);
        }
        Umask.of(context).applyMode(target, 0666);
        Files.setLastModifiedTime(target, FileTime.from(modificationTime, TimeUnit.SECONDS));
        return target;
    }

    private static void createDirectories(Context context, String path) throws IOException {
        Streams streams = Streams.of(context);
        if (OverlayFileSystem.of(context).isDirectory(path)) return;
        if (!streams.wrappers.plain.createDirectory(path, 0777, true, streams.resolveStreamContext(null)))
            throw new OsError("cannot create the directory " + path);
    }

    public Member withName(String newName) {
        return new Member(newName, isDirectory, size, modificationTime, permissions, linkTarget, contents);
    }
}
