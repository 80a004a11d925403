package phpjvm.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;

/**
 * Runs cases from PHP's test suite, which is not part of this repository, and compares the failures with a list.
 * {@code -Dphp.tests=DIR} sets their directory, and {@code -Dgolden.update} rewrites the list.
 */
final class PhpSuiteTest {
    private static final Path SUITE = Path.of(System.getProperty("php.tests", "../../shared/php85-tests"));
    private static final Path FAILING = Path.of("src/test/resources/php-tests-failing.txt");

    /** These assert a wall-clock time or run close to the timeout, so their outcome depends on the machine's load. */
    private static final Set<String> TIMING_DEPENDENT =
            Set.of("language/zend/concat/concat_003.phpt", "language/func/010.phpt");

    @Test
    void failingCasesMatchList() throws Exception {
        assumeTrue(Files.isDirectory(SUITE), "no directory " + SUITE);
        ConformanceRunner runner = new ConformanceRunner(CompileOptions.of(LazyCalls.EVERYWHERE));
        List<ConformanceRunner.Outcome> outcomes = runner.runCases(List.of(SUITE));
        Set<String> failing = outcomes.stream()
                .filter(outcome -> !outcome.passed())
                .map(PhpSuiteTest::getCaseName)
                .filter(name -> !TIMING_DEPENDENT.contains(name))
                .collect(Collectors.toCollection(TreeSet::new));
        System.out.println("PHP's suite: "
                + outcomes.stream().filter(ConformanceRunner.Outcome::passed).count() + " of " + outcomes.size()
                + " cases pass");
        if (System.getProperty("golden.update") != null) Files.write(FAILING, failing);

        Set<String> listed = new TreeSet<>(Files.readAllLines(FAILING));
        List<String> mismatches = new ArrayList<>();
        for (ConformanceRunner.Outcome outcome : outcomes) {
            boolean shouldFail = listed.remove(getCaseName(outcome));
            if (outcome.passed() != shouldFail || TIMING_DEPENDENT.contains(getCaseName(outcome))) continue;
            // Some cases depend on timing or share a file with a concurrent case, so each mismatch is rerun alone.
            if (mismatches.size() < 20
                    && runner.runCases(List.of(outcome.original())).get(0).passed() != shouldFail) continue;
            mismatches.add(
                    shouldFail
                            ? "passes now: " + getCaseName(outcome)
                            : "fails now: " + getCaseName(outcome) + "\n" + outcome.describeDifference());
        }
        for (String name : listed) mismatches.add("no such case: " + name);
        assertEquals("", String.join("\n", mismatches), "docs/commands.md says how to rewrite " + FAILING);
    }

    private static String getCaseName(ConformanceRunner.Outcome outcome) {
        return SUITE.relativize(outcome.original()).toString();
    }
}
