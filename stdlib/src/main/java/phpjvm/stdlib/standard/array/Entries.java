package phpjvm.stdlib.standard.array;

import java.util.BitSet;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;

/** Helpers that copy and locate array entries. */
final class Entries {
    /** PHP's maximum array size. */
    static final long MAX_SIZE = 1L << 30;

    private Entries() {}

    /** Copies an entry as array_merge() does: a string key is kept and an int key is renumbered. */
    static void mergeEntry(PhpArray target, PhpArray source, int position) {
        String name = source.getStringKeyAt(position);
        if (name == null) target.appendEntry(source, position);
        else target.putStringKey(name, source.getValueOrRefAt(position));
    }

    static void mergeAll(PhpArray target, PhpArray source) {
        if (source.isPacked() && target.canSplice(source)) target.spliceList(target.size(), 0, source);
        else
            for (int position = source.getFirstPosition(); position >= 0; position = source.getNextPosition(position))
                mergeEntry(target, source, position);
    }

    static void copyEntry(PhpArray target, PhpArray source, int position, boolean preserveKeys) {
        if (preserveKeys) target.addEntry(source, position);
        else mergeEntry(target, source, position);
    }

    /** Returns the position in {@code array} of the key at {@code position} in {@code source}, or -1. */
    static int findKey(PhpArray array, PhpArray source, int position) {
        String name = source.getStringKeyAt(position);
        return name == null ? array.findPosition(source.getIntKeyAt(position)) : array.findStringKey(name);
    }

    /** Returns the position of the entry with the zero-based {@code ordinal}, or -1. */
    static int findByOrdinal(PhpArray array, int ordinal) {
        if (array.isPacked()) return array.findPosition(ordinal);
        int position = array.getFirstPosition();
        for (int i = 0; i < ordinal && position >= 0; i++) position = array.getNextPosition(position);
        return position;
    }

    static int[] getPositions(PhpArray array) {
        int[] positions = new int[array.size()];
        int count = 0;
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            positions[count++] = position;
        return positions;
    }

    /** Returns a new array of the entries whose positions are not in {@code positions}. */
    static PhpArray copyExcluding(PhpArray array, BitSet positions) {
        if (positions.isEmpty() && array.isPacked()) return array.copySublist(0, array.size());
        PhpArray kept = new PhpArray(array.size() - positions.cardinality());
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            if (!positions.get(position)) kept.addEntry(array, position);
        }
        return kept;
    }

    /** Frees the partially built {@code result} during unwinding. Returns the exception to rethrow. */
    static UnwindException freePartialResult(UnwindException thrown, Object result) {
        return thrown.releaseDuringUnwind(RefCounts.retainAndGet(result));
    }
}
