package phpjvm.frontend.ast;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.decl.Types;

/** The types that are not classes. */
public enum BuiltinType {
    STATIC(Types.STATIC),
    CALLABLE(Types.CALLABLE),
    ITERABLE(Types.ITERABLE),
    OBJECT(Types.OBJECT),
    ARRAY(Types.ARRAY),
    STRING(Types.STRING),
    INT(Types.INT),
    FLOAT(Types.FLOAT),
    BOOL(Types.BOOL),
    FALSE(Types.FALSE),
    TRUE(Types.TRUE),
    VOID(Types.VOID),
    NEVER(Types.NEVER),
    NULL(Types.NULL),
    MIXED(Types.MIXED);

    private final int mask;

    BuiltinType(int mask) {
        this.mask = mask;
    }

    /** Returns the type's {@link Types} bits. */
    public int getMask() {
        return mask;
    }

    /** Returns the type with the case-insensitive {@code name}, or null. */
    public static @Nullable BuiltinType findByName(String name) {
        for (BuiltinType type : values()) {
            if (type.name().equalsIgnoreCase(name)) {
                return type;
            }
        }
        return null;
    }

    public String getKeyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
