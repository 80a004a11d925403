package phpjvm.runtime.value;

import phpjvm.runtime.Context;
import phpjvm.runtime.PhpThread;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.PhpObject;

/** PHP's {@code <=>}, {@code ==} and {@code ===} on boxed values. */
public final class Comparison {
    /** The result for uncomparable values, which makes {@code <}, {@code >} and {@code ==} all false. */
    public static final int UNORDERED = 1;

    private static final int MAX_DEPTH = 20_000;

    private Comparison() {}

    public static int compare(double left, double right) {
        return left < right ? -1 : left == right ? 0 : 1;
    }

    public static int compare(Object left, Object right) {
        if (left instanceof Long a && right instanceof Long b) return Long.compare(a, b);
        if (TaggedValue.isNumber(left) && TaggedValue.isNumber(right))
            return compare(TaggedValue.toFloat(left, 0), TaggedValue.toFloat(right, 0));
        return compareNonNumbers(BufferedString.flatten(left), BufferedString.flatten(right));
    }

    private static int compareNonNumbers(Object left, Object right) {
        if (left instanceof String a && right instanceof String b) return compareStrings(a, b);
        if (left instanceof PhpArray a && right instanceof PhpArray b) return compareArrays(a, b);
        if (left == Null.NULL && right instanceof String b) return b.isEmpty() ? 0 : -1;
        if (left instanceof String a && right == Null.NULL) return a.isEmpty() ? 0 : 1;
        if (left instanceof PhpObject a && right != Null.NULL) return left == right ? 0 : a.compareWith(right, false);
        if (right instanceof PhpObject b && left != Null.NULL) return b.compareWith(left, true);
        if (isBoolOrNull(left) || isBoolOrNull(right))
            return Boolean.compare(toBoolSilently(left), toBoolSilently(right));
        if (left instanceof PhpArray) return 1;
        if (right instanceof PhpArray) return -1;
        if (left instanceof Resource || right instanceof Resource)
            return compare(Values.toFloat(left), Values.toFloat(right));
        if ((left instanceof Double a && a.isNaN()) || (right instanceof Double b && b.isNaN())) return UNORDERED;
        return right instanceof String b
                ? compareNumberToString(left, b)
                : -compareNumberToString(right, (String) left);
    }

    private static boolean isBoolOrNull(Object value) {
        return value == Null.NULL || value instanceof Boolean;
    }

    private static boolean toBoolSilently(Object value) {
        return value instanceof Double number ? number != 0 : Values.toBool(value);
    }

    private static int compareNumberToString(Object number, String string) {
        Object other = NumericStrings.parseNumeric(string);
        return other != null
                ? compare(number, other)
                : Integer.signum(Values.toStr(number).compareTo(string));
    }

    /** Compares as numbers if both strings are numeric, and otherwise byte by byte. */
    public static int compareStrings(String left, String right) {
        Object a = mayBeNumeric(left) && mayBeNumeric(right) ? NumericStrings.parseNumeric(left) : null;
        Object b = a == null ? null : NumericStrings.parseNumeric(right);
        if (a == null || b == null) return Integer.signum(left.compareTo(right));
        if (a instanceof Double x && b instanceof Double y && x.equals(y)) {
            boolean bothOverflowed = NumericStrings.hasIntegerSyntax(left) && NumericStrings.hasIntegerSyntax(right);
            if (bothOverflowed || x.isInfinite()) return Integer.signum(left.compareTo(right));
        }
        if (a instanceof Long && b instanceof Double y && NumericStrings.hasIntegerSyntax(right)) return y > 0 ? -1 : 1;
        if (b instanceof Long && a instanceof Double x && NumericStrings.hasIntegerSyntax(left)) return x > 0 ? 1 : -1;
        return compare(a, b);
    }

    private static boolean mayBeNumeric(String string) {
        return !string.isEmpty() && string.charAt(0) <= '9';
    }

    public static int compareArrays(PhpArray left, PhpArray right) {
        if (left == right) return 0;
        checkRecursion(left);
        if (left.size() != right.size()) return Integer.compare(left.size(), right.size());
        for (int position = left.getFirstPosition(); position >= 0; position = left.getNextPosition(position)) {
            String name = left.getStringKeyAt(position);
            int other = name == null ? right.findPosition(left.getIntKeyAt(position)) : right.findStringKey(name);
            if (other < 0) return UNORDERED;
            int order = compareElement(left, position, right.getValueAt(other), false);
            if (order != 0) return order;
        }
        return 0;
    }

    /** Compares the element of {@code left} at {@code position}. Only a reference can lead back to {@code left}. */
    private static int compareElement(PhpArray left, int position, Object other, boolean strict) {
        if (!(left.getRawAt(position) instanceof Ref ref && ref.value instanceof PhpArray))
            return compareNested(left.getValueAt(position), other, strict);
        Context context = Context.getCurrent();
        context.comparedArrays.add(left);
        try {
            return compareNested(ref.value, other, strict);
        } finally {
            context.comparedArrays.removeLast();
        }
    }

    /** Throws if the left operand of a comparison contains itself. The compiler compares arrays on threads without a context. */
    private static void checkRecursion(PhpArray left) {
        if (left.getRefCount() > 0
                && Thread.currentThread() instanceof PhpThread thread
                && thread.context.comparedArrays.contains(left)) throw newRecursionError();
    }

    private static ThrownException newRecursionError() {
        return Errors.newError("Nesting level too deep - recursive dependency?");
    }

    /** Compares two elements of containers. Throws an Error if the nesting exceeds {@link #MAX_DEPTH}. */
    public static int compareNested(Object left, Object right, boolean strict) {
        if (!(left instanceof RefCounted)) return strict ? (isIdentical(left, right) ? 0 : 1) : compare(left, right);
        Context context = Context.getCurrent();
        Watchdog.poll(context);
        try {
            if (++context.comparisonDepth > MAX_DEPTH) throw newRecursionError();
            return strict ? (isIdentical(left, right) ? 0 : 1) : compare(left, right);
        } finally {
            context.comparisonDepth--;
        }
    }

    public static boolean isEqual(Object left, Object right) {
        if (left instanceof String a && right instanceof String b) {
            return a.equals(b) || (mayBeNumeric(a) && mayBeNumeric(b) && compareStrings(a, b) == 0);
        }
        return compare(left, right) == 0;
    }

    public static boolean isIdentical(Object left, Object right) {
        if (left instanceof String a) return right instanceof BufferedString b ? isSameString(b, a) : a.equals(right);
        if (left instanceof Long || left instanceof Boolean) return left.equals(right);
        if (left instanceof Double a) return right instanceof Double b && a.doubleValue() == b.doubleValue();
        if (left == right) return true;
        if (left instanceof PhpArray a) return right instanceof PhpArray b && areArraysIdentical(a, b);
        return left instanceof BufferedString a && BufferedString.isString(right) && isSameString(a, right);
    }

    private static boolean isSameString(BufferedString text, Object string) {
        return text.length() == BufferedString.getLength(string)
                && text.toString().equals(BufferedString.toFlatString(string));
    }

    private static boolean areArraysIdentical(PhpArray left, PhpArray right) {
        checkRecursion(left);
        if (left.size() != right.size()) return false;
        for (int a = left.getFirstPosition(), b = right.getFirstPosition();
                a >= 0;
                a = left.getNextPosition(a), b = right.getNextPosition(b)) {
            if (!left.getKeyAt(a).equals(right.getKeyAt(b))) return false;
            if (compareElement(left, a, right.getValueAt(b), true) != 0) return false;
        }
        return true;
    }
}
