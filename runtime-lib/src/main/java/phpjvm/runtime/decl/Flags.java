package phpjvm.runtime.decl;

/** Bit flags of declarations. The low bits match the modifier values of Reflection. */
public final class Flags {
    public static final int PUBLIC = 1;
    public static final int PROTECTED = 1 << 1;
    public static final int PRIVATE = 1 << 2;
    public static final int VISIBILITY = PUBLIC | PROTECTED | PRIVATE;
    public static final int STATIC = 1 << 4;
    public static final int FINAL = 1 << 5;
    public static final int ABSTRACT = 1 << 6;
    public static final int READONLY = 1 << 7;
    public static final int VIRTUAL = 1 << 9;
    public static final int PUBLIC_SET = 1 << 10;
    public static final int PROTECTED_SET = 1 << 11;
    public static final int PRIVATE_SET = 1 << 12;
    public static final int BUILTIN = 1 << 13;
    public static final int DEPRECATED = 1 << 14;

    /** Compiled under strict_types=1. */
    public static final int STRICT = 1 << 15;

    /** A generator with a finally block or a defer. */
    public static final int HAS_CLEANUP = 1 << 8;

    // Classes.
    public static final int INTERFACE = 1 << 16;
    public static final int TRAIT = 1 << 17;
    public static final int ENUM = 1 << 18;
    public static final int ANONYMOUS = 1 << 19;
    public static final int DYNAMIC_PROPERTIES = 1 << 20;
    public static final int NO_DYNAMIC_PROPERTIES = 1 << 21;
    public static final int NOT_SERIALIZABLE = 1 << 22;
    public static final int NOT_CLONEABLE = 1 << 23;

    // Functions, parameters, properties and constants.
    public static final int BY_REFERENCE = 1 << 16;
    public static final int VARIADIC = 1 << 17;
    public static final int LAZY = 1 << 18;
    public static final int PROMOTED = 1 << 19;
    public static final int PREFER_REFERENCE = 1 << 20;
    public static final int OPTIONAL = 1 << 21;
    public static final int GENERATOR = 1 << 22;
    public static final int CLOSURE = 1 << 23;
    public static final int ENUM_CASE = 1 << 24;
    public static final int USES_THIS = 1 << 25;
    public static final int NO_DISCARD = 1 << 26;

    /** A built-in method whose return type an overriding method may omit. */
    public static final int TENTATIVE = 1 << 27;

    /** A synthetic function that has no frame in stack traces: a lazy argument or an initializer. */
    public static final int HIDDEN = 1 << 28;

    /** The top level of a file. */
    public static final int SCRIPT = 1 << 29;

    /**
     * Receives its arguments as an array: it is variadic, calls func_get_args(), or exceeds the direct-argument limit.
     */
    public static final int ARGUMENT_ARRAY = 1 << 30;

    /**
     * A built-in function, method or class that looks up functions, classes or constants by name, other than through a
     * {@code callable} parameter. A jar that uses it must contain all built-ins.
     */
    public static final int RESOLVES_NAMES = 1 << 3;

    /** A closure that is created where there is no {@code $this}. It shares the bit of {@link #ENUM_CASE}. */
    public static final int UNBOUND_CLOSURE = ENUM_CASE;

    private Flags() {}

    public static String getVisibilityName(int flags) {
        return (flags & PRIVATE) != 0 ? "private" : (flags & PROTECTED) != 0 ? "protected" : "public";
    }
}
