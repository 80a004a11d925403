package phpjvm.runtime.ops;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** foreach by reference over an array. It observes modifications that the loop body makes. */
public final class ByReferenceIterator extends ObjectIterator {
    private final Ref variable;

    /** The pinned array that {@code position} refers to. A copy inherits the pin and preserves positions. */
    private PhpArray array = PhpArray.EMPTY;

    private int position = -1;
    private Object key = Null.NULL;

    private final List<ByReferenceIterator> activeIterators =
            Context.getCurrent().getState(ActiveIterators.class).iterators;

    /** The active by-reference iterators of a context. */
    public static final class ActiveIterators {
        private final List<ByReferenceIterator> iterators = new ArrayList<>();

        public ActiveIterators(Context context) {}
    }

    ByReferenceIterator(Ref variable) {
        this.variable = RefCounts.retainAndGet(variable);
        activeIterators.add(this);
    }

    /**
     * Runs {@code change}, which replaces {@code removed} elements at offset {@code from} with {@code inserted}
     * elements, and adjusts the iterators over {@code array}.
     */
    public static <T> T preservePositions(PhpArray array, int from, int removed, int inserted, Supplier<T> change) {
        Map<ByReferenceIterator, Integer> visitedCounts = new HashMap<>();
        for (ByReferenceIterator iterator : Context.getCurrent().getState(ActiveIterators.class).iterators) {
            if (iterator.variable.value != array) continue;
            int count = 0;
            for (int position = array.getFirstPosition();
                    position >= 0 && position <= iterator.position;
                    position = array.getNextPosition(position)) count++;
            visitedCounts.put(iterator, count < from ? count : Math.max(count - removed, from) + inserted);
        }
        T result = change.get();
        visitedCounts.forEach((iterator, count) -> {
            iterator.position = -1;
            for (int i = 0; i < Math.min(count, array.size()); i++)
                iterator.position = array.getNextPosition(iterator.position);
        });
        return result;
    }

    @Override
    public void rewind() {
        moveNext();
    }

    @Override
    public void moveNext() {
        if (!(variable.value instanceof PhpArray)) {
            Errors.raiseWarning("foreach() argument must be of type array|object, "
                    + Values.getValueName(variable.get()) + " given");
            position = -1;
            return;
        }
        PhpArray current = variable.getWritableArray();
        if (array == PhpArray.EMPTY) {
            current.pinPositions();
        } else if (!current.isPinned()) {
            // A different array has been assigned to the variable.
            position = current.getCursor() < 0 ? current.getLastPosition() : current.getCursor() - 1;
            current.pinPositions();
        }
        if (current != array) array.unpinPositions();
        array = current;
        position = array.getNextPosition(position);
        if (position >= 0) key = array.getKeyAt(position);
    }

    @Override
    public boolean isValid() {
        return position >= 0;
    }

    @Override
    public Object getCurrent() {
        return array.getValueAt(position);
    }

    @Override
    public Ref getCurrentReference() {
        return array.makeReferenceAt(position);
    }

    @Override
    public Object getKey() {
        return key;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(variable);
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        activeIterators.remove(activeIterators.lastIndexOf(this));
        array.unpinPositions();
        return RefCounts.release(pending, variable);
    }
}
