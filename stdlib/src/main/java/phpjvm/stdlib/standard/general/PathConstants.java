package phpjvm.stdlib.standard.general;

import phpjvm.runtime.annotation.BuiltinConstant;

/** The separators used in paths and in path lists. */
public final class PathConstants {
    @BuiltinConstant
    public static final String DIRECTORY_SEPARATOR = "/";

    @BuiltinConstant
    public static final String PATH_SEPARATOR = ":";

    private PathConstants() {}
}
