package phpjvm.worker;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Shutdown;

/**
 * Recovers the server from heap exhaustion: reserves memory for reporting the error, and runs a recovery action
 * afterwards.
 */
final class HeapGuard {
    private static final long POLL_INTERVAL_MILLIS = 200;

    private volatile byte @Nullable [] reserve = new byte[Shutdown.LARGE_RESERVE];
    private volatile boolean needsRecovery;

    /** Restores what an OutOfMemoryError on another thread may have corrupted. */
    interface RecoveryAction {
        void run() throws ServerStartException, InterruptedException;
    }

    void releaseReserve() {
        reserve = null;
        needsRecovery = true;
    }

    /** Reallocates the reserve if enough memory is free, and returns true if the reserve is allocated. */
    boolean restoreReserve() {
        if (reserve == null && hasFreeMemory()) reserve = new byte[Shutdown.LARGE_RESERVE];
        return reserve != null;
    }

    /** Runs {@code recovery} after each heap exhaustion, until the current thread is interrupted. */
    void monitorHeap(RecoveryAction recovery) {
        while (true) {
            try {
                Thread.sleep(POLL_INTERVAL_MILLIS);
                if (!needsRecovery || !restoreReserve()) continue;
                needsRecovery = false;
                recovery.run();
            } catch (InterruptedException _) {
                return;
            } catch (ServerStartException | OutOfMemoryError _) {
                needsRecovery = true;
            }
        }
    }

    /** Requires four times the reserve, so that a script that is still reporting its error keeps enough memory. */
    private static boolean hasFreeMemory() {
        if (getFreeBytes() < 4L * Shutdown.LARGE_RESERVE) System.gc();
        return getFreeBytes() >= 4L * Shutdown.LARGE_RESERVE;
    }

    private static long getFreeBytes() {
        Runtime jvm = Runtime.getRuntime();
        return jvm.maxMemory() - jvm.totalMemory() + jvm.freeMemory();
    }
}
