package phpjvm.frontend.printer;

import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.IncludeKind;
import phpjvm.frontend.ast.Precedence;

/** Binding powers of printed expressions. An expression needs parentheses if its context requires a higher power. */
final class BindingPower {
    static final int ANY = 0;
    static final int PRINT = of(Precedence.PRINT);
    static final int YIELD = PRINT + 2;

    /** The power required next to {@code =>}, which would otherwise parse as part of a {@code yield}. */
    static final int PAIR = PRINT + 4;

    static final int YIELD_FROM = PRINT + 6;
    static final int ASSIGNMENT = of(Precedence.ASSIGNMENT);
    static final int TERNARY = of(Precedence.TERNARY);
    static final int UNARY = of(Precedence.UNARY);
    static final int CLONE = of(Precedence.CLONE);
    static final int ATOM = CLONE + 2;

    private BindingPower() {}

    static int of(Precedence precedence) {
        return precedence.ordinal() * 10;
    }

    static int of(Expr expression, boolean roundTrip) {
        if (expression instanceof Expr.Binary binary) {
            return of(Precedence.of(binary.operator()));
        } else if (expression instanceof Expr.Assign
                || expression instanceof Expr.AssignReference
                || expression instanceof Expr.CompoundAssign) {
            return ASSIGNMENT;
        } else if (expression instanceof Expr.Unary
                || expression instanceof Expr.Cast
                || expression instanceof Expr.IncDec) {
            return UNARY;
        } else if (expression instanceof Expr.Ternary) {
            return TERNARY;
        } else if (expression instanceof Expr.Print) {
            return PRINT;
        } else if (expression instanceof Expr.Yield) {
            return YIELD;
        } else if (expression instanceof Expr.YieldFrom) {
            return YIELD_FROM;
        } else if (expression instanceof Expr.Isset isset && isset.operands().size() > 1 && !roundTrip) {
            return of(Precedence.AND);
        }
        return roundTrip ? getRoundTripPower(expression) : ATOM;
    }

    private static int getRoundTripPower(Expr expression) {
        if (expression instanceof Expr.InstanceOf) {
            return of(Precedence.INSTANCEOF);
        }
        boolean hasLowestPrecedence = expression instanceof Expr.Throw
                || (expression instanceof Expr.Include include && include.kind() != IncludeKind.EVAL)
                || (expression instanceof Expr.Closure closure
                        && closure.function().expression() != null);
        return hasLowestPrecedence ? ANY : expression instanceof Expr.Clone ? CLONE : ATOM;
    }

    /**
     * Returns true if {@code (}, {@code ::}, {@code [} and {@code ->} can all follow {@code expression} without
     * parentheses.
     */
    static boolean acceptsAnyPostfix(Expr expression) {
        return expression instanceof Expr.Variable
                || expression instanceof Expr.VariableVariable
                || expression instanceof Expr.Index
                || expression instanceof Expr.ArrayLiteral
                || expression instanceof Expr.StringLiteral
                || expression instanceof Expr.Interpolation
                || expression instanceof Expr.New
                || expression instanceof Expr.NewAnonymous
                || Exprs.isCall(expression);
    }

    static boolean acceptsSubscript(Expr expression) {
        return acceptsAnyPostfix(expression)
                || Exprs.isVariable(expression)
                || expression instanceof Expr.ConstantFetch
                || expression instanceof Expr.MagicConstant
                || expression instanceof Expr.ClassNameFetch
                || expression instanceof Expr.ClassConstantFetch;
    }
}
