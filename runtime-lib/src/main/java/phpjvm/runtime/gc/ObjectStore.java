package phpjvm.runtime.gc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Resource;

/**
 * Allocates object and resource ids as PHP does, and tracks the objects and resources whose destruction is observable.
 */
public final class ObjectStore {
    /** The maximum recursion depth of freeing. More deeply nested values are queued. */
    private static final int MAX_FREE_DEPTH = 2_000;

    /** With this many ids in use, the program probably leaks cycles, so cycle tracking starts. */
    private static final int IDS_BEFORE_TRACKING = 1 << 24;

    /** With this many open resources, garbage cycles may own some of them, so cycle tracking starts. */
    private static final int RESOURCES_BEFORE_TRACKING = 16;

    private final Context context;
    private int[] freeIds = new int[64];
    private int freeCount;
    private int highestId;
    private int watchedCount;
    private @Nullable PhpObject[] watchedObjects = new PhpObject[64];
    private final Map<Integer, Resource> resources = new TreeMap<>();
    /** Ids 1 to 3 are reserved for STDIN, STDOUT and STDERR, which are created on first use. */
    private int highestResourceId = 3;

    private int freeDepth;
    private @Nullable ArrayDeque<RefCounted> postponed;
    private @Nullable FreeListener freeListener;

    /** The initial GC mark of new objects. */
    public char initialMark = CycleCollector.UNTRACKED;

    /** Notified when a watched object is freed, before its properties are released. */
    public interface FreeListener {
        @Nullable
        UnwindException onFree(PhpObject object, @Nullable UnwindException pending);

        /** Returns true if any {@link WeaklyKeyed} object has an entry. */
        boolean hasWeakEntries();

        /** Visits the values that are stored under {@code key}, and are released when it is freed. */
        void forEachValueForKey(PhpObject key, Traceable.ReferenceVisitor visitor);
    }

    /** An object that owns only values stored under weakly referenced keys. */
    public interface WeaklyKeyed {}

    public ObjectStore(Context context) {
        this.context = context;
    }

    public int allocateId() {
        if (freeCount > 0) return freeIds[--freeCount];
        if (highestId == IDS_BEFORE_TRACKING) context.cycleCollector.enableTracking();
        return ++highestId;
    }

    public void recycleId(int id) {
        if (freeCount == freeIds.length) freeIds = Arrays.copyOf(freeIds, freeCount * 2);
        freeIds[freeCount++] = id;
    }

    /** Stops the reuse of freed ids, as PHP does at shutdown, so that the destructor pass visits every new object. */
    public void clearFreeIds() {
        freeCount = 0;
    }

    public void setFreeListener(FreeListener listener) {
        freeListener = listener;
    }

    @Nullable
    FreeListener getFreeListener() {
        return freeListener;
    }

    @OutOfLine
    public void addWatched(PhpObject object) {
        if (object.id >= watchedObjects.length) watchedObjects = Arrays.copyOf(watchedObjects, object.id * 2);
        if (watchedObjects[object.id] == null) watchedCount++;
        watchedObjects[object.id] = object;
        if (initialMark == CycleCollector.UNTRACKED) context.cycleCollector.enableTracking();
        if (object.gcMark == CycleCollector.UNTRACKED) object.gcMark = CycleCollector.UNBUFFERED;
    }

    public @Nullable @OutOfLine UnwindException removeWatched(PhpObject object, @Nullable UnwindException pending) {
        if (watchedObjects[object.id] != null) watchedCount--;
        watchedObjects[object.id] = null;
        return freeListener == null ? pending : freeListener.onFree(object, pending);
    }

    /**
     * Returns the watched object with this {@code id}, or null. When reference counts are verified, every object is
     * watched.
     */
    public @Nullable PhpObject findWatched(int id) {
        return id < watchedObjects.length ? watchedObjects[id] : null;
    }

    /** Returns the number of watched objects and open resources. */
    public int countObservable() {
        return watchedCount + resources.size();
    }

    public int getHighestId() {
        return highestId;
    }

    /** Releases the contents of a freed {@code object}, then recycles its id. */
    public @Nullable UnwindException releaseContents(PhpObject object, @Nullable UnwindException pending) {
        if (freeDepth >= MAX_FREE_DEPTH) return postponeFree(object, pending);
        freeDepth++;
        UnwindException result = object.releaseContents(pending);
        recycleId(object.id);
        return --freeDepth == 0 && postponed != null ? freePostponed(result) : result;
    }

    /** Releases the last reference to a nested array or Ref, within the recursion limit. */
    public @Nullable UnwindException releaseNested(@Nullable UnwindException pending, RefCounted value) {
        if (freeDepth >= MAX_FREE_DEPTH) return postponeFree(value, pending);
        freeDepth++;
        UnwindException result = RefCounts.release(pending, value);
        return --freeDepth == 0 && postponed != null ? freePostponed(result) : result;
    }

    @OutOfLine
    private @Nullable UnwindException postponeFree(RefCounted value, @Nullable UnwindException pending) {
        if (postponed == null) postponed = new ArrayDeque<>();
        postponed.add(value);
        return pending;
    }

    @OutOfLine
    private @Nullable UnwindException freePostponed(@Nullable UnwindException pending) {
        UnwindException result = pending;
        freeDepth++;
        while (postponed != null && !postponed.isEmpty()) {
            RefCounted value = postponed.remove();
            result = value instanceof PhpObject object ? releaseContents(object, result) : releaseNested(result, value);
        }
        postponed = null;
        freeDepth--;
        return result;
    }

    /** Cancels the destructors of all existing objects, as a fatal error does. */
    public void cancelDestructors() {
        freeDepth = 0;
        for (PhpObject object : watchedObjects) if (object != null) object.cancelDestructor();
    }

    public void registerResource(Resource resource) {
        if (resources.size() >= RESOURCES_BEFORE_TRACKING) {
            context.cycleCollector.enableTracking();
            context.cycleCollector.collectIfDue();
        }
        resources.put(resource.id, resource);
    }

    /** Allocates a resource id. Also used to skip an id that PHP consumes internally. */
    public int allocateResourceId() {
        return ++highestResourceId;
    }

    public void unregisterResource(Resource resource) {
        resources.remove(resource.id);
    }

    public List<Resource> getOpenResources() {
        return new ArrayList<>(resources.values());
    }

    @OutOfLine
    void reportRefCountUnderflow(RefCounted value) {
        if (context.verifiesRefCounts)
            throw new IllegalStateException(
                    "A count fell below zero on a " + value.getClass().getName());
    }
}
