package phpjvm.stdlib.standard.math;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** Rounding and number formatting. */
public final class RoundingFunctions {
    /** PHP prints zeros for all decimal places beyond this limit. */
    private static final int MAX_DECIMALS = 318;

    private RoundingFunctions() {}

    @Builtin("ceil")
    public static double ceil(@PhpType("int|float") Object num) {
        return Math.ceil(TaggedValue.toFloat(num, 0));
    }

    @Builtin("floor")
    public static double floor(@PhpType("int|float") Object num) {
        return Math.floor(TaggedValue.toFloat(num, 0));
    }

    @Builtin("round")
    public static double round(
            @PhpType("int|float") Object num,
            @Default("0") long precision,
            @PhpType("RoundingMode|int") @Default("RoundingMode::HalfAwayFromZero") @Nullable Object mode) {
        Rounding rounding = mode == null
                ? Rounding.HALF_AWAY_FROM_ZERO
                : mode instanceof PhpObject object ? Rounding.of(object) : toRoundingMode((Long) mode);
        double number = TaggedValue.toFloat(num, 0);
        return num instanceof Long && precision >= 0
                ? number
                : rounding.roundToPlaces(number, clampPrecision(precision));
    }

    private static Rounding toRoundingMode(long mode) {
        if (mode == MathConstants.PHP_ROUND_HALF_UP) return Rounding.HALF_AWAY_FROM_ZERO;
        Rounding[] all = Rounding.values();
        if (mode < 1 || mode > all.length)
            throw BuiltinErrors.newArgumentValueError(3, "must be a valid rounding mode (RoundingMode::*)");
        return all[(int) mode - 1];
    }

    private static int clampPrecision(long decimalPlaces) {
        return Math.clamp(decimalPlaces, -Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    @Builtin("number_format")
    public static String numberFormat(
            @PhpType("int|float") Object num,
            @Default("0") long decimals,
            @Default("\".\"") @Nullable String decimalSeparator,
            @Default("\",\"") @Nullable String thousandsSeparator) {
        int decimalPlaces = clampPrecision(decimals);
        if (num instanceof Double real && !Double.isFinite(real)) return real.isNaN() ? "nan" : "inf";
        BigDecimal rounded = roundToDecimal(num, decimalPlaces);
        BigDecimal units = rounded.scaleByPowerOfTen(rounded.scale()).abs();
        String digits = units.precision() <= 18 ? Long.toString(units.longValue()) : units.toPlainString();
        int whole = digits.length() - rounded.scale();
        ByteBuilder out = new ByteBuilder(2 * digits.length());
        if (rounded.signum() < 0) out.append('-');
        if (whole <= 0) out.append('0');
        for (int i = 0; i < whole; i++) {
            if (i > 0 && (whole - i) % 3 == 0) out.append(thousandsSeparator == null ? "," : thousandsSeparator);
            out.append(digits.charAt(i));
        }
        if (decimalPlaces <= 0) return out.toString();
        out.append(decimalSeparator == null ? "." : decimalSeparator);
        out.appendRepeated('0', Math.max(-whole, 0));
        out.append(digits, Math.max(whole, 0), digits.length());
        out.appendRepeated('0', decimalPlaces - rounded.scale());
        return out.toString();
    }

    private static BigDecimal roundToDecimal(Object num, int decimalPlaces) {
        double number = TaggedValue.toFloat(num, 0);
        if (num instanceof Long || (Math.abs(number) >= 0x1p52 && Numbers.fitsInt(number))) {
            BigDecimal whole = BigDecimal.valueOf(num instanceof Long exact ? exact : (long) number);
            return decimalPlaces >= 0
                    ? whole
                    : whole.setScale(Math.max(decimalPlaces, -20), RoundingMode.HALF_UP)
                            .setScale(0, RoundingMode.UNNECESSARY);
        }
        number = Rounding.HALF_AWAY_FROM_ZERO.roundToPlaces(number, decimalPlaces);
        int scale = Math.clamp(decimalPlaces, 0, MAX_DECIMALS);
        double scaled = number * Numbers.getPowerOfTen(scale);
        if (scale <= 22 && Math.abs(scaled) < 1e14) return BigDecimal.valueOf(Math.round(scaled), scale);
        return new BigDecimal(number).setScale(scale, RoundingMode.HALF_EVEN);
    }
}
