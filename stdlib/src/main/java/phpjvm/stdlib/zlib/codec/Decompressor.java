package phpjvm.stdlib.zlib.codec;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.value.Bytes;

/** An incremental decompressor. Parses the gzip framing itself, because the JDK does so only from a blocking stream. */
public final class Decompressor {
    private static final int HEADER_CHECKSUM = 2;
    private static final int EXTRA = 4;
    private static final int NAME = 8;
    private static final int COMMENT = 16;

    private final Framing framing;
    private final CRC32 checksum = new CRC32();
    private final byte[] buffer = new byte[8192];
    private @Nullable Inflater inflater;
    private boolean gzip;
    private boolean finished;
    private String dictionary = "";
    /** Unconsumed input: an incomplete header or trailer, or the data after the end of the stream. */
    private String unusedInput = "";

    private long inputLength;

    /** The data needs another preset dictionary. The message is PHP's. */
    @SuppressWarnings("serial") // Never serialized.
    public static final class DictionaryException extends DataFormatException {
        DictionaryException(String message) {
            super(message);
        }
    }

    public Decompressor(Framing framing) {
        this.framing = framing;
    }

    public void setDictionary(String bytes) {
        dictionary = bytes;
    }

    public boolean isFinished() {
        return finished;
    }

    public String getUnusedInput() {
        return unusedInput;
    }

    public long getBytesRead() {
        return inputLength - (finished ? unusedInput.length() : 0);
    }

    /** Decompresses {@code bytes}. Stops within one buffer after the output exceeds {@code limit}. */
    public String decompressChunk(String bytes, long limit) throws DataFormatException {
        inputLength += bytes.length();
        unusedInput += bytes;
        if (inflater == null) inflater = createInflater();
        if (inflater == null || finished) return "";
        String out = inflater.finished() ? "" : runInflater(inflater, limit);
        if (!inflater.finished()) return out;
        String trailer = gzip ? Framing.encodeGzipTrailer(checksum.getValue(), inflater.getBytesWritten()) : "";
        if (unusedInput.length() < trailer.length()) return out;
        if (!unusedInput.startsWith(trailer)) throw new DataFormatException("data error");
        unusedInput = unusedInput.substring(trailer.length());
        finished = true;
        return out;
    }

    private String runInflater(Inflater engine, long limit) throws DataFormatException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        engine.setInput(Bytes.toArray(unusedInput));
        while (!engine.finished() && out.size() <= limit) {
            int count = engine.inflate(buffer);
            if (gzip) checksum.update(buffer, 0, count);
            out.write(buffer, 0, count);
            MemoryLimit.checkBuilderLength(out.size());
            if (engine.needsDictionary()) applyDictionary(engine);
            else if (count == 0) break;
        }
        unusedInput = unusedInput.substring(unusedInput.length() - engine.getRemaining());
        return out.toString(StandardCharsets.ISO_8859_1);
    }

    private void applyDictionary(Inflater engine) throws DataFormatException {
        try {
            engine.setDictionary(Bytes.toArray(dictionary));
        } catch (IllegalArgumentException _) {
            throw new DictionaryException(
                    dictionary.isEmpty()
                            ? "Inflating this data requires a preset dictionary, please specify it in the options array of inflate_init()"
                            : "Dictionary does not match expected dictionary (incorrect adler32 hash)");
        }
    }

    /** Consumes the header and returns the inflater, or null if the header is incomplete. */
    private @Nullable Inflater createInflater() throws DataFormatException {
        if (framing != Framing.RAW && unusedInput.length() < 2) return null;
        gzip = framing == Framing.GZIP || (framing == Framing.AUTO_DETECT && Framing.hasGzipMagic(unusedInput));
        int headerLength = gzip ? getGzipHeaderLength() : 0;
        if (headerLength > unusedInput.length()) return null;
        unusedInput = unusedInput.substring(headerLength);
        Inflater engine = new Inflater(gzip || framing == Framing.RAW);
        if (framing == Framing.RAW && !dictionary.isEmpty()) applyDictionary(engine);
        return engine;
    }

    /** Returns the header length, or a value above the input length if the header is incomplete. */
    private int getGzipHeaderLength() throws DataFormatException {
        if (!Framing.hasGzipMagic(unusedInput) || (unusedInput.length() > 2 && unusedInput.charAt(2) != 8))
            throw new DataFormatException("data error");
        if (unusedInput.length() < 12) return Integer.MAX_VALUE;
        int flags = unusedInput.charAt(3);
        int end = (flags & EXTRA) == 0 ? 10 : 12 + unusedInput.charAt(10) + (unusedInput.charAt(11) << 8);
        for (int text : new int[] {NAME, COMMENT}) {
            if ((flags & text) != 0) end = unusedInput.indexOf('\0', end) + 1;
            if (end == 0) return Integer.MAX_VALUE;
        }
        return end + (flags & HEADER_CHECKSUM);
    }

    /** Frees zlib's native memory without waiting for garbage collection. */
    public void close() {
        if (inflater != null) inflater.end();
    }
}
