package phpjvm.regex.syntax;

import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;

/** A position in the pattern with the options active there. Also scans the tokens that all parsers share. */
final class PatternCursor {
    static final int END = -1;
    static final int MAX_NUMBER = 65535;
    private static final int MAX_NAME_LENGTH = 128;

    final String text;
    int pos;
    int flags;

    /** True between {@code \Q} and {@code \E}. */
    boolean quoting;

    PatternCursor(String text, int flags) {
        this.text = text;
        this.flags = flags;
    }

    boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    boolean isAtEnd() {
        return pos >= text.length();
    }

    int peek() {
        return peek(0);
    }

    int peek(int lookahead) {
        return pos + lookahead < text.length() ? text.charAt(pos + lookahead) : END;
    }

    /** Reads one byte, or one character in UTF-8 mode. */
    int readCharacter() {
        if (isAtEnd()) return END;
        int width = hasFlag(Flags.UTF) ? Utf8.getSequenceLength(peek()) : 1;
        pos += width;
        return Utf8.decodeCodePoint(text, pos - width, width);
    }

    boolean consumeIf(char expected) {
        if (peek() != expected) return false;
        pos++;
        return true;
    }

    boolean consumeIf(String expected) {
        if (!text.startsWith(expected, pos)) return false;
        pos += expected.length();
        return true;
    }

    void expectCharacter(char expected, String errorMessage) throws RegexSyntaxException {
        if (!consumeIf(expected)) throw createError(errorMessage);
    }

    /** Consumes a {@code \Q} or {@code \E} at the cursor; returns false if there is none. */
    boolean consumeQuoteMark() {
        if (peek() != '\\') return false;
        if (consumeIf("\\E")) quoting = false;
        else if (!quoting && consumeIf("\\Q")) quoting = true;
        else return false;
        return true;
    }

    void skipBlanks() {
        while (peek() == ' ' || peek() == '\t') pos++;
    }

    /** Parses up to {@code maxDigits} digits; returns -1 if there are none. The value saturates at 2^24. */
    int parseDigits(int radix, int maxDigits) {
        int value = -1;
        for (int n = 0; n < maxDigits && !isAtEnd() && Character.digit(peek(), radix) >= 0; n++) {
            value = Math.min(Math.max(value, 0) * radix + Character.digit(readCharacter(), radix), 1 << 24);
        }
        return value;
    }

    boolean isAtGroupNumber() {
        return Ascii.isDigit(peek()) || ((peek() == '+' || peek() == '-') && Ascii.isDigit(peek(1)));
    }

    /**
     * Parses an absolute or relative group number. Errors report {@code errorOffset}, or the end of the number if that
     * is -1.
     */
    int parseGroupNumber(int current, int errorOffset) throws RegexSyntaxException {
        int sign = consumeIf('+') ? 1 : consumeIf('-') ? -1 : 0;
        int number = parseDigits(10, Integer.MAX_VALUE);
        int offset = errorOffset < 0 ? pos : errorOffset;
        if (number > MAX_NUMBER) throw new RegexSyntaxException("subpattern number is too big", offset);
        if (sign == 0) return number;
        if (number == 0) throw new RegexSyntaxException("a relative value of zero is not allowed", offset);
        if (sign > 0) return current + number;
        if (number > current) throw new RegexSyntaxException(GroupTable.MISSING, offset);
        return current + 1 - number;
    }

    String parseWord() {
        int start = pos;
        while (!isAtEnd()) {
            int before = pos;
            int c = readCharacter();
            if (c != '_' && !((c < 0x80 || hasFlag(Flags.UTF)) && Character.isLetterOrDigit(c))) {
                pos = before;
                break;
            }
        }
        return text.substring(start, pos);
    }

    /** Parses a group name and its {@code terminator}. */
    String parseGroupName(char terminator) throws RegexSyntaxException {
        if (Ascii.isDigit(peek())) throw createErrorAfterNext("subpattern name must start with a non-digit");
        String name = parseWord();
        if (name.length() > MAX_NAME_LENGTH) throw createError("subpattern name is too long (maximum 128 code units)");
        if (name.isEmpty()) throw createError("subpattern name expected");
        if (terminator == '}') skipBlanks();
        expectCharacter(terminator, "syntax error in subpattern name (missing terminator?)");
        return name;
    }

    RegexSyntaxException createError(String reason) {
        return new RegexSyntaxException(reason, pos);
    }

    RegexSyntaxException createErrorAfterNext(String reason) {
        readCharacter();
        return createError(reason);
    }

    /** Creates the error for a PCRE2 feature that this engine does not implement. */
    RegexSyntaxException createUnsupportedError(String feature) {
        return createError(feature + " is not supported by phpjvm");
    }
}
