package phpjvm.frontend.check;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.MagicKind;
import phpjvm.frontend.ast.Node;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.value.Values;

/** The constant values that PHP knows while compiling one file. It is conservative: an unknown value raises no error. */
final class ConstantTypes implements ConstantEvaluator.Environment {
    /** The type of an expression that is not constant. */
    static final int UNKNOWN = 0;

    private final ConstantEvaluator evaluator = new ConstantEvaluator();

    /** Resolves no name, so that the lowering skips at least the operands that the checks skip. */
    @Override
    public @Nullable Object resolveConstant(Expr expression) {
        return null;
    }

    /** Returns true for the nodes that PHP's parser treats as literals, which excludes {@code true} and {@code -1}. */
    static boolean isLiteral(@Nullable Node node) {
        return node instanceof Expr.IntLiteral
                || node instanceof Expr.FloatLiteral
                || node instanceof Expr.StringLiteral;
    }

    /** Returns the {@link Types} bit of the value of an operand in ordinary code, or {@link #UNKNOWN}. */
    int getType(@Nullable Node node) {
        // PHP folds these only in constant expressions.
        boolean isTemporary = node instanceof Expr.Ternary
                || node instanceof Expr.Index
                || (node instanceof Expr.Binary binary && binary.operator() == BinaryOperator.COALESCE);
        return isTemporary ? UNKNOWN : getInitializerType(node);
    }

    /** Returns the {@link Types} bit of the value of a constant expression, or {@link #UNKNOWN}. */
    int getInitializerType(@Nullable Node node) {
        if (node instanceof Expr.MagicConstant magic
                && (magic.kind() == MagicKind.FILE || magic.kind() == MagicKind.DIR)) return Types.STRING;
        Object value = node instanceof Expr expression ? evaluator.evaluateExpression(expression, this) : null;
        return value == null ? UNKNOWN : Values.getType(value);
    }

    /** Returns true if {@code node} is a constant that is not a string, and therefore not a valid name. */
    boolean isNonString(Node node) {
        return !Types.isSubset(getType(node), Types.STRING);
    }

    @Nullable
    Boolean evaluateCondition(Expr condition) {
        return evaluator.evaluateCondition(condition, this);
    }

    boolean skipsRightOperand(Expr.Binary binary) {
        return evaluator.skipsRightOperand(binary, this);
    }

    /** Returns true if a constant whose {@link Types} bit is {@code actual} may initialize a declaration of {@code type}. */
    static boolean isAssignable(int actual, TypeInfo type) {
        return actual == UNKNOWN || type.allowsAny(actual == Types.INT ? Types.NUMBER : actual);
    }

    /** Returns the name that error messages use for a value of {@code type}, with {@code bool} for true and false. */
    static String formatTypeName(int type) {
        return TypeInfo.of(Types.isSubset(type, Types.BOOL) ? Types.BOOL : type).toString();
    }
}
