package phpjvm.extensions.pdo_sqlite;

import phpjvm.extensions.sqlite3.SqliteDatabase;
import phpjvm.stdlib.pdo.driver.ConnectRequest;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverConnection;
import phpjvm.stdlib.pdo.driver.PdoConstants;
import phpjvm.stdlib.pdo.driver.PdoDriver;

/** Connects to "sqlite:" data sources. */
public final class SqliteDriver implements PdoDriver {
    private static final long DEFAULT_TIMEOUT_SECONDS = 60;

    @Override
    public String getName() {
        return "sqlite";
    }

    @Override
    public String getClassName() {
        return "Pdo\\Sqlite";
    }

    @Override
    public DriverConnection connect(ConnectRequest request) throws DatabaseException {
        long flags = request.getIntOption(PdoSqlite.ATTR_OPEN_FLAGS, PdoSqlite.OPEN_READWRITE | PdoSqlite.OPEN_CREATE);
        long timeoutSeconds = request.getIntOption(PdoConstants.ATTR_TIMEOUT, DEFAULT_TIMEOUT_SECONDS);
        return new SqliteConnection(SqliteDatabase.open(
                request.context(), request.dataSource(), (int) flags | SqliteDatabase.OPEN_URI, timeoutSeconds * 1000));
    }
}
