package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static phpjvm.cli.Processes.runInProcess;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.cli.Processes.Result;
import phpjvm.conformance.TestFiles;
import phpjvm.runtime.launch.JarMetadata;

/** Each test deletes the source and runs the jar in an empty directory. */
final class BuildCommandTest {
    private Path temporaryDirectory;
    private Path source;
    private Path jar;

    @BeforeEach
    void createDirectories(@TempDir Path directory) throws IOException {
        temporaryDirectory = directory.toRealPath();
        source = Files.createDirectory(temporaryDirectory.resolve("source"));
        jar = Files.createDirectory(temporaryDirectory.resolve("empty")).resolve("app.jar");
    }

    private String buildJar(Path entry, String... options) {
        Result result = runInProcess(Stream.concat(Stream.of("build", entry, "-o", jar), Stream.of(options))
                .toArray());
        assertEquals(0, result.exitCode(), result.err());
        assertEquals("", result.out());
        return result.err();
    }

    private String runJar() throws Exception {
        if (Files.exists(source)) TestFiles.deleteRecursively(source);
        Result result = new Processes(temporaryDirectory).runJar(jar);
        assertEquals("", result.err());
        return result.out().replace(jar.getParent().toString(), "HOME");
    }

    private boolean hasEntry(String prefix) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).anyMatch(name -> name.startsWith(prefix));
        }
    }

    @Test
    void examplesPrintExpectedOutput() throws Exception {
        for (String name : List.of("defer", "lazy", "discard")) {
            buildJar(TestFiles.EXAMPLES.resolve(name + ".php"));
            assertEquals(Files.readString(TestFiles.EXAMPLES.resolve(name + ".out")), runJar());
        }
    }

    @Test
    void closedProgramIncludesOnlyReferencedBuiltins() throws Exception {
        String summary = buildJar(
                TestFiles.writeFiles(
                        source,
                        "app.php",
                        "<?php echo json_encode(array_map('ucfirst', ['a'])), M_PI, __FILE__; exit(0);"),
                "-d",
                "precision=5");
        assertTrue(
                summary.matches("Built .*app.jar \\(0.\\d MB\\) in .* s: 1 PHP file and the built-ins in use\n"),
                summary);
        assertEquals("[\"A\"]3.1416HOME/app.php", runJar());
        assertTrue(Files.size(jar) < 1_000_000);
        assertEquals(
                List.of(true, false, false),
                List.of(
                        hasEntry("phpjvm/stdlib/json/"),
                        hasEntry("phpjvm/stdlib/bcmath/") || hasEntry("phpjvm/stdlib/reflection/"),
                        hasEntry("phpjvm/codegen/")));
    }

    @Test
    void dynamicCallIncludesAllBuiltins() throws Exception {
        buildJar(
                TestFiles.writeFiles(
                        source,
                        "app.php",
                        "<?php $f = strrev('ddacb'); echo $f('1', '2'), html_entity_decode('&lt;&hearts;', ENT_HTML5, 'UTF-8') === \"<\\u{2665}\";"));
        assertEquals("31", runJar());
        assertFalse(hasEntry("phpjvm/codegen/"));
    }

    @Test
    void evalIncludesCompilerAndLazyNames() throws Exception {
        buildJar(TestFiles.writeFiles(
                source,
                "app.php",
                "<?php function skip(lazy $v) { echo 'skipped'; } eval('skip(print \"evaluated\");');"));
        assertEquals("skipped", runJar());
        assertTrue(hasEntry("META-INF/notices/asm.txt"));
    }

    @Test
    void projectPathsAreRelativeToJar() throws Exception {
        Path entry = TestFiles.writeFiles(
                source,
                "bin/app.php",
                """
                <?php require dirname(__DIR__) . '/vendor/autoload.php';
                echo App\\Greeter::greet(), Linked\\name(), implode(',', array_map('basename', glob(__DIR__ . '/../views/*')));
                var_dump(is_file(__DIR__ . '/../.env'), is_file(__DIR__ . '/../vendor/lib/tests/t.php'));
                try { require __DIR__ . '/../vendor/lib/broken.php'; } catch (ParseError $error) { echo $error->getFile(); }
                """,
                "composer.json",
                "{}",
                "vendor/composer/autoload_psr4.php",
                "<?php return ['App' => [dirname(__DIR__, 2) . '/src']];",
                "vendor/autoload.php",
                "<?php require __DIR__ . '/linked/name.php'; spl_autoload_register(fn ($c) => require strtr(dirname(__DIR__) . '/@', ['@' => 'src/' . substr($c, 4) . '.php']));",
                "vendor/lib/broken.php",
                "<?php (",
                "vendor/lib/tests/t.php",
                "<?php",
                "vendor/lib/words.txt",
                "hello ",
                "src/Greeter.php",
                "<?php namespace App; class Greeter { static function greet() { return file_get_contents(__DIR__ . '/../vendor/lib/words.txt'); } }",
                "packages/linked/name.php",
                "<?php namespace Linked; function name() { return __DIR__ . ' '; }",
                "views/a.html",
                "",
                "views/b.html",
                "",
                "views/.hidden",
                "",
                ".env",
                "SECRET=1");
        Files.createSymbolicLink(source.resolve("vendor/linked"), Path.of("../packages/linked"));
        String messages = buildJar(entry, "--exclude", "vendor/*/tests");
        assertTrue(
                messages.contains("broken.php:1:8: warning: this file fails if it is included")
                        || messages.contains("broken.php:1:7: warning: this file fails"),
                messages);
        assertEquals(
                "hello HOME/packages/linked a.html,b.htmlbool(false)\nbool(false)\nHOME/vendor/lib/broken.php",
                runJar());
    }

    @Test
    void includePathLibraryKeepsAbsolutePath() throws Exception {
        Path library = TestFiles.writeFiles(
                source,
                "share/Lib/autoload.php",
                "<?php function load($n) { require __DIR__ . $n; }",
                "share/Lib/A.php",
                "<?php echo __FILE__;");
        buildJar(
                TestFiles.writeFiles(source, "app/app.php", "<?php require 'Lib/autoload.php'; load('/A.php');"),
                "-d",
                "include_path=" + source.resolve("share"));
        assertEquals(library.resolveSibling("A.php").toString(), runJar());
    }

    @Test
    void writtenFileOverridesBundledData() throws Exception {
        buildJar(TestFiles.writeFiles(
                source,
                "app.php",
                "<?php $f = __DIR__ . '/state/count'; echo $n = file_get_contents($f); file_put_contents($f, $n + 1);",
                "state/count",
                "1"));
        assertEquals("12", runJar() + runJar());
    }

    @Test
    void buildIsReproducible() throws Exception {
        List<byte[]> jars = new ArrayList<>();
        for (String location : List.of("one", "one", "deeper/two")) {
            jar = source.resolve(location).resolve("app.jar");
            buildJar(TestFiles.writeFiles(
                    source.resolve(location),
                    "app.php",
                    "<?php $f = fn () => 1; require __DIR__ . \"/$argv[1]\";",
                    "lib.php",
                    "<?php class A { public $a; }"));
            jars.add(Files.readAllBytes(jar));
        }
        assertArrayEquals(jars.get(0), jars.get(1));
        assertArrayEquals(jars.get(0), jars.get(2));
    }

    @Test
    void failedBuildPreservesPreviousJar() throws Exception {
        Path entry = TestFiles.writeFiles(
                source, "app.php", "<?php require __DIR__ . '/lib.php';", "lib.php", "<?php echo 'first';");
        buildJar(entry);
        TestFiles.writeFiles(source, "lib.php", "<?php\n  break;");
        Result failed = runInProcess("build", entry, "-o", jar);
        assertEquals(1, failed.exitCode());
        assertTrue(failed.err().contains("lib.php:2:3: error: "), failed.err());
        assertEquals("first", runJar());
        assertEquals(List.of(jar.getParent(), jar), TestFiles.listFiles(jar.getParent(), ""));
    }

    @Test
    void unwritableOutputReportsOneLine() throws IOException {
        Path entry = TestFiles.writeFiles(source, "app.php", "<?php echo 1;");
        for (Path output : List.of(entry, source, entry.resolve("app.jar"))) {
            Result result = runInProcess("build", entry, "-o", output);
            assertEquals(1, result.exitCode());
            assertTrue(result.err().matches("phpjvm: .*\n"), result.err());
        }
        assertEquals("<?php echo 1;", Files.readString(entry));
    }

    @Test
    void classDirectoryRuns() throws Exception {
        Path classes = temporaryDirectory.resolve("classes");
        assertEquals(
                0,
                runInProcess(
                                "build",
                                TestFiles.writeFiles(source, "app.php", "<?php echo $argv[1]; exit(4);"),
                                "--classes",
                                classes)
                        .exitCode());
        assertEquals(
                new Result(4, "given", ""),
                new Processes(temporaryDirectory)
                        .runCommand(
                                Processes.getJavaCommand("-cp", classes.toString(), JarMetadata.MAIN_CLASS, "given")));
    }
}
