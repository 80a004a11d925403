package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.cli.Processes.Result;
import phpjvm.conformance.TestFiles;

/** Exit codes, and the stream that each message is written to. */
@Timeout(120)
final class RunCommandTest {
    @TempDir
    Path directory;

    private Result runCode(String code, String... arguments) throws Exception {
        TestFiles.writeFiles(directory, "app.php", "<?php " + code);
        return new Processes(directory)
                .runPhpjvm(Stream.concat(Stream.of("run"), Stream.of(arguments)).toArray(String[]::new));
    }

    @Test
    void argumentsAfterFileArePassedToScript() throws Exception {
        String code = "echo implode('|', $argv), ini_get('precision'); fwrite(STDERR, 'aside'); exit(3);";
        assertEquals(
                new Result(3, "app.php|--help|-d|@x|--14", "aside"),
                runCode(code, "app.php", "--help", "-d", "@x", "--"));
        assertEquals(
                new Result(3, "app.php|--help|-d|@x|--5", "aside"),
                runCode(code, "-d", "precision=5", "app.php", "--help", "-d", "@x", "--"));
    }

    @Test
    void displayErrorsSelectsStream() throws Exception {
        String code = "echo 'before'; echo $missing; throw new Exception('boom');";
        Result shown = runCode(code, "app.php");
        assertEquals(255, shown.exitCode());
        assertTrue(
                shown.out()
                        .matches(
                                "(?s)before\nWarning: Undefined variable \\$missing .*\nFatal error: Uncaught Exception: boom.*"),
                shown.out());
        assertEquals("", shown.err());
        Result redirected = runCode(code, "-d", "display_errors=stderr", "app.php");
        assertEquals("before", redirected.out());
        assertTrue(redirected.err().contains("Uncaught Exception: boom"), redirected.err());
    }

    @Test
    void compileErrorPreventsExecution() throws Exception {
        Result result = runCode("echo 'ran'; defer 1;", "-d", "fatal_error_backtraces=0", "app.php");
        assertEquals(
                new Result(
                        255,
                        "\nFatal error: defer requires a function or method call in "
                                + directory.toRealPath().resolve("app.php") + " on line 1\n",
                        ""),
                result);
    }

    @Test
    void droppedExceptionLogsOneLine() throws Exception {
        Result result =
                runCode("class E extends Exception { function __destruct() { throw new E; } } throw new E;", "app.php");
        assertEquals(255, result.exitCode());
        assertEquals(1, result.err().lines().count());
        assertTrue(result.err().contains("dropped without running its destructor"), result.err());
        assertFalse(result.out().contains("dropped"));
    }

    @Test
    void lazyCallsOptionLimitsSuspension() throws Exception {
        String code = "class A { static function m(lazy $v) {} } A::m(print 'evaluated');";
        assertEquals(new Result(0, "", ""), runCode(code, "app.php"));
        assertEquals(new Result(0, "evaluated", ""), runCode(code, "--lazy-calls=same-file", "app.php"));
    }

    @Test
    void missingFileMessageMatchesPhp() throws Exception {
        assertEquals(new Result(1, "", "Could not open input file: nowhere.php\n"), runCode("", "nowhere.php"));
    }

    @Test
    void codeIsReadFromArgumentOrStandardInput() throws Exception {
        assertEquals(new Result(0, "Command line code a", ""), runCode("", "-r", "echo __FILE__, ' ', $argv[1];", "a"));
        assertEquals(
                new Result(0, "Standard input code b", ""),
                new Processes(directory, Map.of(), "<?php echo __FILE__, ' ', $argv[1];").runPhpjvm("run", "-", "b"));
    }

    @Test
    void lintReportsEachFileAsPhpDoes() throws Exception {
        TestFiles.writeFiles(directory, "a.php", "<?php echo 'ran';", "bad.php", "<?php echo (;");
        assertEquals(
                new Result(255, """
                        No syntax errors detected in a.php

                        Parse error: syntax error, unexpected token ";" in bad.php on line 1
                        Errors parsing bad.php
                        """, "Could not open input file: nope.php\n"),
                new Processes(directory).runPhpjvm("-l", "a.php", "bad.php", "nope.php"));
    }

    @Test
    void iniFileSuppliesDefaultsForDefinitions() throws Exception {
        TestFiles.writeFiles(
                directory,
                "conf/php.ini",
                "[PHP]\nprecision = 5\nerror_reporting = E_ALL & ~E_NOTICE ; comment\n",
                "a.php",
                "<?php echo basename(php_ini_loaded_file()), ini_get('precision'), error_reporting(), $argv[1];");
        assertEquals(
                new Result(0, "php.ini730711-y", ""),
                new Processes(directory).runPhpjvm("-c", "conf", "-f", "a.php", "-d", "precision=7", "--", "-y"));
    }

    @Test
    void scriptIsStandardInputWithoutFile() throws Exception {
        Processes processes = new Processes(directory, Map.of(), "<?php echo implode('|', $argv);");
        assertEquals(new Result(0, "Standard input code", ""), processes.runPhpjvm());
        assertEquals(new Result(0, "Standard input code|a|b", ""), processes.runPhpjvm("--", "a", "b"));
    }

    @Test
    void versionAndExtensionsUsePhpFormat() {
        assertTrue(Processes.runInProcess("-v").out().matches("PHP 8\\.5\\.\\d+ \\(cli\\) .*\n"));
        assertTrue(Processes.runInProcess("-m").out().matches("(?s)\\[PHP Modules]\n.*\njson\n.*\\[Zend Modules]\n\n"));
    }
}
