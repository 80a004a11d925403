package phpjvm.stdlib.standard.string;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.builtin.BuiltinErrors;

/** str_repeat() and str_pad(). */
public final class PadFunctions {
    @BuiltinConstant
    public static final long STR_PAD_LEFT = 0;

    @BuiltinConstant
    public static final long STR_PAD_RIGHT = 1;

    @BuiltinConstant
    public static final long STR_PAD_BOTH = 2;

    private PadFunctions() {}

    @Builtin("str_repeat")
    public static String strRepeat(String string, long times) {
        if (times < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        if (string.isEmpty()) return string;
        Sizes.checkLength(times > Long.MAX_VALUE / string.length() ? Long.MAX_VALUE : times * string.length());
        return string.repeat((int) times);
    }

    @Builtin("str_pad")
    public static String strPad(
            String string, long length, @Default("\" \"") String padString, @Default("STR_PAD_RIGHT") long padType) {
        if (length <= string.length()) return string;
        if (padString.isEmpty()) throw BuiltinErrors.newArgumentValueError(3, "must not be empty");
        int left = computeLeftPadding(length - string.length(), padType);
        ByteBuilder out = new ByteBuilder(Sizes.checkLength(length));
        appendPadding(out, padString, left);
        appendPadding(out.append(string), padString, (int) length - out.length());
        return out.toString();
    }

    /** Returns the length of the left padding. An invalid {@code padType} is reported as argument 4. */
    public static int computeLeftPadding(long paddingLength, long padType) {
        if (padType < STR_PAD_LEFT || padType > STR_PAD_BOTH) {
            throw BuiltinErrors.newArgumentValueError(4, "must be STR_PAD_LEFT, STR_PAD_RIGHT, or STR_PAD_BOTH");
        }
        return Sizes.checkLength(
                padType == STR_PAD_LEFT ? paddingLength : padType == STR_PAD_BOTH ? paddingLength / 2 : 0);
    }

    private static void appendPadding(ByteBuilder out, String pad, int count) {
        for (int i = 0, index = 0; i < count; i++) {
            out.append(pad.charAt(index));
            if (++index == pad.length()) index = 0;
        }
    }
}
