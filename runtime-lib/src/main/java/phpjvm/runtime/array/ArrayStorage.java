package phpjvm.runtime.array;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.PhpThread;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.MemoryMeter;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;

/**
 * The storage of a {@link PhpArray}: a list of unboxed ints or floats, a list of arbitrary values, or values with a
 * {@link KeyHashTable}. Entries occupy positions {@code start} to {@code end - 1} in insertion order. A list has no
 * holes, and removing its first entry only increments {@code start}.
 */
public abstract class ArrayStorage extends RefCounted {
    public static final Object[] NO_VALUES = {};
    static final long[] NO_NUMBERS = {};
    private static final int MAX_CAPACITY = 1 << 29;
    private static final int MAX_DOUBLING_CAPACITY = 1 << 20;

    /** The {@link TaggedValue} tag of all entries of a list of unboxed numbers, otherwise null. */
    @Nullable
    Object tag;

    long[] numbers = NO_NUMBERS;

    /** Null at the position of a removed entry. */
    @Nullable
    Object[] values = NO_VALUES;

    /** Null for a list. */
    @Nullable
    KeyHashTable keys;

    int start;
    int end;
    int size;

    /** PHP's internal pointer. It refers to the first entry at or after this position. */
    int cursor;

    /** The key of the next appended entry. Unused for a list. */
    long nextKey = Long.MIN_VALUE;

    /** The number of active by-reference loops. While it is positive, entries keep their positions. */
    short pinCount;

    ArrayStorage() {}

    /** Grows a list of numbers by at least one element. */
    @OutOfLine
    final void growNumbers() {
        numbers = Arrays.copyOfRange(
                numbers,
                getCompactableCount(),
                getCompactableCount() + computeGrownCapacity(end - getCompactableCount()));
        rebasePositions();
    }

    @OutOfLine
    final void growValues() {
        values = Arrays.copyOfRange(
                values,
                getCompactableCount(),
                getCompactableCount() + computeGrownCapacity(end - getCompactableCount()));
        rebasePositions();
    }

    /**
     * Resizes a range of a list from {@code length} to {@code newLength} entries, which the caller fills. Moves the
     * shorter side if capacity allows.
     */
    final void resizeRange(int from, int length, int newLength) {
        int growth = newLength - length;
        int tailLength = size - from - length;
        int capacity = tag != null ? numbers.length : values.length;
        int newStart = from < tailLength && start >= growth ? start - growth : start;
        Object old = tag != null ? numbers : values;
        if (newStart + size + growth > capacity) {
            capacity = Math.max(size + growth, computeGrownCapacity(size));
            // A list that grows at the front gets its spare capacity there.
            newStart = from < tailLength ? capacity - size - growth : 0;
            if (tag != null) numbers = new long[capacity];
            else values = new Object[capacity];
        } else if (from == 0 && tailLength > 0 && start < growth) {
            newStart = capacity - size - growth;
        }
        Object current = tag != null ? numbers : values;
        if (current != old || newStart + growth != start) {
            System.arraycopy(old, start + from + length, current, newStart + from + newLength, tailLength);
        }
        if (current != old || newStart != start) System.arraycopy(old, start, current, newStart, from);
        int newEnd = newStart + size + growth;
        if (tag == null && current == old) {
            Arrays.fill(values, start, Math.max(start, newStart), null);
            Arrays.fill(values, Math.min(end, newEnd), end, null);
        }
        start = newStart;
        end = newEnd;
        size += growth;
    }

    /** Reduces the unused capacity of a list. */
    final void shrinkList() {
        if (tag != null) growNumbers();
        else growValues();
    }

    private int getCompactableCount() {
        return pinCount == 0 ? start : 0;
    }

    private void rebasePositions() {
        int shift = getCompactableCount();
        cursor = Math.max(0, cursor - shift);
        end -= shift;
        start -= shift;
    }

    private static int computeGrownCapacity(int used) {
        MemoryLimit.checkGrowth((long) used * MemoryMeter.SLOT_BYTES);
        if (used >= MAX_CAPACITY) throw new OutOfMemoryError();
        // A very large list grows by one eighth, to limit unused capacity.
        if (used >= MAX_DOUBLING_CAPACITY - (MAX_DOUBLING_CAPACITY >> 3)) return used + (used >> 3);
        return Math.max(4, Math.min(Integer.highestOneBit(used + (used >> 1)) * 2, MAX_DOUBLING_CAPACITY));
    }

    /** Converts a list of unboxed numbers to a list of arbitrary values. */
    final void boxNumbers() {
        Object numberTag = tag;
        if (numberTag == null) return;
        values = new Object[numbers.length];
        for (int i = start; i < end; i++) values[i] = TaggedValue.box(numberTag, numbers[i]);
        tag = null;
        numbers = NO_NUMBERS;
    }

    /** Returns an unshared key table, creating one for a list. It may have no spare capacity. */
    final KeyHashTable separateKeys() {
        KeyHashTable index = keys;
        if (index == null) return rehash(Math.max(values.length, numbers.length));
        if (index.shared) {
            index = index.copy();
            keys = index;
        }
        return index;
    }

    /** Returns an unshared key table with capacity for one more key. */
    final KeyHashTable ensureKeyCapacity() {
        KeyHashTable index = keys;
        if (index == null) return rehash(Math.max(Math.max(values.length, numbers.length), end + 1));
        if (end >= index.getCapacity()) return rehash(pinCount == 0 ? size + (size >> 1) + 1 : end * 2);
        if (end == values.length) values = Arrays.copyOf(values, index.getCapacity());
        return separateKeys();
    }

    @OutOfLine
    private KeyHashTable rehash(int minCapacity) {
        MemoryLimit.checkGrowth((long) size * MemoryMeter.SLOT_BYTES);
        if (minCapacity > MAX_CAPACITY) throw new OutOfMemoryError();
        boxNumbers();
        KeyHashTable old = keys;
        KeyHashTable index = new KeyHashTable(minCapacity <= 4 ? 4 : Integer.highestOneBit(minCapacity - 1) * 2);
        @Nullable Object[] moved = new Object[index.getCapacity()];
        int to = 0;
        int newCursor = -1;
        for (int from = getCompactableCount(); from < end; from++) {
            if (newCursor < 0 && from >= cursor) newCursor = to;
            Object value = values[from];
            if (value == null) {
                if (pinCount == 0) continue;
                index.skipPosition();
            } else {
                String name = old == null ? null : old.getStringKeyAt(from);
                if (name != null) index.addKey(name);
                else index.addKey(old == null ? from - start : old.getIntKeyAt(from));
            }
            moved[to++] = value;
        }
        if (old == null && size > 0) nextKey = size;
        if (pinCount == 0) start = 0;
        cursor = newCursor < 0 ? to : newCursor;
        end = to;
        values = moved;
        keys = index;
        return index;
    }

    /** Copies the entries into the empty array {@code copy}, at the same positions. */
    @OutOfLine
    final void copyTo(ArrayStorage copy) {
        MemoryLimit.checkGrowth((long) size * MemoryMeter.SLOT_BYTES);
        copy.tag = tag;
        copy.start = start;
        copy.end = end;
        copy.size = size;
        copy.cursor = cursor;
        copy.nextKey = nextKey;
        copy.pinCount = pinCount;
        if (tag != null) {
            copy.numbers = Arrays.copyOf(numbers, end + 1);
            return;
        }
        KeyHashTable index = keys;
        if (index != null && !index.shared) index.shared = true;
        copy.keys = index;
        if (end == 0) return;
        @Nullable Object[] copied = Arrays.copyOf(values, index == null ? end + 1 : end);
        copy.values = copied;
        if (refCount == -1) return;
        for (int i = start; i < end; i++) {
            if (!(copied[i] instanceof RefCounted counted)) continue;
            if (counted instanceof Ref ref && ref.refCount == 1 && ref.value != this)
                copied[i] = RefCounts.retainAndGet(ref.getBoxed());
            else counted.retain();
        }
    }

    @Override
    public final void forEachOwned(ReferenceVisitor visitor) {
        if (tag != null) return;
        for (int i = start; i < end; i++) visitor.visit(values[i]);
    }

    @Override
    public final @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        if (tag != null) return pending;
        UnwindException result = pending;
        @Nullable Object[] elements = values;
        for (int i = start; i < end; i++) {
            if (!(elements[i] instanceof RefCounted counted)) continue;
            boolean freesContainer = counted.refCount == 1 && !(counted instanceof PhpObject);
            // The compiler and the packager also free arrays, on threads that have no context.
            result = freesContainer && Thread.currentThread() instanceof PhpThread
                    ? Context.getCurrent().objects.releaseNested(result, counted)
                    : RefCounts.release(result, counted);
        }
        return result;
    }
}
