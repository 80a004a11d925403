package phpjvm.stdlib.date;

import java.time.Instant;

/** An instant with microsecond precision and its time zone. */
record ZonedInstant(long timestamp, int microsecond, Zone zone) {
    static final int MICROS_PER_SECOND = 1_000_000;

    static ZonedInstant getCurrent(Zone zone) {
        Instant now = Instant.now();
        return new ZonedInstant(now.getEpochSecond(), now.getNano() / 1000, zone);
    }

    /** Normalizes {@code microseconds}, carrying any overflow into the timestamp. */
    static ZonedInstant of(long timestamp, long microseconds, Zone zone) {
        return new ZonedInstant(
                timestamp + Math.floorDiv(microseconds, MICROS_PER_SECOND),
                Math.floorMod(microseconds, MICROS_PER_SECOND),
                zone);
    }

    int getOffset() {
        return zone.getOffsetAt(timestamp);
    }

    boolean isDst() {
        return zone.isDstAt(timestamp);
    }

    LocalDateTimeFields toLocalFields() {
        return LocalDateTimeFields.of(timestamp + getOffset());
    }

    ZonedInstant withZone(Zone other) {
        return new ZonedInstant(timestamp, microsecond, other);
    }

    ZonedInstant withEpochDay(long epochDay) {
        return withLocalTime(
                epochDay * LocalDateTimeFields.SECONDS_PER_DAY + toLocalFields().getSecondOfDay(), microsecond);
    }

    ZonedInstant withTime(long hour, long minute, long second, long microseconds) {
        return withLocalTime(
                toLocalFields().toEpochDay() * LocalDateTimeFields.SECONDS_PER_DAY
                        + LocalDateTimeFields.toSeconds(hour, minute, second),
                microseconds);
    }

    private ZonedInstant withLocalTime(long localSeconds, long microseconds) {
        return zone.toInstant(localSeconds, microseconds, isDst());
    }

    /** Adds {@code relativeTime} to the local date and time. */
    ZonedInstant addToLocalTime(RelativeTime relativeTime) {
        LocalDateTimeFields fields = toLocalFields();
        return withLocalTime(
                relativeTime.applyToLocalTime(fields.year(), fields.month(), fields.day(), fields.getSecondOfDay()),
                microsecond + relativeTime.microseconds);
    }

    /** Adds the date fields to the local date, then the time fields as elapsed time. */
    ZonedInstant addElapsed(RelativeTime relativeTime) {
        LocalDateTimeFields fields = toLocalFields();
        ZonedInstant start = relativeTime.changesDate()
                ? withEpochDay(relativeTime.applyToDate(fields.year(), fields.month(), fields.day()))
                : this;
        return of(start.timestamp + relativeTime.getTimeInSeconds(), microsecond + relativeTime.microseconds, zone);
    }

    int compareTo(ZonedInstant other) {
        return timestamp != other.timestamp
                ? Long.compare(timestamp, other.timestamp)
                : Integer.compare(microsecond, other.microsecond);
    }
}
