package phpjvm.stdlib.standard.disk;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilingProgram;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.runtime.BundledFiles;
import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.Host;
import phpjvm.runtime.Program;
import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.value.Bytes;

/** The file functions see bundled files as an overlay on the disk. */
class BundledFilesTest {
    private record InMemoryFiles(Map<String, String> contents) implements BundledFiles {
        @Override
        public boolean isFile(String path) {
            return contents.containsKey(path);
        }

        @Override
        public boolean isDirectory(String path) {
            return !listEntries(path).isEmpty();
        }

        @Override
        public byte[] readFile(String file) {
            return Bytes.toArray(Objects.requireNonNull(contents.get(file)));
        }

        @Override
        public List<String> listEntries(String directory) {
            return contents.keySet().stream()
                    .filter(path -> path.startsWith(directory + "/"))
                    .map(path -> path.substring(directory.length() + 1).split("/", -1)[0])
                    .distinct()
                    .toList();
        }
    }

    private record BundledProgram(Program code, BundledFiles files) implements Program {
        @Override
        public @Nullable String locateFile(String absolutePath) {
            return code.locateFile(absolutePath);
        }

        @Override
        public @Nullable CompiledUnit loadUnit(String canonicalPath) {
            return code.loadUnit(canonicalPath);
        }

        @Override
        public CompiledUnit compileSource(String source, String name, boolean startsInPhp) {
            return code.compileSource(source, name, startsInPhp);
        }
    }

    private static String evaluateExpressions(Path directory, String expressions)
            throws IOException, InterruptedException {
        Path root = directory.toRealPath();
        Path script = Files.writeString(
                root.resolve("main.php"), "<?php echo json_encode([" + expressions + "], JSON_UNESCAPED_SLASHES);");
        InMemoryFiles bundle = new InMemoryFiles(
                Map.of(root + "/data/a.txt", "one\ntwo", root + "/view.php", "<?php return basename(__FILE__);"));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Host host = new Host(
                InputStream.nullInputStream(),
                out,
                out,
                false,
                List.of("main.php"),
                Map.of("TMPDIR", root.toString()),
                root);
        Program program = new BundledProgram(
                new CompilingProgram(List.of(), CompileOptions.of(LazyCalls.EVERYWHERE), false), bundle);
        new Execution(new Context(program, host, Map.of("phpjvm.check_counts", "1")), script.toString()).runAndWait();
        return out.toString(StandardCharsets.UTF_8).replace(root.toString(), "ROOT");
    }

    @Test
    void bundledFilesAreReadable(@TempDir Path directory) throws IOException, InterruptedException {
        assertEquals(
                "[true,true,false,7,[\"one\\n\",\"two\"],\"ROOT/data/a.txt\",\"view.php\"]",
                evaluateExpressions(directory, """
                    is_file('data/a.txt'), is_dir('./data/'), file_exists('data/a.txt/'), filesize('data/a.txt'),
                    file('data/../data/a.txt'), realpath('data//a.txt'), require 'view.php'"""));
    }

    @Test
    void directoryListingMergesBundleAndDisk(@TempDir Path directory) throws IOException, InterruptedException {
        assertEquals(
                "[1,[\".\",\"..\",\"data\",\"main.php\",\"view.php\"],[\"data/a.txt\",\"data/b.txt\"]]",
                evaluateExpressions(directory, "file_put_contents('data/b.txt', 'b'), scandir('.'), glob('d*/*.txt')"));
    }

    @Test
    void bundledSourceIsReadOnly(@TempDir Path directory) throws IOException, InterruptedException {
        assertEquals(
                "[false,false,false,\"unlink(view.php): Read-only file system\"]",
                evaluateExpressions(
                        directory,
                        "is_writable('view.php'), @fopen('view.php', 'a'), @unlink('view.php'), error_get_last()['message']"));
    }

    @Test
    void bundledFilesAreLockable(@TempDir Path directory) throws IOException, InterruptedException {
        assertEquals(
                "[true,false]",
                evaluateExpressions(
                        directory,
                        "flock($held = fopen('view.php', 'r'), LOCK_EX), flock(fopen('view.php', 'r'), LOCK_SH | LOCK_NB)"));
    }
}
