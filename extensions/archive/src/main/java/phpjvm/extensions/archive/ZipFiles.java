package phpjvm.extensions.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.ChecksumInputStream;
import phpjvm.runtime.Context;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;

/** Reads zip archives with Commons Compress, which unlike the JDK exposes raw names and Unix modes. */
public final class ZipFiles {
    private ZipFiles() {}

    /** Opens a file on the disk or in the jar. */
    public static SeekableByteChannel openFile(Context context, String path) throws IOException {
        OverlayFileSystem files = OverlayFileSystem.of(context);
        return files.isBundledFile(path)
                ? new SeekableInMemoryByteChannel(files.readBundled(path))
                : Files.newByteChannel(files.resolveOnDisk(path));
    }

    /** Returns the comment after the end of central directory record, which the library skips. */
    public static String readComment(SeekableByteChannel channel) throws IOException {
        int recordSize = 22;
        channel.position(Math.max(0, channel.size() - recordSize - 0xffff));
        String tail = Bytes.of(Channels.newInputStream(channel).readAllBytes());
        int start = tail.lastIndexOf("PK\5\6", tail.length() - recordSize);
        return start < 0 ? "" : tail.substring(start + recordSize);
    }

    public static ZipFile openChannel(SeekableByteChannel channel) throws IOException {
        try {
            return ZipFile.builder()
                    .setSeekableByteChannel(channel)
                    .setCharset(StandardCharsets.ISO_8859_1)
                    .get();
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** Returns the name as UTF-8. As in libzip, a name that is not UTF-8 is in code page 437. */
    public static String getName(ZipArchiveEntry entry) {
        String raw = Bytes.of(entry.getRawName());
        return Utf8.isValid(raw, 0) ? raw : Bytes.fromJava(new String(entry.getRawName(), Charset.forName("IBM437")));
    }

    public static Member toMember(ZipFile file, ZipArchiveEntry entry) {
        String name = getName(entry);
        boolean directory = name.endsWith("/");
        int permissions = entry.getUnixMode() != 0 ? entry.getUnixMode() & 0777 : directory ? 0777 : 0666;
        return new Member(
                directory ? name.substring(0, name.length() - 1) : name,
                directory,
                entry.getSize(),
                entry.getTime() / 1000,
                permissions,
                "",
                () -> verifyChecksum(file.getInputStream(entry), entry.getSize(), entry.getCrc()));
    }

    /** Returns a stream that fails after {@code size} bytes of {@code input} if their CRC-32 is not {@code expected}. */
    public static InputStream verifyChecksum(InputStream input, long size, long expected) throws IOException {
        return ChecksumInputStream.builder()
                .setInputStream(input)
                .setChecksum(new CRC32())
                .setCountThreshold(size)
                .setExpectedChecksumValue(expected)
                .get();
    }
}
