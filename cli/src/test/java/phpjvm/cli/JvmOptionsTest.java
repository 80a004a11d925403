package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.cli.Processes.Result;

/** Fibers and limits in a process of their own, where the JVM's options and a jar's manifest apply. */
final class JvmOptionsTest {
    private static final String DEEP_FIBER = """
            <?php
            function descend(int $depth): int { return $depth === 0 ? Fiber::suspend(1) : 1 + descend($depth - 1); }
            $fiber = new Fiber(descend(...));
            echo $fiber->start(20000), ' ';
            $fiber->resume(5);
            echo $fiber->getReturn();
            """;

    @TempDir
    Path directory;

    @Test
    void fibersRunWithoutExportedContinuations() throws Exception {
        Files.writeString(directory.resolve("main.php"), DEEP_FIBER);
        List<String> command = Processes.getJavaCommand(
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                "main.php");
        assertEquals(new Result(0, "1 20005", ""), new Processes(directory).runCommand(command));
    }

    @Test
    void jarSuspendsDeepFiberAndMeasuresLocalsUnderG1() throws Exception {
        Result result = runJar(DEEP_FIBER + """
                ini_set('memory_limit', '4M');
                (function () { for ($list = null; ; ) $list = [$list]; })();
                """);
        assertTrue(result.out().startsWith("1 20005\nFatal error: Allowed memory size of 4194304 bytes"), result.out());
        assertEquals(255, result.exitCode());
    }

    @Test
    void scriptWithoutPollsIsTerminatedAfterHardTimeout() throws Exception {
        // The compiler cannot see this limit, so the loop does not poll.
        Result result = runJar("<?php eval('set_time_limit(1);'); while (true);");
        assertTrue(result.err().contains("Maximum execution time of 1+2 seconds exceeded (terminated)"), result.err());
        assertEquals(124, result.exitCode());
    }

    private Result runJar(String source) throws Exception {
        Path script = Files.writeString(directory.resolve("main.php"), source);
        String jar = directory.resolve("app.jar").toString();
        assertEquals(
                0, Processes.runInProcess("build", "--open", script, "-o", jar).exitCode());
        List<String> command = Processes.getJavaCommand("-XX:-UseSerialGC", "-XX:+UseG1GC", "-Xmx256m", "-jar", jar);
        return new Processes(directory).runCommand(command);
    }
}
