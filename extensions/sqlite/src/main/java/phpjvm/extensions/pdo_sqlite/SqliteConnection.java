package phpjvm.extensions.pdo_sqlite;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.sqlite3.SqliteCallbacks;
import phpjvm.extensions.sqlite3.SqliteDatabase;
import phpjvm.extensions.sqlite3.SqliteQuery;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.pdo.Pdo;
import phpjvm.stdlib.pdo.driver.AttributeValues;
import phpjvm.stdlib.pdo.driver.DatabaseConnection;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverConnection;
import phpjvm.stdlib.pdo.driver.DriverStatement;
import phpjvm.stdlib.pdo.driver.PdoConstants;

/** PDO's view of a SQLite database. */
final class SqliteConnection implements DriverConnection {
    private static final List<String> TRANSACTION_MODES = List.of("DEFERRED", "IMMEDIATE", "EXCLUSIVE");

    private final SqliteDatabase database;
    private long transactionMode = PdoSqlite.TRANSACTION_MODE_DEFERRED;

    SqliteConnection(SqliteDatabase database) {
        this.database = database;
    }

    static SqliteCallbacks getCallbacks(Pdo pdo) {
        return ((SqliteConnection) pdo.getConnection()).database.callbacks;
    }

    @Override
    public DatabaseConnection getSession() {
        return database;
    }

    @Override
    public DriverStatement prepareStatement(String sql, PhpArray options) throws DatabaseException {
        return new SqliteStatement(database, new SqliteQuery(database, sql));
    }

    @Override
    public String quoteValue(String value, long type) throws DatabaseException {
        if (value.indexOf(0) >= 0)
            throw DatabaseException.ofRawMessage("SQLite PDO::quote does not support null bytes");
        return "'" + value.replace("'", "''") + "'";
    }

    @Override
    public String getLastInsertId(@Nullable String sequence) throws DatabaseException {
        return Long.toString(database.getLastInsertId());
    }

    @Override
    public String getBeginSql() {
        return "BEGIN " + TRANSACTION_MODES.get((int) transactionMode);
    }

    @Override
    public @Nullable Object getAttribute(int attribute) {
        return switch (attribute) {
            case PdoConstants.ATTR_CLIENT_VERSION, PdoConstants.ATTR_SERVER_VERSION ->
                SqliteDatabase.getLibraryVersion();
            case PdoSqlite.ATTR_TRANSACTION_MODE -> transactionMode;
            default -> null;
        };
    }

    @Override
    public boolean setAttribute(int attribute, Object value) throws DatabaseException {
        switch (attribute) {
            case PdoConstants.ATTR_TIMEOUT -> database.setBusyTimeout(AttributeValues.toInt(value) * 1000);
            case PdoSqlite.ATTR_EXTENDED_RESULT_CODES ->
                database.reportsExtendedCodes = AttributeValues.toInt(value) != 0;
            case PdoSqlite.ATTR_TRANSACTION_MODE -> {
                long mode = AttributeValues.toInt(value);
                if (mode < 0 || mode >= TRANSACTION_MODES.size()) return false;
                transactionMode = mode;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public PhpObject createLegacyMethods(PhpObject pdo) {
        return SqliteLegacyMethods.of((Pdo) pdo);
    }
}
