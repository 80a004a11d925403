package phpjvm.worker;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import phpjvm.runtime.value.Bytes;

/** The counters that the metrics endpoint exposes. */
final class Metrics {
    final LongAdder requests = new LongAdder();
    final LongAdder droppedExceptions = new LongAdder();
    private final List<LongAdder> recycles =
            Stream.generate(LongAdder::new).limit(RecycleReason.values().length).toList();

    /** The reason for restarting a worker script. */
    enum RecycleReason {
        ERROR,
        MAX_REQUESTS,
        EXIT
    }

    void recordRecycle(RecycleReason reason) {
        recycles.get(reason.ordinal()).increment();
    }

    /** Returns the handler of /metrics, and of /ready, which responds with 503 unless {@code isReady}. */
    Handler createHandler(BooleanSupplier isReady) {
        return new Handler.Abstract.NonBlocking() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) {
                String path = RawTargetConnection.getTarget(request).path();
                if (path.equals("/ready")) {
                    boolean ready = isReady.getAsBoolean();
                    response.setStatus(ready ? HttpStatus.OK_200 : HttpStatus.SERVICE_UNAVAILABLE_503);
                    response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain");
                    Content.Sink.write(response, true, ready ? "ready\n" : "not ready\n", callback);
                    return true;
                }
                if (!path.equals("/metrics")) return false;
                response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain; version=0.0.4");
                Content.Sink.write(response, true, formatMetrics(), callback);
                return true;
            }
        };
    }

    /** Returns all counters in the Prometheus text exposition format. */
    private String formatMetrics() {
        StringBuilder text = new StringBuilder();
        appendCounter(
                text, "phpjvm_worker_requests_total", "Requests that PHP code has answered.", Map.of("", requests));
        Map<String, LongAdder> byReason = new LinkedHashMap<>();
        for (RecycleReason reason : RecycleReason.values())
            byReason.put("{reason=\"" + Bytes.toLowerCase(reason.name()) + "\"}", recycles.get(reason.ordinal()));
        appendCounter(text, "phpjvm_worker_recycles_total", "Reboots of a worker.", byReason);
        appendCounter(
                text,
                "phpjvm_exceptions_dropped_total",
                "Exceptions freed without running their destructor.",
                Map.of("", droppedExceptions));
        return text.toString();
    }

    private static void appendCounter(StringBuilder text, String name, String help, Map<String, LongAdder> byLabel) {
        text.append("# HELP " + name + " " + help + "\n# TYPE " + name + " counter\n");
        byLabel.forEach((label, count) -> text.append(name + label + " " + count.sum() + "\n"));
    }
}
