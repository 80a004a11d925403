package phpjvm.stdlib.json;

import static phpjvm.stdlib.json.JsonConstants.JSON_BIGINT_AS_STRING;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_CTRL_CHAR;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_SYNTAX;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_UTF16;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_UTF8;
import static phpjvm.stdlib.json.JsonConstants.JSON_INVALID_UTF8_IGNORE;
import static phpjvm.stdlib.json.JsonConstants.JSON_INVALID_UTF8_SUBSTITUTE;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** Reads JSON's scalars and punctuation. */
final class JsonScanner {
    static final int END = -1;

    private final String json;
    private final long flags;
    private final @Nullable String[] recentKeys;
    private final ByteBuilder unescaped = new ByteBuilder(0);
    private int offset;

    /** Aborts the parsing of a document with a JSON_ERROR_* code. */
    @SuppressWarnings("serial") // Never serialized.
    static final class MalformedJsonException extends RuntimeException {
        final long error;

        MalformedJsonException(long error) {
            super(null, null, false, false);
            this.error = error;
        }
    }

    JsonScanner(String json, long flags, @Nullable String[] recentKeys) {
        this.json = json;
        this.flags = flags;
        this.recentKeys = recentKeys;
    }

    private int charAt(int index) {
        return index < json.length() ? json.charAt(index) : END;
    }

    /** Skips whitespace, and returns the first character of the next token. */
    int peekToken() {
        int next = charAt(offset);
        while (next <= ' ' && (next == ' ' || next == '\n' || next == '\t' || next == '\r')) next = charAt(++offset);
        return next;
    }

    boolean tryConsume(char punctuation) {
        if (peekToken() != punctuation) return false;
        offset++;
        return true;
    }

    /** Returns a syntax error for the next token. A lexical error in that token takes precedence, and is thrown. */
    MalformedJsonException createUnexpectedTokenError() {
        readScalar();
        return new MalformedJsonException(JSON_ERROR_SYNTAX);
    }

    Object readScalar() {
        int first = peekToken();
        if (first == '"') return readString(false);
        if (first == '-' || Ascii.isDigit(first)) return readNumber();
        if (tryConsumeKeyword("true")) return true;
        if (tryConsumeKeyword("false")) return false;
        if (tryConsumeKeyword("null")) return Null.NULL;
        if (first != END && first < ' ') throw new MalformedJsonException(JSON_ERROR_CTRL_CHAR);
        throw new MalformedJsonException(
                first > 0x7F && Utf8.measureSequence(json, offset) < 0 ? JSON_ERROR_UTF8 : JSON_ERROR_SYNTAX);
    }

    private boolean tryConsumeKeyword(String word) {
        if (!json.startsWith(word, offset)) return false;
        offset += word.length();
        return true;
    }

    private Object readNumber() {
        int start = offset;
        boolean negative = charAt(offset) == '-';
        if (negative && !Ascii.isDigit(charAt(++offset))) throw new MalformedJsonException(JSON_ERROR_SYNTAX);
        long digits = 0;
        if (charAt(offset) == '0') offset++;
        else digits = readDigits(0);
        int integerEnd = offset;
        if (charAt(offset) == '.' && Ascii.isDigit(charAt(offset + 1))) {
            offset++;
            digits = readDigits(digits);
        }
        if (skipExponent()) return Double.parseDouble(json.substring(start, offset));
        if (offset > integerEnd) {
            // A quotient of two exact floats is correctly rounded.
            if (offset - start > 16) return Double.parseDouble(json.substring(start, offset));
            double magnitude = (double) digits / Numbers.getPowerOfTen(offset - integerEnd - 1);
            return negative ? -magnitude : magnitude;
        }
        if (offset - start > 18) return parseBigInteger(json.substring(start, offset));

        return negative ? -digits : digits;
    }

    /** Reads digits and appends them to the value {@code leading}. The result may overflow. */
    private long readDigits(long leading) {
        long number = leading;
        for (int next = charAt(offset); Ascii.isDigit(next); next = charAt(++offset))
            number = number * 10 + (next - '0');
        return number;
    }

    private boolean skipExponent() {
        if ((charAt(offset) | 0x20) != 'e') return false;
        int first = charAt(offset + 1) == '+' || charAt(offset + 1) == '-' ? offset + 2 : offset + 1;
        if (!Ascii.isDigit(charAt(first))) return false;
        offset = first;
        readDigits(0);
        return true;
    }

    private Object parseBigInteger(String text) {
        Object number = Objects.requireNonNull(NumericStrings.parseNumeric(text));
        return number instanceof Double && (flags & JSON_BIGINT_AS_STRING) != 0 ? text : number;
    }

    /** Reads the string whose opening quote is the next token. */
    String readString(boolean isKey) {
        int start = offset + 1;
        int end = skipLiteralBytes(start);
        if (charAt(end) != '"') return readEscapedString(start, end);
        offset = end + 1;
        if (!isKey || end == start) return json.substring(start, end);
        int slot = (json.charAt(start) * 61
                        + json.charAt(end - 1) * 7
                        + json.charAt((start + end) >>> 1) * 17
                        + end
                        - start)
                & (recentKeys.length - 1);
        String key = recentKeys[slot];
        if (key != null && key.length() == end - start && json.startsWith(key, start)) return key;
        key = json.substring(start, end);
        if (key.length() <= 64) recentKeys[slot] = key;
        return key;
    }

    /**
     * Returns the index of the first quote, backslash, control character or invalid UTF-8 sequence at or after
     * {@code from}.
     */
    private int skipLiteralBytes(int from) {
        int end = from;
        while (end < json.length()) {
            char character = json.charAt(end);
            if (character == '"' || character == '\\' || character < ' ') break;
            if (character < 0x80) end++;
            else if (Utf8.measureSequence(json, end) > 0) end += Utf8.getSequenceLength(character);
            else break;
        }
        return end;
    }

    private String readEscapedString(int start, int firstSpecial) {
        unescaped.truncate(0);
        offset = start;
        for (int end = firstSpecial; ; end = skipLiteralBytes(offset)) {
            unescaped.append(json, offset, end);
            offset = end + 1;
            int special = charAt(end);
            if (special == '"') return unescaped.toString();
            if (special < ' ') throw new MalformedJsonException(JSON_ERROR_CTRL_CHAR);
            if (special == '\\') unescaped.appendCodePoint(readEscape());
            else if ((flags & JSON_INVALID_UTF8_SUBSTITUTE) != 0) unescaped.appendCodePoint(0xFFFD);
            else if ((flags & JSON_INVALID_UTF8_IGNORE) == 0) throw new MalformedJsonException(JSON_ERROR_UTF8);
        }
    }

    private int readEscape() {
        int letter = charAt(offset++);
        return switch (letter) {
            case '"', '\\', '/' -> letter;
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'u' -> readUnicodeEscape();
            default -> throw new MalformedJsonException(JSON_ERROR_SYNTAX);
        };
    }

    private int readUnicodeEscape() {
        int unit = parseHexUnit(offset);
        if (unit < 0) throw new MalformedJsonException(JSON_ERROR_SYNTAX);
        offset += 4;
        if (!Character.isSurrogate((char) unit)) return unit;
        int low = json.startsWith("\\u", offset) ? parseHexUnit(offset + 2) : -1;
        if (low < 0 || !Character.isSurrogatePair((char) unit, (char) low))
            throw new MalformedJsonException(JSON_ERROR_UTF16);
        offset += 6;
        return Character.toCodePoint((char) unit, (char) low);
    }

    /** Returns the value of four hex digits at {@code from}, or a negative number if one is invalid. */
    private int parseHexUnit(int from) {
        int unit = 0;
        for (int i = from; i < from + 4; i++) unit = unit << 4 | Character.digit(charAt(i), 16);
        return unit;
    }
}
