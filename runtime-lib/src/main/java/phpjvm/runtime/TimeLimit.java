package phpjvm.runtime;

import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import phpjvm.runtime.error.Errors;

/**
 * The state of {@code max_execution_time}, which the {@link Watchdog} enforces. A script counts the CPU time of its
 * thread, as PHP does on Linux. A request or a call from Java counts wall-clock time.
 */
public final class TimeLimit {
    /** PHP's default {@code hard_timeout}: the time after which a script that has not polled is terminated. */
    private static final int HARD_TIMEOUT_SECONDS = 2;

    private static final int HARD_TIMEOUT_EXIT_CODE = 124;
    private static final long NOT_STARTED = Long.MIN_VALUE;

    private final Context context;
    private volatile boolean expired;
    private boolean usesWallClock;
    private boolean timedOut;
    private long seconds;

    /** The clock's value at the last restart. For CPU time, the next check sets it. */
    private long startNanos = NOT_STARTED;

    TimeLimit(Context context) {
        this.context = context;
        this.usesWallClock = context.host.server != null;
    }

    /** Selects wall-clock time, and stops the timer. */
    public synchronized void useWallClock() {
        usesWallClock = true;
        restartTimer(0);
    }

    /** Restarts the timer with a limit of {@code newSeconds}. 0 disables it. */
    public synchronized void restartTimer(long newSeconds) {
        expired = false;
        seconds = newSeconds;
        startNanos = usesWallClock ? System.nanoTime() : NOT_STARTED;
        context.watchdog.startIfNeeded();
    }

    synchronized boolean isEnabled() {
        return seconds > 0;
    }

    /** Terminates the program at its next poll, regardless of the limit. Thread-safe. */
    public void forceTimeout() {
        expired = true;
        context.interruptPending = true;
    }

    /** Forces a timeout if {@code thread}, which runs the context, has used up the limit. */
    synchronized void checkDeadline(Thread thread) {
        if (seconds <= 0) return;
        long now = usesWallClock ? System.nanoTime() : ResourceUsage.getCpuNanos(thread);
        if (startNanos == NOT_STARTED) startNanos = now;
        long excessSeconds = TimeUnit.NANOSECONDS.toSeconds(now - startNanos) - seconds;
        if (excessSeconds >= 0) forceTimeout();
        if (excessSeconds >= HARD_TIMEOUT_SECONDS && !usesWallClock && context.host.hasProcessStreams())
            terminateProcess();
    }

    /** Ends a script that is in code without polls. As in PHP, no shutdown function runs. */
    private void terminateProcess() {
        new PrintStream(context.host.getErrorStream(), true)
                .print("\nFatal error: Maximum execution time of " + seconds + "+" + HARD_TIMEOUT_SECONDS
                        + " seconds exceeded (terminated) in Unknown on line 0\n");
        System.exit(HARD_TIMEOUT_EXIT_CODE);
    }

    /** Returns the maximum time that the program may block, which is unlimited if CPU time is counted. */
    public synchronized long getRemainingNanos() {
        if (!usesWallClock || seconds <= 0) return Long.MAX_VALUE;
        return TimeUnit.SECONDS.toNanos(seconds) - (System.nanoTime() - startNanos);
    }

    /** Returns true if the time limit has terminated the program. */
    public boolean hasTimedOut() {
        return timedOut;
    }

    void failIfExpired() {
        if (!expired) return;
        timedOut = true;
        // The shutdown functions get the same limit again.
        restartTimer(seconds);
        throw Errors.reportFatal(
                "Maximum execution time of " + seconds + (seconds == 1 ? " second" : " seconds") + " exceeded");
    }
}
