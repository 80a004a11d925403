package phpjvm.stdlib.calendar;

import java.util.List;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.stdlib.date.DateFormatter;
import phpjvm.stdlib.date.LocalDateTimeFields;

/** The calendars, in the order of their CAL_* constants. Years before the common era are negative, with no year 0. */
enum CalendarSystem {
    GREGORIAN("Gregorian", 31),
    JULIAN("Julian", 31),
    JEWISH("Jewish", 30),
    FRENCH("French", 30);

    /** The Julian day number of 1970-01-01. */
    static final long UNIX_EPOCH = 2_440_588;

    private static final long JULIAN_MARCH_OF_YEAR_0 = 1_721_118;
    private static final long FRENCH_EPOCH = 2_375_474;
    private static final long FRENCH_FIRST_DAY = 2_375_840;
    private static final long FRENCH_LAST_DAY = 2_380_952;
    private static final int MAX_YEAR = Integer.MAX_VALUE - 4800;

    private static final List<String> FRENCH_MONTHS = List.of(
            "Vendemiaire Brumaire Frimaire Nivose Pluviose Ventose Germinal Floreal Prairial Messidor Thermidor Fructidor Extra"
                    .split(" ", 0));

    final String label;
    final int maxMonthLength;

    record Date(long year, int month, int day) {
        static final Date INVALID = new Date(0, 0, 0);

        String format() {
            return month + "/" + day + "/" + year;
        }
    }

    CalendarSystem(String label, int maxMonthLength) {
        this.label = label;
        this.maxMonthLength = maxMonthLength;
    }

    static CalendarSystem of(long id, int argument) {
        if (id < 0 || id >= values().length)
            throw BuiltinErrors.newArgumentValueError(argument, "must be a valid calendar ID");
        return values()[(int) id];
    }

    int getMonthCount() {
        return maxMonthLength == 31 ? 12 : 13;
    }

    /** Returns 0 if the date is out of range. A day past the end of a short month carries over. */
    long toJulianDay(long year, long month, long day) {
        if (year == 0
                || year > MAX_YEAR
                || year < -4714
                || month < 1
                || month > getMonthCount()
                || day < 1
                || day > maxMonthLength) return 0;
        long astronomicalYear = year < 0 ? year + 1 : year;
        return Math.max(
                0,
                switch (this) {
                    case GREGORIAN -> UNIX_EPOCH + LocalDateTimeFields.toEpochDay(astronomicalYear, month, day);
                    case JULIAN -> {
                        long yearFromMarch = month < 3 ? astronomicalYear - 1 : astronomicalYear;
                        yield JULIAN_MARCH_OF_YEAR_0
                                + Math.floorDiv(1461 * yearFromMarch, 4)
                                + (153 * ((month + 9) % 12) + 2) / 5
                                + day
                                - 1;
                    }
                    case JEWISH -> year < 0 ? 0 : JewishCalendar.getMonthStart(year, (int) month) + day - 1;
                    case FRENCH -> year < 0 || year > 14 ? 0 : FRENCH_EPOCH + 1461 * year / 4 + 30 * (month - 1) + day;
                });
    }

    Date toDate(long julianDay) {
        if (julianDay <= 0 || julianDay > 365L * MAX_YEAR) return Date.INVALID;
        return switch (this) {
            case GREGORIAN -> {
                LocalDateTimeFields fields = LocalDateTimeFields.ofDay(julianDay - UNIX_EPOCH, 0);
                yield createCivilDate(fields.year(), fields.month(), fields.day());
            }
            case JULIAN -> {
                long quarterDays = 4 * (julianDay - JULIAN_MARCH_OF_YEAR_0) + 3;
                int dayOfYear = Math.floorMod(quarterDays, 1461) / 4;
                int monthFromMarch = (5 * dayOfYear + 2) / 153;
                yield createCivilDate(
                        Math.floorDiv(quarterDays, 1461) + monthFromMarch / 10,
                        (monthFromMarch + 2) % 12 + 1,
                        dayOfYear - (153 * monthFromMarch + 2) / 5 + 1);
            }
            case JEWISH -> JewishCalendar.toDate(julianDay);
            case FRENCH -> {
                long quarterDays = 4 * (julianDay - FRENCH_EPOCH) - 1;
                int dayOfYear = (int) (quarterDays % 1461) / 4;
                yield julianDay < FRENCH_FIRST_DAY || julianDay > FRENCH_LAST_DAY
                        ? Date.INVALID
                        : new Date(quarterDays / 1461, dayOfYear / 30 + 1, dayOfYear % 30 + 1);
            }
        };
    }

    private static Date createCivilDate(long astronomicalYear, int month, int day) {
        return new Date(astronomicalYear <= 0 ? astronomicalYear - 1 : astronomicalYear, month, day);
    }

    /** Returns the number of days in a valid month, or 0. */
    long getMonthLength(long year, long month) {
        long start = toJulianDay(year, month, 1);
        if (start == 0) return 0;
        long next = month < getMonthCount()
                ? toJulianDay(year, month + 1, 1)
                : toJulianDay(year == -1 ? 1 : year + 1, 1, 1);
        return (next == 0 && this == FRENCH ? FRENCH_LAST_DAY + 1 : next) - start;
    }

    String getMonthName(Date date, boolean isAbbreviated) {
        if (date.month == 0) return "";
        return switch (this) {
            case JEWISH -> JewishCalendar.getMonthName(date);
            case FRENCH -> FRENCH_MONTHS.get(date.month - 1);
            default ->
                isAbbreviated
                        ? DateFormatter.MONTHS.get(date.month - 1).substring(0, 3)
                        : DateFormatter.MONTHS.get(date.month - 1);
        };
    }
}
