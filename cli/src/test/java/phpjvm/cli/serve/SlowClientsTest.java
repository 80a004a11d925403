package phpjvm.cli.serve;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.runtime.value.Bytes;

/** Clients that read or send slowly, or not at all. Each server has one worker, so a blocked worker fails the test. */
@Timeout(120)
class SlowClientsTest {
    private static final String CODE = """
            set_time_limit((int) ($_GET['limit'] ?? 0));
            for ($i = 0; $i < ($_GET['blocks'] ?? 0); $i++) echo str_repeat(chr($i % 251), 100_000);
            echo md5(file_get_contents('php://input'));
            """;
    private static final String EMPTY_MD5 = "d41d8cd98f00b204e9800998ecf8427e";

    @TempDir
    Path directory;

    private TestServer startServer(int clientTimeout) throws Exception {
        return TestServer.serveCode(directory, CODE, Map.of(), "--client-timeout=" + clientTimeout);
    }

    /** Returns once the script has started its response, of which only the headers are read. */
    private static InputStream openResponse(TestServer server, String query) throws IOException {
        InputStream response =
                server.client.openSocket("GET /?" + query + " HTTP/1.0\r\n\r\n").getInputStream();
        StringBuilder headers = new StringBuilder();
        while (headers.indexOf("\r\n\r\n") < 0) headers.append((char) response.read());
        return response;
    }

    private static void assertBlocks(InputStream response, int blockCount) throws IOException {
        byte[] expected = new byte[100_000];
        for (int i = 0; i < blockCount; i++) {
            Arrays.fill(expected, (byte) (i % 251));
            assertArrayEquals(expected, response.readNBytes(expected.length));
        }
        assertEquals(EMPTY_MD5, Bytes.of(response.readAllBytes()));
    }

    @Test
    void unreadResponseIsSpooledAndArrivesComplete() throws Exception {
        try (TestServer server = startServer(600);
                InputStream response = openResponse(server, "blocks=300")) {
            assertEquals("200 " + EMPTY_MD5, server.client.get("/"));
            assertBlocks(response, 300);
        }
    }

    @Test
    void responseLargerThanTheSpoolArrivesComplete() throws Exception {
        try (TestServer server = startServer(600);
                InputStream response = openResponse(server, "blocks=1600")) {
            Thread.sleep(1000);
            assertBlocks(response, 1600);
        }
    }

    @Test
    void endlessUnreadResponseEndsAtTheTimeLimit() throws Exception {
        try (TestServer server = startServer(600);
                InputStream _ = openResponse(server, "blocks=1e18&limit=1")) {
            assertEquals("200 " + EMPTY_MD5, server.client.get("/"));
        }
    }

    @Test
    void endlessUnreadResponseEndsAtTheClientTimeout() throws Exception {
        try (TestServer server = startServer(1);
                InputStream _ = openResponse(server, "blocks=1e18")) {
            assertEquals("200 " + EMPTY_MD5, server.client.get("/"));
        }
    }

    @Test
    void incompleteBodyBlocksNoWorkerAndArrivesComplete() throws Exception {
        String half = "0123456789".repeat(10_000);
        try (TestServer server = startServer(600);
                Socket slow = server.client.openSocket("POST / HTTP/1.0\r\nContent-Length: 200000\r\n\r\n" + half)) {
            assertEquals("200 " + EMPTY_MD5, server.client.get("/"));
            slow.getOutputStream().write(Bytes.toArray(half));
            assertTrue(Bytes.of(slow.getInputStream().readAllBytes()).endsWith("bcc4bfca43786497d970f7d3e2fdd455"));
        }
    }

    @Test
    void tricklingHeadersOrBodyCloseTheConnection() throws Exception {
        try (TestServer server = startServer(1)) {
            for (String start :
                    List.of("GET / HTTP/1.1\r\nX-Slow: ", "POST / HTTP/1.0\r\nContent-Length: 100000\r\n\r\n")) {
                try (Socket slow = server.client.openSocket(start)) {
                    assertThrows(
                            IOException.class,
                            () -> {
                                for (int i = 0; i < 300; i++) {
                                    slow.getOutputStream().write('x');
                                    Thread.sleep(50);
                                }
                            },
                            start);
                }
            }
        }
    }
}
