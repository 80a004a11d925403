package phpjvm.stdlib.standard.string;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The %f and %e conversions of a finite, non-negative float. Both round the exact binary value. */
final class FloatFormats {
    private static final int MAX_FAST_PATH_DECIMALS = 15;

    private FloatFormats() {}

    static String formatFixed(double magnitude, int decimals) {
        if (decimals <= MAX_FAST_PATH_DECIMALS) {
            long unit = 1;
            for (int i = 0; i < decimals; i++) unit *= 10;
            double scaled = magnitude * (double) unit;
            double nearest = Math.rint(scaled);
            // The product has an error of at most half an ulp, which affects rounding only near a tie.
            if (scaled < 1e15 && 0.5 - Math.abs(scaled - nearest) > Math.ulp(scaled)) {
                return insertDecimalPoint((long) nearest, unit);
            }
        }
        return new BigDecimal(magnitude)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .toPlainString();
    }

    private static String insertDecimalPoint(long scaled, long unit) {
        if (unit == 1) return Long.toString(scaled);
        StringBuilder text = new StringBuilder(24).append(scaled / unit);
        int point = text.length();
        text.append(unit + scaled % unit).setCharAt(point, '.');
        return text.toString();
    }

    static String formatScientific(double magnitude, int decimals, char letter) {
        BigDecimal rounded = new BigDecimal(magnitude).round(new MathContext(decimals + 1, RoundingMode.HALF_EVEN));
        int exponent = rounded.precision() - rounded.scale() - 1;
        String digits = rounded.movePointLeft(exponent)
                .setScale(decimals, RoundingMode.UNNECESSARY)
                .toPlainString();
        return digits + letter + (exponent < 0 ? "" : "+") + exponent;
    }
}
