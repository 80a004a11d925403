package phpjvm.extensions.java;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.PhpThread;

/**
 * Lets any Java thread call back into a context while only one runs PHP code. A callback starts only while the running
 * thread is inside a Java call, and that call returns only after the callback has, so PHP's frames stay one stack.
 */
public final class InterpreterLock {
    private static final long POLL_NANOS = 50_000;

    private final Context context;

    /** False until Java is given a PHP object. Until then there can be no callback, and calls skip the lock. */
    private boolean isShared;

    /** The thread that runs PHP code. Threads only compare it with themselves, so it needs no synchronization. */
    private @Nullable Thread running;

    /** The thread whose Java call is on top of the stack, or null while PHP code runs. */
    private final AtomicReference<@Nullable Thread> suspended = new AtomicReference<>();

    private final java.util.concurrent.atomic.AtomicInteger waitingCount =
            new java.util.concurrent.atomic.AtomicInteger();
    private volatile long startedCount;
    private volatile boolean isClosed;

    /** PHP code needs a {@link PhpThread}, so these run the callbacks of other threads. */
    private @Nullable ExecutorService helpers;

    /** The exit() or fatal error of a callback, which Java code may have caught. */
    private @Nullable Throwable termination;

    InterpreterLock(Context context) {
        this.context = context;
    }

    /** Must be called by the running thread before Java gets a PHP object. */
    void enableCallbacks() {
        if (isShared) return;
        isShared = true;
        running = Thread.currentThread();
        helpers = Executors.newCachedThreadPool(task -> new PhpThread(context, task, "php-callback"));
    }

    public void releaseForJava() {
        if (!isShared) return;
        running = null;
        suspended.setRelease(Thread.currentThread());
    }

    /** Also continues an exit() or fatal error that happened in a callback. */
    public void reacquireAfterJava() {
        if (!isShared) return;
        Thread current = Thread.currentThread();
        if (running != current && (waitingCount.get() > 0 || !suspended.compareAndSet(current, null)))
            waitForCallbacks(current);
        running = current;
        if (termination != null) continueTermination();
    }

    /** Gives one waiting callback its turn, since a loop of short Java calls would starve it. */
    private void waitForCallbacks(Thread current) {
        for (long seen = startedCount; waitingCount.get() > 0 && startedCount == seen; )
            LockSupport.parkNanos(POLL_NANOS);
        while (!suspended.compareAndSet(current, null)) LockSupport.parkNanos(POLL_NANOS);
    }

    private void continueTermination() {
        Throwable cause = Objects.requireNonNull(termination);
        termination = null;
        throw JavaBridge.rethrowUnchecked(cause);
    }

    void recordTermination(Throwable cause) {
        termination = cause;
    }

    boolean isTerminating() {
        return termination != null;
    }

    /** Runs {@code action}, which may use PHP's state, from any thread. */
    public <T extends @Nullable Object> T runExclusively(Supplier<T> action) {
        if (isClosed) throw new IllegalStateException("The PHP program has ended");
        Thread current = Thread.currentThread();
        if (!(current instanceof PhpThread thread) || thread.context != context) return runOnHelper(action);
        if (!isShared || running == current) return action.get();
        Thread below = acquireAboveSuspended();
        running = current;
        try {
            return action.get();
        } finally {
            running = null;
            suspended.set(below);
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the thread that holds the lock writes startedCount.
    private Thread acquireAboveSuspended() {
        waitingCount.incrementAndGet();
        try {
            for (int attempt = 1; !isClosed; attempt++) {
                Thread below = suspended.getAndSet(null);
                if (below != null) {
                    startedCount++;
                    return below;
                }
                LockSupport.parkNanos(POLL_NANOS * Math.min(attempt, 40));
            }
            throw new IllegalStateException("The PHP program has ended");
        } finally {
            waitingCount.decrementAndGet();
        }
    }

    private <T extends @Nullable Object> T runOnHelper(Supplier<T> action) {
        try {
            return CompletableFuture.supplyAsync(
                            () -> runExclusively(() -> {
                                T result = action.get();
                                context.output.flush();
                                return result;
                            }),
                            Objects.requireNonNull(helpers))
                    .join();
        } catch (CompletionException e) {
            throw JavaBridge.rethrowUnchecked(Objects.requireNonNull(e.getCause()));
        }
    }

    void close() {
        isClosed = true;
        if (helpers != null) helpers.shutdown();
    }
}
