package phpjvm.cli.serve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import phpjvm.runtime.value.Bytes;

/**
 * The effect of a failing request on its worker. A broken server also responds with 500, so each test also checks which
 * code ran.
 */
class FailuresTest {
    /** The full check is {@code -Dphpjvm.heapRequests=200000}. */
    private static final int HEAP_REQUESTS = Integer.getInteger("phpjvm.heapRequests", 10_000);

    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private TestServer server;
    private Client client;
    private String bootResponse;

    @BeforeEach
    void startServer() throws Exception {
        restartServer(Map.of());
    }

    private void restartServer(Map<String, String> settings, String... options) throws Exception {
        if (server != null) server.close();
        log.reset();
        server = new TestServer(TestServer.FAILURES, log, settings, options);
        client = server.client;
        bootResponse = client.get("/boot");
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    private long countLogLines(String text) {
        return Bytes.of(log.toByteArray())
                .lines()
                .filter(line -> line.contains(text))
                .count();
    }

    private void assertSameWorker() throws Exception {
        assertEquals(bootResponse, client.get("/boot"));
        assertEquals(0, server.getRecycleCount("error") + server.getRecycleCount("exit"));
    }

    private void assertRebooted(int times) throws Exception {
        String next = client.get("/boot");
        assertTrue(next.startsWith("200 "), next);
        assertNotEquals(bootResponse, next);
        assertEquals(times, server.getRecycleCount("error"));
    }

    @Test
    void everyUncaughtExceptionRunsItsDestructor() throws Exception {
        for (int i = 0; i < 1000; i++) assertEquals("500", client.get("/throw"));
        assertEquals(1001, server.getMetric("worker_requests_total"));
        assertEquals(1000, countLogLines("Uncaught Counted: secret"));
        assertEquals("200", client.get("/release"));
        assertEquals("200 1000 held", client.get("/state"));
        assertSameWorker();
    }

    @Test
    void heapDoesNotGrow() throws Exception {
        restartServer(Map.of("log_errors", "0"));
        int warmUp = 1000;
        long before = measureHeapAfter(warmUp);
        long growth = measureHeapAfter(HEAP_REQUESTS) - before;
        // Each request produces more than a kilobyte of garbage.
        assertTrue(growth < 2 << 20, "grew by " + growth + " bytes");
        assertEquals("200 " + (warmUp + HEAP_REQUESTS), client.get("/state"));
        assertSameWorker();
    }

    /** Runs both PHP's cycle collector and the JVM's garbage collector before measuring. */
    private long measureHeapAfter(int requests) throws Exception {
        String request = "GET /cycle HTTP/1.1\r\nHost: test\r\n";
        for (int sent = 0; sent < requests; sent += 100)
            client.sendRaw((request + "\r\n").repeat(99) + request + "Connection: close\r\n\r\n");
        assertEquals("200", client.get("/collect"));
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    @Test
    void cyclesAreCollectedAutomatically() throws Exception {
        assertEquals("200", client.get("/mortal-cycle"));
        assertEquals("200 0 collected", client.get("/state"));
    }

    @Test
    void requestShutdownFollowsDocumentedOrder() throws Exception {
        assertEquals("500", client.get("/order"));
        assertEquals("200 0 defer,discard,shutdown,buffer,reset", client.get("/state"));
    }

    @Test
    void throwingDestructorKeepsWorker() throws Exception {
        assertEquals("500 shutdown", client.get("/destructor-throws"));
        assertEquals(1, countLogLines("Uncaught Dying"));
        assertEquals(1, countLogLines("Uncaught Counted: second"));
        assertEquals("200 1", client.get("/state"));
        assertSameWorker();
    }

    @Test
    void mutuallyThrowingDestructorsAreBounded() throws Exception {
        assertEquals("500", client.get("/ping-pong"));
        assertBounded(16);
    }

    @Test
    void mutuallyThrowingDestructorsInResetAreBounded() throws Exception {
        assertEquals("200 ok", client.get("/ping-pong-in-reset"));
        assertBounded(16);
    }

    private void assertBounded(int destructors) throws Exception {
        assertEquals("200 " + destructors, client.get("/state"));
        assertEquals(1, countLogLines("dropped without running its destructor"));
        assertEquals(1, server.getMetric("exceptions_dropped_total"));
        assertSameWorker();
    }

    @Test
    void fatalErrorInDestructorRebootsWorker() throws Exception {
        assertEquals("500 shutdown", client.get("/destructor-fatal"));
        assertEquals(1, countLogLines("Cannot redeclare function note()"));
        assertRebooted(1);
    }

    @Test
    void exitInDestructorKeepsWorker() throws Exception {
        assertEquals("500 shutdown", client.get("/destructor-exits"));
        assertEquals("200 bye", client.get("/exit"));
        assertSameWorker();
    }

    @Test
    void fiberSwitchInDestructorThrows() throws Exception {
        assertEquals("500 shutdown", client.get("/destructor-suspends"));
        assertEquals(1, countLogLines("Uncaught FiberError"));
        assertSameWorker();
    }

    @Test
    void throwingToStringKeepsWorker() throws Exception {
        assertEquals("500", client.get("/indescribable"));
        assertTrue(Bytes.of(log.toByteArray())
                .matches("(?s).*Uncaught Indescribable\n  thrown in \\S*failures.php on line \\d+.*"));
        assertEquals("200 1", client.get("/state"));
        assertSameWorker();
    }

    @Test
    void fatalErrorOrStackOverflowRebootsWorker() throws Exception {
        assertEquals("500 partial", client.get("/fatal"));
        assertRebooted(1);
        assertEquals("500", client.get("/overflow"));
        assertEquals(1, countLogLines("Allowed memory size of 134217728 bytes"));
        assertRebooted(2);
        assertEquals(2, countLogLines("worker ended"));
    }

    @Test
    void timeLimitStopsLoopOrSleepUnlessDisabled() throws Exception {
        restartServer(Map.of("max_execution_time", "1"));
        assertEquals("200 awake", client.get("/sleep?ms=1200&lifted"));
        assertEquals("504", client.get("/spin"));
        assertEquals("504", client.get("/sleep?ms=600000"));
        assertEquals(2, countLogLines("Maximum execution time of 1 second exceeded"));
        assertRebooted(2);
    }

    @Test
    void memoryLimitStopsOnlyTheRequestThatExceedsIt() throws Exception {
        restartServer(Map.of("memory_limit", "4M"));
        for (String kind : List.of("strings", "objects")) assertEquals("500", client.get("/allocate?kind=" + kind));
        assertEquals(2, countLogLines("Allowed memory size of 4194304 bytes exhausted"));
        assertRebooted(2);
    }

    @Test
    void maxRequestsRecyclesWorker() throws Exception {
        restartServer(Map.of(), "--max-requests=2");
        assertEquals(bootResponse, client.get("/boot"));
        assertNotEquals(bootResponse, client.get("/boot"));
        assertEquals(1, server.getRecycleCount("max_requests"));
        assertEquals(0, server.getRecycleCount("error"));
    }

    @Test
    void clientDisconnectAbortsOnlyItsRequest() throws Exception {
        try (InputStream body = client.openStream("/endless").body()) {
            assertEquals('x', body.read());
        }
        assertEquals("200 0 left", client.get("/state"));
        assertSameWorker();
    }

    @Test
    void failureWhileStreamingTruncatesResponse() throws Exception {
        assertThrows(IOException.class, () -> client.get("/fails-streaming"));
        assertSameWorker();
    }
}
