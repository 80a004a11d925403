package phpjvm.stdlib.core.fiber;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.IniQuantity;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.annotation.Variadic;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.Coroutine;
import phpjvm.runtime.call.FrameRecords;
import phpjvm.runtime.call.FrameSpills;
import phpjvm.runtime.call.Generator;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.GracefulExitException;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** PHP's Fiber: the state and the transfer of values around the switches of a {@link FiberStack}. */
@BuiltinClass(
        value = "Fiber",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public final class Fiber extends PhpObject implements Coroutine {
    /** PHP rejects a smaller {@code fiber.stack_size}. */
    private static final int MIN_STACK_BYTES = 8192;

    private enum Status {
        NEW,
        SUSPENDED,
        /** Running, or waiting for a fiber that it has resumed. */
        ACTIVE,
        RETURNED,
        THREW,
        FAILED
    }

    private Status status = Status.NEW;
    private boolean forceClosed;
    private @Nullable Callback callback;
    private @Nullable Runnable task;
    private PhpArray arguments = PhpArray.EMPTY;
    private Object result = Null.NULL;
    private @Nullable FiberStack stack;
    public final FrameRecords frameRecords = new FrameRecords();

    // The fiber's part of the context's state while it is suspended, and its resumer's while it is active.
    private int savedErrorLevel;
    private int savedCallsUntilSpill = FrameSpills.CALLS_PER_SPILL;
    private @Nullable Generator savedDrivingGenerator;

    private @Nullable Coroutine outer;

    // The value or exception transferred by a switch, in either direction. The value is owned during the transfer.
    // Between switches it is Java's null, which is stored without the GC's card marking.
    private @Nullable Object transferValue;
    private @Nullable Throwable transferException;

    public Fiber(PhpClass cls) {
        super(cls);
    }

    /** The error class for invalid fiber operations. User code cannot instantiate it. */
    @BuiltinClass(value = "FiberError", parent = "Error", flags = Flags.FINAL)
    public static final class FiberError {
        private FiberError() {}

        @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
        @Builtin("__construct")
        public static void construct(@This ThrowableObject error) {
            throw Errors.newError(
                    "The \"FiberError\" class is reserved for internal use and cannot be manually instantiated");
        }
    }

    /** Unwinds a fiber that is still suspended at shutdown, without running any PHP code. */
    @SuppressWarnings("serial") // Never serialized.
    private static final class TerminationException extends RuntimeException {
        TerminationException() {
            super(null, null, false, false);
        }
    }

    private static ThrownException createFiberError(String text) {
        return Errors.newException("FiberError", text);
    }

    private static void checkSwitchAllowed(Context context) {
        if (context.fiberSwitchBlockDepth > 0) throw createSwitchError();
    }

    private static ThrownException createSwitchError() {
        return createFiberError("Cannot switch fibers in current execution context");
    }

    @Builtin("__construct")
    public void construct(Callback callback) {
        if (status != Status.NEW || this.callback != null) throw createFiberError("Cannot call constructor twice");
        this.callback = RefCounts.retainAndGet(callback);
    }

    @Builtin("start")
    public Object start(@Variadic PhpArray args) {
        return startOnNewStack(args);
    }

    private Object startOnNewStack(PhpArray args) {
        checkSwitchAllowed(getContext());
        if (status != Status.NEW) throw createFiberError("Cannot start a fiber that has already been started");
        String stackSize = getContext().ini.get("fiber.stack_size");
        if (stackSize != null && IniQuantity.parseQuantity(stackSize, null) < MIN_STACK_BYTES)
            throw Errors.newException(
                    "Exception",
                    "Fiber stack size is too small, it needs to be at least " + MIN_STACK_BYTES + " bytes");
        stack = FiberStack.createStack(getContext(), this::runToCompletion);
        getContext().startedFibers.add(this);
        arguments = RefCounts.retainAndGet(args);
        savedErrorLevel = getContext().ini.getErrorLevel();
        requestDestructor();
        return switchInto(Null.NULL, null);
    }

    @Builtin("resume")
    public Object resume(@Default("null") Object value) {
        checkResumable();
        return switchInto(value, null);
    }

    @Builtin("throw")
    public Object throwInto(ThrowableObject exception) {
        checkResumable();
        return switchInto(Null.NULL, new ThrownException(exception));
    }

    private void checkResumable() {
        checkSwitchAllowed(getContext());
        if (status != Status.SUSPENDED) throw createFiberError("Cannot resume a fiber that is not suspended");
    }

    private FiberStack getStack() {
        return Objects.requireNonNull(stack);
    }

    /** Returns the JVM frames of a fiber that has started and not terminated. */
    public StackTraceElement[] getStackTrace() {
        return getStack().getStackTrace();
    }

    @Override
    public @Nullable SuspendedFrames getSuspendedFrames() {
        return getStack().getSuspendedFrames();
    }

    @Override
    public void spillFrames() {
        getStack().spillFrames();
    }

    /** Returns the fiber's callable, or null once it has terminated. */
    public @Nullable Callback getCallback() {
        return callback;
    }

    @Builtin("isStarted")
    public boolean isStarted() {
        return status != Status.NEW;
    }

    @Override
    @Builtin("isSuspended")
    public boolean isSuspended() {
        return status == Status.SUSPENDED;
    }

    @Builtin("isRunning")
    public boolean isRunning() {
        return getContext().fiber == this;
    }

    @Builtin("isTerminated")
    public boolean isTerminated() {
        return status == Status.RETURNED || status == Status.THREW || status == Status.FAILED;
    }

    @Builtin("getReturn")
    public Object getReturn() {
        if (status == Status.RETURNED) return result;
        String reason = switch (status) {
            case NEW -> "has not been started";
            case THREW -> "threw an exception";
            case FAILED -> "exited with a fatal error";
            default -> "has not returned";
        };
        throw createFiberError("Cannot get fiber return value: The fiber " + reason);
    }

    @Builtin("getCurrent")
    public static @Nullable Fiber getCurrent(Context context) {
        return (Fiber) context.fiber;
    }

    @Builtin("suspend")
    public static Object suspend(Context context, @Default("null") Object value) {
        if (!(context.fiber instanceof Fiber fiber)) throw createFiberError("Cannot suspend outside of a fiber");
        if (fiber.forceClosed) throw createFiberError("Cannot suspend in a force-closed fiber");
        checkSwitchAllowed(context);
        fiber.status = Status.SUSPENDED;
        fiber.transferValue = RefCounts.retainAndGet(value);
        if (!fiber.getStack().suspend()) {
            fiber.status = Status.ACTIVE;
            fiber.transferException = createSwitchError().releaseDuringUnwind(value);
        }
        return fiber.receiveTransfer();
    }

    /** Runs the fiber until it suspends or terminates. */
    private Object switchInto(Object value, @Nullable Throwable thrown) {
        Context context = getContext();
        transferValue = RefCounts.retainAndGet(value);
        if (thrown != null) transferException = thrown;
        outer = context.fiber;
        status = Status.ACTIVE;
        context.fiber = this;
        FrameRecords resumerRecords = context.frameRecords;
        frameRecords.resumer = resumerRecords;
        context.frameRecords = frameRecords;
        swapContextState(context);
        try {
            getStack().resume();
        } finally {
            swapContextState(context);
            context.frameRecords = resumerRecords;
            frameRecords.resumer = null;
            context.fiber = outer;
            outer = null;
        }
        return receiveTransfer();
    }

    private void swapContextState(Context context) {
        int errorLevel = context.errors.level;
        context.errors.level = savedErrorLevel;
        savedErrorLevel = errorLevel;
        int callsUntilSpill = context.callsUntilSpill;
        context.callsUntilSpill = savedCallsUntilSpill;
        savedCallsUntilSpill = callsUntilSpill;
        Generator drivingGenerator = context.drivingGenerator;
        // Both are usually null, and the test is cheaper than two GC write barriers.
        if (drivingGenerator == savedDrivingGenerator) return;
        context.drivingGenerator = savedDrivingGenerator;
        savedDrivingGenerator = drivingGenerator;
    }

    private Object receiveTransfer() {
        Object value = transferValue;
        Throwable thrown = transferException;
        transferValue = null;
        if (thrown == null) return value == null ? Null.NULL : RefCounts.releaseWithoutFree(value);
        transferException = null;
        if (thrown instanceof Error error) throw error;
        throw (RuntimeException) thrown;
    }

    /** The task of the fiber's stack. */
    private void runToCompletion() {
        try {
            UnwindException thrown = callFunction();
            status = thrown instanceof ThrownException ? Status.THREW : Status.RETURNED;
            transferException = thrown instanceof GracefulExitException ? null : thrown;
        } catch (TerminationException _) {
            status = Status.FAILED;
        } catch (RuntimeException | Error e) {
            status = Status.FAILED;
            transferException = e;
        }
        cancelDestructor();
        getContext().startedFibers.remove(this);
    }

    private @Nullable UnwindException callFunction() {
        UnwindException pending = null;
        try {
            if (task != null) Coroutine.runDestructorTask(task);
            else if (callback != null) result = RefCounts.retainAndGet(callback.callWith(arguments));
        } catch (UnwindException thrown) {
            pending = thrown;
        }
        Object[] ownedValues = {arguments, callback};
        arguments = PhpArray.EMPTY;
        callback = null;
        return RefCounts.releaseAll(pending, ownedValues, 0, ownedValues.length);
    }

    @Override
    public void addResumerDelegatingFrames(List<List<CallStack.Frame>> groups) {
        for (Coroutine current = this; current instanceof Fiber fiber; current = fiber.outer)
            Generator.addDelegatingFrames(fiber.savedDrivingGenerator, groups);
    }

    @Override
    public void runInNewFiber(Runnable otherTask) {
        Fiber other = RefCounts.retainAndGet(new Fiber(cls));
        other.task = otherTask;
        try {
            RefCounts.freeIfUnowned(other.startOnNewStack(PhpArray.EMPTY));
        } finally {
            other.release();
        }
    }

    /** Resumes a suspended, unreachable fiber so that its finally blocks run. */
    @Override
    protected void runDestructor() {
        if (status != Status.SUSPENDED) return;
        forceClosed = true;
        Coroutine.runForceClose(() -> switchInto(Null.NULL, new GracefulExitException()));
    }

    @Override
    public void terminate() {
        if (status != Status.SUSPENDED) return;
        getContext().skippedFrameCleanup = true;
        switchInto(Null.NULL, new TerminationException());
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(callback);
        visitor.visit(arguments);
        visitor.visit(result);
    }
}
