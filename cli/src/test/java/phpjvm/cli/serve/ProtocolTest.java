package phpjvm.cli.serve;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Conformance to RFC 9110, to FrankenPHP's worker documentation, and to results recorded from {@code php -S}. */
class ProtocolTest {
    private static final String DISPOSITION = "Content-Disposition: form-data;";

    @TempDir
    Path directory;

    private TestServer serveCode(String code, String... options) throws Exception {
        return TestServer.serveCode(directory, code, Map.of(), options);
    }

    private static String getBody(String response) {
        return response.substring(response.indexOf("\r\n\r\n") + 4);
    }

    @Test
    void pathVariablesMatchPhp() throws Exception {
        try (TestServer server = serveCode(
                "foreach (['REQUEST_URI', 'SCRIPT_NAME', 'PHP_SELF', 'PATH_INFO'] as $k) echo $_SERVER[$k] ?? '-', ' ';")) {
            Map.of(
                            "/", "/ /index.php /index.php - ",
                            "/index.php/users/1?x=1", "/index.php/users/1?x=1 /index.php /index.php/users/1 /users/1 ",
                            "/100%", "/100% /index.php /index.php/100% /100% ",
                            "/a%2Fb//c/../%ff/", "/a%2Fb//c/../%ff/ /index.php /index.php/a/b/\377/ /a/b/\377/ ",
                            "http://test/a?b", "/a?b /index.php /index.php/a /a ")
                    .forEach((target, expected) -> assertEquals(
                            expected, getBody(assertDoesNotThrow(() -> server.client.sendRaw("GET", target)))));
            assertTrue(server.client.sendRaw("CONNECT", "test:80").startsWith("HTTP/1.1 501"));
        }
    }

    @Test
    void authorizationHeaderDefinesCredentials() throws Exception {
        try (TestServer server =
                serveCode("foreach (['USER', 'PW', 'DIGEST'] as $k) echo $_SERVER[\"PHP_AUTH_$k\"] ?? '-', ' ';")) {
            for (Map.Entry<String, String> entry : Map.of(
                            "Digest a=b", "200 - - a=b", "Basic YTpi", "200 a b -", "basic YTo=", "200 a - -")
                    .entrySet()) {
                HttpRequest.Builder request = server.client.newRequest("/").header("Authorization", entry.getKey());
                assertEquals(entry.getValue(), Client.summarizeResponse(server.client.sendRequest(request)));
            }
        }
    }

    @Test
    void contentLengthFollowsRfc9110() throws Exception {
        String code = """
                http_response_code((int) $_GET['status']);
                if (isset($_GET['length'])) header("Content-Length: {$_GET['length']}");
                echo $_GET['body'] ?? '';
                if (isset($_GET['flush'])) { flush(); echo 'excess'; }
                """;
        try (TestServer server = serveCode(code)) {
            assertLength(server, "GET", "status=304&body=x", null, "");
            assertLength(server, "GET", "status=304&length=7", "7", "");
            assertLength(server, "GET", "status=204&length=7&body=x", null, "");
            assertLength(server, "GET", "status=205&body=x", "0", "");
            assertLength(server, "GET", "status=200", "0", "");
            assertLength(server, "GET", "status=200&length=3&body=abc&flush", "3", "abc");
            assertLength(server, "HEAD", "status=200", null, "");
            assertLength(server, "HEAD", "status=200&length=7", "7", "");
            assertLength(server, "HEAD", "status=200&body=abc", "3", "");
        }
    }

    private static void assertLength(TestServer server, String method, String query, String length, String body)
            throws IOException {
        // A second, pipelined request shows that the response is framed correctly.
        String responses = server.client.sendRaw(method + " /?" + query + " HTTP/1.1\r\nHost: test\r\n\r\n"
                + "GET /?status=299 HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n");
        String response = responses.substring(0, responses.indexOf("HTTP/1.1 299"));
        Matcher header = Pattern.compile("Content-Length: (\\d+)").matcher(response);
        assertEquals(length, header.find() ? header.group(1) : null, response);
        assertEquals(body, getBody(response), response);
    }

    @Test
    void filterInputReadsTheReceivedValues() throws Exception {
        String code = "echo $_GET['a']; $_GET['a'] = 'changed'; echo ' ', filter_input(INPUT_GET, 'a');";
        try (TestServer server = TestServer.serveCode(directory, code, Map.of("filter.default", "special_chars"))) {
            assertEquals("200 &#60;b <b", server.client.get("/?a=%3Cb"));
        }
    }

    @Test
    void responseHeadersMatchPhp() throws Exception {
        String code = """
                header('HTTP/1.1 404 Not Found');
                @http_response_code(201);
                header('X-A:b');
                echo ' ';
                echo json_encode([headers_list(), apache_response_headers()], JSON_UNESCAPED_SLASHES);
                """;
        try (TestServer server = serveCode(code)) {
            assertEquals(
                    "404  [[\"X-A:b\",\"Content-type: text/html; charset=UTF-8\"],{\"X-A\":\"b\",\"Content-type\":\"text/html; charset=UTF-8\"}]",
                    server.client.get("/"));
        }
    }

    @Test
    void multipartBodiesMatchPhp() throws Exception {
        try (TestServer server =
                serveCode("echo str_replace(\"\\n\", '', serialize($_POST)), implode('|', $_FILES['f'] ?? []);")) {
            Client client = server.client;
            assertEquals(
                    "a:1:{s:1:\"\351\";s:1:\"1\";}\351\"c|a\\\351\"c|||3|0",
                    client.post(
                                    "/",
                                    "multipart/form-data; BOUNDARY=B",
                                    "--B\r\n" + DISPOSITION + " name=\351\r\n\r\n1\r\n--B\r\n" + DISPOSITION
                                            + " name=\"f\"; filename=\"a\\\351\\\"c\"\r\n\r\ntruncated")
                            .body());
            assertEquals(
                    "a:2:{s:3:\"a_b\";s:1:\"1\";s:3:\"c;d\";s:1:\"2\";}",
                    client.post(
                                    "/",
                                    "Multipart/Form-Data; boundary=\"B\"",
                                    "preamble\n--B\n" + DISPOSITION + " name='a b'\n\n1\n--B\n" + DISPOSITION
                                            + "\n NAME=\"c;d\"\n\n2\n--B--")
                            .body());
            assertEquals(
                    "a:0:{}",
                    client.post("/", "application/x-www-form-urlencodedx", "a=1")
                            .body());
        }
    }

    @Test
    void requestParseBodyParsesAnyMethod() throws Exception {
        String code = """
                try {
                    [$fields, $files] = request_parse_body(['max_input_vars' => 2]);
                    echo json_encode([$_POST, $fields]), isset($files['f']) ? file_get_contents($files['f']['tmp_name']) : '';
                } catch (RequestParseBodyException $e) {
                    echo $e->getMessage();
                }
                """;
        try (TestServer server = serveCode(code)) {
            String form = "application/x-www-form-urlencoded";
            assertEquals("[[],{\"a\":[\"1\"]}]", sendPut(server, form, "a[]=1"));
            assertEquals(
                    "[[],[]]data",
                    sendPut(
                            server,
                            "multipart/form-data; boundary=B",
                            "--B\r\n" + DISPOSITION + " name=f; filename=x\r\n\r\ndata\r\n--B--"));
            assertEquals(
                    "Missing boundary in multipart/form-data POST data", sendPut(server, "multipart/form-data", "a"));
            assertEquals("Content-Type \"text/plain\" is not supported", sendPut(server, "text/plain", "a"));
            assertEquals("200 Request does not provide a content type", server.client.get("/"));
        }
    }

    private static String sendPut(TestServer server, String type, String body) throws Exception {
        return server.client
                .sendRequest(server.client
                        .newRequest("/")
                        .header("Content-Type", type)
                        .PUT(HttpRequest.BodyPublishers.ofString(body)))
                .body();
    }

    @Test
    void frankenPhpSuperglobalsOutliveTheHandler() throws Exception {
        String code = """
                $seen = $_SERVER['FRANKENPHP_WORKER'];
                $handler = function () use (&$seen) {
                    echo $seen, ' ', $_ENV['last'] ?? '-', ' ', $_SERVER['mark'] ?? '-';
                    $_ENV['last'] = $_SERVER['mark'] = $_GET['id'];
                };
                while (frankenphp_handle_request($handler)) $seen = $_GET['id'] . $_SERVER['REQUEST_URI'];
                """;
        try (TestServer server = serveCode(code)) {
            assertEquals("200 1 - -", server.client.get("/?id=a"));
            assertEquals("200 a/?id=a a -", server.client.get("/?id=b"));
        }
    }

    @Test
    void libraryEntersWorkerModeUnlessModeIsClassic() throws Exception {
        Files.createDirectories(directory.resolve("vendor/runtime"));
        Files.writeString(directory.resolve("composer.json"), "{}");
        Files.writeString(directory.resolve("vendor/runtime/run.php"), """
                <?php
                $handler = function () { static $count = 0; echo ++$count, (int) oxphp_is_worker(); };
                if (isset($_SERVER['FRANKENPHP_WORKER'])) while (frankenphp_handle_request($handler));
                else $handler();
                """);
        for (String mode : List.of("auto", "worker", "classic")) {
            try (TestServer server = serveCode("require __DIR__ . '/vendor/runtime/run.php';", "--mode=" + mode)) {
                server.client.get("/");
                assertEquals(mode.equals("classic") ? "200 10" : "200 21", server.client.get("/"), mode);
            }
        }
    }

    @Test
    void serverInfoAndHeaderAliasesDescribeTheRequest() throws Exception {
        String code = """
                $info = oxphp_server_info();
                echo json_encode([
                    $info['worker_id'] === oxphp_worker_id(), $info['request_time'] === $_SERVER['REQUEST_TIME_FLOAT'], $info['worker_mode'],
                    frankenphp_request_headers(), frankenphp_response_headers(), ob_get_level(), isset($_SERVER['FRANKENPHP_WORKER']), defined('STDIN'),
                ]);
                """;
        try (TestServer server = TestServer.serveCode(directory, code, Map.of("output_buffering", "4096"))) {
            assertEquals(
                    "[true,true,false,{\"Host\":\"test\",\"Connection\":\"close\"},[],1,false,false]",
                    getBody(server.client.sendRaw("GET", "/")));
        }
    }

    @Test
    void finishRequestSendsTheResponseBeforeTheScriptEnds() throws Exception {
        String code = """
                oxphp_worker(function () {
                    static $previous = '';
                    echo "sent$previous";
                    $results = [fastcgi_finish_request(), frankenphp_finish_request(), oxphp_finish_request()];
                    echo 'discarded';
                    while (!file_exists(__DIR__ . '/received')) usleep(1000);
                    $previous = json_encode([$results, isset(getallheaders()['Host'])]);
                });
                """;
        try (TestServer server = serveCode(code)) {
            assertEquals("200 sent", server.client.get("/"));
            Files.createFile(directory.resolve("received"));
            assertEquals("200 sent[[true,false,false],true]", server.client.get("/"));
        }
    }

    @Test
    void readinessFailsWhileNoWorkerCanBoot() throws Exception {
        try (TestServer server =
                serveCode("if (file_exists(__DIR__ . '/outage')) exit(1); frankenphp_handle_request(fn() => null);")) {
            assertEquals("200 ready", server.metrics.get("/ready"));
            Files.createFile(directory.resolve("outage"));
            assertEquals("200", server.client.get("/"));
            assertEquals("503 Service Unavailable", server.client.get("/"));
            assertEquals("503 not ready", server.metrics.get("/ready"));
        }
    }
}
