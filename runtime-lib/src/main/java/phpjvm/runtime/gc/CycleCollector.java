package phpjvm.runtime.gc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.PhpThread;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.GracefulExitException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;

/**
 * Frees values that are owned only by cycles. The JVM reclaims their memory anyway, so tracking starts only when
 * collection becomes observable: when the program creates an object with a destructor or a weak reference, or calls a
 * gc function.
 */
public final class CycleCollector {
    /**
     * Not in the root buffer. The value becomes a possible root when its reference count is decremented to a positive
     * number.
     */
    public static final char UNBUFFERED = 0;

    public static final char UNTRACKED = 1;

    // No PHP code runs while a value is gray or white.
    static final char GRAY = 2;
    static final char WHITE = 3;

    /** This mark and higher ones encode an index in the {@link RootBuffer}. */
    static final char BUFFERED = 4;

    // PHP's values. The threshold increases after a run that frees few values.
    private static final int INITIAL_THRESHOLD = 10_001;
    private static final int INITIAL_BUFFER_SIZE = 16_384;
    private static final int THRESHOLD_STEP = 10_000;
    private static final int MIN_USEFUL_COLLECTION = 100;

    /** Bounds the root buffer of a program that reaches no collection point. */
    private static final int MAX_EXCESS_ROOTS = 1 << 20;

    private final Context context;
    private final RootBuffer roots = new RootBuffer();
    private final long startNanos = System.nanoTime();
    private boolean tracking;
    private boolean due;
    private boolean running;
    private int threshold = INITIAL_THRESHOLD;
    private long runCount;

    /** The number of started fibers after the last search for unreachable ones. */
    private int survivingFiberCount;

    private long collectedCount;
    private long collectorNanos;
    private long destructorNanos;
    private long freeNanos;

    /** The setting {@code zend.enable_gc}. */
    private boolean automatic;

    /** If the program starts with the collector disabled, no roots are buffered until it enables it. */
    private boolean wasEverEnabled;

    public CycleCollector(Context context) {
        this.context = context;
    }

    /** Starts buffering possible roots. */
    public void enableTracking() {
        context.objects.initialMark = UNBUFFERED;
        tracking = true;
    }

    public void setAutomatic(boolean enabled) {
        automatic = enabled;
        wasEverEnabled |= enabled;
        due &= enabled;
    }

    @OutOfLine
    static void addPossibleRoot(RefCounted value) {
        if (Thread.currentThread() instanceof PhpThread thread && thread.context.cycleCollector.tracking)
            thread.context.cycleCollector.bufferRoot(value);
        else value.gcMark = UNTRACKED;
    }

    @OutOfLine
    static void removeRoot(RefCounted value) {
        Context.getCurrent().cycleCollector.roots.remove(value);
    }

    /**
     * Buffers {@code candidate}. For a Ref it buffers the referenced value, which is part of any cycle through the Ref.
     */
    private void bufferRoot(RefCounted candidate) {
        Object child = candidate instanceof Ref ref ? ref.value : candidate;
        if (!(child instanceof RefCounted value) || value.gcMark >= BUFFERED || value.refCount < 0 || !wasEverEnabled)
            return;
        if (value instanceof Resource) return;
        if (roots.size() >= threshold - 1) {
            if (automatic && roots.size() - threshold >= MAX_EXCESS_ROOTS) return;
            due = automatic;
        }
        roots.add(value);
    }

    /**
     * Collects if the root buffer has reached the threshold. Call it only where PHP code may run: roots are buffered at
     * points where borrowed values have no other owner.
     */
    public void collectIfDue() {
        if (due) collectAutomatically();
    }

    @OutOfLine
    private void collectAutomatically() {
        due = false;
        if (running || roots.size() < threshold) return;
        if (collectCycles() < MIN_USEFUL_COLLECTION || roots.size() >= threshold) threshold += THRESHOLD_STEP;
        else if (threshold > INITIAL_THRESHOLD) threshold -= THRESHOLD_STEP;
    }

    /** Implements gc_collect_cycles(), which searches for unreachable fibers even if their number has not grown. */
    public long collectExplicitly() {
        survivingFiberCount = 0;
        return collectCycles();
    }

    /** Runs a collection and returns the number of objects and arrays freed. */
    public long collectCycles() {
        enableTracking();
        if (running) return 0;
        running = true;
        long start = System.nanoTime();
        long before = collectedCount;
        try {
            UnwindException pending = runPasses(null);
            if (context.startedFibers.size() > survivingFiberCount) pending = destroyUnreachableFibers(pending);
            UnwindException.throwIfPending(pending);
            return collectedCount - before;
        } finally {
            running = false;
            collectorNanos += System.nanoTime() - start;
        }
    }

    private @Nullable UnwindException runPasses(@Nullable UnwindException initialPending) {
        CollectionPass first = new CollectionPass();
        UnwindException pending = first.runPass(initialPending);
        // Destructors may resurrect values, so a second pass checks them again.
        return first.destructibleObjects.isEmpty() ? pending : new CollectionPass().runPass(pending);
    }

    /** Unwinds the unreachable fibers, and collects the cycles that their frames have kept alive. */
    private @Nullable UnwindException destroyUnreachableFibers(@Nullable UnwindException initialPending) {
        List<PhpObject> fibers = UnreachableFibers.findAll(context);
        survivingFiberCount = context.startedFibers.size() - fibers.size();
        if (fibers.isEmpty()) return initialPending;
        UnwindException pending = initialPending;
        for (PhpObject fiber : fibers) fiber.retain();
        for (PhpObject fiber : fibers) {
            try {
                fiber.runPendingDestructor();
            } catch (UnwindException thrown) {
                pending = thrown.chainPending(pending);
            }
            pending = RefCounts.release(pending, fiber);
        }
        return runPasses(pending);
    }

    /** Returns the result of gc_status(). */
    public PhpArray getStatus() {
        PhpArray status = new PhpArray();
        status.put("running", running);
        status.put("protected", !wasEverEnabled);
        status.put("full", automatic && roots.size() - threshold >= MAX_EXCESS_ROOTS);
        status.put("runs", runCount);
        status.put("collected", collectedCount);
        status.put("threshold", (long) threshold);
        status.put("buffer_size", (long) Math.max(INITIAL_BUFFER_SIZE, roots.getCapacity()));
        status.put("roots", (long) roots.size());
        status.put("application_time", (System.nanoTime() - startNanos) / 1e9);
        status.put("collector_time", collectorNanos / 1e9);
        status.put("destructor_time", destructorNanos / 1e9);
        status.put("free_time", freeNanos / 1e9);
        return status;
    }

    /**
     * One trial deletion, the destructors of the garbage found, and the release of the garbage that those destructors
     * cannot reach.
     */
    private final class CollectionPass implements Traceable.ReferenceVisitor, Runnable {
        private final List<PhpObject> destructibleObjects = new ArrayList<>();
        private final ArrayDeque<RefCounted> worklist = new ArrayDeque<>();
        private int destructedCount;
        private boolean finished;
        private @Nullable UnwindException pending;

        @Nullable
        UnwindException runPass(@Nullable UnwindException initialPending) {
            pending = initialPending;
            if (roots.size() == 0) return pending;
            runCount++;
            List<RefCounted> garbage = findGarbage();
            for (RefCounted value : garbage)
                if (value instanceof PhpObject object && object.hasPendingDestructor()) destructibleObjects.add(object);
            if (destructibleObjects.isEmpty()) {
                freeGarbage(garbage);
                return pending;
            }
            List<RefCounted> unreachable = excludeReachableFromDestructors(garbage);
            long refCountSum = sumRefCounts(unreachable);
            callDestructors();
            // A destructor can still resurrect the remaining garbage through a weak reference.
            if (sumRefCounts(unreachable) == refCountSum) freeGarbage(unreachable);
            else for (RefCounted value : unreachable) bufferRoot(value);
            return pending;
        }

        private List<RefCounted> findGarbage() {
            List<RefCounted> possibleRoots = roots.drainRoots();
            List<RefCounted> garbage = TrialDeletion.findGarbage(possibleRoots, null);
            ObjectStore.FreeListener listener = context.objects.getFreeListener();
            if (listener == null || !listener.hasWeakEntries()) return garbage;
            // A WeakMap entry is live only while both the map and its key are.
            Set<RefCounted> known = Collections.newSetFromMap(new IdentityHashMap<>());
            known.addAll(garbage);
            for (RefCounted value : TrialDeletion.findGarbage(possibleRoots, listener))
                if (known.add(value)) garbage.add(value);
            return garbage;
        }

        private List<RefCounted> excludeReachableFromDestructors(List<RefCounted> garbage) {
            for (RefCounted value : garbage) value.gcMark = WHITE;
            for (PhpObject object : destructibleObjects) visit(object);
            ObjectStore.FreeListener listener = context.objects.getFreeListener();
            while (!worklist.isEmpty()) {
                RefCounted value = worklist.pop();
                value.forEachOwned(this);
                if (listener != null && value instanceof PhpObject key) listener.forEachValueForKey(key, this);
            }
            List<RefCounted> unreachable = new ArrayList<>();
            for (RefCounted value : garbage) {
                if (value.gcMark == WHITE) unreachable.add(value);
                value.gcMark = UNBUFFERED;
            }
            return unreachable;
        }

        @Override
        public void visit(@Nullable Object child) {
            if (!(child instanceof RefCounted value) || value.gcMark != WHITE) return;
            value.gcMark = UNBUFFERED;
            worklist.push(value);
        }

        private long sumRefCounts(List<RefCounted> values) {
            long sum = 0;
            for (RefCounted value : values) sum += value.refCount;
            return sum;
        }

        private void callDestructors() {
            long start = System.nanoTime();
            for (PhpObject object : destructibleObjects) bufferRoot(object);
            while (destructedCount < destructibleObjects.size()) {
                // A destructor that suspends must not suspend the fiber that triggered the collection.
                if (context.fiber == null || context.fiberSwitchBlockDepth > 0) run();
                else context.fiber.runInNewFiber(this);
            }
            finished = true;
            destructorNanos += System.nanoTime() - start;
        }

        /** Calls the remaining destructors. */
        @Override
        public void run() {
            while (destructedCount < destructibleObjects.size()) {
                PhpObject object = destructibleObjects.get(destructedCount++);
                int expectedCount = destructedCount;
                if (!object.hasPendingDestructor()) continue;
                try {
                    object.runPendingDestructor();
                } catch (UnwindException thrown) {
                    // If the destructor suspended, the collection has continued, and the exception belongs to the
                    // resumer.
                    if (destructedCount != expectedCount || finished || thrown instanceof GracefulExitException)
                        throw thrown;
                    pending = thrown.chainPending(pending);
                }
                // The destructor may have broken its own cycle.
                if (object.refCount != 0) continue;
                collectedCount++;
                pending = RefCounts.release(pending, RefCounts.retainAndGet(object));
            }
        }

        /**
         * Returns the contribution of {@code value} to PHP's count, which includes arrays and objects but not property
         * tables.
         */
        private int getCollectedWeight(RefCounted value) {
            if (value instanceof PhpObject object) return 1 - object.countInternalArrays();
            return value instanceof PhpArray ? 1 : 0;
        }

        private void freeGarbage(List<RefCounted> garbage) {
            long start = System.nanoTime();
            for (RefCounted value : garbage) collectedCount += getCollectedWeight(value);
            for (RefCounted value : garbage) {

                if (value.gcMark >= BUFFERED) roots.remove(value);
                // Garbage values release each other, which must not free them twice.
                value.makeImmortal();
            }
            context.fiberSwitchBlockDepth++;
            try {
                for (RefCounted value : garbage) {
                    if (value instanceof PhpObject object) pending = object.disposeObject(pending);
                    else pending = value.releaseContents(pending);
                }
            } finally {
                context.fiberSwitchBlockDepth--;
            }
            for (RefCounted value : garbage) value.markFreed();
            freeNanos += System.nanoTime() - start;
        }
    }
}
