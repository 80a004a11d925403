package phpjvm.runtime.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.Errors;

/** Converts floats to ints, bools and strings. */
public final class Numbers {
    private static final double TWO_TO_63 = 0x1p63;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    private Numbers() {}

    /** Returns 10 to the power {@code exponent}, which is exact up to 22. */
    public static double getPowerOfTen(long exponent) {
        return exponent < POWERS_OF_TEN.length ? POWERS_OF_TEN[(int) exponent] : Double.parseDouble("1e" + exponent);
    }

    /** Returns the result of C's pow(). It avoids the call where any accurate implementation has the same result. */
    public static double raiseToPower(double base, double exponent) {
        if (exponent == 2 && base != 0) {
            double square = base * base;
            // The C library's error before rounding is below 0.03 ulp.
            if (Math.abs(Math.fma(base, base, -square)) < 0.45 * Math.ulp(Math.nextDown(square)) && square > 1e-280)
                return square;
        } else if (exponent >= 0 && exponent == Math.rint(exponent) && base == Math.rint(base)) {
            // Math.pow() is exact if both operands and the result are integers that a double represents.
            double power = Math.pow(base, exponent);
            if (Math.abs(power) < 0x1p53) return power;
        }
        return Libm.POW.applyTo(base, exponent);
    }

    public static boolean fitsInt(double number) {
        return number >= -TWO_TO_63 && number < TWO_TO_63;
    }

    /** Converts {@code number} to an int modulo 2^64 without a diagnostic. NaN and infinity become 0. */
    public static long wrapToInt(double number) {
        if (fitsInt(number)) return (long) number;
        return Double.isFinite(number) ? new BigDecimal(number).toBigInteger().longValue() : 0;
    }

    /** Converts {@code number} as an {@code (int)} cast does. */
    public static long toIntExplicitly(double number) {
        if (fitsInt(number)) return (long) number;
        Errors.raiseWarning("The float " + formatShortest(number) + " is not representable as an int, cast occurred");
        return wrapToInt(number);
    }

    /** Converts {@code number} as an integer operator or array key does. */
    public static long toIntImplicitly(double number) {
        long converted = toIntExplicitly(number);
        if ((double) converted != number && (fitsInt(number) || Double.isNaN(number))) {
            Errors.raiseDeprecation(
                    "Implicit conversion from float " + formatShortest(number) + " to int loses precision");
        }
        return converted;
    }

    /** Converts the float parsed from the numeric string {@code source}, saturating on overflow. */
    public static long toIntImplicitly(double number, String source) {
        long converted = Double.isInfinite(number) ? 0 : (long) number;
        if ((double) converted != number)
            Errors.raiseDeprecation("Implicit conversion from float-string \"" + source + "\" to int loses precision");
        return converted;
    }

    public static boolean toBool(double number) {
        warnIfNan(number, "bool");
        return number != 0;
    }

    public static void warnIfNan(double number, String type) {
        if (Double.isNaN(number)) Errors.raiseWarning("unexpected NAN value was coerced to " + type);
    }

    /** Formats {@code number} as echo does, with the {@code precision} setting. */
    public static String toStr(double number) {
        warnIfNan(number, "string");
        return formatFloat(number, Context.getCurrent().ini.precision);
    }

    /** Returns the shortest string that parses back to {@code number}. */
    public static String formatShortest(double number) {
        return formatFloat(number, -1);
    }

    /**
     * Formats with {@code precision} significant digits, or the shortest round-trip form for -1. Uses an exponent only
     * if needed.
     */
    public static String formatFloat(double number, int precision) {
        if (Double.isNaN(number)) return "NAN";
        if (Double.isInfinite(number)) return number > 0 ? "INF" : "-INF";
        if (number == 0) return 1 / number < 0 ? "-0" : "0";
        int limit = precision < 0 ? 15 : Math.max(precision, 1);
        if (limit >= 14 && Math.abs(number) < 1e14 && number == (double) (long) number)
            return Long.toString((long) number);
        if (FixedPointFormatter.canFormat(number, precision)) return FixedPointFormatter.formatFloat(number, precision);
        BigDecimal decimal =
                (precision < 0 ? toShortestDecimal(number) : roundToDigits(number, limit)).stripTrailingZeros();
        int exponent = decimal.precision() - decimal.scale() - 1;
        if (exponent >= -4 && exponent < (precision < 0 ? 17 : limit)) return decimal.toPlainString();
        String digits = decimal.unscaledValue().abs().toString();
        return (number < 0 ? "-" : "") + digits.charAt(0) + "." + (digits.length() > 1 ? digits.substring(1) : "0")
                + (exponent < 0 ? "E" : "E+") + exponent;
    }

    private static BigDecimal roundToDigits(double number, int digits) {
        BigDecimal printed = BigDecimal.valueOf(number);
        if (digits <= 15 && printed.precision() <= digits && Math.abs(number) >= Double.MIN_NORMAL) return printed;
        return new BigDecimal(number).round(new MathContext(digits, RoundingMode.HALF_EVEN));
    }

    /**
     * Returns the shortest round-trip decimal. Double.toString() emits at least two digits, which matters for subnormal
     * values.
     */
    public static BigDecimal toShortestDecimal(double number) {
        BigDecimal printed = BigDecimal.valueOf(number);
        if (Math.abs(number) >= Double.MIN_NORMAL) return printed;
        BigDecimal oneDigit = printed.round(new MathContext(1));
        return oneDigit.doubleValue() == number ? oneDigit : printed;
    }
}
