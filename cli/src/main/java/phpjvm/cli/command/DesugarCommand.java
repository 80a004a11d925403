package phpjvm.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.desugar.Desugarer;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.packager.CommandException;
import phpjvm.packager.check.DiagnosticReport;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.RecordingFileSystem;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.value.Bytes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code phpjvm desugar}. */
@Command(
        name = "desugar",
        description = "Rewrites defer and lazy as plain PHP 8.5, keeping every line number.",
        footer = {"  phpjvm desugar app.php > plain.php", "  phpjvm desugar src -o plain"})
final class DesugarCommand implements Callable<Integer> {
    private static final String SUPPORT = "phpjvm-support.php";

    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE|DIR",
            description = "A file, which comes out self-contained, or a tree, which shares one " + SUPPORT + ".")
    private String input = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The file or directory to write; by default a file goes to standard output.")
    private @Nullable String output;

    @Mixin
    private LanguageOptions language = new LanguageOptions();

    DesugarCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Path path = LanguageOptions.resolvePath(input);
        try {
            if (!Files.isDirectory(path)) desugarFile(path);
            else if (output != null) desugarTree(new TreeCopy(path, LanguageOptions.resolvePath(output)));
            else throw new CommandException(input + " is a directory, so name one to write with -o");
        } catch (IOException e) {
            throw new CommandException("cannot desugar " + input + (output == null ? "" : " to " + output), e);
        }
        return 0;
    }

    private void desugarFile(Path path) throws IOException {
        Script script = language.readScript(input);
        List<SourceFile> program =
                script.discoverProject(new RecordingFileSystem(), IncludeExcludeFilter.NONE).getSources().stream()
                        .map(ParsedFile::source)
                        .toList();
        SourceFile entry = program.stream()
                .filter(file -> file.getPath().equals(script.source().getPath()))
                .findFirst()
                .orElse(script.source());
        Desugarer.Result result = createDesugarer(program).desugarSelfContained(entry);
        reportDiagnostics(result.diagnostics());
        if (output == null) {
            terminal.printOutput(result.text());
            return;
        }
        Path target = TreeCopy.resolveRealPath(LanguageOptions.resolvePath(output));
        if (target.equals(TreeCopy.resolveRealPath(path))
                || program.stream().anyMatch(file -> file.getPath().equals(NativePaths.toBytes(target)))) {
            throw new CommandException("will not overwrite the input " + output);
        }
        TreeCopy.writeFile(target, out -> out.write(Bytes.toArray(result.text())), path);
    }

    private void desugarTree(TreeCopy tree) throws IOException {
        Map<Path, SourceFile> code = tree.readSources();
        Desugarer desugarer = createDesugarer(List.copyOf(code.values()));
        Map<Path, String> texts = new HashMap<>();
        List<Diagnostic> diagnostics = new ArrayList<>();
        code.forEach((path, file) -> {
            Desugarer.Result result =
                    desugarer.desugarWithSupportFile("../".repeat(path.getNameCount() - 1) + SUPPORT, file);
            if (result.hasErrors() && isInvalidStandardPhp(file)) {
                terminal.printError("warning: " + file.getPath() + " does not compile, and is copied as it is\n");
                return;
            }
            diagnostics.addAll(result.diagnostics());
            texts.put(path, result.text());
            if (result.usesSupport()) texts.computeIfAbsent(Path.of(SUPPORT), name -> Desugarer.getSupportFileText());
        });
        SourceFile conflictingFile = code.get(Path.of(SUPPORT));
        if (conflictingFile != null && !conflictingFile.getText().equals(Desugarer.getSupportFileText()))
            throw new CommandException("the name of " + SUPPORT + " is needed for the support file");
        reportDiagnostics(diagnostics);
        for (Path stale : tree.copyTree(texts))
            terminal.printError("warning: " + NativePaths.toBytes(stale)
                    + " has no source any more, and is kept because it has been modified\n");
    }

    /** Libraries ship invalid files as templates and test fixtures. */
    private boolean isInvalidStandardPhp(SourceFile file) {
        String text = Bytes.toLowerCase(file.getText());
        return !text.contains("defer")
                && !text.contains("lazy")
                && ParsedFile.parse(file, getSourceOptions()).hasErrors();
    }

    private SourceOptions getSourceOptions() {
        return SourceOptions.ofFile(Script.isShortOpenTagEnabled(language.getSettings()));
    }

    private Desugarer createDesugarer(List<SourceFile> program) {
        return new Desugarer(
                program, getSourceOptions(), language.getCompileOptions().lazyCalls() == LazyCalls.SAME_FILE);
    }

    private void reportDiagnostics(List<Diagnostic> diagnostics) {
        DiagnosticReport report = new DiagnosticReport(diagnostics, List.of());
        terminal.printError(report.renderText());
        if (report.getErrorCount() > 0)
            throw new CommandException(
                    DiagnosticReport.formatCount(report.getErrorCount(), "error") + ", so nothing was written");
    }
}
