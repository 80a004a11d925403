package phpjvm.stdlib.date;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;

/** An ISO 8601 interval: an optional recurrence count, start, duration and end, separated by slashes. */
final class IsoInterval {
    long recurrences;

    @Nullable
    ZonedInstant start;

    @Nullable
    ZonedInstant end;

    @Nullable
    RelativeTime duration;

    private IsoInterval() {}

    /** Returns null if {@code source} is malformed. */
    static @Nullable IsoInterval parse(String source) {
        IsoInterval interval = new IsoInterval();
        TimeScanner text = new TimeScanner(source);
        for (text.skipAnyOf(" \t\n\r"); text.index < source.length(); text.skipAnyOf(" \t\n\r.,/")) {
            if (!interval.readPart(source, text)) return null;
        }
        return source.isEmpty() ? null : interval;
    }

    private boolean readPart(String source, TimeScanner text) {
        if (text.acceptOneOf("R")) {
            if (!text.isAtDigit()) return false;
            recurrences = text.readNumber(9);
            text.skipAnyOf("0123456789");
            return true;
        }
        if (text.acceptOneOf("P"))
            return matchesTemplate(source, text.index, "9999-99-99T99:99:99")
                    ? readFullDuration(text)
                    : readDuration(text);
        if (!matchesTemplate(source, text.index, "9999-99-99T99:99:99Z")
                && !matchesTemplate(source, text.index, "99999999T999999Z")) return false;
        RelativeTime fields = new RelativeTime();
        if (!readFields(text, fields) || fields.months == 0 || fields.days == 0) return false;
        text.index++;
        ZonedInstant instant = new ZonedInstant(
                LocalDateTimeFields.toEpochDay(fields.years, fields.months, fields.days)
                                * LocalDateTimeFields.SECONDS_PER_DAY
                        + fields.getTimeInSeconds(),
                0,
                Zone.ZERO);
        if (start == null && duration == null) start = instant;
        else end = instant;
        return true;
    }

    private static boolean matchesTemplate(String source, int from, String template) {
        if (from + template.length() > source.length()) return false;
        for (int i = 0; i < template.length(); i++) {
            char actual = source.charAt(from + i);
            if ((Ascii.isDigit(actual) ? '9' : actual) != template.charAt(i)) return false;
        }
        return true;
    }

    private boolean readFullDuration(TimeScanner text) {
        duration = new RelativeTime();
        return readFields(text, duration);
    }

    private static boolean readFields(TimeScanner text, RelativeTime fields) {
        fields.years = text.readNumber(4);
        fields.months = text.readNumber(2);
        fields.days = text.readNumber(2);
        fields.hours = text.readNumber(2);
        fields.minutes = text.readNumber(2);
        fields.seconds = text.readNumber(2);
        return fields.months <= 12
                && fields.days <= 31
                && fields.hours <= 24
                && fields.minutes < 60
                && fields.seconds < 60;
    }

    private boolean readDuration(TimeScanner text) {
        duration = new RelativeTime();
        int start = text.index;
        if (!readAmounts(text, duration, "YMWD", List.of("year", "month", "week", "day"))) return false;
        if (text.acceptOneOf("T")) {
            start = text.index;
            if (!readAmounts(text, duration, "HMS", List.of("hour", "minute", "second"))) return false;
        }
        return text.index > start;
    }

    /** Each of {@code designators} may occur at most once, in that order. */
    private static boolean readAmounts(
            TimeScanner text, RelativeTime relativeTime, String designators, List<String> units) {
        for (int next = 0; text.isAtDigit(); text.index++) {
            long amount = text.readNumber(12);
            int index = designators.indexOf(text.peek(), next);
            if (index < 0) return false;
            TimeGrammar.addUnit(relativeTime, units.get(index), amount);
            next = index + 1;
        }
        return true;
    }
}
