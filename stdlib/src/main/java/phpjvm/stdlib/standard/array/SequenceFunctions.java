package phpjvm.stdlib.standard.array;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.ops.ByReferenceIterator;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** The array functions that insert, remove and select entries by offset. */
public final class SequenceFunctions {
    private SequenceFunctions() {}

    @Builtin("array_push")
    public static long push(@PhpType("array") Ref array, Object... values) {
        PhpArray stack = array.getWritableArray();
        for (Object value : values) stack.append(value);
        return stack.size();
    }

    @Builtin("array_pop")
    public static Object pop(@PhpType("array") Ref array) {
        if (((PhpArray) array.value).isEmpty()) return Null.NULL;
        PhpArray stack = array.getWritableArray();
        if (!stack.isPinned() || !stack.isPacked()) return stack.removeLast();
        return ByReferenceIterator.preservePositions(stack, stack.size() - 1, 1, 0, stack::removeLast);
    }

    @Builtin("array_shift")
    public static Object shift(@PhpType("array") Ref array) {
        if (((PhpArray) array.value).isEmpty()) return Null.NULL;
        PhpArray queue = array.getWritableArray();
        return queue.isPinned() && !queue.isPacked()
                ? ByReferenceIterator.preservePositions(queue, 0, 1, 0, queue::removeFirst)
                : queue.removeFirst();
    }

    @Builtin("array_unshift")
    public static long unshift(@PhpType("array") Ref array, Object... values) {
        PhpArray target = array.getWritableArray();
        PhpArray inserted = PhpArray.of(values);
        replaceRange(target, 0, 0, inserted).freeIfUnowned();
        inserted.freeIfUnowned();
        return target.size();
    }

    @Builtin("array_splice")
    public static PhpArray splice(
            @PhpType("array") Ref array,
            long offset,
            @Default("null") @Nullable Long length,
            @Default("[]") Object replacement) {
        PhpArray inserted = Values.toArray(replacement);
        PhpArray target = array.getWritableArray();
        int from = clampOffset(offset, target.size());
        PhpArray removed = replaceRange(target, from, clampLength(length, target.size() - from), inserted);
        if (inserted != replacement) inserted.freeIfUnowned();
        return removed;
    }

    /** Replaces {@code count} entries at offset {@code from} and returns the removed entries. */
    private static PhpArray replaceRange(PhpArray target, int from, int count, PhpArray inserted) {
        if (target.isPinned()) {
            return ByReferenceIterator.preservePositions(
                    target, from, count, inserted.size(), () -> spliceByRebuilding(target, from, count, inserted));
        }
        if (!target.canSplice(inserted)) return spliceByRebuilding(target, from, count, inserted);
        PhpArray removed = target.copySublist(from, count);
        target.spliceList(from, count, inserted);
        return removed;
    }

    private static PhpArray spliceByRebuilding(PhpArray target, int from, int count, PhpArray inserted) {
        PhpArray spliced = new PhpArray(target.size() - count + inserted.size());
        PhpArray removed = new PhpArray(count);
        int position = target.getFirstPosition();
        for (int i = 0; i < from + count; i++, position = target.getNextPosition(position)) {
            Entries.mergeEntry(i < from ? spliced : removed, target, position);
        }
        for (int i = inserted.getFirstPosition(); i >= 0; i = inserted.getNextPosition(i))
            spliced.appendEntry(inserted, i);
        for (; position >= 0; position = target.getNextPosition(position))
            Entries.mergeEntry(spliced, target, position);
        target.replaceWith(spliced);
        return removed;
    }

    @Builtin("array_slice")
    public static PhpArray slice(
            PhpArray array,
            long offset,
            @Default("null") @Nullable Long length,
            @Default("false") boolean preserveKeys) {
        int from = clampOffset(offset, array.size());
        int count = clampLength(length, array.size() - from);
        if (array.isPacked() && (!preserveKeys || from == 0)) return array.copySublist(from, count);
        PhpArray slice = new PhpArray(count);
        int position = Entries.findByOrdinal(array, from);
        for (int i = 0; i < count; i++, position = array.getNextPosition(position))
            Entries.copyEntry(slice, array, position, preserveKeys);
        return slice;
    }

    private static int clampOffset(long offset, int size) {
        return (int) (offset < 0 ? Math.max(0, size + offset) : Math.min(offset, size));
    }

    private static int clampLength(@Nullable Long length, int available) {
        return length == null ? available : clampOffset(length, available);
    }

    @Builtin("array_values")
    public static PhpArray values(PhpArray array) {
        if (array.isPacked()) return array;
        PhpArray values = new PhpArray(array.size());
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            values.appendEntry(array, position);
        return values;
    }

    @Builtin("array_reverse")
    public static PhpArray reverse(PhpArray array, @Default("false") boolean preserveKeys) {
        PhpArray reversed = new PhpArray(array.size());
        for (int position = array.getLastPosition(); position >= 0; position = array.getPreviousPosition(position))
            Entries.copyEntry(reversed, array, position, preserveKeys);
        return reversed;
    }

    @Builtin("array_pad")
    public static PhpArray pad(PhpArray array, long length, Object value) {
        if (length < -Entries.MAX_SIZE || length > Entries.MAX_SIZE) {
            throw BuiltinErrors.newArgumentValueError(2, "must not exceed the maximum allowed array size");
        }
        int size = (int) Math.abs(length);
        if (size <= array.size()) return array;
        MemoryLimit.checkArrayAllocation(size);
        PhpArray padded = new PhpArray(size);
        if (length > 0) Entries.mergeAll(padded, array);
        for (int i = array.size(); i < size; i++) padded.append(value);
        if (length < 0) Entries.mergeAll(padded, array);
        return padded;
    }

    @Builtin("array_chunk")
    public static PhpArray chunk(PhpArray array, long length, @Default("false") boolean preserveKeys) {
        if (length < 1) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        PhpArray chunks = new PhpArray();
        for (int position = array.getFirstPosition(); position >= 0; ) {
            PhpArray chunk = new PhpArray((int) Math.min(length, array.size()));
            for (; position >= 0 && chunk.size() < length; position = array.getNextPosition(position)) {
                if (preserveKeys) chunk.addEntry(array, position);
                else chunk.appendEntry(array, position);
            }
            chunks.append(chunk);
        }
        return chunks;
    }

    @Builtin("array_fill")
    public static PhpArray fill(long startIndex, long count, Object value) {
        if (count < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        if (count > Integer.MAX_VALUE) throw BuiltinErrors.newArgumentValueError(2, "is too large");
        if (count > Entries.MAX_SIZE)
            throw Errors.reportFatal("Possible integer overflow in memory allocation (" + count + " * 32 + 32)");
        if (count == 0) return PhpArray.EMPTY;
        MemoryLimit.checkArrayAllocation(count);
        if (startIndex == 0) return PhpArray.createFilled((int) count, value);
        if (startIndex > Long.MAX_VALUE - (count - 1)) {
            throw Errors.newError("Cannot add element to the array as the next element is already occupied");
        }
        PhpArray filled = new PhpArray((int) count);
        for (long i = 0; i < count; i++) filled.add(startIndex + i, value, 0);
        return filled;
    }
}
