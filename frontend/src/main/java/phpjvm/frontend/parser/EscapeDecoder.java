package phpjvm.frontend.parser;

import phpjvm.frontend.lexer.SourceScanner;
import phpjvm.frontend.source.Diagnostic.Severity;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.text.Utf8;

/** Decodes the backslash escapes in a segment of a string literal. */
final class EscapeDecoder {
    /** The {@code quote} value for a heredoc, in which no quote can be escaped. */
    static final char NO_QUOTE = '\\';

    private static final String ESCAPE_LETTERS = "nrtfve\\$";
    private static final String ESCAPED_BYTES = "\n\r\t\f\013\033\\$";

    private final TokenStream tokens;
    private final String source;
    private final StringBuilder out;
    private final int end;
    private int position;

    private EscapeDecoder(TokenStream tokens, int start, int end, StringBuilder out) {
        this.tokens = tokens;
        this.source = tokens.getFile().getText();
        this.out = out;
        this.end = end;
        this.position = start;
    }

    static String decodeSingleQuoted(String body) {
        if (body.indexOf('\\') < 0) {
            return body;
        }
        StringBuilder out = new StringBuilder(body.length());
        int i = 0;
        while (i < body.length()) {
            if (body.startsWith("\\\\", i) || body.startsWith("\\'", i)) {
                i++;
            }
            out.append(body.charAt(i++));
        }
        return out.toString();
    }

    /**
     * Decodes the source from {@code start} to {@code end}, delimited by {@code quote}, and appends the bytes to
     * {@code out}.
     */
    static void decodeRange(TokenStream tokens, int start, int end, char quote, StringBuilder out) {
        new EscapeDecoder(tokens, start, end, out).decodeRange(quote);
    }

    private void decodeRange(char quote) {
        while (position < end) {
            char c = source.charAt(position++);
            if (c == '\\' && position < end) {
                decodeEscape(quote);
            } else {
                out.append(c);
            }
        }
    }

    private void decodeEscape(char quote) {
        int start = position - 1;
        char c = source.charAt(position);
        int letter = ESCAPE_LETTERS.indexOf(c);
        if (letter >= 0 || c == quote) {
            out.append(letter >= 0 ? ESCAPED_BYTES.charAt(letter) : c);
            position++;
        } else if (SourceScanner.isDigit(c, 8)) {
            decodeOctal(start);
        } else if ((c == 'x' || c == 'X') && SourceScanner.isDigit(charAt(position + 1), 16)) {
            position++;
            out.append((char) parseDigits(16, 2));
        } else if (c == 'u' && charAt(position + 1) == '{') {
            decodeCodePoint(start);
        } else {
            out.append('\\');
        }
    }

    private void decodeOctal(int start) {
        int value = parseDigits(8, 3);
        if (value > 0xff) {
            String message =
                    "Octal escape sequence overflow " + source.substring(start, position) + " is greater than \\377";
            tokens.reportDiagnostic(Severity.WARNING, createSpanFrom(start), message, null);
        }
        out.append((char) (value & 0xff));
    }

    private void decodeCodePoint(int start) {
        position += 2;
        int first = position;
        int value = parseDigits(16, Integer.MAX_VALUE);
        String message = "Invalid UTF-8 codepoint escape sequence";
        if (position == first || charAt(position) != '}') {
            throw new SyntaxError(
                    createSpanFrom(start), message, "write hexadecimal digits in the braces, as in \\u{e9}");
        }
        position++;
        if (value > Character.MAX_CODE_POINT) {
            throw new SyntaxError(
                    createSpanFrom(start), message + ": Codepoint too large", "the largest is \\u{10FFFF}");
        }
        out.append(Utf8.encodeCodePoint(value));
    }

    /** Parses up to {@code maxDigits} digits. The result saturates at {@code Character.MAX_CODE_POINT + 1}. */
    private int parseDigits(int radix, int maxDigits) {
        int value = 0;
        for (int count = 0; count < maxDigits && SourceScanner.isDigit(charAt(position), radix); count++) {
            value = Math.min(value * radix + Character.digit(charAt(position++), radix), Character.MAX_CODE_POINT + 1);
        }
        return value;
    }

    private char charAt(int offset) {
        return offset < end ? source.charAt(offset) : 0;
    }

    private Span createSpanFrom(int start) {
        return new Span(tokens.getFile(), start, position);
    }
}
