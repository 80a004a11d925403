package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.ArraySyntax;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.IncludeKind;
import phpjvm.frontend.ast.MagicKind;
import phpjvm.frontend.ast.MatchArm;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.NameOrExpr;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Precedence;
import phpjvm.frontend.lexer.NumberLiterals;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.Span;

/** Parses primary expressions, the operands of operators. */
final class PrimaryParser extends AbstractParser {
    PrimaryParser(Parser parser) {
        super(parser);
    }

    Expr parsePrimary() {
        int start = getTokenStart();
        return switch (tokens.getKind()) {
            case LNUMBER, DNUMBER -> parseNumber();
            case START_HEREDOC -> parser.strings.parseHeredoc();
            case BACKTICK -> parser.strings.parseShellExec();
            case FUNCTION, FN, ATTRIBUTE -> parser.functions.parseClosure(parser.functions.parseAttributes(), start);
            case STATIC ->
                parser.functions.isAtClosure()
                        ? parser.functions.parseClosure(List.of(), start)
                        : parseDereferenceable();
            case MATCH -> parseMatch();
            case CLONE -> parseClone();
            case ISSET -> parseIsset();
            case EMPTY -> new Expr.Empty(parseKeywordOperand(), createSpanFrom(start));
            case EVAL -> new Expr.Include(IncludeKind.EVAL, parseKeywordOperand(), createSpanFrom(start));
            case EXIT ->
                new Expr.Call(parseKeywordFunction(), parser.accesses.parseOptionalArguments(), createSpanFrom(start));
            default -> parseDereferenceable();
        };
    }

    /** Parses a dereferenceable expression and all subscripts, member accesses and argument lists after it. */
    Expr parseDereferenceable() {
        int start = getTokenStart();
        AccessParser accesses = parser.accesses;
        return switch (tokens.getKind()) {
            case VARIABLE, DOLLAR -> accesses.parseAccessChain(accesses.parseSimpleVariable(), start);
            case STRING, NAME_QUALIFIED, NAME_FULLY_QUALIFIED, NAME_RELATIVE, STATIC, READONLY ->
                accesses.parseAccessChain(parseNameExpression(), start);
            case CONSTANT_ENCAPSED_STRING, DOUBLE_QUOTE ->
                accesses.parseAccessChain(parser.strings.parseQuoted(), start);
            case OPEN_BRACKET, ARRAY -> accesses.parseAccessChain(parseArray(), start);
            case OPEN_PAREN ->
                accesses.parseAccessChain(markParenthesized(parser.expressions.parseParenthesized()), start);
            case NEW -> parseNew();
            default -> parseMagicConstant();
        };
    }

    private static Expr markParenthesized(Expr inner) {
        if (inner instanceof Expr.Ternary ternary) {
            return new Expr.Ternary(ternary.condition(), ternary.then(), ternary.otherwise(), true, ternary.span());
        }
        return inner instanceof Expr.Closure closure
                ? new Expr.Closure(closure.function(), true, closure.span())
                : inner;
    }

    private Expr parseNumber() {
        Token token = tokens.getCurrentToken();
        Span span = tokens.getSpan(token);
        Number value = NumberLiterals.parseNumber(tokens.getText(token));
        if (value == null) {
            throw new SyntaxError(span, "Invalid numeric literal", "a leading 0 makes it octal, with digits 0 to 7");
        }
        tokens.consumeToken();
        return value instanceof Long
                ? new Expr.IntLiteral(value.longValue(), span)
                : new Expr.FloatLiteral(value.doubleValue(), span);
    }

    private Expr parseMagicConstant() {
        MagicKind kind = Operators.toMagicKind(tokens.getKind());
        if (kind == null) {
            throw createSyntaxError();
        }
        Span span = tokens.getSpan(tokens.consumeToken());
        Expr constant = new Expr.MagicConstant(kind, parser.names.getNamespace(), span);
        boolean followed = isAt(TokenKind.OPEN_PAREN) || isAt(TokenKind.PAAMAYIM_NEKUDOTAYIM);
        return followed ? constant : parser.accesses.parseAccessChain(constant, span.start());
    }

    /**
     * Parses an expression that starts with a name. The next token determines whether the name is a class, function or
     * constant.
     */
    private Expr parseNameExpression() {
        Token token = tokens.consumeToken();
        String text = tokens.getText(token);
        Span span = tokens.getSpan(token);
        if (token.kind() == TokenKind.READONLY || (token.kind() != TokenKind.STATIC && isAt(TokenKind.OPEN_PAREN))) {
            return new Expr.Call(
                    parser.names.resolveFunctionName(text, span),
                    parser.accesses.parseArguments(),
                    createSpanFrom(span.start()));
        }
        if (token.kind() == TokenKind.STATIC || isAt(TokenKind.PAAMAYIM_NEKUDOTAYIM)) {
            return parser.accesses.parseStaticAccess(parser.names.resolveClassName(text, span), span.start());
        }
        Name name = parser.names.resolveConstantName(text, span);
        return switch (Names.toLowerCase(name.fallback() != null ? name.fallback() : name.resolved())) {
            case "null" -> new Expr.NullLiteral(span);
            case "true" -> new Expr.BoolLiteral(true, span);
            case "false" -> new Expr.BoolLiteral(false, span);
            default -> new Expr.ConstantFetch(name, span);
        };
    }

    private Expr parseKeywordOperand() {
        tokens.consumeToken();
        return parser.expressions.parseParenthesized();
    }

    /**
     * Consumes {@code exit}, {@code die} or {@code clone}, and returns the name of the corresponding global function.
     */
    private Name parseKeywordFunction() {
        Token token = tokens.consumeToken();
        return new Name(tokens.getText(token), token.kind().getText(), null, Name.Kind.ORDINARY, tokens.getSpan(token));
    }

    private Expr parseIsset() {
        int start = tokens.consumeToken().start();
        expectToken(TokenKind.OPEN_PAREN);
        List<Expr> operands = parser.expressions.parseExpressionList();
        expectToken(TokenKind.CLOSE_PAREN);
        return new Expr.Isset(operands, createSpanFrom(start));
    }

    /**
     * {@code clone ($a)->b} clones a property, so the parentheses are an argument list only if they cannot be an
     * expression.
     */
    private Expr parseClone() {
        int start = getTokenStart();
        Name function = parseKeywordFunction();
        int open = getTokenStart();
        if (!acceptToken(TokenKind.OPEN_PAREN)) {
            return new Expr.Clone(parser.expressions.parseExpression(Precedence.CLONE), createSpanFrom(start));
        }
        List<Argument> arguments = new ArrayList<>();
        if (parser.expressions.isAtExpression() && !parser.accesses.isAtArgumentName()) {
            int firstStart = getTokenStart();
            Expr first = parser.expressions.parseExpression();
            if (!isAt(TokenKind.COMMA)) {
                requireToken(TokenKind.CLOSE_PAREN);
                return new Expr.Clone(
                        parser.expressions.parseOperandAfterParentheses(first, open), createSpanFrom(start));
            }
            arguments.add(new Argument(null, first, false, createSpanFrom(firstStart)));
            tokens.consumeToken();
        }
        return new Expr.Call(function, parser.accesses.parseRemainingArguments(arguments, open), createSpanFrom(start));
    }

    private Expr parseNew() {
        int start = tokens.consumeToken().start();
        return switch (tokens.getKind()) {
            case VARIABLE, DOLLAR, OPEN_PAREN, STATIC, STRING, NAME_QUALIFIED, NAME_FULLY_QUALIFIED, NAME_RELATIVE -> {
                NameOrExpr type = parser.accesses.parseClassReference();
                boolean hasArguments = isAt(TokenKind.OPEN_PAREN);
                ArgumentList arguments = parser.accesses.parseOptionalArguments();
                Expr created = new Expr.New(type, arguments, createSpanFrom(start));
                yield hasArguments ? parser.accesses.parseAccessChain(created, start) : created;
            }
            default -> parser.accesses.parseAccessChain(parser.classes.parseAnonymousClass(start), start);
        };
    }

    private Expr parseMatch() {
        int start = getTokenStart();
        Expr subject = parseKeywordOperand();
        expectToken(TokenKind.OPEN_BRACE);
        List<MatchArm> arms = new ArrayList<>();
        while (isAt(TokenKind.DEFAULT) || parser.expressions.isAtExpression()) {
            int armStart = getTokenStart();
            List<Expr> conditions = List.of();
            if (acceptToken(TokenKind.DEFAULT)) {
                acceptToken(TokenKind.COMMA);
            } else {
                conditions = parser.expressions.parseExpressionList();
            }
            expectToken(TokenKind.DOUBLE_ARROW);
            arms.add(new MatchArm(conditions, parser.expressions.parseExpression(), createSpanFrom(armStart)));
            if (!acceptToken(TokenKind.COMMA)) {
                break;
            }
        }
        expectToken(TokenKind.CLOSE_BRACE);
        return new Expr.Match(subject, List.copyOf(arms), createSpanFrom(start));
    }

    /** Parses {@code [...]}, {@code array(...)} or {@code list(...)}. */
    Expr parseArray() {
        tokens.enterNesting();
        Token first = tokens.consumeToken();
        ArraySyntax syntax = ArraySyntax.SHORT;
        if (first.kind() != TokenKind.OPEN_BRACKET) {
            syntax = first.kind() == TokenKind.LIST ? ArraySyntax.LIST : ArraySyntax.LONG;
            expectToken(TokenKind.OPEN_PAREN);
        }
        List<ArrayItem> items = new ArrayList<>();
        do {
            if (isAt(TokenKind.COMMA)) {
                items.add(new ArrayItem(null, null, false, false, createSpanFrom(getTokenStart())));
            } else if (parser.expressions.isAtExpression() || isAtAmpersand() || isAt(TokenKind.ELLIPSIS)) {
                items.add(parseArrayItem(null, getTokenStart()));
            }
        } while (acceptToken(TokenKind.COMMA));
        expectToken(syntax == ArraySyntax.SHORT ? TokenKind.CLOSE_BRACKET : TokenKind.CLOSE_PAREN);
        tokens.leaveNesting();
        return new Expr.ArrayLiteral(List.copyOf(items), syntax, createSpanFrom(first.start()));
    }

    private ArrayItem parseArrayItem(@Nullable Expr key, int start) {
        if (key == null && acceptToken(TokenKind.ELLIPSIS)) {
            return new ArrayItem(null, parser.expressions.parseExpression(), false, true, createSpanFrom(start));
        }
        if (acceptAmpersand()) {
            Expr variable = parser.accesses.parseVariable();
            if (!isAt(TokenKind.COMMA) && !isAt(TokenKind.CLOSE_BRACKET) && !isAt(TokenKind.CLOSE_PAREN)) {
                throw parser.accesses.createErrorAfterVariable();
            }
            return new ArrayItem(key, variable, true, false, createSpanFrom(start));
        }
        Expr value;
        if (isAt(TokenKind.LIST)) {
            int listStart = getTokenStart();
            value = parseArray();
            if (!isAt(TokenKind.EQUALS)) {
                return new ArrayItem(key, value, false, false, createSpanFrom(start));
            }
            value = parser.expressions.parseDestructuring(value, listStart);
            value = parser.expressions.parseInfix(value, listStart, Precedence.LOWEST);
        } else {
            value = parser.expressions.parseExpression();
        }
        return key == null && acceptToken(TokenKind.DOUBLE_ARROW)
                ? parseArrayItem(value, start)
                : new ArrayItem(key, value, false, false, createSpanFrom(start));
    }
}
