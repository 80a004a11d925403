package phpjvm.packager;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import phpjvm.codegen.CompilerThreadPool;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.packager.check.DiagnosticReport;
import phpjvm.packager.discovery.ComposerManifest;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.PathNames;
import phpjvm.packager.discovery.Project;
import phpjvm.packager.discovery.ProjectLayout;
import phpjvm.packager.discovery.RecordingFileSystem;
import phpjvm.packager.discovery.Script;
import phpjvm.packager.discovery.VendorDirectory;
import phpjvm.packager.jar.ExtensionSelection;
import phpjvm.packager.jar.JarAssembler;
import phpjvm.packager.jar.JarWriter;
import phpjvm.packager.jar.JavaLibraries;
import phpjvm.packager.policy.BundlePolicy;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.launch.ProcessEnvironment;
import phpjvm.runtime.value.Bytes;
import phpjvm.worker.ServingJar;

/** Discovers, checks and compiles a program, and writes its jar or class directory. */
public final class BuildService {
    /** The top-level entries that a build writes into a class directory. */
    private static final List<String> OUTPUT_GLOBS =
            List.of("php/**/*.class", "phpjvm", "org", "com", "picocli", "bundle", "bundle-external", "META-INF");

    private final BuildRequest request;
    private final BuildListener listener;
    private final Script script;
    private final Path destination;
    private final ProjectLayout layout;

    private BuildService(BuildRequest request, BuildListener listener) {
        this.request = request;
        this.listener = listener;
        this.script = request.script();
        this.layout = new ProjectLayout(new RecordingFileSystem(), script.directory());
        this.destination = resolveDestination(request.output());
    }

    /** Throws a {@link CommandException} if the program has errors, or a file cannot be read or written. */
    public static BuildResult buildProgram(BuildRequest request, BuildListener listener) {
        // The parser and the compiler need a larger stack than the caller may have.
        return CompilerThreadPool.mapInParallel(List.of(new BuildService(request, listener)), BuildService::runBuild)
                .getFirst();
    }

    private BuildResult runBuild() {
        long startNanos = System.nanoTime();
        if (!request.writesDirectory()
                && (script.source().getPath().equals(NativePaths.toBytes(destination))
                        || PathNames.hasPhpExtension(request.output()))) {
            throw new CommandException("will not write a jar over the PHP file " + request.output());
        }
        Project project = discoverProject();
        BundleReport report = new BundleReport(project, layout.getBaseDirectory());
        report.listWarnings().forEach(this::reportWarning);
        ExtensionSelection extensions = selectExtensions(project);
        checkProject(project);
        JarAssembler.Result result = assembleJar(project, extensions);
        try {
            if (extensions.getReasons().containsKey("java"))
                JavaLibraries.addLibraries(request.libraries(), result.entries());
        } catch (IOException e) {
            throw new CommandException("cannot read a library of the class path", e);
        }
        String size = writeOutput(result.entries());
        return new BuildResult(
                String.format(
                        Locale.ROOT,
                        "Built %s (%s) in %.1f s: %s",
                        request.output(),
                        size,
                        (System.nanoTime() - startNanos) / 1e9,
                        describeContents(project, result) + describeExtensions(extensions)),
                report.formatListing(extensions.getReasons()));
    }

    private static Path resolveDestination(String output) {
        Path path = ProcessEnvironment.getWorkingDirectory().resolve(NativePaths.toPath(output));
        try {
            return Files.exists(path) ? path.toRealPath() : path.normalize();
        } catch (IOException e) {
            throw new CommandException("cannot write " + output, e);
        }
    }

    /** The output of an earlier build is not an input. */
    private IncludeExcludeFilter excludeOutput(IncludeExcludeFilter filter) {
        String output = IncludeExcludeFilter.quoteGlob(NativePaths.toBytes(destination));
        List<String> excluded = new ArrayList<>(filter.excluded());
        if (request.writesDirectory()) for (String glob : OUTPUT_GLOBS) excluded.add(output + "/" + glob);
        else excluded.add(output);
        return new IncludeExcludeFilter(filter.included(), excluded, filter.sourceDirectories());
    }

    private Project discoverProject() {
        try {
            return script.discoverBundle(
                    layout, excludeOutput(request.filter()), new BundlePolicy(layout, request.environment()));
        } catch (UncheckedIOException e) {
            throw new CommandException("cannot read git's ignore rules", Objects.requireNonNull(e.getCause()));
        }
    }

    private ExtensionSelection selectExtensions(Project project) {
        ExtensionSelection selection = new ExtensionSelection();
        for (String name : request.extensions()) {
            if (!selection.addExtension(Bytes.toLowerCase(name), "--ext")) {
                throw new CommandException("unknown extension " + name + "; the optional extensions are "
                        + String.join(", ", selection.listOptionalExtensions()));
            }
        }

        addRequiredExtensions(project, selection);
        for (Project.Member member : project.files()) {
            ParsedFile file = member.code() != null ? member.code() : member.dynamicCode();
            if (file != null) selection.addReferences(file, PathNames.relativizePath(member.path(), project.root()));
        }
        for (Project.WithheldFile file : project.withheldFiles()) {
            if (file.code() != null)
                selection.addReferences(file.code(), PathNames.relativizePath(file.path(), project.root()));
        }
        selection.listMissingDrivers().forEach(this::reportWarning);
        return selection;
    }

    private void addRequiredExtensions(Project project, ExtensionSelection selection) {
        Set<String> required = new TreeSet<>();
        for (VendorDirectory vendor : project.vendorDirectories()) required.addAll(vendor.listRequiredExtensions());
        String directory = layout.getManifestDirectory();
        if (directory != null) {
            ComposerManifest manifest = new ComposerManifest(layout.getFileSystem(), directory);
            if (!manifest.isValid())
                reportWarning("composer.json is not valid JSON, so its ext- requirements are ignored");
            required.addAll(manifest.listRequiredExtensions());
        }
        for (String name : required) {
            if (!selection.addExtension(name, "required by composer.json"))
                reportWarning("Composer requires ext-" + name + ", which phpjvm does not implement");
        }
    }

    private static String describeExtensions(ExtensionSelection extensions) {
        return extensions.getReasons().isEmpty()
                ? ""
                : ", with " + String.join(", ", extensions.getReasons().keySet());
    }

    private void checkProject(Project project) {
        project.warnings().forEach(this::reportWarning);
        DiagnosticReport report = DiagnosticReport.of(project, request.options().lazyCalls());
        listener.reportDiagnostics(report.renderText());
        if (report.getErrorCount() > 0) {
            throw new CommandException(DiagnosticReport.formatCount(report.getErrorCount(), "error") + ", so "
                    + request.output() + " was not written");
        }
    }

    private void reportWarning(String message) {
        listener.reportDiagnostics("warning: " + message + "\n");
    }

    private JarAssembler.Result assembleJar(Project project, ExtensionSelection extensions) {
        int sourceCount = project.getSources().size();
        JarAssembler assembler = new JarAssembler(
                request.options(),
                request.serves() ? ServedScript.getSettings(script, project) : script.settings(),
                script.isShortOpenTagEnabled(),
                request.serves() ? ServingJar.class : null);
        try {
            return assembler.packageProgram(
                    PathNames.relativizePath(project.entry(), project.root()),
                    readInputs(project),
                    extensions,
                    request.open() || project.open(),
                    () -> listener.reportCompiledFile(sourceCount));
        } catch (IOException e) {
            throw new CommandException("cannot read phpjvm's own classes", e);
        }
    }

    private List<JarAssembler.Input> readInputs(Project project) {
        List<JarAssembler.Input> inputs = new ArrayList<>(
                CompilerThreadPool.mapInParallel(project.files(), member -> readInput(member, project.root())));
        for (String directory : project.directories())
            inputs.add(new JarAssembler.Input(directory + "/", List.of(), "", null));
        return inputs;
    }

    /** Code is compiled under its path in the jar, so the jar does not depend on the project's location. */
    private JarAssembler.Input readInput(Project.Member member, String root) {
        String path = PathNames.relativizePath(member.path(), root);
        List<String> aliases = member.accessPaths().stream()
                .filter(accessPath -> !accessPath.equals(path))
                .toList();
        ParsedFile code = member.code();
        if (code == null) return new JarAssembler.Input(path, aliases, readData(member.path()), null);
        String text = code.source().getText();
        if (!path.equals(member.path()))
            code = ParsedFile.parse(new SourceFile(path, text), SourceOptions.ofFile(script.isShortOpenTagEnabled()));
        return new JarAssembler.Input(path, aliases, text, code);
    }

    private static String readData(String path) {
        try {
            return Bytes.of(Files.readAllBytes(NativePaths.toPath(path)));
        } catch (IOException e) {
            throw new CommandException("cannot read " + path, e);
        }
    }

    /** Returns the size of the output, formatted for the summary. */
    private String writeOutput(Map<String, byte[]> entries) {
        try {
            if (request.writesDirectory()) {
                JarWriter.writeDirectory(entries, destination);
                return DiagnosticReport.formatCount(entries.size(), "file");
            }
            if (Files.exists(destination) && !Files.isRegularFile(destination))
                throw new CommandException("cannot write " + request.output() + ": Not a regular file");
            Files.createDirectories(destination.getParent());
            AtomicFile.write(destination, out -> JarWriter.writeJar(entries, out));
            return String.format(Locale.ROOT, "%.1f MB", Files.size(destination) / 1e6);
        } catch (IOException e) {
            throw new CommandException("cannot write " + request.output(), e);
        }
    }

    private static String describeContents(Project project, JarAssembler.Result result) {
        int sourceCount = project.getSources().size();
        int dataCount = project.files().size() - sourceCount;
        return DiagnosticReport.formatCount(sourceCount, "PHP file")
                + (dataCount == 0 ? "" : ", " + DiagnosticReport.formatCount(dataCount, "data file"))
                + (result.hasCompiler()
                        ? ", all built-ins and the compiler"
                        : result.hasAllBuiltins() ? " and all built-ins" : " and the built-ins in use");
    }
}
