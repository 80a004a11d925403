package phpjvm.stdlib.standard.array;

import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.string.NaturalOrder;

/** Sorts keys or values by the comparison that the SORT_* flags select. Items are indexes into {@link #operands}. */
final class FlagSort extends HybridSort {
    private enum Mode {
        INTS,
        FLOATS,
        REGULAR,
        STRING,
        NATURAL
    }

    private final Object[] operands;
    private final boolean foldsCase;
    private final boolean descending;
    private final Mode mode;

    /** The unboxed operands, if all are ints. */
    private long[] ints = {};

    FlagSort(Object[] operands, long flags, boolean descending) {
        this.operands = operands;
        this.descending = descending;
        long kind = flags & ~SortFunctions.SORT_FLAG_CASE;
        foldsCase = kind != flags && (kind == SortFunctions.SORT_STRING || kind == SortFunctions.SORT_NATURAL);
        if (kind == SortFunctions.SORT_NATURAL) mode = Mode.NATURAL;
        else if (kind == SortFunctions.SORT_STRING || kind == SortFunctions.SORT_LOCALE_STRING) mode = Mode.STRING;
        else if (unboxInts(kind == SortFunctions.SORT_NUMERIC)) mode = Mode.INTS;
        else mode = kind == SortFunctions.SORT_NUMERIC ? Mode.FLOATS : Mode.REGULAR;
        if (mode == Mode.STRING || mode == Mode.NATURAL) stringifyScalars();
    }

    static Object[] getValues(PhpArray array) {
        Object[] values = new Object[array.size()];
        for (int i = 0, position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            values[i++] = array.getValueAt(position);
        return values;
    }

    static Object[] getKeys(PhpArray array) {
        Object[] keys = new Object[array.size()];
        for (int i = 0, position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            keys[i++] = array.getKeyAt(position);
        return keys;
    }

    /** Returns true if {@code number} converts to a float exactly, so that SORT_NUMERIC orders it as an int. */
    static boolean isExactAsFloat(long number) {
        return number >= -(1L << 53) && number <= 1L << 53;
    }

    private boolean unboxInts(boolean asFloats) {
        for (Object operand : operands) {
            if (!(operand instanceof Long number) || (asFloats && !isExactAsFloat(number))) return false;
        }
        ints = new long[operands.length];
        for (int i = 0; i < ints.length; i++) ints[i] = (Long) operands[i];
        return true;
    }

    /**
     * Converts scalars to strings in advance. Arrays and objects are converted on each comparison, which is observable.
     */
    private void stringifyScalars() {
        for (int i = 0; i < operands.length; i++) {
            if (!(operands[i] instanceof RefCounted)) operands[i] = toComparisonString(operands[i]);
        }
    }

    private String toComparisonString(Object operand) {
        String text = Values.toStr(operand);
        if (!foldsCase) return text;
        return mode == Mode.NATURAL ? Bytes.toUpperCase(text) : Bytes.toLowerCase(text);
    }

    private String getString(int item) {
        return operands[item] instanceof String text ? text : toComparisonString(operands[item]);
    }

    @Override
    int compare(int left, int right) {
        int order;
        if (mode == Mode.INTS) order = Long.compare(ints[left], ints[right]);
        else if (mode == Mode.REGULAR) order = compareRegular(operands[left], operands[right]);
        else if (mode == Mode.STRING) order = getString(left).compareTo(getString(right));
        else if (mode == Mode.NATURAL) order = NaturalOrder.compare(getString(left), getString(right), false);
        else order = Comparison.compare(Values.toFloat(operands[left]), Values.toFloat(operands[right]));
        return descending ? -order : order;
    }

    /** Enum cases are not comparable, but array_unique() needs equal cases to be adjacent. */
    private static int compareRegular(Object left, Object right) {
        int order = Comparison.compare(left, right);
        if (order != Comparison.UNORDERED || !(right instanceof PhpObject b) || !b.cls.hasFlag(Flags.ENUM))
            return order;
        return left instanceof PhpObject a ? Integer.compare(a.getObjectId(), b.getObjectId()) : -1;
    }
}
