package phpjvm.frontend.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import phpjvm.frontend.Syntax;

class DiagnosticRendererTest {
    @Test
    void rendersLocationSourceLineAndHint() {
        assertEquals("""
                test.php:3:5: error: Cannot modify lazy parameter $x
                 3 |     $x = 1;
                   |     ^^
                   = hint: a lazy parameter is read-only; copy its value first: $copy = $x;
                """, renderFirstDiagnostic("<?php\r\nfunction f(lazy $x) {\r\n    $x = 1;\r\n}"));
    }

    @Test
    void suggestsMissingSemicolon() {
        assertEquals("""
                test.php:3:1: error: syntax error, unexpected token "echo"
                 3 | echo $a;
                   | ^^^^
                   = hint: is a ';' missing at the end of line 2?
                """, renderFirstDiagnostic("<?php\n$a = 1\necho $a;"));
    }

    @Test
    void locatesUnclosedBracket() {
        assertEquals("""
                test.php:1:14: error: Unclosed '{' on line 1
                 1 | <?php if (1) {
                   |              ^
                   = hint: add the missing '}'
                """, renderFirstDiagnostic("<?php if (1) {\n\n"));
    }

    @Test
    void countsCharactersAndKeepsTabs() {
        assertEquals(
                "test.php:1:12: error: Cannot use empty list\n 1 | <?php\t'\u00c3\u00a9'; [] = 1;\n   |      \t     ^^\n",
                renderFirstDiagnostic("<?php\t'\u00c3\u00a9'; [] = 1;"));
    }

    private static String renderFirstDiagnostic(String file) {
        return DiagnosticRenderer.renderDiagnostic(
                Syntax.collectDiagnostics(file).get(0));
    }
}
