package phpjvm.runtime.value;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.AttributeMessages;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.unit.Unit;

/** The global constants of a context. */
public final class ConstantTable implements Traceable {
    private final Context context;
    private final Map<String, Object> userConstants = new LinkedHashMap<>();
    private final Map<String, Object> builtins = new HashMap<>();
    private final Map<String, Origin> deprecations = new HashMap<>();

    /** The constants whose deprecation is being raised. Its message may read the constant itself. */
    private final Set<String> raisingDeprecations = new HashSet<>();

    private final Map<String, Definition> definitions = new HashMap<>();

    /** The origin of a constant: a declaration in {@code unit}, or a define() call on the stack {@code call}. */
    public record Definition(
            String name,
            Origin origin,
            @Nullable Unit unit,
            @Nullable CallStack call) {
        public String getFile() {
            return unit != null
                    ? unit.path
                    : Objects.requireNonNull(call).getLocation().file();
        }
    }

    public ConstantTable(Context context) {
        this.context = context;
    }

    /** Returns the constants that the program has defined. */
    public Map<String, Object> getUserConstants() {
        return Collections.unmodifiableMap(userConstants);
    }

    /** Lower-cases the namespace of {@code name}. The last segment is case-sensitive. */
    private static String normalizeName(String name) {
        int separator = name.lastIndexOf('\\');
        return separator < 0
                ? name
                : Bytes.toLowerCase(name.substring(name.startsWith("\\") ? 1 : 0, separator + 1))
                        + name.substring(separator + 1);
    }

    /** Returns the value or null, without raising a deprecation. */
    public @Nullable Object findConstant(String name) {
        String key = normalizeName(name);
        Object value = userConstants.get(key);
        if (value == null) value = builtins.get(key);
        if (value != null) return value;
        ConstantInfo builtin = context.builtins.findConstant(key);
        if (builtin != null) {
            if (builtin.hasFlag(Flags.DEPRECATED)) deprecations.put(key, builtin.origin());
            value = Objects.requireNonNull(
                    Objects.requireNonNull(builtin.initializer()).value());
        } else {
            FunctionInfo source = context.builtins.findComputedConstant(key);
            if (source == null) return findKeywordConstant(Bytes.toLowerCase(key));
            value = new PhpFunction(context, source, null, null).getBody().invoke(null);
        }
        builtins.put(key, RefCounts.retainAndGet(value));
        return value;
    }

    private static @Nullable Object findKeywordConstant(String lowerName) {
        return switch (lowerName) {
            case "true" -> true;
            case "false" -> false;
            case "null" -> Null.NULL;
            default -> null;
        };
    }

    /**
     * Raises the deprecation and returns true if the constant {@code name}, which must have been looked up, is
     * deprecated.
     */
    public boolean warnIfDeprecated(String name) {
        String key = normalizeName(name);
        Origin origin = deprecations.get(key);
        if (origin == null || !raisingDeprecations.add(key)) return origin != null;
        try {
            Definition definition = definitions.get(key);
            String reason = AttributeMessages.formatDeprecationSuffix(
                    origin, definition == null ? null : definition.unit(), null);
            context.errors.raiseError(
                    definition == null ? ErrorLevels.DEPRECATED : ErrorLevels.USER_DEPRECATED,
                    "Constant " + name + " is deprecated" + reason);
        } finally {
            raisingDeprecations.remove(key);
        }
        return true;
    }

    public boolean isDeprecated(String name) {
        return deprecations.containsKey(normalizeName(name));
    }

    public @Nullable Definition findDefinition(String name) {
        return definitions.get(normalizeName(name));
    }

    /** Defines, changes or, if {@code value} is null, removes a built-in constant. A deprecated constant is never cached. */
    public void redefineDeprecated(String name, @Nullable String value, String reason) {
        if (value == null) builtins.remove(name);
        else builtins.put(name, value);
        deprecations.put(name, new Origin(0, 0, reason, List.of()));
    }

    /** Defines a constant. Raises a warning and returns false if it already exists. */
    public boolean defineConstant(String name, Object value) {
        return defineConstant(new Definition(name, Origin.NONE, null, CallStack.capture(context)), value);
    }

    public boolean defineConstant(Definition definition, Object value) {
        String name = definition.name();
        if (name.equals("__COMPILER_HALT_OFFSET__") || findConstant(name) != null) {
            Errors.raiseWarning("Constant " + normalizeName(name) + " already defined, this will be an error in PHP 9");
            return false;
        }
        definitions.put(normalizeName(name), definition);
        if (definition.origin().findAttribute("Deprecated") != null)
            deprecations.put(normalizeName(name), definition.origin());
        userConstants.put(normalizeName(name), RefCounts.retainAndGet(BufferedString.flatten(value)));
        return true;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (Object value : userConstants.values()) visitor.visit(value);
        for (Object value : builtins.values()) visitor.visit(value);
    }
}
