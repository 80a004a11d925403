package phpjvm.stdlib.bcmath;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.math.Rounding;

/** Decimal arithmetic on strings. Results are truncated to the scale, not rounded. */
public final class BcMathFunctions {
    private static final String SCALE_SETTING = "bcmath.scale";
    private static final String RANGE = "must be between 0 and " + Integer.MAX_VALUE;

    private BcMathFunctions() {}

    @Builtin("bcadd")
    public static String bcadd(Context context, String num1, String num2, @Default("null") @Nullable Long scale) {
        return formatNumber(
                resolveScale(context, 3, scale), parseNumber(1, num1).add(parseNumber(2, num2)));
    }

    @Builtin("bcsub")
    public static String bcsub(Context context, String num1, String num2, @Default("null") @Nullable Long scale) {
        return formatNumber(
                resolveScale(context, 3, scale), parseNumber(1, num1).subtract(parseNumber(2, num2)));
    }

    @Builtin("bcmul")
    public static String bcmul(Context context, String num1, String num2, @Default("null") @Nullable Long scale) {
        return formatNumber(
                resolveScale(context, 3, scale), parseNumber(1, num1).multiply(parseNumber(2, num2)));
    }

    @Builtin("bcdiv")
    public static String bcdiv(Context context, String num1, String num2, @Default("null") @Nullable Long scale) {
        int places = resolveScale(context, 3, scale);
        return parseNumber(1, num1)
                .divide(requireNonZero(parseNumber(2, num2), "Division"), places, RoundingMode.DOWN)
                .toPlainString();
    }

    @Builtin("bcmod")
    public static String bcmod(Context context, String num1, String num2, @Default("null") @Nullable Long scale) {
        return formatNumber(
                resolveScale(context, 3, scale),
                parseNumber(1, num1).remainder(requireNonZero(parseNumber(2, num2), "Modulo")));
    }

    @Builtin("bcdivmod")
    public static PhpArray bcdivmod(Context context, String num1, String num2, @Default("null") @Nullable Long scale) {
        int places = resolveScale(context, 3, scale);
        BigDecimal[] results =
                parseNumber(1, num1).divideAndRemainder(requireNonZero(parseNumber(2, num2), "Division"));
        return PhpArray.of(formatNumber(0, results[0]), formatNumber(places, results[1]));
    }

    @Builtin("bcpowmod")
    public static String bcpowmod(
            Context context, String num, String exponent, String modulus, @Default("null") @Nullable Long scale) {
        int places = resolveScale(context, 4, scale);
        List<BigDecimal> operands = List.of(parseNumber(1, num), parseNumber(2, exponent), parseNumber(3, modulus));
        BigInteger base = requireInteger(1, operands.get(0));
        BigInteger power = requireInteger(2, operands.get(1));
        if (power.signum() < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        return formatNumber(
                places, raiseModulo(base, power, requireInteger(3, requireNonZero(operands.get(2), "Modulo"))));
    }

    static BigDecimal raiseModulo(BigInteger base, BigInteger power, BigInteger modulus) {
        BigInteger magnitude = base.abs().modPow(power, modulus.abs());
        return new BigDecimal(base.signum() < 0 && power.testBit(0) ? magnitude.negate() : magnitude);
    }

    @Builtin("bcpow")
    public static String bcpow(Context context, String num, String exponent, @Default("null") @Nullable Long scale) {
        int places = resolveScale(context, 3, scale);
        BigDecimal base = parseNumber(1, num).stripTrailingZeros();
        BigInteger power = requireInteger(2, parseNumber(2, exponent));
        if (power.bitLength() >= Long.SIZE) throw BuiltinErrors.newArgumentValueError(2, "is too large");
        BigDecimal result = raiseToPower(base, power, places);
        if (result == null)
            throw BuiltinErrors.newArgumentValueError(2, "exponent is too large, the number of digits overflowed");
        return result.toPlainString();
    }

    /** Returns the power truncated to {@code places} decimals, or null if it has too many digits. */
    static @Nullable BigDecimal raiseToPower(BigDecimal base, BigInteger power, int places) {
        if (base.signum() == 0 && power.signum() < 0)
            throw Errors.newException("DivisionByZeroError", "Negative power of zero");
        if (power.signum() != 0 && (base.signum() == 0 || base.abs().compareTo(BigDecimal.ONE) == 0))
            return (power.testBit(0) ? base : base.abs()).setScale(places, RoundingMode.DOWN);
        try {
            BigDecimal raised = base.pow(power.abs().intValueExact());
            return power.signum() < 0
                    ? BigDecimal.ONE.divide(raised, places, RoundingMode.DOWN)
                    : raised.setScale(places, RoundingMode.DOWN);
        } catch (ArithmeticException _) {
            return null;
        }
    }

    @Builtin("bcsqrt")
    public static String bcsqrt(Context context, String num, @Default("null") @Nullable Long scale) {
        int places = resolveScale(context, 2, scale);
        BigDecimal number = parseNumber(1, num);
        if (number.signum() < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        return computeSquareRoot(number, places).toPlainString();
    }

    static BigDecimal computeSquareRoot(BigDecimal number, int places) {
        return new BigDecimal(
                number.movePointRight(places)
                        .movePointRight(places)
                        .toBigInteger()
                        .sqrt(),
                places);
    }

    @Builtin("bccomp")
    public static long bccomp(Context context, String num1, String num2, @Default("null") @Nullable Long scale) {
        int places = resolveScale(context, 3, scale);
        return truncateToScale(parseNumber(1, num1), places).compareTo(truncateToScale(parseNumber(2, num2), places));
    }

    @Builtin("bcscale")
    public static long bcscale(Context context, @Default("null") @Nullable Long scale) {
        long old = context.ini.getInt(SCALE_SETTING);
        if (scale != null) context.ini.set(SCALE_SETTING, Integer.toString(resolveScale(context, 1, scale)));
        return old;
    }

    @Builtin("bcfloor")
    public static String bcfloor(String num) {
        return parseNumber(1, num).setScale(0, RoundingMode.FLOOR).toPlainString();
    }

    @Builtin("bcceil")
    public static String bcceil(String num) {
        return parseNumber(1, num).setScale(0, RoundingMode.CEILING).toPlainString();
    }

    @Builtin("bcround")
    public static String bcround(
            String num,
            @Default("0") long precision,
            @PhpType("RoundingMode") @Default("RoundingMode::HalfAwayFromZero") @Nullable Object mode) {
        return roundNumber(parseNumber(1, num), precision, 2, mode).toPlainString();
    }

    static BigDecimal roundNumber(BigDecimal number, long precision, int precisionArgument, @Nullable Object mode) {
        if (precision != (int) precision)
            throw BuiltinErrors.newArgumentValueError(
                    precisionArgument, "must be between " + Integer.MIN_VALUE + " and " + Integer.MAX_VALUE);
        Rounding rounding = mode instanceof PhpObject modeCase ? Rounding.of(modeCase) : Rounding.HALF_AWAY_FROM_ZERO;

        BigDecimal truncated = number.setScale((int) precision, RoundingMode.DOWN);
        BigDecimal remainder = number.subtract(truncated).abs();
        boolean away = remainder.signum() != 0
                && rounding.roundsAwayFromZero(
                        number.signum() < 0,
                        remainder.add(remainder).compareTo(truncated.ulp()),
                        truncated.unscaledValue().testBit(0));
        BigDecimal step = number.signum() < 0 ? truncated.ulp().negate() : truncated.ulp();
        return (away ? truncated.add(step) : truncated).setScale((int) Math.max(precision, 0), RoundingMode.DOWN);
    }

    static int resolveScale(Context context, int argument, @Nullable Long scale) {
        if (scale == null) return Math.clamp(context.ini.getInt(SCALE_SETTING), 0, Integer.MAX_VALUE);
        if (scale < 0 || scale > Integer.MAX_VALUE) throw BuiltinErrors.newArgumentValueError(argument, RANGE);
        return scale.intValue();
    }

    static BigDecimal parseNumber(int argument, String text) {
        BigDecimal number = tryParse(text);
        if (number == null) throw BuiltinErrors.newArgumentValueError(argument, "is not well-formed");
        return number;
    }

    /** Parses a sign, digits, a point and more digits, each of which is optional. Returns null if {@code text} is malformed. */
    static @Nullable BigDecimal tryParse(String text) {
        int point = text.indexOf('.');
        boolean hasDigits = false;
        for (int index = text.startsWith("-") || text.startsWith("+") ? 1 : 0; index < text.length(); index++) {
            if (index == point) continue;
            if (!Ascii.isDigit(text.charAt(index))) return null;
            hasDigits = true;
        }
        return hasDigits ? new BigDecimal(text) : BigDecimal.ZERO;
    }

    static BigInteger requireInteger(int argument, BigDecimal number) {
        if (truncateToScale(number, 0).compareTo(number) != 0)
            throw BuiltinErrors.newArgumentValueError(argument, "cannot have a fractional part");
        return number.toBigInteger();
    }

    static BigDecimal requireNonZero(BigDecimal divisor, String operation) {
        if (divisor.signum() == 0) throw Errors.newException("DivisionByZeroError", operation + " by zero");
        return divisor;
    }

    static BigDecimal truncateToScale(BigDecimal number, int places) {
        return number.scale() > places ? number.setScale(places, RoundingMode.DOWN) : number;
    }

    private static String formatNumber(int places, BigDecimal number) {
        return number.setScale(places, RoundingMode.DOWN).toPlainString();
    }
}
