package phpjvm.api;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.launch.JarMetadata;

/** Registers PHP with javax.script. */
public final class PhpScriptEngineFactory implements ScriptEngineFactory {
    /** The attribute that lets scripts name Java classes. Its value is true, or the ClassLoader to find them in. */
    public static final String JAVA_ACCESS = "phpjvm.javaAccess";

    /** Called by the service loader. */
    public PhpScriptEngineFactory() {}

    @Override
    public ScriptEngine getScriptEngine() {
        return new PhpScriptEngine(this);
    }

    @Override
    public String getEngineName() {
        return "phpjvm";
    }

    @Override
    public String getEngineVersion() {
        return JarMetadata.VERSION;
    }

    @Override
    public List<String> getExtensions() {
        return List.of("php");
    }

    @Override
    public List<String> getMimeTypes() {
        return List.of("application/x-httpd-php", "text/x-php");
    }

    @Override
    public List<String> getNames() {
        return List.of("php", "PHP", "phpjvm");
    }

    @Override
    public String getLanguageName() {
        return "PHP";
    }

    @Override
    public String getLanguageVersion() {
        return "8.5";
    }

    @Override
    public @Nullable Object getParameter(String key) {
        return switch (key) {
            case ScriptEngine.ENGINE -> getEngineName();
            case ScriptEngine.ENGINE_VERSION -> getEngineVersion();
            case ScriptEngine.NAME -> getNames().get(0);
            case ScriptEngine.LANGUAGE -> getLanguageName();
            case ScriptEngine.LANGUAGE_VERSION -> getLanguageVersion();
            case "THREADING" -> "MULTITHREADED";
            default -> null;
        };
    }

    @Override
    public String getMethodCallSyntax(String object, String method, String... arguments) {
        return "$" + object + "->" + method
                + Stream.of(arguments).map(name -> "$" + name).collect(Collectors.joining(", ", "(", ")"));
    }

    @Override
    public String getOutputStatement(String text) {
        return "echo '" + text.replace("\\", "\\\\").replace("'", "\\'") + "';";
    }

    @Override
    public String getProgram(String... statements) {
        return Stream.of(statements).map(statement -> statement + ";\n").collect(Collectors.joining());
    }
}
