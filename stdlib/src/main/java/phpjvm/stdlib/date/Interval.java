package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;

/**
 * The immutable value of a DateInterval.
 *
 * @param days the total number of days if the interval is the difference of two dates, otherwise null
 * @param text the relative time string that it was parsed from, or null
 * @param usesElapsedTime true if the time fields are elapsed time, as in an ISO duration; false if they are added to
 * the local time
 */
record Interval(
        RelativeTime amounts,
        boolean inverted,
        @Nullable Long days,
        @Nullable String text,
        boolean usesElapsedTime) {
    static Interval ofDuration(RelativeTime amounts) {
        return new Interval(amounts, false, null, null, true);
    }

    static Interval ofRelativeTime(RelativeTime amounts, String text) {
        return new Interval(amounts, false, null, text, false);
    }

    private ZonedInstant applyOffset(ZonedInstant instant, RelativeTime relativeTime) {
        return usesElapsedTime ? instant.addElapsed(relativeTime) : instant.addToLocalTime(relativeTime);
    }

    ZonedInstant addTo(ZonedInstant instant) {
        if (amounts.hasWeekdayRule()) return instant.addToLocalTime(amounts);
        return applyOffset(instant, amounts.multiplyFields(inverted ? -1 : 1));
    }

    ZonedInstant subtractFrom(ZonedInstant instant) {
        return applyOffset(instant, amounts.multiplyFields(inverted ? 1 : -1));
    }

    String format(String format) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < format.length(); i++) {
            if (format.charAt(i) != '%') out.append(format.charAt(i));
            else if (++i < format.length()) out.append(formatField(format.charAt(i)));
        }
        return out.toString();
    }

    private String formatField(char specifier) {
        int width = specifier < 'a' ? 2 : 1;
        return switch (specifier) {
            case 'y', 'Y' -> FieldFormatter.formatPadded(amounts.years, width);
            case 'm', 'M' -> FieldFormatter.formatPadded(amounts.months, width);
            case 'd', 'D' -> FieldFormatter.formatPadded(amounts.days, width);
            case 'h', 'H' -> FieldFormatter.formatPadded(amounts.hours, width);
            case 'i', 'I' -> FieldFormatter.formatPadded(amounts.minutes, width);
            case 's', 'S' -> FieldFormatter.formatPadded(amounts.seconds, width);
            case 'f', 'F' -> FieldFormatter.formatPadded(amounts.microseconds, specifier == 'F' ? 6 : 1);
            case 'a' -> days == null ? "(unknown)" : days.toString();
            case 'r' -> inverted ? "-" : "";
            case 'R' -> inverted ? "-" : "+";
            case '%' -> "%";
            default -> "%" + specifier;
        };
    }
}
