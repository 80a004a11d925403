package phpjvm.stdlib.date;

import static phpjvm.stdlib.date.LocalDateTimeFields.SECONDS_PER_DAY;

/**
 * Two times in one zone, in local order. Their difference is normally that of the local times; this class describes
 * where PHP's results near a transition deviate from that. The examples are in America/New_York, where clocks went
 * forward on 2024-03-10 at 02:00 and back on 2024-11-03 at 02:00.
 */
record LocalSpan(ZonedInstant start, ZonedInstant end, ZoneTransitions transitions) {
    /** Corrects {@code amounts}, the difference of the local times. The hours and minutes are not normalized again. */
    void adjustRemainder(RelativeTime amounts) {
        if (hasElapsedRemainder()) {
            amounts.hours -= getOffsetChange() / 3600;
            amounts.minutes -= getOffsetChange() / 60 % 60;
        }
        if (endsInExtendedDay()) {
            amounts.days--;
            amounts.hours = 24;
        }
    }

    private long getOffsetChange() {
        return (long) end.getOffset() - start.getOffset();
    }

    private long getElapsedSeconds() {
        return end.timestamp() - start.timestamp();
    }

    /**
     * Returns true if the part beyond whole days is elapsed time, as in "03-08 23:00 to 03-10 04:00 is 1 day 4 hours".
     * Across the end of DST this holds only if there are no whole days.
     */
    private boolean hasElapsedRemainder() {
        if (start.isDst() == end.isDst()) return false;
        long localSeconds = getElapsedSeconds() + getOffsetChange();
        if (start.isDst()) return localSeconds < SECONDS_PER_DAY;
        long transition = transitions.findPreviousTransition(end.timestamp());
        long remainderStart = end.timestamp() - localSeconds % SECONDS_PER_DAY;
        return remainderStart < transition && !isFirstDayEndSkipped(transition);
    }

    /** Returns true if the local time one day after the start does not exist, as for a start at 03-09 02:30. */
    private boolean isFirstDayEndSkipped(long transition) {
        long secondsIntoGap = start.timestamp() + SECONDS_PER_DAY - transition;
        return secondsIntoGap > 0 && secondsIntoGap <= getOffsetChange();
    }

    /**
     * Returns true if the last day is reported as 24 hours, as in "11-01 01:00 to 11-03 01:30 EDT is 1 day 24:30". The
     * end is then a local time that is about to repeat, in a zone west of UTC.
     */
    private boolean endsInExtendedDay() {
        if (start.isDst() != end.isDst() || getElapsedSeconds() < SECONDS_PER_DAY) return false;
        long transition = transitions.findNextTransition(end.timestamp());
        if (transition == Long.MAX_VALUE) return false;
        int repeatedSeconds =
                start.getOffset() - transitions.getTypeAt(transition).offset();
        return transition - end.timestamp() <= Math.min(repeatedSeconds, -end.getOffset());
    }
}
