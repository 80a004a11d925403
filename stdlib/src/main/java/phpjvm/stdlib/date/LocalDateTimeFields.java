package phpjvm.stdlib.date;

/** A date and time of the proleptic Gregorian calendar. Unlike java.time's, it covers every 64-bit timestamp. */
public record LocalDateTimeFields(long year, int month, int day, int hour, int minute, int second) {
    static final long SECONDS_PER_DAY = 86_400;
    private static final long DAYS_IN_400_YEARS = 146_097;
    private static final long DAYS_BEFORE_1970 = 719_468;

    /** Splits local {@code seconds} since the epoch into fields. */
    static LocalDateTimeFields of(long seconds) {
        return ofDay(Math.floorDiv(seconds, SECONDS_PER_DAY), (int) Math.floorMod(seconds, SECONDS_PER_DAY));
    }

    public static LocalDateTimeFields ofDay(long epochDay, int time) {
        // Howard Hinnant's civil_from_days algorithm. Years start in March, so that the leap day is last.
        long days = epochDay + DAYS_BEFORE_1970;
        int dayOfCycle = (int) Math.floorMod(days, DAYS_IN_400_YEARS);
        int yearOfCycle = (dayOfCycle - dayOfCycle / 1460 + dayOfCycle / 36_524 - dayOfCycle / 146_096) / 365;
        int dayOfYear = dayOfCycle - (365 * yearOfCycle + yearOfCycle / 4 - yearOfCycle / 100);
        int monthFromMarch = (5 * dayOfYear + 2) / 153;
        long year = Math.floorDiv(days, DAYS_IN_400_YEARS) * 400 + yearOfCycle + monthFromMarch / 10;

        return new LocalDateTimeFields(
                year,
                (monthFromMarch + 2) % 12 + 1,
                dayOfYear - (153 * monthFromMarch + 2) / 5 + 1,
                time / 3600,
                time / 60 % 60,
                time % 60);
    }

    /** Returns the days since 1970-01-01, by Howard Hinnant's days_from_civil algorithm. An out-of-range {@code month} or {@code day} carries over. */
    public static long toEpochDay(long year, long month, long day) {
        long yearFromMarch = year + Math.floorDiv(month - 3, 12);
        long yearOfCycle = Math.floorMod(yearFromMarch, 400);
        long dayOfCycle = yearOfCycle * 365
                + yearOfCycle / 4
                - yearOfCycle / 100
                + (153L * Math.floorMod(month - 3, 12) + 2) / 5
                + day
                - 1;
        return Math.floorDiv(yearFromMarch, 400) * DAYS_IN_400_YEARS + dayOfCycle - DAYS_BEFORE_1970;
    }

    /** Returns the epoch day of an ISO 8601 week date. */
    static long convertIsoWeekDate(long year, long week, long dayOfWeek) {
        long alwaysInFirstWeek = toEpochDay(year, 1, 4);
        return alwaysInFirstWeek - Math.floorMod(getWeekday(alwaysInFirstWeek) - 1, 7) + (week - 1) * 7 + dayOfWeek - 1;
    }

    static long toSeconds(long hours, long minutes, long seconds) {
        return hours * 3600 + minutes * 60 + seconds;
    }

    /** Returns the day of the week, with Sunday as 0. */
    static int getWeekday(long epochDay) {
        return Math.floorMod(epochDay + 4, 7);
    }

    static int getDaysInMonth(long year, long month) {
        return (int) (toEpochDay(year, month + 1, 1) - toEpochDay(year, month, 1));
    }

    static boolean isValidDate(long year, long month, long day) {
        return month >= 1 && month <= 12 && day >= 1 && day <= getDaysInMonth(year, month);
    }

    long toEpochDay() {
        return toEpochDay(year, month, day);
    }

    long getSecondOfDay() {
        return toSeconds(hour, minute, second);
    }

    int getWeekday() {
        return getWeekday(toEpochDay());
    }

    int getIsoWeekday() {
        return (getWeekday() + 6) % 7 + 1;
    }

    /** Returns the zero-based day of the year. */
    int getDayOfYear() {
        return (int) (toEpochDay() - toEpochDay(year, 1, 1));
    }

    /** Returns the Thursday of this ISO week, which determines the week's year and number. */
    LocalDateTimeFields getThursdayOfWeek() {
        return ofDay(toEpochDay() + 4 - getIsoWeekday(), 0);
    }

    int getIsoWeek() {
        return getThursdayOfWeek().getDayOfYear() / 7 + 1;
    }

    int getHourOfHalfDay() {
        return (hour + 11) % 12 + 1;
    }
}
