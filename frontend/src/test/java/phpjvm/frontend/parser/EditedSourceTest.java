package phpjvm.frontend.parser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import phpjvm.frontend.Cases;
import phpjvm.frontend.Syntax;
import phpjvm.frontend.printer.AstDumper;
import phpjvm.frontend.printer.AstPrinter;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.DiagnosticRenderer;

/** Properties that hold for any input, tested on a file that covers the whole grammar with a random range deleted. */
class EditedSourceTest {
    private static final String GRAMMAR = Cases.readResource("ast/grammar.php");

    @Property(tries = 1000, seed = "85")
    void everyDiagnosticRenders(@ForAll long offset, @ForAll @IntRange(min = 1, max = 12) int length) {
        for (Diagnostic diagnostic : Syntax.collectDiagnostics(deleteRange(offset, length))) {
            assertTrue(DiagnosticRenderer.renderDiagnostic(diagnostic).contains(diagnostic.message()));
        }
    }

    @Property(tries = 500, seed = "85")
    void printedSourceParsesToSameTree(@ForAll long offset, @ForAll @IntRange(min = 1, max = 12) int length) {
        ParseResult result = Syntax.parseFile(deleteRange(offset, length));
        if (!result.hasErrors()) {
            assertEquals(
                    AstDumper.dump(result.script()),
                    AstDumper.dump(Syntax.parseScript(AstPrinter.print(result.script()))));
        }
    }

    private static String deleteRange(long offset, int length) {
        int start = Math.floorMod(offset, GRAMMAR.length() - length);
        return GRAMMAR.substring(0, start) + GRAMMAR.substring(start + length);
    }
}
