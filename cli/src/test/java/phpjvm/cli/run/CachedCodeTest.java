package phpjvm.cli.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.codegen.CompileOptions;
import phpjvm.conformance.TestFiles;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.Execution;
import phpjvm.runtime.Host;
import phpjvm.runtime.value.Bytes;

final class CachedCodeTest {
    private Path root;
    private CacheDirectory cache;
    private CompileOptions options = CompileOptions.of(LazyCalls.EVERYWHERE);

    @BeforeEach
    void createDirectories(@TempDir Path directory) {
        root = directory.resolve("app");
        cache = new CacheDirectory(directory.resolve("cache"), "1", 1 << 20);
    }

    /** Returns the output of app.php, followed by whether the run compiled any class. */
    private String runScript(String argument) throws InterruptedException {
        Script script = Script.read(root.resolve("app.php"), Map.of());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Host host =
                new Host(InputStream.nullInputStream(), out, out, false, List.of("app.php", argument), Map.of(), root);
        CachedCode code = new CachedCode(script, options, cache);
        new Execution(script.createContext(code, options, host), script.source().getPath()).runAndWait();
        return Bytes.of(out.toByteArray()) + (code.saveEntry() ? " compiled" : " cached");
    }

    @Test
    void eachFunctionIsCompiledOnce() throws Exception {
        TestFiles.writeFiles(
                root,
                "app.php",
                "<?php class P { public $x = 'a'; } function a() { echo (new P)->x; } function b() { echo strtoupper((new P)->x); } $argv[1]();");
        assertEquals(
                List.of("a compiled", "a cached", "A compiled", "A cached", "a cached"),
                List.of(runScript("a"), runScript("a"), runScript("b"), runScript("b"), runScript("a")));
    }

    @Test
    void changeToOtherFileInvalidatesCache() throws Exception {
        TestFiles.writeFiles(
                root,
                "app.php",
                "<?php require __DIR__ . \"/lib/$argv[1].php\"; f(print 'eager');",
                "lib/a.php",
                "<?php function f(     $v) {}");
        assertEquals(List.of("eager compiled", "eager cached"), List.of(runScript("a"), runScript("a")));
        TestFiles.writeFiles(root, "lib/b.php", "<?php function f(lazy $v) {}");
        assertEquals(" compiled", runScript("b"));

        var modified = Files.getLastModifiedTime(root.resolve("lib/a.php"));
        Files.setLastModifiedTime(TestFiles.writeFiles(root, "lib/a.php", "<?php function f(lazy $v) {}"), modified);
        assertEquals(" compiled", runScript("a"));
        options = CompileOptions.of(LazyCalls.SAME_FILE);
        assertEquals("eager compiled", runScript("a"));
    }

    @Test
    void fileModifiedDuringRunIsRecompiled() throws Exception {
        TestFiles.writeFiles(
                root,
                "app.php",
                "<?php if ($argv[1]) file_put_contents(__DIR__ . '/lib.php', '<?php echo 2;'); require __DIR__ . '/lib.php';",
                "lib.php",
                "<?php echo 1;");
        assertEquals(
                List.of("1 compiled", "2 cached", "2 compiled"),
                List.of(runScript(""), runScript("rewrite"), runScript("")));
    }

    @Test
    void corruptAndOutdatedEntriesAreIgnored() throws Exception {
        cache.storeEntry("key", "contents");
        assertEquals("contents", cache.loadEntry("key"));
        assertNull(new CacheDirectory(cache.path(), "2", 1 << 20).loadEntry("key"));
        Path entry = cache.path().toFile().listFiles()[0].toPath();
        Files.write(entry, Bytes.toArray(Bytes.of(Files.readAllBytes(entry)).replace("contents", "CONTENTS")));
        assertNull(cache.loadEntry("key"));
    }

    @Test
    void sharedDirectoryIsNotTrusted() throws Exception {
        cache.storeEntry("key", "contents");
        assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(cache.path())));
        Files.setPosixFilePermissions(cache.path(), PosixFilePermissions.fromString("rwxrwxrwx"));
        assertNull(cache.loadEntry("key"));
    }

    @Test
    void evictionBoundsSizeAndKeepsUnrelatedFiles() throws Exception {
        cache.storeEntry("first", "");
        Path unrelatedFile = TestFiles.writeFiles(cache.path(), "notes.txt", "");
        for (int i = 0; i < 10; i++) cache.storeEntry("key" + i, "x".repeat(300_000));
        assertTrue(Stream.of(cache.path().toFile().listFiles())
                        .mapToLong(java.io.File::length)
                        .sum()
                <= cache.maxBytes());
        assertTrue(Files.exists(unrelatedFile));
    }
}
