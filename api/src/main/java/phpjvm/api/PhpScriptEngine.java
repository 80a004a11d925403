package phpjvm.api;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.script.AbstractScriptEngine;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.InterfaceProxy;
import phpjvm.extensions.java.convert.ProxyTarget;
import phpjvm.runtime.decl.UnitInfo;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.value.Bytes;

/** Adapts one {@link PhpContext} to javax.script. The engine-scope bindings are its global variables. */
final class PhpScriptEngine extends AbstractScriptEngine implements Invocable, Compilable, AutoCloseable {
    private final ScriptEngineFactory factory;
    private final DecodingStream out = new DecodingStream(context.getWriter());
    private final DecodingStream err = new DecodingStream(context.getErrorWriter());
    private final EncodingStream in = new EncodingStream();
    private final PhpProgram program = PhpProgram.empty();
    private final PhpContext php =
            program.newContext().input(in).output(out).errorOutput(err).start();
    private final GlobalBindings globals = new GlobalBindings(php);

    PhpScriptEngine(ScriptEngineFactory factory) {
        this.factory = factory;
        context.setBindings(globals, ScriptContext.ENGINE_SCOPE);
    }

    @Override
    public @Nullable Object eval(Reader reader, ScriptContext scope) throws ScriptException {
        return eval(readScript(reader), scope);
    }

    private static String readScript(Reader reader) throws ScriptException {
        StringWriter text = new StringWriter();
        try {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new ScriptException(e);
        }
        return text.toString();
    }

    @Override
    public @Nullable Object eval(String script, ScriptContext scope) throws ScriptException {
        return runSnippet(compileSnippet(script, scope), scope);
    }

    @Override
    public CompiledScript compile(Reader reader) throws ScriptException {
        return compile(readScript(reader));
    }

    @Override
    public CompiledScript compile(String script) throws ScriptException {
        Variables.Snippet snippet = compileSnippet(script, context);
        for (UnitInfo.Notice notice : snippet.unit().info.notices()) {
            if ((notice.level() & (ErrorLevels.PARSE | ErrorLevels.COMPILE_ERROR)) != 0)
                throw new ScriptException(Bytes.toJava(notice.message()), getFileName(context), notice.line());
        }
        return new CompiledScript() {
            @Override
            public @Nullable Object eval(ScriptContext scope) throws ScriptException {
                return runSnippet(snippet, scope);
            }

            @Override
            public ScriptEngine getEngine() {
                return PhpScriptEngine.this;
            }
        };
    }

    private Variables.Snippet compileSnippet(String script, ScriptContext scope) throws ScriptException {
        String code = script.replaceFirst("(?i)\\A\\uFEFF?(#!.*(?=\\R))?(\\R?)<\\?php(?=\\s|\\z)", "$2");
        return (Variables.Snippet)
                Objects.requireNonNull(runInScope(scope, () -> php.compile(code, getFileName(scope))));
    }

    private static String getFileName(ScriptContext scope) {
        return scope.getAttribute(FILENAME) instanceof String fileName ? fileName : Variables.EVAL_NAME;
    }

    private @Nullable Object runSnippet(Variables.Snippet snippet, ScriptContext scope) throws ScriptException {
        return runInScope(scope, () -> {
            Map<String, @Nullable Object> defaults = getDefaults(scope);
            Bindings engineBindings = scope.getBindings(ScriptContext.ENGINE_SCOPE);
            if (scope.getAttribute(ARGV) instanceof Object[] arguments) {
                List<Object> argv = Stream.concat(Stream.of(getFileName(scope)), Stream.of(arguments))
                        .toList();
                php.setArguments(argv);
                if (engineBindings != globals) defaults.putAll(Map.of("argv", argv, "argc", argv.size()));
            }
            return engineBindings == globals
                    ? runWithDefaults(defaults, () -> php.run(snippet, null))
                    : evalWithBindings(engineBindings, snippet, defaults);
        });
    }

    private static Map<String, @Nullable Object> getDefaults(ScriptContext scope) {
        Bindings globalBindings = scope.getBindings(ScriptContext.GLOBAL_SCOPE);
        return GlobalBindings.filterVisible(globalBindings == null ? Map.of() : globalBindings);
    }

    /** The manager's bindings are defaults for unset globals, and are removed afterwards unless {@code action} modified them. */
    private @Nullable Object runWithDefaults(
            Map<String, @Nullable Object> defaults, Supplier<@Nullable Object> action) {
        Map<String, @Nullable Object> injected = new LinkedHashMap<>();
        defaults.forEach((key, value) -> {
            if (globals.containsKey(key)) return;
            php.set(key, value);
            injected.put(key, php.get(key));
        });
        try {
            return action.get();
        } finally {
            injected.forEach((key, value) -> {
                if (Objects.deepEquals(php.get(key), value)) php.unset(key);
            });
        }
    }

    private @Nullable Object evalWithBindings(
            Bindings bindings, Variables.Snippet snippet, Map<String, @Nullable Object> defaults) {
        Map<String, @Nullable Object> before = new LinkedHashMap<>(defaults);
        before.putAll(GlobalBindings.filterVisible(bindings));
        Map<String, @Nullable Object> after = new LinkedHashMap<>(before);
        Object result = php.run(snippet, after);
        for (String key : before.keySet()) if (!after.containsKey(key)) bindings.remove(key);
        after.forEach((key, value) -> {
            if (!before.containsKey(key) || before.get(key) != value) bindings.put(key, value);
        });
        return result;
    }

    private @Nullable Object runInScope(ScriptContext scope, Supplier<@Nullable Object> action) throws ScriptException {
        try {
            return php.batch(() -> {
                Object access = scope.getAttribute(PhpScriptEngineFactory.JAVA_ACCESS);
                php.setClassLoader(
                        access instanceof ClassLoader loader
                                ? loader
                                : Objects.equals(access, true) ? program.classLoader : null);
                in.source = scope.getReader();
                return out.runWithWriter(scope.getWriter(), () -> err.runWithWriter(scope.getErrorWriter(), action));
            });
        } catch (PhpException thrown) {
            throw newScriptException(
                    thrown, thrown.className() + ": " + thrown.getMessage(), thrown.file(), thrown.line());
        } catch (PhpFatalException e) {
            throw newScriptException(e, String.valueOf(e.getMessage()), e.file(), e.line());
        } catch (PhpExitException exit) {
            throw new ScriptException(exit);
        }
    }

    /** Runs a call of {@link Invocable} in the engine's own context. */
    private @Nullable Object runInvocation(Supplier<@Nullable Object> call) throws ScriptException {
        return runInScope(context, () -> runWithDefaults(getDefaults(context), call));
    }

    private static ScriptException newScriptException(Exception cause, String message, String file, int line) {
        ScriptException exception = new ScriptException(message, file, line);
        exception.initCause(cause);
        return exception;
    }

    @Override
    public @Nullable Object invokeFunction(String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        if (!php.hasFunction(name)) throw new NoSuchMethodException(name);
        return runInvocation(() -> php.call(name, arguments));
    }

    @Override
    public @Nullable Object invokeMethod(Object receiver, String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        PhpHandle object = requireHandle(receiver);
        if (!object.hasMethod(Objects.requireNonNull(name, "name"))) throw new NoSuchMethodException(name);
        return runInvocation(() -> object.call(name, arguments));
    }

    @Override
    public <T> @Nullable T getInterface(Class<T> type) {
        return createProxy(type, null);
    }

    @Override
    public <T> @Nullable T getInterface(Object receiver, Class<T> type) {
        return createProxy(type, requireHandle(receiver));
    }

    private static PhpHandle requireHandle(Object receiver) {
        if (receiver instanceof PhpHandle handle) return handle;
        throw new IllegalArgumentException("Not a PHP object: " + receiver);
    }

    private <T> @Nullable T createProxy(@Nullable Class<T> type, @Nullable PhpHandle object) {
        if (type == null || !type.isInterface()) throw new IllegalArgumentException("Not an interface: " + type);
        ProxyTarget target = new ProxyTarget() {
            @Override
            public boolean hasMethod(String name) {
                return object == null ? php.hasFunction(name) : object.hasMethod(name);
            }

            @Override
            public boolean isInstanceOf(String phpClassName) {
                return object != null && object.isInstanceOf(phpClassName);
            }

            @Override
            public @Nullable Object callMethod(String name, @Nullable Object... arguments) {
                try {
                    return runInvocation(
                            () -> object == null ? php.call(name, arguments) : object.call(name, arguments));
                } catch (ScriptException e) {
                    throw (RuntimeException) Objects.requireNonNull(e.getCause());
                }
            }
        };
        return InterfaceProxy.canImplement(target, type)
                ? type.cast(InterfaceProxy.createProxy(HandleTarget.COERCION, target, type))
                : null;
    }

    @Override
    public Bindings createBindings() {
        return new SimpleBindings();
    }

    @Override
    public ScriptEngineFactory getFactory() {
        return factory;
    }

    @Override
    public void close() {
        out.target = context.getWriter();
        err.target = context.getErrorWriter();
        php.close();
    }
}
