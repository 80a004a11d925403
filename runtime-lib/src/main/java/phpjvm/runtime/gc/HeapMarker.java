package phpjvm.runtime.gc;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Resource;

/**
 * Marks the values that are reachable from given roots. It borrows their GC marks until {@link #close}, so no PHP code
 * may run and no reference count may change in between.
 */
class HeapMarker implements Traceable.ReferenceVisitor, StackScanner.SlotVisitor, AutoCloseable {
    private final List<RefCounted> marked = new ArrayList<>();

    /** The previous GC mark of each marked value. */
    private final StringBuilder savedMarks = new StringBuilder();

    private int tracedCount;

    static boolean isMarked(RefCounted value) {
        return value.gcMark == CycleCollector.GRAY;
    }

    /** Marks the globals, static members, extension state and open resources of {@code context}. */
    final void markRoots(Context context) {
        context.forEachOwned(this);
        for (Resource resource : context.objects.getOpenResources()) visit(resource);
    }

    @Override
    public void visit(@Nullable Object value) {
        if (!(value instanceof RefCounted counted) || counted.refCount < 0 || isMarked(counted)) return;
        savedMarks.append(counted.gcMark);
        marked.add(counted);
        counted.gcMark = CycleCollector.GRAY;
    }

    @Override
    public final void visitSlot(@Nullable Object value) {
        visit(value);
    }

    /** Marks everything that is reachable from the marked values. */
    final void traceMarked() {
        while (tracedCount < marked.size()) traceValue(marked.get(tracedCount++));
    }

    /** Visits the children of {@code value}. Called once for each marked value. */
    void traceValue(RefCounted value) {
        value.forEachOwned(this);
    }

    @Override
    public final void close() {
        for (int i = 0; i < marked.size(); i++) marked.get(i).gcMark = savedMarks.charAt(i);
    }
}
