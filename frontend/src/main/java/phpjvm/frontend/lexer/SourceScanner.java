package phpjvm.frontend.lexer;

import phpjvm.runtime.text.Ascii;

/**
 * Scanning primitives over source text. Each {@code skip...} method returns the offset after the construct, or its
 * argument if there is none.
 */
public final class SourceScanner {
    private final String text;

    SourceScanner(String text) {
        this.text = text;
    }

    public static boolean isLabelStart(char c) {
        return Ascii.isIdentifierStart(c);
    }

    public static boolean isLabelPart(char c) {
        return isLabelStart(c) || isDigit(c, 10);
    }

    public static boolean isDigit(char c, int radix) {
        return c < 0x80 && Character.digit(c, radix) >= 0;
    }

    static boolean isWhitespace(char c) {
        return c == ' ' || c == '\n' || c == '\t' || c == '\r';
    }

    int getLength() {
        return text.length();
    }

    /** Returns the byte at {@code offset}, or NUL past the end. */
    char charAt(int offset) {
        return offset < text.length() ? text.charAt(offset) : 0;
    }

    String substring(int start, int end) {
        return text.substring(start, end);
    }

    boolean startsWith(int offset, String expected) {
        return text.startsWith(expected, offset);
    }

    boolean startsWithIgnoreCase(int offset, String expected) {
        return text.regionMatches(true, offset, expected, 0, expected.length());
    }

    int skipLabel(int offset) {
        int end = offset;
        if (isLabelStart(charAt(end))) {
            while (isLabelPart(charAt(end))) {
                end++;
            }
        }
        return end;
    }

    /** Skips any number of {@code \Label} segments. */
    int skipNameSegments(int offset) {
        int end = offset;
        while (charAt(end) == '\\' && isLabelStart(charAt(end + 1))) {
            end = skipLabel(end + 1);
        }
        return end;
    }

    /** Skips digits of {@code radix}, which single underscores may separate. */
    int skipDigits(int offset, int radix) {
        int end = offset;
        while (isDigit(charAt(end), radix) || (end > offset && charAt(end) == '_' && isDigit(charAt(end + 1), radix))) {
            end++;
        }
        return end;
    }

    /** Skips an integer literal of any radix. */
    int skipInteger(int offset) {
        int radix = charAt(offset) == '0' ? NumberLiterals.getPrefixRadix(charAt(offset + 1)) : 10;
        return radix != 10 && isDigit(charAt(offset + 2), radix)
                ? skipDigits(offset + 2, radix)
                : skipDigits(offset, 10);
    }

    /** Skips a decimal number, including its fraction and exponent. */
    int skipDecimal(int offset) {
        int end = skipDigits(offset, 10);
        if (charAt(end) == '.') {
            end = skipDigits(end + 1, 10);
        }
        if (charAt(end) == 'e' || charAt(end) == 'E') {
            int digits = charAt(end + 1) == '+' || charAt(end + 1) == '-' ? end + 2 : end + 1;
            if (isDigit(charAt(digits), 10)) {
                end = skipDigits(digits, 10);
            }
        }
        return end;
    }

    int skipBlanks(int offset) {
        int end = offset;
        while (charAt(end) == ' ' || charAt(end) == '\t') {
            end++;
        }
        return end;
    }

    int skipWhitespace(int offset) {
        int end = offset;
        while (isWhitespace(charAt(end))) {
            end++;
        }
        return end;
    }

    int skipNewline(int offset) {
        int end = charAt(offset) == '\r' ? offset + 1 : offset;
        return charAt(end) == '\n' ? end + 1 : end;
    }

    /** Skips one comment. A line comment ends before its newline or a closing tag. */
    int skipComment(int offset) {
        if (startsWith(offset, "/*")) {
            int close = text.indexOf("*/", offset + 2);
            return close < 0 ? getLength() : close + 2;
        }
        int end = offset;
        if (startsWith(offset, "//") || (charAt(offset) == '#' && charAt(offset + 1) != '[')) {
            while (end < getLength()
                    && charAt(end) != '\n'
                    && charAt(end) != '\r'
                    && !(charAt(end) == '?' && charAt(end + 1) == '>')) {
                end++;
            }
        }
        return end;
    }

    /** Skips all whitespace and comments. */
    int skipTrivia(int offset) {
        int end = skipWhitespace(offset);
        for (int next = skipComment(end); next > end; next = skipComment(end)) {
            end = skipWhitespace(next);
        }
        return end;
    }

    /** Returns true if an interpolated variable or expression starts at {@code offset} inside a string. */
    boolean startsInterpolation(int offset) {
        char next = charAt(offset + 1);
        return charAt(offset) == '$' ? isLabelStart(next) || next == '{' : charAt(offset) == '{' && next == '$';
    }
}
