package phpjvm.runtime;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The process environment of one program: standard streams, arguments, variables and working directory. All strings are
 * byte strings.
 */
public final class Host implements RequestSnapshot.Restorable {
    private final InputStream in;
    private final OutputStream out;
    private final OutputStream err;
    private final boolean interactive;

    /** $argv: the script's name, then its arguments. */
    public final List<String> arguments;

    /** Replaced on each change, so that a {@link RequestSnapshot} need not copy it. */
    public Map<String, String> environment;

    /** Per program, because the JVM's working directory cannot change. */
    public Path workingDirectory;

    /** Set before a program starts in server mode. Output then goes to the server instead of {@link #out}. */
    public @Nullable WebServer server;

    public Host(
            InputStream in,
            OutputStream out,
            OutputStream err,
            boolean interactive,
            List<String> arguments,
            Map<String, String> environment,
            Path workingDirectory) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.interactive = interactive;
        this.arguments = arguments;
        this.environment = new LinkedHashMap<>(environment);
        this.workingDirectory = workingDirectory;
    }

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        Path directory = workingDirectory;
        Map<String, String> variables = environment;
        return () -> {
            workingDirectory = directory;
            environment = variables;
        };
    }

    /** Sets the variable {@code name}, or removes it if {@code value} is null. */
    public void setEnvironmentVariable(String name, @Nullable String value) {
        environment = new LinkedHashMap<>(environment);
        if (value == null) environment.remove(name);
        else environment.put(name, value);
    }

    public InputStream getInputStream() {
        return in;
    }

    public OutputStream getOutputStream() {
        return out;
    }

    public OutputStream getErrorStream() {
        return err;
    }

    /** Returns true if the output is a terminal, so that each write must be flushed. */
    public boolean isInteractive() {
        return interactive;
    }

    /** Resolves the PHP {@code path} against the working directory. */
    public Path resolvePath(String path) {
        return workingDirectory.resolve(NativePaths.toPath(path));
    }

    /** Prefixes {@code path} with the working directory unless it is absolute. */
    public String toAbsolutePath(String path) {
        return path.startsWith("/") ? path : NativePaths.toBytes(workingDirectory) + "/" + path;
    }

    /** Returns true if the standard streams are those of the JVM process, which a child process can inherit. */
    public boolean hasProcessStreams() {
        try {
            return out instanceof FileOutputStream file && FileDescriptor.out.equals(file.getFD());
        } catch (IOException _) {
            return false;
        }
    }
}
