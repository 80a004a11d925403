package phpjvm.runtime.value;

/** Formats floats between 1e-4 and 1e13, which need no exponent, with exact integer arithmetic. */
final class FixedPointFormatter {
    private static final int FRACTION_BITS = 52;
    private static final long EIGHTEEN_DIGITS = 100_000_000_000_000_000L;

    private FixedPointFormatter() {}

    static boolean canFormat(double number, int precision) {
        return Math.abs(number) >= 1e-4
                && Math.abs(number) < 1e13
                && (precision < 0 || (precision >= 14 && precision <= 17));
    }

    static String formatFloat(double number, int precision) {
        int exponent = Math.getExponent(number);
        long significand = (Double.doubleToRawLongBits(number) & ((1L << FRACTION_BITS) - 1)) | (1L << FRACTION_BITS);
        // This many decimals yield 17 or 18 significant digits. 78913 / 2^18 approximates log10(2).
        int decimals = 16 - ((exponent * 78913) >> 18);
        long fives = (long) Math.scalb(Numbers.getPowerOfTen(decimals), -decimals);
        // In units of the last decimal, the number is whole + fraction / 2^shift, and one ulp is fives / 2^shift.
        int shift = FRACTION_BITS - exponent - decimals;
        long low = significand * fives;
        long whole = Math.multiplyHigh(significand, fives) << (Long.SIZE - shift) | low >>> shift;
        long fraction = low & ((1L << shift) - 1);
        for (int digits = precision < 0 ? 15 : precision; ; digits++) {
            int dropped = (whole >= EIGHTEEN_DIGITS ? 18 : 17) - digits;
            long unit = (long) Numbers.getPowerOfTen(dropped);
            long kept = whole / unit;
            long down = ((whole - kept * unit) << shift) + fraction;
            long up = (unit << shift) - down;
            if (precision >= 0 || 2 * Math.min(down, up) < fives) {
                boolean roundsUp = up < down || (up == down && (kept & 1) != 0);
                return formatDigits(number < 0, roundsUp ? kept + 1 : kept, decimals - dropped);
            }
        }
    }

    private static String formatDigits(boolean negative, long digits, int decimals) {
        long rest = digits;
        int remainingDecimals = decimals;
        for (; remainingDecimals >= 4 && rest % 10_000 == 0; remainingDecimals -= 4) rest /= 10_000;
        for (; remainingDecimals > 0 && rest % 10 == 0; remainingDecimals--) rest /= 10;
        byte[] text = new byte[24];
        int offset = text.length;
        do {
            text[--offset] = (byte) ('0' + rest % 10);
            rest /= 10;
            if (--remainingDecimals == 0) text[--offset] = '.';
        } while (rest > 0 || remainingDecimals >= 0);
        if (negative) text[--offset] = '-';
        return Bytes.of(text, offset, text.length - offset);
    }
}
