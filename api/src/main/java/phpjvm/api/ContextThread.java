package phpjvm.api;

import java.util.Objects;
import java.util.concurrent.Phaser;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.InterpreterLock;
import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.PhpThread;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.ErrorReporting;
import phpjvm.runtime.error.ExitException;
import phpjvm.runtime.error.FatalError;
import phpjvm.runtime.value.Bytes;

/**
 * The thread of a context, because PHP code runs only on a {@link PhpThread}. Instead of a script it runs jobs that
 * other threads submit, followed by the normal shutdown sequence.
 */
final class ContextThread {
    private final Context context;
    private final CallChain callChain;
    private final InterpreterLock interpreterLock;
    private final ReentrantLock lock = new ReentrantLock();

    // A phaser spins briefly before it parks, so a short call unparks no thread. It also publishes the fields below.
    private final Phaser requests = new Phaser(1);
    private final Phaser replies = new Phaser(1);

    private @Nullable Runnable job;

    /** The cause of termination, stored until the Java callback on the stack returns. */
    private @Nullable Throwable terminationCause;

    /** The exception to throw to the caller after the context has terminated. */
    private @Nullable RuntimeException terminationException;

    /** Links a context to the context that submitted its current job, for deadlock detection. */
    public static final class CallChain {
        volatile @Nullable CallChain caller;

        public CallChain(Context context) {}
    }

    ContextThread(Context context, InterpreterLock interpreterLock) {
        this.interpreterLock = interpreterLock;
        this.context = context;
        context.timeLimit.useWallClock();
        this.callChain = context.getState(CallChain.class);
    }

    void start() {
        new PhpThread(context, this::runContext, "php").start();
    }

    private void runContext() {
        try {
            Execution execution = new Execution(context, null, this::processJobs);
            execution.run();
            ErrorReporting.Report last = context.errors.lastReport;
            if (terminationException != null && !(terminationException instanceof PhpExitException)) return;
            if (execution.getInternalError() != null)
                terminationException = newInternalError(execution.getInternalError());
            else if (last != null && (last.level() & ErrorLevels.FATAL) != 0 && context.exitCode == 255)
                terminationException = newFatalException();
            else if (terminationException != null) terminationException = new PhpExitException(context.exitCode);
        } finally {
            replies.forceTermination();
        }
    }

    private void processJobs() {
        for (int phase = waitForJob(0); phase >= 0; phase = waitForJob(phase)) {
            // Time between jobs does not count against the time limit.
            context.timeLimit.restartTimer(context.ini.getInt("max_execution_time"));
            context.memoryLimit.beginRequest();
            Objects.requireNonNull(job).run();
            if (terminationCause instanceof StackOverflowError || terminationCause instanceof OutOfMemoryError) {
                context.shutdown.reportExhaustion((Error) terminationCause);
                terminationCause = null;
                terminationException = newFatalException();
                return;
            }
            if (terminationCause != null) terminationException = toApiException(terminationCause);
            rethrowTermination();
            context.timeLimit.restartTimer(0);
            replies.arrive();
        }
        context.timeLimit.restartTimer(context.ini.getInt("max_execution_time"));
    }

    /** Meanwhile, Java code may call the closures that PHP code has passed to it. */
    private int waitForJob(int phase) {
        interpreterLock.releaseForJava();
        int next = requests.awaitAdvance(phase);
        interpreterLock.reacquireAfterJava();
        return next;
    }

    /** Runs {@code action} on the context's thread, or on its current fiber. */
    <T extends @Nullable Object> T runOnContextThread(Supplier<T> action) {
        if (isCurrent()) return action.get();
        Job<T> task = new Job<>(action);
        CallChain caller = acquireLock();
        try {
            // The context may have failed before its first job.
            if (replies.isTerminated() && requests.getPhase() != 0)
                throw new IllegalStateException("This PHP context has ended");
            callChain.caller = caller;
            job = task;
            int phase = replies.getPhase();
            requests.arrive();
            if (replies.awaitAdvance(phase) < 0) throw Objects.requireNonNull(terminationException);
        } catch (PhpExitException | PhpFatalException e) {
            e.fillInStackTrace();
            throw e;
        } finally {
            job = null;
            callChain.caller = null;
            lock.unlock();
        }
        return task.getResult();
    }

    private boolean isCurrent() {
        return Thread.currentThread() instanceof PhpThread && Context.getCurrent() == context;
    }

    private @Nullable CallChain acquireLock() {
        CallChain caller = Thread.currentThread() instanceof PhpThread
                ? Context.getCurrent().getState(CallChain.class)
                : null;
        for (CallChain waiting = caller; waiting != null; waiting = waiting.caller) {
            if (waiting == callChain)
                throw new IllegalStateException("This PHP context is waiting for the code that asks for it");
        }
        lock.lock();
        return caller;
    }

    boolean hasEnded() {
        return replies.isTerminated() || (isCurrent() && terminationCause != null);
    }

    /** Requests termination without waiting for it. */
    void requestStop() {
        requests.forceTermination();
    }

    void close() {
        CallChain caller = acquireLock();
        try {
            if (replies.isTerminated()) return;
            callChain.caller = caller;
            int phase = replies.getPhase();
            requestStop();
            replies.awaitAdvance(phase);
            if (terminationException != null) throw terminationException;
        } finally {
            lock.unlock();
        }
    }

    /**
     * Records {@code cause} as the reason for termination, and returns the exception to throw to the calling Java code.
     */
    RuntimeException recordTermination(Throwable cause) {
        terminationCause = cause;
        return toApiException(cause);
    }

    /** Throws if the context is terminating, even if Java code caught the result of {@link #recordTermination}. */
    void requireRunning() {
        if (terminationCause != null) throw toApiException(terminationCause);
    }

    /** Called when Java code returns to PHP. */
    void rethrowTermination() {
        Throwable cause = terminationCause;
        terminationCause = null;
        if (cause instanceof Error error) throw error;
        if (cause != null) throw (RuntimeException) cause;
    }

    private RuntimeException toApiException(Throwable cause) {
        if (cause instanceof ExitException) return new PhpExitException(context.exitCode);
        if (cause instanceof FatalError) return newFatalException();
        if (cause instanceof VirtualMachineError) return new PhpFatalException(cause.toString(), "Unknown", 0);
        return newInternalError(cause);
    }

    private PhpFatalException newFatalException() {
        ErrorReporting.Report report = Objects.requireNonNull(context.errors.lastReport);
        return new PhpFatalException(
                Bytes.toJava(report.message()),
                Bytes.toJava(report.getLocation().file()),
                report.getLocation().line());
    }

    private static RuntimeException newInternalError(@Nullable Throwable cause) {
        return new IllegalStateException("The PHP context has ended with an internal error", cause);
    }
}
