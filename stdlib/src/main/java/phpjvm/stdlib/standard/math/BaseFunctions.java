package phpjvm.stdlib.standard.math;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;

/** Conversion of numbers between bases. */
public final class BaseFunctions {
    private BaseFunctions() {}

    @Builtin("bindec")
    @PhpType("int|float")
    public static Object bindec(String binaryString) {
        return parseInBase(binaryString, 2);
    }

    @Builtin("octdec")
    @PhpType("int|float")
    public static Object octdec(String octalString) {
        return parseInBase(octalString, 8);
    }

    @Builtin("hexdec")
    @PhpType("int|float")
    public static Object hexdec(String hexString) {
        return parseInBase(hexString, 16);
    }

    @Builtin("decbin")
    public static String decbin(long num) {
        return Long.toBinaryString(num);
    }

    @Builtin("decoct")
    public static String decoct(long num) {
        return Long.toOctalString(num);
    }

    @Builtin("dechex")
    public static String dechex(long num) {
        return Long.toHexString(num);
    }

    @Builtin("base_convert")
    public static String baseConvert(String num, long fromBase, long toBase) {
        int from = checkBase(2, fromBase);
        int to = checkBase(3, toBase);
        Object number = parseInBase(num, from);
        if (number instanceof Long integer) return Long.toString(integer, to);
        double rest = (Double) number;
        if (Double.isInfinite(rest)) throw Errors.newValueError("An infinite value cannot be converted to base " + to);

        StringBuilder digits = new StringBuilder();
        for (; rest >= 1; rest = Math.floor(rest / to)) digits.append(Character.forDigit((int) (rest % to), to));
        return digits.reverse().toString();
    }

    private static int checkBase(int argument, long base) {
        if (base < 2 || base > 36)
            throw BuiltinErrors.newArgumentValueError(argument, "must be between 2 and 36 (inclusive)");
        return (int) base;
    }

    /** Returns the base that {@code letter} selects after a leading zero, or 0 if it is not a base prefix. */
    public static int getPrefixBase(char letter) {
        return switch (letter) {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 0;
        };
    }

    private static Object parseInBase(String text, int base) {
        int position = 0;
        int end = text.length();
        while (position < end && Ascii.isSpace(text.charAt(position))) position++;
        while (position < end && Ascii.isSpace(text.charAt(end - 1))) end--;
        if (end - position >= 2 && text.charAt(position) == '0' && getPrefixBase(text.charAt(position + 1)) == base)
            position += 2;
        long integer = 0;
        double overflowed = 0;
        boolean ignored = false;
        for (; position < end; position++) {
            int digit = Character.digit(text.charAt(position), base);
            if (digit < 0) ignored = true;
            else if (overflowed > 0) overflowed = overflowed * base + digit;
            else if (integer < 1L << 56 || integer <= (Long.MAX_VALUE - digit) / base) integer = integer * base + digit;
            else overflowed = (double) integer * base + digit;
        }
        if (ignored)
            Errors.raiseDeprecation("Invalid characters passed for attempted conversion, these have been ignored");
        if (overflowed > 0) return overflowed;
        return integer;
    }
}
