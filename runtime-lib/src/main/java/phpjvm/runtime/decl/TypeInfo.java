package phpjvm.runtime.decl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A declared type: a union of built-in {@link Types} and of intersections of class names. The names {@code self} and
 * {@code parent} are not resolved.
 */
public record TypeInfo(int mask, List<List<String>> classes) {
    private static final String[] NAMES = {
        "mixed",
        "static",
        "callable",
        "iterable",
        "object",
        "array",
        "string",
        "int",
        "float",
        "bool",
        "false",
        "true",
        "void",
        "never",
        "resource",
        "null"
    };
    private static final int[] MASKS = {
        Types.MIXED, Types.STATIC, Types.CALLABLE, Types.ITERABLE, Types.OBJECT, Types.ARRAY, Types.STRING, Types.INT,
        Types.FLOAT, Types.BOOL, Types.FALSE, Types.TRUE, Types.VOID, Types.NEVER, Types.RESOURCE, Types.NULL
    };

    public static TypeInfo of(int mask) {
        return new TypeInfo(mask, List.of());
    }

    /** Returns the type of one class, or the intersection of several. */
    public static TypeInfo ofIntersection(List<String> classNames) {
        return new TypeInfo(0, List.of(classNames));
    }

    /** Parses the format of {@link #toSource}. */
    public static TypeInfo parse(String text) {
        boolean nullable = text.startsWith("?");
        int mask = nullable ? Types.NULL : 0;
        List<List<String>> classes = new ArrayList<>(0);
        for (String part : text.substring(nullable ? 1 : 0).split("\\|", -1)) {
            int builtin = Arrays.asList(NAMES).indexOf(part);
            if (builtin >= 0) mask |= MASKS[builtin];
            else
                classes.add(List.of(part.replace("(", "")
                        .replace(")", "")
                        .replace("\\?", "")
                        .split("&", -1)));
        }
        return new TypeInfo(mask, classes);
    }

    public boolean allowsAny(int types) {
        return (mask & types) != 0;
    }

    public boolean isMixed() {
        return (mask & Types.MIXED) == Types.MIXED;
    }

    /** Returns true if the type includes a class or {@code static}. */
    public boolean hasClassType() {
        return !classes.isEmpty() || allowsAny(Types.STATIC);
    }

    public boolean isIntersection() {
        return mask == 0 && classes.size() == 1 && classes.get(0).size() > 1;
    }

    public TypeInfo withUnion(TypeInfo other) {
        List<List<String>> alternatives = new ArrayList<>(classes);
        alternatives.addAll(other.classes);
        return new TypeInfo(mask | other.mask, alternatives);
    }

    public TypeInfo withNull() {
        return new TypeInfo(mask | Types.NULL, classes);
    }

    /** Returns the mask of value types that can satisfy this type. */
    public int getValueTypes() {
        int types = mask & Types.MIXED;
        if (hasClassType()) types |= Types.OBJECT;
        if (allowsAny(Types.ITERABLE)) types |= Types.ARRAY | Types.OBJECT;
        if (allowsAny(Types.CALLABLE)) types |= Types.STRING | Types.ARRAY | Types.OBJECT;
        if (allowsAny(Types.VOID)) types |= Types.NULL;
        return types;
    }

    /** Returns the type in declaration syntax. */
    public String toSource() {
        return formatType(false);
    }

    /** Returns the type as PHP formats it in error messages. */
    @Override
    public String toString() {
        return withoutIterable().formatType(true);
    }

    /** Returns this type with {@code iterable} expanded to {@code Traversable|array}. */
    public TypeInfo withoutIterable() {
        if (!allowsAny(Types.ITERABLE)) return this;
        List<List<String>> widened = new ArrayList<>(classes);
        widened.add(List.of("Traversable"));
        return new TypeInfo((mask & ~Types.ITERABLE) | Types.ARRAY, widened);
    }

    /**
     * Returns this type with {@code self} and, unless {@code parent} is empty, {@code parent} replaced by class names.
     */
    public TypeInfo resolveRelativeNames(String self, String parent) {
        List<List<String>> alternatives = new ArrayList<>();
        for (List<String> names : classes) {
            List<String> resolved = new ArrayList<>();
            for (String name : names)
                resolved.add(name.equals("self") ? self : name.equals("parent") && !parent.isEmpty() ? parent : name);
            alternatives.add(resolved);
        }
        return new TypeInfo(mask, alternatives);
    }

    private String formatType(boolean forMessage) {
        List<String> parts = new ArrayList<>();
        boolean union = classes.size() > 1 || mask != 0;
        for (List<String> intersection : classes) {
            String names = String.join("&", intersection);
            // A class may be named "resource"; the prefix distinguishes it from the built-in parameter type.
            if (!forMessage && names.equals("resource")) names = "\\?" + names;
            parts.add(union && intersection.size() > 1 ? "(" + names + ")" : names);
        }
        int remaining = mask;
        for (int i = 0; i < NAMES.length; i++) {
            if ((remaining & MASKS[i]) != MASKS[i]) continue;
            parts.add(NAMES[i]);
            remaining &= ~MASKS[i];
        }
        boolean isSimpleNullable =
                parts.size() == 2 && allowsAny(Types.NULL) && !parts.get(0).startsWith("(");
        return isSimpleNullable ? "?" + parts.get(0) : String.join("|", parts);
    }
}
