package phpjvm.property.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.desugar.Desugarer;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.source.SourceFile;
import phpjvm.programs.Program;
import phpjvm.runtime.Execution;

/** Checks properties 1 to 4, which share one compiled run of each program. */
final class CompilerProperties implements AutoCloseable {
    private static final int SPLIT_METHOD_SIZE = 800;
    private static final String SUPPORT = "support.php";
    private static final String SCRIPT = "program.php";

    private final Path rootDirectory = Files.createTempDirectory("property").toRealPath();
    private final Path desugaredDirectory = Files.createDirectory(rootDirectory.resolve("plain"));
    private final SourceFile prelude =
            new SourceFile(Program.PRELUDE, Resources.readFile(Resources.getPath(Program.PRELUDE)));
    private final @Nullable ReferencePhp php = ReferencePhp.isPresent() ? new ReferencePhp() : null;
    private final ScriptRunner optimized;
    private final ScriptRunner unoptimized;
    private final ScriptRunner split;
    private final ScriptRunner desugared;

    CompilerProperties() throws IOException {
        List<Path> shared = List.of(Resources.writeFile(rootDirectory.resolve(Program.PRELUDE), prelude.getText()));
        CompileOptions defaultOptions = CompileOptions.of(LazyCalls.EVERYWHERE);
        optimized = new ScriptRunner(defaultOptions.withVerification(), shared);
        unoptimized = new ScriptRunner(
                new CompileOptions(defaultOptions.lazyCalls(), false, defaultOptions.methodSizeLimit(), true), shared);
        split = new ScriptRunner(
                new CompileOptions(defaultOptions.lazyCalls(), true, SPLIT_METHOD_SIZE, false).withArgumentRecording(),
                shared);
        Path support = Resources.writeFile(desugaredDirectory.resolve(SUPPORT), Desugarer.getSupportFileText());
        desugared = new ScriptRunner(
                defaultOptions,
                List.of(
                        support,
                        Resources.writeFile(desugaredDirectory.resolve(Program.PRELUDE), desugarFile(prelude))));
    }

    /** Asserts the properties for {@code source}, and returns the outcome of its optimized run. */
    Outcome checkProgram(String source) throws IOException {
        Path script = Resources.writeFile(rootDirectory.resolve(SCRIPT), source);
        Path desugaredScript =
                Resources.writeFile(desugaredDirectory.resolve(SCRIPT), desugarFile(new SourceFile(SCRIPT, source)));
        Outcome compiled = optimized.runScript(script);
        assertRefCountsAreValid(compiled);
        if (php != null) {
            assertSameAsDesugared(
                    compiled, php.runScript(desugaredScript), "Property 2: compiled(p) = PHP running desugar(p)");
        }
        assertSameAsDesugared(
                compiled, desugared.runScript(desugaredScript), "Property 1: compiled(p) = compiled(desugar(p))");
        assertEquals(compiled, unoptimized.runScript(script), "Property 3: with optimisations = without them");
        assertEquals(compiled, split.runScript(script), "Property 3: with whole methods = with methods split");
        return compiled;
    }

    private String desugarFile(SourceFile file) {
        Desugarer.Result result =
                new Desugarer(List.of(prelude, file), Program.OPTIONS, false).desugarWithSupportFile(SUPPORT, file);
        assertFalse(result.hasErrors(), result.diagnostics()::toString);
        return result.text();
    }

    /**
     * The other runs must have the same outcome, including the exit code, so this also verifies their reference counts.
     */
    private static void assertRefCountsAreValid(Outcome outcome) {
        assertNotEquals(
                Execution.INTERNAL_ERROR, outcome.exitCode(), () -> "Property 4: no reference is leaked\n" + outcome);
        Set<String> destructed = new HashSet<>();
        outcome.output()
                .lines()
                .filter(CompilerProperties::isFromDestructor)
                .forEach(line ->
                        assertTrue(destructed.add(line), () -> "Property 4: " + line + " ran twice\n" + outcome));
    }

    private static void assertSameAsDesugared(Outcome compiled, Outcome desugared, String property) {
        assertEquals(sortDestructorsAfterExit(compiled), sortDestructorsAfterExit(desugared), property);
    }

    /** Desugared PHP cannot reproduce the order of deferred calls relative to destructors after exit(). */
    private static Outcome sortDestructorsAfterExit(Outcome outcome) {
        List<String> lines = new ArrayList<>(List.of(outcome.output().split("\n", -1)));
        int exit = lines.indexOf("exit");
        if (exit >= 0)
            lines.subList(exit, lines.size()).sort(Comparator.comparing(line -> isFromDestructor(line) ? line : ""));
        return new Outcome(String.join("\n", lines), outcome.exitCode());
    }

    private static boolean isFromDestructor(String line) {
        return line.startsWith("destruct ");
    }

    @Override
    public void close() throws IOException {
        if (php != null) php.close();
        try (Stream<Path> files = Files.walk(rootDirectory)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
        }
    }
}
