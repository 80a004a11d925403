package phpjvm.runtime.launch;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.NumericStrings;

/** Parses {@code -d name=value} as PHP does. */
public final class IniOptions {
    private static final Map<String, String> KEYWORDS =
            Map.of("on", "1", "yes", "1", "true", "1", "off", "", "no", "", "false", "", "none", "", "null", "");

    private IniOptions() {}

    /** Parses {@code option}, a byte string, and stores the result in {@code settings}. */
    public static void addOption(Map<String, String> settings, String option) {
        int separatorIndex = option.indexOf('=');
        settings.put(
                separatorIndex < 0 ? option : option.substring(0, separatorIndex),
                separatorIndex < 0 ? "1" : parseValue(option.substring(separatorIndex + 1)));
    }

    private static String parseValue(String text) {
        if (text.matches("\".*\"|'.*'")) return text.substring(1, text.length() - 1);
        // PHP quotes a value that starts with a non-alphanumeric character; in any other value a semicolon starts a
        // comment.
        if (text.matches("\\p{Alnum}[^\"]*;.*"))
            return parseValue(text.substring(0, text.indexOf(';')).strip());
        Long number = text.matches("[A-Z_0-9 ]*[A-Z_][A-Z_0-9 &|^~!]*") ? evaluateConstantExpression(text) : null;
        return number != null ? number.toString() : KEYWORDS.getOrDefault(Bytes.toLowerCase(text), text);
    }

    /**
     * Evaluates an expression such as {@code E_ALL & ~E_NOTICE}. Ini operators have equal precedence and are
     * left-associative.
     */
    private static @Nullable Long evaluateConstantExpression(String text) {
        Builtins builtins = new Builtins();
        long result = 0;
        for (String term : ("|" + text.replace(" ", "")).split("(?=[&|^])", -1)) {
            String name = term.replaceFirst("^.[~!]*", "");
            ConstantInfo constant = builtins.findConstant(name);
            Object value = constant == null || constant.initializer() == null
                    ? NumericStrings.parseNumeric(name)
                    : constant.initializer().value();
            if (!(value instanceof Long number)) return null;
            long operand = number;
            for (int i = term.length() - name.length() - 1; i > 0; i--)
                operand = term.charAt(i) == '~' ? ~operand : operand == 0 ? 1 : 0;
            result = term.startsWith("&")
                    ? result & operand
                    : term.startsWith("|") ? result | operand : result ^ operand;
        }
        return result;
    }
}
