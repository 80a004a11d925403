package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.UnaryOperator;
import phpjvm.frontend.lexer.NumberLiterals;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.Span;

/** Parses string literals and interpolation. */
final class StringParser extends AbstractParser {
    StringParser(Parser parser) {
        super(parser);
    }

    Expr parseQuoted() {
        Token open = tokens.getCurrentToken();
        if (open.kind() == TokenKind.DOUBLE_QUOTE) {
            return new Expr.Interpolation(
                    decodeParts(parseParts(TokenKind.DOUBLE_QUOTE), '"'), createSpanFrom(open.start()));
        }
        String source = tokens.getFile().getText();
        int end = open.end() - 1;
        char quote = source.charAt(end);
        int start = source.indexOf(quote, open.start()) + 1;
        String value = quote == '"'
                ? decodeRange(start, end, quote)
                : EscapeDecoder.decodeSingleQuoted(source.substring(start, end));
        return new Expr.StringLiteral(value, tokens.getSpan(tokens.consumeToken()));
    }

    Expr parseShellExec() {
        int start = getTokenStart();
        return new Expr.ShellExec(decodeParts(parseParts(TokenKind.BACKTICK), '`'), createSpanFrom(start));
    }

    Expr parseHeredoc() {
        Token open = tokens.getCurrentToken();
        List<Expr> raw = parseParts(TokenKind.END_HEREDOC);
        Span span = createSpanFrom(open.start());
        List<Expr> parts = new HeredocDecoder(tokens, open, span.end()).decodeParts(raw);
        if (parts.isEmpty()) {
            return new Expr.StringLiteral("", span);
        }
        return parts.size() == 1 && parts.get(0) instanceof Expr.StringLiteral literal
                ? new Expr.StringLiteral(literal.value(), span)
                : new Expr.Interpolation(parts, span);
    }

    private List<Expr> decodeParts(List<Expr> parts, char quote) {
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Expr.StringLiteral raw) {
                Span span = raw.span();
                parts.set(i, new Expr.StringLiteral(decodeRange(span.start(), span.end(), quote), span));
            }
        }
        return List.copyOf(parts);
    }

    private String decodeRange(int start, int end, char quote) {
        StringBuilder out = new StringBuilder(end - start);
        EscapeDecoder.decodeRange(tokens, start, end, quote, out);
        return out.toString();
    }

    /** Parses from the opening token through {@code closingToken}. Text parts have only their spans set. */
    private List<Expr> parseParts(TokenKind closingToken) {
        tokens.consumeToken();
        List<Expr> parts = new ArrayList<>();
        while (!acceptToken(closingToken)) {
            switch (tokens.getKind()) {
                case ENCAPSED_AND_WHITESPACE ->
                    parts.add(new Expr.StringLiteral("", tokens.getSpan(tokens.consumeToken())));
                case VARIABLE -> parts.add(parseSimpleInterpolation());
                case DOLLAR_OPEN_CURLY_BRACES -> parts.add(parseDollarBraces());
                case CURLY_OPEN -> {
                    tokens.consumeToken();
                    parts.add(parser.accesses.parseVariableClosedBy(TokenKind.CLOSE_BRACE));
                }
                default -> throw createUnclosedError(parts, closingToken);
            }
        }
        return parts;
    }

    private SyntaxError createUnclosedError(List<Expr> parts, TokenKind closingToken) {
        boolean onlyText = parts.size() == 1 && parts.get(0) instanceof Expr.StringLiteral;
        TokenKind dollar = TokenKind.DOLLAR_OPEN_CURLY_BRACES;
        if (closingToken == TokenKind.BACKTICK) {
            return createSyntaxError(closingToken);
        }
        if (closingToken == TokenKind.END_HEREDOC) {
            return onlyText
                    ? createSyntaxError(TokenKind.VARIABLE, closingToken, dollar, TokenKind.CURLY_OPEN)
                    : createSyntaxError();
        }
        if (parts.isEmpty()) {
            return createSyntaxError(
                    TokenKind.VARIABLE, TokenKind.ENCAPSED_AND_WHITESPACE, dollar, TokenKind.CURLY_OPEN);
        }
        return onlyText ? createSyntaxError(TokenKind.VARIABLE, dollar, TokenKind.CURLY_OPEN) : createSyntaxError();
    }

    /** Parses {@code $a}, {@code $a[key]} or {@code $a->b}. */
    private Expr parseSimpleInterpolation() {
        int start = getTokenStart();
        Expr variable = parser.accesses.parseSimpleVariable();
        if (acceptToken(TokenKind.OPEN_BRACKET)) {
            Expr key = parseInterpolatedKey();
            expectToken(TokenKind.CLOSE_BRACKET);
            return new Expr.Index(variable, key, createSpanFrom(start));
        }
        return parser.accesses.isAtArrow() ? parser.accesses.parseMemberAccess(variable, start, false) : variable;
    }

    private Expr parseInterpolatedKey() {
        int start = getTokenStart();
        if (isAt(TokenKind.VARIABLE)) {
            return parser.accesses.parseSimpleVariable();
        }
        if (isAt(TokenKind.STRING)) {
            return new Expr.StringLiteral(parseSimpleName(), createSpanFrom(start));
        }
        if (!isAt(TokenKind.NUM_STRING) && !isAt(TokenKind.MINUS)) {
            throw createSyntaxError(TokenKind.MINUS, TokenKind.STRING, TokenKind.VARIABLE, TokenKind.NUM_STRING);
        }
        String sign = acceptToken(TokenKind.MINUS) ? "-" : "";
        String digits = tokens.getText(expectToken(TokenKind.NUM_STRING));
        boolean canonical = digits.indexOf('_') < 0 && (digits.charAt(0) != '0' || (sign + digits).equals("0"));
        if (!canonical || !(NumberLiterals.parseNumber(digits) instanceof Long value)) {
            return new Expr.StringLiteral(sign + digits, createSpanFrom(start));
        }
        Expr magnitude = new Expr.IntLiteral(value, createSpanFrom(start + sign.length()));
        return sign.isEmpty() ? magnitude : new Expr.Unary(UnaryOperator.MINUS, magnitude, createSpanFrom(start));
    }

    /**
     * Parses the deprecated forms {@code ${a}}, {@code ${a[expr]}} and {@code ${expr}}. The span includes the braces.
     */
    private Expr parseDollarBraces() {
        int start = tokens.consumeToken().start();
        if (!isAt(TokenKind.STRING_VARNAME)) {
            return AccessParser.createVariable(
                    parser.expressions.parseExpressionClosedBy(TokenKind.CLOSE_BRACE), createSpanFrom(start));
        }
        Token name = tokens.consumeToken();
        Expr index = acceptToken(TokenKind.OPEN_BRACKET)
                ? parser.expressions.parseExpressionClosedBy(TokenKind.CLOSE_BRACKET)
                : null;
        expectToken(TokenKind.CLOSE_BRACE);
        return index == null
                ? new Expr.Variable(tokens.getText(name), createSpanFrom(start))
                : new Expr.Index(
                        new Expr.Variable(tokens.getText(name), tokens.getSpan(name)), index, createSpanFrom(start));
    }
}
