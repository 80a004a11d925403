package phpjvm.cli.serve;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.packager.ServedScript;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.Host;
import phpjvm.worker.HttpServer;
import phpjvm.worker.ServeOptions;
import phpjvm.worker.ServerStartException;
import picocli.CommandLine;

/** A server in this JVM, on ephemeral loopback ports. It has one worker by default. */
final class TestServer implements AutoCloseable {
    static final Path FAILURES = Path.of("src/test/resources/served/failures.php");
    static final Path REQUESTS = Path.of("src/test/resources/served/requests.php");
    static final Path SETTINGS = Path.of("src/test/resources/served/settings.php");

    final Client client;
    final Client metrics;
    private final HttpServer server;

    TestServer(Path file, ByteArrayOutputStream log, Map<String, String> settings, String... arguments)
            throws ServerStartException, InterruptedException, IOException {
        ServeOptions options = new ServeOptions();
        Stream<String> standard = Stream.of("--listen=127.0.0.1:0", "--metrics=127.0.0.1:0", "--workers=1");
        new CommandLine(options)
                .setOverwrittenOptionsAllowed(true)
                .parseArgs(Stream.concat(standard, Stream.of(arguments)).toArray(String[]::new));
        Script script = Files.isDirectory(file) ? ServedScript.readIndex(file, settings) : Script.read(file, settings);
        if (options.root != null)
            script = ServedScript.withDocumentRoot(script, Path.of(options.root).toRealPath());
        Host host = new Host(
                InputStream.nullInputStream(),
                log,
                log,
                false,
                List.of(),
                Map.of(),
                Path.of("").toAbsolutePath());
        CompileOptions compileOptions = CompileOptions.of(LazyCalls.EVERYWHERE).withVerification();
        server = HttpServer.start(
                ServedScript.createApplication(script, ServedScript.discoverProject(script), compileOptions, host),
                options);
        client = new Client(server.getPort());
        metrics = new Client(server.getMetricsPort());
    }

    /** Serves {@code code} as the script index.php in {@code directory}. */
    static TestServer serveCode(Path directory, String code, Map<String, String> settings, String... arguments)
            throws Exception {
        return new TestServer(
                Files.writeString(directory.resolve("index.php"), "<?php " + code),
                new ByteArrayOutputStream(),
                settings,
                arguments);
    }

    long getMetric(String name) throws IOException, InterruptedException {
        String line = metrics.get("/metrics")
                .lines()
                .filter(it -> it.startsWith("phpjvm_" + name + " "))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.substring(line.indexOf(' ') + 1));
    }

    long getRecycleCount(String reason) throws IOException, InterruptedException {
        return getMetric("worker_recycles_total{reason=\"" + reason + "\"}");
    }

    @Override
    public void close() {
        if (!server.stop()) throw new AssertionError("The server did not stop");
    }
}
