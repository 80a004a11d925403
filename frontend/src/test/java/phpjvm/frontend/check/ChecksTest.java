package phpjvm.frontend.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import phpjvm.frontend.Cases;
import phpjvm.frontend.Syntax;
import phpjvm.frontend.source.Diagnostic;

class ChecksTest {
    @TestFactory
    Stream<DynamicTest> diagnosticsMatchPhp() {
        return Stream.of(
                        "writes",
                        "class-names",
                        "functions",
                        "control-flow",
                        "expressions",
                        "namespaces",
                        "classes",
                        "attributes",
                        "order-and-lines")
                .flatMap(topic -> Cases.createTests("check/" + topic + ".txt", Syntax::lintCode));
    }

    @TestFactory
    Stream<DynamicTest> enforcesTheRulesOfDeferAndLazy() {
        return Cases.createTests("check/defer-and-lazy.txt", Syntax::lintCode);
    }

    @Test
    void continuesAfterError() {
        List<Diagnostic> diagnostics =
                Syntax.collectDiagnostics("<?php\nbreak;\nclass A { public public $a; }\nfunction f($a, $a) {}");
        assertEquals(
                List.of(2, 3, 4),
                diagnostics.stream().map(Diagnostic::line).sorted().toList());
    }
}
