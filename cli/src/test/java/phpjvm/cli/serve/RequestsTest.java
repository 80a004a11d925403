package phpjvm.cli.serve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.codegen.CompileOptions;
import phpjvm.conformance.InMemoryRun;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.runtime.value.Bytes;
import phpjvm.worker.ServerStartException;

/** Request parsing and response generation. */
class RequestsTest {
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    @TempDir
    Path directory;

    private TestServer startServer(Map<String, String> settings, String... options) throws Exception {
        return new TestServer(TestServer.REQUESTS, log, settings, options);
    }

    private TestServer serveSource(String code) throws Exception {
        return new TestServer(Files.writeString(directory.resolve("index.php"), "<?php " + code), log, Map.of());
    }

    @Test
    void parsesQueriesFormsAndCookies() throws Exception {
        try (TestServer server = startServer(Map.of())) {
            assertEquals(
                    "[{\"a\":[\"1\"],\"b\":\"2\"},{\"b\":\"x y\"},[],{\"a\":[\"1\"],\"b\":\"x y\"},\"b=x+y\"]",
                    server.client
                            .post("/input?a%5B%5D=1&b=2", "application/x-www-form-urlencoded", "b=x+y")
                            .body());
            assertEquals(
                    "[[],[],[],[],\"b=1\"]",
                    server.client.post("/input", "text/plain", "b=1").body());
            assertEquals(
                    "[[],[],{\"c\":\"1 2\",\"d_e\":\"\"},[],\"\"]",
                    server.client
                            .sendRequest(server.client
                                    .newRequest("/input")
                                    .header("Cookie", "c=1%202; c=3; d.e; ..Host-x=1"))
                            .body());
        }
    }

    @Test
    void malformedMultipartBodyRaisesWarning() throws Exception {
        try (TestServer server = startServer(Map.of())) {
            // As in PHP, a body without a valid boundary is left in php://input.
            for (String boundary : List.of("", "; boundary=\"")) {
                assertEquals(
                        "200 [[],[],[],[],\"x\"]",
                        Client.summarizeResponse(server.client.post("/input", "multipart/form-data" + boundary, "x")));
            }
            assertTrue(Bytes.of(log.toByteArray()).matches("(?s).*Missing boundary.*Invalid boundary.*"));
            assertEquals(0, server.getRecycleCount("error"));
        }
    }

    @Test
    void uploadsAreDeletedAfterRequest() throws Exception {
        String part = "--B\r\nContent-Disposition: form-data; name=";
        String body = part + "\"t\"\r\n\r\ntext\r\n" + part + "\"f[]\"; filename=\"../a.bin\"\r\n\r\n\0\377\r\n\r\n"
                + part + "\"f[]\"; filename=\"b\"\r\n\r\nkept\r\n" + part
                + "\"f[]\"; filename=\"c\"\r\n\r\ntoo large\r\n"
                + part + "\"f[]\"; filename=\"\"\r\n\r\n\r\n--B--\r\n";
        try (TestServer server = startServer(Map.of("upload_max_filesize", "5"))) {
            HttpResponse<String> response = server.client.post(
                    "/upload?to=" + directory.resolve("kept"), "multipart/form-data; boundary=B", body);
            assertEquals(
                    "[{\"t\":\"text\"},[\"a.bin\",\"b\",\"c\",\"\"],[0,0,1,4],[4,4,0,0],true,\"00ff0d0a\",false,true]",
                    response.body());
            assertFalse(Files.exists(
                    Path.of(response.headers().firstValue("X-Temporary").orElseThrow())));
            assertEquals("kept", Files.readString(directory.resolve("kept")));
        }
    }

    @Test
    void headersAreSentWithoutInjection() throws Exception {
        try (TestServer server = startServer(Map.of())) {
            HttpResponse<String> response = server.client.sendRequest(
                    server.client.newRequest("/headers?echo=a%0D%0AX-Evil:%201").header("X-Sent", "Yes"));
            assertEquals("201 phpjvm Yes Yes 127.0.0.1", Client.summarizeResponse(response));
            Map<String, List<String>> headers = response.headers().map();
            assertEquals(List.of("b"), headers.get("X-One"));
            assertEquals(List.of("text/plain;charset=UTF-8"), headers.get("Content-Type"));
            assertEquals(
                    List.of(
                            "a=b%20c; path=/; HttpOnly; SameSite=Lax",
                            "old=deleted; expires=Thu, 01 Jan 1970 00:00:01 GMT; Max-Age=0"),
                    headers.get("Set-Cookie"));
            for (String name : List.of("X-Gone", "X-Echo", "X-Evil")) assertFalse(headers.containsKey(name), name);
            String logged = Bytes.of(log.toByteArray());
            assertTrue(logged.matches("(?s)booting.*new line detected.*for the log"), logged);
        }
    }

    @Test
    void flushStreamsAndFullQueueRejects() throws Exception {
        Path gate = directory.resolve("gate");
        try (TestServer server = startServer(Map.of(), "--queue=1");
                InputStream body =
                        server.client.openStream("/stream?gate=" + gate).body()) {
            assertEquals("first\n", Bytes.of(body.readNBytes(6)));
            List<CompletableFuture<Integer>> two = Stream.generate(() -> server.client
                            .http()
                            .sendAsync(
                                    server.client.newRequest("/count").build(), HttpResponse.BodyHandlers.discarding())
                            .thenApply(HttpResponse::statusCode))
                    .limit(2)
                    .toList();
            assertEquals(503, CompletableFuture.anyOf(two.get(0), two.get(1)).get());
            Files.createFile(gate);
            assertEquals("second\n", Bytes.of(body.readAllBytes()));
            assertEquals(Set.of(200, 503), Set.of(two.get(0).get(), two.get(1).get()));
        }
    }

    @Test
    void enforcesRequestLimits() throws Exception {
        try (TestServer server = startServer(Map.of("post_max_size", "1K", "max_input_vars", "3"))) {
            Client client = server.client;
            assertEquals(
                    200, client.post("/count", "text/plain", "x".repeat(1024)).statusCode());
            String post = "POST /count HTTP/1.1\r\nHost: test\r\nConnection: close\r\n";
            assertTrue(client.sendRaw(post + "Content-Length: 1025\r\n\r\n").startsWith("HTTP/1.1 413"));
            assertTrue(client.sendRaw(
                            post + "Transfer-Encoding: chunked\r\n\r\n401\r\n" + "x".repeat(1025) + "\r\n0\r\n\r\n")
                    .startsWith("HTTP/1.1 413"));
            assertEquals(
                    431,
                    client.sendRequest(client.newRequest("/count").header("X-Long", "x".repeat(33_000)))
                            .statusCode());
            assertTrue(client.sendRaw("nonsense\r\n\r\n").matches("(?s)HTTP/1.1 400.*\r\n\r\nBad Request\n"));
            assertEquals("200 3", client.get("/count?a&b&c&d"));
            assertTrue(Bytes.of(log.toByteArray()).contains("Input variables exceeded 3"));
            assertEquals(2, server.getMetric("worker_requests_total"));
        }
    }

    @Test
    void requestsAreIsolated() throws Exception {
        ExecutorService clients = Executors.newFixedThreadPool(64);
        try (TestServer server = startServer(Map.of(), "--workers=4")) {
            List<Callable<Void>> requests = new ArrayList<>();
            for (int i = 0; i < 64 * 20; i++) {
                String id = Integer.toString(i);
                requests.add(() -> {
                    HttpResponse<String> response = server.client.sendRequest(
                            server.client.newRequest("/mess?id=" + id).header("Cookie", "c" + id + "=1"));
                    assertEquals(
                            "202 [{\"id\":\"" + id + "\"},[],{\"c" + id
                                    + "\":\"1\"},null,null,[],200,0,null,\"10\",true] " + id,
                            Client.summarizeResponse(response));
                    assertEquals(List.of(id), response.headers().allValues("X-Id"));
                    return null;
                });
            }
            for (Future<Void> result : clients.invokeAll(requests)) result.get();
            assertEquals(0, server.getRecycleCount("error") + server.getRecycleCount("exit"));
        } finally {
            clients.shutdownNow();
        }
    }

    @Test
    void settingsResetToBootValues() throws Exception {
        try (TestServer server = new TestServer(TestServer.SETTINGS, log, Map.of("user_agent", "boot"))) {
            assertEquals("200", server.client.get("/change"));
            assertEquals("200", server.client.get("/change"));
            assertEquals(
                    "200 tick of boot [\"boot\",\"boot\",\"boot\",\"/\",\".boot\",\"boot\",\"boot\",false,63,\"C.UTF-8\",\"Asia/Tokyo\","
                            + "\"ISO-8859-1\",63,[\"boot\"],false,0,0,false,false,false,null,false]",
                    server.client.get("/show"));
            assertEquals("200 6", server.client.get("/destructed"));
            assertEquals(0, server.getRecycleCount("error"));
        }
    }

    @Test
    void settingsResetToDefaults() throws Exception {
        String fresh;
        try (TestServer server = new TestServer(TestServer.SETTINGS, log, Map.of())) {
            fresh = server.client.get("/show");
            assertTrue(fresh.startsWith("200 [null,null,null,"), fresh);
        }
        try (TestServer server = new TestServer(TestServer.SETTINGS, log, Map.of())) {
            assertEquals("200", server.client.get("/change"));
            assertEquals(fresh, server.client.get("/show"));
        }
    }

    @Test
    void frontControllerRunsInNewContextPerRequest() throws Exception {
        try (TestServer server = serveSource(
                "function once() {} $runs = ($runs ?? 0) + 1; echo $runs, $_GET['a']; if (isset($_GET['fail'])) throw new Exception;")) {
            assertEquals("200 1x", server.client.get("/?a=x"));
            assertEquals("500 1y", server.client.get("/?a=y&fail"));
            assertEquals("200 1z", server.client.get("/a%2Fb//c?a=z"));
            assertEquals(0, server.getRecycleCount("error"));
        }
    }

    @Test
    void dynamicWorkerEntryPointIsDetected() throws Exception {
        try (TestServer server = serveSource(
                "$saw = count($_GET); (strrev('rekrow_phpxo'))(function () use ($saw) { static $n = 0; echo $saw, ++$n; });")) {
            assertEquals("200 01", server.client.get("/?a"));
            assertEquals("200 02", server.client.get("/?a"));
        }
    }

    @Test
    void workerExampleServesRequests() throws Exception {
        try (TestServer server = new TestServer(Path.of("../examples/worker/app.php"), log, Map.of())) {
            assertEquals("500", server.client.get("/order"));
            assertEquals(
                    "200 <h1>Hello, &lt;b&gt;</h1>\n<p>This worker: request 2, 1 cleanups.</p>",
                    server.client.get("/?name=%3Cb%3E"));
        }
    }

    @Test
    void failedRebootIsRetried() throws Exception {
        try (TestServer server = serveSource(
                "if (file_exists(__DIR__ . '/away')) exit(1); frankenphp_handle_request(fn() => print 'up');")) {
            Path away = Files.createFile(directory.resolve("away"));
            assertEquals("200 up", server.client.get("/"));
            assertEquals("503 Service Unavailable", server.client.get("/"));
            assertEquals(1, server.getRecycleCount("exit"));
            Files.delete(away);
            String response = server.client.get("/");
            for (int attempt = 0; attempt < 300 && response.startsWith("503"); attempt++) {
                Thread.sleep(100);
                response = server.client.get("/");
            }
            assertEquals("200 up", response);
        }
    }

    @Test
    void initialBootFailureStopsServer() {
        assertThrows(ServerStartException.class, () -> serveSource("connect(); oxphp_worker(fn() => null);"));
        assertTrue(Bytes.of(log.toByteArray()).contains("Call to undefined function connect()"));
    }

    @Test
    void entryPointsExistOnlyInServer() throws Exception {
        String code =
                "echo PHP_SAPI, (int) function_exists('oxphp_worker'), (int) function_exists('frankenphp_handle_request');";
        try (TestServer server = serveSource(code)) {
            assertEquals("200 phpjvm11", server.client.get("/"));
        }
        InMemoryRun run = new InMemoryRun(CompileOptions.of(LazyCalls.EVERYWHERE), Map.of());
        assertEquals(
                "cli00",
                run.runScript(directory.resolve("index.php").toRealPath(), List.of(), "", 60)
                        .out());
    }
}
