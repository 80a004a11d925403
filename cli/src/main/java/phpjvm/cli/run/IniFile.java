package phpjvm.cli.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilingProgram;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.Host;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.launch.DiskSources;
import phpjvm.stdlib.standard.file.IniParser;

/** Reads the php.ini file of the option {@code -c}. */
public final class IniFile {
    private IniFile() {}

    /** Returns the settings in {@code path}, a file or a directory. As in php, a missing file has no settings. */
    public static Map<String, String> readSettings(Path path, Host host) throws InterruptedException {
        Map<String, String> settings = new HashMap<>();
        for (Path candidate : List.of(path, path.resolve("php-cli.ini"), path.resolve("php.ini"))) {
            String file = DiskSources.resolvePath(NativePaths.toBytes(candidate));
            String text = file == null ? null : DiskSources.readSource(file);
            if (file == null || text == null) continue;
            // The parser resolves constants and environment variables, and so needs a context.
            Context context = new Context(
                    new CompilingProgram(List.of(), CompileOptions.of(LazyCalls.EVERYWHERE), false), host, Map.of());
            new Execution(context, null, () -> parseSettings(context, text, file, settings)).runAndWait();
            settings.put("cfg_file_path", file);
            break;
        }
        return settings;
    }

    private static void parseSettings(Context context, String text, String file, Map<String, String> settings) {
        Object parsed = IniParser.parseSource(context, text, file, false, IniParser.INI_SCANNER_NORMAL);
        if (!(parsed instanceof PhpArray array)) return;
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            if (array.getValueAt(position) instanceof String value)
                settings.put(array.getKeyAt(position).toString(), value);
        }
    }
}
