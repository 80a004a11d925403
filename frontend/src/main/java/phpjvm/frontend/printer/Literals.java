package phpjvm.frontend.printer;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.StringJoiner;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Null;

/** Formats values as PHP literals. */
final class Literals {
    private static final int ASSERTION_DIGITS = 14;

    private Literals() {}

    static boolean isLabelPart(char c) {
        return c >= 0x80 || c == '_' || Character.isLetterOrDigit(c);
    }

    static boolean isLabel(String name) {
        return !name.isEmpty()
                && !Character.isDigit(name.charAt(0))
                && name.chars().allMatch(c -> isLabelPart((char) c));
    }

    static String quoteString(String bytes) {
        return bytes.chars().anyMatch(c -> c < ' ')
                ? '"' + escapeString(bytes, '"') + '"'
                : "'" + bytes.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    /** Escapes {@code bytes} for a string delimited by {@code quote}, a double quote or backtick. */
    static String escapeString(String bytes, char quote) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            int escapeIndex = "\n\r\t\f\013\033".indexOf(c);
            if (escapeIndex >= 0) {
                out.append('\\').append("nrtfve".charAt(escapeIndex));
            } else if (c < ' ') {
                out.append("\\0").append(c / 8).append(c % 8);
            } else {
                out.append(c == quote || c == '$' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return out.toString();
    }

    static String formatExactFloat(double value) {
        return Double.isInfinite(value) ? "1e999" : Double.toString(value);
    }

    /** Formats the non-negative {@code value} with PHP's default {@code precision}. */
    static String formatRoundedFloat(double value) {
        if (Double.isInfinite(value)) {
            return "INF";
        }
        BigDecimal rounded = new BigDecimal(value)
                .round(new MathContext(ASSERTION_DIGITS, RoundingMode.HALF_EVEN))
                .stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -4 && exponent < ASSERTION_DIGITS) {
            return formatWithFraction(rounded);
        }
        return formatWithFraction(rounded.scaleByPowerOfTen(-exponent)) + (exponent < 0 ? "E" : "E+") + exponent;
    }

    private static String formatWithFraction(BigDecimal number) {
        return number.toPlainString() + (number.scale() > 0 ? "" : ".0");
    }

    /** Formats the result of constant folding. */
    static String formatValue(Object value) {
        if (value instanceof String text) return quoteString(text);
        if (value instanceof Double number)
            return number.isNaN()
                    ? "NAN"
                    : (number.compareTo(0.0) < 0 ? "-" : "") + formatRoundedFloat(Math.abs(number));
        if (!(value instanceof PhpArray array)) return value == Null.NULL ? "null" : value.toString();
        StringJoiner elements = new StringJoiner(", ", "[", "]");
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            String key = array.isList() ? "" : formatValue(array.getKeyAt(position)) + " => ";
            elements.add(key + formatValue(array.getValueAt(position)));
        }
        return elements.toString();
    }
}
