package phpjvm.worker;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Watchdog;

/**
 * Runs the script in a loop: once per request for a front controller, and after each termination for a worker script.
 */
final class Worker {
    private static final long RETRY_DELAY_NANOS = 1_000_000_000;

    final WorkerPool pool;
    final int id;
    final Thread thread = new Thread(this::runLoop, "php-worker");

    /** The current response. The worker owns it, because it must be completed even if the script fails. */
    @Nullable
    BufferedResponse response;

    /** A request that the next script instance handles before any queued request. */
    @Nullable
    Exchange pendingExchange;

    private final CountDownLatch firstBoot = new CountDownLatch(1);
    private boolean hasBooted;
    private boolean bootFailed;
    private volatile @Nullable Watchdog watchdog;

    Worker(WorkerPool pool, int id) {
        this.id = id;
        this.pool = pool;
        thread.setDaemon(true);
    }

    boolean awaitBoot() throws InterruptedException {
        firstBoot.await();
        return hasBooted;
    }

    void checkLimits() {
        Watchdog current = watchdog;
        if (current != null) current.checkLimits();
    }

    void markBooted() {
        hasBooted = true;
        firstBoot.countDown();
        if (bootFailed) pool.failedWorkerCount.decrementAndGet();
        bootFailed = false;
    }

    /** Blocks until a request arrives and creates its response. Returns null if the server is stopping. */
    private @Nullable BufferedResponse acceptRequest() {
        // The request stays in a field until the allocation succeeds, so an OutOfMemoryError cannot lose it.
        if (pendingExchange == null) pendingExchange = pool.takeRequest();
        response = pendingExchange == null ? null : new BufferedResponse(pendingExchange, pool.responseSpoolQuota);
        pendingExchange = null;
        return response;
    }

    /**
     * Blocks until a request for the entry script arrives, and runs the requests for other scripts in the meantime. Returns
     * null if the server is stopping.
     */
    @Nullable
    BufferedResponse acceptEntryRequest() {
        BufferedResponse next = acceptRequest();
        for (; next != null && !pool.isEntryScript(next.exchange.script()); next = acceptRequest()) {
            try {
                runScript();
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
            completeRequest();
        }
        return next;
    }

    /**
     * Sends the current response, if any. After an OutOfMemoryError the response remains current, so the call can be
     * retried.
     */
    void completeRequest() {
        if (response == null) return;
        pool.metrics.requests.increment();
        response.sendResponse();
        response = null;
    }

    private void runLoop() {
        while (!pool.isStopping() && (hasBooted || firstBoot.getCount() > 0)) {
            try {
                runIteration();
            } catch (InterruptedException _) {
                return;
            } catch (OutOfMemoryError _) {
                pool.heapGuard.releaseReserve();
                // Another worker may have exhausted the heap, and will release its memory shortly.
                LockSupport.parkNanos(RETRY_DELAY_NANOS / 10);
                firstBoot.countDown();
            }
        }
    }

    private void runIteration() throws InterruptedException {
        pool.heapGuard.restoreReserve();
        completeRequest();
        if (!pool.isWorkerScript) {
            markBooted();
            BufferedResponse first = acceptRequest();
            if (first == null) return;
            // Another worker may have detected in the meantime that the script is a worker script.
            if (pool.isWorkerScript && pool.isEntryScript(first.exchange.script())) postponeRequest(first);
        }
        boolean isFrontController = response != null;
        ScriptInstance.Outcome outcome = runScript();
        pool.heapGuard.restoreReserve();
        if (!isFrontController) recordOutcome(outcome);
        completeRequest();
    }

    /** Defers the request of {@code unsent}, which has sent no output, to the next script instance. */
    void postponeRequest(BufferedResponse unsent) {
        pendingExchange = unsent.exchange;
        response = null;
    }

    /** Runs one script instance, whose context is unreachable once this method returns. */
    private ScriptInstance.Outcome runScript() throws InterruptedException {
        ScriptInstance instance = new ScriptInstance(this);
        Watchdog outerWatchdog = watchdog;
        watchdog = instance.context.watchdog;
        try {
            return instance.runScript();
        } finally {
            watchdog = outerWatchdog;
        }
    }

    private void recordOutcome(ScriptInstance.Outcome outcome) {
        switch (outcome) {
            case NEVER_SERVED -> {
                pool.isWorkerScript = false;
                markBooted();
            }
            case FAILED_TO_BOOT -> handleBootFailure();
            case FAILED -> pool.metrics.recordRecycle(Metrics.RecycleReason.ERROR);
            case MAX_REQUESTS_REACHED -> pool.metrics.recordRecycle(Metrics.RecycleReason.MAX_REQUESTS);
            case ENDED -> pool.metrics.recordRecycle(Metrics.RecycleReason.EXIT);
        }
    }

    /**
     * A failure of the first boot stops the server. A later failure may be transient, such as a database outage, and is
     * retried.
     */
    private void handleBootFailure() {
        firstBoot.countDown();
        if (!hasBooted) return;
        if (!bootFailed) pool.failedWorkerCount.incrementAndGet();
        bootFailed = true;
        if (pendingExchange != null) pendingExchange.sendError(HttpStatus.SERVICE_UNAVAILABLE_503);
        pendingExchange = null;
        pool.rejectQueuedIfUnavailable();
        LockSupport.parkNanos(RETRY_DELAY_NANOS);
    }
}
