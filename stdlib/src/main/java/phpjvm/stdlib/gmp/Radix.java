package phpjvm.stdlib.gmp;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.math.BaseFunctions;

/** Converts integers to and from text in bases 2 to 62. Above base 36, upper-case digits precede lower-case ones. */
final class Radix {
    static final int MAX_BASE = 62;

    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

    /** Longer digit strings are split in halves, because BigInteger parses in quadratic time. */
    private static final int MAX_DIRECT_DIGITS = 256;

    private Radix() {}

    /** Returns null if {@code text} is malformed. If {@code requestedBase} is 0, the prefix determines the base. */
    static @Nullable BigInteger parseInteger(String text, int requestedBase) {
        String trimmed = Ascii.truncateAtNul(text).stripLeading();
        boolean isNegative = trimmed.startsWith("-");
        int start = isNegative ? 1 : 0;
        int base = requestedBase;
        if (trimmed.startsWith("0", start)) {
            int prefixBase = BaseFunctions.getPrefixBase(Ascii.getCharOrNul(trimmed, start + 1));
            if (prefixBase != 0 && (base == 0 || base == prefixBase)) start += 2;
            if (base == 0) base = prefixBase != 0 ? prefixBase : 8;
        }
        if (base == 0) base = 10;
        byte[] digits = new byte[trimmed.length()];
        int count = 0;
        for (int i = start; i < trimmed.length(); i++) {
            char c = trimmed.charAt(i);
            if (count > 0 && Ascii.isSpace(c)) continue;
            int digit = DIGITS.indexOf(base <= Character.MAX_RADIX ? Ascii.toUpperCase(c) : c);
            if (digit < 0 || digit >= base) return null;
            digits[count++] = (byte) digit;
        }
        if (count == 0) return null;
        BigInteger magnitude = combineDigits(digits, 0, count, BigInteger.valueOf(base));
        return isNegative ? magnitude.negate() : magnitude;
    }

    private static BigInteger combineDigits(byte[] digits, int start, int end, BigInteger base) {
        if (end - start > MAX_DIRECT_DIGITS) {
            int middle = (start + end) >>> 1;
            return combineDigits(digits, start, middle, base)
                    .multiply(base.pow(end - middle))
                    .add(combineDigits(digits, middle, end, base));
        }
        BigInteger result = BigInteger.ZERO;
        // Ten digits of any base fit in a long.
        for (int i = start; i < end; ) {
            long chunk = 0;
            long scale = 1;
            for (int limit = Math.min(i + 10, end); i < limit; i++) {
                chunk = chunk * base.intValue() + digits[i];
                scale *= base.intValue();
            }
            result = result.multiply(BigInteger.valueOf(scale)).add(BigInteger.valueOf(chunk));
        }
        return result;
    }

    /** A negative {@code base} selects upper-case digits. */
    static String formatInteger(BigInteger value, int base) {
        if (base < 0) return Bytes.toUpperCase(value.toString(-base));
        if (base <= Character.MAX_RADIX) return value.toString(base);
        StringBuilder reversed = new StringBuilder();
        BigInteger rest = value.abs();
        do {
            BigInteger[] division = rest.divideAndRemainder(BigInteger.valueOf(base));
            reversed.append(DIGITS.charAt(division[1].intValue()));
            rest = division[0];
        } while (rest.signum() != 0);
        return reversed.append(value.signum() < 0 ? "-" : "").reverse().toString();
    }
}
