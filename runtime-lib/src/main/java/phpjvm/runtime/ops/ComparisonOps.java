package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;
import static phpjvm.runtime.annotation.Operation.Result.BORROWED;
import static phpjvm.runtime.value.TaggedValue.FLOAT;
import static phpjvm.runtime.value.TaggedValue.INT;
import static phpjvm.runtime.value.TaggedValue.box;
import static phpjvm.runtime.value.TaggedValue.isInt;
import static phpjvm.runtime.value.TaggedValue.toFloatFromTag;
import static phpjvm.runtime.value.TaggedValue.toInt;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.TaggedValue;

/** The comparison operators, min(), max(), and switch and match dispatch. */
public final class ComparisonOps {
    private ComparisonOps() {}

    @Operation(effect = NONE)
    public static long compare(long a, long b) {
        return Long.compare(a, b);
    }

    public static long compare(Object a, @Bits long x, Object b, @Bits long y) {
        return (a == INT && b == INT) ? Long.compare(x, y) : compareSlow(a, x, b, y);
    }

    @OutOfLine
    private static int compareSlow(Object a, long x, Object b, long y) {
        if (isInt(a) && isInt(b)) return Long.compare(toInt(a, x), toInt(b, y));
        if (TaggedValue.isNumber(a) && TaggedValue.isNumber(b))
            return Comparison.compare(TaggedValue.toFloat(a, x), TaggedValue.toFloat(b, y));
        return Comparison.compare(box(a, x), box(b, y));
    }

    @Operation(effect = NONE)
    public static boolean isLess(long a, long b) {
        return a < b;
    }

    @Operation(effect = NONE)
    public static boolean isLess(double a, double b) {
        return a < b;
    }

    public static boolean isLess(Object a, @Bits long x, Object b, @Bits long y) {
        if (a == INT && b == INT) return x < y;
        return (a == FLOAT && b == FLOAT) ? toFloatFromTag(a, x) < toFloatFromTag(b, y) : compareSlow(a, x, b, y) < 0;
    }

    @Operation(effect = NONE)
    public static boolean isLessOrEqual(long a, long b) {
        return a <= b;
    }

    @Operation(effect = NONE)
    public static boolean isLessOrEqual(double a, double b) {
        return a <= b;
    }

    public static boolean isLessOrEqual(Object a, @Bits long x, Object b, @Bits long y) {
        if (a == INT && b == INT) return x <= y;
        return (a == FLOAT && b == FLOAT) ? toFloatFromTag(a, x) <= toFloatFromTag(b, y) : compareSlow(a, x, b, y) <= 0;
    }

    @Operation(effect = NONE)
    public static boolean isEqual(long a, long b) {
        return a == b;
    }

    @Operation(effect = NONE)
    public static boolean isEqual(double a, double b) {
        return a == b;
    }

    public static boolean isEqual(Object a, @Bits long x, Object b, @Bits long y) {
        return (a == INT && b == INT) ? x == y : isEqualSlow(a, x, b, y);
    }

    @Operation(effect = NONE)
    public static boolean isEqual(boolean a, boolean b) {
        return a == b;
    }

    @OutOfLine
    private static boolean isEqualSlow(Object a, long x, Object b, long y) {
        if (isInt(a) && isInt(b)) return toInt(a, x) == toInt(b, y);
        if (a instanceof Boolean left && b instanceof Boolean right) return left.equals(right);
        return Comparison.isEqual(box(a, x), box(b, y));
    }

    @Operation(effect = NONE)
    public static boolean isIdentical(long a, long b) {
        return a == b;
    }

    @Operation(effect = NONE)
    public static boolean isIdentical(Object a, @Bits long x, long b) {
        return isInt(a) && toInt(a, x) == b;
    }

    @Operation(effect = THROWS)
    public static boolean isIdentical(Object a, @Bits long x, Object b, @Bits long y) {
        return (a == INT && b == INT) ? x == y : isIdenticalSlow(a, x, b, y);
    }

    @OutOfLine
    private static boolean isIdenticalSlow(Object a, long x, Object b, long y) {
        if (a instanceof String left && b instanceof String right) return left.equals(right);
        if (isInt(a)) return isInt(b) && toInt(a, x) == toInt(b, y);
        return Comparison.isIdentical(box(a, x), box(b, y));
    }

    /** {@code ===} with a string literal. */
    @Operation(effect = NONE)
    public static boolean isIdenticalToLiteral(@Tag Object a, String literal) {
        return a instanceof String string
                ? equalsLiteral(string, literal)
                : a instanceof BufferedString && isIdenticalSlow(a, 0, literal, 0);
    }

    /** Compares the length and first byte inline, which rejects most strings with less code than equals(). */
    private static boolean equalsLiteral(String string, String literal) {
        return string.length() == literal.length()
                && (literal.isEmpty() || string.charAt(0) == literal.charAt(0))
                && (literal.length() <= 1 || isIdenticalSlow(string, 0, literal, 0));
    }

    @Operation(effect = NONE)
    public static long selectMin(long a, long b) {
        return Math.min(a, b);
    }

    /** For equal operands, the two-argument min() returns the second; with more arguments it returns the first. */
    @Operation(result = BORROWED)
    public static Object selectMin(Context context, Object a, @Bits long x, Object b, @Bits long y) {
        return isLess(a, x, b, y) ? returnTagged(context, a, x) : returnTagged(context, b, y);
    }

    @Operation(effect = NONE)
    public static long selectMax(long a, long b) {
        return Math.max(a, b);
    }

    @Operation(result = BORROWED)
    public static Object selectMax(Context context, Object a, @Bits long x, Object b, @Bits long y) {
        return isLessOrEqual(b, y, a, x) ? returnTagged(context, a, x) : returnTagged(context, b, y);
    }

    @Operation(effect = NONE)
    public static long selectRunningMax(long current, long candidate) {
        return Math.max(current, candidate);
    }

    /** Differs from {@link #selectMax} only for unordered values. */
    @Operation(result = BORROWED)
    public static Object selectRunningMax(
            Context context, Object current, @Bits long x, Object candidate, @Bits long y) {
        boolean greater = (TaggedValue.isNumber(current) && TaggedValue.isNumber(candidate))
                ? isLess(current, x, candidate, y)
                : compare(candidate, y, current, x) > 0;
        return greater ? returnTagged(context, candidate, y) : returnTagged(context, current, x);
    }

    private static Object returnTagged(Context context, Object value, long bits) {
        context.bits = bits;
        return value;
    }

    /**
     * Finds the arm of a switch or match whose labels are all ints, or all non-numeric strings.
     *
     * @param arms maps each label to its arm index
     * @return the arm index, or -1 for the default arm
     */
    @OutOfLine
    public static long findArm(PhpArray arms, boolean strict, Object subject, @Bits long bits) {
        boolean hasStringLabels = arms.getStringKeyAt(arms.getFirstPosition()) != null;
        int position;
        if (hasStringLabels && BufferedString.isString(subject))
            position = arms.findStringKey(BufferedString.toFlatString(subject));
        else if (!hasStringLabels && isInt(subject)) position = arms.findPosition(toInt(subject, bits));
        else position = strict ? -1 : findLooseMatch(arms, box(subject, bits));
        return position < 0 ? -1 : (Long) arms.getRawAt(position);
    }

    private static int findLooseMatch(PhpArray arms, Object subject) {
        int position = arms.getFirstPosition();
        while (position >= 0 && !Comparison.isEqual(subject, arms.getKeyAt(position)))
            position = arms.getNextPosition(position);
        return position;
    }
}
