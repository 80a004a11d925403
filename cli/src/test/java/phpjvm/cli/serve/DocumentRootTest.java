package phpjvm.cli.serve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve --root}. */
class DocumentRootTest {
    private static final String SCRIPT =
            "<?php static $runs = 0; echo ++$runs, ' ', $_SERVER['SCRIPT_NAME'], ' ', $_SERVER['PATH_INFO'] ?? '-', ' ', basename(getcwd());";

    private Path root;

    @BeforeEach
    void createFiles(@TempDir Path directory) throws IOException {
        root = directory.toRealPath().resolve("www");
        for (String script : List.of("index.php", "admin/index.php", "admin/page.php")) writeFile(script, SCRIPT);
        writeFile("broken.php", "<?php syntax error");
        writeFile("site.css", "body {}");
        writeFile("docs/index.html", "manual");
        for (String secret : List.of(
                "../secret.txt",
                "../www-private/a.txt",
                ".env",
                ".git/config",
                ".well-known/a.txt",
                "config.php.bak",
                "lib.inc",
                "A.PHP")) writeFile(secret, "secret");
        Files.createSymbolicLink(root.resolve("outside"), Path.of("../www-private"));
        Files.createSymbolicLink(root.resolve("env.txt"), Path.of(".env"));
        Files.createSymbolicLink(root.resolve("source.txt"), Path.of("index.php"));
    }

    private void writeFile(String name, String contents) throws IOException {
        Path file = root.resolve(name).normalize();
        Files.createDirectories(file.getParent());
        Files.writeString(file, contents);
    }

    private TestServer startServer(Path entry, String... options) throws Exception {
        String[] arguments =
                Stream.concat(Stream.of("--root=" + root), Stream.of(options)).toArray(String[]::new);
        return new TestServer(entry, new ByteArrayOutputStream(), Map.of(), arguments);
    }

    @Test
    void pathsSelectScriptsWithFreshState() throws Exception {
        try (TestServer server = startServer(root)) {
            Client client = server.client;
            assertEquals("200 1 /index.php - www", client.get("/"));
            assertEquals("200 1 /index.php /users/1 www", client.get("/users/1"));
            assertEquals("200 1 /index.php /site.css/x.php www", client.get("/site.css/x.php"));
            assertEquals("200 1 /index.php /.well-known/a.txt www", client.get("/.well-known/a.txt"));
            assertEquals("200 1 /admin/index.php - admin", client.get("/admin/"));
            assertEquals("200 1 /admin/index.php /a admin", client.get("/admin/a"));
            assertEquals("200 1 /admin/page.php /a/b admin", client.get("/admin/page.php/a/b"));
            assertEquals("200 manual", client.get("/docs/"));
            assertEquals("500", client.get("/broken.php"));
            assertTrue(client.sendRaw("GET", "//admin?a=1").matches("(?s)HTTP/1.1 301.*Location: /admin/\\?a=1\r\n.*"));
        }
    }

    @Test
    void editedScriptReplacesItsCachedCode() throws Exception {
        writeFile("page.php", "<?php echo 'old';");
        FileTime modified = Files.getLastModifiedTime(root.resolve("page.php"));
        try (TestServer server = startServer(root)) {
            // Only a file that has been unchanged for two seconds is cached.
            Thread.sleep(2100);
            assertEquals("200 old", server.client.get("/page.php"));
            writeFile("page.php", "<?php echo 'new';");
            Files.setLastModifiedTime(root.resolve("page.php"), modified);
            assertEquals("200 new", server.client.get("/page.php"));
        }
    }

    @Test
    void staticFilesSupportValidatorsAndRanges() throws Exception {
        Files.delete(root.resolve("index.php"));
        writeFile("100% a;b.txt", "encoded");
        try (TestServer server = startServer(root)) {
            Client client = server.client;
            HttpResponse<String> response = client.sendRequest(client.newRequest("/site.css"));
            assertEquals("200 body {}", Client.summarizeResponse(response));
            assertEquals(List.of("text/css; charset=UTF-8"), response.headers().allValues("Content-Type"));
            for (Map.Entry<String, String> validator : Map.of(
                            "ETag", "If-None-Match", "Last-Modified", "If-Modified-Since")
                    .entrySet()) {
                String value = response.headers().firstValue(validator.getKey()).orElseThrow();
                assertEquals(
                        "304",
                        Client.summarizeResponse(client.sendRequest(
                                client.newRequest("/site.css").header(validator.getValue(), value))));
            }
            assertEquals(
                    "206 od",
                    Client.summarizeResponse(
                            client.sendRequest(client.newRequest("/site.css").header("Range", "bytes=1-2"))));
            assertTrue(client.sendRaw("DELETE", "/site.css").matches("(?s)HTTP/1.1 405.*Allow: GET, HEAD.*"));
            assertEquals("200 encoded", client.get("/100%25%20a;b.txt"));
            assertEquals("404 Not Found", client.get("/"));
        }
    }

    @Test
    void hiddenAndExternalFilesAreNotServed() throws Exception {
        try (TestServer server = startServer(root)) {
            for (String target : List.of(
                    "/.env",
                    "/%2eenv",
                    "/.git/config",
                    "/docs/../.env",
                    "/.well-known/../.env",
                    "/config.php.bak",
                    "/lib.inc",
                    "/A.PHP",
                    "/outside/a.txt",
                    "/env.txt",
                    "/source.txt",
                    "/site.css%00"))
                assertTrue(server.client.sendRaw("GET", target).startsWith("HTTP/1.1 404"), target);
            for (String target : List.of("/../secret.txt", "/%2e%2e/secret.txt", "/docs/..%2f..%2fsecret.txt"))
                assertTrue(server.client.sendRaw("GET", target).endsWith("1 /index.php /secret.txt www"), target);
        }
        try (TestServer server = startServer(root, "--follow-symlinks")) {
            assertEquals("200 secret", server.client.get("/outside/a.txt"));
            assertEquals("404 Not Found", server.client.get("/env.txt"));
        }
    }

    @Test
    void workerScriptSharesTheRootWithOtherFiles() throws Exception {
        writeFile("worker.php", "<?php oxphp_worker(function () { static $count = 0; echo ++$count; });");
        try (TestServer server = startServer(root.resolve("worker.php"))) {
            assertEquals("200 1", server.client.get("/"));
            assertEquals("200 1 /admin/page.php - admin", server.client.get("/admin/page.php"));
            assertEquals("200 body {}", server.client.get("/site.css"));
            assertEquals("200 2", server.client.get("/users/1"));
        }
    }
}
