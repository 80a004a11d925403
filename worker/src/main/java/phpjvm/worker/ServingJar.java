package phpjvm.worker;

import java.io.IOException;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import phpjvm.runtime.launch.IniOptions;
import phpjvm.runtime.launch.PackagedProgram;
import phpjvm.runtime.launch.ProcessEnvironment;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command line of a jar that was built with {@code --serve}. */
@Command(name = "java -jar JAR", description = "Serves this jar's PHP script over HTTP.", sortOptions = false)
public final class ServingJar implements Callable<Integer> {
    private final PackagedProgram program;

    @Mixin
    ServeOptions options = new ServeOptions();

    @Option(names = "-d", paramLabel = "name=value", description = "Sets an ini setting, as php -d does.")
    List<String> definitions = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    private ServingJar(PackagedProgram program) {
        this.program = program;
    }

    /** The entry point that the generated main method calls. */
    public static void launch(Class<?> main, String encodedContents, String[] arguments)
            throws IOException, URISyntaxException {
        CommandLine line = new CommandLine(new ServingJar(PackagedProgram.open(main, encodedContents)));
        System.exit(line.setExpandAtFiles(false)
                .execute(ProcessEnvironment.getArguments(arguments).toArray(String[]::new)));
    }

    @Override
    public Integer call() throws InterruptedException {
        Map<String, String> settings = new HashMap<>(program.getSettings());
        for (String definition : definitions) IniOptions.addOption(settings, definition);
        return HttpServer.runInProcess(
                new Application(
                        program,
                        program.getEntryPath(),
                        settings,
                        ProcessEnvironment.createHost(program.getEntryPath(), List.of())),
                options);
    }
}
