package phpjvm.stdlib.date;

import static phpjvm.stdlib.date.ParsedTime.UNSET;
import static phpjvm.stdlib.date.ParsedTime.getOrDefault;

import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Numbers;

/** Parses a date according to a format string, as DateTime::createFromFormat() does. */
final class FormatParser {
    private static final String SEPARATORS = ";:/.,-()";

    private final ParsedTime time = new ParsedTime();
    private final DateState state;
    private final String format;
    private final String source;
    private final TimeScanner scanner;
    private int position;
    private int start;

    private boolean allowsTrailing;

    private FormatParser(DateState state, String format, String source) {
        this.state = state;
        this.format = format.indexOf(0) < 0 ? format : format.substring(0, format.indexOf(0));
        this.source = source;
        this.scanner = new TimeScanner(source);
    }

    static ParsedTime parse(DateState state, String format, String source) {
        if (source.indexOf(0) >= 0) throw BuiltinErrors.newArgumentValueError(2, "must not contain any null bytes");
        FormatParser parser = new FormatParser(state, format, source);
        parser.parseAllFields();
        return parser.time;
    }

    private void parseAllFields() {
        while (position < format.length() && scanner.peek() != 0) {
            start = scanner.index;
            parseField(format.charAt(position++));
        }
        start = scanner.index;
        if (scanner.peek() != 0) (allowsTrailing ? time.warnings : time.errors).add(createDiagnostic("Trailing data"));
        readRestOfFormat();

        if (time.hour != UNSET || time.minute != UNSET || time.second != UNSET || time.microsecond != UNSET) {
            resetUnsetTime();
            if (!time.hasValidTime()) time.warnings.add(createDiagnostic("The parsed time was invalid"));
        }
        if (time.year != UNSET
                && time.month != UNSET
                && time.day != UNSET
                && !LocalDateTimeFields.isValidDate(time.year, time.month, time.day)) {
            time.warnings.add(createDiagnostic("The parsed date was invalid"));
        }
    }

    private void readRestOfFormat() {
        while (position < format.length()) {
            char specifier = format.charAt(position++);
            if ("!|+".indexOf(specifier) < 0) {
                reportError("Not enough data available to satisfy format");
                return;
            }
            parseField(specifier);
        }
    }

    private ParsedTime.Diagnostic createDiagnostic(String message) {
        return ParsedTime.Diagnostic.of(source, start, message);
    }

    private void reportError(String message) {
        time.errors.add(createDiagnostic(message));
    }

    private void reportMissingField(String fieldDescription) {
        reportError(fieldDescription + " could not be found");
    }

    private void parseField(char specifier) {
        switch (specifier) {
            case 'D', 'l' -> readWeekday();
            case 'd', 'j' -> time.day = readNumber(1, 2, "A two digit day");
            case 'S' -> scanner.acceptDaySuffix();
            case 'z' -> readDayOfYear();
            case 'm', 'n' -> time.month = readNumber(1, 2, "A two digit month");
            case 'M', 'F' -> {
                int index = TimeGrammar.findWordIndex(TimeGrammar.MONTHS, scanner.readLetters());
                if (index < 0) reportMissingField("A textual month");
                else time.month = index + 1L;
            }
            case 'y' -> {
                long year = readNumber(1, 2, "A two digit year");
                if (year != UNSET) time.year = year + (year < 70 ? 2000 : 1900);
            }
            case 'Y' -> time.year = readNumber(1, 4, "A four digit year");
            case 'x', 'X' -> time.year = readSignedNumber(19);
            case 'g', 'h' -> {
                parseField('H');
                if (time.hour > 12) reportError("Hour cannot be higher than 12");
            }
            case 'G', 'H' -> time.hour = readNumber(1, 2, "A two digit hour");
            case 'a', 'A' -> readMeridian();
            case 'i' -> time.minute = readNumber(2, 2, "A two digit minute");
            case 's' -> time.second = readNumber(2, 2, "A two digit second");
            case 'u' -> readFraction(6, "A six digit microsecond");
            case 'v' -> readFraction(3, "A three digit millisecond");
            case 'U' -> readTimestamp();
            case 'e', 'P', 'p', 'T', 'O' -> {
                time.zoneCount = 1;
                if (!scanner.readZoneInto(time, state)) reportError(TimeParser.UNKNOWN_ZONE);
            }
            default -> readPunctuation(specifier);
        }
    }

    private void readPunctuation(char specifier) {
        switch (specifier) {
            case ' ' -> scanner.skipSpaces();
            case '#' -> {
                if (!scanner.acceptOneOf(SEPARATORS)) reportMissingField("The separation symbol ([;:/.,-])");
            }
            case '!' -> {
                time.setDate(LocalDateTimeFields.of(0));
                time.setTime(0);
                if (time.zone != null && time.zone.type() == Zone.IDENTIFIER) time.zone = null;
            }
            case '|' -> resetUnsetFields();
            case '?' -> scanner.index++;
            case '*' -> {
                scanner.index++;
                scanner.skipUntilAnyOf(" \t.,:;/-0123456789");
            }
            case '+' -> allowsTrailing = true;
            case '\\' -> {
                if (position == format.length()) reportError("Escaped character expected");
                else if (!scanner.acceptOneOf(format.substring(position, ++position)))
                    reportMissingField("The escaped character");
            }
            default -> {
                if (scanner.acceptOneOf(String.valueOf(specifier))) return;
                boolean separator = SEPARATORS.indexOf(specifier) >= 0;
                reportError(
                        separator ? "The separation symbol could not be found" : "The format separator does not match");
                if (!separator) scanner.index++;
            }
        }
    }

    private long readNumber(int minDigits, int maxDigits, String fieldDescription) {
        if (!scanner.isAtDigit()) reportError("Unexpected data found.");
        long number = scanner.readNumber(maxDigits);
        if (scanner.digitCount >= minDigits) return number;
        reportMissingField(fieldDescription);
        return UNSET;
    }

    private long readSignedNumber(int maxDigits) {
        if (!scanner.isAtDigit() && scanner.peek() != '+' && scanner.peek() != '-')
            reportError("Unexpected data found.");
        Long number = scanner.readSignedNumber(maxDigits);
        if (number == null)
            time.errors.add(new ParsedTime.Diagnostic(
                    0, '\0', scanner.digitCount == 0 ? "Found unexpected data" : "Number out of range"));
        return number == null ? 0 : number;
    }

    private void readWeekday() {
        int weekday = TimeGrammar.findWordIndex(TimeGrammar.WEEKDAYS, scanner.readWord());
        if (weekday < 0) {
            reportMissingField("A textual day");
            return;
        }
        time.hasRelativePart = true;
        time.relativeTime.weekday = weekday;
        time.relativeTime.weekdayMode = RelativeTime.WeekdayMode.FROM_TODAY;
    }

    private void readDayOfYear() {
        long day = readNumber(1, 3, "A three digit day-of-year");
        if (day == UNSET) return;
        if (time.year == UNSET) reportError("A 'day of year' can only come after a year has been found");
        else time.setDate(LocalDateTimeFields.ofDay(LocalDateTimeFields.toEpochDay(time.year, 1, day + 1), 0));
    }

    private void readMeridian() {
        if (time.hour == UNSET) reportError("Meridian can only come after an hour has been found");
        scanner.skipUntilAnyOf("AaPp");
        boolean afternoon = scanner.acceptOneOf("Pp");
        boolean found = (afternoon || scanner.acceptOneOf("Aa"))
                && (scanner.acceptOneOf(".")
                        ? scanner.acceptOneOf("Mm") && scanner.acceptOneOf(".")
                        : scanner.acceptOneOf("Mm"));
        if (!found) reportMissingField("A meridian");
        else if (time.hour != UNSET) time.hour = TimeScanner.toHourOfDay(time.hour, afternoon);
    }

    private void readFraction(int maxDigits, String fieldDescription) {
        long number = readNumber(1, maxDigits, fieldDescription);
        if (number != UNSET) time.microsecond = number * (long) Numbers.getPowerOfTen(6L - scanner.digitCount);
    }

    private void readTimestamp() {
        LocalDateTimeFields fields = LocalDateTimeFields.of(readSignedNumber(24));
        time.setDate(fields);
        time.hour = fields.hour();
        time.minute = fields.minute();
        time.second = fields.second();
        time.zoneCount = 1;
        time.zone = Zone.ZERO;
    }

    private void resetUnsetFields() {
        time.year = getOrDefault(time.year, 1970);
        time.month = getOrDefault(time.month, 1);
        time.day = getOrDefault(time.day, 1);
        resetUnsetTime();
    }

    private void resetUnsetTime() {
        time.hour = getOrDefault(time.hour, 0);
        time.minute = getOrDefault(time.minute, 0);
        time.second = getOrDefault(time.second, 0);
        time.microsecond = getOrDefault(time.microsecond, 0);
    }
}
