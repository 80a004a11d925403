package phpjvm.runtime.error;

import org.jspecify.annotations.Nullable;

/** Unwinds the stack for exit(). It skips catch and finally blocks. */
@SuppressWarnings("serial") // Never serialized.
public final class ExitException extends UnwindException {
    @Override
    public UnwindException chainPending(@Nullable UnwindException pending) {
        return pending instanceof ThrownException earlier ? releaseDuringUnwind(earlier.getException()) : this;
    }
}
