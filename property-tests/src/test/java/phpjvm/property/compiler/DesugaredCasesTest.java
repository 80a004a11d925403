package phpjvm.property.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.frontend.desugar.Desugarer;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.SourceFile;
import phpjvm.programs.Program;

/** Desugars the compiler's test cases for defer and lazy, and runs them on reference PHP. */
class DesugaredCasesTest {
    private static final Path CASES = Path.of("../conformance/src/test/resources/cases");

    @TestFactory
    Stream<DynamicTest> desugaredCasesPrintExpectedOutput(@TempDir Path directory) throws IOException {
        ReferencePhp php = new ReferencePhp();
        List<DynamicTest> tests = new ArrayList<>();
        for (String group : List.of("defer", "lazy", "lazy-same-file")) {
            try (Stream<Path> files = Files.list(CASES.resolve(group))) {
                files.sorted()
                        .forEach(file -> tests.add(dynamicTest(
                                CASES.relativize(file).toString(),
                                () -> checkCase(
                                        Resources.readFile(file), group.endsWith("same-file"), php, directory))));
            }
        }
        return tests.stream().onClose(php::close);
    }

    private static void checkCase(String phpt, boolean sameFileCalls, ReferencePhp php, Path directory)
            throws IOException {
        String[] sections = phpt.split("(?m)^--(FILE|EXPECTF?)--\n", -1);
        String expected = sections[2].strip();
        SourceFile source = new SourceFile("case.php", sections[1]);
        Desugarer.Result result =
                new Desugarer(List.of(source), Program.OPTIONS, sameFileCalls).desugarSelfContained(source);
        if (expected.startsWith("Fatal error: ")) {
            assertTrue(result.hasErrors());
            Diagnostic error = result.diagnostics().get(0);
            assertEquals(expected, "Fatal error: " + error.message() + " in %s on line " + error.line() + "%A");
            return;
        }
        assertFalse(result.hasErrors(), result.diagnostics()::toString);
        assertEquals(source.getText().split("\n", -1).length, result.text().split("\n", -1).length, "lines");
        assertEquals(
                expected,
                php.runScript(Resources.writeFile(directory.resolve("case.php"), result.text()))
                        .output()
                        .strip());
    }
}
