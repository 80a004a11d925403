package phpjvm.runtime.object;

import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Values;

/** Iterates over an array or a Traversable from Java, with the necessary reference counting. */
public final class Traversal {
    private Traversal() {}

    /** Receives each borrowed entry, and returns false to stop the iteration. */
    public interface EntryVisitor {
        boolean visit(Object key, Object value);
    }

    public static boolean isIterable(Object value) {
        return value instanceof PhpArray
                || (value instanceof PhpObject object && object.cls.isSubtypeOf("Traversable"));
    }

    public static void forEach(Object iterable, EntryVisitor visitor) {
        if (iterable instanceof PhpArray array) {
            int position = array.getFirstPosition();
            while (position >= 0 && visitor.visit(array.getKeyAt(position), array.getValueAt(position)))
                position = array.getNextPosition(position);
            return;
        }
        ObjectIterator iterator = RefCounts.retainAndGet(((PhpObject) iterable).createIterator(false));
        try {
            boolean hasNext = iterator.advance(true);
            while (hasNext) hasNext = visitCurrent(iterator, visitor) && iterator.advance(false);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(iterator);
        }
        iterator.release();
    }

    private static boolean visitCurrent(ObjectIterator iterator, EntryVisitor visitor) {
        Object value = RefCounts.retainAndGet(Values.dereference(iterator.getCurrent()));
        Object key = null;
        try {
            key = RefCounts.retainAndGet(Values.dereference(iterator.getKey()));
            return visitor.visit(key, value);
        } finally {
            UnwindException.throwIfPending(RefCounts.release(RefCounts.release(null, key), value));
        }
    }
}
