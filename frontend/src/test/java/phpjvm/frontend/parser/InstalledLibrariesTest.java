package phpjvm.frontend.parser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import phpjvm.frontend.Syntax;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.DiagnosticRenderer;

class InstalledLibrariesTest {
    /** The directory in which Debian installs PHP libraries. */
    private static final Path LIBRARIES = Path.of("/usr/share/php");

    @Test
    void everyFileParsesAndPassesTheChecks() throws IOException {
        assumeTrue(Files.isDirectory(LIBRARIES));
        try (Stream<Path> paths = Files.walk(LIBRARIES)) {
            for (Path path : paths.filter(file -> file.toString().endsWith(".php") && Files.isRegularFile(file))
                    .toList()) {
                List<String> errors =
                        Syntax.collectDiagnostics(Files.readString(path, StandardCharsets.ISO_8859_1)).stream()
                                .filter(Diagnostic::isError)
                                .map(DiagnosticRenderer::renderDiagnostic)
                                .toList();
                assertEquals(List.of(), errors, path.toString());
            }
        }
    }
}
