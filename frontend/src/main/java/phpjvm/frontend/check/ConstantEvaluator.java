package phpjvm.frontend.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.MagicKind;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.UnaryOperator;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.ops.Arithmetic;
import phpjvm.runtime.ops.Bitwise;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/**
 * Evaluates the expressions that need no running program and can neither warn nor throw, with the runtime's operations.
 * The checks and the lowering each use one per file, and differ only in the names that their {@link Environment} resolves.
 *
 * <p>It runs for every script, so it uses no pattern switch, whose first execution generates a class.
 */
public final class ConstantEvaluator {
    /** Resolves the constants whose value depends on the program or on the enclosing declaration. */
    public interface Environment {
        /** Returns the value of {@code expression}, which is neither a literal nor an operator, or null if it is unknown. */
        @Nullable
        Object resolveConstant(Expr expression);
    }

    private static final Object NOT_CONSTANT = new Object();

    /** Callers query an expression and then its operands, which would take quadratic time without this cache. */
    private final IdentityHashMap<Expr, Object> cache = new IdentityHashMap<>();

    /** Returns the value of {@code expression}, or null if it is not constant. An array is immortal. */
    public @Nullable Object evaluateExpression(Expr expression, Environment environment) {
        if (expression instanceof Expr.IntLiteral literal) return literal.value();
        if (expression instanceof Expr.StringLiteral literal) return literal.value();
        if (expression instanceof Expr.FloatLiteral literal) return literal.value();
        if (expression instanceof Expr.BoolLiteral literal) return literal.value();
        if (expression instanceof Expr.NullLiteral) return Null.NULL;
        if (expression instanceof Expr.Variable) return null;
        Object value = cache.get(expression);
        if (value == null) {
            // This placeholder ends the recursion for a class constant that refers to itself.
            cache.put(expression, NOT_CONSTANT);
            value = Objects.requireNonNullElse(computeValue(expression, environment), NOT_CONSTANT);
            cache.put(expression, value);
        }
        return value == NOT_CONSTANT ? null : value;
    }

    /** Returns a constant int or string as a normalized array key, or null for any other expression. */
    public @Nullable Object evaluateKey(Expr expression, Environment environment) {
        Object key = evaluateExpression(expression, environment);
        return key instanceof Long || key instanceof String ? ArrayKeys.normalize(key) : null;
    }

    /** Returns the constant {@code condition} converted to bool, or null if it is not constant. */
    public @Nullable Boolean evaluateCondition(Expr condition, Environment environment) {
        return toBoolean(evaluateExpression(condition, environment));
    }

    /** Returns true if the left operand of {@code &&} or {@code ||} is a constant that determines the result. */
    public boolean skipsRightOperand(Expr.Binary binary, Environment environment) {
        return (binary.operator() == BinaryOperator.AND || binary.operator() == BinaryOperator.OR)
                && Boolean.valueOf(binary.operator() == BinaryOperator.OR)
                        .equals(evaluateCondition(binary.left(), environment));
    }

    private @Nullable Object computeValue(Expr expression, Environment environment) {
        if (expression instanceof Expr.Binary binary) return evaluateChain(binary, environment);
        if (expression instanceof Expr.ArrayLiteral array) return evaluateArray(array, environment);
        if (expression instanceof Expr.Unary unary)
            return applyUnary(unary.operator(), evaluateExpression(unary.operand(), environment));
        if (expression instanceof Expr.Ternary ternary) {
            Boolean condition = evaluateCondition(ternary.condition(), environment);
            if (condition == null) return null;
            Expr then = Objects.requireNonNullElse(ternary.then(), ternary.condition());
            return evaluateExpression(condition ? then : ternary.otherwise(), environment);
        }
        if (expression instanceof Expr.Index index) return evaluateElement(index, environment);
        if (expression instanceof Expr.ClassNameFetch fetch && fetch.owner() instanceof Name name && !name.isSpecial())
            return name.resolved();
        if (expression instanceof Expr.MagicConstant magic && magic.kind() == MagicKind.LINE)
            return (long) magic.span().getLine();
        if (expression instanceof Expr.MagicConstant magic && magic.kind() == MagicKind.NAMESPACE)
            return magic.namespace();
        return environment.resolveConstant(expression);
    }

    /** Evaluates the operators along the left operands of {@code outermost} iteratively, in linear time and space. */
    private @Nullable Object evaluateChain(Expr.Binary outermost, Environment environment) {
        Deque<Expr.Binary> chain = new ArrayDeque<>();
        chain.push(outermost);
        while (chain.element().left() instanceof Expr.Binary left && !cache.containsKey(left)) chain.push(left);
        Object value = evaluateExpression(chain.element().left(), environment);
        for (Expr.Binary binary : chain) {
            Object left = value;
            value = left == null ? null : applyOperator(binary, left, environment);
            // Of a concatenation, only the longest constant prefix is cached.
            if (value == null && left instanceof StringBuilder prefix) cache.put(binary.left(), prefix.toString());
            if (!(value instanceof StringBuilder)) cache.put(binary, Objects.requireNonNullElse(value, NOT_CONSTANT));
        }
        return value instanceof StringBuilder text ? text.toString() : value;
    }

    /** {@code prefix} and the result are a StringBuilder after a concatenation. */
    private @Nullable Object applyOperator(Expr.Binary binary, Object prefix, Environment environment) {
        BinaryOperator operator = binary.operator();
        if (operator == BinaryOperator.CONCAT) {
            Object right = evaluateExpression(binary.right(), environment);
            // The text of a float depends on the precision setting.
            if (!isStringOrInt(prefix) || !isStringOrInt(right)) return null;
            return (prefix instanceof StringBuilder text ? text : new StringBuilder(prefix.toString())).append(right);
        }
        Object left = prefix instanceof StringBuilder text ? text.toString() : prefix;
        if (operator == BinaryOperator.COALESCE)
            return left != Null.NULL ? left : evaluateExpression(binary.right(), environment);
        if (operator == BinaryOperator.AND || operator == BinaryOperator.OR) {
            Boolean first = toBoolean(left);
            boolean skipsRight = first == null || first == (operator == BinaryOperator.OR);
            return skipsRight ? first : evaluateCondition(binary.right(), environment);
        }
        Object right = evaluateExpression(binary.right(), environment);
        if (left instanceof String && right instanceof String) return applyComparison(operator, left, right);
        return left instanceof Number a && right instanceof Number b ? applyArithmetic(operator, a, b) : null;
    }

    private static boolean isStringOrInt(@Nullable Object value) {
        return value instanceof CharSequence || value instanceof Long;
    }

    /** Converting NAN to bool raises a warning. */
    private static @Nullable Boolean toBoolean(@Nullable Object value) {
        if (value == null || (value instanceof Double number && number.isNaN())) return null;
        return Values.toBool(value);
    }

    private static @Nullable Object applyUnary(UnaryOperator operator, @Nullable Object operand) {
        return switch (operator) {
            case NOT -> {
                Boolean condition = toBoolean(operand);
                yield condition == null ? null : !condition;
            }
            case BIT_NOT -> operand instanceof Long bits ? ~bits : null;
            case PLUS -> operand instanceof Number ? operand : null;
            case MINUS ->
                operand instanceof Number number ? applyArithmetic(BinaryOperator.MULTIPLY, number, -1L) : null;
            case SILENCE -> null;
        };
    }

    private static @Nullable Object applyArithmetic(BinaryOperator operator, Number left, Number right) {
        return switch (operator) {
            case ADD -> Arithmetic.add(left, right);
            case SUBTRACT -> Arithmetic.subtract(left, right);
            case MULTIPLY -> Arithmetic.multiply(left, right);
            case DIVIDE -> right.doubleValue() == 0 ? null : Arithmetic.divide(left, right);
            case POWER -> left.doubleValue() == 0 ? null : Arithmetic.power(left, right);
            default -> left instanceof Long a && right instanceof Long b ? applyIntegerOperator(operator, a, b) : null;
        };
    }

    private static @Nullable Object applyIntegerOperator(BinaryOperator operator, long left, long right) {
        return switch (operator) {
            case MODULO -> right == 0 ? null : left % right;
            case BIT_AND -> left & right;
            case BIT_OR -> left | right;
            case BIT_XOR -> left ^ right;
            case SHIFT_LEFT -> right < 0 ? null : Bitwise.shiftLeft(left, right);
            case SHIFT_RIGHT -> right < 0 ? null : Bitwise.shiftRight(left, right);
            default -> applyComparison(operator, left, right);
        };
    }

    /** Compares two ints or two strings. */
    private static @Nullable Boolean applyComparison(BinaryOperator operator, Object left, Object right) {
        return switch (operator) {
            case IDENTICAL -> left.equals(right);
            case NOT_IDENTICAL -> !left.equals(right);
            case EQUAL -> Comparison.compare(left, right) == 0;
            case NOT_EQUAL -> Comparison.compare(left, right) != 0;
            case LESS -> Comparison.compare(left, right) < 0;
            case LESS_OR_EQUAL -> Comparison.compare(left, right) <= 0;
            case GREATER -> Comparison.compare(left, right) > 0;
            case GREATER_OR_EQUAL -> Comparison.compare(left, right) >= 0;
            default -> null;
        };
    }

    private @Nullable Object evaluateElement(Expr.Index element, Environment environment) {
        Object key = element.index() == null ? null : evaluateKey(element.index(), environment);
        return key != null && evaluateExpression(element.base(), environment) instanceof PhpArray array
                ? array.get(key)
                : null;
    }

    private @Nullable Object evaluateArray(Expr.ArrayLiteral literal, Environment environment) {
        if (literal.items().isEmpty()) return PhpArray.EMPTY;
        PhpArray array = new PhpArray();
        for (ArrayItem item : literal.items()) {
            Object value =
                    item.value() == null || item.byReference() ? null : evaluateExpression(item.value(), environment);
            Object key = item.key() == null ? null : evaluateKey(item.key(), environment);
            if (value == null || (item.key() != null && key == null)) return null;
            if (!(item.spread() ? addElements(array, value) : addElement(array, key, value))) return null;
        }
        return array.makeLiteral();
    }

    /** Spreads {@code source} into {@code array}. Returns false if that would throw. */
    private static boolean addElements(PhpArray array, Object source) {
        if (!(source instanceof PhpArray elements)) return false;
        for (int position = elements.getFirstPosition(); position >= 0; position = elements.getNextPosition(position)) {
            if (!addElement(array, elements.getStringKeyAt(position), elements.getValueAt(position))) return false;
        }
        return true;
    }

    /** Appends {@code value} if {@code key} is null. Returns false if that would throw. */
    private static boolean addElement(PhpArray array, @Nullable Object key, Object value) {
        if (key == null && array.containsKey(Long.MAX_VALUE)) return false;
        if (key == null) array.append(value);
        else array.put(key, value);
        return true;
    }
}
