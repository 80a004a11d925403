package phpjvm.frontend.desugar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import phpjvm.frontend.check.Checks;
import phpjvm.frontend.parser.ParseResult;
import phpjvm.frontend.parser.Parser;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;

/** Tests the generated text. The property-tests module tests its behaviour on real PHP. */
class DesugarerTest {
    private static final SourceOptions OPTIONS = SourceOptions.ofFile(false);
    private static final SourceFile LIBRARY = new SourceFile(
            "library.php",
            "<?php function trace(lazy $text) {} class Log { function __construct(lazy $a) {} function add(lazy $a) {} }");

    private static Desugarer.Result desugarText(String text) {
        SourceFile file = new SourceFile("test.php", text);
        return new Desugarer(List.of(LIBRARY, file), OPTIONS, false).desugarWithSupportFile("support.php", file);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\u00ef\u00bb\u00bf<p>caf\u00e9</p>\r\n<?= get_defined_vars() ?>\r\n",
                "<?php defer(1); function f(Lazy $lazy) {} new Exception('x'); $log->other(1); $f(1);",
                "<?php trace(...$all); $log->add(); $log->add(other: 1); const LOG = new Log(1);",
                "<?php namespace Own; function trace($text) {} trace(1);",
            })
    void fileWithoutLazyCallsIsUnchanged(String text) {
        assertEquals(new Desugarer.Result(text, false, List.of()), desugarText(text));
    }

    @Test
    void preservesUneditedBytes() {
        String before = "#!/usr/bin/env php\r\n<?php\r\ndeclare(strict_types=1);";
        String expected = before + " require_once __DIR__ . \"/support.php\"; \r\n// caf\u00e9\r\n"
                + "trace( \\PhpJvm\\LazyValue::suspend(fn () => 1\r\n + 2) );\r\n";
        assertEquals(
                expected,
                desugarText(before + "\r\n// caf\u00e9\r\ntrace( 1\r\n + 2 );\r\n")
                        .text());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>\n<?= 1 ?>\n<?php defer f() ?>\n</p>\n",
                "<?php\ndefer f(); // to the end",
                "<?php\ndefer f();\n__halt_compiler();\ndata\n",
                "<?php\nnamespace A { defer f(); }\nnamespace { }\n__halt_compiler();",
                "<?php\nfunction f() { defer exit;\n}",
                "<?php\n$log->add(function () { ?>\ntext\n<?= `a\n$b` ?>\n<?php yield\nfrom <<<'A'\n x\n A; });\n",
            })
    void preservesLineCount(String text) {
        String desugared = desugarText(text).text();
        assertEquals(text.split("\n", -1).length, desugared.split("\n", -1).length);
        assertFalse(text.equals(desugared));
        ParseResult parsed = Parser.parse(new SourceFile("plain.php", desugared), OPTIONS);
        assertEquals(List.of(), parsed.diagnostics());
        assertFalse(Checks.checkScript(parsed.script()).stream().anyMatch(Diagnostic::isError), desugared);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<?php defer f(); goto end; function f() {} end:",
                "<?php defer ($a?->b)->c();",
                "<?php $a?->b::add(1);",
            })
    void rejectsUnsupportedConstructs(String text) {
        Desugarer.Result result = desugarText(text);
        assertTrue(result.hasErrors());
        assertTrue(result.diagnostics().get(0).message().startsWith("Cannot desugar"));
    }

    @Test
    void rejectsDuplicationAboveDepthLimit() {
        assertFalse(desugarText("<?php " + "$log->add(".repeat(10) + "1" + ")".repeat(10) + ";")
                .hasErrors());
        assertTrue(desugarText("<?php " + "$log->add(".repeat(100) + "1" + ")".repeat(100) + ";")
                .hasErrors());
        assertFalse(desugarText("<?php " + "trace(".repeat(100) + "1" + ")".repeat(100) + ";")
                .hasErrors());
    }

    @Test
    void warnsThatIncludedCodeSeesLazyParametersAsObjects() {
        Desugarer.Result result = desugarText("<?php function render(lazy $data) { include 'template.php'; }");
        assertEquals(
                List.of(Diagnostic.Severity.WARNING),
                result.diagnostics().stream().map(Diagnostic::severity).toList());
    }
}
