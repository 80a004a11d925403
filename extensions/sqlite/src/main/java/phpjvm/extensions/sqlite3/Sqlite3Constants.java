package phpjvm.extensions.sqlite3;

import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.decl.Flags;

/** The global constants and the exception class of the sqlite3 extension. */
public final class Sqlite3Constants {
    @BuiltinConstant
    public static final int SQLITE3_ASSOC = 1;

    @BuiltinConstant
    public static final int SQLITE3_NUM = 2;

    @BuiltinConstant
    public static final int SQLITE3_BOTH = 3;

    @BuiltinConstant
    public static final int SQLITE3_INTEGER = SqliteValues.INTEGER;

    @BuiltinConstant
    public static final int SQLITE3_FLOAT = SqliteValues.FLOAT;

    @BuiltinConstant
    public static final int SQLITE3_TEXT = SqliteValues.TEXT;

    @BuiltinConstant
    public static final int SQLITE3_BLOB = SqliteValues.BLOB;

    @BuiltinConstant
    public static final int SQLITE3_NULL = SqliteValues.NULL;

    @BuiltinConstant
    public static final int SQLITE3_OPEN_READONLY = SqliteDatabase.OPEN_READONLY;

    @BuiltinConstant
    public static final int SQLITE3_OPEN_READWRITE = SqliteDatabase.OPEN_READWRITE;

    @BuiltinConstant
    public static final int SQLITE3_OPEN_CREATE = SqliteDatabase.OPEN_CREATE;

    @BuiltinConstant
    public static final int SQLITE3_DETERMINISTIC = 2048;

    private Sqlite3Constants() {}

    /** PHP's SQLite3Exception. */
    @BuiltinClass(value = "SQLite3Exception", parent = "Exception", flags = Flags.NO_DYNAMIC_PROPERTIES)
    public static final class Sqlite3Exception {}
}
