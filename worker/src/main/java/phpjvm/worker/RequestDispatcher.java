package phpjvm.worker;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Routes each request. One for a script is queued only after its body has been read asynchronously, so that a slow
 * client cannot block a worker.
 */
final class RequestDispatcher extends Handler.Abstract.NonBlocking {
    /** A client must send this many bytes of a body within each client timeout. */
    private static final int MIN_BYTES_PER_TIMEOUT = 8 << 10;

    private static final long MAX_SPOOLED_BYTES = 1L << 30;

    private final WorkerPool pool;
    private final StaticFileService staticFiles;
    private final long maxBodySize;
    private final Duration clientTimeout;
    private final AtomicLong heapQuota = new AtomicLong(Runtime.getRuntime().maxMemory() / 8);
    private final AtomicLong spoolQuota = new AtomicLong(MAX_SPOOLED_BYTES);

    RequestDispatcher(WorkerPool pool, long maxBodySize, Duration clientTimeout) {
        this.pool = pool;
        this.staticFiles = new StaticFileService(pool.application.program().files());
        this.maxBodySize = Math.min(maxBodySize, Math.min(heapQuota.get(), MAX_SPOOLED_BYTES));
        this.clientTimeout = clientTimeout;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        if (HttpMethod.CONNECT.is(request.getMethod())) {
            // A 2xx response would turn the connection into a tunnel (RFC 9110, section 9.3.6).
            Response.writeError(request, response, callback, HttpStatus.NOT_IMPLEMENTED_501);
            return true;
        }
        RequestTarget target = RawTargetConnection.getTarget(request);
        switch (pool.router.routeRequest(target)) {
            case Route.Script script -> receiveRequest(request, response, callback, target, script);
            case Route.StaticFile file ->
                request.getContext().execute(() -> sendFile(file, request, response, callback));
            case Route.Redirect(String location) -> {
                response.setStatus(
                        HttpMethod.GET.is(request.getMethod())
                                ? HttpStatus.MOVED_PERMANENTLY_301
                                : HttpStatus.PERMANENT_REDIRECT_308);
                response.getHeaders().put(HttpHeader.LOCATION, location);
                callback.succeeded();
            }
            case Route.NotFound _ -> Response.writeError(request, response, callback, HttpStatus.NOT_FOUND_404);
        }
        return true;
    }

    private void sendFile(Route.StaticFile file, Request request, Response response, Callback callback) {
        try {
            staticFiles.sendFile(file, request, response, callback);
        } catch (RuntimeException e) {
            callback.failed(e);
        }
    }

    private void receiveRequest(
            Request request, Response response, Callback callback, RequestTarget target, Route.Script script) {
        boolean hasBody = request.getLength() > 0 || request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING);
        BodyBuffer body = hasBody ? new BodyBuffer(heapQuota, spoolQuota) : null;
        Connection connection = request.getConnectionMetaData().getConnection();
        Exchange exchange = new Exchange(
                request, response, callback, connection, request.getHeaders(), target, script, body, clientTimeout);
        if (request.getLength() > maxBodySize) {
            exchange.sendError(HttpStatus.PAYLOAD_TOO_LARGE_413);
        } else if (body == null) {
            enqueueRequest(exchange);
        } else {
            Request.addCompletionListener(request, _ -> body.releaseSpace());
            new BodyReader(exchange, body).run();
        }
    }

    private void enqueueRequest(Exchange exchange) {
        // The idle timeout does not apply while the request waits for PHP code.
        exchange.request().addIdleTimeoutListener(_ -> false);
        if (!pool.offerRequest(exchange)) exchange.sendError(HttpStatus.SERVICE_UNAVAILABLE_503);
    }

    private final class BodyReader implements Runnable {
        private final Exchange exchange;
        private final BodyBuffer body;
        private long periodStartNanos = System.nanoTime();
        private int sizeAtPeriodStart;

        BodyReader(Exchange exchange, BodyBuffer body) {
            this.exchange = exchange;
            this.body = body;
        }

        @Override
        public void run() {
            Request request = exchange.request();
            for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
                int status = appendChunk(chunk);
                chunk.release();
                if (status != HttpStatus.OK_200) {
                    exchange.sendError(status);
                    return;
                }
                if (chunk.isLast()) {
                    enqueueRequest(exchange);
                    return;
                }
            }
            if (isTooSlow()) exchange.sendError(HttpStatus.REQUEST_TIMEOUT_408);
            else request.demand(this);
        }

        private int appendChunk(Content.Chunk chunk) {
            if (Content.Chunk.isFailure(chunk))
                return chunk.isLast() ? HttpStatus.BAD_REQUEST_400 : HttpStatus.REQUEST_TIMEOUT_408;
            if ((long) body.getSize() + chunk.remaining() > maxBodySize) return HttpStatus.PAYLOAD_TOO_LARGE_413;
            return body.tryAppend(chunk.getByteBuffer()) ? HttpStatus.OK_200 : HttpStatus.SERVICE_UNAVAILABLE_503;
        }

        private boolean isTooSlow() {
            if (body.getSize() - sizeAtPeriodStart >= MIN_BYTES_PER_TIMEOUT) {
                sizeAtPeriodStart = body.getSize();
                periodStartNanos = System.nanoTime();
            }
            return System.nanoTime() - periodStartNanos > clientTimeout.toNanos();
        }
    }
}
