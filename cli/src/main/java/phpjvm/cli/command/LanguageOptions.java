package phpjvm.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.packager.CommandException;
import phpjvm.packager.ServedScript;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.launch.IniOptions;
import phpjvm.runtime.launch.ProcessEnvironment;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that affect a program's semantics, shared by all commands. */
public final class LanguageOptions {
    @Option(names = "-d", paramLabel = "name=value", description = "Sets an ini setting, as php -d does.")
    private List<String> definitions = new ArrayList<>();

    @Option(
            names = "--lazy-calls",
            paramLabel = "RULE",
            converter = LazyCallsConverter.class,
            description = "Which calls suspend lazy arguments: everywhere (the default) or same-file.")
    private LazyCalls lazyCalls = LazyCalls.EVERYWHERE;

    private Map<String, String> defaults = Map.of();

    static final class LazyCallsConverter implements CommandLine.ITypeConverter<LazyCalls> {
        @Override
        public LazyCalls convert(String text) {
            return switch (text) {
                case "everywhere" -> LazyCalls.EVERYWHERE;
                case "same-file" -> LazyCalls.SAME_FILE;
                default -> throw new CommandLine.TypeConversionException("expected everywhere or same-file");
            };
        }
    }

    /** Sets the values that {@code -d} overrides. */
    void setDefaults(Map<String, String> settings) {
        defaults = settings;
    }

    public Map<String, String> getSettings() {
        Map<String, String> settings = new HashMap<>(defaults);
        for (String definition : definitions) IniOptions.addOption(settings, definition);
        return settings;
    }

    public CompileOptions getCompileOptions() {
        return CompileOptions.of(lazyCalls).withSettings(getSettings());
    }

    /** Reads the front controller {@code file} of the document root {@code root}; by default, the root's index.php. */
    Script readRootScript(String root, @Nullable String file) {
        try {
            Path directory = resolvePath(root).toRealPath();
            if (!Files.isDirectory(directory)) throw new CommandException("cannot read " + root + ": Not a directory");
            return ServedScript.withDocumentRoot(
                    file == null ? ServedScript.readIndex(directory, getSettings()) : readScript(file), directory);
        } catch (IOException e) {
            throw new CommandException("cannot read " + root, e);
        }
    }

    public Script readScript(String file) {
        Script script = Script.read(resolvePath(file), getSettings());
        if (script != null) return script;
        throw new CommandException("cannot read " + file + ": "
                + (Files.isDirectory(resolvePath(file))
                        ? "Is a directory"
                        : Files.exists(resolvePath(file)) ? "Permission denied" : "No such file or directory"));
    }

    /** Resolves a command-line {@code argument} against the working directory. */
    static Path resolvePath(String argument) {
        return ProcessEnvironment.getWorkingDirectory().resolve(NativePaths.toPath(argument));
    }
}
