package phpjvm.stdlib.filter;

import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;

/** The constants and exceptions of the filter extension. */
public final class FilterConstants {
    private static final String USE_ESCAPING = "since 8.1, use htmlspecialchars() instead";

    @BuiltinConstant
    public static final long INPUT_POST = 0;

    @BuiltinConstant
    public static final long INPUT_GET = 1;

    @BuiltinConstant
    public static final long INPUT_COOKIE = 2;

    @BuiltinConstant
    public static final long INPUT_ENV = 4;

    @BuiltinConstant
    public static final long INPUT_SERVER = 5;

    @BuiltinConstant
    public static final long FILTER_FLAG_NONE = 0;

    @BuiltinConstant
    public static final long FILTER_REQUIRE_SCALAR = 1 << 25;

    @BuiltinConstant
    public static final long FILTER_REQUIRE_ARRAY = 1 << 24;

    @BuiltinConstant
    public static final long FILTER_FORCE_ARRAY = 1 << 26;

    @BuiltinConstant
    public static final long FILTER_NULL_ON_FAILURE = 1 << 27;

    @BuiltinConstant
    public static final long FILTER_THROW_ON_FAILURE = 1 << 28;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_INT = 257;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_BOOLEAN = 258;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_BOOL = 258;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_FLOAT = 259;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_REGEXP = 272;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_DOMAIN = 277;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_URL = 273;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_EMAIL = 274;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_IP = 275;

    @BuiltinConstant
    public static final long FILTER_VALIDATE_MAC = 276;

    @BuiltinConstant
    public static final long FILTER_DEFAULT = 516;

    @BuiltinConstant
    public static final long FILTER_UNSAFE_RAW = 516;

    @BuiltinConstant(deprecated = USE_ESCAPING)
    public static final long FILTER_SANITIZE_STRING = 513;

    @BuiltinConstant(deprecated = USE_ESCAPING)
    public static final long FILTER_SANITIZE_STRIPPED = 513;

    @BuiltinConstant
    public static final long FILTER_SANITIZE_ENCODED = 514;

    @BuiltinConstant
    public static final long FILTER_SANITIZE_SPECIAL_CHARS = 515;

    @BuiltinConstant
    public static final long FILTER_SANITIZE_FULL_SPECIAL_CHARS = 522;

    @BuiltinConstant
    public static final long FILTER_SANITIZE_EMAIL = 517;

    @BuiltinConstant
    public static final long FILTER_SANITIZE_URL = 518;

    @BuiltinConstant
    public static final long FILTER_SANITIZE_NUMBER_INT = 519;

    @BuiltinConstant
    public static final long FILTER_SANITIZE_NUMBER_FLOAT = 520;

    @BuiltinConstant
    public static final long FILTER_SANITIZE_ADD_SLASHES = 523;

    @BuiltinConstant
    public static final long FILTER_CALLBACK = 1024;

    @BuiltinConstant
    public static final long FILTER_FLAG_ALLOW_OCTAL = 1;

    @BuiltinConstant
    public static final long FILTER_FLAG_ALLOW_HEX = 2;

    @BuiltinConstant
    public static final long FILTER_FLAG_STRIP_LOW = 4;

    @BuiltinConstant
    public static final long FILTER_FLAG_STRIP_HIGH = 8;

    @BuiltinConstant
    public static final long FILTER_FLAG_STRIP_BACKTICK = 512;

    @BuiltinConstant
    public static final long FILTER_FLAG_ENCODE_LOW = 16;

    @BuiltinConstant
    public static final long FILTER_FLAG_ENCODE_HIGH = 32;

    @BuiltinConstant
    public static final long FILTER_FLAG_ENCODE_AMP = 64;

    @BuiltinConstant
    public static final long FILTER_FLAG_NO_ENCODE_QUOTES = 128;

    @BuiltinConstant
    public static final long FILTER_FLAG_EMPTY_STRING_NULL = 256;

    @BuiltinConstant
    public static final long FILTER_FLAG_ALLOW_FRACTION = 4096;

    @BuiltinConstant
    public static final long FILTER_FLAG_ALLOW_THOUSAND = 1 << 13;

    @BuiltinConstant
    public static final long FILTER_FLAG_ALLOW_SCIENTIFIC = 1 << 14;

    @BuiltinConstant
    public static final long FILTER_FLAG_PATH_REQUIRED = 1 << 18;

    @BuiltinConstant
    public static final long FILTER_FLAG_QUERY_REQUIRED = 1 << 19;

    @BuiltinConstant
    public static final long FILTER_FLAG_IPV4 = 1 << 20;

    @BuiltinConstant
    public static final long FILTER_FLAG_IPV6 = 1 << 21;

    @BuiltinConstant
    public static final long FILTER_FLAG_NO_RES_RANGE = 1 << 22;

    @BuiltinConstant
    public static final long FILTER_FLAG_NO_PRIV_RANGE = 1 << 23;

    @BuiltinConstant
    public static final long FILTER_FLAG_GLOBAL_RANGE = 1 << 29;

    @BuiltinConstant
    public static final long FILTER_FLAG_HOSTNAME = 1 << 20;

    @BuiltinConstant
    public static final long FILTER_FLAG_EMAIL_UNICODE = 1 << 20;

    private FilterConstants() {}

    @BuiltinClass(value = "Filter\\FilterException", parent = "Exception")
    public static final class FilterException {}

    @BuiltinClass(value = "Filter\\FilterFailedException", parent = "Filter\\FilterException")
    public static final class FilterFailed {}
}
