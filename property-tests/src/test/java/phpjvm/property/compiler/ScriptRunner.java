package phpjvm.property.compiler;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilingProgram;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.programs.Program;
import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.Host;
import phpjvm.runtime.value.Bytes;

/**
 * Compiles and runs scripts in this JVM, with the reference count verifier enabled. The files that every script
 * includes are compiled once, and each run has its own context.
 */
final class ScriptRunner {
    private static final Map<String, String> SETTINGS = Map.of(
            "display_errors", "1",
            "log_errors", "0",
            "zend.exception_ignore_args", "1",
            "fatal_error_backtraces", "0",
            "phpjvm.check_counts", "1");

    private final CompilingProgram shared;

    ScriptRunner(CompileOptions options, List<Path> sharedFiles) throws IOException {
        List<ParsedFile> files = new ArrayList<>();
        for (Path file : sharedFiles) {
            files.add(ParsedFile.parse(
                    new SourceFile(Bytes.fromJava(file.toString()), Resources.readFile(file)), Program.OPTIONS));
        }
        shared = new CompilingProgram(files, options, false);
    }

    Outcome runScript(Path script) {
        String path = Bytes.fromJava(script.toString());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Host host =
                new Host(InputStream.nullInputStream(), out, out, false, List.of(path), Map.of(), script.getParent());
        Execution execution = new Execution(new Context(shared, host, SETTINGS), path);
        int exitCode = assertTimeoutPreemptively(Duration.ofMinutes(1), execution::runAndWait);
        return new Outcome(Bytes.of(out.toByteArray()), exitCode);
    }
}
