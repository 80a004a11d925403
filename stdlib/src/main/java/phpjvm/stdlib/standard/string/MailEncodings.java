package phpjvm.stdlib.standard.string;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.text.Ascii;

/** The quoted-printable (RFC 2045) and uuencode functions. */
public final class MailEncodings {
    private static final int QUOTED_LINE = 75;
    private static final int UU_LINE = 45;
    private static final String NOT_UUENCODED = "Argument #1 ($data) is not a valid uuencoded string";

    private MailEncodings() {}

    @Builtin("quoted_printable_encode")
    public static String quotedPrintableEncode(String string) {
        StringBuilder out = new StringBuilder();
        int column = 0;
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (string.startsWith("\r\n", i)) {
                out.append("\r\n");
                i++;
                column = 0;
                continue;
            }
            boolean quoted = c < ' ' || c > '~' || c == '=' || (c == ' ' && Ascii.getCharOrNul(string, i + 1) == '\r');
            int width = quoted ? 3 : 1;
            column += width;
            // Reserves columns for the continuation bytes, so that a UTF-8 sequence is not split.
            int reserve = c < 0x80 ? 0 : c < 0xe0 ? 3 : c < 0xf0 ? 6 : 9;
            if (c <= 0xf4 && column + reserve > QUOTED_LINE) {
                out.append("=\r\n");
                column = width;
            }
            if (quoted) Ascii.appendHex(out.append('='), c);
            else out.append(c);
        }
        return out.toString();
    }

    @Builtin("quoted_printable_decode")
    public static String quotedPrintableDecode(String string) {
        String text = Ascii.truncateAtNul(string);
        ByteBuilder out = new ByteBuilder(text.length());
        for (int index = 0; index < text.length(); ) {
            char c = text.charAt(index++);
            if (c == '=' && Ascii.parseHexByte(text, index) >= 0) {
                out.append(Ascii.parseHexByte(text, index));
                index += 2;
                continue;
            }
            int next = c == '=' ? skipSoftBreak(text, index) : -1;
            if (next < 0) out.append(c);
            else index = next;
        }
        return out.toString();
    }

    private static int skipSoftBreak(String text, int start) {
        int index = start;
        while (Ascii.getCharOrNul(text, index) == ' ' || Ascii.getCharOrNul(text, index) == '\t') index++;
        if (index == text.length()) return index;
        if (text.startsWith("\r\n", index)) return index + 2;
        return text.charAt(index) == '\r' || text.charAt(index) == '\n' ? index + 1 : -1;
    }

    @Builtin("convert_uuencode")
    public static String convertUuencode(String string) {
        ByteBuilder out = new ByteBuilder(string.length());
        for (int start = 0; start < string.length(); start += UU_LINE) {
            int length = Math.min(UU_LINE, string.length() - start);
            out.append(encodeUuDigit(length));
            for (int index = start; index < start + length; index += 3) {
                int bits = string.charAt(index) << 16
                        | Ascii.getCharOrNul(string, index + 1) << 8
                        | Ascii.getCharOrNul(string, index + 2);
                for (int shift = 18; shift >= 0; shift -= 6) out.append(encodeUuDigit(bits >> shift & 63));
            }
            out.append('\n');
        }
        return out.append("`\n").toString();
    }

    private static int encodeUuDigit(int sixBits) {
        return sixBits == 0 ? '`' : ' ' + sixBits;
    }

    private static int decodeUuDigit(String string, int index) {
        return (string.charAt(index) - ' ') & 63;
    }

    @Builtin("convert_uudecode")
    public static @PhpType("string|false") Object convertUudecode(String string) {
        if (string.isEmpty()) return Warnings.warnAndReturnFalse(NOT_UUENCODED);
        ByteBuilder out = new ByteBuilder(string.length());
        for (int index = 0; index < string.length(); index++) {
            int length = decodeUuDigit(string, index++);
            if (index + (length + 2) / 3 * 4 > string.length()) return Warnings.warnAndReturnFalse(NOT_UUENCODED);
            for (int done = 0; done < length; done += 3) {
                int bits = 0;
                for (int i = 0; i < 4; i++) bits = bits << 6 | decodeUuDigit(string, index++);
                for (int i = 0; i < Math.min(3, length - done); i++) out.append(bits >> (16 - 8 * i));
            }
            if (length < UU_LINE) break;
        }
        return out.toString();
    }
}
