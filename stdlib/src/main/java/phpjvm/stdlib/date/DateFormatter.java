package phpjvm.stdlib.date;

import java.util.List;

/** Formats an instant according to the format characters of date(). */
public final class DateFormatter {
    public static final List<String> WEEKDAYS =
            List.of("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday");
    public static final List<String> MONTHS = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");

    private final StringBuilder out = new StringBuilder(32);
    private final ZonedInstant instant;
    private final int offset;
    private final LocalDateTimeFields fields;

    private DateFormatter(ZonedInstant instant) {
        this.instant = instant;
        this.offset = instant.getOffset();
        this.fields = LocalDateTimeFields.of(instant.timestamp() + offset);
    }

    static String format(ZonedInstant instant, String format) {
        return new DateFormatter(instant).appendFormat(format).toString();
    }

    private StringBuilder appendFormat(String format) {
        for (int i = 0; i < format.length(); i++) {
            char specifier = format.charAt(i);
            if (specifier == '\\') out.append(++i < format.length() ? format.charAt(i) : '\0');
            else appendField(specifier);
        }
        return out;
    }

    private StringBuilder appendTwoDigits(int number) {
        return out.append((char) ('0' + number / 10)).append((char) ('0' + number % 10));
    }

    /** Compares by identity: a user-created GMT zone equals {@link Zone#GMT} but must keep its name. */
    private boolean isGmdateZone() {
        return instant.zone() == Zone.GMT;
    }

    private void appendField(char specifier) {
        switch (specifier) {
            case 'd' -> appendTwoDigits(fields.day());
            case 'D' -> out.append(WEEKDAYS.get(fields.getWeekday()), 0, 3);
            case 'j' -> out.append(fields.day());
            case 'l' -> out.append(WEEKDAYS.get(fields.getWeekday()));
            case 'S' ->
                out.append(
                        fields.day() / 10 == 1 || fields.day() % 10 > 3
                                ? "th"
                                : List.of("th", "st", "nd", "rd").get(fields.day() % 10));
            case 'w' -> out.append(fields.getWeekday());
            case 'N' -> out.append(fields.getIsoWeekday());
            case 'z' -> out.append(fields.getDayOfYear());
            case 'W' -> appendTwoDigits(fields.getIsoWeek());
            case 'o' -> out.append(fields.getThursdayOfWeek().year());
            case 'F' -> out.append(MONTHS.get(fields.month() - 1));
            case 'm' -> appendTwoDigits(fields.month());
            case 'M' -> out.append(MONTHS.get(fields.month() - 1), 0, 3);
            case 'n' -> out.append(fields.month());
            case 't' -> out.append(LocalDateTimeFields.getDaysInMonth(fields.year(), fields.month()));
            case 'L' -> out.append(LocalDateTimeFields.getDaysInMonth(fields.year(), 2) - 28);
            case 'y' -> out.append(FieldFormatter.formatTwoDigits(fields.year() % 100));
            case 'Y' -> out.append(FieldFormatter.formatYear(fields.year()));
            case 'x' -> appendFormat(fields.year() >= 10_000 ? "+Y" : "Y");
            case 'X' -> appendFormat(fields.year() >= 0 ? "+Y" : "Y");
            case 'a' -> out.append(fields.hour() < 12 ? "am" : "pm");
            case 'A' -> out.append(fields.hour() < 12 ? "AM" : "PM");
            case 'B' ->
                out.append(FieldFormatter.formatPadded(
                        Math.floorMod(instant.timestamp() + 3600, LocalDateTimeFields.SECONDS_PER_DAY)
                                * 1000
                                / LocalDateTimeFields.SECONDS_PER_DAY,
                        3));
            case 'g' -> out.append(fields.getHourOfHalfDay());
            case 'G' -> out.append(fields.hour());
            case 'h' -> appendTwoDigits(fields.getHourOfHalfDay());
            case 'H' -> appendTwoDigits(fields.hour());
            case 'i' -> appendTwoDigits(fields.minute());
            case 's' -> appendTwoDigits(fields.second());
            case 'u' -> out.append(FieldFormatter.formatPadded(instant.microsecond(), 6));
            case 'v' -> out.append(FieldFormatter.formatPadded(instant.microsecond() / 1000, 3));
            case 'I' -> out.append(instant.isDst() ? 1 : 0);
            case 'p' ->
                appendFormat(
                        isGmdateZone()
                                        || List.of("UTC", "Z", "+00:00")
                                                .contains(instant.zone().getAbbreviationAt(instant.timestamp()))
                                ? "\\Z"
                                : "P");
            case 'P' -> out.append(FieldFormatter.formatOffset(offset, ":"));
            case 'O' -> out.append(FieldFormatter.formatOffset(offset, ""));
            case 'T' ->
                out.append(
                        instant.zone().type() == Zone.OFFSET
                                ? "GMT" + FieldFormatter.formatOffset(offset, "")
                                : instant.zone().getAbbreviationAt(instant.timestamp()));
            case 'e' -> out.append(isGmdateZone() ? "UTC" : instant.zone().name());
            case 'Z' -> out.append(offset);
            case 'c' -> appendFormat(FieldFormatter.formatPadded(fields.year(), 4) + "-m-d\\TH:i:sP");
            case 'r' -> appendFormat("D, d M " + FieldFormatter.formatPadded(fields.year(), 4) + " H:i:s O");
            case 'U' -> out.append(instant.timestamp());
            default -> out.append(specifier);
        }
    }
}
