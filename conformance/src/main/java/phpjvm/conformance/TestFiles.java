package phpjvm.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilerThreadPool;
import phpjvm.codegen.ProgramCompiler;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.runtime.value.Bytes;

/** File utilities for tests. */
public final class TestFiles {
    public static final Path CASES = Path.of("src/test/resources/cases");
    public static final Path EXAMPLES = Path.of("../examples");

    private TestFiles() {}

    /** {@code namesAndTexts} alternates file names and contents. Returns the first file. */
    public static Path writeFiles(Path directory, String... namesAndTexts) throws IOException {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            Path file = directory.resolve(namesAndTexts[i]);
            Files.createDirectories(file.getParent());
            Files.write(file, Bytes.toArray(namesAndTexts[i + 1]));
        }
        return directory.resolve(namesAndTexts[0]).toRealPath();
    }

    public static List<Path> listFiles(Path directory, String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    public static void deleteRecursively(Path directory) throws IOException {
        List<Path> all = new ArrayList<>(listFiles(directory, ""));
        Collections.reverse(all);
        for (Path file : all) Files.delete(file);
    }

    /** Returns false for a case that needs a database server while none is running; see .ci/with-databases. */
    public static boolean hasServer(Path path) {
        String prefix = path.getFileName().toString().replaceFirst("-.*", "");
        return !List.of("postgresql", "mariadb").contains(prefix)
                || System.getenv("PHPJVM_TEST_" + prefix.toUpperCase(Locale.ROOT) + "_PORT") != null;
    }

    public static LazyCalls getLazyCalls(Path phpt) {
        return phpt.startsWith(CASES.resolve("lazy-same-file")) ? LazyCalls.SAME_FILE : LazyCalls.EVERYWHERE;
    }

    /** Returns all classes of a single-file program, by internal name. */
    public static Map<String, byte[]> compileSource(String name, String text, LazyCalls lazyCalls) {
        return CompilerThreadPool.mapInParallel(List.of(text), source -> {
                    ParsedFile file = ParsedFile.parse(new SourceFile(name, source), SourceOptions.ofFile(false));
                    return new ProgramCompiler(
                                    List.of(file), CompileOptions.of(lazyCalls).withVerification())
                            .createUnitCompiler(file)
                            .compileAll();
                })
                .get(0);
    }
}
