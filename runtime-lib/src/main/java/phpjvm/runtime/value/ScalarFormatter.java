package phpjvm.runtime.value;

import java.util.HexFormat;
import phpjvm.runtime.Context;

/** Formats scalar values for error messages and stack traces. */
public final class ScalarFormatter {
    private ScalarFormatter() {}

    public static String formatScalar(Object scalar) {
        if (scalar instanceof String string)
            return quoteString(string, (int) Context.getCurrent().ini.getInt("zend.exception_string_param_max_len"));
        if (scalar == Null.NULL) return "NULL";
        if (!(scalar instanceof Double number)) return scalar.toString();
        String text = Numbers.formatShortest(number);
        return Double.isFinite(number) && NumericStrings.hasIntegerSyntax(text) ? text + ".0" : text;
    }

    public static String quoteString(String string, int maxLength) {
        return "'"
                + (string.length() > maxLength
                        ? escapeString(string.substring(0, maxLength)) + "..."
                        : escapeString(string))
                + "'";
    }

    /** Replaces each byte that is not printable ASCII with an escape sequence. */
    public static String escapeString(String string) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            int escapeIndex = "\n\r\t\f\013\\\033".indexOf(c);
            if (escapeIndex >= 0) text.append('\\').append("nrtfv\\e".charAt(escapeIndex));
            else if (c < ' ' || c > '~')
                text.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            else text.append(c);
        }
        return text.toString();
    }
}
