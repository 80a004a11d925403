package phpjvm.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import phpjvm.packager.BuildRequest;
import phpjvm.packager.BuildResult;
import phpjvm.packager.BuildService;
import phpjvm.packager.ServedScript;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.launch.JarMetadata;
import phpjvm.runtime.launch.ProcessEnvironment;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code phpjvm build}. */
@Command(
        name = "build",
        description =
                "Compiles a script and the files that it uses to a jar that needs only Java. -d sets the jar's ini defaults.",
        footer = {
            "  phpjvm build app.php -o app.jar",
            "  phpjvm build bin/console --include 'views/**' --exclude 'vendor/**/tests'",
            "  phpjvm build app.php --classes out && java -cp out " + JarMetadata.MAIN_CLASS
        })
final class BuildCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "The script that the jar starts; with --root, DIR/index.php by default.")
    private @Nullable String file;

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec = CommandLine.Model.CommandSpec.create();

    @ArgGroup
    private Target target = new Target();

    @Mixin
    private LanguageOptions language = new LanguageOptions();

    @Option(
            names = "--include",
            paramLabel = "GLOB",
            description =
                    "Also bundles these files. GLOB is relative to the directory of composer.json, or else of FILE.")
    private List<String> included = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Excludes these files.")
    private List<String> excluded = new ArrayList<>();

    @Option(
            names = "--open",
            description =
                    "Includes the compiler and the standard library, even if the program appears not to need them.")
    private boolean open;

    @Option(
            names = "--serve",
            description = "Builds an HTTP server for the script. The jar takes the options of phpjvm serve.")
    private boolean serves;

    @Option(names = "--root", paramLabel = "DIR", description = "Bundles this document root. Implies --serve.")
    private @Nullable String root;

    @Option(
            names = "--ext",
            paramLabel = "NAME",
            split = ",",
            description = "Includes an extension with a large library, even if the program does not name it.")
    private List<String> extensions = new ArrayList<>();

    @Mixin
    private ClassPathOption classPath = new ClassPathOption();

    @Option(names = "--list", description = "Prints each bundled or omitted file, with the reason.")
    private boolean lists;

    static final class Target {
        @Option(
                names = {"-o", "--output"},
                paramLabel = "JAR",
                description = "The jar to write; by default, FILE's name with .jar, in the working directory.")
        @Nullable
        String jar;

        @Option(names = "--classes", paramLabel = "DIR", description = "Writes .class files into DIR instead.")
        @Nullable
        String classes;
    }

    BuildCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (file == null && root == null)
            throw new CommandLine.ParameterException(spec.commandLine(), "Missing required parameter: 'FILE'");
        String entry = file != null ? file : root + "/index.php";
        Script script = root == null ? language.readScript(entry) : language.readRootScript(root, entry);
        String output = target.classes != null
                ? target.classes
                : target.jar != null ? target.jar : entry.replaceAll(".*/|\\.php$", "") + ".jar";
        List<Path> libraries = classPath.listEntries();
        if (!libraries.isEmpty()) extensions.add("java");
        BuildRequest request = new BuildRequest(
                script,
                language.getCompileOptions(),
                new IncludeExcludeFilter(included, excluded, ServedScript.getRootDirectories(script)),
                output,
                target.classes != null,
                open,
                serves || root != null,
                extensions,
                libraries,
                ProcessEnvironment.getVariables());
        BuildResult result;
        try (Progress progress = new Progress(terminal)) {
            result = BuildService.buildProgram(request, progress);
        }
        if (lists) terminal.printOutput(result.listing());
        terminal.printError(result.summary() + "\n");
        return 0;
    }
}
