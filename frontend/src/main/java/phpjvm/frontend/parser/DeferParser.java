package phpjvm.frontend.parser;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.UnaryOperator;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;

/** Parses statements that start with the word {@code defer}, which may also name a function, class or constant. */
final class DeferParser extends AbstractParser {
    DeferParser(Parser parser) {
        super(parser);
    }

    boolean isAtDefer() {
        return tokens.getText(tokens.getCurrentToken()).equalsIgnoreCase("defer");
    }

    /** Parses a {@code defer} statement. Returns null, without consuming a token, if the word is an ordinary name. */
    @Nullable
    Stmt parseDefer() {
        if (!isAtKeyword()) {
            rejectStatementOperand();
            return null;
        }
        int start = tokens.consumeToken().start();
        Expr call = parser.expressions.parseExpression();
        boolean silenced = false;
        while (call instanceof Expr.Unary unary && unary.operator() == UnaryOperator.SILENCE) {
            silenced = true;
            call = unary.operand();
        }
        if (call instanceof Expr.Closure && isAt(TokenKind.OPEN_PAREN))
            throw createSyntaxError().withHint("put the closure in parentheses: defer (function () { ... })();");
        requireToken(TokenKind.SEMICOLON);
        return new Stmt.Defer(call, silenced, createSpanFrom(start));
    }

    /** Throws PHP's syntax error, with a hint, if a block or a statement follows the word. */
    private void rejectStatementOperand() {
        String operand = switch (tokens.peekToken().kind()) {
            case OPEN_BRACE -> "...";
            case ECHO, UNSET, RETURN, IF, FOR, FOREACH, WHILE, DO, SWITCH, TRY ->
                tokens.peekToken().kind().getText() + " ...";
            default -> null;
        };
        if (operand == null) return;
        tokens.consumeToken();
        throw createSyntaxError()
                .withHint("defer takes a call, so wrap the code in a closure and call that: defer (function () { "
                        + operand + " })();");
    }

    private boolean isAtKeyword() {
        TokenStream.Lookahead lookahead = tokens.startLookahead();
        Token next = lookahead.nextToken();
        if (next.start() == tokens.getCurrentToken().end()) {
            return false;
        }
        return switch (next.kind()) {
            case PLUS, MINUS -> false;
            // `defer (f(...))();` and `defer (new A)->m();` defer, while `defer (f());` calls the function defer.
            case OPEN_PAREN -> {
                skipGroup(lookahead);
                yield switch (lookahead.nextToken().kind()) {
                    case OPEN_PAREN, OBJECT_OPERATOR, NULLSAFE_OBJECT_OPERATOR, PAAMAYIM_NEKUDOTAYIM -> true;
                    default -> false;
                };
            }
            // `defer [$a, 'm']();` defers, while `defer [0]` is an element of the constant defer.
            case OPEN_BRACKET -> skipGroup(lookahead);
            default -> Operators.startsExpression(next.kind());
        };
    }

    /** Skips to the bracket that closes the one just read. Returns true if the group contains a top-level comma. */
    private static boolean skipGroup(TokenStream.Lookahead lookahead) {
        boolean hasComma = false;
        int depth = 1;
        while (depth > 0) {
            switch (lookahead.nextToken().kind()) {
                case OPEN_PAREN, OPEN_BRACKET, OPEN_BRACE, ATTRIBUTE, CURLY_OPEN, DOLLAR_OPEN_CURLY_BRACES -> depth++;
                case CLOSE_PAREN, CLOSE_BRACKET, CLOSE_BRACE -> depth--;
                case COMMA -> hasComma |= depth == 1;
                case END -> depth = 0;
                default -> {}
            }
        }
        return hasComma;
    }
}
