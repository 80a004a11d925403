package phpjvm.stdlib.core;

import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.error.ErrorLevels;

/** The error level and file upload error constants. */
public final class ErrorConstants {
    @BuiltinConstant
    public static final long E_ERROR = ErrorLevels.ERROR;

    @BuiltinConstant
    public static final long E_WARNING = ErrorLevels.WARNING;

    @BuiltinConstant
    public static final long E_PARSE = ErrorLevels.PARSE;

    @BuiltinConstant
    public static final long E_NOTICE = ErrorLevels.NOTICE;

    @BuiltinConstant
    public static final long E_CORE_ERROR = ErrorLevels.CORE_ERROR;

    @BuiltinConstant
    public static final long E_CORE_WARNING = ErrorLevels.CORE_WARNING;

    @BuiltinConstant
    public static final long E_COMPILE_ERROR = ErrorLevels.COMPILE_ERROR;

    @BuiltinConstant
    public static final long E_COMPILE_WARNING = ErrorLevels.COMPILE_WARNING;

    @BuiltinConstant
    public static final long E_USER_ERROR = ErrorLevels.USER_ERROR;

    @BuiltinConstant
    public static final long E_USER_WARNING = ErrorLevels.USER_WARNING;

    @BuiltinConstant
    public static final long E_USER_NOTICE = ErrorLevels.USER_NOTICE;

    @BuiltinConstant
    public static final long E_RECOVERABLE_ERROR = ErrorLevels.RECOVERABLE_ERROR;

    @BuiltinConstant
    public static final long E_DEPRECATED = ErrorLevels.DEPRECATED;

    @BuiltinConstant
    public static final long E_USER_DEPRECATED = ErrorLevels.USER_DEPRECATED;

    @BuiltinConstant
    public static final long E_ALL = ErrorLevels.ALL;

    @BuiltinConstant(deprecated = "since 8.4, the error level was removed")
    public static final long E_STRICT = 2048;

    @BuiltinConstant
    public static final long UPLOAD_ERR_OK = 0;

    @BuiltinConstant
    public static final long UPLOAD_ERR_INI_SIZE = 1;

    @BuiltinConstant
    public static final long UPLOAD_ERR_FORM_SIZE = 2;

    @BuiltinConstant
    public static final long UPLOAD_ERR_PARTIAL = 3;

    @BuiltinConstant
    public static final long UPLOAD_ERR_NO_FILE = 4;

    @BuiltinConstant
    public static final long UPLOAD_ERR_NO_TMP_DIR = 6;

    @BuiltinConstant
    public static final long UPLOAD_ERR_CANT_WRITE = 7;

    @BuiltinConstant
    public static final long UPLOAD_ERR_EXTENSION = 8;

    private ErrorConstants() {}
}
