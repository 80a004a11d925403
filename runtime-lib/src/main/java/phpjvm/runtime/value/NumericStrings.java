package phpjvm.runtime.value;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.text.Ascii;

/** Parses numeric strings by PHP's rules. */
public final class NumericStrings {
    private NumericStrings() {}

    /**
     * Returns the Long or Double value of {@code string}, ignoring surrounding whitespace, or null if it is not
     * numeric.
     */
    public static @Nullable Object parseNumeric(String string) {
        long small = parseSmallInt(string);
        return small >= 0 ? (Object) small : parseSlowPath(string);
    }

    /** Fast path: returns the value of a string of at most 18 digits, otherwise -1. */
    private static long parseSmallInt(String string) {
        if (string.isEmpty() || string.length() >= LongDecimalParser.LEADING_DIGITS) return -1;
        long number = 0;
        for (int offset = 0; offset < string.length(); offset++) {
            int digit = string.charAt(offset) - '0';
            if (digit < 0 || digit > 9) return -1;
            number = number * 10 + digit;
        }
        return number;
    }

    @OutOfLine
    private static @Nullable Object parseSlowPath(String string) {
        int start = skipSpace(string, 0);
        int end = findNumberEnd(string, start);
        return end > start && skipSpace(string, end) == string.length() ? parseRange(string, start, end) : null;
    }

    /** Returns the Long or Double value of the numeric prefix of {@code string}, or null. */
    public static @Nullable Object parsePrefix(String string) {
        int start = skipSpace(string, 0);
        int end = findNumberEnd(string, start);
        return end > start ? parseRange(string, start, end) : null;
    }

    public static long toInt(String string) {
        long small = parseSmallInt(string);
        if (small >= 0) return small;
        Object number = parsePrefix(string);
        if (!(number instanceof Double real)) return number == null ? 0 : (Long) number;
        return real.isInfinite() ? 0 : real.longValue();
    }

    static double toFloat(String string) {
        int start = skipSpace(string, 0);
        int end = findNumberEnd(string, start);
        return end > start ? Double.parseDouble(string.substring(start, end)) : 0;
    }

    /** Returns true if {@code numeric} has no fraction or exponent, even if it overflows an int. */
    static boolean hasIntegerSyntax(String numeric) {
        return numeric.indexOf('.') < 0 && numeric.indexOf('e') < 0 && numeric.indexOf('E') < 0;
    }

    private static Object parseRange(String string, int start, int end) {
        int digits = start + (isSign(string, start) ? 1 : 0);
        if (!hasIntegerSyntax(string) && skipDigits(string, digits) < end)
            return Double.parseDouble(string.substring(start, end));
        while (digits < end - 1 && string.charAt(digits) == '0') digits++;
        boolean negative = string.charAt(start) == '-';
        if (end - digits <= LongDecimalParser.LEADING_DIGITS) {
            long magnitude = 0;
            for (int offset = digits; offset < end; offset++)
                magnitude = magnitude * 10 + (string.charAt(offset) - '0');
            if (magnitude >= 0 || (negative && magnitude == Long.MIN_VALUE)) return negative ? -magnitude : magnitude;
        }
        double magnitude = LongDecimalParser.toFloat(string, digits, end);
        return negative ? -magnitude : magnitude;
    }

    private static int findNumberEnd(String string, int start) {
        int digits = start + (isSign(string, start) ? 1 : 0);
        int end = skipDigits(string, digits);
        if (end < string.length() && string.charAt(end) == '.') {
            int fractionEnd = skipDigits(string, end + 1);
            if (fractionEnd - digits > 1) end = fractionEnd;
        }
        if (end == digits) return start;
        if (end < string.length() && (string.charAt(end) | 0x20) == 'e') {
            int exponent = end + (isSign(string, end + 1) ? 2 : 1);
            if (skipDigits(string, exponent) > exponent) end = skipDigits(string, exponent);
        }
        return end;
    }

    private static boolean isSign(String string, int offset) {
        return offset < string.length() && (string.charAt(offset) == '-' || string.charAt(offset) == '+');
    }

    private static int skipDigits(String string, int from) {
        int offset = from;
        while (offset < string.length() && Ascii.isDigit(string.charAt(offset))) offset++;
        return offset;
    }

    private static int skipSpace(String string, int from) {
        int offset = from;
        while (offset < string.length() && Ascii.isSpace(string.charAt(offset))) offset++;
        return offset;
    }
}
