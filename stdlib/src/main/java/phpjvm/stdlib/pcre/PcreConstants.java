package phpjvm.stdlib.pcre;

import phpjvm.runtime.annotation.BuiltinConstant;

/** The flags and error codes of the preg functions. */
public final class PcreConstants {
    @BuiltinConstant
    public static final long PREG_PATTERN_ORDER = 1;

    @BuiltinConstant
    public static final long PREG_SET_ORDER = 2;

    @BuiltinConstant
    public static final long PREG_OFFSET_CAPTURE = 256;

    @BuiltinConstant
    public static final long PREG_UNMATCHED_AS_NULL = 512;

    @BuiltinConstant
    public static final long PREG_SPLIT_NO_EMPTY = 1;

    @BuiltinConstant
    public static final long PREG_SPLIT_DELIM_CAPTURE = 2;

    @BuiltinConstant
    public static final long PREG_SPLIT_OFFSET_CAPTURE = 4;

    @BuiltinConstant
    public static final long PREG_GREP_INVERT = 1;

    @BuiltinConstant
    public static final long PREG_NO_ERROR = 0;

    @BuiltinConstant
    public static final long PREG_INTERNAL_ERROR = 1;

    @BuiltinConstant
    public static final long PREG_BACKTRACK_LIMIT_ERROR = 2;

    @BuiltinConstant
    public static final long PREG_RECURSION_LIMIT_ERROR = 3;

    @BuiltinConstant
    public static final long PREG_BAD_UTF8_ERROR = 4;

    @BuiltinConstant
    public static final long PREG_BAD_UTF8_OFFSET_ERROR = 5;

    @BuiltinConstant
    public static final long PREG_JIT_STACKLIMIT_ERROR = 6;

    /** The release of PCRE2 whose syntax and messages the engine follows. Libraries test it to choose their patterns. */
    @BuiltinConstant
    public static final String PCRE_VERSION = "10.47 2025-10-21";

    @BuiltinConstant
    public static final long PCRE_VERSION_MAJOR = 10;

    @BuiltinConstant
    public static final long PCRE_VERSION_MINOR = 47;

    @BuiltinConstant
    public static final boolean PCRE_JIT_SUPPORT = true;

    private PcreConstants() {}
}
