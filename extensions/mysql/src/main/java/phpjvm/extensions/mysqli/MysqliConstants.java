package phpjvm.extensions.mysqli;

import phpjvm.runtime.annotation.BuiltinConstant;

/** The constants of the mysqli extension. */
public final class MysqliConstants {
    @BuiltinConstant
    public static final int MYSQLI_OPT_CONNECT_TIMEOUT = 0;

    @BuiltinConstant
    public static final int MYSQLI_OPT_LOCAL_INFILE = 8;

    @BuiltinConstant
    public static final int MYSQLI_INIT_COMMAND = 3;

    @BuiltinConstant
    public static final int MYSQLI_OPT_READ_TIMEOUT = 11;

    @BuiltinConstant
    public static final int MYSQLI_OPT_INT_AND_FLOAT_NATIVE = 201;

    @BuiltinConstant
    public static final int MYSQLI_OPT_SSL_VERIFY_SERVER_CERT = 21;

    @BuiltinConstant
    public static final int MYSQLI_CLIENT_SSL = 2048;

    @BuiltinConstant
    public static final int MYSQLI_CLIENT_COMPRESS = 32;

    @BuiltinConstant
    public static final int MYSQLI_CLIENT_INTERACTIVE = 1024;

    @BuiltinConstant
    public static final int MYSQLI_CLIENT_FOUND_ROWS = 2;

    @BuiltinConstant
    public static final int MYSQLI_CLIENT_SSL_VERIFY_SERVER_CERT = 1073741824;

    @BuiltinConstant
    public static final int MYSQLI_CLIENT_SSL_DONT_VERIFY_SERVER_CERT = 64;

    @BuiltinConstant
    public static final int MYSQLI_STORE_RESULT = 0;

    @BuiltinConstant
    public static final int MYSQLI_USE_RESULT = 1;

    @BuiltinConstant
    public static final int MYSQLI_ASSOC = 1;

    @BuiltinConstant
    public static final int MYSQLI_NUM = 2;

    @BuiltinConstant
    public static final int MYSQLI_BOTH = 3;

    @BuiltinConstant
    public static final int MYSQLI_NOT_NULL_FLAG = 1;

    @BuiltinConstant
    public static final int MYSQLI_PRI_KEY_FLAG = 2;

    @BuiltinConstant
    public static final int MYSQLI_UNIQUE_KEY_FLAG = 4;

    @BuiltinConstant
    public static final int MYSQLI_MULTIPLE_KEY_FLAG = 8;

    @BuiltinConstant
    public static final int MYSQLI_BLOB_FLAG = 16;

    @BuiltinConstant
    public static final int MYSQLI_UNSIGNED_FLAG = 32;

    @BuiltinConstant
    public static final int MYSQLI_ZEROFILL_FLAG = 64;

    @BuiltinConstant
    public static final int MYSQLI_AUTO_INCREMENT_FLAG = 512;

    @BuiltinConstant
    public static final int MYSQLI_TIMESTAMP_FLAG = 1024;

    @BuiltinConstant
    public static final int MYSQLI_SET_FLAG = 2048;

    @BuiltinConstant
    public static final int MYSQLI_NUM_FLAG = 32768;

    @BuiltinConstant
    public static final int MYSQLI_PART_KEY_FLAG = 16384;

    @BuiltinConstant
    public static final int MYSQLI_GROUP_FLAG = 32768;

    @BuiltinConstant
    public static final int MYSQLI_ENUM_FLAG = 256;

    @BuiltinConstant
    public static final int MYSQLI_BINARY_FLAG = 128;

    @BuiltinConstant
    public static final int MYSQLI_NO_DEFAULT_VALUE_FLAG = 4096;

    @BuiltinConstant
    public static final int MYSQLI_ON_UPDATE_NOW_FLAG = 8192;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_DECIMAL = 0;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_TINY = 1;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_SHORT = 2;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_LONG = 3;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_FLOAT = 4;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_DOUBLE = 5;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_NULL = 6;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_TIMESTAMP = 7;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_LONGLONG = 8;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_INT24 = 9;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_DATE = 10;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_TIME = 11;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_DATETIME = 12;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_YEAR = 13;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_NEWDATE = 14;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_ENUM = 247;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_SET = 248;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_TINY_BLOB = 249;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_MEDIUM_BLOB = 250;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_LONG_BLOB = 251;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_BLOB = 252;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_VAR_STRING = 253;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_STRING = 254;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_CHAR = 1;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_GEOMETRY = 255;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_JSON = 245;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_NEWDECIMAL = 246;

    @BuiltinConstant
    public static final int MYSQLI_TYPE_BIT = 16;

    @BuiltinConstant
    public static final int MYSQLI_SET_CHARSET_NAME = 7;

    @BuiltinConstant
    public static final int MYSQLI_REPORT_INDEX = 4;

    @BuiltinConstant
    public static final int MYSQLI_REPORT_ERROR = 1;

    @BuiltinConstant
    public static final int MYSQLI_REPORT_STRICT = 2;

    @BuiltinConstant
    public static final int MYSQLI_REPORT_ALL = 255;

    @BuiltinConstant
    public static final int MYSQLI_REPORT_OFF = 0;

    @BuiltinConstant
    public static final int MYSQLI_TRANS_START_WITH_CONSISTENT_SNAPSHOT = 1;

    @BuiltinConstant
    public static final int MYSQLI_TRANS_START_READ_WRITE = 2;

    @BuiltinConstant
    public static final int MYSQLI_TRANS_START_READ_ONLY = 4;

    @BuiltinConstant
    public static final int MYSQLI_TRANS_COR_AND_CHAIN = 1;

    @BuiltinConstant
    public static final int MYSQLI_TRANS_COR_AND_NO_CHAIN = 2;

    @BuiltinConstant
    public static final int MYSQLI_TRANS_COR_RELEASE = 4;

    @BuiltinConstant
    public static final int MYSQLI_TRANS_COR_NO_RELEASE = 8;

    private MysqliConstants() {}
}
