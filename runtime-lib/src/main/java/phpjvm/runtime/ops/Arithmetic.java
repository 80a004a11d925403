package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;
import static phpjvm.runtime.ops.FastPaths.canAddExactly;
import static phpjvm.runtime.ops.FastPaths.canMultiplyExactly;
import static phpjvm.runtime.ops.FastPaths.canSubtractExactly;
import static phpjvm.runtime.value.TaggedValue.FLOAT;
import static phpjvm.runtime.value.TaggedValue.INT;
import static phpjvm.runtime.value.TaggedValue.box;
import static phpjvm.runtime.value.TaggedValue.toFloat;
import static phpjvm.runtime.value.TaggedValue.toFloatFromTag;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Numbers;

/** {@code + - * / % **}. The compiler selects an overload by the inferred operand types. */
public final class Arithmetic {
    private Arithmetic() {}

    static Object returnNumber(Context context, long number) {
        context.bits = number;
        return INT;
    }

    static Object returnNumber(Context context, double number) {
        context.bits = Double.doubleToRawLongBits(number);
        return FLOAT;
    }

    @Operation(effect = NONE, returns = Types.NUMBER)
    public static Object add(Context context, long a, long b) {
        return canAddExactly(a, b) ? returnNumber(context, a + b) : returnNumber(context, (double) a + (double) b);
    }

    @Operation(effect = NONE)
    public static double add(double a, double b) {
        return a + b;
    }

    @Operation(effect = THROWS, returns = Types.NUMBER, alsoFromOperands = Types.ARRAY)
    public static Object add(Context context, Object a, @Bits long x, Object b, @Bits long y) {
        if (a == INT && b == INT) return add(context, x, y);
        return areUnboxedNumbers(a, b)
                ? returnNumber(context, toFloatFromTag(a, x) + toFloatFromTag(b, y))
                : applySlow(context, '+', a, x, b, y);
    }

    static boolean areUnboxedNumbers(Object a, Object b) {
        return (a == FLOAT || a == INT) && (b == FLOAT || b == INT);
    }

    /** Applies {@code operator} when an operand is boxed or not a number. */
    @OutOfLine
    private static Object applySlow(Context context, char operator, Object a, long x, Object b, long y) {
        Object left = box(a, x);
        Object right = box(b, y);
        return Variables.unboxValue(
                context,
                switch (operator) {
                    case '+' -> add(left, right);
                    case '-' -> subtract(left, right);
                    case '*' -> multiply(left, right);
                    default -> divide(left, right);
                });
    }

    public static Object add(Object a, Object b) {
        if (a instanceof PhpArray left && b instanceof PhpArray right) return unionArrays(left, right);
        Object x = Operands.toNumber(a, "+", a, b);
        Object y = Operands.toNumber(b, "+", a, b);
        if (x instanceof Long i && y instanceof Long j && canAddExactly(i, j)) return i + j;
        return toFloat(x, 0) + toFloat(y, 0);
    }

    private static PhpArray unionArrays(PhpArray left, PhpArray right) {
        if (right.isEmpty()) return left;
        PhpArray union = left.copy();
        for (int position = right.getFirstPosition(); position >= 0; position = right.getNextPosition(position)) {
            if (!left.containsKey(right.getKeyAt(position)))
                union.put(right.getKeyAt(position), right.getValueOrRefAt(position));
        }
        return union;
    }

    @Operation(effect = NONE, returns = Types.NUMBER)
    public static Object subtract(Context context, long a, long b) {
        return canSubtractExactly(a, b) ? returnNumber(context, a - b) : returnNumber(context, (double) a - (double) b);
    }

    @Operation(effect = NONE)
    public static double subtract(double a, double b) {
        return a - b;
    }

    @Operation(effect = THROWS, returns = Types.NUMBER)
    public static Object subtract(Context context, Object a, @Bits long x, Object b, @Bits long y) {
        if (a == INT && b == INT) return subtract(context, x, y);
        return areUnboxedNumbers(a, b)
                ? returnNumber(context, toFloatFromTag(a, x) - toFloatFromTag(b, y))
                : applySlow(context, '-', a, x, b, y);
    }

    public static Object subtract(Object a, Object b) {
        Object x = Operands.toNumber(a, "-", a, b);
        Object y = Operands.toNumber(b, "-", a, b);
        if (x instanceof Long i && y instanceof Long j && canSubtractExactly(i, j)) return i - j;
        return toFloat(x, 0) - toFloat(y, 0);
    }

    @Operation(effect = NONE, returns = Types.NUMBER)
    public static Object multiply(Context context, long a, long b) {
        return canMultiplyExactly(a, b) ? returnNumber(context, a * b) : returnNumber(context, (double) a * (double) b);
    }

    @Operation(effect = NONE)
    public static double multiply(double a, double b) {
        return a * b;
    }

    @Operation(effect = THROWS, returns = Types.NUMBER)
    public static Object multiply(Context context, Object a, @Bits long x, Object b, @Bits long y) {
        if (a == INT && b == INT) return multiply(context, x, y);
        return areUnboxedNumbers(a, b)
                ? returnNumber(context, toFloatFromTag(a, x) * toFloatFromTag(b, y))
                : applySlow(context, '*', a, x, b, y);
    }

    public static Object multiply(Object a, Object b) {
        Object x = Operands.toNumber(a, "*", a, b);
        Object y = Operands.toNumber(b, "*", a, b);
        if (x instanceof Long i && y instanceof Long j && canMultiplyExactly(i, j)) return i * j;
        return toFloat(x, 0) * toFloat(y, 0);
    }

    private static boolean isExactlyDivisible(long a, long b) {
        return b != 0 && a % b == 0 && (a != Long.MIN_VALUE || b != -1);
    }

    @Operation(effect = THROWS, returns = Types.NUMBER)
    public static Object divide(Context context, long a, long b) {
        return isExactlyDivisible(a, b)
                ? returnNumber(context, a / b)
                : returnNumber(context, divide((double) a, (double) b));
    }

    @Operation(effect = THROWS)
    public static double divide(double a, double b) {
        if (b == 0) throw Errors.newException("DivisionByZeroError", "Division by zero");
        return a / b;
    }

    @Operation(effect = THROWS, returns = Types.NUMBER)
    public static Object divide(Context context, Object a, @Bits long x, Object b, @Bits long y) {
        if (a == INT && b == INT) return divide(context, x, y);
        if (areUnboxedNumbers(a, b)) return returnNumber(context, divide(toFloatFromTag(a, x), toFloatFromTag(b, y)));
        return applySlow(context, '/', a, x, b, y);
    }

    public static Object divide(Object a, Object b) {
        Object x = Operands.toNumber(a, "/", a, b);
        Object y = Operands.toNumber(b, "/", a, b);
        if (x instanceof Long i && y instanceof Long j && isExactlyDivisible(i, j)) return i / j;
        return divide(toFloat(x, 0), toFloat(y, 0));
    }

    @Operation(effect = THROWS)
    public static long modulo(long a, long b) {
        if (b == 0) throw Errors.newException("DivisionByZeroError", "Modulo by zero");
        return a % b;
    }

    @Operation(effect = THROWS)
    public static long modulo(Object a, @Bits long x, Object b, @Bits long y) {
        return modulo(Operands.toInteger(a, x, "%", a, b), Operands.toInteger(b, y, "%", a, b));
    }

    @Operation(effect = THROWS, returns = Types.NUMBER)
    public static Object power(Object a, Object b) {
        Object x = Operands.toNumber(a, "**", a, b);
        Object y = Operands.toNumber(b, "**", a, b);
        if (x instanceof Long base && y instanceof Long exponent && exponent >= 0)
            return raiseIntegerPower(base, exponent);
        double base = toFloat(x, 0);
        double exponent = toFloat(y, 0);
        if (base == 0 && exponent < 0) Errors.raiseDeprecation("Power of base 0 and negative exponent is deprecated");
        // C's pow() returns 1 for these operands; Java's returns NaN.
        return Numbers.raiseToPower(base, exponent);
    }

    /**
     * Exponentiation by squaring. On overflow it continues in floating point from that step, which determines the
     * rounding.
     */
    private static Object raiseIntegerPower(long base, long exponent) {
        long result = 1;
        long square = base;
        for (long remaining = exponent; remaining > 0; ) {
            if (remaining % 2 == 1) {
                remaining--;
                if (!canMultiplyExactly(result, square))
                    return (double) result
                            * (double) square
                            * Numbers.raiseToPower((double) square, (double) remaining);
                result *= square;
            } else {
                remaining /= 2;
                if (!canMultiplyExactly(square, square))
                    return (double) result
                            * Numbers.raiseToPower((double) square * (double) square, (double) remaining);
                square *= square;
            }
        }
        return result;
    }
}
