package phpjvm.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.packager.discovery.PathNames;
import phpjvm.runtime.value.Bytes;

/** The project's own .phpt cases. */
final class CasesTest {
    @TestFactory
    Stream<DynamicTest> casesPrintExpectedOutput() throws Exception {
        List<Path> cases = TestFiles.listFiles(TestFiles.CASES, ".phpt").stream()
                .filter(TestFiles::hasServer)
                .toList();
        List<ConformanceRunner.Outcome> outcomes = new ArrayList<>();
        for (LazyCalls rule : LazyCalls.values()) {
            outcomes.addAll(new ConformanceRunner(CompileOptions.of(rule))
                    .runCases(cases.stream()
                            .filter(path -> TestFiles.getLazyCalls(path) == rule)
                            .toList()));
        }
        assertEquals(cases.size(), outcomes.size());
        return outcomes.stream()
                .map(outcome -> dynamicTest(
                        outcome.original().toString(),
                        () -> assertTrue(
                                outcome.passed(), () -> outcome.original() + "\n" + outcome.describeDifference())));
    }

    /** Running a case loads, and so verifies, only the classes of the functions that it calls. */
    @TestFactory
    Stream<DynamicTest> generatedClassesPassJvmVerification() throws IOException {
        return Stream.concat(
                        TestFiles.listFiles(TestFiles.CASES, "").stream(),
                        TestFiles.listFiles(TestFiles.EXAMPLES, ".php").stream())
                .filter(path -> path.toString().endsWith(".phpt") || PathNames.hasPhpExtension(path.toString()))
                .map(path -> dynamicTest(path.toString(), () -> verifyClasses(path)));
    }

    private static void verifyClasses(Path path) throws Exception {
        String source = path.toString().endsWith(".phpt")
                ? PhptCase.read(path).getSection("FILE")
                : Bytes.of(Files.readAllBytes(path));
        Map<String, byte[]> classes = TestFiles.compileSource(path.toString(), source, TestFiles.getLazyCalls(path));
        ClassLoader loader = new ClassLoader(CasesTest.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name.replace('.', '/'));
                if (bytes == null) throw new ClassNotFoundException(name);
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        assertFalse(classes.isEmpty());
        for (String name : classes.keySet()) Class.forName(name.replace('/', '.'), true, loader);
    }

    @Test
    void infiniteLoopTimesOut(@TempDir Path directory) throws Exception {
        Path script = TestFiles.writeFiles(
                directory,
                "spin.php",
                "<?php register_shutdown_function(function () { echo 'stopped'; }); while (true) {}");
        InMemoryRun.Result result = new InMemoryRun(
                        CompileOptions.of(LazyCalls.EVERYWHERE).withPolling(), Map.of())
                .runScript(script, List.of(), "", 3);
        assertEquals(InMemoryRun.TIMED_OUT, result.exitCode());
        assertTrue(result.out().endsWith("stopped"), result.out());
    }
}
