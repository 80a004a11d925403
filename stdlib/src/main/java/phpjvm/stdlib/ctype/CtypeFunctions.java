package phpjvm.stdlib.ctype;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Values;

/** Tests of all the bytes of a string against a character class of the C locale. */
public final class CtypeFunctions {
    // Each character class is two 64-bit masks, for the bytes 0 to 63 and 64 to 127.
    private static final long DIGITS = 0x3ffL << '0';
    private static final long UPPER = 0x3ffffffL << 1;
    private static final long LOWER = UPPER << 32;
    private static final long HEX_LETTERS = 0x3fL << 1 | 0x3fL << 33;
    private static final long SPACE = 1L << ' ';
    private static final long LOW_CONTROLS = SPACE - 1;
    private static final long DELETE = 1L << 63;

    private CtypeFunctions() {}

    @Builtin("ctype_alnum")
    public static boolean ctypeAlnum(Object text) {
        return matchesClass(text, DIGITS, UPPER | LOWER);
    }

    @Builtin("ctype_alpha")
    public static boolean ctypeAlpha(Object text) {
        return matchesClass(text, 0, UPPER | LOWER);
    }

    @Builtin("ctype_cntrl")
    public static boolean ctypeCntrl(Object text) {
        return matchesClass(text, LOW_CONTROLS, DELETE);
    }

    @Builtin("ctype_digit")
    public static boolean ctypeDigit(Object text) {
        return matchesClass(text, DIGITS, 0);
    }

    @Builtin("ctype_lower")
    public static boolean ctypeLower(Object text) {
        return matchesClass(text, 0, LOWER);
    }

    @Builtin("ctype_graph")
    public static boolean ctypeGraph(Object text) {
        return matchesClass(text, ~(LOW_CONTROLS | SPACE), ~DELETE);
    }

    @Builtin("ctype_print")
    public static boolean ctypePrint(Object text) {
        return matchesClass(text, ~LOW_CONTROLS, ~DELETE);
    }

    @Builtin("ctype_punct")
    public static boolean ctypePunct(Object text) {
        return matchesClass(text, ~(LOW_CONTROLS | SPACE | DIGITS), ~(UPPER | LOWER | DELETE));
    }

    @Builtin("ctype_space")
    public static boolean ctypeSpace(Object text) {
        return matchesClass(text, SPACE | 0x1fL << '\t', 0);
    }

    @Builtin("ctype_upper")
    public static boolean ctypeUpper(Object text) {
        return matchesClass(text, 0, UPPER);
    }

    @Builtin("ctype_xdigit")
    public static boolean ctypeXdigit(Object text) {
        return matchesClass(text, DIGITS, HEX_LETTERS);
    }

    private static boolean matchesClass(Object text, long low, long high) {
        if (!(text instanceof String string)) return matchesNonString(text, low, high);
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (c >= 128 || ((c < 64 ? low : high) >>> c & 1) == 0) return false;
        }
        return !string.isEmpty();
    }

    /** An int from -128 to 255 is tested as a byte, and any other int as its decimal digits. */
    private static boolean matchesNonString(Object value, long low, long high) {
        BuiltinErrors.raiseDeprecation(
                "Argument of type " + Values.getTypeName(value) + " will be interpreted as string in the future");
        if (!(value instanceof Long number)) return false;
        return matchesClass(
                number >= -128 && number <= 255 ? BufferedString.of(number.intValue()) : number.toString(), low, high);
    }
}
