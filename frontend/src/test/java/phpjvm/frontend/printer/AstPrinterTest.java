package phpjvm.frontend.printer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import phpjvm.frontend.Cases;
import phpjvm.frontend.Syntax;
import phpjvm.frontend.ast.Script;

class AstPrinterTest {
    @TestFactory
    Stream<DynamicTest> assertionTextMatchesPhp() {
        return Cases.createTests("ast/assertions.txt", code -> {
            String printed = AstPrinter.print(Syntax.parseExpression("[" + code + "]"));
            return printed.substring(1, printed.length() - 1);
        });
    }

    @Test
    void printedGrammarParsesToSameTree() {
        Script script = Syntax.parseScript(Cases.readResource("ast/grammar.php"));
        assertEquals(AstDumper.dump(script), AstDumper.dump(Syntax.parseScript(AstPrinter.print(script))));
    }

    @Test
    void dumpOmitsFormatting() {
        assertEquals(
                """
                Script
                  statements: FunctionDeclaration
                    function: FunctionDecl kind=FUNCTION name="f"
                      params: Param name="a" lazy
                      body: Defer
                        call: Call
                          callee: Name resolved="g"
                          arguments: ArgumentList
                            items: Argument
                              value: StringLiteral value="\\n\\xff"
                """,
                AstDumper.dump(Syntax.parseScript("<?php function f(lazy $a) { ; { defer \\g((\"\\n\\xff\")); } }")));
    }
}
