package phpjvm.stdlib.spl.iterator;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.array.SequenceFunctions;

/** The {@code iterator_*} functions. */
public final class IteratorFunctions {
    private IteratorFunctions() {}

    @Builtin("iterator_to_array")
    public static PhpArray toArray(
            @PhpType("Traversable|array") Object iterator, @Default("true") boolean preserveKeys) {
        if (iterator instanceof PhpArray array) return preserveKeys ? array : SequenceFunctions.values(array);
        ObjectIterator cursor = RefCounts.retainAndGet(((PhpObject) iterator).createIterator(false));
        PhpArray array = RefCounts.retainAndGet(new PhpArray());
        try {
            for (boolean hasMore = cursor.advance(true); hasMore; hasMore = cursor.advance(false)) {
                if (preserveKeys) putCurrent(array, cursor);
                else array.append(Values.dereference(cursor.getCurrent()));
            }
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(cursor).releaseDuringUnwind(array);
        }
        UnwindException thrown = RefCounts.release(null, cursor);
        if (thrown != null) throw thrown.releaseDuringUnwind(array);
        return RefCounts.releaseWithoutFree(array);
    }

    private static void putCurrent(PhpArray array, ObjectIterator cursor) {
        Object value = RefCounts.retainAndGet(Values.dereference(cursor.getCurrent()));
        Object key = null;
        try {
            key = RefCounts.retainAndGet(Values.dereference(cursor.getKey()));
            array.put(ArrayKeys.normalize(key), value);
        } finally {
            UnwindException.throwIfPending(RefCounts.release(RefCounts.release(null, key), value));
        }
    }

    @Builtin("iterator_count")
    public static long count(@PhpType("Traversable|array") Object iterator) {
        return iterator instanceof PhpArray array ? array.size() : countIterations((PhpObject) iterator, null, null);
    }

    @Builtin("iterator_apply")
    public static long apply(
            @PhpType("Traversable") PhpObject iterator, Callback callback, @Default("null") @Nullable PhpArray args) {
        return countIterations(iterator, callback, args);
    }

    /** Counts the iterations, calling {@code callback} for each if it is not null. Fetches no keys or values. */
    private static long countIterations(PhpObject iterator, @Nullable Callback callback, @Nullable PhpArray arguments) {
        ObjectIterator cursor = RefCounts.retainAndGet(iterator.createIterator(false));
        long count = 0;
        try {
            for (boolean hasMore = cursor.advance(true); hasMore; hasMore = cursor.advance(false)) {
                count++;
                if (callback != null
                        && !FunctionBody.consumeAsBool(
                                arguments == null ? callback.call() : callback.callWith(arguments))) break;
            }
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(cursor);
        }
        cursor.release();
        return count;
    }
}
