package phpjvm.stdlib.libxml.parse;

import java.io.CharConversionException;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.Encodings;

/**
 * Decodes the bytes of a document for the parser, and keeps the recent text for diagnostics. Bytes are either pulled
 * from a supplier or pushed with {@link #append}. Offsets count chars from the start of the document.
 */
public final class XmlSource extends Reader {
    private static final int CHUNK_SIZE = 1 << 16;
    private static final int EXCERPT_LENGTH = 80;
    private static final int MAX_DECLARATION_LENGTH = 1024;
    private static final Pattern DECLARED_ENCODING =
            Pattern.compile("<\\?xml\\s[^>]*?encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

    /** Returns the next bytes, or the empty string at the end. Null if the bytes are pushed. */
    private final @Nullable Supplier<String> input;

    private final @Nullable Charset overrideCharset;
    private @Nullable CharsetDecoder decoder;
    private String undecoded = "";
    private final StringBuilder window = new StringBuilder();
    private long windowOffset;
    private long readOffset;
    private long readLimit = Long.MAX_VALUE;
    private String pendingPrefix = "";
    private boolean ended;
    private boolean malformed;
    private @Nullable String unsupportedEncoding;

    public XmlSource(@Nullable Supplier<String> input, @Nullable Charset overrideCharset) {
        this.input = input;
        this.overrideCharset = overrideCharset;
    }

    public static XmlSource of(String bytes, @Nullable Charset overrideCharset) {
        return new XmlSource(
                new Supplier<>() {
                    private int offset;

                    @Override
                    public String get() {
                        int start = offset;
                        offset += Math.min(CHUNK_SIZE, bytes.length() - start);
                        return bytes.substring(start, offset);
                    }
                },
                overrideCharset);
    }

    /** Adds {@code bytes} to the input. {@code last} marks its end. */
    public void append(String bytes, boolean last) {
        ended |= last;
        if (malformed) return;
        undecoded += bytes;
        if (decoder == null) decoder = createDecoder();
        if (decoder == null) return;
        ByteBuffer encoded = ByteBuffer.wrap(Bytes.toArray(undecoded));
        CharBuffer decoded = CharBuffer.allocate((int) (encoded.remaining() * (double) decoder.maxCharsPerByte()) + 1);
        malformed = decoder.decode(encoded, decoded, ended).isError();
        window.append(decoded.array(), 0, decoded.position());
        undecoded = undecoded.substring(encoded.position());
    }

    /** Returns null if the encoding is unsupported, or cannot be determined from the bytes so far. */
    private @Nullable CharsetDecoder createDecoder() {
        if (!ended
                && undecoded.indexOf('>') < 0
                && undecoded.length() < MAX_DECLARATION_LENGTH
                && (undecoded.length() < 4 || undecoded.startsWith("<?"))) return null;
        Charset charset = overrideCharset != null ? overrideCharset : Encodings.detectByteOrderMark(undecoded);
        undecoded = Encodings.stripByteOrderMark(undecoded);
        if (charset == null && undecoded.startsWith("<\0")) charset = StandardCharsets.UTF_16LE;
        if (charset == null && undecoded.startsWith("\0<")) charset = StandardCharsets.UTF_16BE;
        if (charset != null) return charset.newDecoder();
        Matcher declared = DECLARED_ENCODING.matcher(undecoded);
        // A declaration that is readable as ASCII cannot be in UTF-16.
        if (!declared.lookingAt() || Bytes.toUpperCase(declared.group(1)).startsWith("UTF-16"))
            return StandardCharsets.UTF_8.newDecoder();
        charset = Encodings.findCharset(declared.group(1));
        if (charset != null) return charset.newDecoder();
        unsupportedEncoding = declared.group(1);
        malformed = true;
        return null;
    }

    /** Returns true if decoding has stopped at invalid bytes or at an unsupported encoding. */
    public boolean isMalformed() {
        return malformed;
    }

    @Nullable
    String getUnsupportedEncoding() {
        return unsupportedEncoding;
    }

    /** Returns the offset after the last decoded char. */
    public long getEndOffset() {
        return windowOffset + window.length();
    }

    /** Makes {@link #read} report the end of the input at {@code offset}. */
    public void setReadLimit(long offset) {
        readLimit = offset;
    }

    /** Makes {@link #read} return {@code prefix}, followed by the input from {@code offset}. */
    void restartAt(long offset, String prefix) {
        readOffset = offset;
        pendingPrefix = prefix;
    }

    /** Returns the char at {@code offset}, or -1 if it is past the end or has been discarded. */
    public int getChar(long offset) {
        while (offset >= getEndOffset() && !ended && !malformed && input != null) {
            String bytes = input.get();
            append(bytes, bytes.isEmpty());
        }
        return offset < windowOffset || offset >= getEndOffset() ? -1 : window.charAt((int) (offset - windowOffset));
    }

    boolean containsAmpersand(long start, long end) {
        for (long offset = start; offset < end; offset++) if (getChar(offset) == '&') return true;
        return false;
    }

    /** Returns the available text between two offsets. */
    public String getText(long start, long end) {
        int from = Math.clamp(start - windowOffset, 0, window.length());
        return window.substring(from, Math.clamp(end - windowOffset, from, window.length()));
    }

    /** Allows the text before {@code offset} to be discarded, apart from what an excerpt needs. */
    void discardBefore(long offset) {
        int count = (int) (Math.min(offset, readOffset) - windowOffset) - EXCERPT_LENGTH;
        if (count < CHUNK_SIZE || count < window.length() / 2) return;
        window.delete(0, count);
        windowOffset += count;
    }

    /** Returns the source line at {@code offset} and a line with a caret under that offset, as byte strings. */
    List<String> formatExcerpt(long offset) {
        String before = getText(offset - EXCERPT_LENGTH, offset);
        before = before.substring(before.lastIndexOf('\n') + 1);
        String after =
                getText(offset, offset + EXCERPT_LENGTH - before.length()).split("[\r\n]", 2)[0];
        return List.of(Bytes.fromJava(before + after), Bytes.fromJava(before).replaceAll("[^\t]", " ") + "^");
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (!pendingPrefix.isEmpty()) {
            int count = Math.min(length, pendingPrefix.length());
            pendingPrefix.getChars(0, count, buffer, offset);
            pendingPrefix = pendingPrefix.substring(count);
            return count;
        }
        if (readOffset >= readLimit) return -1;
        if (getChar(readOffset) < 0) {
            if (malformed) throw new CharConversionException();
            return -1;
        }
        int count = (int) Math.min(length, Math.min(readLimit, getEndOffset()) - readOffset);
        int start = (int) (readOffset - windowOffset);
        window.getChars(start, start + count, buffer, offset);
        readOffset += count;
        return count;
    }

    @Override
    public void close() {}
}
