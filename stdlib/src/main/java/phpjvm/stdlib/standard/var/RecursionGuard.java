package phpjvm.stdlib.standard.var;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import phpjvm.runtime.Context;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.gc.RefCounted;

/** Tracks the arrays and objects currently being printed, including those of outer calls, to detect recursion. */
public sealed class RecursionGuard {
    private final Set<RefCounted> activeContainers = Collections.newSetFromMap(new IdentityHashMap<>());

    public RecursionGuard(Context context) {}

    /** The separate state of var_export(), which may run inside the __debugInfo() of an object being dumped. */
    public static final class ForExport extends RecursionGuard {
        public ForExport(Context context) {
            super(context);
        }
    }

    /**
     * Returns false if {@code container} is already being printed; otherwise retains it until {@link #leaveContainer}.
     */
    boolean enterContainer(RefCounted container) {
        Watchdog.pollCurrent();
        // An immortal array cannot contain itself.
        if (container.getRefCount() >= 0 && !activeContainers.add(container)) return false;
        container.retain();
        return true;
    }

    void leaveContainer(RefCounted container) {
        activeContainers.remove(container);
        container.release();
    }
}
