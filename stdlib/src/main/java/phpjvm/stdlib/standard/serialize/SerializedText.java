package phpjvm.stdlib.standard.serialize;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.NumericStrings;

/** Reads the tokens of serialize()'s format. After a failure {@link #offset} is the offset that PHP reports. */
final class SerializedText {
    final String data;
    int offset;

    SerializedText(String data) {
        this.data = data;
    }

    int charAt(int index) {
        return index < data.length() ? data.charAt(index) : -1;
    }

    int getRemainingLength() {
        return data.length() - offset;
    }

    boolean tryConsume(char expected) {
        if (charAt(offset) != expected) return false;
        offset++;
        return true;
    }

    private boolean tryConsume(String expected) {
        if (!data.startsWith(expected, offset)) return false;
        offset += expected.length();
        return true;
    }

    private int skipDigits(int from) {
        int end = from;
        while (Ascii.isDigit(charAt(end))) end++;
        return end;
    }

    private int skipSign(int from) {
        return charAt(from) == '-' || charAt(from) == '+' ? from + 1 : from;
    }

    /**
     * Reads a type letter, a colon, an unsigned number and {@code closing}, and returns the number. Returns -1 without
     * advancing on a mismatch.
     */
    long readHeader(String closing) {
        int start = offset + 2;
        int end = skipDigits(start);
        if (charAt(offset + 1) != ':' || end == start || !data.startsWith(closing, end)) return -1;
        offset = end + closing.length();
        long number = 0;
        for (int i = start; i < end; i++) number = Math.min(number * 10 + (data.charAt(i) - '0'), Integer.MAX_VALUE);
        return number;
    }

    /** Reads an optionally signed int. Returns 0 if there are no digits. */
    long readInteger() {
        int start = offset;
        int digits = skipSign(start);
        offset = skipDigits(digits);
        if (offset == digits) return 0;
        try {
            return Long.parseLong(data, start, offset, 10);
        } catch (NumberFormatException _) {
            BuiltinErrors.raiseWarning("Numerical result out of range");
            return data.charAt(start) == '-' ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
    }

    @Nullable
    Object readScalar() {
        return switch (charAt(offset)) {
            case 'N' -> tryConsume("N;") ? Null.NULL : null;
            case 'b' -> tryConsume("b:0;") ? Boolean.FALSE : tryConsume("b:1;") ? Boolean.TRUE : null;
            case 'i' -> readIntValue();
            case 'd' -> readFloatValue();
            case 's' -> readQuotedString(';', true);
            case 'S' -> readEscapedString();
            case '}' -> {
                BuiltinErrors.raiseWarning("Unexpected end of serialized data");
                yield null;
            }
            default -> null;
        };
    }

    private @Nullable Long readIntValue() {
        int digits = skipSign(offset + 2);
        int end = skipDigits(digits);
        if (end == digits || charAt(end) != ';' || !tryConsume("i:")) return null;
        long number = readInteger();
        offset++;
        return number;
    }

    private @Nullable Double readFloatValue() {
        if (tryConsume("d:NAN;")) return Double.NaN;
        if (tryConsume("d:INF;")) return Double.POSITIVE_INFINITY;
        if (tryConsume("d:-INF;")) return Double.NEGATIVE_INFINITY;
        int end = data.indexOf(';', offset);
        if (charAt(offset + 1) != ':' || end < 0) return null;
        String text = data.substring(offset + 2, end);
        if (NumericStrings.parseNumeric(text) == null || !text.equals(text.trim())) return null;
        offset = end + 1;
        return Double.parseDouble(text);
    }

    /** Reads a length-prefixed string such as {@code s:1:"a";}. Returns null if it is malformed. */
    @Nullable
    String readQuotedString(char closing, boolean mayBeEmpty) {
        int start = offset;
        long length = readHeader(":\"");
        if (length < 0) return null;
        if (length > getRemainingLength() || (length == 0 && !mayBeEmpty)) {
            offset = start + 2;
            return null;
        }
        String text = data.substring(offset, offset + (int) length);
        offset += text.length();
        return tryConsume('"') && tryConsume(closing) ? text : null;
    }

    /** Reads a string in which a backslash followed by two hex digits encodes a byte. */
    private @Nullable String readEscapedString() {
        int start = offset;
        long length = readHeader(":\"");
        if (length < 0) return null;
        if (length > getRemainingLength()) {
            offset = start + 2;
            return null;
        }
        StringBuilder text = new StringBuilder();
        while (text.length() < length) {
            int next = charAt(offset++);
            if (next == '\\') next = Character.digit(charAt(offset++), 16) << 4 | Character.digit(charAt(offset++), 16);
            if (next < 0) {
                offset = start;
                return null;
            }
            text.append((char) next);
        }
        if (!tryConsume('"') || !tryConsume(';')) return null;
        BuiltinErrors.raiseDeprecation("Unserializing the 'S' format is deprecated");
        return text.toString();
    }
}
