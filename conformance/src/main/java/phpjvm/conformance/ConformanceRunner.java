package phpjvm.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.runtime.value.Bytes;

/**
 * Runs .phpt cases in parallel in this JVM, each in its own context, with the reference-count and IR verifiers enabled.
 */
public final class ConformanceRunner {
    private static final long CASE_TIMEOUT_SECONDS = 60;

    private final CompileOptions options;

    /** The result of a case. {@code output} combines standard output and standard error. */
    public record Outcome(Path original, PhptCase phpt, String output, boolean passed) {
        /** Returns the expected and actual output from the first line that differs. */
        public String describeDifference() {
            List<String> expected = List.of(phpt.getExpectedOutput().split("\n", -1));
            List<String> actual = List.of(PhptCase.normalizeOutput(output).split("\n", -1));
            int line = 0;
            while (line < expected.size()
                    && line < actual.size()
                    && (expected.get(line).equals(actual.get(line))
                            || PhptCase.matchesFormat(expected.get(line), actual.get(line)))) line++;
            return "  expected: " + formatExcerpt(expected, line) + "\n  printed:  " + formatExcerpt(actual, line);
        }

        private static String formatExcerpt(List<String> lines, int from) {
            String text = String.join(" | ", lines.subList(from, Math.min(lines.size(), from + 3)));
            return text.substring(0, Math.min(text.length(), 260));
        }
    }

    public ConformanceRunner(CompileOptions options) {
        this.options = options.withVerification().withPolling();
    }

    /**
     * Runs the cases and directories in {@code paths}. Each runs in a temporary copy of its directory, because cases
     * write files there.
     */
    public List<Outcome> runCases(List<Path> paths) throws IOException, InterruptedException {
        Path temporaryDirectory = Files.createTempDirectory("phpt").toRealPath();
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            Map<Path, Path> copies = new HashMap<>();
            List<Future<Outcome>> pending = new ArrayList<>();
            for (Path path : paths) {
                Path directory = Files.isDirectory(path)
                        ? path
                        : Objects.requireNonNull(path.toAbsolutePath().getParent());
                if (!copies.containsKey(directory))
                    copies.put(
                            directory,
                            copySupportFiles(directory, temporaryDirectory.resolve(Integer.toString(copies.size()))));
                for (Path original : listRecursively(path).stream()
                        .filter(ConformanceRunner::isCase)
                        .toList()) {
                    Path copy = Objects.requireNonNull(copies.get(directory))
                            .resolve(directory.toAbsolutePath().relativize(original.toAbsolutePath()));
                    pending.add(pool.submit(() -> runCase(original, copy)));
                }
            }
            List<Outcome> outcomes = new ArrayList<>();
            for (Future<Outcome> outcome : pending) outcomes.add(outcome.get());
            return outcomes;
        } catch (ExecutionException e) {
            throw new IOException(e.getCause());
        } finally {
            pool.shutdownNow();
            List<Path> createdFiles = new ArrayList<>(listRecursively(temporaryDirectory));
            Collections.reverse(createdFiles);
            for (Path file : createdFiles) Files.deleteIfExists(file);
        }
    }

    private static boolean isCase(Path file) {
        return file.toString().endsWith(".phpt");
    }

    private static List<Path> listRecursively(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.sorted().toList();
        }
    }

    private static Path copySupportFiles(Path directory, Path copy) throws IOException {
        for (Path file : listRecursively(directory)) {
            Path target = copy.resolve(directory.relativize(file));
            if (Files.isDirectory(file)) Files.createDirectories(target);
            else if (!isCase(file)) Files.write(target, Files.readAllBytes(file));
        }
        return copy;
    }

    private Outcome runCase(Path original, Path copy) throws IOException, InterruptedException {
        Files.write(copy, Files.readAllBytes(original));
        PhptCase phpt = PhptCase.read(copy);
        Path script = copy.resolveSibling(copy.getFileName().toString().replaceFirst("t$", ""));
        Files.write(script, Bytes.toArray(phpt.getSection("FILE")));
        Map<String, String> settings = phpt.getSettings();
        settings.put("phpjvm.check_counts", "1");
        List<String> arguments = Stream.of(phpt.getSection("ARGS").split("\\s+", -1))
                .filter(argument -> !argument.isEmpty())
                .toList();
        InMemoryRun.Result result = new InMemoryRun(options.withSettings(settings), settings)
                .runScript(script, arguments, phpt.getSection("STDIN"), CASE_TIMEOUT_SECONDS);
        return new Outcome(original, phpt, result.transcript(), phpt.matchesOutput(result.transcript()));
    }

    /**
     * Accepts paths, {@code --lazy-calls=same-file}, and {@code --show}, which prints the full output of each failing
     * case.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<Path> paths = Stream.of(arguments)
                .filter(argument -> !argument.startsWith("--"))
                .map(Path::of)
                .toList();
        List<Outcome> outcomes = new ConformanceRunner(CompileOptions.of(
                        List.of(arguments).contains("--lazy-calls=same-file")
                                ? LazyCalls.SAME_FILE
                                : LazyCalls.EVERYWHERE))
                .runCases(paths);
        List<Outcome> failures =
                outcomes.stream().filter(outcome -> !outcome.passed).toList();
        for (Outcome failure : failures) {
            System.out.println("FAIL " + failure.original + "\n"
                    + Bytes.toJava(
                            List.of(arguments).contains("--show") ? failure.output : failure.describeDifference()));
        }
        System.out.println(outcomes.size() - failures.size() + " passed, " + failures.size() + " failed");
        System.exit(failures.isEmpty() ? 0 : 1);
    }
}
