package phpjvm.stdlib.date;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;

/** The fields parsed from a date string, with the parser's errors and warnings. */
final class ParsedTime {
    static final long UNSET = Long.MIN_VALUE;

    long year = UNSET;
    long month = UNSET;
    long day = UNSET;
    long hour = UNSET;
    long minute = UNSET;
    long second = UNSET;
    long microsecond = UNSET;

    @Nullable
    Zone zone;

    RelativeTime relativeTime = new RelativeTime();

    /** The number of date, time and zone specifications in the text. An unknown zone is counted too. */
    int dateCount;

    int timeCount;
    int zoneCount;
    boolean hasRelativePart;

    /** True if a missing time defaults to midnight instead of the current time. */
    boolean startsAtMidnight;

    final List<Diagnostic> warnings = new ArrayList<>(0);
    final List<Diagnostic> errors = new ArrayList<>(0);

    record Diagnostic(int position, char character, String message) {
        static Diagnostic of(String source, int position, String message) {
            return new Diagnostic(position, position < source.length() ? source.charAt(position) : 0, message);
        }

        String formatPosition() {
            return "at position " + position + " (" + (character == 0 ? ' ' : character) + ")";
        }

        String formatMessage() {
            return formatPosition() + ": " + message;
        }
    }

    static long getOrDefault(long field, long defaultValue) {
        return field == UNSET ? defaultValue : field;
    }

    void setTime(long secondOfDay) {
        hour = secondOfDay / 3600;
        minute = secondOfDay / 60 % 60;
        second = secondOfDay % 60;
        microsecond = 0;
    }

    void setDate(LocalDateTimeFields date) {
        year = date.year();
        month = date.month();
        day = date.day();
    }

    /** Sets the fields to the Unix epoch in UTC, with {@code seconds} as a relative offset. */
    void setTimestamp(long seconds) {
        setDate(LocalDateTimeFields.of(0));
        hour = 0;
        minute = 0;
        second = 0;
        relativeTime.seconds += seconds;
        hasRelativePart = true;
        zone = Zone.ZERO;
    }

    boolean hasValidTime() {
        return hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && second >= 0 && second < 60;
    }

    private boolean hasAbsoluteField() {
        return year != UNSET || month != UNSET || day != UNSET || hour != UNSET || minute != UNSET || second != UNSET;
    }

    boolean isEmpty() {
        return !hasAbsoluteField() && !hasRelativePart && zone == null && microsecond == UNSET;
    }

    /** Returns the parsed instant, taking missing fields from {@code now}. */
    ZonedInstant resolveAgainst(ZonedInstant now) {
        if (startsAtMidnight) setTime(0);

        return fillMissingFields(
                now,
                getOrDefault(microsecond, hasAbsoluteField() ? 0 : now.microsecond()),
                zone == null ? now.zone() : zone,
                null);
    }

    /** Applies the fields to {@code base} as modify() does: only a timestamp changes the zone. */
    ZonedInstant applyTo(ZonedInstant base) {
        boolean timestamp = year == 1970
                && month == 1
                && day == 1
                && hour == 0
                && minute == 0
                && second == 0
                && microsecond == 0
                && zone != null
                && zone.offset() == 0
                && zone.transitions() == null;
        return fillMissingFields(
                base, getOrDefault(microsecond, base.microsecond()), timestamp ? Zone.ZERO : base.zone(), base.isDst());
    }

    private ZonedInstant fillMissingFields(
            ZonedInstant base, long microseconds, Zone targetZone, @Nullable Boolean originIsDst) {
        LocalDateTimeFields fields = base.toLocalFields();
        long time = LocalDateTimeFields.toSeconds(
                getOrDefault(hour, fields.hour()),
                getOrDefault(minute, fields.minute()),
                getOrDefault(second, fields.second()));
        long local = relativeTime.applyToLocalTime(
                getOrDefault(year, fields.year()),
                getOrDefault(month, fields.month()),
                getOrDefault(day, fields.day()) + Math.floorDiv(time, LocalDateTimeFields.SECONDS_PER_DAY),
                Math.floorMod(time, LocalDateTimeFields.SECONDS_PER_DAY));
        return targetZone.toInstant(local, microseconds + relativeTime.microseconds, originIsDst);
    }

    /** Adds the errors and warnings in the format of DateTime::getLastErrors(). */
    PhpArray addDiagnosticsTo(PhpArray array) {
        array.put("warning_count", (long) warnings.size());
        array.put("warnings", indexByPosition(warnings));
        array.put("error_count", (long) errors.size());
        array.put("errors", indexByPosition(errors));
        return array;
    }

    private static PhpArray indexByPosition(List<Diagnostic> diagnostics) {
        PhpArray messages = new PhpArray();
        for (Diagnostic diagnostic : diagnostics) messages.put(diagnostic.position, diagnostic.message);
        return messages;
    }

    /** Returns the fields in the format of date_parse(). */
    PhpArray toArray() {
        boolean hasZone = zoneCount > 0 || zone != null;
        PhpArray array = createFieldArray(year, month, day, hour, minute, second);
        array.put(
                "fraction",
                microsecond == UNSET
                        ? (Object) false
                        : (Object) ((double) microsecond / ZonedInstant.MICROS_PER_SECOND));
        addDiagnosticsTo(array).put("is_localtime", hasZone);
        if (hasZone) array.put("zone_type", zone == null ? 0L : (long) zone.type());
        if (zone != null && zone.type() == Zone.IDENTIFIER) {
            if (zone.transitions() == null) array.put("tz_abbr", zone.name());
            array.put("tz_id", zone.name());
        } else if (zone != null) {
            array.put("zone", zone.offset() - (zone.isDst() ? 3600L : 0));
            array.put("is_dst", zone.isDst());
            if (zone.type() == Zone.ABBREVIATION) array.put("tz_abbr", zone.name());
        }
        if (hasRelativePart) array.put("relative", convertRelativeTime());
        return array;
    }

    private PhpArray convertRelativeTime() {
        PhpArray array = createFieldArray(
                relativeTime.years,
                relativeTime.months,
                relativeTime.days,
                relativeTime.hours,
                relativeTime.minutes,
                relativeTime.seconds);
        if (relativeTime.weekdayMode != null) array.put("weekday", (long) relativeTime.weekday);
        if (relativeTime.specialMode == RelativeTime.SpecialMode.BUSINESS_DAYS)
            array.put("weekdays", relativeTime.businessDays);
        if (relativeTime.monthBoundary != null)
            array.put(
                    relativeTime.monthBoundary == RelativeTime.MonthBoundary.FIRST
                            ? "first_day_of_month"
                            : "last_day_of_month",
                    true);
        return array;
    }

    private static PhpArray createFieldArray(long... amounts) {
        List<String> names = List.of("year", "month", "day", "hour", "minute", "second");
        PhpArray array = new PhpArray();
        for (int i = 0; i < amounts.length; i++)
            array.put(names.get(i), amounts[i] == UNSET ? (Object) false : (Object) amounts[i]);
        return array;
    }
}
