package phpjvm.runtime;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.Errors;

/** The deprecation messages for ini settings, at start-up and in ini_set(). */
public final class IniDeprecations {
    /** The settings that can be deprecated, in the order in which PHP checks them at start-up. */
    private static final String[] SETTINGS = {
        "allow_url_include",
        "report_memleaks",
        "mbstring.http_input",
        "mbstring.http_output",
        "mbstring.internal_encoding",
        "filter.default",
        "iconv.input_encoding",
        "iconv.output_encoding",
        "iconv.internal_encoding",
        "assert.active",
        "assert.bail",
        "assert.warning",
        "assert.callback",
        "assert.exception",
        "auto_detect_line_endings"
    };

    private IniDeprecations() {}

    static void reportAtStartup(Context context) {
        for (String name : SETTINGS) {
            String message =
                    context.ini.getConfigured(name) == null ? null : findMessage(context.ini, name, "PHP Startup: ");
            if (message != null)
                context.errors.raiseError(ErrorLevels.DEPRECATED, message, new CallStack.Location("Unknown", 0));
        }
    }

    /**
     * Returns the message for the current value of the setting {@code name}, or null if it is not deprecated.
     *
     * @param origin the prefix of the messages that name their origin, such as "ini_set(): "
     */
    public static @Nullable String findMessage(Ini ini, String name, String origin) {
        boolean isDeprecated = switch (name) {
            case "assert.active", "assert.exception", "assert.warning", "report_memleaks" -> !ini.getBoolean(name);
            case "allow_url_include", "assert.bail", "auto_detect_line_endings" -> ini.getBoolean(name);
            case "assert.callback" -> !ini.getString(name).isEmpty();
            case "filter.default" -> !ini.getString(name).equals("unsafe_raw");
            default -> Arrays.asList(SETTINGS).contains(name);
        };
        if (!isDeprecated) return null;
        return switch (name) {
            case "auto_detect_line_endings" -> name + " is deprecated";
            case "filter.default" -> "The " + name + " ini setting is deprecated";
            case "allow_url_include" -> "Directive '" + name + "' is deprecated";
            case "report_memleaks" -> origin + "Directive '" + name + "' is deprecated";
            default ->
                origin + (name.startsWith("assert.") ? name + " INI setting" : "Use of " + name) + " is deprecated";
        };
    }

    /** Raises the deprecation, if any, of the value that the running built-in has just given to {@code name}. */
    public static void raiseForChange(Ini ini, String name) {
        // The function name needs a stack trace, so it is computed only for a deprecated value.
        if (findMessage(ini, name, "") == null) return;
        Errors.raiseDeprecation(
                Objects.requireNonNull(findMessage(ini, name, BuiltinErrors.getFunctionName() + "(): ")));
    }
}
