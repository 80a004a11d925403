package phpjvm.stdlib.standard.array;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.value.Values;

/** array_unique() and the differences and intersections without callbacks. Values are compared as strings. */
public final class SetFunctions {
    private SetFunctions() {}

    @Builtin("array_unique")
    public static PhpArray unique(PhpArray array, @Default("SORT_STRING") long flags) {
        if (array.size() <= 1) return array;
        if (flags != SortFunctions.SORT_STRING) return uniqueBySorting(array, flags);
        PhpArray seen = new PhpArray();
        BitSet repeated = new BitSet();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            int before = seen.size();
            seen.put(KeyFunctions.toStringKey(array.getValueAt(position)), true);
            if (seen.size() == before) repeated.set(position);
        }
        return Entries.copyExcluding(array, repeated);
    }

    private static PhpArray uniqueBySorting(PhpArray array, long flags) {
        HybridSort sorter = new FlagSort(FlagSort.getValues(array), flags, false);
        int[] order = sorter.sortIndexes(array.size(), false);
        int[] positions = Entries.getPositions(array);
        BitSet repeated = new BitSet();
        int kept = order[0];
        for (int i = 1; i < order.length; i++) {
            boolean same = sorter.compare(kept, order[i]) == 0;
            if (same) repeated.set(positions[Math.max(kept, order[i])]);
            kept = same ? Math.min(kept, order[i]) : order[i];
        }
        return copyWithout(array, repeated);
    }

    /** Copies the entries whose positions are not in {@code positions}, preserving the next free int key. */
    static PhpArray copyWithout(PhpArray array, BitSet positions) {
        PhpArray kept = Entries.copyExcluding(array, positions);
        kept.copyNextFreeKey(array);
        return kept;
    }

    @Builtin("array_diff")
    public static PhpArray diff(PhpArray array, @PhpType("array") Object... arrays) {
        if (array.isEmpty()) return PhpArray.EMPTY;
        if (array.size() == 1)
            return containsString(arrays, array.getValueAt(array.getFirstPosition())) ? PhpArray.EMPTY : array;
        PhpArray excluded = new PhpArray();
        for (Object other : arrays) addStringKeys(excluded, (PhpArray) other);
        if (excluded.isEmpty()) return array;
        BitSet removed = new BitSet();
        markMatchingPositions(array, excluded, true, removed);
        return Entries.copyExcluding(array, removed);
    }

    private static boolean containsString(Object[] arrays, Object value) {
        String text = Values.toStr(value);
        for (Object array : arrays) {
            PhpArray other = (PhpArray) array;
            for (int position = other.getFirstPosition(); position >= 0; position = other.getNextPosition(position)) {
                if (text.equals(Values.toStr(other.getValueAt(position)))) return true;
            }
        }
        return false;
    }

    @Builtin("array_intersect")
    public static PhpArray intersect(PhpArray array, @PhpType("array") Object... arrays) {
        // Converting an array or object to a string is observable, so those cases take the path that converts as often
        // as PHP.
        boolean onlyScalars = hasOnlyScalars(array);
        for (Object other : arrays) onlyScalars = onlyScalars && hasOnlyScalars((PhpArray) other);
        if (!onlyScalars) return new SortedSets(array, arrays, null, null, true).computeIntersection();
        BitSet removed = new BitSet();
        for (Object other : arrays) {
            PhpArray allowed = new PhpArray();
            addStringKeys(allowed, (PhpArray) other);
            markMatchingPositions(array, allowed, false, removed);
        }
        return copyWithout(array, removed);
    }

    private static boolean hasOnlyScalars(PhpArray array) {
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            if (EntryCalls.getTag(array, position) instanceof RefCounted) return false;
        }
        return true;
    }

    private static void addStringKeys(PhpArray set, PhpArray array) {
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            set.put(KeyFunctions.toStringKey(array.getValueAt(position)), true);
    }

    private static void markMatchingPositions(PhpArray array, PhpArray set, boolean ifPresent, BitSet marked) {
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            if (set.containsKey(KeyFunctions.toStringKey(array.getValueAt(position))) == ifPresent)
                marked.set(position);
        }
    }

    @Builtin("array_diff_key")
    public static PhpArray diffKey(PhpArray array, @PhpType("array") Object... arrays) {
        return selectByKey(array, arrays, false, false, null);
    }

    @Builtin("array_diff_assoc")
    public static PhpArray diffAssoc(PhpArray array, @PhpType("array") Object... arrays) {
        return selectByKey(array, arrays, false, true, null);
    }

    @Builtin("array_intersect_key")
    public static PhpArray intersectKey(PhpArray array, @PhpType("array") Object... arrays) {
        return selectByKey(array, arrays, true, false, null);
    }

    @Builtin("array_intersect_assoc")
    public static PhpArray intersectAssoc(PhpArray array, @PhpType("array") Object... arrays) {
        return selectByKey(array, arrays, true, true, null);
    }

    private static boolean areValuesEqual(Object left, Object right, @Nullable Callback order) {
        if (order != null) return CallbackComparison.toSign(order.call2(left, right)) == 0;
        return Values.toStr(left).equals(Values.toStr(right));
    }

    /** Returns the entries whose key is in all of {@code others} if {@code intersect}, otherwise in none of them. */
    static PhpArray selectByKey(
            PhpArray array, Object[] others, boolean intersect, boolean comparesValues, @Nullable Callback valueOrder) {
        BitSet removed = new BitSet();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            for (Object next : others) {
                PhpArray other = (PhpArray) next;
                int found = Entries.findKey(other, array, position);
                boolean present = found >= 0
                        && (!comparesValues
                                || areValuesEqual(array.getValueAt(position), other.getValueAt(found), valueOrder));
                if (present != intersect) {
                    removed.set(position);
                    break;
                }
            }
        }
        return Entries.copyExcluding(array, removed);
    }
}
