package phpjvm.runtime.object;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.PhpFunction;

/**
 * A recursion guard for one magic method and property of an object. While it is active, accesses to that property
 * bypass the method.
 */
final class MagicGuard {
    private final PhpFunction method;
    private final String property;
    private @Nullable MagicGuard previous;

    MagicGuard(PhpObject.RareData rareData, PhpFunction method, String property) {
        this.method = method;
        this.property = property;
        this.previous = rareData.guard;
    }

    static boolean isActive(PhpObject.RareData rareData, PhpFunction method, String property) {
        for (MagicGuard guard = rareData.guard; guard != null; guard = guard.previous) {
            if (guard.method.name.equalsIgnoreCase(method.name) && guard.property.equals(property)) return true;
        }
        return false;
    }

    /** Removes this guard. With fibers, it may not be the most recent one. */
    void removeFrom(PhpObject.RareData rareData) {
        if (rareData.guard == this) rareData.guard = previous;
        for (MagicGuard guard = rareData.guard; guard != null; guard = guard.previous) {
            if (guard.previous == this) guard.previous = previous;
        }
    }
}
