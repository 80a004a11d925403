package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import phpjvm.cli.Processes.Result;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.value.Bytes;

/** A source file in Latin-1 with CRLF line endings, whose name contains a space and a non-ASCII character. */
@Timeout(120)
final class SourceEncodingTest {
    private static final String SHEBANG = "#!/usr/bin/env php\r\n";
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(strings = {SHEBANG, BYTE_ORDER_MARK})
    void allCommandsAcceptFile(String prefix) throws Exception {
        String path = NativePaths.toBytes(directory) + "/caf\u00c3\u00a9 menu.php";
        String code = "<?php\r\necho <<<T\r\n  cr\u00e8me\r\n  pot\r\n  T, __LINE__ ?>\r\nend\r\n";
        Files.write(NativePaths.toPath(path), Bytes.toArray(prefix + code));
        boolean skipped = prefix.equals(SHEBANG);
        Result expected =
                new Result(0, skipped ? "cr\u00e8me\r\npot6end\r\n" : prefix + "cr\u00e8me\r\npot5end\r\n", "");

        Processes processes = new Processes(directory, Map.of("LC_ALL", "C"), "");
        Stream<String> shell = Stream.of("sh", "-c", "exec \"$@\" *menu.php", "sh");
        assertEquals(
                expected,
                processes.runCommand(Stream.concat(shell, Processes.getPhpjvmCommand("run").stream())
                        .toList()));

        Path jar = directory.resolve("app.jar");
        assertEquals(0, Processes.runInProcess("build", path, "-o", jar).exitCode());
        assertEquals(expected, processes.runJar(jar));

        assertEquals(0, Processes.runInProcess("check", path).exitCode());
        assertEquals(new Result(0, prefix + code, ""), Processes.runInProcess("desugar", path));
    }
}
