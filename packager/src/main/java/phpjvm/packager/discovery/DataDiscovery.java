package phpjvm.packager.discovery;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.source.Span;

/** Adds the files and directories that a program may read through a path that derives from its own location. */
final class DataDiscovery {
    private final FileSet files;
    private final Map<String, Set<PartialPath>> constants;

    /** The known prefixes of the paths that the program writes. */
    private final Set<String> writtenPaths = new HashSet<>();

    private final Set<PartialPath> workingDirectories = new LinkedHashSet<>();

    private record Source(String path, PathEvaluator evaluator, DataReferences uses) {}

    DataDiscovery(FileSet files, Map<String, Set<PartialPath>> constants) {
        this.files = files;
        this.constants = constants;
    }

    void followReferences(List<FileReferences> batch) {
        List<Source> sources = batch.stream()
                .map(references -> new Source(
                        references.getPath(),
                        new PathEvaluator(references, constants),
                        new DataReferences(references.file)))
                .toList();
        for (Source source : sources) {
            for (Expr write : source.uses.writes) {
                for (PartialPath path : evaluateAnchored(source, write)) addWrittenPath(path);
            }
            for (Expr directory : source.uses.workingDirectories)
                workingDirectories.addAll(evaluateAnchored(source, directory));
        }
        for (Source source : sources) {
            for (Expr read : source.uses.reads) followRead(source, read);
            for (Expr escape : source.uses.escapes) {
                for (PartialPath path : evaluateAnchored(source, escape))
                    if (!writtenPaths.contains(getKnownPath(path))) addPath(source, escape, path);
            }
        }
    }

    private static List<PartialPath> evaluateAnchored(Source source, Expr value) {
        return source.evaluator.evaluatePath(value).stream()
                .filter(PartialPath::anchored)
                .toList();
    }

    /** Returns {@code path} if it is exact, and otherwise the directory that contains its matches. */
    private String getKnownPath(PartialPath path) {
        return PathNames.resolvePath(
                "/", path.isExact() ? path.text() : PathPattern.of(path, files).directory());
    }

    /** The file is not bundled, but the program relies on its directory. */
    private void addWrittenPath(PartialPath path) {
        String knownPath = getKnownPath(path);
        writtenPaths.add(knownPath);
        if (!path.isExact()) addDirectory(knownPath);
        else if (!files.isDirectory(knownPath)) addDirectory(PathNames.getParent(knownPath));
    }

    private void addDirectory(String path) {
        if (files.isDirectory(path)) files.directories.add(path);
    }

    private void followRead(Source source, Expr argument) {
        for (PartialPath path : source.evaluator.evaluatePath(argument)) {
            String prefix = path.getKnownPrefix();
            if (path.anchored()) {
                if (!addPath(source, argument, path)) warn(argument, "may read any file in " + getKnownPath(path));
            } else if (!prefix.isEmpty() && !prefix.startsWith("/")) {
                followRelativeRead(source, argument, path);
            }
        }
    }

    private void followRelativeRead(Source source, Expr argument, PartialPath path) {
        for (PartialPath directory : workingDirectories)
            addPath(
                    source,
                    argument,
                    directory.concat(new PartialPath("/", false)).concat(path));
        if (!workingDirectories.isEmpty() || !path.isExact() || path.text().startsWith(".")) return;
        RecordingFileSystem.Entry entry =
                files.fileSystem.resolvePath(PathNames.resolvePath(files.layout.getBaseDirectory(), path.text()));
        if (entry != null && !files.files.containsKey(entry.path()))
            warn(argument, "reads " + path.text() + " from the working directory");
    }

    private void warn(Expr argument, String action) {
        Span span = argument.span();
        String origin = PathNames.relativizePath(span.file().getPath(), files.layout.getBaseDirectory());
        if (origin.startsWith("/")) return;
        files.warnings.add(origin + ":" + span.getLine() + " " + action + ", which is not bundled without --include");
    }

    /** Returns false if {@code path} may name any file in a directory that contains the source file. */
    private boolean addPath(Source source, Expr expression, PartialPath path) {
        AccessPath exact = files.toAccessPath(source.path, path.text(), true);
        if (path.isExact() && files.addFile(exact, InclusionReason.of(InclusionReason.Kind.PATH, expression)) != null)
            return true;
        PartialPath partial = path.isExact() && files.isDirectory(exact.path())
                ? path.concat(new PartialPath("/\0", false))
                : withoutWildcardsInUnknownPart(path);
        if (partial.isExact()) return true;
        PathPattern pattern = PathPattern.of(partial, files);
        AccessPath directory = files.toAccessPath(source.path, pattern.directory(), true);
        // Programs name their own ancestor directories to build other paths, not to read all of their contents.
        boolean isAncestor = PathNames.isWithin(source.path, directory.path());
        if (isAncestor && pattern.prefix().isEmpty() && !pattern.hasExtension()) return false;
        addDirectory(directory.path());
        files.addMatches(
                directory,
                name -> pattern.matches(name)
                        && (!isAncestor || name.chars().filter(c -> c == '/').count() <= pattern.depth()),
                InclusionReason.of(InclusionReason.Kind.PATH_PATTERN, expression));
        return true;
    }

    /** The name of an existing directory may contain characters that glob() would treat as wildcards. */
    private PartialPath withoutWildcardsInUnknownPart(PartialPath path) {
        String directory = PathNames.getParent(path.getKnownPrefix());
        while (!directory.equals("/") && !files.isDirectory(directory)) directory = PathNames.getParent(directory);
        PartialPath remainder = new PartialPath(path.text().substring(directory.length()), false);
        return new PartialPath(directory, true).concat(remainder.withoutWildcards());
    }
}
