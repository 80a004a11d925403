package phpjvm.runtime.error;

import org.jspecify.annotations.Nullable;

/** Unwinds a suspended generator or fiber that is being destroyed. It runs finally blocks and skips catch blocks. */
@SuppressWarnings("serial") // Never serialized.
public final class GracefulExitException extends UnwindException {
    @Override
    public UnwindException chainPending(@Nullable UnwindException pending) {
        return pending == null ? this : pending;
    }
}
