package phpjvm.runtime.value;

import java.math.BigInteger;

/**
 * Converts decimal integers that overflow a long to the nearest double. Unlike the JDK, it usually reads only the
 * leading digits.
 */
final class LongDecimalParser {
    /** The number of decimal digits that always fit in an unsigned long. */
    static final int LEADING_DIGITS = 19;

    private static final int MAX_DIGITS = 309;

    /** The maximum amount by which the computed product is below the exact value, in units of its last bit. */
    private static final int MAX_ERROR_ULPS = 6;

    /** The leading 63 bits of each power of ten, truncated. {@code SCALES} has the binary exponents. */
    private static final long[] POWERS = new long[MAX_DIGITS - LEADING_DIGITS + 1];

    private static final int[] SCALES = new int[POWERS.length];

    static {
        BigInteger power = BigInteger.ONE;
        for (int i = 0; i < POWERS.length; i++, power = power.multiply(BigInteger.TEN)) {
            SCALES[i] = power.bitLength() - 63;
            POWERS[i] = power.shiftRight(SCALES[i]).longValue();
        }
    }

    private LongDecimalParser() {}

    /** Converts a range of at least {@link #LEADING_DIGITS} digits without a leading zero. */
    static double toFloat(String string, int start, int end) {
        if (end - start > MAX_DIGITS) return Double.POSITIVE_INFINITY;
        long leading = 0;
        for (int offset = start; offset < start + LEADING_DIGITS; offset++)
            leading = leading * 10 + (string.charAt(offset) - '0');
        int exponent = end - start - LEADING_DIGITS;
        int shift = Long.numberOfLeadingZeros(leading);
        long product = Math.multiplyHigh((leading << shift) >>> 1, POWERS[exponent]);
        if ((double) product != (double) (product + MAX_ERROR_ULPS))
            return Double.parseDouble(string.substring(start, end));
        return Math.scalb((double) product, SCALES[exponent] + 65 - shift);
    }
}
