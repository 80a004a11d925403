package phpjvm.api;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.JavaBridge;
import phpjvm.runtime.Context;
import phpjvm.runtime.Host;
import phpjvm.runtime.launch.ProcessEnvironment;
import phpjvm.runtime.value.Bytes;

/**
 * One running PHP program, with its own globals, classes, settings and output. It is thread-safe: calls are serialized.
 * {@link PhpValues} describes value conversion.
 *
 * <p>A call throws {@link PhpException} for an uncaught PHP exception, and the context remains usable.
 * {@link PhpExitException} and {@link PhpFatalException} terminate it, and later calls throw IllegalStateException.
 */
public final class PhpContext implements AutoCloseable {
    private static final Cleaner CLEANER = Cleaner.create();

    private final Session session;
    private final RedirectedOutput output;

    private PhpContext(Context context, RedirectedOutput output, @Nullable String entry) {
        this.output = output;
        this.session = new Session(context, this);
        CLEANER.register(this, session.thread::requestStop);
        session.start(entry);
    }

    /** Configures the settings, streams and environment of a new context. */
    public static final class Builder {
        private final PhpProgram program;
        private final Map<String, String> settings;
        private InputStream in = InputStream.nullInputStream();
        private OutputStream out = System.out;
        private OutputStream err = System.err;
        private List<String> arguments = List.of();
        private @Nullable ClassLoader classLoader;
        private Map<String, String> environment = ProcessEnvironment.getVariables();
        private Path directory = ProcessEnvironment.getWorkingDirectory();

        Builder(PhpProgram program) {
            this.program = program;
            this.settings = new HashMap<>(program.settings);
        }

        /** Sets an ini setting. */
        public Builder ini(String name, String value) {
            settings.put(Bytes.fromJava(name), Bytes.fromJava(value));
            return this;
        }

        /** Sets standard input, which is empty by default. */
        public Builder input(InputStream stream) {
            in = stream;
            return this;
        }

        public Builder output(OutputStream stream) {
            out = stream;
            return this;
        }

        public Builder errorOutput(OutputStream stream) {
            err = stream;
            return this;
        }

        /** Sets the elements of $argv after the script name. */
        public Builder arguments(String... values) {
            arguments = List.of(values);
            return this;
        }

        /** Replaces the environment variables, which default to those of the process. */
        public Builder environment(Map<String, String> variables) {
            environment = ValueBridge.toByteStrings(variables);
            return this;
        }

        public Builder workingDirectory(Path path) {
            directory = path.toAbsolutePath();
            return this;
        }

        /**
         * Lets scripts name Java classes: those of the program's jar, or else of the thread that created the program.
         * Without this, scripts can use only the Java objects that they are given.
         */
        public Builder javaAccess() {
            return javaAccess(program.classLoader);
        }

        /** Lets scripts name the Java classes of {@code loader}. */
        public Builder javaAccess(ClassLoader loader) {
            classLoader = Objects.requireNonNull(loader, "loader");
            return this;
        }

        /** Creates a context and runs the program's entry script in it. If the script throws, the context is closed. */
        public PhpContext start() {
            List<String> argv = new ArrayList<>(List.of(program.entry == null ? "" : program.entry));
            for (String argument : arguments) argv.add(Bytes.fromJava(argument));
            RedirectedOutput output = new RedirectedOutput(out);
            Host host = new Host(in, output, err, false, argv, environment, directory);
            Context context = new Context(program.code.apply(settings), host, settings);
            JavaBridge.of(context).setClassLoader(classLoader);
            return new PhpContext(context, output, program.entry);
        }
    }

    /** Calls a function, or a static method such as {@code "App\\Prices::total"}. */
    public @Nullable Object call(String function, @Nullable Object... arguments) {
        Objects.requireNonNull(function, "function");
        return runGuarded(() -> session.invocations.callFunction(function, arguments));
    }

    /** Instantiates {@code className}, as {@code new} does. */
    public PhpHandle create(String className, @Nullable Object... arguments) {
        Objects.requireNonNull(className, "className");
        return runGuarded(() -> session.invocations.constructObject(className, arguments));
    }

    /** Evaluates {@code code}, which has no opening tag, in global scope, and returns its return value. */
    public @Nullable Object eval(String code) {
        return run(compile(code, Variables.EVAL_NAME), null);
    }

    /**
     * Evaluates {@code code} in a local scope that is initialized from {@code variables}, and writes changes back to
     * that map.
     */
    public @Nullable Object eval(String code, Map<String, @Nullable Object> variables) {
        return run(compile(code, Variables.EVAL_NAME), Objects.requireNonNull(variables, "variables"));
    }

    Variables.Snippet compile(String code, String fileName) {
        Objects.requireNonNull(code, "code");
        return runGuarded(() -> session.variables.compileCode(code, fileName));
    }

    @Nullable
    Object run(Variables.Snippet snippet, @Nullable Map<String, @Nullable Object> variables) {
        return batch(() -> session.variables.runSnippet(snippet, variables));
    }

    /** Returns the global variable {@code name}, or null if it is not set. */
    public @Nullable Object get(String name) {
        Objects.requireNonNull(name, "name");
        return runGuarded(() -> session.variables.getGlobal(name));
    }

    public void set(String name, @Nullable Object value) {
        Objects.requireNonNull(name, "name");
        runGuarded(() -> session.variables.setGlobal(name, value));
    }

    public void unset(String name) {
        Objects.requireNonNull(name, "name");
        runGuarded(() -> session.variables.unsetGlobal(name));
    }

    /** Returns the names of the global variables that are set, excluding the predefined ones. */
    public Set<String> globals() {
        return runGuarded(session.variables::getGlobalNames);
    }

    /**
     * Runs {@code calls} on the context's thread. Calls inside it need no thread switch, and are not interleaved with
     * calls from other threads.
     */
    public <T extends @Nullable Object> T batch(Supplier<T> calls) {
        try {
            return session.thread.runOnContextThread(calls);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    /**
     * Runs a {@link #batch}, and returns its output decoded as UTF-8. If it throws, the output is written to the
     * default stream.
     */
    public String capture(Runnable calls) {
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        return batch(() -> {
            output.runCaptured(captured, calls);
            return captured.toString(StandardCharsets.UTF_8);
        });
    }

    /** Runs a {@link #batch} with its output redirected to {@code stream}, without buffering or decoding. */
    public void printTo(OutputStream stream, Runnable calls) {
        batch(() -> {
            output.runRedirected(stream, calls);
            return stream;
        });
    }

    boolean hasFunction(String name) {
        Objects.requireNonNull(name, "name");
        return runGuarded(() -> session.context.functions.findFunction(Bytes.fromJava(name)) != null);
    }

    void setClassLoader(@Nullable ClassLoader loader) {
        session.bridge.setClassLoader(loader);
    }

    /** Sets $argv and $argc. */
    void setArguments(List<Object> argv) {
        set("argv", argv);
        set("argc", argv.size());
    }

    private <T extends @Nullable Object> T runGuarded(Supplier<T> action) {
        return batch(() -> session.runGuarded(action));
    }

    /**
     * Runs PHP's shutdown sequence: shutdown functions and destructors run, and files are closed.
     *
     * @throws PhpFatalException if the sequence ends in a fatal error or an uncaught exception
     */
    @Override
    public void close() {
        session.thread.close();
    }
}
