package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.NumericStrings;

/** Formats an instant as C's strftime() does in the C locale. */
final class Strftime {
    private Strftime() {}

    static String format(ZonedInstant instant, String format) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < format.length(); i++) {
            int start = i;
            String field = null;
            if (format.charAt(i) == '%' && i + 1 < format.length()) {
                char flag = "-_0^EO".indexOf(format.charAt(i + 1)) >= 0 && i + 2 < format.length()
                        ? format.charAt(++i)
                        : '%';
                field = formatField(instant, format.charAt(++i));
                if (field != null) field = applyFlag(field, flag);
            }
            out.append(field != null ? field : format.substring(start, i + 1));
        }
        return out.toString();
    }

    private static String applyFlag(String field, char flag) {
        if (flag == '^') return Bytes.toUpperCase(field);
        if (!(NumericStrings.parseNumeric(field) instanceof Long number) || "-_0".indexOf(flag) < 0) return field;
        return flag == '-'
                ? number.toString()
                : (flag == '_' ? " " : "0")
                                .repeat(field.length() - number.toString().length())
                        + number;
    }

    private static @Nullable String formatField(ZonedInstant instant, char specifier) {
        int dateSpecifierIndex = "aAbhBdHIjmMpPsSuwVyzZ".indexOf(specifier);
        LocalDateTimeFields fields = instant.toLocalFields();
        if (specifier == 'j') return FieldFormatter.formatPadded(fields.getDayOfYear() + 1L, 3);
        if (dateSpecifierIndex >= 0)
            return DateFormatter.format(
                    instant, "DlMMFdHhzmiAaUsNwWyOT".substring(dateSpecifierIndex, dateSpecifierIndex + 1));
        return switch (specifier) {
            case 'c' -> format(instant, "%a %b %e %T %Y");
            case 'C' -> FieldFormatter.formatTwoDigits(Math.floorDiv(fields.year(), 100));
            case 'D', 'x' -> format(instant, "%m/%d/%y");
            case 'e' -> format(instant, "%_d");
            case 'F' -> format(instant, "%Y-%m-%d");
            case 'g' ->
                FieldFormatter.formatTwoDigits(
                        Math.floorMod(fields.getThursdayOfWeek().year(), 100));
            case 'G' -> Long.toString(fields.getThursdayOfWeek().year());
            case 'k' -> format(instant, "%_H");
            case 'l' -> format(instant, "%_I");
            case 'n' -> "\n";
            case 'r' -> format(instant, "%I:%M:%S %p");
            case 'R' -> format(instant, "%H:%M");
            case 't' -> "\t";
            case 'T', 'X' -> format(instant, "%H:%M:%S");
            case 'U' -> FieldFormatter.formatTwoDigits((fields.getDayOfYear() + 7 - fields.getWeekday()) / 7);
            case 'W' -> FieldFormatter.formatTwoDigits((fields.getDayOfYear() + 8 - fields.getIsoWeekday()) / 7);
            case 'Y' -> Long.toString(fields.year());
            case '%' -> "%";
            default -> null;
        };
    }
}
