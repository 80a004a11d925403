package phpjvm.runtime.gc;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.object.PhpObject;

/** Verifies at the end of a program that each reference count equals the number of owners. */
public final class RefCountVerifier implements Traceable.ReferenceVisitor {
    private final IdentityHashMap<RefCounted, int[]> ownerCounts = new IdentityHashMap<>();
    private final Deque<RefCounted> worklist = new ArrayDeque<>();

    private RefCountVerifier() {}

    public static void verifyRefCounts(Context context) {
        if (context.skippedFrameCleanup) return;
        RefCountVerifier verifier = new RefCountVerifier();
        context.forEachOwned(verifier);
        // Objects that are unreachable from the roots must be owned by cycles.
        for (int id = 1; id <= context.objects.getHighestId(); id++) {
            PhpObject object = context.objects.findWatched(id);
            if (object != null) verifier.getOwnerCounter(object);
        }
        while (!verifier.worklist.isEmpty()) verifier.worklist.pop().forEachOwned(verifier);
        verifier.compareCounts();
    }

    private int[] getOwnerCounter(RefCounted value) {
        int[] count = ownerCounts.get(value);
        if (count == null) {
            count = new int[1];
            ownerCounts.put(value, count);
            worklist.push(value);
        }
        return count;
    }

    @Override
    public void visit(@Nullable Object value) {
        if (value instanceof RefCounted counted && (counted.refCount >= 0 || counted.isFreed()))
            getOwnerCounter(counted)[0]++;
    }

    private void compareCounts() {
        for (Map.Entry<RefCounted, int[]> entry : ownerCounts.entrySet()) {
            RefCounted value = entry.getKey();
            int ownerCount = entry.getValue()[0];
            if (value.refCount == ownerCount && ownerCount > 0) continue;
            String name = value instanceof PhpObject object
                    ? object.cls.getDisplayName() + " #" + object.id
                    : value.getClass().getSimpleName();
            throw new IllegalStateException(
                    name + (value.isFreed() ? " was freed" : " has a count of " + value.refCount) + ", and has "
                            + ownerCount + " owners");
        }
    }
}
