package phpjvm.stdlib.json;

import phpjvm.runtime.annotation.BuiltinConstant;

/** The flags and error numbers of the json functions. */
public final class JsonConstants {
    @BuiltinConstant
    public static final long JSON_HEX_TAG = 1;

    @BuiltinConstant
    public static final long JSON_HEX_AMP = 2;

    @BuiltinConstant
    public static final long JSON_HEX_APOS = 4;

    @BuiltinConstant
    public static final long JSON_HEX_QUOT = 8;

    @BuiltinConstant
    public static final long JSON_FORCE_OBJECT = 16;

    @BuiltinConstant
    public static final long JSON_NUMERIC_CHECK = 32;

    @BuiltinConstant
    public static final long JSON_UNESCAPED_SLASHES = 64;

    @BuiltinConstant
    public static final long JSON_PRETTY_PRINT = 128;

    @BuiltinConstant
    public static final long JSON_UNESCAPED_UNICODE = 256;

    @BuiltinConstant
    public static final long JSON_PARTIAL_OUTPUT_ON_ERROR = 512;

    @BuiltinConstant
    public static final long JSON_PRESERVE_ZERO_FRACTION = 1024;

    @BuiltinConstant
    public static final long JSON_UNESCAPED_LINE_TERMINATORS = 2048;

    @BuiltinConstant
    public static final long JSON_OBJECT_AS_ARRAY = 1;

    @BuiltinConstant
    public static final long JSON_BIGINT_AS_STRING = 2;

    @BuiltinConstant
    public static final long JSON_INVALID_UTF8_IGNORE = 1 << 20;

    @BuiltinConstant
    public static final long JSON_INVALID_UTF8_SUBSTITUTE = 1 << 21;

    @BuiltinConstant
    public static final long JSON_THROW_ON_ERROR = 1 << 22;

    @BuiltinConstant
    public static final long JSON_ERROR_NONE = 0;

    @BuiltinConstant
    public static final long JSON_ERROR_DEPTH = 1;

    @BuiltinConstant
    public static final long JSON_ERROR_STATE_MISMATCH = 2;

    @BuiltinConstant
    public static final long JSON_ERROR_CTRL_CHAR = 3;

    @BuiltinConstant
    public static final long JSON_ERROR_SYNTAX = 4;

    @BuiltinConstant
    public static final long JSON_ERROR_UTF8 = 5;

    @BuiltinConstant
    public static final long JSON_ERROR_RECURSION = 6;

    @BuiltinConstant
    public static final long JSON_ERROR_INF_OR_NAN = 7;

    @BuiltinConstant
    public static final long JSON_ERROR_UNSUPPORTED_TYPE = 8;

    @BuiltinConstant
    public static final long JSON_ERROR_INVALID_PROPERTY_NAME = 9;

    @BuiltinConstant
    public static final long JSON_ERROR_UTF16 = 10;

    @BuiltinConstant
    public static final long JSON_ERROR_NON_BACKED_ENUM = 11;

    private JsonConstants() {}

    static String getErrorMessage(long error) {
        return switch ((int) error) {
            case (int) JSON_ERROR_NONE -> "No error";
            case (int) JSON_ERROR_DEPTH -> "Maximum stack depth exceeded";
            case (int) JSON_ERROR_STATE_MISMATCH -> "State mismatch (invalid or malformed JSON)";
            case (int) JSON_ERROR_CTRL_CHAR -> "Control character error, possibly incorrectly encoded";
            case (int) JSON_ERROR_SYNTAX -> "Syntax error";
            case (int) JSON_ERROR_UTF8 -> "Malformed UTF-8 characters, possibly incorrectly encoded";
            case (int) JSON_ERROR_RECURSION -> "Recursion detected";
            case (int) JSON_ERROR_INF_OR_NAN -> "Inf and NaN cannot be JSON encoded";
            case (int) JSON_ERROR_UNSUPPORTED_TYPE -> "Type is not supported";
            case (int) JSON_ERROR_INVALID_PROPERTY_NAME -> "The decoded property name is invalid";
            case (int) JSON_ERROR_UTF16 -> "Single unpaired UTF-16 surrogate in unicode escape";
            default -> "Non-backed enums have no default serialization";
        };
    }
}
