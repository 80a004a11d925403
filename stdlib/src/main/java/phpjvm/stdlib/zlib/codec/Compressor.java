package phpjvm.stdlib.zlib.codec;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import phpjvm.runtime.value.Bytes;

/**
 * An incremental compressor. Writes the gzip framing itself, because the JDK does so only in a stream class and with
 * different header bytes from zlib.
 */
public final class Compressor {
    private final Deflater deflater;
    private final CRC32 checksum = new CRC32();
    private final boolean gzip;
    private final int level;
    private final byte[] buffer = new byte[8192];
    private boolean started;

    public Compressor(Framing framing, int level) {
        deflater = new Deflater(level, framing != Framing.ZLIB);
        gzip = framing == Framing.GZIP;
        this.level = level;
    }

    public static boolean isLevel(long number) {
        return number >= -1 && number <= 9;
    }

    public void setDictionary(String dictionary) {
        deflater.setDictionary(Bytes.toArray(dictionary));
    }

    public String compressChunk(String bytes) {
        return runDeflater(bytes, Deflater.NO_FLUSH, false);
    }

    public String compressAndFlush(String bytes, boolean fullFlush) {
        return runDeflater(bytes, fullFlush ? Deflater.FULL_FLUSH : Deflater.SYNC_FLUSH, false);
    }

    /** Compresses {@code bytes} and ends the stream. Later input starts a new stream. */
    public String compressAndFinish(String bytes) {
        String last = runDeflater(bytes, Deflater.NO_FLUSH, true);
        if (gzip) last += Framing.encodeGzipTrailer(checksum.getValue(), deflater.getBytesRead());
        deflater.reset();
        checksum.reset();
        started = false;
        return last;
    }

    private String runDeflater(String bytes, int flush, boolean last) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte extraFlags = (byte) (level == 9 ? 2 : level == 0 || level == 1 ? 4 : 0);
        if (gzip && !started) out.writeBytes(new byte[] {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, extraFlags, 3});
        started = true;
        byte[] input = Bytes.toArray(bytes);
        if (gzip) checksum.update(input);
        deflater.setInput(input);
        if (last) deflater.finish();
        int count;
        do {
            count = deflater.deflate(buffer, 0, buffer.length, flush);
            out.write(buffer, 0, count);
        } while (last ? !deflater.finished() : count == buffer.length || !deflater.needsInput());
        return out.toString(StandardCharsets.ISO_8859_1);
    }

    /** Frees zlib's native memory without waiting for garbage collection. */
    public void close() {
        deflater.end();
    }
}
