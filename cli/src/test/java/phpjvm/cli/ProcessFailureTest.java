package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import phpjvm.cli.Processes.Result;
import phpjvm.runtime.value.Bytes;

/** I/O errors, signals and heap exhaustion in a process. The expected outputs and exit codes are PHP's. */
@Timeout(120)
final class ProcessFailureTest {
    private static final Path SCRIPT =
            Path.of("src/test/resources/process-failures.php").toAbsolutePath();

    @TempDir
    static Path buildDirectory;

    @TempDir
    Path directory;

    enum LaunchMode {
        RUN,
        JAR;

        /** Uses G1, the default collector, which needs the most free heap to recover. */
        List<String> getCommand(String scenario) {
            List<String> command = new ArrayList<>(
                    this == RUN
                            ? Processes.getPhpjvmCommand("run", SCRIPT.toString(), scenario)
                            : Processes.getJavaCommand(
                                    "-jar", buildDirectory.resolve("app.jar").toString(), scenario));
            command.addAll(1, List.of("-Xmx64m", "-XX:+UseG1GC"));
            command.remove("-XX:+UseSerialGC");
            return command;
        }
    }

    @BeforeAll
    static void buildJar() {
        Result result = Processes.runInProcess("build", SCRIPT, "-o", buildDirectory.resolve("app.jar"));
        assertEquals(0, result.exitCode(), result.err());
    }

    private static Result waitForResult(Process process) throws Exception {
        String err = Bytes.of(process.getErrorStream().readAllBytes());
        return new Result(process.waitFor(), "", err);
    }

    private ProcessBuilder createProcessBuilder(LaunchMode mode, String scenario) {
        return new Processes(directory).createProcessBuilder(mode.getCommand(scenario));
    }

    @ParameterizedTest
    @EnumSource
    void writeToFullDiskFails(LaunchMode mode) throws Exception {
        File full = new File("/dev/full");
        assumeTrue(full.exists());
        assertEquals(
                new Result(255, "", "shutdown"),
                waitForResult(
                        createProcessBuilder(mode, "echo").redirectOutput(full).start()));
        assertEquals(
                new Result(3, "", "errno=28 No space left on device, shutdown"),
                waitForResult(createProcessBuilder(mode, "fwrite")
                        .redirectOutput(full)
                        .start()));
    }

    @ParameterizedTest
    @EnumSource
    void writeToClosedPipeEndsScript(LaunchMode mode) throws Exception {
        Process echoing = createProcessBuilder(mode, "echo").start();
        echoing.getInputStream().close();
        assertEquals(new Result(255, "", "shutdown"), waitForResult(echoing));
        Process writing = createProcessBuilder(mode, "fwrite").start();
        writing.getInputStream().close();
        assertEquals(new Result(3, "", "errno=32 Broken pipe, shutdown"), waitForResult(writing));
    }

    @ParameterizedTest
    @EnumSource
    void fileErrorsRaiseWarnings(LaunchMode mode) throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/full")));
        String messages = """
                file_get_contents(missing): Failed to open stream: No such file or directory
                fopen(.): Failed to open stream: Is a directory
                file_put_contents(): Write of 4 bytes failed with errno=28 No space left on device
                """;
        assertEquals(
                new Result(0, messages, "shutdown"), new Processes(directory).runCommand(mode.getCommand("files")));
    }

    @ParameterizedTest
    @EnumSource
    void signalFlushesOutput(LaunchMode mode) throws Exception {
        Path out = directory.resolve("out");
        Process process =
                createProcessBuilder(mode, "spin").redirectOutput(out.toFile()).start();
        try {
            while (process.isAlive() && !Files.exists(directory.resolve("ready"))) Thread.sleep(20);
        } finally {
            process.destroy();
        }
        assertEquals(143, process.waitFor());
        assertEquals("printed", Files.readString(out));
        assertEquals("written", Files.readString(directory.resolve("file")));
    }

    @ParameterizedTest
    @EnumSource
    void heapExhaustionRunsShutdown(LaunchMode mode) throws Exception {
        Result result = new Processes(directory).runCommand(mode.getCommand("heap"));
        assertTrue(
                result.out().matches("(?s)printed\nFatal error: Allowed memory size of \\d+ bytes exhausted .*"),
                result.toString());
        assertEquals(new Result(255, result.out(), "shutdown"), result);
        assertEquals("written", Files.readString(directory.resolve("file")));
    }

    @ParameterizedTest
    @EnumSource
    void argumentsEnvironmentAndFileNamesAreBytesInAnyLocale(LaunchMode mode) throws Exception {
        Stream<String> shell = Stream.of("sh", "-c", "b=$(printf '\\303\\251\\377'); V=$b exec \"$@\" \"$b\"", "sh");
        assertEquals(
                new Result(0, "c3a9ff c3a9ff c3a9ff c3a9ff", "shutdown"),
                new Processes(directory, Map.of("LC_ALL", "C"), "")
                        .runCommand(Stream.concat(shell, mode.getCommand("bytes").stream())
                                .toList()));
    }
}
