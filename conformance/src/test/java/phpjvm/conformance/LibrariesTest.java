package phpjvm.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.runtime.value.Bytes;

/** Runs one iteration of each library benchmark, and compares its output with PHP's. */
class LibrariesTest {
    private static final Path DRIVERS = Path.of("../benchmarks/libraries").toAbsolutePath();

    @TestFactory
    Stream<DynamicTest> outputMatchesPhp() throws IOException {
        String php = System.getenv("PHPJVM_REFERENCE_PHP");
        assumeTrue(php != null, "set PHPJVM_REFERENCE_PHP to a PHP 8.5 binary to compare with it");
        assumeTrue(Files.isDirectory(Path.of("/usr/share/php/Twig")), "install the packages in workloads.tsv");
        return Files.readAllLines(DRIVERS.resolve("workloads.tsv")).stream()
                .map(row -> DRIVERS.resolve(row.substring(0, row.indexOf('\t')) + ".php"))
                .map(driver -> dynamicTest(driver.getFileName().toString(), () -> assertSameOutput(php, driver)));
    }

    private static void assertSameOutput(String php, Path driver) throws IOException, InterruptedException {
        Process reference = new ProcessBuilder(php, "-n", driver.toString())
                .directory(DRIVERS.toFile())
                .redirectErrorStream(true)
                .start();
        String expected = Bytes.of(reference.getInputStream().readAllBytes());
        assertEquals(0, reference.waitFor());
        InMemoryRun.Result actual = new InMemoryRun(CompileOptions.of(LazyCalls.EVERYWHERE), Map.of())
                .runScript(driver.toRealPath(), List.of(), "", 300);
        assertEquals(new InMemoryRun.Result(expected, "", expected, 0), actual);
    }
}
