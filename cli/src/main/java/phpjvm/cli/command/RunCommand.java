package phpjvm.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import phpjvm.cli.run.IniFile;
import phpjvm.cli.run.ScriptRun;
import phpjvm.frontend.source.SourceFile;
import phpjvm.packager.CommandException;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.Host;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.launch.DiskSources;
import phpjvm.runtime.launch.JarMetadata;
import phpjvm.runtime.launch.ProcessEnvironment;
import phpjvm.stdlib.core.CoreConstants;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code phpjvm run}. */
@Command(
        name = "run",
        description = "Runs a script, as php -n does. Everything after FILE belongs to the script.",
        customSynopsis = "phpjvm run [OPTION]... [[-f] FILE | -r CODE | -] [ARG]...",
        footer = {
            "  phpjvm run -d display_errors=stderr app.php --verbose",
            "  phpjvm run -r 'echo PHP_VERSION;'",
            "  echo '<?php echo $argv[1];' | phpjvm run - hello"
        })
public final class RunCommand implements Callable<Integer> {
    private static final String STANDARD_INPUT = "Standard input code";

    private final Terminal terminal;

    @Mixin
    private LanguageOptions language = new LanguageOptions();

    @Mixin
    private ClassPathOption classPath = new ClassPathOption();

    @Option(names = "-r", paramLabel = "CODE", description = "Runs CODE, which has no <?php tag, in place of a file.")
    private @Nullable String code;

    @Option(names = "-f", paramLabel = "FILE", description = "Runs FILE. Options may follow, and -- ends them.")
    private @Nullable String file;

    @Option(names = "-c", paramLabel = "PATH", description = "Reads ini settings from this file or directory.")
    private @Nullable String iniPath;

    @Option(
            names = {"-n", "-q"},
            description = "Accepted as php accepts them. No php.ini is read without -c.")
    @SuppressWarnings("UnusedVariable")
    private boolean[] ignoredOptions = {};

    @Option(names = "-l", description = "Only checks the syntax of each FILE.")
    private boolean lints;

    @Option(names = "-m", description = "Lists the extensions.")
    private boolean listsExtensions;

    @Option(names = "-v", description = "Prints the PHP version.")
    private boolean printsVersion;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(
            paramLabel = "FILE ARG",
            description = "The script and its arguments. With no FILE, or with -, the script is standard input.")
    private List<String> positionalArguments;

    public RunCommand(Terminal terminal, List<String> positionalArguments) {
        this.terminal = terminal;
        this.positionalArguments = new ArrayList<>(positionalArguments);
    }

    @Override
    public Integer call() throws InterruptedException {
        classPath.installLoader();
        if (printsVersion || listsExtensions) {
            terminal.printOutput(printsVersion ? formatVersion() : formatExtensions());
            return 0;
        }
        if (iniPath != null) {
            language.setDefaults(IniFile.readSettings(
                    LanguageOptions.resolvePath(iniPath), ProcessEnvironment.createHost(STANDARD_INPUT, List.of())));
        }
        if (file != null) positionalArguments.addFirst(file);
        if (lints) return lintFiles();
        if (code != null) return runSource("Command line code", "<?php " + code, positionalArguments);
        if (positionalArguments.isEmpty() || (file == null && hasOnlyScriptArguments()))
            return runSource(STANDARD_INPUT, readStandardInput(), positionalArguments);
        String name = positionalArguments.getFirst();
        List<String> arguments = positionalArguments.subList(1, positionalArguments.size());
        if (name.equals("-")) return runSource(STANDARD_INPUT, readStandardInput(), arguments);
        Script script = Script.read(LanguageOptions.resolvePath(name), language.getSettings());
        if (script == null) return reportMissingFile(name);
        return ScriptRun.runScript(
                script, language.getCompileOptions(), ProcessEnvironment.createHost(name, arguments));
    }

    /** Returns true if "--" precedes all positional arguments, so that none of them is the script. */
    private boolean hasOnlyScriptArguments() {
        if (spec == null) return false;
        List<String> all = spec.commandLine().getParseResult().originalArgs();
        return all.get(all.size() - positionalArguments.size() - 1).equals("--");
    }

    private int reportMissingFile(String name) {
        terminal.printError("Could not open input file: " + name + "\n");
        return 1;
    }

    private static String formatVersion() {
        return "PHP " + CoreConstants.PHP_VERSION + " (cli) (phpjvm " + JarMetadata.VERSION + ", Java "
                + Runtime.version().feature() + ")\n";
    }

    private static String formatExtensions() {
        return new Builtins()
                .listExtensions().stream()
                        .sorted(String.CASE_INSENSITIVE_ORDER)
                        .collect(Collectors.joining("\n", "[PHP Modules]\n", "\n\n[Zend Modules]\n\n"));
    }

    private int lintFiles() throws InterruptedException {
        if (positionalArguments.isEmpty()) return lintSource(STANDARD_INPUT, readStandardInput());
        int exitCode = 0;
        for (String name : positionalArguments) {
            String text = DiskSources.readSource(NativePaths.toBytes(LanguageOptions.resolvePath(name)));
            exitCode = Math.max(exitCode, text == null ? reportMissingFile(name) : lintSource(name, text));
        }
        return exitCode;
    }

    private int lintSource(String name, String text) throws InterruptedException {
        Host host = ProcessEnvironment.createHost(name, List.of());
        int exitCode = ScriptRun.lintScript(createScript(name, text, host), language.getCompileOptions(), host);
        terminal.printOutput((exitCode == 0 ? "No syntax errors detected in " : "Errors parsing ") + name + "\n");
        return exitCode;
    }

    private Script createScript(String name, String text, Host host) {
        return new Script(
                new SourceFile(name, text), NativePaths.toBytes(host.workingDirectory), language.getSettings());
    }

    private int runSource(String name, String text, List<String> arguments) throws InterruptedException {
        Host host = ProcessEnvironment.createHost(STANDARD_INPUT, arguments);
        return ScriptRun.runScript(createScript(name, text, host), language.getCompileOptions(), host);
    }

    private static String readStandardInput() {
        try {
            return DiskSources.readSource(System.in);
        } catch (IOException e) {
            throw new CommandException("cannot read standard input", e);
        }
    }
}
