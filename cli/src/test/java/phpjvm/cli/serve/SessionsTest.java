package phpjvm.cli.serve;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sessions over HTTP. The expected headers were recorded from {@code php -S}. */
class SessionsTest {
    private static final String HANDLER = """
            function handle() {
                echo session_status(), session_id(), isset($_SESSION) ? 'leaked' : '', defined('SID') ? 'leaked' : '';
                session_start();
                $count = $_SESSION['count'] ?? 0;
                usleep(2000);
                echo ' ', $_SESSION['count'] = $count + 1;
                if (isset($_GET['exit'])) exit;
                if (isset($_GET['fatal'])) eval('function handle() {}');
            }
            """;

    @TempDir
    Path directory;

    private TestServer startServer(String code, String... options) throws Exception {
        return TestServer.serveCode(
                directory, code, Map.of("session.save_path", directory.toString(), "output_buffering", "1"), options);
    }

    private static HttpRequest.Builder withSession(TestServer server, String target, String id) {
        return server.client.newRequest(target).header("Cookie", "PHPSESSID=" + id);
    }

    @Test
    void sessionIsWrittenAndNeverReachesAnotherClient() throws Exception {
        for (String entry :
                List.of("handle();", "oxphp_worker(handle(...));", "while (frankenphp_handle_request(handle(...)));")) {
            try (TestServer server = startServer(HANDLER + entry)) {
                HttpResponse<String> first = server.client.sendRequest(server.client.newRequest("/"));
                String id = first.headers()
                        .firstValue("Set-Cookie")
                        .orElseThrow()
                        .replaceAll("^PHPSESSID=([0-9a-f]{32}); path=/$", "$1");
                assertEquals("count|i:1;", Files.readString(directory.resolve("sess_" + id)));
                assertEquals("200 1 1", server.client.get("/"));
                assertEquals(
                        "1 2",
                        server.client
                                .sendRequest(withSession(server, "/?exit", id))
                                .body());
                assertEquals(
                        "500 1 3",
                        Client.summarizeResponse(server.client.sendRequest(withSession(server, "/?fatal", id))));
                HttpResponse<String> last = server.client.sendRequest(withSession(server, "/", id));
                assertEquals("1 4", last.body());
                assertEquals(List.of(), last.headers().allValues("Set-Cookie"));
            }
        }
    }

    @Test
    void lockSerializesConcurrentRequests() throws Exception {
        try (TestServer server = startServer(HANDLER + "oxphp_worker(handle(...));", "--workers=4")) {
            HttpRequest request = withSession(server, "/", "shared").build();
            Stream.generate(() -> server.client.http().sendAsync(request, HttpResponse.BodyHandlers.discarding()))
                    .limit(20)
                    .toList()
                    .forEach(CompletableFuture::join);
            assertEquals("count|i:20;", Files.readString(directory.resolve("sess_shared")));
        }
    }

    @Test
    void bootHandlerAppliesToEveryRequestThatDoesNotReplaceIt() throws Exception {
        String code = """
                final class Named extends SessionHandler {
                    public function __construct(private string $name) {}
                    public function write(string $id, string $data): bool { echo $this->name; return true; }
                }
                session_set_save_handler(new Named('boot'));
                oxphp_worker(function () {
                    if (isset($_GET['replace'])) session_set_save_handler(new Named('request'));
                    session_start();
                });
                """;
        try (TestServer server = startServer(code)) {
            assertEquals("200 boot", server.client.get("/"));
            assertEquals("200 request", server.client.get("/?replace"));
            assertEquals("200 boot", server.client.get("/"));
        }
    }

    @Test
    void cookieAndCacheHeadersMatchPhp() throws Exception {
        String code = """
                session_set_cookie_params(['lifetime' => 10, 'domain' => 'd', 'secure' => 1, 'httponly' => 1, 'samesite' => 'Lax', 'partitioned' => 1]);
                session_cache_limiter($_GET['limiter']);
                session_id('a,b');
                session_start();
                echo preg_replace('/\\w+, \\d\\d \\w+ 2\\d+ [\\d:]+ GMT/', 'DATE', implode('|', headers_list()));
                """;
        String cookie =
                "200 Set-Cookie: PHPSESSID=a%2Cb; expires=DATE; Max-Age=10; path=/; domain=d; secure; Partitioned; HttpOnly; SameSite=Lax";
        String expired = "|Expires: Thu, 19 Nov 1981 08:52:00 GMT";
        try (TestServer server = startServer(code)) {
            assertEquals(cookie, server.client.get("/?limiter="));
            assertEquals(
                    cookie + expired + "|Cache-Control: no-store, no-cache, must-revalidate|Pragma: no-cache",
                    server.client.get("/?limiter=nocache"));
            assertEquals(
                    cookie + expired + "|Cache-Control: private, max-age=10800|Last-Modified: DATE",
                    server.client.get("/?limiter=private"));
            assertEquals(
                    cookie + "|Expires: DATE|Cache-Control: public, max-age=10800|Last-Modified: DATE",
                    server.client.get("/?limiter=public"));
        }
    }
}
