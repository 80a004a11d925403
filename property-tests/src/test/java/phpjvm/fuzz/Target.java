package phpjvm.fuzz;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.DiagnosticRenderer;
import phpjvm.frontend.source.SourceFile;
import phpjvm.programs.Program;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.worker.Forms;

/** A parser to fuzz. Each has seeds in NAME.seeds, and a function of its name in targets.php that takes an input. */
enum Target {
    SOURCE {
        @Override
        void parseInput(Context context, String input) {
            ParsedFile.parse(new SourceFile("/mutant.php", input), Program.OPTIONS)
                    .diagnostics()
                    .forEach(DiagnosticRenderer::renderDiagnostic);
        }
    },
    PATTERN,
    SERIALIZED,
    JSON,
    DATE,
    FORM {
        @Override
        void parseInput(Context context, String input) {
            Forms.parseInput(context, input);
        }
    };

    /** Passes {@code input} to a parser that PHP code cannot call directly. */
    void parseInput(Context context, String input) {}

    String getLabel() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Returns one seed per line, or one per paragraph if the file has blank lines. A pilcrow in a seed represents a
     * line break.
     */
    List<String> loadSeeds() {
        String text = readResource(getLabel() + ".seeds");
        return List.of(text.split(text.contains("\n\n") ? "\n\n" : "\n")).stream()
                .map(seed -> seed.replace(Bytes.fromJava("¶"), "\n"))
                .toList();
    }

    static String readResource(String name) {
        try (InputStream in = Target.class.getResourceAsStream(name)) {
            return Bytes.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
