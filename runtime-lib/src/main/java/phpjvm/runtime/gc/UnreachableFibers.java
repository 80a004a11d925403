package phpjvm.runtime.gc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.Coroutine;
import phpjvm.runtime.object.PhpObject;

/**
 * Finds the suspended fibers that are owned only through the frames of suspended fibers. {@link TrialDeletion} cannot,
 * because a frame does not record which of its values it owns.
 *
 * <p>A fiber is unreachable if tracing from the context and the active frames does not find it. Tracing misses values
 * that a built-in keeps in its own Java objects, so a value with more references than were found is a root too.
 */
final class UnreachableFibers {
    private final HeapMarker marker;

    /** The suspended fibers that are not known to be reachable. */
    private final List<Coroutine> candidates = new ArrayList<>();

    private UnreachableFibers(HeapMarker marker) {
        this.marker = marker;
    }

    static List<PhpObject> findAll(Context context) {
        try (HeapMarker marker = new HeapMarker()) {
            UnreachableFibers search = new UnreachableFibers(marker);
            for (Coroutine fiber : context.startedFibers) if (fiber.isSuspended()) search.candidates.add(fiber);
            return search.candidates.isEmpty() || !StackScanner.isAvailable() ? List.of() : search.findAmong(context);
        }
    }

    private List<PhpObject> findAmong(Context context) {
        marker.markRoots(context);
        marker.traceMarked();
        // Scanning frames is slow, and most programs keep their fibers in the heap.
        if (areAllMarked()) return List.of();
        StackScanner.scanCurrentStack(Long.MAX_VALUE, marker);
        traceThroughFibers();
        new ReferenceCounter().markExternallyOwned();
        traceThroughFibers();
        return candidates.stream().map(PhpObject.class::cast).toList();
    }

    private boolean areAllMarked() {
        return candidates.stream().allMatch(UnreachableFibers::isMarked);
    }

    private static boolean isMarked(Coroutine fiber) {
        return HeapMarker.isMarked((RefCounted) fiber);
    }

    /** Traces the marked values and the frames of marked fibers, and removes those fibers from the candidates. */
    private void traceThroughFibers() {
        while (true) {
            marker.traceMarked();
            List<Coroutine> reached =
                    candidates.stream().filter(UnreachableFibers::isMarked).toList();
            candidates.removeIf(UnreachableFibers::isMarked);
            if (reached.isEmpty() || candidates.isEmpty()) return;
            for (Coroutine fiber : reached) StackScanner.scanFiber(fiber, marker);
        }
    }

    /** Counts the references to unmarked values from the candidates' frames and from what those reach. */
    private final class ReferenceCounter implements Traceable.ReferenceVisitor, StackScanner.SlotVisitor {
        private final IdentityHashMap<RefCounted, int[]> counts = new IdentityHashMap<>();
        private final Deque<RefCounted> worklist = new ArrayDeque<>();
        private boolean isCompiledFrame;

        void markExternallyOwned() {
            for (Coroutine fiber : candidates) {
                getCounter((RefCounted) fiber);
                StackScanner.scanFiber(fiber, this);
            }
            while (!worklist.isEmpty()) worklist.pop().forEachOwned(this);
            counts.forEach((value, count) -> {
                if (value.refCount > count[0]) marker.visit(value);
            });
        }

        private int[] getCounter(RefCounted value) {
            return counts.computeIfAbsent(value, _ -> {
                worklist.push(value);
                return new int[1];
            });
        }

        @Override
        public void visit(@Nullable Object value) {
            if (value instanceof RefCounted counted && counted.refCount >= 0 && !HeapMarker.isMarked(counted))
                getCounter(counted)[0]++;
        }

        @Override
        public void enterFrame(boolean isCompiled) {
            isCompiledFrame = isCompiled;
        }

        /** The Java frames that implement a fiber only borrow it. */
        @Override
        public void visitSlot(@Nullable Object value) {
            if (isCompiledFrame || !(value instanceof Coroutine)) visit(value);
        }
    }
}
