package phpjvm.packager;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import phpjvm.packager.discovery.PathNames;
import phpjvm.packager.discovery.Project;

/** Explains which files a jar contains, and which files the program refers to but the jar reads from disk. */
final class BundleReport {
    private static final int MAX_EXAMPLES = 3;

    private final Project project;
    private final String baseDirectory;

    /** Paths are reported relative to {@code baseDirectory}, as {@code --include} takes them. */
    BundleReport(Project project, String baseDirectory) {
        this.project = project;
        this.baseDirectory = baseDirectory;
    }

    /** Returns a warning for each withheld file that the program names, and one for all that it only matches. */
    List<String> listWarnings() {
        List<String> warnings = new ArrayList<>();
        List<String> matches = new ArrayList<>();
        for (Project.WithheldFile file : project.withheldFiles()) {
            String path = PathNames.relativizePath(file.path(), baseDirectory);
            if (file.reason().kind().namesFile) {
                warnings.add(path + " is not bundled, because " + file.cause()
                        + "; the jar reads it from disk at run time, unless --include names it");
            } else {
                matches.add(path);
            }
        }
        if (!matches.isEmpty()) {
            warnings.add("not bundled: " + String.join(", ", matches.subList(0, Math.min(MAX_EXAMPLES, matches.size())))
                    + (matches.size() > MAX_EXAMPLES ? " and " + (matches.size() - MAX_EXAMPLES) + " more" : "")
                    + "; --list shows why, and --include bundles a file by name");
        }
        return warnings;
    }

    /** Returns one line per file or extension, with a status, a name and a reason separated by tabs. */
    String formatListing(Map<String, String> extensionReasons) {
        StringBuilder lines = new StringBuilder();
        String root = project.root();
        for (Project.Member file : project.files()) {
            appendLine(
                    lines,
                    file.code() == null ? "data" : "code",
                    PathNames.relativizePath(file.path(), root),
                    file.reason().describe(root));
        }
        extensionReasons.forEach((name, reason) -> appendLine(lines, "extension", name, reason));
        for (Project.WithheldFile file : project.withheldFiles())
            appendLine(lines, "omitted", PathNames.relativizePath(file.path(), root), file.cause());
        return lines.toString();
    }

    /** Control characters in file names are escaped, so that a name cannot forge a line. */
    private static void appendLine(StringBuilder lines, String... fields) {
        lines.append(Stream.of(fields)
                .map(field -> field.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t"))
                .collect(Collectors.joining("\t", "", "\n")));
    }
}
