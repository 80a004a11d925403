package phpjvm.stdlib.date;

import static phpjvm.stdlib.date.LocalDateTimeFields.SECONDS_PER_DAY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import phpjvm.runtime.text.Ascii;

/** The history of one zone: a table of transitions, optionally continued by two annual rules. Immutable. */
final class ZoneTransitions {
    /** The length of a Gregorian cycle of 400 years, after which the rules repeat. */
    private static final long CYCLE_SECONDS = 146_097 * SECONDS_PER_DAY;

    /** @param offset the UTC offset in seconds, including DST */
    record TimeType(int offset, boolean isDst, String abbreviation) {}

    /** A transition to {@code type} on the first {@code weekday} at least {@code minDays} after March 1, in UTC. */
    private record AnnualRule(TimeType type, int minDays, int weekday, int secondOfDay) {
        long getTimestamp(long year) {
            long earliestDay = LocalDateTimeFields.toEpochDay(year, 3, 1L + minDays);
            long day = earliestDay + Math.floorMod(weekday - LocalDateTimeFields.getWeekday(earliestDay), 7);
            return day * SECONDS_PER_DAY + secondOfDay;
        }
    }

    /** The sorted transition times. The first is Long.MIN_VALUE, for the type that precedes all transitions. */
    private final long[] timestamps;

    private final TimeType[] types;

    /** Empty, or the two rules in calendar order. They apply from the last entry of {@link #timestamps} on. */
    private final List<AnnualRule> rules = new ArrayList<>();

    /**
     * @param typeList space-separated types of the form {@code offset[*]=abbreviation}, where "*" marks DST. The other
     *     fields refer to them as A, B and so on
     * @param transitionList for each transition, its type and the seconds since the previous one in base 36
     * @param ruleList the space-separated components of each {@link AnnualRule}
     */
    ZoneTransitions(String typeList, String transitionList, String ruleList) {
        List<TimeType> allTypes = new ArrayList<>();
        for (String type : typeList.split(" ", 0)) allTypes.add(parseType(type));

        int count = 1;
        for (int i = 0; i < transitionList.length(); i++) if (Ascii.isUpper(transitionList.charAt(i))) count++;
        timestamps = new long[count];
        types = new TimeType[count];
        timestamps[0] = Long.MIN_VALUE;
        types[0] = allTypes.get(0);
        long timestamp = 0;
        for (int i = 1, end = 0; i < count; i++) {
            types[i] = allTypes.get(transitionList.charAt(end++) - 'A');
            int start = end;
            while (end < transitionList.length() && !Ascii.isUpper(transitionList.charAt(end))) end++;
            timestamp += Long.parseLong(transitionList, start, end, 36);
            timestamps[i] = timestamp;
        }

        String[] fields = ruleList.split(" ", 0);
        for (int i = 0; i + 3 < fields.length; i += 4) {
            rules.add(new AnnualRule(
                    allTypes.get(fields[i].charAt(0) - 'A'),
                    Integer.parseInt(fields[i + 1]),
                    Integer.parseInt(fields[i + 2]),
                    Integer.parseInt(fields[i + 3])));
        }
    }

    private static TimeType parseType(String text) {
        int equals = text.indexOf('=');
        boolean isDst = text.charAt(equals - 1) == '*';
        return new TimeType(
                Integer.parseInt(text, 0, isDst ? equals - 1 : equals, 10), isDst, text.substring(equals + 1));
    }

    /** Returns true if the annual rules apply at {@code timestamp}. */
    boolean isRuleBased(long timestamp) {
        return !rules.isEmpty() && timestamp >= timestamps[timestamps.length - 1];
    }

    TimeType getTypeAt(long timestamp) {
        if (!isRuleBased(timestamp)) return types[findTableIndex(timestamp)];
        return rules.get(Math.floorMod(findRuleIndex(timestamp % CYCLE_SECONDS), 2)).type;
    }

    /** Returns the time of the last transition at or before {@code timestamp}, or Long.MIN_VALUE. */
    long findPreviousTransition(long timestamp) {
        return isRuleBased(timestamp) ? findRuleTransition(timestamp, 0) : timestamps[findTableIndex(timestamp)];
    }

    /** Returns the time of the first transition after {@code timestamp}, or Long.MAX_VALUE. */
    long findNextTransition(long timestamp) {
        if (isRuleBased(timestamp)) {
            long next = findRuleTransition(timestamp, 1);
            return next > timestamp ? next : Long.MAX_VALUE;
        }
        int index = findTableIndex(timestamp) + 1;
        return index < timestamps.length ? timestamps[index] : Long.MAX_VALUE;
    }

    private int findTableIndex(long timestamp) {
        int index = Arrays.binarySearch(timestamps, timestamp);
        return index >= 0 ? index : -index - 2;
    }

    private long findRuleTransition(long timestamp, int distance) {
        long timeInCycle = timestamp % CYCLE_SECONDS;
        return timestamp - timeInCycle + getRuleTimestamp(findRuleIndex(timeInCycle) + distance);
    }

    /** Returns the index of the last rule-based transition at or before {@code timestamp}; each year has two. */
    private long findRuleIndex(long timestamp) {
        long index = 2 * LocalDateTimeFields.of(timestamp).year() + 1;
        while (getRuleTimestamp(index) > timestamp) index--;
        return index;
    }

    private long getRuleTimestamp(long index) {
        return rules.get(Math.floorMod(index, 2)).getTimestamp(Math.floorDiv(index, 2));
    }
}
