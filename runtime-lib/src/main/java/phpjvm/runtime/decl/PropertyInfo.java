package phpjvm.runtime.decl;

import org.jspecify.annotations.Nullable;

/**
 * A property as declared.
 *
 * @param field its index among the fields of the class's layout, or -1 if it has no field
 */
public record PropertyInfo(
        String name,
        int flags,
        @Nullable TypeInfo type,
        @Nullable Initializer initializer,
        int field,
        @Nullable FunctionInfo getHook,
        @Nullable FunctionInfo setHook,
        Origin origin) {
    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }
}
