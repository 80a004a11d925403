package phpjvm.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.general.IniFunctions;

/** A running server: listeners in front of a pool of workers. */
public final class HttpServer {
    private static final long STOP_TIMEOUT_SECONDS = 60;

    private final Application application;
    private final WorkerPool pool;

    /** The application listener, followed by the metrics listener if one is configured. */
    private final List<Listener> listeners = new ArrayList<>();

    private final Thread heapMonitor;

    /** True from the end of the boot until the start of the shutdown. */
    private volatile boolean isListening;

    private HttpServer(Application application, ServeOptions options) throws ServerStartException {
        this.application = application;
        this.pool = new WorkerPool(application, options);
        this.heapMonitor = new Thread(() -> pool.heapGuard.monitorHeap(this::restartFailedListeners), "php-heap-guard");
        heapMonitor.setDaemon(true);
    }

    /** Starts a server, and returns once the workers have booted and the listeners accept requests. */
    public static HttpServer start(Application application, ServeOptions options)
            throws ServerStartException, InterruptedException {
        options.validateOptions();
        HttpServer server = new HttpServer(application, options);
        try {
            server.startListeners(options);
        } catch (ServerStartException e) {
            server.stop();
            throw e;
        }
        return server;
    }

    /** Serves until a signal stops the server, and returns the exit code. */
    public static int runInProcess(Application application, ServeOptions options) throws InterruptedException {
        HttpServer server;
        try {
            server = start(application, options);
        } catch (ServerStartException e) {
            application.logMessage(String.valueOf(e.getMessage()));
            return 1;
        }
        StopSignals signals = new StopSignals();
        // A Jetty thread may get an OutOfMemoryError before any script does.
        Thread.setDefaultUncaughtExceptionHandler(server::reportUncaughtException);
        if (options.metrics != null)
            application.logMessage("metrics on " + server.listeners.get(1).getUrl() + "/metrics");
        application.logMessage("listening on " + server.listeners.get(0).getUrl() + " with " + options.workers
                + (options.workers == 1 ? " worker" : " workers"));
        signals.awaitSignal();
        return server.stop() ? 0 : 1;
    }

    private void reportUncaughtException(Thread thread, Throwable failure) {
        if (failure instanceof OutOfMemoryError) pool.heapGuard.releaseReserve();
        else
            application.logMessage(
                    "internal error in thread " + thread.getName() + ": " + Bytes.fromJava(failure.toString()));
    }

    public int getPort() {
        return listeners.get(0).getPort();
    }

    public int getMetricsPort() {
        return listeners.get(1).getPort();
    }

    private void startListeners(ServeOptions options) throws ServerStartException, InterruptedException {
        long maxBodySize = getMaxBodySize();
        Duration timeout = Duration.ofSeconds(options.clientTimeoutSeconds);
        listeners.add(new Listener(options.listen, timeout, () -> new RequestDispatcher(pool, maxBodySize, timeout)));
        if (options.metrics != null) {
            listeners.add(new Listener(
                    options.metrics,
                    timeout,
                    () -> pool.metrics.createHandler(() -> isListening && pool.canAcceptRequest())));
            listeners.getLast().start();
        }
        if (!pool.startWorkers()) throw new ServerStartException(application.entry() + " failed while booting");
        listeners.getFirst().start();
        isListening = true;
        heapMonitor.start();
    }

    private long getMaxBodySize() throws ServerStartException {
        String setting = application.settings().getOrDefault("post_max_size", "8M");
        if (!setting.matches("\\d{1,9}[kKmMgG]?"))
            throw new ServerStartException("post_max_size must be a size, such as 8M");
        long limit = IniFunctions.parseQuantity(setting);
        return limit == 0 ? Long.MAX_VALUE : limit;
    }

    private void restartFailedListeners() throws ServerStartException, InterruptedException {
        for (Listener listener : listeners) listener.restartIfUnresponsive();
    }

    /**
     * Stops accepting requests, completes the accepted ones and terminates the worker scripts. Returns false on
     * timeout.
     */
    public boolean stop() {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(STOP_TIMEOUT_SECONDS);
        isListening = false;
        heapMonitor.interrupt();
        try {
            for (Listener listener : listeners) listener.stop(deadline);
            if (pool.stopWorkers(deadline)) return true;
        } catch (Exception e) {
            if (e instanceof InterruptedException) Thread.currentThread().interrupt();
        }
        application.logMessage("stopped with PHP code still running");
        return false;
    }
}
