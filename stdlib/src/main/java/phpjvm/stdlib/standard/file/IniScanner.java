package phpjvm.stdlib.standard.file;

/** The text of an ini file and the current read position. */
final class IniScanner {
    /** The result of {@link #peek} at the end of the text. A null byte also ends the text, as in PHP. */
    static final char END = '\0';

    private final String text;
    private int position;

    /** A syntax error. */
    @SuppressWarnings("serial") // Never serialized.
    static final class SyntaxException extends Exception {
        final int line;

        SyntaxException(String message, int line) {
            super(message, null, false, false);
            this.line = line;
        }
    }

    IniScanner(String text) {
        this.text = text;
        consumeIf("\u00ef\u00bb\u00bf");
    }

    char peek() {
        return peek(0);
    }

    char peek(int lookahead) {
        return position + lookahead < text.length() ? text.charAt(position + lookahead) : END;
    }

    char readCharacter() {
        char c = peek();
        if (c != END) position++;
        return c;
    }

    boolean consumeIf(String expected) {
        boolean found = text.startsWith(expected, position);
        if (found) position += expected.length();
        return found;
    }

    String readUntil(String delimiters) {
        int start = position;
        while (peek() != END && delimiters.indexOf(peek()) < 0) position++;
        return text.substring(start, position);
    }

    String readBlanks() {
        int start = position;
        while (peek() == ' ' || peek() == '\t') position++;
        return text.substring(start, position);
    }

    boolean isAtLineEnd() {
        return peek() == END || peek() == '\n' || peek() == '\r' || peek() == ';';
    }

    /** Returns true if {@code quote} occurs after the current position. */
    boolean hasClosingQuote(char quote) {
        return text.indexOf(quote, position + 1) >= 0;
    }

    /** Creates the syntax error for the token at the current position. */
    SyntaxException createSyntaxError(String expected) {
        if (!isAtLineEnd()) return createSyntaxError("'" + peek() + "'", expected);
        readUntil("\r\n");
        if (!consumeIf("\r\n")) readCharacter();
        return createSyntaxError("END_OF_LINE", expected);
    }

    SyntaxException createSyntaxError(String token, String expected) {
        int line = 1;
        for (int i = 0; i < position; i++) {
            if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) line++;
        }
        return new SyntaxException(
                "syntax error, unexpected " + token + (expected.isEmpty() ? "" : ", expecting " + expected), line);
    }
}
