package phpjvm.stdlib.standard.array;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.value.Values;

/**
 * Computes differences and intersections by sorting each array and merging. PHP's results for an inconsistent
 * comparison callback depend on this algorithm.
 */
final class SortedSets {
    private final SortedCursor first;
    private final SortedCursor[] others;
    private final @Nullable Callback keyOrder;
    private final @Nullable Callback valueOrder;
    private final boolean comparesValues;
    private final CallbackComparison comparison = new CallbackComparison();
    private final BitSet removed = new BitSet();

    /** A cursor over one array's entries, sorted by key if there is a key callback and otherwise by value. */
    private final class SortedCursor extends HybridSort {
        final PhpArray array;
        final int[] positions;
        int index;

        SortedCursor(PhpArray array) {
            this.array = array;
            positions = sort(Entries.getPositions(array), false);
        }

        @Override
        int compare(int left, int right) {
            return compareOperands(getOperandAt(left), getOperandAt(right));
        }

        private Object getOperandAt(int position) {
            return keyOrder != null ? array.getKeyAt(position) : array.getValueAt(position);
        }

        boolean hasMore() {
            return index < positions.length;
        }

        Object getOperand() {
            return getOperandAt(positions[index]);
        }

        Object getValue() {
            return array.getValueAt(positions[index]);
        }

        /**
         * Skips the entries less than {@code operand}. Returns the comparison with the current entry, or 1 at the end.
         */
        int skipTo(Object operand) {
            for (; hasMore(); index++) {
                int order = compareOperands(operand, getOperand());
                if (order <= 0) return order;
            }
            return 1;
        }
    }

    /** If {@code valueOrder} is null, values are compared as strings. */
    SortedSets(
            PhpArray array,
            Object[] arrays,
            @Nullable Callback valueOrder,
            @Nullable Callback keyOrder,
            boolean comparesValues) {
        this.valueOrder = valueOrder;
        this.keyOrder = keyOrder;
        this.comparesValues = comparesValues;
        first = new SortedCursor(array);
        others = new SortedCursor[arrays.length];
        for (int i = 0; i < arrays.length; i++) others[i] = new SortedCursor((PhpArray) arrays[i]);
    }

    private int compare(Object left, Object right, @Nullable Callback order) {
        if (order != null) return comparison.compare(order, left, right);
        return Values.toStr(left).compareTo(Values.toStr(right));
    }

    private int compareOperands(Object left, Object right) {
        return compare(left, right, keyOrder != null ? keyOrder : valueOrder);
    }

    /** Compares the values of two current entries whose sort operands are equal. */
    private boolean areValuesEqual(SortedCursor other) {
        return keyOrder == null || !comparesValues || compare(first.getValue(), other.getValue(), valueOrder) == 0;
    }

    PhpArray computeDifference() {
        while (first.hasMore()) {
            boolean found = false;
            for (int i = 0; i < others.length && !found; i++) found = isContainedIn(others[i]);
            skipEqualEntries(found);
        }
        return SetFunctions.copyWithout(first.array, removed);
    }

    private boolean isContainedIn(SortedCursor other) {
        if (keyOrder == null) {
            boolean found = other.skipTo(first.getOperand()) == 0;
            if (found) other.index++;
            return found;
        }
        other.index = 0;
        while (other.hasMore() && compareOperands(first.getOperand(), other.getOperand()) != 0) other.index++;
        return other.hasMore() && areValuesEqual(other);
    }

    PhpArray computeIntersection() {
        while (first.hasMore()) {
            SortedCursor mismatch = findFirstMismatch();
            if (mismatch == null) {
                skipEqualEntries(false);
                continue;
            }
            do removed.set(first.positions[first.index++]);
            while (first.hasMore() && isKnownMissingFrom(mismatch));
        }
        return SetFunctions.copyWithout(first.array, removed);
    }

    private boolean isKnownMissingFrom(SortedCursor other) {
        return !other.hasMore() || (keyOrder == null && compareOperands(first.getOperand(), other.getOperand()) < 0);
    }

    private @Nullable SortedCursor findFirstMismatch() {
        for (SortedCursor other : others) {
            if (other.skipTo(first.getOperand()) != 0 || !areValuesEqual(other)) return other;
            other.index++;
        }
        return null;
    }

    private void skipEqualEntries(boolean removing) {
        Object previous;
        do {
            previous = first.getOperand();
            if (removing) removed.set(first.positions[first.index]);
            first.index++;
        } while (keyOrder == null && first.hasMore() && compareOperands(previous, first.getOperand()) == 0);
    }
}
