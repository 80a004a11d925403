package phpjvm.stdlib.spl.collection;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.spl.SplObject;

/**
 * Base class of SplHeap and SplPriorityQueue. It performs the same sequence of comparisons as PHP, because that
 * determines the order of equal elements.
 */
public abstract class BinaryHeap extends SplObject implements SplObject.IteratorMethods {
    private static final Object[] NO_ELEMENTS = {};

    /** The compared values, as a max-heap. */
    private Object[] priorities = NO_ELEMENTS;

    /** The values of a priority queue, parallel to {@code priorities}. */
    private Object[] payloads = NO_ELEMENTS;

    private int size;
    private boolean corrupted;
    private boolean modifying;
    private final boolean reversed;
    private final @Nullable PhpFunction comparison;
    long flags;

    @SuppressWarnings("this-escape") // Only the class is asked.
    BinaryHeap(PhpClass cls) {
        super(cls);
        reversed = cls.isSubtypeOf("SplMinHeap");
        comparison = isOverridden("compare") ? cls.findMethod("compare") : null;
    }

    /** Returns "SplHeap" or "SplPriorityQueue". */
    abstract String getBaseClassName();

    /** Returns the PHP value of an element for the given {@code EXTR_*} flags. */
    abstract Object formatElement(Object priority, Object payload, long extractFlags);

    /** Inserts an element in the format of {@link #listElements}. Returns false if it is malformed. */
    abstract boolean restoreElement(Object element);

    abstract boolean restoreFlags(long saved);

    @Override
    protected final void forEachOwnedInState(ReferenceVisitor visitor) {
        for (int i = 0; i < size; i++) {
            visitor.visit(payloads[i]);
            visitor.visit(priorities[i]);
        }
    }

    @Override
    protected final void copyStateFrom(PhpObject original) {
        BinaryHeap other = (BinaryHeap) original;
        priorities = other.priorities.clone();
        payloads = other.payloads.clone();
        size = other.size;
        flags = other.flags;
        corrupted = other.corrupted;
        for (int i = 0; i < size; i++) {
            RefCounts.retain(priorities[i]);
            RefCounts.retain(payloads[i]);
        }
    }

    private int comparePriorities(Object left, Object right) {
        if (comparison == null) return reversed ? Comparison.compare(right, left) : Comparison.compare(left, right);
        Object result = comparison.getBody().invoke(this, left, right);
        long order = Values.toInt(result);
        RefCounts.freeIfUnowned(result);
        return Long.signum(order);
    }

    private static ThrownException createRuntimeException(String message) {
        return Errors.newException("RuntimeException", message);
    }

    private void checkNotCorrupted() {
        if (corrupted) throw createRuntimeException("Heap is corrupted, heap properties are no longer ensured.");
    }

    private void checkNotModifying() {
        if (modifying) throw createRuntimeException("Heap cannot be changed when it is already being modified.");
    }

    final void addElement(Object priority, Object payload) {
        checkNotCorrupted();
        checkNotModifying();
        if (size == priorities.length) {
            priorities = Arrays.copyOf(priorities, Math.max(16, size * 2));
            payloads = Arrays.copyOf(payloads, priorities.length);
        }
        setElement(size, RefCounts.retainAndGet(priority), RefCounts.retainAndGet(payload));
        int index = size++;
        modifying = true;
        try {
            for (; index > 0 && comparePriorities(priorities[(index - 1) / 2], priority) < 0; index = (index - 1) / 2)
                swapElements(index, (index - 1) / 2);
        } catch (UnwindException thrown) {
            corrupted = true;
            throw thrown;
        } finally {
            modifying = false;
        }
    }

    private void setElement(int index, Object priority, Object payload) {
        priorities[index] = priority;
        payloads[index] = payload;
    }

    /** Elements move by swaps, so that each is in the heap once whenever PHP code runs. */
    private void swapElements(int a, int b) {
        Object priority = priorities[a];
        Object payload = payloads[a];
        setElement(a, priorities[b], payloads[b]);
        setElement(b, priority, payload);
    }

    private Object removeTop() {
        checkNotModifying();
        Object priority = priorities[0];
        Object payload = payloads[0];
        Object top = RefCounts.retainAndGet(formatElement(priority, payload, flags));
        size--;
        setElement(0, priorities[size], payloads[size]);
        UnwindException pending = null;
        modifying = true;
        try {
            siftDown();
        } catch (UnwindException thrown) {
            corrupted = true;
            pending = thrown;
        }
        modifying = false;
        setElement(size, Null.NULL, Null.NULL);
        pending = RefCounts.release(RefCounts.release(pending, payload), priority);
        if (pending != null) throw pending.releaseDuringUnwind(top);
        return RefCounts.releaseWithoutFree(top);
    }

    /** Sifts the root down. As in PHP, its previous slot, just past the end, is still compared as a child. */
    private void siftDown() {
        Object priority = priorities[0];
        for (int index = 0; index < size / 2; ) {
            int child = index * 2 + 1;
            if (comparePriorities(priorities[child + 1], priorities[child]) > 0) child++;
            if (comparePriorities(priority, priorities[child]) >= 0 || child == size) return;
            swapElements(index, child);
            index = child;
        }
    }

    private PhpArray listElements() {
        PhpArray elements = new PhpArray(size);
        for (int i = 0; i < size; i++)
            elements.append(formatElement(priorities[i], payloads[i], SplPriorityQueue.EXTR_BOTH));
        return elements;
    }

    @Override
    public final long countElements() {
        return isOverridden("count") ? super.countElements() : size;
    }

    @Override
    public final ObjectIterator createIterator(boolean byReference) {
        if (byReference || isIterationOverridden()) return super.createIterator(byReference);
        return new DirectIterator(this, this) {
            @Override
            public Object getCurrent() {
                checkNotCorrupted();
                return super.getCurrent();
            }
        };
    }

    @Builtin(value = "extract", flags = Flags.TENTATIVE)
    public Object extract() {
        checkNotCorrupted();
        checkNotModifying();
        if (size == 0) throw createRuntimeException("Can't extract from an empty heap");
        return removeTop();
    }

    @Builtin(value = "top", flags = Flags.TENTATIVE)
    public Object top() {
        checkNotCorrupted();
        if (size == 0) throw createRuntimeException("Can't peek at an empty heap");
        return current();
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long count() {
        return size;
    }

    @Builtin(value = "isEmpty", flags = Flags.TENTATIVE)
    public boolean isEmpty() {
        return size == 0;
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {}

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @Override
    public Object current() {
        return size == 0 ? Null.NULL : formatElement(priorities[0], payloads[0], flags);
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    @PhpType("int")
    @Override
    public Object key() {
        return size - 1L;
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        if (size > 0) RefCounts.freeIfUnowned(removeTop());
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @Override
    public boolean valid() {
        return size > 0;
    }

    @Builtin(value = "recoverFromCorruption", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean recoverFromCorruption() {
        corrupted = false;
        return true;
    }

    @Builtin(value = "isCorrupted", flags = Flags.TENTATIVE)
    public boolean isCorrupted() {
        return corrupted;
    }

    @Builtin(value = "__debugInfo", flags = Flags.TENTATIVE)
    public PhpArray debugInfo() {
        PhpArray info = getMangledProperties();
        info.put(manglePrivateName(getBaseClassName(), "flags"), flags);
        info.put(manglePrivateName(getBaseClassName(), "isCorrupted"), corrupted);
        info.put(manglePrivateName(getBaseClassName(), "heap"), listElements());
        return info;
    }

    @Builtin(value = "__serialize", flags = Flags.TENTATIVE)
    public PhpArray save() {
        checkNotCorrupted();
        if (modifying) throw createRuntimeException("Cannot serialize heap while it is being modified.");
        PhpArray state = new PhpArray();
        state.put("flags", flags);
        state.put("heap_elements", listElements());
        return PhpArray.of(getMangledProperties(), state);
    }

    @Builtin(value = "__unserialize", flags = Flags.TENTATIVE)
    public void restore(PhpArray data) {
        checkNotCorrupted();
        checkNotModifying();
        if (!(data.size() == 2
                && data.get(0) instanceof PhpArray members
                && data.get(1) instanceof PhpArray state
                && state.get("flags") instanceof Long saved
                && state.get("heap_elements") instanceof PhpArray elements
                && restoreFlags(saved))) throw createUnserializeError();
        loadMembers(members);
        for (int index = elements.getFirstPosition(); index >= 0; index = elements.getNextPosition(index)) {
            if (!restoreElement(elements.getValueAt(index))) throw createUnserializeError();
        }
    }

    private ThrownException createUnserializeError() {
        return Errors.newException("Exception", "Invalid serialization data for " + cls.getDisplayName() + " object");
    }
}
