package phpjvm.stdlib.libxml;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;

/** Converts between the tree's UTF-8 and the encodings of documents. */
public final class Encodings {
    private Encodings() {}

    /** Returns the charset called {@code name}, or null if there is none that can both decode and encode. */
    public static @Nullable Charset findCharset(String name) {
        Charset charset = Charset.forName(name, null);
        return charset != null && charset.canEncode() ? charset : null;
    }

    /** Encodes {@code utf8} in {@code charset}, with a decimal character reference for each unmappable character. */
    public static String encode(String utf8, Charset charset) {
        return encode(utf8, charset, codePoint -> "&#" + codePoint + ";");
    }

    /** Encodes {@code utf8} in {@code charset}. {@code fallback} returns the ASCII text for an unmappable code point. */
    public static String encode(String utf8, Charset charset, IntFunction<String> fallback) {
        if (charset.equals(StandardCharsets.UTF_8)) return utf8;
        CharsetEncoder encoder = charset.newEncoder();
        StringBuilder text = new StringBuilder(utf8.length());
        Bytes.toJava(utf8).codePoints().forEach(codePoint -> {
            if (codePoint < 0x80 || encoder.canEncode(Character.toString(codePoint))) text.appendCodePoint(codePoint);
            else text.append(fallback.apply(codePoint));
        });
        // libxml2 writes UTF-16 as little-endian with a byte order mark; Java's is big-endian.
        return Bytes.of(
                charset.equals(StandardCharsets.UTF_16)
                        ? ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE)
                        : text.toString().getBytes(charset));
    }

    /** Decodes {@code bytes} to a Java string, replacing malformed input by U+FFFD. */
    public static String decode(String bytes, Charset charset) {
        return new String(Bytes.toArray(bytes), charset);
    }

    /** Returns the charset that the byte order mark of {@code bytes} indicates, or null if there is none. */
    public static @Nullable Charset detectByteOrderMark(String bytes) {
        if (bytes.startsWith("\u00EF\u00BB\u00BF")) return StandardCharsets.UTF_8;
        if (bytes.startsWith("\u00FE\u00FF")) return StandardCharsets.UTF_16BE;
        return bytes.startsWith("\u00FF\u00FE") ? StandardCharsets.UTF_16LE : null;
    }

    /** Returns {@code bytes} without its byte order mark. */
    public static String stripByteOrderMark(String bytes) {
        Charset charset = detectByteOrderMark(bytes);
        return charset == null ? bytes : bytes.substring(charset.equals(StandardCharsets.UTF_8) ? 3 : 2);
    }
}
