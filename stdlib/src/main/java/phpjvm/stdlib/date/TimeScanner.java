package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.Values;

/** Scans the numbers, words and time zones of a date string. Reads past the end return NUL. */
final class TimeScanner {
    private final String text;
    private int end;
    int index;

    /** The number of digits in the last number read. */
    int digitCount;

    private boolean malformedOffset;

    TimeScanner(String text) {
        this.text = text;
        this.end = text.length();
    }

    void setRange(int from, int to) {
        index = from;
        end = to;
    }

    char peek() {
        return index < end ? text.charAt(index) : 0;
    }

    boolean isAtDigit() {
        return Ascii.isDigit(peek());
    }

    boolean isAtLetter() {
        return Ascii.isLetter(peek());
    }

    boolean acceptOneOf(String characters) {
        if (characters.indexOf(peek()) < 0) return false;
        index++;
        return true;
    }

    boolean acceptWord(String word, boolean ignoreCase) {
        if (index + word.length() > end || !text.regionMatches(ignoreCase, index, word, 0, word.length())) return false;
        index += word.length();
        return true;
    }

    void skipAnyOf(String characters) {
        while (characters.indexOf(peek()) >= 0) index++;
    }

    /** Skips spaces, tabs and UTF-8 no-break spaces. */
    void skipSpaces() {
        do {
            skipAnyOf(" \t");
        } while (acceptWord("\302\240", false) || acceptWord("\342\200\257", false));
    }

    void skipUntilAnyOf(String characters) {
        while (peek() != 0 && characters.indexOf(peek()) < 0) index++;
    }

    /** Skips to the next digit and reads a number. Returns {@link ParsedTime#UNSET} if there is none. */
    long readNumber(int maxDigits) {
        while (peek() != 0 && !isAtDigit()) index++;
        long number = 0;
        for (digitCount = 0; digitCount < maxDigits && isAtDigit(); digitCount++)
            number = number * 10 + (text.charAt(index++) - '0');
        return digitCount == 0 ? ParsedTime.UNSET : number;
    }

    /** Reads a number preceded by any number of signs. Returns null if it is missing or overflows. */
    @Nullable
    Long readSignedNumber(int maxDigits) {
        skipUntilAnyOf("+-0123456789");
        boolean negative = false;
        for (; peek() == '+' || peek() == '-'; index++) negative ^= peek() == '-';
        readNumber(maxDigits);
        try {
            return Long.parseLong((negative ? "-" : "") + text.substring(index - digitCount, index));
        } catch (NumberFormatException _) {
            return null;
        }
    }

    /** Reads the digits of a fraction of a second and returns microseconds. */
    long readFraction(int maxDigits) {
        long number = readNumber(maxDigits);
        return digitCount == 0 ? 0 : number * (long) Numbers.getPowerOfTen(6L - digitCount);
    }

    /** Reads a year. A value below 100 with fewer than four digits maps to 1970..2069. */
    long readYear(int maxDigits) {
        long year = readNumber(maxDigits);
        return digitCount == 0 || digitCount >= 4 || year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
    }

    boolean acceptDaySuffix() {
        return acceptWord("st", true) || acceptWord("nd", true) || acceptWord("rd", true) || acceptWord("th", true);
    }

    /** Reads a run of letters and returns it in lower case. */
    String readLetters() {
        int start = index;
        while (isAtLetter()) index++;
        return Bytes.toLowerCase(text.substring(start, index));
    }

    /** Reads up to the next separator and returns the text in lower case. */
    String readWord() {
        int start = index;
        while (peek() != 0 && " ,\t;:/.-()".indexOf(peek()) < 0) index++;
        return Bytes.toLowerCase(text.substring(start, index));
    }

    static long toHourOfDay(long hourOfTwelve, boolean afternoon) {
        return hourOfTwelve == 12 ? (afternoon ? 12 : 0) : hourOfTwelve + (afternoon ? 12 : 0);
    }

    /** Reads a time zone into {@code time}. Returns false if it is unknown. */
    boolean readZoneInto(ParsedTime time, DateState state) {
        malformedOffset = false;
        Zone zone = readZone(state);
        if (zone != null || malformedOffset) time.zone = malformedOffset ? Zone.ZERO : zone;
        return zone != null;
    }

    /** Returns null if the zone is unknown. */
    @Nullable
    Zone readZone(DateState state) {
        skipAnyOf(" \t(");
        if (text.startsWith("GMT+", index) || text.startsWith("GMT-", index)) index += 3;
        int start = index;
        Zone zone;
        if (acceptOneOf("+-")) {
            skipAnyOf("0123456789:");
            int seconds = parseOffsetSeconds(text.substring(start + 1, index));
            malformedOffset = seconds < 0;
            zone = seconds < 0 ? null : Zone.ofOffset(text.charAt(start) == '-' ? -seconds : seconds);
        } else {
            while (isAtLetter() || isAtDigit() || "/_-+".indexOf(peek()) >= 0) index++;
            zone = state.findByAbbreviationOrIdentifier(text.substring(start, index));
        }
        skipAnyOf(")");
        return zone;
    }

    /** Parses h, hh, hmm, hhmm, hhmmss, h:m, h:mm, hh:m, hh:mm or hh:mm:ss. Returns -1 if {@code text} is malformed. */
    private static int parseOffsetSeconds(String text) {
        int length = text.length();
        int minuteStart = length <= 4 && text.startsWith(":", 1) ? 2 : 3;
        boolean hasSeconds = length == 8 && text.charAt(5) == ':';
        long packed = Values.toInt(text);
        if (length >= 3 && (length <= 5 || hasSeconds) && text.charAt(minuteStart - 1) == ':') {
            long seconds = hasSeconds ? Values.toInt(text.substring(6)) : 0;
            return (int) LocalDateTimeFields.toSeconds(packed, Values.toInt(text.substring(minuteStart)), seconds);
        }
        if (length == 0 || length == 5 || length > 6) return -1;
        // Scale the digits to hhmmss.
        packed *= length <= 2 ? 10_000 : length <= 4 ? 100 : 1;
        return (int) LocalDateTimeFields.toSeconds(packed / 10_000, packed / 100 % 100, packed % 100);
    }
}
