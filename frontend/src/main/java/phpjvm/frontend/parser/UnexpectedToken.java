package phpjvm.frontend.parser;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.Span;

/** Formats syntax errors as PHP does. */
final class UnexpectedToken {
    private static final int MAX_EXCERPT_LENGTH = 30;

    private UnexpectedToken() {}

    /**
     * Creates an error for the current token. {@code expected} holds only the tokens that PHP lists in this context.
     */
    static SyntaxError createError(TokenStream tokens, TokenKind... expected) {
        Token token = tokens.getCurrentToken();
        StringBuilder message = new StringBuilder("syntax error, unexpected ");
        message.append(formatActualToken(tokens.getKind(), tokens.getText(token)));
        for (int i = 0; i < expected.length; i++) {
            message.append(i == 0 ? ", expecting " : " or ").append(formatExpectedToken(expected[i]));
        }
        Span span = tokens.getSpan(token);
        int line = isReportedAtTokenEnd(tokens) ? tokens.getFile().getLine(token.end()) : span.getLine();
        return new SyntaxError(span, line, message.toString(), findHint(tokens, expected));
    }

    /**
     * PHP reports the scanner's current line. That is the token's last line, except for semicolons and unclosed
     * strings.
     */
    private static boolean isReportedAtTokenEnd(TokenStream tokens) {
        return tokens.getKind() != TokenKind.SEMICOLON && !isUnclosedString(tokens);
    }

    private static boolean isUnclosedString(TokenStream tokens) {
        return tokens.getKind() == TokenKind.ENCAPSED_AND_WHITESPACE
                && tokens.getText(tokens.getCurrentToken()).startsWith("'");
    }

    private static String formatExpectedToken(TokenKind kind) {
        if (kind.getForm() == TokenKind.Form.VARYING) {
            return kind.getText();
        }
        return (kind == TokenKind.AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG ? "token \"" : "\"") + kind.getText() + '"';
    }

    private static String formatActualToken(TokenKind kind, String text) {
        return switch (kind) {
            case END -> kind.getText();
            case DOUBLE_QUOTE -> "double-quote mark";
            case BAD_CHARACTER ->
                "character 0x" + HexFormat.of().withUpperCase().toHexDigits((byte) text.charAt(0));
            case CONSTANT_ENCAPSED_STRING ->
                (text.startsWith("\"") ? "double-" : text.startsWith("'") ? "single-" : "")
                        + kind.getText()
                        + formatExcerpt(text);
            default ->
                kind.getForm() == TokenKind.Form.VARYING
                        ? kind.getText() + formatExcerpt(text)
                        : "token \"" + kind.getText() + '"';
        };
    }

    private static String formatExcerpt(String text) {
        int newline = text.indexOf('\n');
        String line = newline < 0 ? text : text.substring(0, newline);
        if (line.startsWith("'") || line.startsWith("\"")) {
            line = line.substring(1);
        }
        if (line.endsWith("'") || line.endsWith("\"")) {
            line = line.substring(0, line.length() - 1);
        }
        boolean truncated = line.length() > MAX_EXCERPT_LENGTH + "...".length();
        return " \"" + (truncated ? line.substring(0, MAX_EXCERPT_LENGTH) + "..." : line) + '"';
    }

    private static @Nullable String findHint(TokenStream tokens, TokenKind[] expected) {
        if (isUnclosedString(tokens)) {
            return "this string has no closing quote";
        }
        SourceFile file = tokens.getFile();
        int previous = Math.max(0, tokens.getPreviousEnd() - 1);
        boolean lineEnded =
                file.getLine(previous) < file.getLine(tokens.getCurrentToken().start())
                        || tokens.getKind() == TokenKind.END;
        boolean expectsSemicolon = expected.length == 0 || expected[expected.length - 1] == TokenKind.SEMICOLON;
        if (lineEnded && expectsSemicolon && ";{}".indexOf(file.getText().charAt(previous)) < 0) {
            return "is a ';' missing at the end of line " + file.getLine(previous) + "?";
        }
        if (expected.length == 0) {
            return tokens.getKind() == TokenKind.EQUALS
                    ? "only a variable, element or property can be assigned to"
                    : null;
        }
        if (expected[0] == TokenKind.STRING && tokens.getKind().getForm() == TokenKind.Form.KEYWORD) {
            return "'" + tokens.getKind().getText() + "' is a reserved word; choose another name";
        }
        if (expected[0] == TokenKind.CLOSE_PAREN || expected[0] == TokenKind.CLOSE_BRACKET) {
            return "is a ',' or '" + expected[0].getText() + "' missing before this?";
        }
        return expected[0] == TokenKind.VARIABLE && tokens.getKind() == TokenKind.STRING
                ? "a variable's name starts with '$'"
                : null;
    }
}
