package phpjvm.stdlib.standard.array;

import java.util.Arrays;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;

/** The sort functions, all of which are stable. */
public final class SortFunctions {
    @BuiltinConstant
    public static final long SORT_ASC = 4;

    @BuiltinConstant
    public static final long SORT_DESC = 3;

    @BuiltinConstant
    public static final long SORT_REGULAR = 0;

    @BuiltinConstant
    public static final long SORT_NUMERIC = 1;

    @BuiltinConstant
    public static final long SORT_STRING = 2;

    @BuiltinConstant
    public static final long SORT_LOCALE_STRING = 5;

    @BuiltinConstant
    public static final long SORT_NATURAL = 6;

    @BuiltinConstant
    public static final long SORT_FLAG_CASE = 8;

    private SortFunctions() {}

    @Builtin("sort")
    @PhpType("true")
    public static boolean sort(@PhpType("array") Ref array, @Default("SORT_REGULAR") long flags) {
        return sortNumbers(array, flags, false) || sortByValue(array, flags, false, false);
    }

    @Builtin("rsort")
    @PhpType("true")
    public static boolean rsort(@PhpType("array") Ref array, @Default("SORT_REGULAR") long flags) {
        return sortNumbers(array, flags, true) || sortByValue(array, flags, true, false);
    }

    @Builtin("asort")
    @PhpType("true")
    public static boolean asort(@PhpType("array") Ref array, @Default("SORT_REGULAR") long flags) {
        return sortByValue(array, flags, false, true);
    }

    @Builtin("arsort")
    @PhpType("true")
    public static boolean arsort(@PhpType("array") Ref array, @Default("SORT_REGULAR") long flags) {
        return sortByValue(array, flags, true, true);
    }

    @Builtin("natsort")
    @PhpType("true")
    public static boolean natsort(@PhpType("array") Ref array) {
        return sortByValue(array, SORT_NATURAL, false, true);
    }

    @Builtin("natcasesort")
    @PhpType("true")
    public static boolean natcasesort(@PhpType("array") Ref array) {
        return sortByValue(array, SORT_NATURAL | SORT_FLAG_CASE, false, true);
    }

    @Builtin("ksort")
    @PhpType("true")
    public static boolean ksort(@PhpType("array") Ref array, @Default("SORT_REGULAR") long flags) {
        return sortVariable(array, new FlagSort(FlagSort.getKeys((PhpArray) array.value), flags, false), true);
    }

    @Builtin("krsort")
    @PhpType("true")
    public static boolean krsort(@PhpType("array") Ref array, @Default("SORT_REGULAR") long flags) {
        return sortVariable(array, new FlagSort(FlagSort.getKeys((PhpArray) array.value), flags, true), true);
    }

    @Builtin("usort")
    @PhpType("true")
    public static boolean usort(@PhpType("array") Ref array, Callback callback) {
        return sortVariable(
                array, CallbackComparison.createSorter(FlagSort.getValues((PhpArray) array.value), callback), false);
    }

    @Builtin("uasort")
    @PhpType("true")
    public static boolean uasort(@PhpType("array") Ref array, Callback callback) {
        return sortVariable(
                array, CallbackComparison.createSorter(FlagSort.getValues((PhpArray) array.value), callback), true);
    }

    @Builtin("uksort")
    @PhpType("true")
    public static boolean uksort(@PhpType("array") Ref array, Callback callback) {
        return sortVariable(
                array, CallbackComparison.createSorter(FlagSort.getKeys((PhpArray) array.value), callback), true);
    }

    private static boolean sortByValue(Ref variable, long flags, boolean descending, boolean keepsKeys) {
        Object[] values = FlagSort.getValues((PhpArray) variable.value);
        return sortVariable(variable, new FlagSort(values, flags, descending), keepsKeys);
    }

    /**
     * Sorts an unboxed list in place. Returns false if it contains NAN or -0.0, whose order depends on the algorithm.
     */
    private static boolean sortNumbers(Ref variable, long flags, boolean descending) {
        PhpArray array = (PhpArray) variable.value;
        if (array.getNumberTag() == null || (flags != SORT_REGULAR && flags != SORT_NUMERIC)) return false;
        boolean floats = array.getNumberTag() == TaggedValue.FLOAT;
        long[] numbers = new long[array.size()];
        for (int i = 0; i < numbers.length; i++) {
            long bits = array.getNumberBits(i);
            if (floats && (bits == Long.MIN_VALUE || Double.isNaN(Double.longBitsToDouble(bits)))) return false;
            if (!floats && flags == SORT_NUMERIC && !FlagSort.isExactAsFloat(bits)) return false;
            numbers[i] = floats ? flipIfNegative(bits) : bits;
        }
        Arrays.sort(numbers);
        array = variable.getWritableArray();
        for (int i = 0; i < numbers.length; i++) {
            array.setNumber(descending ? numbers.length - 1 - i : i, floats ? flipIfNegative(numbers[i]) : numbers[i]);
        }
        array.moveCursor(array.getFirstPosition());
        return true;
    }

    /** Maps float bits to longs with the same order. The mapping is its own inverse. */
    private static long flipIfNegative(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    /**
     * Retains the array during the sort, so a callback's writes to the variable do not affect the sort and are
     * overwritten.
     */
    private static boolean sortVariable(Ref variable, HybridSort sorter, boolean keepsKeys) {
        if (((PhpArray) variable.value).isEmpty()) return true;
        PhpArray array = RefCounts.retainAndGet((PhpArray) variable.value);
        PhpArray sorted = new PhpArray(array.size());
        try {
            int[] positions = Entries.getPositions(array);
            for (int index : sorter.sortIndexes(array.size(), true)) {
                if (keepsKeys) sorted.addEntry(array, positions[index]);
                else sorted.appendEntry(array, positions[index]);
            }
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(array);
        }
        if (keepsKeys) sorted.copyNextFreeKey(array);
        array.release();
        storeResult(variable, sorted);
        return true;
    }

    private static void storeResult(Ref variable, PhpArray sorted) {
        if (variable.value instanceof PhpArray old && !old.isShared()) old.replaceWith(sorted);
        else variable.set(sorted);
    }
}
