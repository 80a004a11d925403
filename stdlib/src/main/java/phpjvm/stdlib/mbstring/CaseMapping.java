package phpjvm.stdlib.mbstring;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.mbstring.codec.CodePointList;
import phpjvm.stdlib.mbstring.codec.Codec;

/** Unicode case mapping, using the JDK's tables. A simple mapping converts one code point to one code point. */
public final class CaseMapping {
    @BuiltinConstant
    public static final int MB_CASE_UPPER = 0;

    @BuiltinConstant
    public static final int MB_CASE_LOWER = 1;

    @BuiltinConstant
    public static final int MB_CASE_TITLE = 2;

    @BuiltinConstant
    public static final int MB_CASE_FOLD = 3;

    @BuiltinConstant
    public static final int MB_CASE_UPPER_SIMPLE = 4;

    @BuiltinConstant
    public static final int MB_CASE_LOWER_SIMPLE = 5;

    @BuiltinConstant
    public static final int MB_CASE_TITLE_SIMPLE = 6;

    @BuiltinConstant
    public static final int MB_CASE_FOLD_SIMPLE = 7;

    /** The maximum number of code points that PHP scans backwards to detect a final sigma. */
    private static final int LOOK_BEHIND = 64;

    private static final int DOTTED_CAPITAL_I = 0x130;
    private static final int DOTLESS_I = 0x131;
    private static final int CAPITAL_SIGMA = 0x3A3;
    private static final int FINAL_SIGMA = 0x3C2;
    private static final String CASE_IGNORABLE_PUNCTUATION =
            "'.:\u00b7\u0387\u055f\u05f4\u2018\u2019\u2024\u2027\ufe13\ufe52\ufe55\uff07\uff0e\uff1a";

    private CaseMapping() {}

    @Builtin("mb_convert_case")
    public static String convertCase(String string, long mode, @Default("null") @Nullable String encoding) {
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 3);
        if (mode < 0 || mode > MB_CASE_FOLD_SIMPLE)
            throw BuiltinErrors.newArgumentValueError(2, "must be one of the MB_CASE_* constants");
        return mapCase(string, (int) mode, resolvedEncoding);
    }

    @Builtin("mb_strtoupper")
    public static String strtoupper(String string, @Default("null") @Nullable String encoding) {
        return mapCase(string, MB_CASE_UPPER, MbSettings.resolveEncoding(encoding, 2));
    }

    @Builtin("mb_strtolower")
    public static String strtolower(String string, @Default("null") @Nullable String encoding) {
        return mapCase(string, MB_CASE_LOWER, MbSettings.resolveEncoding(encoding, 2));
    }

    @Builtin("mb_ucfirst")
    public static String ucfirst(String string, @Default("null") @Nullable String encoding) {
        return convertFirst(string, MB_CASE_TITLE, MbSettings.resolveEncoding(encoding, 2));
    }

    @Builtin("mb_lcfirst")
    public static String lcfirst(String string, @Default("null") @Nullable String encoding) {
        return convertFirst(string, MB_CASE_LOWER, MbSettings.resolveEncoding(encoding, 2));
    }

    private static String convertFirst(String string, int mode, Encoding encoding) {
        String first = encoding.getSubstring(string, 0, 1);
        String converted = mapCase(first, mode, encoding);
        return converted.equals(first) ? string : converted + encoding.getSubstring(string, 1, Long.MAX_VALUE);
    }

    private static String mapCase(String string, int mode, Encoding encoding) {
        int kind = mode % MB_CASE_UPPER_SIMPLE;
        boolean turkish = encoding.name().equals("ISO-8859-9");
        if (kind != MB_CASE_TITLE && !turkish && encoding.isAscii(string)) {
            return kind == MB_CASE_UPPER ? Bytes.toUpperCase(string) : Bytes.toLowerCase(string);
        }
        return encoding.encode(mapCase(encoding.decode(string), mode, turkish));
    }

    public static int[] mapCase(int[] text, int mode) {
        return mapCase(text, mode, false);
    }

    private static int[] mapCase(int[] text, int mode, boolean turkish) {
        boolean full = mode < MB_CASE_UPPER_SIMPLE;
        int baseMode = mode % MB_CASE_UPPER_SIMPLE;
        CodePointList out = new CodePointList(text.length);
        boolean inWord = false;
        for (int i = 0; i < text.length; i++) {
            int c = text[i];
            int kind = baseMode == MB_CASE_TITLE && inWord ? MB_CASE_LOWER : baseMode;
            boolean lowers = kind == MB_CASE_LOWER || kind == MB_CASE_FOLD;
            if (!Codec.isScalar(c)) out.add(c);
            else if (turkish && lowers && (c == 'I' || c == DOTTED_CAPITAL_I)) out.add(c == 'I' ? DOTLESS_I : 'i');
            else if (turkish && !lowers && c == 'i') out.add(DOTTED_CAPITAL_I);
            else if (!full || c < 0x80) out.add(mapSimple(c, kind));
            else if (c == CAPITAL_SIGMA && kind == MB_CASE_LOWER && endsWord(text, i)) out.add(FINAL_SIGMA);
            else appendFullMapping(c, kind, out);
            if (baseMode == MB_CASE_TITLE && c >= 0 && !isCaseIgnorable(c)) inWord = isCased(c);
        }
        return out.toArray();
    }

    private static int mapSimple(int c, int kind) {
        return switch (kind) {
            case MB_CASE_UPPER -> Character.toUpperCase(c);
            case MB_CASE_LOWER -> Character.toLowerCase(c);
            case MB_CASE_TITLE -> Character.toTitleCase(c);
            default -> foldCase(c);
        };
    }

    private static int foldCase(int c) {
        if (c == DOTTED_CAPITAL_I || c == DOTLESS_I) return c;
        int upper = Character.toUpperCase(c);
        boolean cherokee = upper >= 0x13A0 && upper <= 0x13F5;
        return cherokee ? upper : Character.toLowerCase(upper);
    }

    private static void appendFullMapping(int c, int kind, CodePointList out) {
        if (c == DOTTED_CAPITAL_I && (kind == MB_CASE_LOWER || kind == MB_CASE_FOLD)) {
            out.add("i\u0307");
            return;
        }
        int simple = mapSimple(c, kind);
        // Only letters without a simple upper-case mapping, and Greek letters with an iota subscript, expand to several
        // code points.
        boolean mayExpand = (c >= 0x1F80 && c <= 0x1FFC && kind != MB_CASE_TITLE)
                || (Character.isLowerCase(simple) && Character.toUpperCase(simple) == simple);
        String upper = kind == MB_CASE_LOWER || !mayExpand
                ? ""
                : Character.toString(simple).toUpperCase(Locale.ROOT);
        if (upper.codePointCount(0, upper.length()) < 2) {
            out.add(simple);
            return;
        }
        boolean afterLetter = false;
        for (int i = 0; i < upper.length(); i++) {
            char part = upper.charAt(i);
            if (kind == MB_CASE_TITLE && part == '\u0399' && afterLetter) out.add('\u0345');
            else out.add(kind == MB_CASE_FOLD || (kind == MB_CASE_TITLE && afterLetter) ? foldCase(part) : part);
            afterLetter |= isCased(part);
        }
    }

    private static boolean endsWord(int[] text, int index) {
        return isNeighborCased(text, index, -1, Math.min(index, LOOK_BEHIND))
                && !isNeighborCased(text, index, 1, text.length - index - 1);
    }

    private static boolean isNeighborCased(int[] text, int index, int direction, int maxDistance) {
        for (int distance = 1; distance <= maxDistance; distance++) {
            int c = text[index + direction * distance];
            if (isCased(c)) return true;
            if (!isCaseIgnorable(c)) return false;
        }
        return false;
    }

    private static boolean isCased(int c) {
        return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
    }

    private static boolean isCaseIgnorable(int c) {
        return switch (Character.getType(c)) {
            case Character.NON_SPACING_MARK,
                    Character.ENCLOSING_MARK,
                    Character.FORMAT,
                    Character.MODIFIER_LETTER,
                    Character.MODIFIER_SYMBOL -> true;
            default -> CASE_IGNORABLE_PUNCTUATION.indexOf(c) >= 0;
        };
    }
}
