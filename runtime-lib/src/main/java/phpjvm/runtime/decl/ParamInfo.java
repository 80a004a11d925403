package phpjvm.runtime.decl;

import org.jspecify.annotations.Nullable;

/** A parameter, or a variable that a closure captures. */
public record ParamInfo(
        String name,
        int flags,
        @Nullable TypeInfo type,
        @Nullable Initializer initializer,
        Origin origin) {
    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }
}
