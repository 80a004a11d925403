package phpjvm.runtime.decl;

import org.jspecify.annotations.Nullable;

/** A constant or an enum case. The initializer is null only for an enum case without a backing value. */
public record ConstantInfo(
        String name,
        int flags,
        @Nullable TypeInfo type,
        @Nullable Initializer initializer,
        Origin origin) {
    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }
}
