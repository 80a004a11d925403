package phpjvm.property.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.desugar.Desugarer;
import phpjvm.frontend.parser.ParseResult;
import phpjvm.frontend.parser.Parser;
import phpjvm.frontend.printer.AstDumper;
import phpjvm.frontend.printer.AstPrinter;
import phpjvm.frontend.source.DiagnosticRenderer;
import phpjvm.frontend.source.SourceFile;
import phpjvm.programs.Construct;
import phpjvm.programs.Program;

/** Checks property 5 (printing and parsing round-trip) and the generator's guarantees. */
@AddLifecycleHook(FixedSeedHook.class)
@StatisticsReport(onFailureOnly = true)
class SyntaxPropertiesTest {
    private static final int MUTANT_COUNT = 10;
    private static final double MIN_COVERAGE_PERCENT = 4;
    private static final List<String> TOKEN_FRAGMENTS = List.of(
            "defer ", "lazy ", "(", ")", "{", "}", "[", "]", ";", ",", "\"", "'", "$", "&", "?->", "::", "...", "\\",
            "?>", "<?=", "/*", "#[", "<<<A\n", "\nA;", "{$", "${", "yield ", "new ", "fn", "static ", "\r", "\0",
            "\u00ff");

    @Provide
    Arbitrary<Program> programs() {
        return Program.createArbitrary();
    }

    @Property(tries = 500)
    void programsAreWellFormedAndCoverEveryConstruct(@ForAll("programs") Program program) {
        assertTrue(program.isWellFormed());
        for (Construct construct : Construct.values()) {
            Statistics.label(construct.name())
                    .collect(program.getConstructs().contains(construct))
                    .coverage(checker -> checker.check(true).percentage(percent -> percent >= MIN_COVERAGE_PERCENT));
        }
    }

    @Property(tries = 200)
    void printedTreesRoundTrip(@ForAll("programs") Program program) {
        assertRoundTrip(program.getTree());
    }

    @Property(tries = 200)
    void mutatedSourceYieldsDiagnosticOrTree(@ForAll("programs") Program program, @ForAll long seed) {
        Random random = new Random(seed);
        String original = program.getSource();
        for (int i = 0; i < MUTANT_COUNT; i++) {
            SourceFile mutant = new SourceFile("mutant.php", mutateSource(original, random));
            ParseResult parsed = parseSource(mutant.getText());
            Desugarer.Result result =
                    new Desugarer(List.of(mutant), Program.OPTIONS, false).desugarWithSupportFile("s.php", mutant);
            result.diagnostics()
                    .forEach(diagnostic -> assertFalse(
                            DiagnosticRenderer.renderDiagnostic(diagnostic).isEmpty()));
            if (result.hasErrors()) continue;
            assertRoundTrip(parsed.script());
            assertFalse(parseSource(result.text()).hasErrors(), result::text);
        }
    }

    private static String mutateSource(String source, Random random) {
        int start = random.nextInt(source.length());
        int end = Math.min(source.length(), start + random.nextInt(12));
        return switch (random.nextInt(8)) {
            case 0 -> source.substring(0, start);
            case 1, 2 -> source.substring(0, start) + source.substring(end);
            case 3 -> source.substring(0, end) + source.substring(start);
            case 4 -> source.substring(0, start) + (char) random.nextInt(256) + source.substring(start + 1);
            default ->
                source.substring(0, start)
                        + TOKEN_FRAGMENTS.get(random.nextInt(TOKEN_FRAGMENTS.size()))
                        + source.substring(start);
        };
    }

    private static void assertRoundTrip(Script tree) {
        String printed = AstPrinter.print(tree);
        assertEquals(AstDumper.dump(tree), AstDumper.dump(parseSource(printed).script()), printed);
    }

    private static ParseResult parseSource(String text) {
        return Parser.parse(new SourceFile("printed.php", text), Program.OPTIONS);
    }
}
