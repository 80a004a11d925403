package phpjvm.frontend.parser;

import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.Span;

/** Base class of the parsers for each part of the grammar. */
abstract class AbstractParser {
    final Parser parser;
    final TokenStream tokens;

    AbstractParser(Parser parser) {
        this.parser = parser;
        this.tokens = parser.tokens;
    }

    final boolean isAt(TokenKind kind) {
        return tokens.getKind() == kind;
    }

    final boolean acceptToken(TokenKind kind) {
        if (!isAt(kind)) {
            return false;
        }
        tokens.consumeToken();
        return true;
    }

    final boolean isAtAmpersand() {
        return isAt(TokenKind.AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG)
                || isAt(TokenKind.AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG);
    }

    final boolean acceptAmpersand() {
        return isAtAmpersand() && acceptToken(tokens.getKind());
    }

    /** Consumes a token of {@code kind}, or throws a syntax error that names {@code kind} as expected. */
    final Token expectToken(TokenKind kind) {
        if (!isAt(kind)) {
            throw createSyntaxError(kind);
        }
        return tokens.consumeToken();
    }

    /**
     * Consumes a token of {@code kind}, or throws a syntax error without an expected token, as PHP does where many
     * tokens could follow.
     */
    final void requireToken(TokenKind kind) {
        if (!acceptToken(kind)) {
            throw createSyntaxError();
        }
    }

    /** Consumes the token {@code end}, which terminates a comma-separated list. */
    final void expectListEnd(TokenKind end) {
        if (!acceptToken(end)) {
            throw createSyntaxError(TokenKind.COMMA, end);
        }
    }

    final SyntaxError createSyntaxError(TokenKind... expected) {
        return UnexpectedToken.createError(tokens, expected);
    }

    final int getTokenStart() {
        return tokens.getCurrentToken().start();
    }

    final int getTokenLine() {
        return tokens.getFile().getLine(getTokenStart());
    }

    /**
     * Returns the span from {@code start} to the end of the last consumed token; empty if none was consumed since
     * {@code start}.
     */
    final Span createSpanFrom(int start) {
        int end = tokens.getPreviousEnd();
        return new Span(tokens.getFile(), Math.min(start, end), end);
    }

    /** Returns true if the current token is a valid member name. */
    final boolean isAtIdentifier() {
        TokenKind kind = tokens.getKind();
        return kind == TokenKind.STRING
                || (kind.getForm() == TokenKind.Form.KEYWORD && kind != TokenKind.HALT_COMPILER);
    }

    final Identifier parseIdentifier() {
        if (tokens.getCurrentToken().kind() == TokenKind.OPEN_TAG_WITH_ECHO) {
            throw new SyntaxError(
                    tokens.getSpan(tokens.getCurrentToken()), "Cannot use \"<?=\" as an identifier", null);
        }
        if (!isAtIdentifier()) {
            throw createSyntaxError();
        }
        Token token = tokens.consumeToken();
        parser.identifiers.set(token.start());
        return new Identifier(tokens.getText(token), tokens.getSpan(token));
    }

    /** Parses an unqualified name that is not a keyword. */
    final String parseSimpleName() {
        return tokens.getText(expectToken(TokenKind.STRING));
    }

    /** Parses a variable token and returns its name without the dollar sign. */
    final String parseVariableName() {
        Token token = expectToken(TokenKind.VARIABLE);
        return tokens.getFile().getText().substring(token.start() + 1, token.end());
    }

    final boolean isAtName() {
        return switch (tokens.getKind()) {
            case STRING, NAME_QUALIFIED, NAME_FULLY_QUALIFIED, NAME_RELATIVE -> true;
            default -> false;
        };
    }

    final Name parseClassName() {
        if (!isAtName() && !isAt(TokenKind.STATIC)) {
            throw createSyntaxError();
        }
        Token token = tokens.consumeToken();
        return parser.names.resolveClassName(tokens.getText(token), tokens.getSpan(token));
    }
}
