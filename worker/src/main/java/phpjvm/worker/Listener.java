package phpjvm.worker;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Collection;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.IO;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import phpjvm.runtime.PhpThread;

/** A Jetty server that listens on one address. */
final class Listener {
    private static final int MAX_REQUEST_HEADER_SIZE = 32 << 10;
    private static final int MAX_RESPONSE_HEADER_SIZE = 64 << 10;

    private static final long PROBE_TIMEOUT_SECONDS = 3;

    /** The length of the kernel's queue of connections that are not yet accepted. */
    private static final int BACKLOG = 1024;

    private final String host;
    private final Supplier<Handler> handlerFactory;
    private final Duration idleTimeout;
    private final int port;
    private ServerConnector connector;

    /** Binds the address immediately. Connections stay in the backlog until {@link #start}. */
    Listener(String hostAndPort, Duration idleTimeout, Supplier<Handler> handlerFactory) throws ServerStartException {
        InetSocketAddress address = ServeOptions.parseAddress(hostAndPort);
        this.host = address.getHostString();
        this.handlerFactory = handlerFactory;
        this.idleTimeout = idleTimeout;
        this.connector = bindConnector(address.getPort());
        this.port = connector.getLocalPort();
    }

    int getPort() {
        return port;
    }

    String getUrl() {
        return "http://" + host + ":" + port;
    }

    private ServerConnector bindConnector(int port) throws ServerStartException {
        ServerConnector connector = new ServerConnector(
                createJetty(handlerFactory.get()), 0, -1, RawTargetConnection.createFactory(createHttpConfiguration()));
        connector.setHost(host);
        connector.setPort(port);
        connector.setIdleTimeout(idleTimeout.toMillis());
        connector.setAcceptQueueSize(BACKLOG);
        connector.getServer().addConnector(connector);
        try {
            connector.open();
        } catch (IOException e) {
            String reason = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new ServerStartException("cannot listen on " + host + ":" + port + ": "
                    + Objects.requireNonNullElse(reason, "Unknown host"));
        }
        return connector;
    }

    private static Server createJetty(Handler handler) {
        QueuedThreadPool threads = new QueuedThreadPool() {
            @Override
            public void execute(Runnable task) {
                // Polling a connection for its next request never blocks, and is cheaper than a handoff to another
                // thread.
                if (task instanceof Connection && Thread.currentThread() instanceof PhpThread) task.run();
                else super.execute(task);
            }
        };
        threads.setDaemon(true);
        Server jetty = new Server(threads);
        jetty.setHandler(new GracefulHandler(handler));
        // Jetty's default error pages expose Java exception names.
        jetty.setErrorHandler((request, response, callback) -> {
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain");
            Content.Sink.write(response, true, HttpStatus.getMessage(response.getStatus()) + "\n", callback);
            return true;
        });
        return jetty;
    }

    private static HttpConfiguration createHttpConfiguration() {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(MAX_REQUEST_HEADER_SIZE);
        http.setMaxResponseHeaderSize(MAX_RESPONSE_HEADER_SIZE);
        // A case-insensitive cache could replace a header value with an earlier one that differs in case.
        http.setHeaderCacheCaseSensitive(true);

        return http;
    }

    synchronized void start() throws ServerStartException {
        try {
            connector.getServer().start();
        } catch (Exception e) {
            throw new ServerStartException("cannot start the server: " + e.getMessage());
        }
    }

    /**
     * Starts a new Jetty server if a selector thread has terminated. The old server cannot be stopped without that
     * thread, so it is abandoned.
     */
    synchronized void restartIfUnresponsive() throws ServerStartException, InterruptedException {
        Collection<ManagedSelector> selectors = connector.getSelectorManager().getBeans(ManagedSelector.class);
        CountDownLatch responses = new CountDownLatch(selectors.size());
        for (ManagedSelector selector : selectors) selector.submit(_ -> responses.countDown());
        if (connector.isStarted() && responses.await(PROBE_TIMEOUT_SECONDS, TimeUnit.SECONDS)) return;
        // The connector would delegate closing its socket to the selector thread.
        IO.close((Closeable) connector.getTransport());
        for (EndPoint connection : connector.getConnectedEndPoints()) connection.close();
        for (ManagedSelector selector : selectors) IO.close(selector.getSelector());
        connector = bindConnector(port);
        start();
    }

    /**
     * Stops accepting requests, and waits for the active ones until {@code deadline}, a {@link System#nanoTime} value.
     */
    synchronized void stop(long deadline) throws Exception {
        connector.close();
        ((GracefulHandler) connector.getServer().getHandler())
                .shutdown()
                .get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        connector.getServer().stop();
    }
}
