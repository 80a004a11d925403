package phpjvm.runtime;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.ScalarFormatter;

/** Parses an ini quantity such as "128M", raising PHP's warnings for malformed input. */
public final class IniQuantity {
    private static final String SPACE = " \t\n\r\013\f";

    private final String text;
    private final @Nullable String warningPrefix;
    private int offset;
    private int end;
    private boolean overflowed;

    private IniQuantity(String text, @Nullable String warningPrefix) {
        this.warningPrefix = warningPrefix;
        this.text = text;
        end = text.length();
        while (end > 0 && SPACE.indexOf(text.charAt(end - 1)) >= 0) end--;
        skipSpace();
    }

    /** Parses {@code text}. Each warning starts with {@code warningPrefix}; null suppresses warnings. */
    public static long parseQuantity(String text, @Nullable String warningPrefix) {
        return new IniQuantity(text, warningPrefix).readQuantity();
    }

    private long readQuantity() {
        if (offset == end) return 0;
        boolean negative = text.charAt(offset) == '-';
        if (negative || text.charAt(offset) == '+') offset++;
        if (peekDigit(10) < 0) return warnInvalidQuantity(": no valid leading digits", "0", 0);
        int radix = text.charAt(offset) == '0' ? 8 : 10;
        if (radix == 8
                && offset + 1 < end
                && Character.digit(text.charAt(offset + 1), 10) < 0
                && getMultiplierShift(text.charAt(offset + 1)) < 0) {
            int prefix = "xobXOB".indexOf(text.charAt(offset + 1));
            if (prefix < 0)
                return warnAndReturn("Invalid prefix \"0" + text.charAt(offset + 1) + "\", interpreting as \"0\"", 0);
            radix = prefix % 3 == 0 ? 16 : prefix % 3 == 1 ? 8 : 2;
            offset += 2;
            if (peekDigit(radix) < 0) return warnInvalidQuantity(": no digits after base prefix", "0", 0);
        }
        long magnitude = readMagnitude(radix);
        overflowed |= magnitude < 0 && !(negative && magnitude == Long.MIN_VALUE);
        return applyMultiplier(negative && !overflowed ? -magnitude : magnitude);
    }

    /** Reads an unsigned number in {@code radix}. Returns -1 on overflow. */
    private long readMagnitude(int radix) {
        int start = offset;
        while (peekDigit(radix) >= 0) offset++;
        try {
            return Long.parseUnsignedLong(text, start, offset, radix);
        } catch (NumberFormatException _) {
            return -1;
        }
    }

    private long applyMultiplier(long number) {
        skipSpace();
        long scaled = number;
        if (offset < end) {
            String digits = ScalarFormatter.escapeString(text.substring(0, offset));
            String suffix = ScalarFormatter.escapeString(text.substring(end - 1, end));
            int shift = getMultiplierShift(text.charAt(end - 1));
            if (shift < 0) return warnInvalidQuantity(": unknown multiplier \"" + suffix + "\"", digits, number);
            scaled = number << shift;
            overflowed |= scaled >> shift != number;
            if (offset < end - 1) return warnInvalidQuantity("", digits + suffix, scaled);
        }
        return overflowed
                ? warnAndReturn(formatErrorPrefix() + ": value is out of range, using overflow result", scaled)
                : scaled;
    }

    private static int getMultiplierShift(char multiplier) {
        int index = "kmgKMG".indexOf(multiplier);
        return index < 0 ? -1 : 10 * (index % 3 + 1);
    }

    private int peekDigit(int radix) {
        return offset < end ? Character.digit(text.charAt(offset), radix) : -1;
    }

    private void skipSpace() {
        while (offset < end && SPACE.indexOf(text.charAt(offset)) >= 0) offset++;
    }

    private String formatErrorPrefix() {
        return "Invalid quantity \"" + ScalarFormatter.escapeString(text) + "\"";
    }

    private long warnInvalidQuantity(String detail, String interpretation, long value) {
        return warnAndReturn(formatErrorPrefix() + detail + ", interpreting as \"" + interpretation + "\"", value);
    }

    private long warnAndReturn(String message, long value) {
        if (warningPrefix != null) Errors.raiseWarning(warningPrefix + message + " for backwards compatibility");
        return value;
    }
}
