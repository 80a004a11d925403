package phpjvm.runtime.error;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.gc.RefCounts;

/** A propagating PHP exception. It owns one reference to the exception object. */
@SuppressWarnings("serial") // Never serialized.
public final class ThrownException extends UnwindException {
    private final ThrowableObject exception;

    public ThrownException(ThrowableObject exception) {
        this.exception = RefCounts.retainAndGet(exception);
    }

    public ThrowableObject getException() {
        return exception;
    }

    /** Adds {@code function} as the innermost stack frame, for an error raised while calling it. */
    public ThrownException withCalleeFrame(PhpFunction function) {
        return withCalleeFrame(function, function.info.origin().line());
    }

    public ThrownException withCalleeFrame(PhpFunction function, int line) {
        exception.addFrame(CallStack.Frame.of(function, line, null));
        return this;
    }

    /** Releases the exception object. Java code calls this when it catches the exception and does not rethrow it. */
    public void releaseException() {
        exception.release();
    }

    @Override
    public UnwindException chainPending(@Nullable UnwindException pending) {
        if (pending instanceof ExitException) {
            exception.getContext().exceptionDiscarder.handleUncaught(this);
            return pending;
        }
        if (pending instanceof ThrownException previous && previous != this) {
            exception.appendPrevious(previous.exception);
            return releaseDuringUnwind(previous.exception);
        }
        return this;
    }
}
