package phpjvm.stdlib.standard.stream;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import phpjvm.runtime.Context;
import phpjvm.runtime.Watchdog;
import phpjvm.stdlib.standard.os.OsError;

/** Blocking operations for threads that run PHP code. */
public final class Blocking {
    private Blocking() {}

    /**
     * Returns true if a system call may block indefinitely. A server or an embedding application must be able to interrupt
     * the script, so there the caller polls instead.
     */
    public static boolean mayBlockInNativeCode(Context context) {
        return context.host.server == null && context.host.hasProcessStreams();
    }

    /** Waits up to {@code nanoseconds} on {@code monitor}, which the caller must have locked. */
    public static void waitOnMonitor(Object monitor, long nanoseconds) {
        try {
            TimeUnit.NANOSECONDS.timedWait(monitor, nanoseconds);
        } catch (InterruptedException _) {
            throw OsError.createInterruptedError();
        }
    }

    /** Flushes the output and sleeps for {@code nanoseconds}, or until the time limit expires. */
    public static void sleep(Context context, long nanoseconds) {
        context.output.flush();
        long duration = Math.min(nanoseconds, context.timeLimit.getRemainingNanos());
        long start = System.nanoTime();
        // Thread.sleep() rounds to milliseconds.
        for (long remaining = duration; remaining > 0; remaining = duration - (System.nanoTime() - start)) {
            LockSupport.parkNanos(remaining);
            if (Thread.interrupted()) throw OsError.createInterruptedError();
        }
        if (duration == nanoseconds) return;
        context.timeLimit.forceTimeout();
        Watchdog.poll(context);
    }

    public static Thread startDaemon(Runnable task) {
        Thread thread = new Thread(task, "php-pipe");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
