package phpjvm.maven;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.inject.Inject;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.MavenProjectHelper;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.packager.BuildRequest;
import phpjvm.packager.BuildResult;
import phpjvm.packager.BuildService;
import phpjvm.packager.CommandException;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.launch.IniOptions;
import phpjvm.runtime.launch.ProcessEnvironment;
import phpjvm.runtime.value.Bytes;

/** Builds a jar as {@code phpjvm build} does, and attaches it to the project. */
@Mojo(
        name = "jar",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class JarMojo extends AbstractMojo {
    /** The PHP source directory. Its files are bundled, except those that git ignores and credentials. */
    @Parameter(property = "phpjvm.sourceDirectory", defaultValue = "${project.basedir}/src/main/php")
    private File sourceDirectory;

    /** The entry script, relative to the source directory. */
    @Parameter(property = "phpjvm.script", defaultValue = "main.php")
    private String script;

    /** The artifact classifier, which is the suffix of the jar's name. */
    @Parameter(property = "phpjvm.classifier", defaultValue = "php")
    private String classifier;

    /** Globs of additional files to bundle. */
    @Parameter(property = "phpjvm.includes")
    private List<String> includes = List.of();

    /** Globs of files to exclude. */
    @Parameter(property = "phpjvm.excludes")
    private List<String> excludes = List.of();

    /** The extensions to include, even if the program does not name them. */
    @Parameter(property = "phpjvm.extensions")
    private List<String> extensions = List.of();

    /** The jar's ini defaults. */
    @Parameter
    private Map<String, String> ini = Map.of();

    /** Whether the jar includes the compiler and every built-in. */
    @Parameter(property = "phpjvm.open")
    private boolean open;

    /** Whether the jar is an HTTP server for the script. */
    @Parameter(property = "phpjvm.serve")
    private boolean serve;

    /** Whether to bundle the project's Java classes and runtime dependencies, if the program calls Java. */
    @Parameter(property = "phpjvm.dependencies", defaultValue = "true")
    private boolean dependencies;

    /** Whether to skip the build. */
    @Parameter(property = "phpjvm.skip")
    private boolean skip;

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    private final MavenProjectHelper artifacts;

    @Inject
    public JarMojo(MavenProjectHelper artifacts) {
        this.artifacts = artifacts;
    }

    @Override
    public void execute() throws MojoFailureException {
        if (skip) {
            getLog().info("Skipping the PHP jar");
            return;
        }
        File jar = new File(
                project.getBuild().getDirectory(), project.getBuild().getFinalName() + "-" + classifier + ".jar");
        try {
            BuildResult result = BuildService.buildProgram(
                    createRequest(jar), lines -> Bytes.toJava(lines).lines().forEach(getLog()::warn));
            getLog().info(Bytes.toJava(result.summary()));
        } catch (CommandException e) {
            throw new MojoFailureException(Bytes.toJava(String.valueOf(e.getMessage())), e);
        }
        artifacts.attachArtifact(project, "jar", classifier, jar);
    }

    private BuildRequest createRequest(File jar) throws MojoFailureException {
        Map<String, String> settings = new HashMap<>();
        // Maven passes an empty element as null.
        ini.forEach((name, value) ->
                IniOptions.addOption(settings, Bytes.fromJava(name + "=" + Objects.requireNonNullElse(value, ""))));
        File entry = new File(sourceDirectory, script);
        Script source = Script.read(entry.toPath(), settings);
        if (source == null) throw new MojoFailureException("Cannot read the script " + entry);
        return new BuildRequest(
                source,
                CompileOptions.of(LazyCalls.EVERYWHERE).withSettings(settings),
                new IncludeExcludeFilter(
                        toByteStrings(includes), toByteStrings(excludes), List.of(toBytePath(sourceDirectory))),
                toBytePath(jar),
                false,
                open,
                serve,
                extensions,
                dependencies ? listLibraries() : List.of(),
                ProcessEnvironment.getVariables());
    }

    private List<Path> listLibraries() throws MojoFailureException {
        try {
            return project.getRuntimeClasspathElements().stream()
                    .map(Path::of)
                    .filter(Files::exists)
                    .toList();
        } catch (DependencyResolutionRequiredException e) {
            throw new MojoFailureException(e);
        }
    }

    private static List<String> toByteStrings(List<String> strings) {
        return strings.stream().map(Bytes::fromJava).toList();
    }

    private static String toBytePath(File file) {
        return NativePaths.toBytes(file.toPath().toAbsolutePath());
    }
}
