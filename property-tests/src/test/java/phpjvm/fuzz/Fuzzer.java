package phpjvm.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilingProgram;
import phpjvm.codegen.ProgramCompiler;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.programs.Program;
import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.Host;
import phpjvm.runtime.PhpThread;
import phpjvm.runtime.value.Bytes;

/** Runs inputs through a target with the reference count verifier enabled. Any output of the run is a failure. */
final class Fuzzer {
    private static final String SCRIPT = "/targets.php";
    private static final String TIMEOUT_REPORT = "CPU timeout exceeded";

    /** Measured in the thread's CPU time, so that machine load does not affect the result. */
    private static final Duration CPU_TIMEOUT = Duration.ofSeconds(20);

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final Map<String, String> SETTINGS = Map.of(
            "error_reporting", "1",
            "display_errors", "1",
            "log_errors", "0",
            "pcre.backtrack_limit", "5000",
            "phpjvm.check_counts", "1");

    private final Target target;
    private final CompilingProgram program;

    record Failure(List<String> inputs, String report) {
        /**
         * Returns a key that is equal for failures that differ only in their values: the message prefix and the first
         * phpjvm stack frame.
         */
        String getKind() {
            String message =
                    report.strip().lines().findFirst().orElse("").replaceAll("(Exception|Error):.*|\\d+", "$1");
            return message
                    + report.lines()
                            .filter(line -> line.contains("at phpjvm."))
                            .findFirst()
                            .orElse("");
        }

        @Override
        public String toString() {
            return inputs.stream().map(Failure::toPhpLiteral).collect(Collectors.joining("\n", "", "\n"))
                    + report.lines().limit(12).collect(Collectors.joining("\n"));
        }

        /** Formats {@code input} as a double-quoted PHP string literal. */
        private static String toPhpLiteral(String input) {
            return input.chars()
                    .mapToObj(c -> c < ' ' || c > '~'
                            ? "\\x%02x".formatted(c)
                            : ("\"$\\".indexOf(c) < 0 ? "" : "\\") + (char) c)
                    .collect(Collectors.joining("", "\"", "\""));
        }
    }

    Fuzzer(Target target) {
        this.target = target;
        String text = Target.readResource("targets.php");
        CompileOptions options = CompileOptions.of(LazyCalls.EVERYWHERE);
        ParsedFile file = ParsedFile.parse(new SourceFile(SCRIPT, text), Program.OPTIONS);
        program =
                new CompilingProgram(new ProgramCompiler(List.of(file), options), Map.of(SCRIPT, text), options, false);
    }

    /** Returns a failure of {@code inputs}, bisected to a single input unless it requires several. */
    Optional<Failure> findFailure(List<String> inputs) {
        return runBatch(inputs).map(failure -> {
            if (inputs.size() == 1) return failure;
            int half = inputs.size() / 2;
            return findFailure(inputs.subList(0, half))
                    .or(() -> findFailure(inputs.subList(half, inputs.size())))
                    .orElse(failure);
        });
    }

    /** Removes substrings from the input as long as the kind of failure is unchanged. */
    Failure shrinkFailure(Failure failure) {
        if (failure.inputs.size() > 1 || failure.report.startsWith(TIMEOUT_REPORT)) return failure;
        Failure smallest = failure;
        for (int size = failure.inputs.get(0).length() / 2; size > 0; size /= 2) {
            for (int offset = smallest.inputs.get(0).length() - size; offset >= 0; offset -= size) {
                String input = smallest.inputs.get(0);
                smallest = runBatch(List.of(input.substring(0, offset) + input.substring(offset + size)))
                        .filter(smaller -> smaller.getKind().equals(failure.getKind()))
                        .orElse(smallest);
            }
        }
        return smallest;
    }

    private Optional<Failure> runBatch(List<String> inputs) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> arguments =
                Stream.concat(Stream.of(target.getLabel()), inputs.stream()).toList();
        Host host = new Host(InputStream.nullInputStream(), out, out, false, arguments, Map.of(), Path.of("/"));
        Context context = new Context(program, host, SETTINGS);
        Execution execution =
                new Execution(context, SCRIPT, () -> inputs.forEach(input -> target.parseInput(context, input)));
        Thread thread = new PhpThread(context, execution, "fuzz");
        thread.setUncaughtExceptionHandler(
                (failedThread, failure) -> failure.printStackTrace(new PrintStream(out, true, StandardCharsets.UTF_8)));
        thread.start();
        String report = awaitThread(thread).orElseGet(() -> Bytes.of(out.toByteArray()));
        return report.isEmpty() ? Optional.empty() : Optional.of(new Failure(inputs, report));
    }

    /** Waits for {@code thread}, and returns its stack trace if it exceeds {@code CPU_TIMEOUT}. */
    @SuppressWarnings({"deprecation", "removal"})
    private static Optional<String> awaitThread(Thread thread) {
        try {
            while (thread.isAlive() && THREADS.getThreadCpuTime(thread.threadId()) < CPU_TIMEOUT.toNanos())
                thread.join(100);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        if (!thread.isAlive()) return Optional.empty();
        String trace = Stream.of(thread.getStackTrace())
                .map(frame -> "\n\tat " + frame)
                .collect(Collectors.joining());
        try {
            thread.stop();
        } catch (UnsupportedOperationException _) {
            // The thread is a daemon, and keeps running until the JVM exits.
        }
        return Optional.of(TIMEOUT_REPORT + trace);
    }
}
