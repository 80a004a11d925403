package phpjvm.runtime.error;

import java.util.Deque;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Values;

/** Handles, reports and releases uncaught exceptions. No other class discards one. */
public final class ExceptionDiscarder {
    /** Bounds a chain of exceptions whose destructors each throw another. */
    private static final int MAX_DESTRUCTOR_CHAIN = 16;

    private final Context context;

    /** Pushed on the exception handler stack while a handler runs. */
    private final ErrorReporting.Handler emptyHandler = new ErrorReporting.Handler(null, 0);

    public ExceptionDiscarder(Context context) {
        this.context = context;
    }

    /**
     * Passes {@code thrown} to the exception handler and returns true, or reports and discards it and returns false.
     */
    public boolean handleUncaught(ThrownException thrown) {
        ThrownException pending = thrown;
        while (pending != null) {
            ErrorReporting.Handler handler = context.errors.exceptionHandlers.peek();
            Callback callback = handler == null ? null : handler.callback();
            if (callback == null) {
                reportAndDiscard(pending, ErrorLevels.ERROR);
                return false;
            }
            pending = callHandler(pending, callback);
        }
        return true;
    }

    /**
     * Calls the handler and returns the exception that it throws, or null. No handler is active during the call, unless
     * it sets one.
     */
    private @Nullable ThrownException callHandler(ThrownException pending, Callback callback) {
        Deque<ErrorReporting.Handler> handlers = context.errors.exceptionHandlers;
        handlers.push(emptyHandler);
        try {
            RefCounts.freeIfUnowned(callback.call(pending.getException()));
        } catch (ThrownException e) {
            discardException(pending);
            return e;
        } catch (ExitException exit) {
            throw exit.releaseDuringUnwind(pending.getException());
        }
        if (handlers.peek() == emptyHandler) handlers.pop();
        discardException(pending);
        return null;
    }

    /** Reports {@code pending} as a warning and discards it, without changing the exit code. */
    public void warnAndDiscard(ThrownException pending) {
        reportAndDiscard(pending, ErrorLevels.WARNING);
    }

    private void reportAndDiscard(ThrownException pending, int level) {
        try {
            reportException(pending, level);
        } finally {
            discardException(pending);
        }
    }

    /** Releases an exception, then reports and releases each exception that a destructor throws in turn. */
    public void discardException(ThrownException first) {
        context.fiberSwitchBlockDepth++;
        try {
            ThrownException pending = releaseException(first);
            for (int destructorCount = 1; pending != null; destructorCount++) {
                if (destructorCount == MAX_DESTRUCTOR_CHAIN) {
                    dropWithoutDestructor(pending);
                    return;
                }
                reportException(pending, ErrorLevels.ERROR);
                pending = releaseException(pending);
            }
        } finally {
            context.fiberSwitchBlockDepth--;
        }
    }

    /** Releases {@code pending} and returns the exception that its destructor throws, unchained, or null. */
    private static @Nullable ThrownException releaseException(ThrownException pending) {
        try {
            pending.releaseException();
            return null;
        } catch (ThrownException e) {
            return e;
        }
    }

    private void dropWithoutDestructor(ThrownException pending) {
        if (context.host.server != null) context.host.server.onExceptionDropped();
        context.output.writeError("phpjvm: " + pending.getException().cls.getDisplayName()
                + " dropped without running its destructor, after " + MAX_DESTRUCTOR_CHAIN
                + " exceptions in a row from destructors\n");
        for (ThrownException remaining = pending; remaining != null; remaining = releaseException(remaining))
            remaining.getException().cancelDestructor();
    }

    private void reportException(ThrownException pending, int severity) {
        ThrowableObject exception = pending.getException();
        if (severity == ErrorLevels.ERROR) context.exitCode = 255;
        if (exception.cls.name.equals("ParseError") || exception.cls.name.equals("CompileError")) {
            int level = exception.cls.name.equals("ParseError") ? ErrorLevels.PARSE : ErrorLevels.COMPILE_ERROR;
            context.errors.reportError(
                    level, Values.toStr(exception.getPropertyOrNull("message")), getLocation(exception), "");
            return;
        }
        String description;
        try {
            description = exception.toStr();
        } catch (ThrownException e) {
            reportFailedDescription(e, exception);
            return;
        } catch (ExitException | FatalError | StackOverflowError e) {
            if (context.host.server != null) reportClassName(exception);
            throw e;
        }
        context.errors.reportError(severity, "Uncaught " + description + "\n  thrown", getLocation(exception), "");
    }

    private void reportFailedDescription(ThrownException inner, ThrowableObject original) {
        // An inner exception of the same class would fail again without end, and a server's log must name the original.
        if (inner.getException().cls == original.cls || context.host.server != null) {
            reportClassName(original);
            discardException(inner);
        } else {
            reportAndDiscard(inner, ErrorLevels.ERROR);
        }
    }

    private void reportClassName(ThrowableObject exception) {
        String message = "Uncaught " + exception.cls.getDisplayName() + "\n  thrown";
        context.errors.reportError(ErrorLevels.ERROR, message, getLocation(exception), "");
    }

    private static CallStack.Location getLocation(ThrowableObject exception) {
        String file = Values.toStr(exception.getPropertyOrNull("file"));
        return new CallStack.Location(
                file.isEmpty() ? "Unknown" : file, (int) Values.toInt(exception.getPropertyOrNull("line")));
    }
}
