package phpjvm.frontend.lexer;

import org.jspecify.annotations.Nullable;

/** Parses the text of number tokens. */
public final class NumberLiterals {
    private NumberLiterals() {}

    /**
     * Returns a Long, or a Double for a float or an overflowing integer. Returns null for an octal literal with a digit
     * above 7.
     */
    public static @Nullable Number parseNumber(String literal) {
        String digits = literal.replace("_", "");
        int radix = digits.length() > 1 && digits.charAt(0) == '0' ? getPrefixRadix(digits.charAt(1)) : 10;
        if (radix != 10) {
            return parseInteger(digits.substring(2), radix);
        }
        if (digits.indexOf('.') >= 0 || digits.indexOf('e') >= 0 || digits.indexOf('E') >= 0) {
            return Double.valueOf(digits);
        }
        if (digits.charAt(0) != '0') {
            return parseInteger(digits, 10);
        }
        return digits.indexOf('8') >= 0 || digits.indexOf('9') >= 0 ? null : parseInteger(digits, 8);
    }

    /**
     * Returns true if {@code literal} is a float token. An invalid octal literal is classified by the digits before the
     * first invalid one.
     */
    static boolean isFloat(String literal) {
        Number value = parseNumber(literal);
        if (value != null) {
            return value instanceof Double;
        }
        int end = 0;
        while (literal.charAt(end) != '8' && literal.charAt(end) != '9') {
            end++;
        }
        return parseNumber(literal.substring(0, end)) instanceof Double;
    }

    /** Returns the radix that {@code letter} selects after a leading zero, or 10. */
    static int getPrefixRadix(char letter) {
        return switch (letter) {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 10;
        };
    }

    private static Number parseInteger(String digits, int radix) {
        try {
            return Long.valueOf(digits, radix);
        } catch (NumberFormatException _) {
            if (radix == 10) {
                return Double.valueOf(digits);
            }
            // In these radixes PHP rounds after every digit. In octal and binary it rounds before subtracting the
            // character code of '0'.
            int bias = radix == 16 ? 0 : '0';
            double value = 0;
            for (int i = 0; i < digits.length(); i++) {
                value = value * radix + (Character.digit(digits.charAt(i), radix) + bias) - bias;
            }
            return value;
        }
    }
}
