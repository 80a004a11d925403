package phpjvm.extensions.pdo_sqlite;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.pdo.LegacyMethods;
import phpjvm.stdlib.pdo.Pdo;

/** The deprecated SQLite methods of a plain PDO object. */
@BuiltinClass(value = "PDO_SQLite_Ext", flags = Flags.FINAL | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public final class SqliteLegacyMethods extends LegacyMethods {
    public SqliteLegacyMethods(PhpClass cls) {
        super(cls);
    }

    static PhpObject of(Pdo pdo) {
        return create(pdo, "PDO_SQLite_Ext");
    }

    @Builtin("sqliteCreateFunction")
    public boolean sqliteCreateFunction(
            String name, Callback callback, @Default("-1") long numArgs, @Default("0") long flags) {
        return PdoSqlite.createFunction(
                enterMethod("sqliteCreateFunction", "Pdo\\Sqlite::createFunction"), name, callback, numArgs, flags);
    }

    @Builtin("sqliteCreateAggregate")
    public boolean sqliteCreateAggregate(String name, Callback step, Callback finalize, @Default("-1") long numArgs) {
        return PdoSqlite.createAggregate(
                enterMethod("sqliteCreateAggregate", "Pdo\\Sqlite::createAggregate"), name, step, finalize, numArgs);
    }

    @Builtin("sqliteCreateCollation")
    public boolean sqliteCreateCollation(String name, Callback callback) {
        return PdoSqlite.createCollation(
                enterMethod("sqliteCreateCollation", "Pdo\\Sqlite::createCollation"), name, callback);
    }
}
