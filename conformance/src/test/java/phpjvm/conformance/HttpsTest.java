package phpjvm.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;

/** Blocking TLS clients, which need a server in another context. The expected output was recorded on PHP 8.5. */
final class HttpsTest {
    @TempDir
    Path directory;

    private String runScript(String name) throws Exception {
        return new InMemoryRun(CompileOptions.of(LazyCalls.EVERYWHERE), Map.of())
                .runScript(
                        Path.of("src/test/resources/https", name).toRealPath(), List.of(directory.toString()), "", 60)
                .transcript();
    }

    @Test
    void clientsVerifyPeersByDefault() throws Exception {
        FutureTask<String> server = new FutureTask<>(() -> runScript("server.php"));
        Thread.ofPlatform().start(server);
        assertEquals(
                "{\"wrapper by default\":false,\"socket by default\":false,\"curl by default\":false,"
                        + "\"other name\":false,\"curl\":true,\"wrapper\":true}",
                runScript("client.php"));
        assertEquals("", server.get());
    }
}
