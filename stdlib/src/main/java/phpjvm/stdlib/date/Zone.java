package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;

/**
 * A time zone in one of PHP's three forms: offset, abbreviation or identifier.
 *
 * @param offset the UTC offset in seconds, including DST; unused if there are transitions
 * @param transitions null if the offset is fixed
 */
record Zone(
        int type,
        String name,
        int offset,
        boolean isDst,
        @Nullable ZoneTransitions transitions) {
    static final int OFFSET = 1;
    static final int ABBREVIATION = 2;
    static final int IDENTIFIER = 3;
    static final Zone UTC = new Zone(IDENTIFIER, "UTC", 0, false, null);
    static final Zone ZERO = new Zone(OFFSET, "+00:00", 0, false, null);

    /** The zone of gmdate(): UTC with the abbreviation GMT. */
    static final Zone GMT = new Zone(ABBREVIATION, "GMT", 0, false, null);

    static Zone ofOffset(int offset) {
        String seconds = offset % 60 == 0 ? "" : ":" + FieldFormatter.formatTwoDigits(Math.abs(offset % 60));
        return new Zone(OFFSET, FieldFormatter.formatOffset(offset, ":") + seconds, offset, false, null);
    }

    int getOffsetAt(long timestamp) {
        return transitions == null ? offset : transitions.getTypeAt(timestamp).offset();
    }

    boolean isDstAt(long timestamp) {
        return transitions == null ? isDst : transitions.getTypeAt(timestamp).isDst();
    }

    String getAbbreviationAt(long timestamp) {
        return transitions == null ? name : transitions.getTypeAt(timestamp).abbreviation();
    }

    /**
     * Converts a local time to a timestamp. A time in a transition gap uses the offset before the gap.
     *
     * @param originIsDst selects the offset of an ambiguous time by the DST flag of the instant being modified; null if
     * there is none
     */
    long toTimestamp(long localSeconds, @Nullable Boolean originIsDst) {
        if (transitions == null) return localSeconds - offset;
        int before = getOffsetAt(localSeconds - LocalDateTimeFields.SECONDS_PER_DAY);
        int after = getOffsetAt(localSeconds + LocalDateTimeFields.SECONDS_PER_DAY);
        if (before == after || getOffsetAt(localSeconds - after) != after) return localSeconds - before;
        if (getOffsetAt(localSeconds - before) != before) return localSeconds - after;
        boolean endsDst = isDstAt(localSeconds - before) && !isDstAt(localSeconds - after);
        if (originIsDst != null && endsDst) return localSeconds - (originIsDst ? before : after);
        return localSeconds - getOffsetAt(localSeconds - getOffsetAt(localSeconds));
    }

    /**
     * Converts a local time like {@link #toTimestamp}, carrying any overflow of {@code microseconds} into the seconds.
     */
    ZonedInstant toInstant(long localSeconds, long microseconds, @Nullable Boolean originIsDst) {
        ZonedInstant local = ZonedInstant.of(localSeconds, microseconds, this);
        return new ZonedInstant(toTimestamp(local.timestamp(), originIsDst), local.microsecond(), this);
    }

    boolean isSameAs(Zone other) {
        return type == other.type && name.equals(other.name);
    }
}
