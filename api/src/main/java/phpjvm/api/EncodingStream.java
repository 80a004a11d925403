package phpjvm.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads characters from a reader that can be replaced, as UTF-8. */
final class EncodingStream extends InputStream {
    /** If null, the input is empty. */
    volatile @Nullable Reader source;

    private ByteBuffer pendingBytes = ByteBuffer.allocate(0);

    @Override
    public int read() throws IOException {
        byte[] single = new byte[1];
        return read(single, 0, 1) < 0 ? -1 : single[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (length > 0 && !pendingBytes.hasRemaining() && !encodeNextChunk()) return -1;
        int count = Math.min(length, pendingBytes.remaining());
        pendingBytes.get(bytes, offset, count);
        return count;
    }

    private boolean encodeNextChunk() throws IOException {
        Reader reader = source;
        char[] chunk = new char[1024];
        int count = reader == null ? -1 : reader.read(chunk, 0, chunk.length - 1);
        if (reader == null || count <= 0) return false;
        // A surrogate pair must be encoded whole.
        if (Character.isHighSurrogate(chunk[count - 1])) count += Math.max(0, reader.read(chunk, count, 1));
        pendingBytes = StandardCharsets.UTF_8.encode(new String(chunk, 0, count));
        return true;
    }
}
