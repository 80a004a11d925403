package phpjvm.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import phpjvm.codegen.CompilerThreadPool;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.packager.CommandException;
import phpjvm.packager.check.DiagnosticReport;
import phpjvm.packager.discovery.PathNames;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.launch.DiskSources;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code phpjvm check}. */
@Command(
        name = "check",
        description = "Reports every error in PHP files without running anything. Exits with 1 if there is one.",
        footer = {"  phpjvm check src tests/boot.php", "  phpjvm check --format json src"})
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description =
                    "Files, and directories to search for .php, .inc and .phtml files and extensionless PHP scripts.")
    private List<String> paths = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default, on standard error) or json (on standard output).")
    private Format format = Format.TEXT;

    @Mixin
    private LanguageOptions language = new LanguageOptions();

    enum Format {
        TEXT,
        JSON
    }

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        SourceOptions options = SourceOptions.ofFile(Script.isShortOpenTagEnabled(language.getSettings()));
        List<Path> files = paths.stream()
                .flatMap(path -> listSourceFiles(NativePaths.toPath(path)).stream())
                .distinct()
                .toList();
        DiagnosticReport report = DiagnosticReport.of(
                CompilerThreadPool.mapInParallel(files, file -> ParsedFile.parse(readSource(file), options)),
                language.getCompileOptions().lazyCalls());
        int errorCount = report.getErrorCount();
        if (format == Format.JSON) {
            terminal.printOutput(JsonReport.of(report.diagnostics()));
        } else {
            terminal.printError(
                    report.renderText() + "Checked " + DiagnosticReport.formatCount(files.size(), "file") + ": "
                            + DiagnosticReport.formatCount(errorCount, "error") + ", "
                            + DiagnosticReport.formatCount(report.diagnostics().size() - errorCount, "warning") + "\n");
        }
        return errorCount == 0 ? 0 : 1;
    }

    private static List<Path> listSourceFiles(Path path) {
        if (!Files.isDirectory(path)) return List.of(path);
        try (Stream<Path> entries = Files.list(path)) {
            return entries.sorted()
                    .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .filter(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) || isCheckedFile(entry))
                    .flatMap(entry -> listSourceFiles(entry).stream())
                    .toList();
        } catch (IOException e) {
            throw new CommandException("cannot read " + NativePaths.toBytes(path), e);
        }
    }

    /** A file with another extension, such as a template of PHP code, need not be valid PHP. */
    private static boolean isCheckedFile(Path file) {
        String name = String.valueOf(file.getFileName());
        try {
            return (PathNames.hasPhpExtension(name) || !name.contains(".")) && PhpFiles.isPhpSource(file);
        } catch (IOException e) {
            throw new CommandException("cannot read " + NativePaths.toBytes(file), e);
        }
    }

    private static SourceFile readSource(Path file) {
        try {
            return new SourceFile(NativePaths.toBytes(file), DiskSources.readSource(file));
        } catch (IOException e) {
            throw new CommandException("cannot read " + NativePaths.toBytes(file), e);
        }
    }
}
