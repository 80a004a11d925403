package phpjvm.runtime.launch;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import phpjvm.runtime.Host;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;

/**
 * The process's arguments, environment variables and working directory as byte strings. The JVM decodes them with the
 * locale's charset, which loses non-ASCII bytes under LANG=C, so on Linux the raw bytes are read from /proc.
 */
public final class ProcessEnvironment {
    private ProcessEnvironment() {}

    /** Returns the raw bytes of {@code decoded}, the arguments of the main method. */
    public static List<String> getArguments(String[] decoded) {
        List<String> arguments = new ArrayList<>();
        boolean ascii = true;
        for (String argument : decoded) {
            ascii &= Ascii.isAscii(argument);
            arguments.add(Bytes.fromJava(argument));
        }
        List<String> commandLine = ascii ? List.of() : readNullTerminatedStrings("/proc/self/cmdline");
        return commandLine.size() <= decoded.length
                ? arguments
                : commandLine.subList(commandLine.size() - decoded.length, commandLine.size());
    }

    /** Creates the host for the main script of the process. */
    @SuppressWarnings("SystemConsoleNull") // If the JVM always reports a console, output is only flushed more often.
    public static Host createHost(String script, List<String> arguments) {
        List<String> argv = new ArrayList<>();
        argv.add(script);
        argv.addAll(arguments);
        return new Host(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System.console() != null,
                argv,
                getVariables(),
                getWorkingDirectory());
    }

    public static Map<String, String> getVariables() {
        Map<String, String> environment = new LinkedHashMap<>();
        for (String entry : readNullTerminatedStrings("/proc/self/environ")) {
            int separatorIndex = entry.indexOf('=');
            if (separatorIndex > 0)
                environment.put(entry.substring(0, separatorIndex), entry.substring(separatorIndex + 1));
        }
        if (!environment.isEmpty()) return environment;
        for (Map.Entry<String, String> entry : System.getenv().entrySet())
            environment.put(Bytes.fromJava(entry.getKey()), Bytes.fromJava(entry.getValue()));
        return environment;
    }

    public static Path getWorkingDirectory() {
        try {
            return Ascii.isAscii(System.getProperty("user.dir"))
                    ? Path.of("").toAbsolutePath()
                    : Path.of("/proc/self/cwd").toRealPath();
        } catch (IOException _) {
            return Path.of("").toAbsolutePath();
        }
    }

    /** Returns the null-terminated strings in {@code file}, or an empty list if it does not exist. */
    private static List<String> readNullTerminatedStrings(String file) {
        try (InputStream in = new FileInputStream(file)) {
            List<String> strings = Arrays.asList(Bytes.of(in.readAllBytes()).split("\0", -1));
            return strings.subList(0, strings.size() - 1);
        } catch (IOException _) {
            return List.of();
        }
    }
}
