package phpjvm.runtime.decl;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A constant expression: either its value, or the index of the function in the same unit that computes it.
 *
 * @param text the expression as error messages and Reflection show it; empty if they show its value
 */
public record Initializer(@Nullable Object value, int function, String text) {
    public static Initializer of(Object value, String text) {
        return new Initializer(value, -1, text);
    }

    /** Returns the name of the constant or class constant that forms the whole expression, or null. */
    public @Nullable String getConstantName() {
        String name = text.startsWith("\\") ? text.substring(1) : text;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean isIdentifierStart = c >= 0x80 || c == '_' || Character.isLetter(c);
            if (!isIdentifierStart && (i == 0 || !(Character.isDigit(c) || c == '\\' || c == ':'))) return null;
        }
        String lower = name.toLowerCase(Locale.ROOT);
        return List.of("", "null", "true", "false", "__file__", "__dir__").contains(lower) || lower.endsWith("::class")
                ? null
                : name;
    }
}
