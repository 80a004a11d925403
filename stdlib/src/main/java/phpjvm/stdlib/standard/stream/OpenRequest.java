package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;

/** A request to open a stream. */
public final class OpenRequest {
    /** PHP's flag for a stream that is opened by include. */
    static final long FOR_INCLUDE = 0x10081;

    public final String mode;
    /** The options argument of a user-space stream_open(). */
    final long flags;

    public final @Nullable StreamContext options;

    /** The resolved path that the wrapper reports, if any. */
    public @Nullable String openedPath;

    public OpenRequest(String mode, long flags, @Nullable StreamContext options) {
        this.mode = mode;
        this.flags = flags;
        this.options = options;
    }

    public OpenRequest(String mode, boolean usesIncludePath, @Nullable StreamContext options) {
        this(mode, usesIncludePath ? StreamConstants.STREAM_USE_PATH : 0, options);
    }

    static boolean isForInclude(long flags) {
        return (flags & 0x80) != 0;
    }

    public boolean isForInclude() {
        return isForInclude(flags);
    }

    /** Returns true if the include path must be searched. An include statement has already searched it. */
    boolean searchesIncludePath() {
        return (flags & StreamConstants.STREAM_USE_PATH) != 0 && !isForInclude();
    }
}
