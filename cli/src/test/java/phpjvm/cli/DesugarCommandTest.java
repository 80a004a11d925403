package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.cli.command.Commands;
import phpjvm.cli.command.Terminal;
import phpjvm.codegen.CompileOptions;
import phpjvm.conformance.InMemoryRun;
import phpjvm.frontend.lower.LazyCalls;

class DesugarCommandTest {
    private static final String LIBRARY = "<?php function skip(lazy $x) { defer printf('deferred'); }";
    private static final String MAIN =
            "#!/usr/bin/env php\n<?php require __DIR__ . '/../lib.php'; skip(print 'eager');";

    @TempDir
    Path directory;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private Path writeFile(String name, String text) throws IOException {
        Path file = directory.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private int runDesugar(Object... arguments) {
        List<String> commandLine = Stream.concat(
                        Stream.of("desugar"), Stream.of(arguments).map(Object::toString))
                .toList();
        return Commands.execute(new Terminal(out, err, false), commandLine);
    }

    private static String runScript(Path script) throws IOException, InterruptedException {
        return new InMemoryRun(CompileOptions.of(LazyCalls.EVERYWHERE), Map.of())
                .runScript(script.toRealPath(), List.of(), "", 60)
                .transcript();
    }

    @Test
    void singleFileOutputIsSelfContained() throws Exception {
        assertEquals(0, runDesugar(writeFile("app.php", LIBRARY + " skip(print 'eager');")));
        assertEquals("deferred", runScript(writeFile("plain.php", out.toString(StandardCharsets.UTF_8))));
    }

    @Test
    void singleFileUsesProgramLazyNames() throws IOException {
        writeFile("src/lib.php", LIBRARY);
        Path main = writeFile("src/bin/main.php", MAIN);
        assertEquals(0, runDesugar(main, "--lazy-calls=same-file"));
        assertEquals(MAIN, out.toString(StandardCharsets.UTF_8));
        assertEquals(0, runDesugar(main, "-o", directory.resolve("plain.php")));
        assertTrue(Files.readString(directory.resolve("plain.php")).contains("suspend(fn () => print 'eager')"));
    }

    @Test
    void treeSharesSupportFileAndCopiesOtherFiles() throws Exception {
        writeFile("my src/lib.php", LIBRARY);
        assertTrue(writeFile("my src/bin/main", MAIN).toFile().setExecutable(true));
        writeFile("my src/.env", "lazy");
        writeFile("my src/broken.php", "<?php {");
        Path plain = directory.resolve("plain");
        assertEquals(0, runDesugar(directory.resolve("my src"), "-o", plain));
        assertEquals("deferred", runScript(plain.resolve("bin/main")));
        assertTrue(Files.isExecutable(plain.resolve("bin/main")));
        assertFalse(Files.readString(plain.resolve("lib.php")).contains("class "));
        assertEquals("lazy", Files.readString(plain.resolve(".env")));
        assertEquals("<?php {", Files.readString(plain.resolve("broken.php")));
    }

    @Test
    void overwritingInputIsRejected() throws IOException {
        Path library = writeFile("src/lib.php", LIBRARY);
        Path source = directory.resolve("src");
        assertEquals(1, runDesugar(library, "-o", directory.resolve("missing/../src/lib.php")));
        assertEquals(1, runDesugar(library, "-o", Files.createSymbolicLink(directory.resolve("link.php"), library)));
        assertEquals(1, runDesugar(source, "-o", source));
        assertEquals(1, runDesugar(source, "-o", source.resolve("plain")));
        assertEquals(1, runDesugar(source, "-o", Files.createSymbolicLink(directory.resolve("link"), source)));
        assertEquals(LIBRARY, Files.readString(library));
    }

    @Test
    void compileErrorWritesNoOutput() throws IOException {
        writeFile("src/a.php", LIBRARY);
        writeFile("src/b.php", "<?php defer $x;");
        assertEquals(1, runDesugar(directory.resolve("src"), "-o", directory.resolve("plain")));
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("b.php:1:"));
        assertFalse(Files.exists(directory.resolve("plain")));
    }

    @Test
    void outputsWithoutSourceAreRemoved() throws IOException {
        Path source = directory.resolve("src");
        Path plain = directory.resolve("plain");
        List<Path> removed = List.of(
                writeFile("src/old dir/a%b\nc.php", LIBRARY),
                source.resolve("old dir"),
                writeFile("src/mixed/data.txt", "data"),
                source.resolve("mixed"),
                writeFile("src/edited.php", "<?php"),
                writeFile("src/becomes-directory", ""));
        writeFile("src/kept.php", "<?php");
        writeFile("plain/foreign.php", "<?php");
        assertEquals(0, runDesugar(source, "-o", plain));
        writeFile("plain/mixed/notes.txt", "notes");
        writeFile("plain/edited.php", "<?php // edited");
        for (Path path : removed) Files.delete(path);
        writeFile("src/becomes-directory/new.php", "<?php");

        assertEquals(0, runDesugar(source, "-o", plain));
        try (Stream<Path> paths = Files.walk(plain)) {
            assertEquals(
                    List.of(
                            "",
                            ".phpjvm-desugar",
                            "becomes-directory",
                            "becomes-directory/new.php",
                            "edited.php",
                            "foreign.php",
                            "kept.php",
                            "mixed",
                            "mixed/notes.txt"),
                    paths.map(path -> plain.relativize(path).toString())
                            .sorted()
                            .toList());
        }
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("edited.php has no source any more"));
    }

    @Test
    void removalStaysInsideOutputDirectory() throws IOException {
        Path source = writeFile("src/lib/a.txt", "same").getParent().getParent();
        Path plain = directory.resolve("plain");
        assertEquals(0, runDesugar(source, "-o", plain));
        Files.delete(source.resolve("lib/a.txt"));
        Path outside = Files.move(plain.resolve("lib"), directory.resolve("outside"));
        Files.createSymbolicLink(plain.resolve("lib"), outside);
        String manifest = Files.readString(plain.resolve(".phpjvm-desugar"));
        writeFile(
                "plain/.phpjvm-desugar",
                manifest + manifest.replace(" lib/", " ../outside/") + manifest.replace(" lib/", " " + outside + "/")
                        + "damaged %zz\n");

        assertEquals(0, runDesugar(source, "-o", plain));
        assertEquals("same", Files.readString(outside.resolve("a.txt")));
    }
}
