package phpjvm.frontend.parser;

import java.util.ArrayDeque;
import java.util.Deque;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.Span;

/** Matches brackets before the grammar sees them, as PHP does, so that an error can name the unclosed bracket. */
final class BracketMatcher {
    private final SourceFile file;
    private final Deque<Token> openBrackets = new ArrayDeque<>();

    BracketMatcher(SourceFile file) {
        this.file = file;
    }

    void trackToken(Token token) {
        switch (token.kind()) {
            case OPEN_PAREN, OPEN_BRACKET, OPEN_BRACE, ATTRIBUTE, CURLY_OPEN, DOLLAR_OPEN_CURLY_BRACES ->
                openBrackets.push(token);
            case CLOSE_PAREN, CLOSE_BRACKET, CLOSE_BRACE -> matchClosingBracket(token);
            case END -> requireClosed(token);
            default -> {}
        }
    }

    private void requireClosed(Token end) {
        if (!openBrackets.isEmpty()) {
            Token openingToken = openBrackets.pop();
            throw new SyntaxError(
                    getSpan(openingToken),
                    file.getLine(end.start()),
                    formatUnclosedMessage(openingToken, end),
                    formatCloseHint(openingToken));
        }
    }

    private void matchClosingBracket(Token closingToken) {
        char actual = getBracket(closingToken);
        if (openBrackets.isEmpty()) {
            throw new SyntaxError(getSpan(closingToken), "Unmatched '" + actual + "'", "remove it, or open it earlier");
        }
        Token openingToken = openBrackets.pop();
        if (actual != getClosingBracket(openingToken)) {
            String message = formatUnclosedMessage(openingToken, closingToken) + " does not match '" + actual + "'";
            throw new SyntaxError(getSpan(closingToken), message, formatCloseHint(openingToken));
        }
    }

    private String formatUnclosedMessage(Token openingToken, Token actual) {
        int line = file.getLine(openingToken.start());
        return "Unclosed '" + getBracket(openingToken) + "'"
                + (line == file.getLine(actual.start()) ? "" : " on line " + line);
    }

    private String formatCloseHint(Token openingToken) {
        return "add the missing '" + getClosingBracket(openingToken) + "'";
    }

    private char getClosingBracket(Token openingToken) {
        return ")]}".charAt("([{".indexOf(getBracket(openingToken)));
    }

    private char getBracket(Token token) {
        return file.getText().charAt(token.end() - 1);
    }

    private Span getSpan(Token token) {
        return new Span(file, token.start(), token.end());
    }
}
