package phpjvm.stdlib.curl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.stdlib.core.OpaqueObject;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.OsError;

/** A multi handle: concurrent transfers whose callbacks run inside curl_multi_exec(). */
@BuiltinClass(
        value = "CurlMultiHandle",
        flags = OpaqueObject.CLASS_FLAGS,
        instantiationError = "Cannot directly construct CurlMultiHandle, use curl_multi_init() instead")
public final class CurlMultiHandle extends OpaqueObject {
    /** Bounds the number of threads. Further transfers wait, as they do under CURLMOPT_MAX_TOTAL_CONNECTIONS. */
    static final int MAX_CONCURRENT_TRANSFERS = 256;

    private static final int MAX_STEPS_PER_CALL = 1024;
    private static final double WAIT_INTERVAL_SECONDS = 0.05;

    final List<BackgroundTransfer> transfers = new ArrayList<>();

    /** The finished handles that curl_multi_info_read() has not returned. */
    final Deque<CurlHandle> finishedHandles = new ArrayDeque<>();

    long maxConcurrentTransfers = MAX_CONCURRENT_TRANSFERS;
    long errorCode;

    private final ConnectionPool pool = new ConnectionPool();
    private final LinkedBlockingDeque<Runnable> steps = new LinkedBlockingDeque<>();

    public CurlMultiHandle(PhpClass cls) {
        super(cls);
    }

    /** An int cast gives the object id, as it gave the resource id before PHP 8. */
    @Override
    public String getNumericString() {
        return Long.toString(getObjectId());
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        for (BackgroundTransfer transfer : transfers) visitor.visit(transfer.handle);
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        for (BackgroundTransfer transfer : transfers) detachTransfer(transfer);
        pool.closeAll();
        return super.releaseState(pending);
    }

    void addHandle(CurlHandle handle) {
        handle.inMultiHandle = true;
        handle.failure = null;
        transfers.add(new BackgroundTransfer(RefCounts.retainAndGet(handle), steps));
    }

    private void detachTransfer(BackgroundTransfer transfer) {
        transfer.cancelTransfer();
        transfer.handle.inMultiHandle = false;
        finishedHandles.remove(transfer.handle);
    }

    /** Returns false if {@code handle} has not been added. */
    boolean removeHandle(CurlHandle handle) {
        for (BackgroundTransfer transfer : transfers) {
            if (transfer.handle != handle) continue;
            detachTransfer(transfer);
            transfers.remove(transfer);
            handle.release();
            return true;
        }
        return false;
    }

    /** Runs the queued steps and starts waiting transfers. Returns the number of unfinished transfers. */
    long performSteps() {
        for (int count = 0; count < MAX_STEPS_PER_CALL && !steps.isEmpty(); count++)
            steps.remove().run();
        long active = transfers.stream()
                .filter(transfer -> !transfer.isWaiting() && !transfer.isFinished())
                .count();
        for (BackgroundTransfer transfer : List.copyOf(transfers)) {
            if (transfer.isWaiting() && active++ < maxConcurrentTransfers)
                transfer.startTransfer(pool, () -> finishedHandles.add(transfer.handle));
        }
        return transfers.stream().filter(transfer -> !transfer.isFinished()).count();
    }

    /** Waits until a step is queued, and returns the number of queued steps. Returns at once if no transfer is active. */
    long waitForSteps(Deadline deadline) {
        if (transfers.stream().allMatch(transfer -> transfer.isWaiting() || transfer.isFinished())) return 0;
        try {
            while (steps.isEmpty() && !deadline.isExpired()) {
                long nanos = deadline.selectEarlier(Deadline.ofSeconds(WAIT_INTERVAL_SECONDS))
                        .getRemainingNanos();
                Runnable step = steps.poll(nanos, TimeUnit.NANOSECONDS);
                if (step != null) steps.addFirst(step);
                Watchdog.pollCurrent();
            }
        } catch (InterruptedException _) {
            throw OsError.createInterruptedError();
        }
        return steps.size();
    }
}
