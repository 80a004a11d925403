package phpjvm.property.compiler;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import phpjvm.programs.Program;

@AddLifecycleHook(FixedSeedHook.class)
@StatisticsReport(onFailureOnly = true)
class CompilerPropertiesTest {
    /** Output that shows that a run executed a construct, rather than only containing it. */
    private static final List<String> COVERAGE_MARKERS =
            List.of("deferred ", "evaluate ", "destruct ", "caught <", "uncaught <");

    private static final double MIN_COVERAGE_PERCENT = 10;

    @Provide
    Arbitrary<Program> programs() {
        return Program.createArbitrary();
    }

    private CompilerProperties properties;

    @BeforeProperty
    void createFixture() throws IOException {
        properties = new CompilerProperties();
    }

    @AfterProperty
    void closeFixture() throws IOException {
        properties.close();
    }

    @Property(tries = 200)
    void generatedProgramsSatisfyProperties(@ForAll("programs") Program program) throws IOException {
        String output = properties.checkProgram(program.getSource()).output();
        for (String marker : COVERAGE_MARKERS) {
            Statistics.label(marker)
                    .collect(output.contains(marker))
                    .coverage(checker -> checker.check(true).percentage(percent -> percent >= MIN_COVERAGE_PERCENT));
        }
    }

    /** Reported as skipped if property 2 could not be checked against reference PHP. */
    @Example
    void referencePhpIsAvailable() {
        ReferencePhp.requirePresent();
    }
}
