package phpjvm.cli.command;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import phpjvm.runtime.launch.JarMetadata;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** Parses the command line, and runs the command that it names. */
@Command(
        name = "phpjvm",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        version = "phpjvm " + JarMetadata.VERSION + " (PHP 8.5)",
        sortOptions = false,
        description = "Compiles PHP 8.5, with defer and lazy parameters, to JVM classes.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  phpjvm run app.php --verbose",
            "  phpjvm app.php --verbose",
            "  phpjvm build app.php -o app.jar && java -jar app.jar",
            "  phpjvm check src",
            "  phpjvm build --help"
        })
public final class Commands {
    private Commands() {}

    /** Returns the exit code. {@code arguments} are byte strings. */
    public static int execute(Terminal terminal, List<String> arguments) {
        CommandLine commandLine = new CommandLine(new Commands())
                .addSubcommand(new CommandLine(new RunCommand(terminal, List.of())).setStopAtPositional(true))
                .addSubcommand(new BuildCommand(terminal))
                .addSubcommand(new ServeCommand(terminal))
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new DesugarCommand(terminal))
                .addSubcommand(new StubsCommand(terminal))
                .addSubcommand(new DumpCommand(terminal));
        commandLine
                .addSubcommand(new CompletionCommand(terminal, commandLine))
                .addSubcommand(new CommandLine.HelpCommand());
        Stream<String> effectiveArguments = isPhpInvocation(commandLine, arguments, terminal)
                ? Stream.concat(Stream.of("run"), arguments.stream())
                : arguments.stream();
        return commandLine
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.ISO_8859_1))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.ISO_8859_1))
                .setExecutionExceptionHandler((error, command, parsed) -> terminal.reportFailure(error))
                .execute(effectiveArguments.toArray(String[]::new));
    }

    /**
     * Returns true if {@code arguments} are in php's syntax, as when a script runs PHP_BINARY or a shebang line runs
     * the launcher.
     */
    private static boolean isPhpInvocation(CommandLine commandLine, List<String> arguments, Terminal terminal) {
        // On a terminal, the usage is more helpful than waiting for a script.
        if (arguments.isEmpty()) return !terminal.interactive();
        if (commandLine.getSubcommands().containsKey(arguments.get(0))) return false;
        String first = arguments.get(0);
        return first.matches("(?s)--?|-[cdflmnqrv].*|[^-].*\\.php") || Files.exists(LanguageOptions.resolvePath(first));
    }
}
