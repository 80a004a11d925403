package phpjvm.stdlib.spl.array;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Ref;

/** The element storage of an ArrayObject or ArrayIterator. Positions are as in {@link PhpArray}. */
abstract class Backing {
    private final List<Cursor> cursors = new ArrayList<>(1);

    /** An iterator's position, which follows its element across insertions and removals. */
    static final class Cursor {
        final Backing backing;
        int position;

        private Cursor(Backing backing) {
            this.backing = backing;
            position = backing.nextPosition(-1);
        }

        void close() {
            backing.cursors.remove(backing.cursors.lastIndexOf(this));
        }
    }

    final Cursor openCursor() {
        Cursor cursor = new Cursor(this);
        cursors.add(cursor);
        return cursor;
    }

    /** Returns the position after {@code position}, or -1 at the end. Pass -1 for the first position. */
    abstract int nextPosition(int position);

    abstract int findPosition(Object key);

    abstract Object keyAt(int position);

    abstract Object valueAt(int position);

    abstract Ref referenceAt(int position);

    abstract void setAt(int position, Object value);

    /**
     * Inserts {@code value} under the new {@code key}, or under the next integer key if {@code key} is null. Returns
     * its position.
     */
    abstract int insertElement(@Nullable Object key, Object value);

    /** Removes the element at {@code position} and returns its value, which may be unowned. */
    abstract Object takeAt(int position);

    abstract int getSize();

    abstract PhpArray toArray();

    /** Reorders the elements to match {@code sorted}, which has the same entries. */
    abstract void reorderElements(PhpArray sorted);

    int findNthPosition(long skipCount) {
        int index = nextPosition(-1);
        for (long i = 0; i < skipCount && index >= 0; i++) index = nextPosition(index);
        return index;
    }

    /** Inserts an element. Cursors that were past the end move to it. */
    final int addElement(@Nullable Object key, Object value) {
        if (cursors.isEmpty()) return insertElement(key, value);
        @Nullable Object[] keys = saveCursorKeys(-1);
        int position = insertElement(key, value);
        restoreCursors(keys, position);
        return position;
    }

    /** Removes the element at {@code position}. Cursors positioned on it move to the next element. */
    final void removeElement(int position) {
        @Nullable Object[] keys = saveCursorKeys(position);
        Object removed = takeAt(position);
        restoreCursors(keys, -1);
        RefCounts.freeIfUnowned(removed);
    }

    /** After a reordering, moves each cursor to the first element at or after its position. */
    final void realignCursors() {
        for (Cursor cursor : cursors) if (cursor.position >= 0) cursor.position = nextPosition(cursor.position - 1);
    }

    private @Nullable Object[] saveCursorKeys(int removedPosition) {
        @Nullable Object[] keys = new Object[cursors.size()];
        for (int i = 0; i < keys.length; i++) {
            int index = cursors.get(i).position;
            if (index >= 0 && index == removedPosition) index = nextPosition(index);
            keys[i] = index < 0 ? null : keyAt(index);
        }
        return keys;
    }

    private void restoreCursors(@Nullable Object[] keys, int endPosition) {
        for (int i = 0; i < keys.length; i++) {
            Object key = keys[i];
            cursors.get(i).position = key == null ? endPosition : findPosition(key);
        }
    }
}
