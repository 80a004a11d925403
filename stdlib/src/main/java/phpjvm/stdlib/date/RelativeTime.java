package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;

/** The relative part of a date, such as "+1 month" or "next Monday". */
final class RelativeTime {
    long years;
    long months;
    long days;
    long hours;
    long minutes;
    long seconds;
    long microseconds;

    /** The target weekday, with Sunday as 0. "ago" negates it. */
    int weekday;

    /** Null if there is no target weekday. */
    @Nullable
    WeekdayMode weekdayMode;

    @Nullable
    SpecialMode specialMode;

    long businessDays;

    @Nullable
    MonthBoundary monthBoundary;

    /** The range of days in which the target weekday is searched. */
    enum WeekdayMode {
        AFTER_TODAY,
        FROM_TODAY,
        IN_THIS_WEEK
    }

    enum SpecialMode {
        BUSINESS_DAYS,
        FROM_START_OF_MONTH,
        FROM_END_OF_MONTH
    }

    /** "first day of" or "last day of". */
    enum MonthBoundary {
        FIRST,
        LAST
    }

    /** Returns the numeric fields multiplied by {@code sign}, without the weekday and month boundary rules. */
    RelativeTime multiplyFields(int sign) {
        RelativeTime scaled = new RelativeTime();
        scaled.years = sign * years;
        scaled.months = sign * months;
        scaled.days = sign * days;
        scaled.hours = sign * hours;
        scaled.minutes = sign * minutes;
        scaled.seconds = sign * seconds;
        scaled.microseconds = sign * microseconds;
        return scaled;
    }

    RelativeTime copy() {
        return multiplyFields(1).withRulesOf(this);
    }

    RelativeTime negateForAgo() {
        RelativeTime reversed = multiplyFields(-1).withRulesOf(this);
        reversed.weekday = weekday == 0 ? -7 : -weekday;
        reversed.businessDays = -businessDays;
        return reversed;
    }

    private RelativeTime withRulesOf(RelativeTime other) {
        weekday = other.weekday;
        weekdayMode = other.weekdayMode;
        specialMode = other.specialMode;
        businessDays = other.businessDays;
        monthBoundary = other.monthBoundary;
        return this;
    }

    boolean hasWeekdayRule() {
        return weekdayMode != null || specialMode != null;
    }

    boolean changesDate() {
        return years != 0 || months != 0 || days != 0 || monthBoundary != null || hasWeekdayRule();
    }

    /** Applies all fields to a local date and time. Returns local seconds since the epoch. */
    long applyToLocalTime(long year, long month, long day, long secondOfDay) {
        long local =
                applyToDate(year, month, day) * LocalDateTimeFields.SECONDS_PER_DAY + secondOfDay + getTimeInSeconds();
        if (specialMode != SpecialMode.BUSINESS_DAYS) return local;
        return addBusinessDays(Math.floorDiv(local, LocalDateTimeFields.SECONDS_PER_DAY))
                        * LocalDateTimeFields.SECONDS_PER_DAY
                + Math.floorMod(local, LocalDateTimeFields.SECONDS_PER_DAY);
    }

    /** Applies all fields except business days and the time to a date. Returns the epoch day. */
    long applyToDate(long year, long month, long day) {
        boolean inMonth =
                specialMode == SpecialMode.FROM_START_OF_MONTH || specialMode == SpecialMode.FROM_END_OF_MONTH;
        long start = inMonth
                ? computeEpochDay(year, month + months + (specialMode == SpecialMode.FROM_END_OF_MONTH ? 1 : 0), 1)
                : computeEpochDay(year, month, day);
        LocalDateTimeFields found =
                LocalDateTimeFields.ofDay(start + countDaysToWeekday(LocalDateTimeFields.getWeekday(start)), 0);

        return computeEpochDay(found.year() + years, found.month() + (inMonth ? 0 : months), found.day() + days);
    }

    private long computeEpochDay(long year, long month, long day) {
        return monthBoundary == MonthBoundary.LAST
                ? LocalDateTimeFields.toEpochDay(year, month + 1, 0)
                : LocalDateTimeFields.toEpochDay(year, month, monthBoundary == MonthBoundary.FIRST ? 1 : day);
    }

    private int countDaysToWeekday(int today) {
        if (weekdayMode == null) return 0;
        if (weekdayMode == WeekdayMode.IN_THIS_WEEK) return (weekday == 0 ? 7 : weekday) - (today == 0 ? 7 : today);
        if (weekday < 0) return -weekday - today - 7;
        int ahead = weekday - today;
        return ahead < 0 || (ahead == 0 && days >= 0 && weekdayMode == WeekdayMode.AFTER_TODAY) ? ahead + 7 : ahead;
    }

    private long addBusinessDays(long start) {
        // On a weekend, counting starts from the nearest business day in the opposite direction.
        int step = businessDays > 0 ? 1 : -1;
        long day = start;
        while (isWeekend(day)) day -= step;
        day += businessDays / 5 * 7;
        for (long remaining = Math.abs(businessDays % 5); remaining > 0; ) {
            day += step;
            if (!isWeekend(day)) remaining--;
        }
        return day;
    }

    private static boolean isWeekend(long epochDay) {
        return LocalDateTimeFields.getWeekday(epochDay) % 6 == 0;
    }

    long getTimeInSeconds() {
        return LocalDateTimeFields.toSeconds(hours, minutes, seconds);
    }
}
