package phpjvm.runtime.error;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.gc.RefCounts;

/**
 * Unwinds PHP frames, which release their variables and run their deferred calls. It is the only Java exception that
 * compiled code catches.
 */
@SuppressWarnings("serial") // Never serialized.
public abstract class UnwindException extends RuntimeException {
    UnwindException() {
        super(null, null, false, false);
    }

    public static void throwIfPending(@Nullable UnwindException pending) {
        if (pending != null) throw pending;
    }

    /** Returns the exception that propagates when this one is thrown while {@code pending} is propagating. */
    public abstract UnwindException chainPending(@Nullable UnwindException pending);

    /** Releases {@code value} while this exception propagates, and returns the exception that propagates afterwards. */
    public final UnwindException releaseDuringUnwind(@Nullable Object value) {
        UnwindException result = RefCounts.release(this, value);
        return result == null ? this : result;
    }
}
