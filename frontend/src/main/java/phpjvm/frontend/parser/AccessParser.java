package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.MemberName;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.NameOrExpr;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.Span;

/** Parses variables and the subscripts, member accesses and argument lists that follow an expression. */
final class AccessParser extends AbstractParser {
    AccessParser(Parser parser) {
        super(parser);
    }

    /** Parses a variable in the sense of PHP's grammar: any expression allowed as a write target, including calls. */
    Expr parseVariable() {
        return requireVariable(parser.primaries.parseDereferenceable());
    }

    Expr requireVariable(Expr expression) {
        if (isVariable(expression)) {
            return expression;
        }
        boolean newWithoutArguments = expression instanceof Expr.New created
                && created.arguments().span().start() == tokens.getPreviousEnd();
        throw newWithoutArguments ? createSyntaxError(TokenKind.OPEN_PAREN) : createErrorAfterVariable();
    }

    /** Parses a variable and consumes {@code closingToken}. */
    Expr parseVariableClosedBy(TokenKind closingToken) {
        Expr variable = parseVariable();
        if (!acceptToken(closingToken)) {
            throw createErrorAfterVariable();
        }
        return variable;
    }

    SyntaxError createErrorAfterVariable() {
        return createSyntaxError(TokenKind.OBJECT_OPERATOR, TokenKind.NULLSAFE_OBJECT_OPERATOR, TokenKind.OPEN_BRACKET);
    }

    /** Returns true if {@code expression}, which was just parsed, is an unparenthesized variable. */
    boolean isVariable(Expr expression) {
        return expression.span().end() == tokens.getPreviousEnd()
                && (Exprs.isVariable(expression) || (Exprs.isCall(expression) && !Exprs.isKeywordCall(expression)));
    }

    /** Parses {@code $a}, {@code $$a} or {@code ${expr}}. */
    Expr parseSimpleVariable() {
        int start = getTokenStart();
        if (isAt(TokenKind.VARIABLE)) {
            return new Expr.Variable(parseVariableName(), createSpanFrom(start));
        }
        if (!acceptToken(TokenKind.DOLLAR)) {
            throw createSyntaxError(TokenKind.VARIABLE, TokenKind.DOLLAR);
        }
        if (acceptToken(TokenKind.OPEN_BRACE)) {
            return createVariable(
                    parser.expressions.parseExpressionClosedBy(TokenKind.CLOSE_BRACE), createSpanFrom(start));
        }
        if (!isAtSimpleVariable()) {
            throw createSyntaxError(TokenKind.VARIABLE, TokenKind.OPEN_BRACE, TokenKind.DOLLAR);
        }
        tokens.enterNesting();
        Expr name = parseSimpleVariable();
        tokens.leaveNesting();
        return new Expr.VariableVariable(name, createSpanFrom(start));
    }

    static Expr createVariable(Expr name, Span span) {
        return name instanceof Expr.StringLiteral literal
                ? new Expr.Variable(literal.value(), span)
                : new Expr.VariableVariable(name, span);
    }

    private boolean isAtSimpleVariable() {
        return isAt(TokenKind.VARIABLE) || isAt(TokenKind.DOLLAR);
    }

    /**
     * Parses all subscripts, member accesses and argument lists after {@code base}, which begins at offset
     * {@code start}.
     */
    Expr parseAccessChain(Expr base, int start) {
        Expr result = base;
        for (int length = 1; ; length++) {
            tokens.checkChainLength(length);
            switch (tokens.getKind()) {
                case OPEN_BRACKET -> result = parseIndex(result, start);
                case OBJECT_OPERATOR, NULLSAFE_OBJECT_OPERATOR -> result = parseMemberAccess(result, start, true);
                case PAAMAYIM_NEKUDOTAYIM -> result = parseStaticAccess(result, start);
                case OPEN_PAREN -> result = new Expr.Call(result, parseArguments(), createSpanFrom(start));
                default -> {
                    return result;
                }
            }
        }
    }

    /** Parses the class operand of {@code new} or {@code instanceof}, in which parentheses never denote a call. */
    NameOrExpr parseClassReference() {
        int start = getTokenStart();
        if (isAt(TokenKind.OPEN_PAREN)) {
            return parser.expressions.parseParenthesized();
        }
        NameOrExpr result = isAtSimpleVariable() ? parseSimpleVariable() : parseClassName();
        for (int length = 1; ; length++) {
            tokens.checkChainLength(length);
            if (acceptToken(TokenKind.PAAMAYIM_NEKUDOTAYIM)) {
                result = createStaticPropertyFetch(result, parseSimpleVariable(), start);
            } else if (result instanceof Expr base && isAt(TokenKind.OPEN_BRACKET)) {
                result = parseIndex(base, start);
            } else if (result instanceof Expr base && isAtArrow()) {
                result = parseMemberAccess(base, start, false);
            } else {
                return result;
            }
        }
    }

    boolean isAtArrow() {
        return isAt(TokenKind.OBJECT_OPERATOR) || isAt(TokenKind.NULLSAFE_OBJECT_OPERATOR);
    }

    private Expr parseIndex(Expr base, int start) {
        tokens.consumeToken();
        Expr index = parser.expressions.parseOptionalExpression();
        expectToken(TokenKind.CLOSE_BRACKET);
        return new Expr.Index(base, index, createSpanFrom(start));
    }

    Expr parseMemberAccess(Expr object, int start, boolean allowCall) {
        boolean nullsafe = tokens.consumeToken().kind() == TokenKind.NULLSAFE_OBJECT_OPERATOR;
        if (!isAt(TokenKind.STRING) && !isAt(TokenKind.OPEN_BRACE) && !isAtSimpleVariable()) {
            throw createSyntaxError(TokenKind.STRING, TokenKind.VARIABLE, TokenKind.OPEN_BRACE, TokenKind.DOLLAR);
        }
        MemberName name = parseMemberName();
        return allowCall && isAt(TokenKind.OPEN_PAREN)
                ? new Expr.MethodCall(object, name, parseArguments(), nullsafe, createSpanFrom(start))
                : new Expr.PropertyFetch(object, name, nullsafe, createSpanFrom(start));
    }

    private MemberName parseMemberName() {
        if (acceptToken(TokenKind.OPEN_BRACE)) {
            return parser.expressions.parseExpressionClosedBy(TokenKind.CLOSE_BRACE);
        }
        return isAtSimpleVariable() ? parseSimpleVariable() : parseIdentifier();
    }

    /** Parses {@code ::} and the constant, property or call after it. */
    Expr parseStaticAccess(NameOrExpr owner, int start) {
        boolean ownerUnparenthesized = owner.span().end() == tokens.getPreviousEnd();
        expectToken(TokenKind.PAAMAYIM_NEKUDOTAYIM);
        boolean isProperty = isAtSimpleVariable();
        boolean isClassName = isAt(TokenKind.CLASS);
        MemberName name = parseMemberName();
        if (isAt(TokenKind.OPEN_PAREN)) {
            return parseStaticCall(owner, ownerUnparenthesized, name, start);
        }
        if (isProperty) {
            return createStaticPropertyFetch(owner, (Expr) name, start);
        }
        return isClassName
                ? new Expr.ClassNameFetch(owner, createSpanFrom(start))
                : new Expr.ClassConstantFetch(owner, name, createSpanFrom(start));
    }

    private Expr parseStaticCall(NameOrExpr owner, boolean ownerUnparenthesized, MemberName name, int start) {
        if (ownerUnparenthesized
                && owner instanceof Expr.StaticPropertyFetch fetch
                && fetch.owner() instanceof Name parent
                && parent.kind() == Name.Kind.PARENT
                && convertLiteralName(fetch.name()) instanceof Identifier property
                && name instanceof Identifier hook
                && (hook.text().equalsIgnoreCase("get") || hook.text().equalsIgnoreCase("set"))) {
            return new Expr.HookCall(parent, property, hook, parseArguments(), createSpanFrom(start));
        }
        return new Expr.StaticCall(owner, name, parseArguments(), createSpanFrom(start));
    }

    /** Returns {@code name} as an identifier if it is one or a string or integer literal, otherwise unchanged. */
    private static MemberName convertLiteralName(MemberName name) {
        if (name instanceof Expr.StringLiteral literal) return new Identifier(literal.value(), literal.span());
        return name instanceof Expr.IntLiteral literal
                ? new Identifier(Long.toString(literal.value()), literal.span())
                : name;
    }

    private Expr createStaticPropertyFetch(NameOrExpr owner, Expr variable, int start) {
        MemberName name = variable instanceof Expr.Variable simple
                ? new Identifier(simple.name(), simple.span())
                : ((Expr.VariableVariable) variable).name();
        return new Expr.StaticPropertyFetch(owner, name, createSpanFrom(start));
    }

    ArgumentList parseOptionalArguments() {
        return isAt(TokenKind.OPEN_PAREN)
                ? parseArguments()
                : new ArgumentList(List.of(), false, createSpanFrom(getTokenStart()));
    }

    ArgumentList parseArguments() {
        return parseRemainingArguments(
                new ArrayList<>(), expectToken(TokenKind.OPEN_PAREN).start());
    }

    /** Parses the rest of an argument list, after its opening parenthesis or a comma. */
    ArgumentList parseRemainingArguments(List<Argument> arguments, int start) {
        boolean callable = arguments.isEmpty()
                && isAt(TokenKind.ELLIPSIS)
                && tokens.peekToken().kind() == TokenKind.CLOSE_PAREN;
        if (callable) {
            tokens.consumeToken();
        }
        while (parser.expressions.isAtExpression() || isAt(TokenKind.ELLIPSIS) || isAtIdentifier()) {
            arguments.add(parseArgument());
            if (!acceptToken(TokenKind.COMMA)) {
                break;
            }
        }
        if (!acceptToken(TokenKind.CLOSE_PAREN)) {
            throw arguments.isEmpty() ? createSyntaxError() : createSyntaxError(TokenKind.CLOSE_PAREN);
        }
        return new ArgumentList(List.copyOf(arguments), callable, createSpanFrom(start));
    }

    boolean isAtArgumentName() {
        return isAtIdentifier()
                && (!parser.expressions.isAtExpression() || tokens.peekToken().kind() == TokenKind.COLON);
    }

    private Argument parseArgument() {
        int start = getTokenStart();
        if (isAtArgumentName()) {
            String name = parseIdentifier().text();
            expectToken(TokenKind.COLON);
            return new Argument(name, parser.expressions.parseExpression(), false, createSpanFrom(start));
        }
        boolean spread = acceptToken(TokenKind.ELLIPSIS);
        return new Argument(null, parser.expressions.parseExpression(), spread, createSpanFrom(start));
    }
}
