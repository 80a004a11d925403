package phpjvm.cli.command;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.packager.CommandException;
import phpjvm.packager.ServedScript;
import phpjvm.packager.check.DiagnosticReport;
import phpjvm.packager.discovery.Project;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.launch.ProcessEnvironment;
import phpjvm.worker.HttpServer;
import phpjvm.worker.ServeOptions;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code phpjvm serve}. */
@Command(
        name = "serve",
        description =
                "Serves a worker script, a front controller or a document root over HTTP, until SIGTERM or Ctrl-C.",
        sortOptions = false,
        footer = {
            "  phpjvm serve app.php",
            "  phpjvm serve public/index.php --listen 127.0.0.1:9000 --workers 8",
            "  phpjvm serve --root /var/www/html",
            "  phpjvm serve app.php --metrics 127.0.0.1:9100"
        })
final class ServeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec = CommandLine.Model.CommandSpec.create();

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "The script that handles every request, or with --root those for no file.")
    private @Nullable String file;

    @Mixin
    private ServeOptions options = new ServeOptions();

    @Mixin
    private LanguageOptions language = new LanguageOptions();

    @Mixin
    private ClassPathOption classPath = new ClassPathOption();

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        classPath.installLoader();
        Script script = readScript();
        Project project = ServedScript.discoverProject(script);
        // A broken file in a document root fails only the requests that run it.
        if (options.root == null) checkProject(project);
        return HttpServer.runInProcess(
                ServedScript.createApplication(
                        script,
                        project,
                        language.getCompileOptions(),
                        ProcessEnvironment.createHost(project.entry(), List.of())),
                options);
    }

    private Script readScript() {
        if (options.root != null) return language.readRootScript(options.root, file);
        if (file == null)
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "Missing required parameter: 'FILE' or --root");
        return language.readScript(file);
    }

    /** Reports only errors. Warnings are left to {@code phpjvm check}. */
    private void checkProject(Project project) {
        List<Diagnostic> errors =
                DiagnosticReport.of(project, language.getCompileOptions().lazyCalls()).diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .toList();
        if (errors.isEmpty()) return;
        terminal.printError(new DiagnosticReport(errors, List.of()).renderText());
        throw new CommandException(
                DiagnosticReport.formatCount(errors.size(), "error") + ", so " + file + " is not served");
    }
}
