package phpjvm.packager.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import phpjvm.frontend.lint.ExtensionLinter;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.DiagnosticRenderer;
import phpjvm.frontend.source.Span;
import phpjvm.packager.discovery.Project;

/**
 * The diagnostics of a set of files, as {@code check} and {@code build} report them.
 *
 * @param libraryDiagnostics rendered as one-line warnings, because they matter only if the program runs that code
 */
public record DiagnosticReport(List<Diagnostic> diagnostics, List<Diagnostic> libraryDiagnostics) {
    public static DiagnosticReport of(Project project, LazyCalls lazyCalls) {
        ExtensionLinter linter = createLinter(project.getSources(), lazyCalls);
        MissingBuiltins missing = new MissingBuiltins(project.getSources());
        List<Diagnostic> diagnostics = new ArrayList<>();
        Map<String, Diagnostic> libraryDiagnostics = new LinkedHashMap<>();
        for (Project.Member member : project.files()) {
            ParsedFile file = member.code();
            if (file == null) continue;
            if (member.firstParty()) {
                diagnostics.addAll(file.diagnostics());
                diagnostics.addAll(missing.getWarnings(file));
                diagnostics.addAll(linter.findWarnings(file.script()));
                continue;
            }
            file.diagnostics().stream()
                    .filter(Diagnostic::isError)
                    .limit(1)
                    .forEach(error -> libraryDiagnostics.put(member.path(), error));
            for (Diagnostic warning : missing.getWarnings(file))
                libraryDiagnostics.putIfAbsent(warning.message(), warning);
        }
        return new DiagnosticReport(diagnostics, List.copyOf(libraryDiagnostics.values()));
    }

    public static DiagnosticReport of(List<ParsedFile> files, LazyCalls lazyCalls) {
        MissingBuiltins missing = new MissingBuiltins(files);
        ExtensionLinter linter = createLinter(files, lazyCalls);
        return new DiagnosticReport(
                files.stream()
                        .flatMap(file -> Stream.of(
                                file.diagnostics(), missing.getWarnings(file), linter.findWarnings(file.script())))
                        .flatMap(List::stream)
                        .toList(),
                List.of());
    }

    private static ExtensionLinter createLinter(List<ParsedFile> files, LazyCalls lazyCalls) {
        return new ExtensionLinter(files.stream().map(ParsedFile::script).toList(), lazyCalls == LazyCalls.SAME_FILE);
    }

    public int getErrorCount() {
        return (int) diagnostics.stream().filter(Diagnostic::isError).count();
    }

    public String renderText() {
        return Stream.concat(
                        libraryDiagnostics.stream().map(DiagnosticReport::renderLine),
                        diagnostics.stream().map(DiagnosticRenderer::renderDiagnostic))
                .collect(Collectors.joining());
    }

    private static String renderLine(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        return span.file().getPath() + ":" + span.getLine() + ":" + DiagnosticRenderer.getColumn(span) + ": warning: "
                + (diagnostic.isError() ? "this file fails if it is included: " : "") + diagnostic.message() + "\n";
    }

    public static String formatCount(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
