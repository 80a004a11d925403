package phpjvm.stdlib.standard.os;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import phpjvm.runtime.PhpThread;
import phpjvm.runtime.Watchdog;

/**
 * Waits for descriptors with poll(). A thread in native code cannot be interrupted, so every wait is divided into short
 * intervals, between which interrupts and the time limit are checked.
 */
public final class Poller {
    private static final long MAX_INTERVAL_MILLIS = 50;
    private static final long MIN_BACKOFF_NANOS = 50_000;
    private static final long MAX_BACKOFF_NANOS = 10_000_000;

    /** struct pollfd is an int descriptor, a short of requested events and a short of returned events. */
    private static final long POLLFD_SIZE = 8;

    private static final int ERROR_EVENTS = 0x38;

    private final List<Entry> entries = new ArrayList<>();
    private final BitSet ready = new BitSet();

    private record Entry(Descriptor descriptor, int events) {}

    /** Adds {@code descriptor} with the POLL* bits {@code events}, and returns its index. */
    public int addDescriptor(Descriptor descriptor, int events) {
        entries.add(new Entry(descriptor, events));
        return entries.size() - 1;
    }

    public boolean isReady(int index) {
        return ready.get(index);
    }

    /** Returns true as soon as a descriptor is ready, or false at {@code deadline}. */
    public boolean waitUntilReady(Deadline deadline) throws OsError {
        while (true) {
            long millis = Math.min(Math.ceilDiv(deadline.getRemainingNanos(), 1_000_000), MAX_INTERVAL_MILLIS);
            if (pollOnce(millis)) return true;
            if (deadline.isExpired()) return false;
            checkInterrupt();
        }
    }

    private boolean pollOnce(long millis) throws OsError {
        ready.clear();
        if (entries.isEmpty()) {
            LockSupport.parkNanos(millis * 1_000_000);
            return false;
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment table = arena.allocate(POLLFD_SIZE * entries.size(), Integer.BYTES);
            for (int i = 0; i < entries.size(); i++) {
                table.set(
                        ValueLayout.JAVA_INT,
                        i * POLLFD_SIZE,
                        entries.get(i).descriptor.getNumber());
                table.set(ValueLayout.JAVA_SHORT, i * POLLFD_SIZE + 4, (short) entries.get(i).events);
            }
            if (Libc.callInt("poll", table, entries.size(), millis) == 0) return false;
            for (int i = 0; i < entries.size(); i++) {
                int events = entries.get(i).events;
                // As in select(), an error or hang-up makes a descriptor readable and writable, but not exceptional.
                int mask = events == OsConstants.POLLPRI ? events : events | ERROR_EVENTS;
                ready.set(i, (table.get(ValueLayout.JAVA_SHORT, i * POLLFD_SIZE + 6) & mask) != 0);
            }
        }
        if (ready.isEmpty()) LockSupport.parkNanos(Math.min(millis * 1_000_000, MAX_BACKOFF_NANOS));
        return !ready.isEmpty();
    }

    /** Sleeps between retries of an operation that began at {@code startNanos}, for an eighth of the elapsed time. */
    public static void sleepBeforeRetry(long startNanos) throws OsError {
        LockSupport.parkNanos(Math.clamp((System.nanoTime() - startNanos) / 8, MIN_BACKOFF_NANOS, MAX_BACKOFF_NANOS));
        checkInterrupt();
    }

    /** Ends the script, or throws EINTR on a helper thread, if the current thread has been asked to stop. */
    public static void checkInterrupt() throws OsError {
        if (Thread.currentThread() instanceof PhpThread) {
            if (Thread.interrupted()) throw OsError.createInterruptedError();
            Watchdog.pollCurrent();
        } else if (Thread.currentThread().isInterrupted()) {
            throw Libc.createError(OsConstants.EINTR);
        }
    }
}
