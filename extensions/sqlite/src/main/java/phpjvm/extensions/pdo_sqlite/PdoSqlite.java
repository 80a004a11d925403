package phpjvm.extensions.pdo_sqlite;

import phpjvm.extensions.sqlite3.SqliteDatabase;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.decl.Flags;
import phpjvm.stdlib.pdo.Pdo;

/** PHP's Pdo\Sqlite class. */
@BuiltinClass(value = "Pdo\\Sqlite", parent = "PDO", flags = Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE)
public final class PdoSqlite {
    @BuiltinConstant
    public static final int DETERMINISTIC = 2048;

    @BuiltinConstant
    public static final int OPEN_READONLY = SqliteDatabase.OPEN_READONLY;

    @BuiltinConstant
    public static final int OPEN_READWRITE = SqliteDatabase.OPEN_READWRITE;

    @BuiltinConstant
    public static final int OPEN_CREATE = SqliteDatabase.OPEN_CREATE;

    @BuiltinConstant
    public static final int ATTR_OPEN_FLAGS = 1000;

    @BuiltinConstant
    public static final int ATTR_READONLY_STATEMENT = 1001;

    @BuiltinConstant
    public static final int ATTR_EXTENDED_RESULT_CODES = 1002;

    @BuiltinConstant
    public static final int ATTR_BUSY_STATEMENT = 1003;

    @BuiltinConstant
    public static final int ATTR_TRANSACTION_MODE = 1005;

    @BuiltinConstant
    public static final int TRANSACTION_MODE_DEFERRED = 0;

    @BuiltinConstant
    public static final int TRANSACTION_MODE_IMMEDIATE = 1;

    @BuiltinConstant
    public static final int TRANSACTION_MODE_EXCLUSIVE = 2;

    private PdoSqlite() {}

    @Builtin("createAggregate")
    public static boolean createAggregate(
            @This Pdo pdo, String name, Callback step, Callback finalize, @Default("-1") long numArgs) {
        return SqliteConnection.getCallbacks(pdo).createAggregate(name, step, finalize, numArgs);
    }

    @Builtin("createCollation")
    public static boolean createCollation(@This Pdo pdo, String name, Callback callback) {
        return SqliteConnection.getCallbacks(pdo).createCollation(name, callback);
    }

    @Builtin("createFunction")
    public static boolean createFunction(
            @This Pdo pdo,
            @Named("function_name") String name,
            Callback callback,
            @Named("num_args") @Default("-1") long argumentCount,
            @Default("0") long flags) {
        return SqliteConnection.getCallbacks(pdo).createFunction(name, callback, argumentCount, flags);
    }
}
