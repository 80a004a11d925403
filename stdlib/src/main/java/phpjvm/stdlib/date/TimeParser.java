package phpjvm.stdlib.date;

import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.date.RelativeTime.SpecialMode;
import phpjvm.stdlib.date.RelativeTime.WeekdayMode;

/** Parses a date string in the formats of {@link TimeGrammar}. */
final class TimeParser {
    static final String UNKNOWN_ZONE = "The timezone could not be found in the database";

    private final ParsedTime time = new ParsedTime();
    private final DateState state;
    private final String source;
    private final TimeScanner scanner;
    private int start;

    /** Set by "this week" and similar phrases, which also determine the search range of a later weekday. */
    private boolean hasWeekReference;

    private TimeParser(DateState state, String trimmed) {
        this.state = state;
        // Some formats must be followed by a space or NUL.
        this.source = trimmed + "\0";
        this.scanner = new TimeScanner(source);
    }

    static ParsedTime parse(DateState state, String input) {
        int from = 0;
        int to = input.length();
        while (from < to - 1 && Ascii.isSpace(input.charAt(from))) from++;
        while (from < to - 1 && Ascii.isSpace(input.charAt(to - 1))) to--;
        TimeParser parser = new TimeParser(state, input.substring(from, to));
        if (input.isEmpty()) parser.reportError("Empty string");
        else parser.parseAllTokens();
        return parser.time;
    }

    private void parseAllTokens() {
        LongestMatchAutomaton matcher = state.getNotationMatcher();
        while (start < source.length()) {
            int notation = matcher.matchLongest(source, start);
            int end = notation < 0 ? start + 1 : matcher.matchEnd;
            scanner.setRange(start, end);
            String steps =
                    notation < 0 ? "?" : TimeGrammar.NOTATIONS.get(notation).steps();
            int actionIndex = 0;
            while (actionIndex < steps.length() && runAction(steps.charAt(actionIndex))) actionIndex++;
            start = end;
        }
        if (time.timeCount > 0 && !time.hasValidTime())
            time.warnings.add(createDiagnostic("The parsed time was invalid"));
        if (time.dateCount > 0
                && !LocalDateTimeFields.isValidDate(ParsedTime.getOrDefault(time.year, 2000), time.month, time.day)) {
            time.warnings.add(createDiagnostic("The parsed date was invalid"));
        }
        if (time.dateCount > 0 && time.hour == ParsedTime.UNSET) time.startsAtMidnight = true;
    }

    private ParsedTime.Diagnostic createDiagnostic(String message) {
        return ParsedTime.Diagnostic.of(source, start, message);
    }

    private boolean reportError(String message) {
        time.errors.add(createDiagnostic(message));
        return false;
    }

    /** Returns false if the remaining actions of the format must be skipped. */
    private boolean runAction(char action) {
        switch (action) {
            case 'D' -> {
                return time.dateCount++ == 0 || reportError("Double date specification");
            }
            case 'T' -> {
                return startTime();
            }
            case '?' -> reportError("Unexpected character");
            case '!' -> resetTime();
            case 'y' -> time.year = scanner.readYear(4);
            case 'Y' -> time.year = scanner.readNumber(4);
            case 'X' -> time.year = readSignedNumber(19);
            case 'm' -> time.month = scanner.readNumber(2);
            case 'M' -> readMonthName();
            case 'd' -> {
                time.day = scanner.readNumber(2);
                scanner.acceptDaySuffix();
            }
            case '1' -> time.day = 1;
            case 'j' -> {
                time.month = 1;
                time.day = scanner.readNumber(3);
            }
            case 'W' -> readWeek();
            case 'H' -> time.hour = scanner.readNumber(2);
            case 'i' -> time.minute = scanner.readNumber(2);
            case 's' -> time.second = scanner.readNumber(2);
            case ':' -> readRestOfTime();
            case 'a' -> readMeridian();
            case 'B' -> readQuarter();
            case '4' -> readFourDigits();
            case 'z' -> {
                if (scanner.peek() != 0 && !scanner.readZoneInto(time, state)) reportError(UNKNOWN_ZONE);
            }
            case 'Z' -> readZone();
            case '@' -> readTimestamp();
            case '0' -> time.setTime(0);
            case 'N' -> {
                time.timeCount = 1;
                time.setTime(LocalDateTimeFields.toSeconds(12, 0, 0));
            }
            default -> runRelativeAction(action);
        }
        return true;
    }

    private void runRelativeAction(char action) {
        time.hasRelativePart |= action != 'A';
        RelativeTime relativeTime = time.relativeTime;
        switch (action) {
            case '<', '>' -> {
                time.setTime(0);
                relativeTime.days = action == '<' ? -1 : 1;
            }
            case 'E' ->
                relativeTime.monthBoundary = scanner.acceptWord("first", true)
                        ? RelativeTime.MonthBoundary.FIRST
                        : RelativeTime.MonthBoundary.LAST;
            case 'A' -> time.relativeTime = relativeTime.negateForAgo();
            case 'w' -> {
                resetTime();
                relativeTime.weekday = Math.abs(TimeGrammar.findWordIndex(TimeGrammar.WEEKDAYS, scanner.readWord()));
                relativeTime.weekdayMode = hasWeekReference ? WeekdayMode.IN_THIS_WEEK : WeekdayMode.FROM_TODAY;
            }
            case 'K' -> {
                readUnit(readOrdinal(), WeekdayMode.IN_THIS_WEEK, true);
                if (relativeTime.weekdayMode == null) relativeTime.weekday = 1;
                relativeTime.weekdayMode = WeekdayMode.IN_THIS_WEEK;
                hasWeekReference = true;
            }
            case 'o', 'O' -> {
                int amount = readOrdinal();
                if (action == 'O')
                    relativeTime.specialMode =
                            amount > 0 ? SpecialMode.FROM_START_OF_MONTH : SpecialMode.FROM_END_OF_MONTH;
                readUnit(
                        amount,
                        amount == 0 || (action == 'O' && amount > 0) ? WeekdayMode.FROM_TODAY : WeekdayMode.AFTER_TODAY,
                        false);
            }
            default -> readUnit(readSignedNumber(24), WeekdayMode.FROM_TODAY, true);
        }
    }

    private boolean startTime() {
        if (time.timeCount > 0) return reportError("Double time specification");
        time.timeCount = 1;
        time.setTime(0);
        return true;
    }

    private void resetTime() {
        time.timeCount = 0;
        time.setTime(0);
    }

    private long readSignedNumber(int maxDigits) {
        Long number = scanner.readSignedNumber(maxDigits);
        if (number == null) reportError("Number out of range");
        return number == null ? 0 : number;
    }

    /** Returns the value of an ordinal word; -1 for "last" and "previous". */
    private int readOrdinal() {
        return TimeGrammar.findWordIndex(TimeGrammar.ORDINALS, scanner.readLetters());
    }

    private void readUnit(long amount, WeekdayMode search, boolean keepsTime) {
        scanner.skipSpaces();
        String unit = scanner.readWord();
        RelativeTime relativeTime = time.relativeTime;
        if (TimeGrammar.addUnit(relativeTime, unit, amount)) return;
        if (!keepsTime) resetTime();
        int weekday = TimeGrammar.findWordIndex(TimeGrammar.WEEKDAYS, unit);
        if (weekday < 0) {
            relativeTime.specialMode = SpecialMode.BUSINESS_DAYS;
            relativeTime.businessDays = amount;
            return;
        }
        relativeTime.days += (amount > 0 ? amount - 1 : amount) * 7;
        relativeTime.weekday = weekday;
        relativeTime.weekdayMode = search;
        hasWeekReference = false;
    }

    private void readMonthName() {
        scanner.skipAnyOf(" \t-./");
        time.month = TimeGrammar.findWordIndex(TimeGrammar.MONTHS, scanner.readLetters()) + 1L;
    }

    private void readWeek() {
        long day = LocalDateTimeFields.convertIsoWeekDate(
                time.year, scanner.readNumber(2), ParsedTime.getOrDefault(scanner.readNumber(1), 1));
        time.month = 1;
        time.day = 1;
        time.relativeTime.days = day - LocalDateTimeFields.toEpochDay(time.year, 1, 1);
        time.hasRelativePart = true;
    }

    private void readRestOfTime() {
        if (scanner.acceptOneOf(":.")) time.minute = scanner.readNumber(2);
        if (scanner.acceptOneOf(":.")) time.second = scanner.readNumber(2);
        if (scanner.acceptOneOf(":.")) time.microsecond = scanner.readFraction(6);
        scanner.skipAnyOf("0123456789");
    }

    private void readMeridian() {
        scanner.skipUntilAnyOf("AaPp");
        if (scanner.peek() != 0) time.hour = TimeScanner.toHourOfDay(time.hour, scanner.acceptOneOf("Pp"));
    }

    private void readQuarter() {
        boolean past = source.charAt(start) == 'b';
        if (!past) time.hour--;
        time.minute = past ? 15 : 45;
        readMeridian();
    }

    /** Four digits are a time, or a year if a time has already been parsed. */
    private void readFourDigits() {
        if (time.timeCount > 1) {
            reportError("Double time specification");
            return;
        }
        if (time.timeCount++ == 1) {
            time.year = scanner.readNumber(4);
            return;
        }
        time.hour = scanner.readNumber(2);
        time.minute = scanner.readNumber(2);
        time.second = 0;
    }

    private boolean startZone() {
        if (time.zoneCount++ == 0) return true;
        (time.zoneCount > 2 ? time.errors : time.warnings).add(createDiagnostic("Double timezone specification"));
        return false;
    }

    private void readZone() {
        if (startZone() && !scanner.readZoneInto(time, state)) reportError(UNKNOWN_ZONE);
    }

    private void readTimestamp() {
        time.hasRelativePart = true;
        time.dateCount = 0;
        time.setDate(new LocalDateTimeFields(0, 0, 0, 0, 0, 0));
        resetTime();
        if (!startZone()) return;
        time.setTimestamp(readSignedNumber(24));
        time.relativeTime.microseconds += (source.charAt(start + 1) == '-' ? -1 : 1) * scanner.readFraction(6);
    }
}
