package phpjvm.property.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import phpjvm.frontend.desugar.Desugarer;
import phpjvm.frontend.source.SourceFile;
import phpjvm.programs.Program;

/** nikic/PHP-Parser, on which PHP's analysers and coverage tools are built, reads desugared code with the source's line numbers. */
class PhpParserLinesTest {
    /** The autoloader of Debian's php-parser package. */
    private static final Path PHP_PARSER = Path.of("/usr/share/php/PhpParser/autoload.php");

    private static final String MARKER = "'marker'";

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void everyMarkerKeepsItsLine(String newline, @TempDir Path directory) throws IOException {
        assumeTrue(Files.exists(PHP_PARSER) || "true".equals(System.getenv("CI")), "Install the package php-parser");
        List<String> lines = new ArrayList<>(Resources.readFile(Resources.getPath("marked-lines.php"))
                .lines()
                .toList());
        StringBuilder expected = new StringBuilder();
        for (int number = 1; number <= lines.size(); number++) {
            if (lines.get(number - 1).contains(MARKER))
                expected.append("marker " + number + " is on line " + number + "\n");
            lines.set(number - 1, lines.get(number - 1).replace(MARKER, "'marker " + number + "'"));
        }
        SourceFile source = new SourceFile("source.php", String.join(newline, lines));
        Desugarer.Result result = new Desugarer(List.of(source), Program.OPTIONS, false).desugarSelfContained(source);
        assertFalse(result.hasErrors(), result.diagnostics()::toString);

        Resources.writeFile(directory.resolve("desugared.php"), result.text());
        Path script = Files.copy(Resources.getPath("list-markers.php"), directory.resolve("list-markers.php"));
        try (ReferencePhp php = new ReferencePhp()) {
            assertEquals(new Outcome(expected.toString(), 0), php.runScript(script));
        }
    }
}
