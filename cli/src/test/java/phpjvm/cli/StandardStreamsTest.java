package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.cli.Processes.Result;
import phpjvm.runtime.value.Bytes;

/** The descriptors of a jar's process. The expected outputs were recorded on PHP 8.5. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class StandardStreamsTest {
    private static final Path SCRIPT =
            Path.of("src/test/resources/standard-streams.php").toAbsolutePath();

    @TempDir
    static Path directory;

    @BeforeAll
    static void buildJar() {
        Result result = Processes.runInProcess("build", SCRIPT, "-o", directory.resolve("app.jar"));
        assertEquals(0, result.exitCode(), result.err());
    }

    private static List<String> getCommand(String scenario) {
        return Processes.getJavaCommand("-jar", directory.resolve("app.jar").toString(), scenario);
    }

    private static Process startScenario(String scenario) throws Exception {
        return new Processes(directory)
                .createProcessBuilder(getCommand(scenario))
                .start();
    }

    @Test
    void outputArrivesDuringEndlessComputation() throws Exception {
        Process process = startScenario("compute");
        try {
            assertEquals("started\n", Bytes.of(process.getInputStream().readNBytes(8)));
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void backgroundFlushKeepsOutputInOrder() throws Exception {
        StringBuilder expected = new StringBuilder();
        for (int i = 0; i < 300_000; i++) expected.append(i).append('\n');
        assertEquals(new Result(0, expected.toString(), ""), new Processes(directory).runCommand(getCommand("count")));
    }

    @Test
    void closingStdoutSignalsEndOfFile() throws Exception {
        Process process = startScenario("close");
        assertEquals("last line\n", Bytes.of(process.getInputStream().readAllBytes()));
        assertTrue(process.isAlive());
        process.getOutputStream().close();
        assertEquals(255, process.waitFor());
    }

    @Test
    void inheritedDescriptorsWorkWithoutNativeAccessWarning() throws Exception {
        Files.writeString(directory.resolve("input"), "abcdef");
        String command = String.join(" ", getCommand("inherit")) + " <input 7<input";
        assertEquals(
                new Result(0, "ab ef abcdef locked closed", ""),
                new Processes(directory).runCommand(List.of("sh", "-c", command)));
    }

    @Test
    void plainFileAccessDoesNotLinkNativeCalls() throws Exception {
        Result result = new Processes(directory)
                .runCommand(Processes.getJavaCommand("-verbose:class", "-jar", "app.jar", "files"));
        assertTrue(result.out().contains("contents: data"), result.err());
        assertFalse(result.out().contains("java.lang.foreign.Linker"));
    }
}
