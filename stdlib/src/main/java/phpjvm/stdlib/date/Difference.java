package phpjvm.stdlib.date;

import static phpjvm.stdlib.date.LocalDateTimeFields.SECONDS_PER_DAY;

/**
 * Computes the result of DateTime::diff(): years, months and days between two dates, and a remainder of less than a
 * day. Two times with the same zone identifier are subtracted as local times, and any other two as instants.
 */
final class Difference {
    private Difference() {}

    static Interval between(ZonedInstant base, ZonedInstant target, boolean absolute) {
        boolean isLocal = base.zone().type() == Zone.IDENTIFIER && base.zone().isSameAs(target.zone());
        boolean isSwapped =
                (isLocal ? toLocalTimeline(base).compareTo(toLocalTimeline(target)) : base.compareTo(target)) > 0;
        ZonedInstant start = isSwapped ? target : base;
        ZonedInstant end = isSwapped ? base : target;
        LocalDateTimeFields startFields = start.toLocalFields();
        LocalDateTimeFields endFields = end.toLocalFields();

        // Where local times repeat, the earlier local time can be the later instant. PHP then returns the elapsed time
        // plus the difference of the hour fields, which is 0 for an ordinary one-hour transition.
        boolean isOverlapping = start.timestamp() > end.timestamp();
        boolean isNegative = isSwapped != isOverlapping;
        long seconds = isOverlapping
                ? start.timestamp() - end.timestamp() + 3600L * (endFields.hour() - startFields.hour())
                : endFields.getSecondOfDay()
                        - startFields.getSecondOfDay()
                        + (isLocal ? 0 : start.getOffset() - end.getOffset());
        ZonedInstant time = ZonedInstant.of(seconds, (long) end.microsecond() - start.microsecond(), Zone.ZERO);
        LocalDateTimeFields remainder = time.toLocalFields();

        RelativeTime amounts = subtractDates(startFields, endFields, remainder.toEpochDay(), isNegative);
        amounts.hours = remainder.hour();
        amounts.minutes = remainder.minute();
        amounts.seconds = remainder.second();
        amounts.microseconds = time.microsecond();
        ZoneTransitions transitions = isLocal ? start.zone().transitions() : null;
        if (transitions != null) new LocalSpan(start, end, transitions).adjustRemainder(amounts);
        return new Interval(amounts, isNegative && !absolute, countWholeDays(base, target, isLocal), null, false);
    }

    /** Returns the instant whose UTC fields equal the local fields of {@code instant}. */
    private static ZonedInstant toLocalTimeline(ZonedInstant instant) {
        return new ZonedInstant(instant.timestamp() + instant.getOffset(), instant.microsecond(), Zone.ZERO);
    }

    /**
     * Returns the years, months and days from {@code start} to {@code end} plus {@code extraDays}. An incomplete month
     * is the one that precedes {@code end}, or for a negative interval the one that contains {@code start}.
     */
    private static RelativeTime subtractDates(
            LocalDateTimeFields start, LocalDateTimeFields end, long extraDays, boolean isNegative) {
        long months = (end.year() - start.year()) * 12 + end.month() - start.month();
        long days = end.day() - start.day() + extraDays;
        long year = isNegative ? start.year() : end.year();
        for (long month = isNegative ? start.month() : end.month() - 1L; days < 0; month += isNegative ? 1 : -1) {
            days += LocalDateTimeFields.getDaysInMonth(year, month);
            months--;
        }
        RelativeTime amounts = new RelativeTime();
        amounts.years = Math.floorDiv(months, 12);
        amounts.months = Math.floorMod(months, 12);
        amounts.days = days;
        return amounts;
    }

    /** Returns the value of DateInterval::$days. Microseconds count only if the two times are directly comparable. */
    private static long countWholeDays(ZonedInstant base, ZonedInstant target, boolean isLocal) {
        boolean haveSameFixedOffset = base.zone().type() != Zone.IDENTIFIER
                && target.zone().type() != Zone.IDENTIFIER
                && base.getOffset() == target.getOffset();
        if (!isLocal && !haveSameFixedOffset)
            return Math.abs((target.timestamp() - base.timestamp()) / SECONDS_PER_DAY);
        boolean isForward = base.compareTo(target) < 0;
        ZonedInstant start = toLocalTimeline(isForward ? base : target);
        ZonedInstant end = toLocalTimeline(isForward ? target : base);
        long seconds = end.timestamp() - start.timestamp() - (end.microsecond() < start.microsecond() ? 1 : 0);
        return Math.max(0, seconds / SECONDS_PER_DAY);
    }
}
