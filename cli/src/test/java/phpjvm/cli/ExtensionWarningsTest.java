package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import phpjvm.cli.command.Commands;
import phpjvm.cli.command.Terminal;
import phpjvm.conformance.TestFiles;

/** The warnings and hints about defer and lazy that {@code check} and {@code build} print. */
class ExtensionWarningsTest {
    private static final String LIBRARY = """
            <?php
            function trace(lazy $text) {}
            function fill(array &...$lists) {}
            interface Logger { function log(#[\\PhpJvm\\Lazy] string $text); }
            class Base { function __construct(lazy $a) {} function add(lazy $a) {} private function hide(lazy $a) {} }
            class Bag { function add($item) {} function drain(array &$into) {} function log(string $text) {} }
            """;

    @TempDir
    Path directory;

    /** Returns what the command prints about {@code code}, a file that includes the library. */
    private String runCommand(int expectedExitCode, String code, String... arguments) throws IOException {
        TestFiles.writeFiles(directory, "lib.php", LIBRARY, "app.php", "<?php require __DIR__ . '/lib.php'; " + code);
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exitCode = Commands.execute(new Terminal(new ByteArrayOutputStream(), err, false), List.of(arguments));
        assertEquals(expectedExitCode, exitCode, err.toString(StandardCharsets.UTF_8));
        return err.toString(StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            while ($queue) trace('sent ' . array_shift($queue));                ~ takes a reference to $queue
            function f($n) { trace(trace($n++)); }                              ~ assigns to $n
            $a = []; $log->add(a: $a['k'] ??= 1);                               ~ assigns to $a
            new Base([, [$b]] = f()); echo $b;                                  ~ assigns to $b
            trace(preg_match('/a/', 'a', matches: $m)); echo $m;                ~ takes a reference to $m
            $n = 0; trace(function () use (&$n) {});                            ~ takes a reference to $n
            class A { function f() { defer array_pop($this->stack); } }         ~ receives a copy of argument #1
            defer @fill([], $list);                                             ~ receives a copy of argument #2
            defer $bag?->drain($list);                                          ~ receives a copy of argument #1
            function f(lazy $p) { return isset($q, $p); }                       ~ isset() does not evaluate lazy parameter $p
            function f(lazy $p) { return fn () => empty($p); }                  ~ empty() does not evaluate lazy parameter $p
            $f = function (lazy $p) {};                                         ~ $p of a closure is always passed eagerly
            $f = fn (#[PhpJvm\\Lazy] $p) => 1;                                  ~ $p of a closure is always passed eagerly
            class A extends Base {} class B extends A { function ADD($b) {} }   ~ $b of B::ADD() overrides a lazy parameter
            new class implements Logger { function log($text) {} };             ~ $text of Logger@anonymous::log() overrides
            class A extends Bag implements Logger {} class B extends A {}       ~ $text of A::log() overrides a lazy parameter
            trait T { function add($a) {} } class A extends Base { use T; }     ~ $a of A::add() overrides a lazy parameter
            defer (fclose($f));                                                 ~ calls a function defer(), which the program
            """)
    void checkReportsOneWarning(String code, String message) throws IOException {
        String output = runCommand(0, code, "check", directory.toString());
        assertTrue(output.contains(message) && output.contains("= hint: ") && output.endsWith(" 1 warning\n"), output);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function f($s) { trace(preg_match('/a/', $s, $m) ? $m[0] : ''); }",
                "$o = new stdClass; trace($o->count++ . array_pop($o->list) . $_SESSION['n']++ . $GLOBALS['o']++);",
                "$n = 0; trace(fn () => $n++); defer trace($n++); trace(...[$n++]); strlen($n++); trace($o->unknown($n));",
                "function f(Bag $bag, $n) { $bag->add($n++); new Bag()->add($n++); }",
                "defer count($list); defer sort([1]); defer $o->unknown($list);",
                "function f(#[PhpJvm\\Lazy] $p, lazy $q) { return isset($p, $q['k']) || function ($q) { return empty($q); }; }",
                "class A extends Base { function __construct($a) {} function hide($a) {} function add(#[PhpJvm\\Lazy] $a) {} }",
                "function defer($f) {} defer (fclose($f));",
                "use function Illuminate\\Support\\defer; defer(fn () => 1);",
            })
    void checkAcceptsCorrectCode(String code) throws IOException {
        String output = runCommand(0, code, "check", directory.toString());
        assertTrue(output.endsWith(" 0 warnings\n"), output);
    }

    @Test
    void sameFileModeWarnsOnlyAboutLazyCalls() throws IOException {
        String output = runCommand(0, "$n = 0; trace($n++);", "check", "--lazy-calls=same-file", directory.toString());
        assertTrue(output.endsWith(" 0 warnings\n"), output);
    }

    @Test
    void buildReportsWarnings() throws IOException {
        String output =
                runCommand(0, "$n = 0; trace($n++);", "build", directory + "/app.php", "-o", directory + "/app.jar");
        assertTrue(output.contains("app.php:1:51: warning: This lazy argument assigns to $n"), output);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            defer { f(); }              ~ unexpected token "{"    ~ defer (function () { ... })();
            defer echo 'done';          ~ unexpected token "echo" ~ defer (function () { echo ... })();
            defer function () {}();     ~ unexpected token "("    ~ put the closure in parentheses
            defer @$f;                  ~ defer requires a        ~ defer (function () { ... })();
            function f(lazy int $n) {}  ~ cannot declare a type   ~ replace lazy with #[\\PhpJvm\\Lazy]
            """)
    void errorHasHint(String code, String message, String hint) throws IOException {
        String output = runCommand(1, code, "check", directory.toString());
        assertTrue(output.contains(message) && output.contains(hint), output);
    }
}
