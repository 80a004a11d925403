package phpjvm.stdlib.core;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;

/** The Core string functions. A comparison returns the difference between the first pair of unequal bytes. */
public final class StringComparison {
    private StringComparison() {}

    @Builtin("strlen")
    public static long strlen(CharSequence string) {
        return string.length();
    }

    @Builtin("strcmp")
    public static long strcmp(String string1, String string2) {
        return compareBytes(string1, string2, Long.MAX_VALUE, false);
    }

    @Builtin("strncmp")
    public static long strncmp(String string1, String string2, long length) {
        return compareBytes(string1, string2, length, false);
    }

    @Builtin("strcasecmp")
    public static long strcasecmp(String string1, String string2) {
        return compareBytes(string1, string2, Long.MAX_VALUE, true);
    }

    @Builtin("strncasecmp")
    public static long strncasecmp(String string1, String string2, long length) {
        return compareBytes(string1, string2, length, true);
    }

    private static long compareBytes(String left, String right, long length, boolean ignoreCase) {
        if (length < 0) throw BuiltinErrors.newArgumentValueError(3, "must be greater than or equal to 0");
        int leftEnd = (int) Math.min(left.length(), length);
        int rightEnd = (int) Math.min(right.length(), length);
        for (int i = 0, end = Math.min(leftEnd, rightEnd); i < end; i++) {
            int difference = left.charAt(i) - right.charAt(i);
            if (difference != 0 && ignoreCase)
                difference = Ascii.toLowerCase(left.charAt(i)) - Ascii.toLowerCase(right.charAt(i));
            if (difference != 0) return difference;
        }
        return Integer.compare(leftEnd, rightEnd);
    }
}
