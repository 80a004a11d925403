package phpjvm.stdlib.filter;

import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_ALLOW_HEX;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_ALLOW_OCTAL;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_ALLOW_THOUSAND;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;

/** The int, float, bool and regexp filters. The first three return null for invalid input. */
final class ScalarValidation {
    private static final String SPACE = " \t\r\n\013";

    private ScalarValidation() {}

    private static String trimWhitespace(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && SPACE.indexOf(text.charAt(from)) >= 0) from++;
        while (from < to && SPACE.indexOf(text.charAt(to - 1)) >= 0) to--;
        return text.substring(from, to);
    }

    static @Nullable Boolean validateBool(String text) {
        return switch (Bytes.toLowerCase(trimWhitespace(text))) {
            case "1", "true", "on", "yes" -> true;
            case "", "0", "false", "off", "no" -> false;
            default -> null;
        };
    }

    static @Nullable Object validateInt(String text, FilterRequest request) {
        Long number = parseInteger(Bytes.toLowerCase(trimWhitespace(text)), request);
        Object min = request.getOption("min_range");
        Object max = request.getOption("max_range");
        return number == null
                        || (min != null && number < Values.toInt(min))
                        || (max != null && number > Values.toInt(max))
                ? null
                : number;
    }

    private static @Nullable Long parseInteger(String text, FilterRequest request) {
        int first = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int base = 10;
        if (text.length() > first + 1 && text.charAt(first) == '0') {
            base = text.startsWith("0x") ? 16 : 8;
            if (first > 0 || !request.hasFlag(base == 16 ? FILTER_FLAG_ALLOW_HEX : FILTER_FLAG_ALLOW_OCTAL))
                return null;
            first = base == 16 || text.startsWith("0o") ? 2 : 1;
        }
        if (first == text.length() || skipDigits(text, first, base) < text.length()) return null;
        try {
            return base == 10 ? Long.parseLong(text) : Long.parseUnsignedLong(text.substring(first), base);
        } catch (NumberFormatException _) {
            return null;
        }
    }

    private static int skipDigits(String text, int from, int base) {
        int end = from;
        while (end < text.length() && Character.digit(text.charAt(end), base) >= 0) end++;
        return end;
    }

    static @Nullable Object validateFloat(String untrimmed, FilterRequest request) {
        String text = trimWhitespace(untrimmed);
        if (text.isEmpty()) return null;
        String normalized = normalizeFloat(text, request);
        if (normalized == null || NumericStrings.parseNumeric(normalized) == null) return null;
        double number = Values.toFloat(Objects.requireNonNull(NumericStrings.parseNumeric(normalized)));
        boolean underflowed = number == 0
                && !Sanitizing.keepAllowed(normalized, false, "")
                        .replace("0", "")
                        .isEmpty();
        Object min = request.getOption("min_range");
        Object max = request.getOption("max_range");
        boolean outOfRange =
                (min != null && number < Values.toFloat(min)) || (max != null && number > Values.toFloat(max));
        return underflowed || outOfRange || Double.isInfinite(number) ? null : number;
    }

    /**
     * Returns {@code text} without thousands separators and with "." as its decimal point, or null if the digit
     * grouping is invalid.
     */
    private static @Nullable String normalizeFloat(String text, FilterRequest request) {
        String point = Objects.requireNonNullElse(request.getCharacterOption("decimal"), ".");
        String separators = request.getOption("thousand") instanceof String custom ? custom : "',.";
        if (separators.isEmpty()) throw BuiltinErrors.newOptionValueError("thousand", "must not be empty");
        int first = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        StringBuilder normalized = new StringBuilder(text.substring(0, first));
        for (int position = first; ; ) {
            int end = skipDigits(text, position, 10);
            normalized.append(text, position, end);
            if (position > first && end - position != 3) return null;
            if (end == text.length() || text.startsWith(point, end) || (text.charAt(end) | 0x20) == 'e') {
                String rest = text.startsWith(point, end) ? "." + text.substring(end + 1) : text.substring(end);
                return rest.equals(rest.trim()) ? normalized + rest : null;
            }
            if (!request.hasFlag(FILTER_FLAG_ALLOW_THOUSAND)
                    || separators.indexOf(text.charAt(end)) < 0
                    || end == position
                    || end - position > 3) return null;
            position = end + 1;
        }
    }

    static boolean matchesRegexp(String text, FilterRequest request) {
        if (!(request.getOption("regexp") instanceof String pattern))
            throw BuiltinErrors.newOptionValueError("regexp", "is missing");
        return Values.toBool(request.caller()
                .context()
                .functions
                .requireFunction("preg_match")
                .getBody()
                .invoke(null, pattern, text));
    }
}
