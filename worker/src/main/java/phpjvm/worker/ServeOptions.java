package phpjvm.worker;

import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that {@code phpjvm serve} and a serving jar share. */
public final class ServeOptions {
    /** How the front controller runs. */
    enum Mode {
        AUTO,
        WORKER,
        CLASSIC
    }

    static final class ModeConverter implements CommandLine.ITypeConverter<Mode> {
        @Override
        public Mode convert(String text) {
            for (Mode mode : Mode.values()) if (Bytes.toLowerCase(mode.name()).equals(text)) return mode;
            throw new CommandLine.TypeConversionException("expected auto, worker or classic");
        }
    }

    @Option(
            names = "--root",
            paramLabel = "DIR",
            description = "Serves the static files and PHP scripts in this directory.")
    public @Nullable String root;

    @Option(names = "--follow-symlinks", description = "Follows symbolic links that lead out of the root.")
    boolean followsSymlinks;

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            converter = ModeConverter.class,
            description =
                    "worker boots the script once, classic runs it for each request, and auto (the default) detects which.")
    Mode mode = Mode.AUTO;

    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            description = "Where to listen; 127.0.0.1:8080 by default. Port 0 takes any free one.")
    String listen = "127.0.0.1:8080";

    @Option(
            names = "--workers",
            paramLabel = "N",
            description = "How many requests run at once; by default, two for each processor.")
    int workers = 2 * Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--max-requests",
            paramLabel = "N",
            description = "Reboots a worker after N requests; 0, the default, never does.")
    long maxRequests;

    @Option(
            names = "--queue",
            paramLabel = "N",
            description = "How many requests may wait for a worker; 1024 by default. Others get 503.")
    int queue = 1024;

    @Option(
            names = "--client-timeout",
            paramLabel = "SECONDS",
            description = "Disconnects a client that makes no progress for this long; 30 by default.")
    int clientTimeoutSeconds = 30;

    @Option(
            names = "--metrics",
            paramLabel = "HOST:PORT",
            description = "Serves Prometheus metrics at /metrics and a readiness check at /ready on this address.")
    @Nullable
    String metrics;

    void validateOptions() throws ServerStartException {
        if (workers < 1 || workers > 4096) throw new ServerStartException("--workers must be from 1 to 4096");
        if (clientTimeoutSeconds < 1) throw new ServerStartException("--client-timeout must be at least 1");
        if (queue < 1) throw new ServerStartException("--queue must be at least 1");
        if (maxRequests < 0) throw new ServerStartException("--max-requests must not be negative");
    }

    static InetSocketAddress parseAddress(String text) throws ServerStartException {
        if (!text.matches(".+:\\d{1,5}"))
            throw new ServerStartException("expected HOST:PORT, such as 127.0.0.1:8080, and not " + text);
        int colon = text.lastIndexOf(':');
        int port = Integer.parseInt(text.substring(colon + 1));
        if (port > 0xFFFF) throw new ServerStartException("there is no port " + port);
        return InetSocketAddress.createUnresolved(text.substring(0, colon), port);
    }
}
