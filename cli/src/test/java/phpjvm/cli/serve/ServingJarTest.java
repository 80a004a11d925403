package phpjvm.cli.serve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.cli.Main;
import phpjvm.runtime.value.Bytes;

/** Runs a jar from {@code build --serve} as a subprocess. */
class ServingJarTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path directory;

    private Path getLog() {
        return directory.resolve("log");
    }

    private Process startJava(String... arguments) throws IOException {
        List<String> command = Stream.concat(Stream.of(JAVA, "-XX:TieredStopAtLevel=1"), Stream.of(arguments))
                .toList();
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(getLog().toFile())
                .start();
    }

    /** Builds a jar with {@code option} and {@code source}, and starts it with {@code jvmOption}. */
    private Process startServer(String option, Path source, String jvmOption) throws Exception {
        String jar = directory.resolve("app.jar").toString();
        Process build = startJava(
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "build",
                option,
                source.toString(),
                "-o",
                jar);
        assertEquals(0, build.waitFor(), Files.readString(getLog()));
        return startJava("-Xmx96m", jvmOption, "-jar", jar, "--listen", "127.0.0.1:0", "--workers", "2");
    }

    private Client awaitListening(Process server) throws Exception {
        while (server.isAlive() && !Files.readString(getLog()).contains("with 2 workers")) Thread.sleep(20);
        assertTrue(server.isAlive(), Files.readString(getLog()));
        return new Client(Integer.parseInt(Files.readString(getLog()).replaceAll("(?s).*127.0.0.1:(\\d+).*", "$1")));
    }

    @Test
    @Timeout(180)
    void servesOnlyItsBundledDocumentRoot(@TempDir Path root) throws Exception {
        Files.writeString(root.resolve("index.php"), "<?php echo $_SERVER['PHP_SELF'];");
        Files.writeString(
                Files.createDirectory(root.resolve("admin")).resolve("page.php"),
                "<?php session_set_save_handler(new SessionHandler); session_start(); session_destroy(); echo 'page';");
        Files.writeString(root.resolve("site.css"), "body {}");
        Process server = startServer("--root", root, "-Xshare:auto");
        try {
            Client client = awaitListening(server);
            assertEquals("200 page", client.get("/admin/page.php"));
            assertEquals("200 body {}", client.get("/site.css"));
            assertEquals(
                    "206 od",
                    Client.summarizeResponse(
                            client.sendRequest(client.newRequest("/site.css").header("Range", "bytes=1-2"))));
            assertEquals("200 /index.php/app.jar", client.get("/app.jar"));
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    @Timeout(180)
    void survivesHeapExhaustionAndDrainsOnSigterm() throws Exception {
        Path recording = directory.resolve("server.jfr");
        Path log = getLog();
        Process server = startServer("--serve", TestServer.FAILURES, "-XX:StartFlightRecording=filename=" + recording);
        try {
            Client client = awaitListening(server);
            for (int i = 0; i < 5; i++) {
                assertEquals("500", client.get("/heap").substring(0, 3));
                assertEquals("200 bye", client.get("/exit"));
            }
            assertTrue(Files.readString(log).contains("Allowed memory size"), Files.readString(log));

            try (InputStream body = client.openStream("/sleep?ms=700&flush").body()) {
                server.destroy();
                assertEquals("awake", Bytes.of(body.readAllBytes()));
            }
            assertEquals(0, server.waitFor());
            assertFalse(RecordingFile.readAllEvents(recording).isEmpty());
            assertTrue(Files.readString(log).endsWith("worker ended\nworker ended\n"), Files.readString(log));
        } finally {
            server.destroyForcibly();
        }
    }
}
