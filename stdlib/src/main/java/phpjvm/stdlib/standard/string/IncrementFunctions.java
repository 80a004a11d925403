package phpjvm.stdlib.standard.string;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;

/** Increments and decrements alphanumeric strings: the successor of "Az" is "Ba". */
public final class IncrementFunctions {
    private IncrementFunctions() {}

    @Builtin("str_increment")
    public static String strIncrement(String string) {
        StringBuilder digits = validateAndCopy(string);
        return addWithCarry(digits, "9zZ", "0aA", 1)
                ? digits.insert(0, digits.charAt(0) == '0' ? '1' : digits.charAt(0))
                        .toString()
                : digits.toString();
    }

    @Builtin("str_decrement")
    public static String strDecrement(String string) {
        StringBuilder digits = validateAndCopy(string);
        boolean borrows = addWithCarry(digits, "0aA", "9zZ", -1);
        if (string.charAt(0) == '0' || (borrows && string.length() == 1)) {
            throw BuiltinErrors.newArgumentValueError(1, "\"" + string + "\" is out of decrement range");
        }
        return digits.substring(borrows || (digits.charAt(0) == '0' && string.length() > 1) ? 1 : 0);
    }

    private static StringBuilder validateAndCopy(String string) {
        if (string.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        for (int i = 0; i < string.length(); i++) {
            if (!Ascii.isLetterOrDigit(string.charAt(i))) {
                throw BuiltinErrors.newArgumentValueError(1, "must be composed only of alphanumeric ASCII characters");
            }
        }
        return new StringBuilder(string);
    }

    /** Adds {@code direction} to the last character with carry. Returns true if every character wrapped around. */
    private static boolean addWithCarry(StringBuilder digits, String wrapFrom, String wrapTo, int direction) {
        for (int i = digits.length() - 1; i >= 0; i--) {
            int kind = wrapFrom.indexOf(digits.charAt(i));
            digits.setCharAt(i, kind < 0 ? (char) (digits.charAt(i) + direction) : wrapTo.charAt(kind));
            if (kind < 0) return false;
        }
        return true;
    }
}
