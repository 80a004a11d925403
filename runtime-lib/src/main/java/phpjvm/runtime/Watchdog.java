package phpjvm.runtime;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;

/**
 * Enforces the {@link TimeLimit} and the {@link MemoryLimit} of a context. A thread cannot be stopped from outside, so
 * another thread checks the limits periodically and sets a flag, which loops, function entries and long-running
 * built-ins poll.
 */
public final class Watchdog implements Runnable {
    public static final long CHECK_INTERVAL_NANOS = 10_000_000;

    private final Context context;

    /** The thread that runs the context, or null before and after its execution. */
    private volatile @Nullable Thread target;

    private boolean isStarted;

    Watchdog(Context context) {
        this.context = context;
    }

    /** Terminates the program with a fatal error if it has exceeded a limit. Runs no PHP code otherwise. */
    @Operation(effect = Operation.Effect.THROWS)
    public static void poll(Context context) {
        if (context.interruptPending) handleInterrupt(context);
    }

    /** Polls the current context, for a built-in that has no Context parameter. */
    public static void pollCurrent() {
        poll(Context.getCurrent());
    }

    @OutOfLine
    private static void handleInterrupt(Context context) {
        context.interruptPending = false;
        context.timeLimit.failIfExpired();
        context.memoryLimit.checkUsage(0);
    }

    /** Sets the thread to watch. Null stops watching. */
    void setTarget(@Nullable Thread thread) {
        target = thread;
        startIfNeeded();
    }

    /** Starts the checking thread once a limit is set. A server checks all its contexts from one thread instead. */
    void startIfNeeded() {
        if (isStarted || target == null || context.host.server != null) return;
        if (!context.timeLimit.isEnabled() && !context.memoryLimit.isEnabled()) return;
        isStarted = true;
        Thread thread = new Thread(this, "php-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        while (target != null) {
            checkLimits();
            LockSupport.parkNanos(CHECK_INTERVAL_NANOS);
        }
    }

    /** Interrupts the program if it may have exceeded a limit. Thread-safe, and allocates no memory. */
    public void checkLimits() {
        Thread thread = target;
        if (thread == null) return;
        context.timeLimit.checkDeadline(thread);
        if (context.memoryLimit.isCheckDue(thread)) context.interruptPending = true;
    }
}
