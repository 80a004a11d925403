package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ArraySyntax;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.CastType;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.IncDecOperator;
import phpjvm.frontend.ast.IncludeKind;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Precedence;
import phpjvm.frontend.ast.UnaryOperator;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.Diagnostic.Severity;

/** Parses operators by precedence climbing. */
final class ExpressionParser extends AbstractParser {
    ExpressionParser(Parser parser) {
        super(parser);
    }

    Expr parseExpression() {
        return parseExpression(Precedence.LOWEST);
    }

    boolean isAtExpression() {
        return Operators.startsExpression(tokens.getKind());
    }

    @Nullable
    Expr parseOptionalExpression() {
        return isAtExpression() ? parseExpression() : null;
    }

    /** Parses {@code (expr)}. */
    Expr parseParenthesized() {
        expectToken(TokenKind.OPEN_PAREN);
        return parseExpressionClosedBy(TokenKind.CLOSE_PAREN);
    }

    Expr parseExpressionClosedBy(TokenKind closingToken) {
        Expr expression = parseExpression();
        requireToken(closingToken);
        return expression;
    }

    /** Parses one or more comma-separated expressions, with an optional trailing comma. */
    List<Expr> parseExpressionList() {
        List<Expr> expressions = new ArrayList<>();
        do {
            expressions.add(parseExpression());
        } while (acceptToken(TokenKind.COMMA) && isAtExpression());
        return List.copyOf(expressions);
    }

    /** Parses an expression whose value is discarded, and which may therefore be cast to void. */
    Expr parseDiscardedExpression() {
        int start = getTokenStart();
        return acceptToken(TokenKind.VOID_CAST)
                ? new Expr.Cast(CastType.VOID, parseExpression(), createSpanFrom(start))
                : parseExpression();
    }

    /** Parses the right operand of an operator of precedence {@code level}. */
    Expr parseExpression(Precedence level) {
        tokens.enterNesting();
        int start = getTokenStart();
        Expr expression = parseInfix(parseOperand(), start, level);
        tokens.leaveNesting();
        return expression;
    }

    /** Parses the infix operators after the operand {@code first}, which begins at offset {@code start}. */
    Expr parseInfix(Expr first, int start, Precedence outer) {
        Expr left = first;
        for (int length = 1; ; length++) {
            Precedence level = Operators.getInfixPrecedence(tokens.getKind());
            if (level == outer && outer.isNonAssociative()) {
                throw createSyntaxError();
            }
            if (level == null || !level.bindsTighterThan(outer)) {
                return left;
            }
            tokens.checkChainLength(length);
            BinaryOperator operator =
                    Operators.toBinaryOperator(tokens.consumeToken().kind());
            if (operator != null) {
                left = new Expr.Binary(operator, left, parseExpression(level), createSpanFrom(start));
            } else if (level == Precedence.INSTANCEOF) {
                left = new Expr.InstanceOf(left, parser.accesses.parseClassReference(), createSpanFrom(start));
            } else {
                Expr then = acceptToken(TokenKind.COLON) ? null : parseExpressionClosedBy(TokenKind.COLON);
                left = new Expr.Ternary(left, then, parseExpression(level), false, createSpanFrom(start));
            }
        }
    }

    private Expr parseOperand() {
        int start = getTokenStart();
        TokenKind kind = tokens.getKind();
        UnaryOperator unary = Operators.toUnaryOperator(kind);
        if (unary != null) {
            return new Expr.Unary(unary, parsePrefixOperand(Precedence.of(unary)), createSpanFrom(start));
        }
        CastType cast = Operators.toCastType(kind);
        if (cast != null) {
            checkCastName(cast, tokens.getCurrentToken());
            return new Expr.Cast(cast, parsePrefixOperand(Precedence.UNARY), createSpanFrom(start));
        }
        IncludeKind include = Operators.toIncludeKind(kind);
        if (include != null) {
            return new Expr.Include(include, parsePrefixOperand(Precedence.LOWEST), createSpanFrom(start));
        }
        return switch (kind) {
            case INC -> parsePreIncDec(IncDecOperator.PRE_INCREMENT);
            case DEC -> parsePreIncDec(IncDecOperator.PRE_DECREMENT);
            case PRINT -> new Expr.Print(parsePrefixOperand(Precedence.PRINT), createSpanFrom(start));
            case THROW -> new Expr.Throw(parsePrefixOperand(Precedence.LOWEST), createSpanFrom(start));
            case YIELD -> parseYield();
            case YIELD_FROM -> {
                parser.functions.markGenerator();
                yield new Expr.YieldFrom(parsePrefixOperand(Precedence.PRINT), createSpanFrom(start));
            }
            case LIST -> parseDestructuring(parser.primaries.parseArray(), start);
            default -> parseAssignment(parser.primaries.parsePrimary(), start);
        };
    }

    private Expr parsePrefixOperand(Precedence level) {
        tokens.consumeToken();
        return parseExpression(level);
    }

    private void checkCastName(CastType cast, Token token) {
        String text = tokens.getText(token);
        String word = Names.toLowerCase(text.substring(1, text.length() - 1).trim());
        if (word.equals("real")) {
            throw new SyntaxError(tokens.getSpan(token), "The (real) cast has been removed, use (float) instead", null);
        }
        if (!word.equals(cast.getKeyword())) {
            String message =
                    "Non-canonical cast (" + word + ") is deprecated, use the (" + cast.getKeyword() + ") cast instead";
            tokens.reportDiagnostic(Severity.DEPRECATED, tokens.getSpan(token), message, null);
        }
    }

    private Expr parsePreIncDec(IncDecOperator operator) {
        int start = tokens.consumeToken().start();
        return new Expr.IncDec(operator, parser.accesses.parseVariable(), createSpanFrom(start));
    }

    private Expr parseYield() {
        int start = tokens.consumeToken().start();
        parser.functions.markGenerator();
        Expr first = isAtExpression() ? parseExpression(Precedence.PRINT) : null;
        return first != null && acceptToken(TokenKind.DOUBLE_ARROW)
                ? new Expr.Yield(first, parseExpression(Precedence.PRINT), createSpanFrom(start))
                : new Expr.Yield(null, first, createSpanFrom(start));
    }

    /** Parses the {@code = expr} after a destructuring pattern. */
    Expr parseDestructuring(Expr pattern, int start) {
        expectToken(TokenKind.EQUALS);
        return new Expr.Assign(pattern, parseExpression(Precedence.ASSIGNMENT), createSpanFrom(start));
    }

    /**
     * Parses an optional assignment to {@code target}. It binds tighter than any preceding operator, as in {@code !$a =
     * f()}.
     */
    private Expr parseAssignment(Expr target, int start) {
        if (!parser.accesses.isVariable(target)) {
            return isAt(TokenKind.EQUALS) && isShortPattern(target) ? parseDestructuring(target, start) : target;
        }
        if (acceptToken(TokenKind.EQUALS)) {
            return acceptAmpersand()
                    ? new Expr.AssignReference(target, parser.accesses.parseVariable(), createSpanFrom(start))
                    : new Expr.Assign(target, parseExpression(Precedence.ASSIGNMENT), createSpanFrom(start));
        }
        if (acceptToken(TokenKind.INC)) {
            return new Expr.IncDec(IncDecOperator.POST_INCREMENT, target, createSpanFrom(start));
        }
        if (acceptToken(TokenKind.DEC)) {
            return new Expr.IncDec(IncDecOperator.POST_DECREMENT, target, createSpanFrom(start));
        }
        BinaryOperator operator = Operators.toCompoundOperator(tokens.getKind());
        return operator == null
                ? target
                : new Expr.CompoundAssign(
                        operator, target, parsePrefixOperand(Precedence.ASSIGNMENT), createSpanFrom(start));
    }

    /** Returns true if {@code expression}, which was just parsed, is an unparenthesized {@code [...]}. */
    boolean isShortPattern(Expr expression) {
        return expression instanceof Expr.ArrayLiteral array
                && array.syntax() == ArraySyntax.SHORT
                && array.span().end() == tokens.getPreviousEnd();
    }

    /** Parses the rest of an operand that begins with the parenthesized expression {@code inner}. */
    Expr parseOperandAfterParentheses(Expr inner, int start) {
        return parseAssignment(parser.accesses.parseAccessChain(inner, start), start);
    }
}
