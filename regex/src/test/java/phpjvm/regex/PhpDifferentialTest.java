package phpjvm.regex;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PhpDifferentialTest {
    private static final int CASE_COUNT = 10_000;

    /**
     * Disables a PCRE2 10.47 optimization that incorrectly makes some repeats possessive, such as the first in
     * {@code a*(b){0,2}+a}.
     */
    private static final String NO_AUTO_POSSESS = "(*NO_AUTO_POSSESS)";

    @Test
    void generatedPatternsMatchAsInPhp(@TempDir Path directory) throws Exception {
        String php = System.getenv("PHPJVM_REFERENCE_PHP");
        assumeTrue(php != null, "set PHPJVM_REFERENCE_PHP to a PHP 8.5 binary to compare with it");
        // Verbs are excluded because PCRE2's JIT and interpreter give different results for some of them.
        CaseGenerator generator = new CaseGenerator(85, false);
        List<String> inputs = Stream.generate(
                        () -> NO_AUTO_POSSESS + generator.generateCase().toLine())
                .limit(CASE_COUNT)
                .toList();
        Path script = Path.of(getClass().getResource("answer.php").toURI());
        Process process = new ProcessBuilder(php, "-n", script.toString())
                .redirectInput(
                        Files.write(directory.resolve("cases.tsv"), inputs).toFile())
                .redirectErrorStream(true)
                .start();
        List<String> lines = new String(process.getInputStream().readAllBytes(), ISO_8859_1)
                .lines()
                .toList();
        assertEquals(0, process.waitFor());
        assertEquals(CASE_COUNT, lines.size());

        List<String> completed =
                lines.stream().filter(line -> !line.endsWith("limit exhausted")).toList();
        assertTrue(completed.size() > CASE_COUNT * 0.99, "PHP gave up on too many cases");
        for (String line : completed) {
            assertEquals(
                    MatchCase.getExpectedResult(line),
                    MatchCase.parseLine(line).computeResult(MatchCase.Tier.INTERPRETED),
                    line);
        }
    }
}
