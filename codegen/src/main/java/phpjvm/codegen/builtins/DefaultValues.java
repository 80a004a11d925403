package phpjvm.codegen.builtins;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.unit.GeneratedClasses;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.NumericStrings;

/** Evaluates the subset of PHP expressions that {@link Default} accepts. */
final class DefaultValues {
    private final Map<String, Object> constants =
            new HashMap<>(Map.of("null", Null.NULL, "true", true, "false", false, "[]", PhpArray.EMPTY));

    void defineConstant(String name, ConstantInfo constant) {
        constants.put(
                name,
                Objects.requireNonNull(
                        Objects.requireNonNull(constant.initializer()).value()));
    }

    @Nullable
    Initializer parseInitializer(String text) {
        if (text.isEmpty()) return null;
        // An enum case is a per-context object, so it has no precomputed value and arrives as Java's null.
        boolean isEnumCase = text.matches("[\\w\\\\]+::[A-Z][a-z]\\w*");
        return new Initializer(isEnumCase ? null : evaluateExpression(text), -1, text);
    }

    private Object evaluateExpression(String text) {
        if (text.startsWith("'")) return text.substring(1, text.length() - 1).replaceAll("\\\\([\\\\'])", "$1");
        if (text.startsWith("\"")) {
            return text.substring(1, text.length() - 1)
                    .replace("\\v", "\013")
                    .replace("\\x00", "\0")
                    .translateEscapes();
        }
        if (text.endsWith("::class")) return text.substring(0, text.indexOf("::"));
        if (text.contains("|"))
            return Arrays.stream(text.split("\\|"))
                    .mapToLong(part -> (Long) evaluateExpression(part.strip()))
                    .reduce(0, (a, b) -> a | b);
        if (text.matches("0[0-7]+")) return Long.parseLong(text, 8);
        Object value = constants.getOrDefault(text, NumericStrings.parseNumeric(text));
        return value != null ? value : findLibraryConstant(text);
    }

    /** A default value in an extension module may be a constant of the standard library. */
    private static Object findLibraryConstant(String name) {
        ConstantInfo constant = null;
        if (GeneratedClasses.exists(Builtins.INDEX_CLASS)) {
            String[] parts = name.split("::", 2);
            ClassInfo cls = parts.length == 1 ? null : new Builtins().findClass(Bytes.toLowerCase(parts[0]));
            constant = cls == null
                    ? new Builtins().findConstant(name)
                    : cls.constants().stream()
                            .filter(member -> member.name().equals(parts[1]))
                            .findFirst()
                            .orElse(null);
        }
        if (constant == null) throw new IllegalArgumentException("Unknown constant or literal: " + name);
        return Objects.requireNonNull(
                Objects.requireNonNull(constant.initializer()).value());
    }
}
