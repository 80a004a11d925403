package phpjvm.stdlib.standard.math;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.ops.Arithmetic;
import phpjvm.runtime.ops.OverloadOps;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.TaggedValue;

/** Minimum, maximum, absolute value, division and exponentiation. */
public final class ArithmeticFunctions {
    private ArithmeticFunctions() {}

    @Builtin("min")
    public static Object min(Object value, Object... values) {
        if (values.length == 0) return findExtremum(value, false);

        Object minimum = value;
        for (Object other : values) if (isLess(other, minimum)) minimum = other;
        return minimum;
    }

    @Builtin("max")
    public static Object max(Object value, Object... values) {
        if (values.length == 0) return findExtremum(value, true);

        Object maximum = value;
        for (Object other : values) {
            boolean numbers = TaggedValue.isNumber(maximum) && TaggedValue.isNumber(other);
            if (numbers ? isLess(maximum, other) : Comparison.compare(other, maximum) > 0) maximum = other;
        }
        return maximum;
    }

    private static boolean isLess(Object left, Object right) {
        return Comparison.compare(left, right) < 0;
    }

    private static Object findExtremum(Object value, boolean findsMaximum) {
        if (!(value instanceof PhpArray array)) throw BuiltinErrors.newArgumentTypeError(1, "array", value);
        if (array.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must contain at least one element");
        if (array.getNumberTag() == TaggedValue.INT) {
            long extreme = array.getNumberBits(0);
            for (int i = 1; i < array.size(); i++)
                extreme = findsMaximum
                        ? Math.max(extreme, array.getNumberBits(i))
                        : Math.min(extreme, array.getNumberBits(i));
            return extreme;
        }
        Object extreme = array.getValueAt(array.getFirstPosition());
        for (int position = array.getNextPosition(array.getFirstPosition());
                position >= 0;
                position = array.getNextPosition(position)) {
            Object other = array.getValueAt(position);
            int order = Comparison.compare(extreme, other);
            if (findsMaximum ? order < 0 : order > 0) extreme = other;
        }
        return extreme;
    }

    @Builtin("abs")
    @PhpType("int|float")
    public static Object abs(@PhpType("int|float") Object num) {
        if (num instanceof Long number && number != Long.MIN_VALUE) return Math.abs(number);
        return Math.abs(TaggedValue.toFloat(num, 0));
    }

    @Builtin("intdiv")
    public static long intdiv(long num1, long num2) {
        if (num2 == 0) throw Errors.newException("DivisionByZeroError", "Division by zero");
        if (num2 == -1 && num1 == Long.MIN_VALUE)
            throw Errors.newException("ArithmeticError", "Division of PHP_INT_MIN by -1 is not an integer");
        return num1 / num2;
    }

    @Builtin("fdiv")
    public static double fdiv(double num1, double num2) {
        return num1 / num2;
    }

    @Builtin("fmod")
    public static double fmod(double num1, double num2) {
        return num1 % num2;
    }

    @Builtin("pow")
    @PhpType("object|int|float")
    public static Object pow(Object num, Object exponent) {
        return OverloadOps.isOverloaded(num, exponent)
                ? OverloadOps.applyOverloaded("**", num, exponent)
                : Arithmetic.power(num, exponent);
    }

    @Builtin("fpow")
    public static double fpow(double num, double exponent) {
        return Numbers.raiseToPower(num, exponent);
    }

    @Builtin("is_finite")
    public static boolean isFinite(double num) {
        return Double.isFinite(num);
    }

    @Builtin("is_infinite")
    public static boolean isInfinite(double num) {
        return Double.isInfinite(num);
    }

    @Builtin("is_nan")
    public static boolean isNan(double num) {
        return Double.isNaN(num);
    }
}
