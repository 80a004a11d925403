package phpjvm.stdlib.iconv;

import java.util.Arrays;
import java.util.Objects;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.mbstring.codec.Codec;
import phpjvm.stdlib.standard.string.Warnings;
import phpjvm.stdlib.standard.url.Base64Functions;

/** Implements iconv_mime_encode(): a header whose value is a series of encoded words (RFC 2047), one per line. */
public final class MimeEncoder {
    /** PHP leaves this many bytes of each Base64 word unused, for the escape sequence that ends a stateful encoding. */
    private static final int RESERVED_BYTES = 4;

    private static final String RESET_SEQUENCE = "\033(B";

    private final int[] text;
    private final Codec target;
    private final boolean usesBase64;

    private MimeEncoder(int[] text, Codec target, boolean usesBase64) {
        this.text = text;
        this.target = target;
        this.usesBase64 = usesBase64;
    }

    @Builtin("iconv_mime_encode")
    public static @PhpType("string|false") Object mimeEncode(
            String fieldName, String fieldValue, @Default("[]") PhpArray options) {
        String defaultCharset = IconvFunctions.resolveCharset(null);
        String charset = getStringOption(options, "output-charset", defaultCharset);
        long maxLength = Values.toInt(Objects.requireNonNullElse(options.get("line-length"), 76L));
        String lineBreak = Values.toStr(Objects.requireNonNullElse(options.get("line-break-chars"), "\r\n"));
        boolean usesBase64 =
                Ascii.toUpperCase(getStringOption(options, "scheme", "B").charAt(0)) != 'Q';
        String prefix = "=?" + charset + (usesBase64 ? "?B?" : "?Q?");
        if (fieldName.length() + 2 >= maxLength || charset.length() + 12 >= maxLength) return reportOverflow();

        Codec source =
                IconvFunctions.findSourceCodec(getStringOption(options, "input-charset", defaultCharset), charset);
        Codec target = IconvFunctions.findCodec(charset);
        if (source == null || target == null) return false;
        int[] text = source.decode(fieldValue);
        for (int c : text)
            if (!Codec.isScalar(c) || !target.canEncode(c)) return IconvFunctions.reportInvalidCharacter(c);

        MimeEncoder encoder = new MimeEncoder(text, target, usesBase64);
        StringBuilder out = new StringBuilder(fieldName).append(": ");
        int overhead = prefix.length() + "?=".length();
        long capacity = maxLength - out.length() - overhead;
        int start = 0;
        do {
            if (start > 0 || capacity < (usesBase64 ? 6 : 5)) {
                out.append(lineBreak).append(' ');
                capacity = maxLength - 1 - overhead;
            }
            int end = encoder.findWordEnd(start, capacity);
            if (end == start && start < text.length) return reportOverflow();
            out.append(prefix).append(encoder.encodeRange(start, end)).append("?=");
            start = end;
        } while (start < text.length);
        return out.toString();
    }

    private static Object reportOverflow() {
        return Warnings.warnAndReturnFalse("Buffer length exceeded");
    }

    private static String getStringOption(PhpArray options, String name, String defaultValue) {
        return options.get(name) instanceof String value && !value.isEmpty() ? value : defaultValue;
    }

    /** Returns the end of the longest run from {@code start} whose payload fits in {@code capacity} characters. */
    private int findWordEnd(int start, long capacity) {
        int low = start;
        int high = start + (int) Math.min(capacity, text.length - start);
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (fitsInWord(start, middle, capacity)) low = middle;
            else high = middle - 1;
        }
        return low;
    }

    private boolean fitsInWord(int start, int end, long capacity) {
        if (!usesBase64) return encodeRange(start, end).length() <= capacity;
        String bytes = target.encode(Arrays.copyOfRange(text, start, end));
        return bytes.length() - (bytes.endsWith(RESET_SEQUENCE) ? RESET_SEQUENCE.length() : 0)
                <= capacity / 4 * 3 - RESERVED_BYTES;
    }

    private String encodeRange(int start, int end) {
        String bytes = target.encode(Arrays.copyOfRange(text, start, end));
        if (usesBase64) return Base64Functions.base64Encode(bytes);
        StringBuilder quoted = new StringBuilder();
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            if (c > ' ' && c <= '~' && "=?_".indexOf(c) < 0) quoted.append(c);
            else Ascii.appendHex(quoted.append('='), c);
        }
        return quoted.toString();
    }
}
