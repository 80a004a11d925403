package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import phpjvm.cli.Processes.Result;
import phpjvm.conformance.TestFiles;

/** Source that exceeds a limit is rejected, in a heap far smaller than compiling it would need. */
@Timeout(120)
final class LimitsTest {
    @TempDir
    Path directory;

    private void assertRejected(int exitCode, String message, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(Processes.getPhpjvmCommand(arguments));
        command.add(1, "-Xmx256m");
        Result result = new Processes(directory).runCommand(command);
        assertTrue((result.out() + result.err()).contains(message), result.toString());
        assertEquals(exitCode, result.exitCode());
    }

    @ParameterizedTest
    @CsvSource({"255, run huge.php", "255, run app.php", "1, build huge.php", "1, check huge.php", "1, desugar huge.php"
    })
    void gigabyteFileIsRejected(int exitCode, String command) throws Exception {
        TestFiles.writeFiles(directory, "app.php", "<?php require __DIR__ . '/huge.php';");
        try (RandomAccessFile sparse =
                new RandomAccessFile(directory.resolve("huge.php").toFile(), "rw")) {
            sparse.setLength(1 << 30);
        }
        assertRejected(exitCode, "Source file is larger than 32 MB", command.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "[, Code is nested more than 5000 levels deep",
        "1+, Expression chains more than 100000 operations",
        "for (;;), Loops are nested more than 100 deep"
    })
    void deepNestingIsRejected(String level, String message) throws Exception {
        TestFiles.writeFiles(directory, "app.php", "<?php " + level.repeat(1_000_000));
        assertRejected(255, "Fatal error: " + message, "run", "app.php");
    }

    @Test
    void repeatedUnionTypeIsRejected() throws Exception {
        TestFiles.writeFiles(directory, "app.php", "<?php function f(" + "A|".repeat(50_000) + "A $a) {}");
        assertRejected(255, "Fatal error: Duplicate type A is redundant", "run", "app.php");
    }

    @Test
    void maxLoopNestingRuns() throws Exception {
        TestFiles.writeFiles(
                directory, "app.php", "<?php " + "foreach ([7] as $v) ".repeat(100) + "echo $v; do {} while (0);");
        assertEquals(new Result(0, "7", ""), new Processes(directory).runPhpjvm("run", "app.php"));
    }
}
