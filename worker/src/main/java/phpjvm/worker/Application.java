package phpjvm.worker;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import phpjvm.runtime.Context;
import phpjvm.runtime.Host;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.Program;
import phpjvm.runtime.WebServer;
import phpjvm.runtime.value.Bytes;

/**
 * The program that a server runs, and its configuration.
 *
 * @param entry the script's canonical path
 * @param settings ini settings that override the server's defaults
 * @param host the initial environment, working directory and standard streams of each worker
 */
public record Application(Program program, String entry, Map<String, String> settings, Host host) {
    /** The ini setting that marks a worker script, which boots before the first request. */
    public static final String WORKER_SCRIPT_SETTING = "phpjvm.worker_script";

    /** The ini setting that marks a program with a library that can enter worker mode. */
    public static final String WORKER_LIBRARY_SETTING = "phpjvm.worker_library";

    /** The ini setting for the document root of a jar, relative to the directory of {@code entry}. */
    public static final String DOCUMENT_ROOT_SETTING = "phpjvm.document_root";

    private static final Map<String, String> DEFAULTS = Map.of(
            "display_errors",
            "0",
            "expose_php",
            "0",
            "log_errors",
            "1",
            "html_errors",
            "1",
            "implicit_flush",
            "0",
            "max_execution_time",
            "30",
            "request_order",
            "GP");

    public Application {
        Map<String, String> merged = new HashMap<>(DEFAULTS);
        merged.putAll(settings);
        settings = Map.copyOf(merged);
        program = new CachingProgram(program);
    }

    /** Returns true if {@code source} contains the name of a worker entry point. */
    public static boolean referencesEntryPoint(String source) {
        String lower = Bytes.toLowerCase(source);
        return lower.contains("oxphp_worker") || lower.contains("frankenphp_handle_request");
    }

    boolean isWorkerScript() {
        return "1".equals(settings.get(WORKER_SCRIPT_SETTING));
    }

    boolean hasWorkerLibrary() {
        return "1".equals(settings.get(WORKER_LIBRARY_SETTING));
    }

    /** Creates a context for {@code script}. If {@code entersDirectory}, the script's directory is the working directory. */
    Context createContext(WebServer server, String script, boolean entersDirectory) {
        Host workerHost = new Host(
                InputStream.nullInputStream(),
                host.getOutputStream(),
                host.getErrorStream(),
                false,
                List.of(script),
                host.environment,
                entersDirectory
                        ? Objects.requireNonNull(NativePaths.toPath(script).getParent())
                        : host.workingDirectory);
        workerHost.server = server;
        return new Context(program, workerHost, settings);
    }

    /** Writes {@code line}, a byte string, to standard error with the prefix "phpjvm: ". */
    void logMessage(String line) {
        new PrintStream(host.getErrorStream(), true).writeBytes(Bytes.toArray("phpjvm: " + line + "\n"));
    }
}
