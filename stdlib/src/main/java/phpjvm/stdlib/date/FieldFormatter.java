package phpjvm.stdlib.date;

/** Formats the numeric fields of dates. */
final class FieldFormatter {
    private FieldFormatter() {}

    static String formatTwoDigits(long number) {
        return formatPadded(number, 2);
    }

    /** Pads {@code number} with leading zeros to {@code width} characters, including any minus sign. */
    static String formatPadded(long number, int width) {
        String text = Long.toString(number);
        if (text.length() >= width) return text;
        String zeros = "0".repeat(width - text.length());
        return number < 0 ? "-" + zeros + text.substring(1) : zeros + text;
    }

    /** Formats {@code year} with at least four digits. */
    static String formatYear(long year) {
        return formatPadded(year, year < 0 ? 5 : 4);
    }

    static String formatOffset(int seconds, String separator) {
        return (seconds < 0 ? "-" : "+")
                + formatTwoDigits(Math.abs(seconds) / 3600)
                + separator
                + formatTwoDigits(Math.abs(seconds) / 60 % 60);
    }
}
