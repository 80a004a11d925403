package phpjvm.packager.discovery;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.CompilerThreadPool;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;

/**
 * Finds the files of a program by following file references to a fixed point. Every command finds the same PHP source,
 * and a build then adds data files. docs/projects.md specifies the rules.
 */
final class Discovery {
    private final FileSet files;
    private final ComposerDiscovery composer;
    private final SourceOptions options;
    private final IncludeExcludeFilter filter;
    private final boolean isBuild;
    private final List<String> sharedDirectories;
    private final Map<String, Set<PartialPath>> constants = new HashMap<>();
    private final List<FileReferences> parsed = new ArrayList<>();
    private boolean open;

    /** {@code policy} is null unless the files are for a jar. */
    Discovery(ProjectLayout layout, Script script, IncludeExcludeFilter filter, @Nullable InclusionPolicy policy) {
        this.files = new FileSet(layout, filter.excluded(), policy);
        this.composer = new ComposerDiscovery(files);
        this.options = SourceOptions.ofFile(script.isShortOpenTagEnabled());
        this.filter = filter;
        this.isBuild = policy != null;
        files.includePath.addAll(List.of(script.getIncludePath().split(":", -1)));
        this.sharedDirectories = files.includePath.stream()
                .filter(entry -> entry.startsWith("/") && !PathNames.isWithin(script.directory(), entry))
                .toList();
    }

    /** {@code entry} has its canonical path, if it is a file. */
    Project discoverProject(SourceFile entry) {
        FileSet.DiscoveredFile first = files.addEntry(entry.getPath());
        for (String glob : filter.included()) files.addGlob(glob);
        for (String path : filter.sourceDirectories()) {
            RecordingFileSystem.Entry directory = files.fileSystem.resolvePath(path);
            if (directory == null) continue;
            files.addTree(
                    new AccessPath(directory.path(), true),
                    new InclusionReason(InclusionReason.Kind.SOURCE_DIRECTORY, directory.path(), 0));
        }
        followSources(CompilerThreadPool.mapInParallel(List.of(entry), source -> parseFile(first, source)));
        if (isBuild) addDataFiles();
        return createProject(first);
    }

    private void followSources(List<FileReferences> initial) {
        List<FileReferences> batch = initial;
        do {
            parsed.addAll(batch);
            for (FileReferences references : collectConstants(batch) ? parsed : batch) followReferences(references);
            batch = CompilerThreadPool.mapInParallel(files.takeUnparsed(), this::parseFile).stream()
                    .flatMap(Optional::stream)
                    .toList();
        } while (!batch.isEmpty());
    }

    private void addDataFiles() {
        files.stopPrecompiling();
        DataDiscovery data = new DataDiscovery(files, constants);
        for (int scannedCount = 0; scannedCount < parsed.size(); followSources(List.of())) {
            data.followReferences(parsed.subList(scannedCount, parsed.size()).stream()
                    .filter(references -> getFile(references).exclusionCause == null)
                    .filter(references -> !composer.isInstalled(references.getPath()))
                    .toList());
            scannedCount = parsed.size();
        }
    }

    private FileSet.DiscoveredFile getFile(FileReferences references) {
        return Objects.requireNonNull(files.files.get(references.getPath()));
    }

    private Optional<FileReferences> parseFile(FileSet.DiscoveredFile file) {
        return Optional.ofNullable(files.fileSystem.readFile(file.path))
                .map(text -> parseFile(file, new SourceFile(file.path, text)));
    }

    private FileReferences parseFile(FileSet.DiscoveredFile file, SourceFile source) {
        file.code = ParsedFile.parse(source, options);
        return new FileReferences(file.code);
    }

    /** Records the constants and include paths of {@code batch}. Returns true if any is new. */
    private boolean collectConstants(List<FileReferences> batch) {
        boolean changed = false;
        for (FileReferences references : batch) {
            PathEvaluator evaluator = new PathEvaluator(references, constants);
            for (Map.Entry<String, Expr> constant : references.constants.entrySet()) {
                for (PartialPath value : evaluator.evaluatePath(constant.getValue()))
                    changed |= addConstant(constant.getKey(), value);
            }
            for (String key : references.usesOwnPath ? references.assignments.keySet() : Set.<String>of()) {
                if (!key.startsWith(FileReferences.CLASS_CONSTANT_PREFIX)) continue;
                for (PartialPath value : evaluator.evaluateVariable(key))
                    changed |= value.anchored() && addConstant(key, value);
            }
            for (Expr includePath : references.includePaths) {
                for (PartialPath value : evaluator.evaluatePath(includePath)) {
                    for (String directory : value.text().split(":", -1))
                        if (directory.indexOf('\0') < 0) changed |= files.includePath.add(directory);
                }
            }
        }
        return changed;
    }

    private boolean addConstant(String name, PartialPath value) {
        return value.isExact()
                && constants.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(value);
    }

    private void followReferences(FileReferences references) {
        PathEvaluator evaluator = new PathEvaluator(references, constants);
        open |= references.usesEval;
        for (Expr operand : references.includes) {
            for (PartialPath path : evaluator.evaluatePath(operand)) {
                boolean isCompiled = path.isExact() && followInclude(references, operand, path);
                if (!path.isExact()) followComputedInclude(references, operand, path);
                // A relative path is resolved against the working directory, which may contain anything.
                open |= !isCompiled || !path.text().startsWith("/") || !PathEvaluator.isConstant(operand);
            }
        }
        composer.followAutoloader(getFile(references));
        if (references.concatenations.isEmpty() || composer.isInstalled(references.getPath())) return;
        for (Expr concatenation : references.concatenations) {
            if (references.includes.stream().anyMatch(operand -> operand == concatenation)) continue;
            for (PartialPath path : evaluator.evaluatePath(concatenation)) {
                if (path.anchored() && PathNames.hasPhpExtension(path.text()))
                    followSourcePath(references, concatenation, path);
            }
        }
    }

    /** Returns true if {@code path} names a file that is compiled with the program. */
    private boolean followInclude(FileReferences references, Expr operand, PartialPath path) {
        boolean isCompiled = false;
        for (AccessPath accessPath : resolveInclude(references, path.text(), path.anchored())) {
            FileSet.DiscoveredFile file =
                    files.addFile(accessPath, InclusionReason.of(InclusionReason.Kind.INCLUDE, operand));
            if (file == null) continue;
            isCompiled |= file.exclusionCause == null && file.isPrecompiled;
            if (file.exclusionCause == null) composer.followAutoloader(file);
        }
        return isCompiled;
    }

    private void followComputedInclude(FileReferences references, Expr operand, PartialPath path) {
        String prefix = path.getKnownPrefix();
        // A directory outside the project, such as a cache, is not part of the program.
        if (!path.anchored() && (prefix.startsWith("/") || !prefix.contains("/"))) return;
        addSourceMatches(references, operand, path, InclusionReason.Kind.COMPUTED_INCLUDE);
        // A class map may refer to files outside the directory.
        for (String name : references.sourceFileNames) {
            if (!name.contains("../")) continue;
            for (AccessPath accessPath : resolveInclude(references, prefix + name, path.anchored()))
                files.addFile(accessPath, InclusionReason.of(InclusionReason.Kind.COMPUTED_INCLUDE, operand));
        }
    }

    /** Follows a path with a PHP extension that the program may pass to an include elsewhere. */
    private void followSourcePath(FileReferences references, Expr expression, PartialPath path) {
        AccessPath accessPath = files.toAccessPath(references.getPath(), path.text(), true);
        if (path.isExact()
                && files.addFile(accessPath, InclusionReason.of(InclusionReason.Kind.PATH, expression)) != null) return;
        PartialPath pattern = path.withoutWildcards();
        if (pattern.isExact()) return;
        // A path below an ancestor directory would match the whole project.
        String directory =
                PathNames.resolvePath("/", PathPattern.of(pattern, files).directory());
        String ownDirectory = PathNames.getParent(references.getPath());
        if (directory.equals(ownDirectory) || !PathNames.isWithin(ownDirectory, directory))
            addSourceMatches(references, expression, pattern, InclusionReason.Kind.PATH_PATTERN);
    }

    private void addSourceMatches(
            FileReferences references, Expr expression, PartialPath path, InclusionReason.Kind kind) {
        PathPattern pattern = PathPattern.of(path, files);
        boolean isAutoloader = references.isInAutoloader(expression);
        InclusionReason reason = InclusionReason.of(isAutoloader ? InclusionReason.Kind.AUTOLOADER : kind, expression);
        for (AccessPath directory : resolveInclude(references, pattern.directory(), path.anchored())) {
            // The project's own directory also has scripts and configuration, which an autoloader never loads.
            boolean classesOnly = isAutoloader && files.layout.containsEntry(directory.path());
            files.addMatches(
                    directory,
                    name -> pattern.matches(name)
                            && (pattern.hasExtension() || PathNames.hasPhpExtension(name))
                            && (!classesOnly
                                    || SourcePatterns.declaresClass(files.fileSystem.readFile(
                                            directory.resolveChild(name).path()))),
                    reason);
            if (isBuild && !pattern.hasExtension() && !isAutoloader && !isLibrary(references.getPath()))
                warnAboutOtherFiles(directory, pattern, reason);
        }
    }

    private void warnAboutOtherFiles(AccessPath directory, PathPattern pattern, InclusionReason reason) {
        if (PathNames.isWithin(reason.origin(), directory.path())) return;
        String base = files.layout.getBaseDirectory();
        files.listFiles(directory).keySet().stream()
                .map(AccessPath::path)
                .filter(path -> !PathNames.hasPhpExtension(path) && !files.files.containsKey(path))
                .filter(path -> pattern.matches(PathNames.relativizePath(path, directory.path())))
                .findFirst()
                .ifPresent(path -> files.warnings.add(PathNames.relativizePath(path, base) + " " + reason.describe(base)
                        + ", which bundles only .php, .inc and .phtml files; --include bundles others"));
    }

    /** Returns the paths that include tries. The entry and base directories substitute for the working directory. */
    private Set<AccessPath> resolveInclude(FileReferences references, String name, boolean anchored) {
        String origin = references.getPath();
        if (name.startsWith("/")) return Set.of(files.toAccessPath(origin, name, anchored));
        Set<AccessPath> paths = new LinkedHashSet<>();
        boolean searchesIncludePath = !name.startsWith("./") && !name.startsWith("../");
        for (String directory : searchesIncludePath ? files.includePath : Set.of(".")) {
            if (directory.isEmpty()) continue;
            for (String working : List.of(files.layout.getEntryDirectory(), files.layout.getBaseDirectory())) {
                paths.add(new AccessPath(PathNames.resolvePath(working, directory), !directory.startsWith("/"))
                        .resolveChild(name));
                // From the base directory, "../" would leave the project.
                if (!searchesIncludePath) break;
            }
        }
        if (searchesIncludePath && origin.startsWith("/"))
            paths.add(files.toAccessPath(origin, PathNames.getParent(origin) + "/" + name, true));
        return Collections.unmodifiableSet(paths);
    }

    private boolean isLibrary(String path) {
        return !PathNames.isWithin(path, files.getRoot())
                || composer.isInstalled(path)
                || sharedDirectories.stream().anyMatch(directory -> PathNames.isWithin(path, directory));
    }

    /** Test fixtures in an autoloaded directory may be invalid on purpose. */
    private boolean isInvalidFixture(FileSet.DiscoveredFile file) {
        return file.reason.kind() == InclusionReason.Kind.COMPOSER_DIRECTORY
                && file.code != null
                && file.code.hasErrors()
                && new ComposerManifest(files.fileSystem, files.layout.getBaseDirectory()).isOptional(file.path);
    }

    private Project createProject(FileSet.DiscoveredFile entry) {
        String root = files.getRoot();
        List<Project.Member> members = new ArrayList<>();
        List<Project.WithheldFile> withheld = new ArrayList<>();
        for (FileSet.DiscoveredFile file : files.files.values()) {
            if (file.exclusionCause != null) {
                withheld.add(new Project.WithheldFile(file.path, file.reason, file.exclusionCause, file.code));
                continue;
            }
            Set<String> accessPaths = new TreeSet<>();
            for (AccessPath access : file.accessPaths)
                accessPaths.add(access.relocatable() ? PathNames.relativizePath(access.path(), root) : access.path());
            members.add(new Project.Member(
                    file.path,
                    accessPaths,
                    file.reason,
                    file.isPrecompiled ? file.code : null,
                    file.isPrecompiled ? null : file.code,
                    file == entry || (file.isRequired && !isLibrary(file.path) && !isInvalidFixture(file))));
        }
        List<String> directories = files.directories.stream()
                .map(path -> PathNames.relativizePath(path, root))
                .filter(path -> !path.startsWith("/"))
                .toList();
        return new Project(
                root,
                entry.path,
                members,
                directories,
                withheld,
                open,
                composer.getVendorDirectories(),
                List.copyOf(files.warnings));
    }
}
