package phpjvm.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Watchdog;

/** The workers, their shared request queue, and the watchdog thread that enforces their time limits. */
final class WorkerPool {
    /** The maximum delay before an expired time limit or a stop request is detected. */
    private static final long POLL_INTERVAL_MILLIS = 50;

    private static final long MAX_SPOOLED_RESPONSE_BYTES = 1L << 30;

    final Application application;
    final Router router;
    final boolean hasDocumentRoot;
    final ServeOptions.Mode mode;
    final AtomicLong responseSpoolQuota = new AtomicLong(MAX_SPOOLED_RESPONSE_BYTES);
    final long maxRequests;
    final Metrics metrics = new Metrics();
    final HeapGuard heapGuard = new HeapGuard();

    /** The number of workers whose last boot failed. */
    final AtomicInteger failedWorkerCount = new AtomicInteger();

    /** True if the script is known to call a worker entry point. */
    volatile boolean isWorkerScript;

    private final int workerCount;
    private final List<Worker> workers = new ArrayList<>();
    private final BlockingQueue<Exchange> queue;
    private volatile boolean stopping;
    private volatile boolean stopped;

    WorkerPool(Application application, ServeOptions options) throws ServerStartException {
        DocumentRoot root = DocumentRoot.open(application, options);
        if (root != null && options.mode == ServeOptions.Mode.WORKER && !root.isExistingFile(application.entry()))
            throw new ServerStartException(
                    "--mode worker requires a script, and " + application.entry() + " does not exist");
        this.router = new Router(application.entry(), root);
        this.hasDocumentRoot = root != null;
        this.mode = options.mode;
        this.application = application;
        this.workerCount = options.workers;
        this.maxRequests = options.maxRequests == 0 ? Long.MAX_VALUE : options.maxRequests;
        this.queue = new LinkedBlockingQueue<>(options.queue);
        this.isWorkerScript =
                mode == ServeOptions.Mode.WORKER || (mode == ServeOptions.Mode.AUTO && application.isWorkerScript());
    }

    boolean isEntryScript(Route.Script script) {
        return script.file().equals(application.entry());
    }

    /** Returns true if a new request would be queued. */
    boolean canAcceptRequest() {
        return failedWorkerCount.get() < workerCount && queue.remainingCapacity() > 0;
    }

    /** Returns true if all workers booted. The first worker boots alone, so that a boot error is reported once. */
    boolean startWorkers() throws InterruptedException {
        for (int i = 0; i < workerCount; i++) workers.add(new Worker(this, i));
        Thread watchdog = new Thread(this::monitorLimits, "php-watchdog");
        watchdog.setDaemon(true);
        watchdog.start();
        return bootWorkers(workers.subList(0, 1)) && bootWorkers(workers.subList(1, workerCount));
    }

    private static boolean bootWorkers(List<Worker> batch) throws InterruptedException {
        for (Worker worker : batch) worker.thread.start();
        for (Worker worker : batch) if (!worker.awaitBoot()) return false;
        return true;
    }

    /** Allocates no memory, so that it keeps running when the heap is exhausted. */
    private void monitorLimits() {
        while (!stopped) {
            LockSupport.parkNanos(Watchdog.CHECK_INTERVAL_NANOS);
            for (int i = 0; i < workerCount; i++) workers.get(i).checkLimits();
        }
    }

    boolean offerRequest(Exchange exchange) {
        return failedWorkerCount.get() < workerCount && queue.offer(exchange);
    }

    /** Blocks until a request is queued. Returns null if the server is stopping. */
    @Nullable
    Exchange takeRequest() {
        try {
            Exchange next = queue.poll();
            while (next == null && !stopping) next = queue.poll(POLL_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
            return next;
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    /** Rejects all queued requests with 503 if every worker failed to boot. */
    void rejectQueuedIfUnavailable() {
        if (failedWorkerCount.get() < workerCount) return;
        for (Exchange waiting = queue.poll(); waiting != null; waiting = queue.poll())
            waiting.sendError(HttpStatus.SERVICE_UNAVAILABLE_503);
    }

    boolean isStopping() {
        return stopping;
    }

    /** Returns true if all scripts terminated before {@code deadline}, a {@link System#nanoTime} value. */
    boolean stopWorkers(long deadline) throws InterruptedException {
        stopping = true;
        for (Worker worker : workers) TimeUnit.NANOSECONDS.timedJoin(worker.thread, deadline - System.nanoTime());
        stopped = true;
        return workers.stream().noneMatch(worker -> worker.thread.isAlive());
    }
}
