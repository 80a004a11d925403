package phpjvm.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.api.PhpContext;
import phpjvm.api.PhpException;
import phpjvm.api.PhpProgram;

/** Tests the contents and launcher of the distribution archive. */
final class ArchiveTest {
    private static Installation phpjvm;

    @BeforeAll
    static void unpackArchive(@TempDir Path directory) throws Exception {
        phpjvm = Installation.unpackInto(directory);
    }

    @Test
    void versionMatchesBuild() throws Exception {
        assertEquals("phpjvm " + Installation.VERSION + " (PHP 8.5)\n", phpjvm.getOutput("phpjvm --version"));
    }

    @Test
    void classArchiveIsUsedAndRegeneratedForNewJar() throws Exception {
        String shared = "PHPJVM_JAVA_OPTIONS=-Xlog:class+load phpjvm -V | grep ' phpjvm.cli.Main '";
        assertTrue(phpjvm.getOutput(shared).contains("shared objects file"));
        assertTrue(phpjvm.getOutput("touch -t 200101010000 lib/phpjvm.jar; " + shared)
                .contains("shared objects file"));
    }

    @Test
    void runsWithoutCache() throws Exception {
        for (String environment : List.of("PHPJVM_CACHE=", "PHPJVM_CACHE=README.md/cache", "env -u HOME"))
            assertEquals("1", phpjvm.getOutput(environment + " phpjvm -r 'echo 1;'"));
    }

    @Test
    void reportsMissingJava() throws Exception {
        assertEquals(
                new Installation.Result(1, "phpjvm: cannot find absent/bin/java; install Java 25 or later\n"),
                phpjvm.runCommand("JAVA_HOME=absent phpjvm --version"));
    }

    @Test
    void launcherAcceptsPhpArguments() throws Exception {
        Files.writeString(phpjvm.directory().resolve("tool"), """
                #!/usr/bin/env phpjvm
                <?php
                if ($argc > 1) exit("$argv[1] " . M_PI);
                passthru(escapeshellarg(PHP_BINARY) . ' -n -d precision=3 tool --help');
                """);
        assertEquals("--help 3.14", phpjvm.getOutput("chmod +x tool; ./tool"));
        assertEquals(
                new Installation.Result(1, "Could not open input file: absent.php\n"),
                phpjvm.runCommand("phpjvm absent.php"));
        assertEquals(2, phpjvm.runCommand("phpjvm biuld").exitCode());
    }

    @Test
    void completesCommandsAndOptions() throws Exception {
        assertEquals("build\n--open --output\n", phpjvm.getOutput("""
                set +e; source <(phpjvm completion)
                complete_line() {
                    COMP_WORDS=("$@"); COMP_LINE=$*; COMP_CWORD=$(($# - 1))
                    _complete_phpjvm 2>/dev/null; echo $(printf '%s\\n' "${COMPREPLY[@]}" | sort)
                }
                complete_line phpjvm bu; complete_line phpjvm build --o
                """));
    }

    @Test
    void includesNoticesAndWindowsLauncher() throws Exception {
        List<String> notices = phpjvm.getOutput("jar tf lib/phpjvm.jar | sed -n 's#^META-INF/notices/##p'")
                .lines()
                .toList();
        assertTrue(notices.containsAll(List.of("asm.txt", "jgit.txt", "server.txt")), notices::toString);
        try (ZipFile zip = new ZipFile(Installation.getArchivePath("zip").toFile())) {
            byte[] launcher = zip.getInputStream(zip.getEntry("phpjvm-" + Installation.VERSION + "/bin/phpjvm.cmd"))
                    .readAllBytes();
            assertTrue(new String(launcher, StandardCharsets.US_ASCII).startsWith("@echo off\r\n"));
        }
    }

    @Test
    void apiLoadsMultipleJars() throws Exception {
        phpjvm.getOutput("""
                for name in a b; do
                    mkdir $name; echo $name > $name/data.txt
                    echo '<?php function data(): string { return file_get_contents(__DIR__ . "/data.txt"); }' > $name/main.php
                    phpjvm build $name/main.php -o $name.jar -d phpjvm.check_counts=1; rm -r $name
                done
                echo 'Phpjvm-Version: 0.0.1' > manifest; cp a.jar old.jar; jar ufm old.jar manifest
                """);
        try (PhpContext a = PhpProgram.load(phpjvm.directory().resolve("a.jar")).start();
                PhpContext b =
                        PhpProgram.load(phpjvm.directory().resolve("b.jar")).start()) {
            assertEquals(List.of("a\n", "b\n"), List.of(a.call("data"), b.call("data")));
            assertEquals("[1]", a.call("json_encode", List.of(1)));
            assertTrue(assertThrows(PhpException.class, () -> a.eval(""))
                    .getMessage()
                    .endsWith("with --open"));
        }
        assertTrue(assertThrows(
                        IOException.class,
                        () -> PhpProgram.load(phpjvm.directory().resolve("old.jar")))
                .getMessage()
                .contains("was built by phpjvm 0.0.1"));
    }
}
