package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static phpjvm.cli.Processes.runInProcess;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.cli.Processes.Result;
import phpjvm.conformance.TestFiles;
import phpjvm.runtime.array.PhpArray;

/** check, dump and the help. */
final class CommandsTest {
    @TempDir
    Path directory;

    @Test
    void helpHasExamples() {
        for (String command : List.of("run", "build", "serve", "check", "desugar", "dump")) {
            Result help = runInProcess(command, "--help");
            assertEquals(0, help.exitCode());
            // An example that is wrapped cannot be pasted.
            assertTrue(help.out().matches("(?s:.*)Examples:\n(  .*phpjvm " + command + " .*\n)+"), help.out());
        }
        assertTrue(runInProcess("--version").out().matches("phpjvm \\d.*\n"));
    }

    @Test
    void invalidCommandLineExitsWithTwo() {
        for (Result result : List.of(
                runInProcess("bulid"),
                runInProcess("dump", "a.php"),
                runInProcess("check", "--lazy-calls=no", "a.php"))) {
            assertEquals(2, result.exitCode());
            assertEquals("", result.out());
            assertFalse(result.err().contains("\tat "), result.err());
        }
    }

    @Test
    void checkReportsAllErrorsWithoutRunning() throws IOException {
        TestFiles.writeFiles(
                directory,
                "a.php",
                "<?php\necho 'ran';\ndefer 1;\nbreak;\n",
                "sub/b.php",
                "<?php echo (;",
                ".git/c.php",
                "<?php (",
                "notes.txt",
                "<?php (");
        Result result = runInProcess("check", directory);
        assertEquals(1, result.exitCode());
        assertEquals("", result.out());
        assertTrue(
                result.err()
                        .contains(
                                "a.php:3:7: error: defer requires a function or method call\n 3 | defer 1;\n   |       ^\n   = hint: "),
                result.err());
        assertTrue(result.err().endsWith("Checked 2 files: 3 errors, 0 warnings\n"), result.err());
    }

    @Test
    void checkWritesJson() throws IOException {
        Path file = TestFiles.writeFiles(directory, "a\".php", "<?php\nbreak;");
        Result result = runInProcess("check", "--format", "json", file);
        PhpArray first = (PhpArray) ((PhpArray) phpjvm.stdlib.json.JsonDecoder.decodeToArrays(result.out())).get(0);
        assertEquals(
                List.of(file.toString(), 2L, 1L, "error"),
                Stream.of("file", "line", "column", "severity")
                        .map(key -> first.get(key))
                        .toList());
        assertEquals(
                new Result(0, "[]\n", ""),
                runInProcess("check", "--format", "json", TestFiles.writeFiles(directory, "fine.php", "<?php")));
    }

    @Test
    void checkReadsExtensionlessScripts() throws IOException {
        TestFiles.writeFiles(
                directory,
                "bin/console",
                "#!/usr/bin/env php\r\n<?php break;",
                "bin/tool",
                "#!/usr/bin/php8.5 -q\ntext<?php break;",
                "bin/shell",
                "#!/bin/sh\nphp -r '<?php (",
                "class.stub",
                "<?php class {{ name }} {}");
        assertTrue(runInProcess("check", directory).err().endsWith("Checked 2 files: 2 errors, 0 warnings\n"));
    }

    @Test
    void missingFileReportsOneLine() {
        Path missing = directory.resolve("missing.php");
        Result expected = new Result(1, "", "phpjvm: cannot read " + missing + ": No such file or directory\n");
        assertEquals(
                List.of(expected, expected, expected),
                List.of(
                        runInProcess("check", missing),
                        runInProcess("dump", "--ast", missing),
                        runInProcess("build", missing)));
    }

    @Test
    void dumpShowsEachStage() throws IOException {
        Path file = TestFiles.writeFiles(directory, "a.php", "<?php function twice(int $n): int { return $n * 2; }");
        assertTrue(runInProcess("dump", "--ast", file).out().contains("Binary"));
        assertTrue(runInProcess("dump", "--ir", file).out().contains("twice"));
        assertTrue(runInProcess("dump", "--ir", "--after", "lower", file).out().contains(" = load $"));
        assertFalse(runInProcess("dump", "--ir", "--after", "remove-checks", file)
                .out()
                .contains(" = load $"));
        assertEquals(
                "phpjvm: --after requires --ir\n",
                runInProcess("dump", "--ast", "--after", "lower", file).err());
        assertTrue(runInProcess("dump", "--bytecode", file).out().contains("// compiled from: a.php"));
        assertEquals(
                1,
                runInProcess("dump", "--ir", TestFiles.writeFiles(directory, "b.php", "<?php ("))
                        .exitCode());
    }
}
