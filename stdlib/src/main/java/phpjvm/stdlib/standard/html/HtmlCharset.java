package phpjvm.stdlib.standard.html;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;

/**
 * The encodings that the HTML functions support. For the East Asian encodings, only character boundaries are
 * recognized.
 */
enum HtmlCharset {
    UTF_8("UTF-8"),
    LATIN_1("ISO-8859-1"),
    LATIN_9("ISO-8859-15"),
    CYRILLIC("ISO-8859-5"),
    WINDOWS_1251("windows-1251"),
    WINDOWS_1252("windows-1252"),
    DOS_866("IBM866"),
    KOI8_R("KOI8-R"),
    MAC_ROMAN("x-MacRoman"),
    BIG5(""),

    GB2312(""),
    SHIFT_JIS(""),
    EUC_JP("");

    private final String javaName;

    HtmlCharset(String javaName) {
        this.javaName = javaName;
    }

    /**
     * Returns the charset for {@code requestedName}, or the context's default if it is null or empty. An unknown name
     * raises a warning and selects UTF-8.
     */
    static HtmlCharset forName(@Nullable String requestedName) {
        String name = requestedName == null || requestedName.isEmpty()
                ? Context.getCurrent().getState(DefaultCharset.class).getName()
                : requestedName;
        if (name.isEmpty() || name.equals("UTF-8")) return UTF_8;
        return switch (Bytes.toLowerCase(name)) {
            case "utf-8" -> UTF_8;
            case "iso-8859-1", "iso8859-1" -> LATIN_1;
            case "iso-8859-15", "iso8859-15" -> LATIN_9;
            case "iso-8859-5", "iso8859-5" -> CYRILLIC;
            case "cp1251", "windows-1251", "win-1251" -> WINDOWS_1251;
            case "cp1252", "windows-1252", "1252" -> WINDOWS_1252;
            case "cp866", "866", "ibm866" -> DOS_866;
            case "koi8-r", "koi8-ru", "koi8r" -> KOI8_R;
            case "macroman" -> MAC_ROMAN;
            case "big5", "950", "big5-hkscs" -> BIG5;
            case "gb2312", "936" -> GB2312;
            case "shift_jis", "sjis", "932", "sjis-win", "cp932" -> SHIFT_JIS;
            case "eucjp", "euc-jp", "eucjp-win" -> EUC_JP;
            default -> {
                BuiltinErrors.raiseWarning("Charset \"" + name + "\" is not supported, assuming UTF-8");
                yield UTF_8;
            }
        };
    }

    boolean isEastAsian() {
        return javaName.isEmpty();
    }

    /** Returns {@code text} encoded as bytes, or null if it contains an unmappable character. */
    @Nullable
    String encodeText(String text) {
        if (this == UTF_8) return Bytes.fromJava(text);
        if (text.length() > 1) return text.charAt(0) < 0x80 && text.charAt(1) < 0x80 && !isEastAsian() ? text : null;
        char c = text.charAt(0);
        if (isEastAsian())
            return c >= ' ' && c < '~' && (c != '\\' || (this != SHIFT_JIS && this != EUC_JP)) ? text : null;
        String bytes = Bytes.of(text.getBytes(Charset.forName(javaName)));
        return bytes.equals("?") && c != '?' ? null : bytes;
    }

    /** Returns the code point of the well-formed character at {@code offset}, or U+FFFD for an unassigned byte. */
    int decodeCharacter(String bytes, int offset, int length) {
        char lead = bytes.charAt(offset);
        if (lead < 0x80 || this == LATIN_1) return lead;
        if (isEastAsian()) return 0xFFFD;
        if (this != UTF_8) return new String(new byte[] {(byte) lead}, Charset.forName(javaName)).charAt(0);
        return Utf8.decodeCodePoint(bytes, offset, length);
    }

    /**
     * Returns the byte length of the character at {@code offset}. For an ill-formed sequence, returns the negated
     * number of bytes to skip.
     */
    int getCharacterLength(String bytes, int offset) {
        int lead = bytes.charAt(offset);
        if (lead < 0x80) return 1;
        int next = Ascii.getCharOrNul(bytes, offset + 1);
        return switch (this) {
            case UTF_8 -> getUtf8Length(bytes, offset);
            case BIG5 -> {
                if (!isInRange(lead, 0x81, 0xFE)) yield 1;
                yield isInRange(next, 0x40, 0x7E) || isInRange(next, 0xA1, 0xFE) ? 2 : -1;
            }
            case SHIFT_JIS -> {
                if (!isInRange(lead, 0x81, 0x9F) && !isInRange(lead, 0xE0, 0xFC))
                    yield isInRange(lead, 0xA1, 0xDF) ? 1 : -1;
                yield isInRange(next, 0x40, 0xFC) && next != 0x7F ? 2 : -1;
            }
            case GB2312 -> {
                if (!isEucByte(lead)) yield startsGb2312(lead) ? 1 : -1;
                yield isEucByte(next) ? 2 : startsGb2312(next) ? -1 : -2;
            }
            case EUC_JP -> getEucJpLength(bytes, offset);
            default -> 1;
        };
    }

    private static boolean isInRange(int c, int first, int last) {
        return c >= first && c <= last;
    }

    private static boolean isEucByte(int c) {
        return isInRange(c, 0xA1, 0xFE);
    }

    private static boolean startsEuc(int c) {
        return c != 0xA0 && c != 0xFF;
    }

    private static boolean startsGb2312(int c) {
        return startsEuc(c) && c != 0x8E && c != 0x8F;
    }

    private static int getEucJpLength(String bytes, int offset) {
        int lead = bytes.charAt(offset);
        if (!startsEuc(lead)) return -1;
        int length = lead == 0x8F ? 3 : lead == 0x8E || isEucByte(lead) ? 2 : 1;
        int validLength = 1;
        while (validLength < length && isEucByte(Ascii.getCharOrNul(bytes, offset + validLength))) validLength++;
        if (validLength == length && (lead != 0x8E || bytes.charAt(offset + 1) < 0xE0)) return length;
        int skipped = 1;
        while (skipped < length && !startsEuc(Ascii.getCharOrNul(bytes, offset + skipped))) skipped++;
        return -skipped;
    }

    private static int getUtf8Length(String bytes, int offset) {
        int length = Utf8.measureSequence(bytes, offset);
        return length > 0 ? length : offset - Utf8.skipIllFormed(bytes, offset);
    }
}
