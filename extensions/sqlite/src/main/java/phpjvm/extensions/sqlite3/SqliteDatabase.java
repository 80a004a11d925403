package phpjvm.extensions.sqlite3;

import java.net.URI;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import org.sqlite.JDBC;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteException;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.pdo.driver.DatabaseConnection;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.SqlScanner;

/** An open SQLite database. Transactions are plain SQL, as in SQLite's C interface; JDBC's autocommit is not used. */
public final class SqliteDatabase extends DatabaseConnection {
    public static final int OPEN_READONLY = 1;
    public static final int OPEN_READWRITE = 2;
    public static final int OPEN_CREATE = 4;
    public static final int OPEN_URI = 0x40;

    private static final int SQLITE_ERROR = 1;
    private static final int SQLITE_CONSTRAINT = 19;
    private static final int SQLITE_MISUSE = 21;

    public final SqliteCallbacks callbacks;
    public boolean reportsExtendedCodes;
    final SQLiteConnection jdbc;

    /** The extended result code of the last failure. */
    int lastExtendedCode;

    private SqliteDatabase(Context context, SQLiteConnection jdbc) {
        super(context);
        this.jdbc = jdbc;
        this.callbacks = new SqliteCallbacks(context, jdbc);
        // Otherwise the driver tries a BEGIN and a COMMIT after every statement.
        jdbc.getConnectionConfig().setAutoCommit(false);
    }

    /** {@code name} is a path, ":memory:", empty for a temporary database, or with {@link #OPEN_URI} a "file:" URI. */
    public static SqliteDatabase open(Context context, String name, int flags, long busyTimeoutMillis)
            throws DatabaseException {
        Properties properties = new Properties();
        properties.setProperty(SQLiteConfig.Pragma.OPEN_MODE.pragmaName, Integer.toString(flags | OPEN_URI));
        properties.setProperty(
                SQLiteConfig.Pragma.BUSY_TIMEOUT.pragmaName,
                Integer.toString(Math.clamp(busyTimeoutMillis, 0, Integer.MAX_VALUE)));
        try {
            return new SqliteDatabase(
                    context, JDBC.createConnection(JDBC.PREFIX + toUri(context, name, flags), properties));
        } catch (SQLException e) {
            throw new DatabaseException(DatabaseException.GENERAL_ERROR, getResultCode(e) & 0xff, getMessage(e));
        }
    }

    /** The driver would read options out of a plain file name, and resolve it against the JVM's directory. */
    private static String toUri(Context context, String name, int flags) {
        if (name.equals(":memory:")) return name;
        if (name.isEmpty()) return "file:";
        if ((flags & OPEN_URI) == 0 || !name.regionMatches(true, 0, "file:", 0, 5)) return toFileUri(context, name);
        String rest = Bytes.toJava(name.substring(5));
        boolean isRelative = !rest.matches("(?s)(/|:memory:|\\?|$).*") && !rest.contains("mode=memory");
        return isRelative ? toFileUri(context, ".") + "/" + rest : "file:" + rest;
    }

    private static String toFileUri(Context context, String path) {
        URI uri = context.host.resolvePath(path).toUri();
        return "file:" + uri.getRawPath();
    }

    public static String getLibraryVersion() {
        try (SQLiteConnection connection = JDBC.createConnection(JDBC.PREFIX + ":memory:", new Properties())) {
            return connection.libversion();
        } catch (SQLException e) {
            throw Errors.newError("Cannot load SQLite: " + getMessage(e));
        }
    }

    @Override
    public long executeSql(String sql) throws DatabaseException {
        try {
            jdbc.getDatabase()._exec(toJavaSql(sql));
            return jdbc.getDatabase().changes();
        } catch (SQLException e) {
            throw translateError(e);
        } finally {
            callbacks.throwPending();
        }
    }

    /** Decodes {@code sql}. A string literal that is not UTF-8 becomes an expression for the same bytes. */
    static String toJavaSql(String sql) {
        if (Utf8.isValid(sql, 0)) return Bytes.toJava(sql);
        return Bytes.toJava(SqlScanner.replaceLiterals(sql, SqlScanner.Dialect.SQLITE, literal -> {
            if (Utf8.isValid(literal, 0)) return literal;
            String bytes = literal.substring(1, literal.length() - 1).replace("''", "'");
            return "(x'" + HexFormat.of().formatHex(Bytes.toArray(bytes)) + "' || '')";
        }));
    }

    /** The driver does not expose sqlite3_get_autocommit(), but BEGIN takes no lock and fails inside a transaction. */
    @Override
    public boolean isInTransaction() {
        try {
            jdbc.getDatabase()._exec("BEGIN; COMMIT");
            return false;
        } catch (SQLException _) {
            return !isClosed();
        }
    }

    public long getLastInsertId() throws DatabaseException {
        return queryInt("SELECT last_insert_rowid()");
    }

    public long getChangeCount() throws DatabaseException {
        try {
            return jdbc.getDatabase().changes();
        } catch (SQLException e) {
            throw translateError(e);
        }
    }

    private long queryInt(String sql) throws DatabaseException {
        try (SqliteQuery query = new SqliteQuery(this, sql)) {
            query.start(List.of());
            query.fetchRow();
            return (Long) query.getValue(0);
        }
    }

    public void setBusyTimeout(long milliseconds) throws DatabaseException {
        try {
            jdbc.setBusyTimeout(Math.clamp(milliseconds, 0, Integer.MAX_VALUE));
        } catch (SQLException e) {
            throw translateError(e);
        }
    }

    DatabaseException translateError(SQLException e) {
        lastExtendedCode = isClosed() ? SQLITE_MISUSE : getResultCode(e);
        int code = reportsExtendedCodes ? lastExtendedCode : lastExtendedCode & 0xff;
        return new DatabaseException(
                code == SQLITE_CONSTRAINT ? "23000" : DatabaseException.GENERAL_ERROR, code, getMessage(e));
    }

    private static int getResultCode(SQLException e) {
        return e instanceof SQLiteException failure ? failure.getResultCode().code : SQLITE_ERROR;
    }

    /** The driver's message is "[CODE] description (SQLite's message)". */
    private static String getMessage(SQLException e) {
        String message = String.valueOf(e.getMessage());
        String prefix = e instanceof SQLiteException failure ? failure.getResultCode() + " (" : null;
        if (prefix != null && message.startsWith(prefix))
            message = message.substring(prefix.length(), message.length() - 1);
        return Bytes.fromJava(message);
    }

    @Override
    protected void disconnect() {
        try {
            jdbc.close();
        } catch (SQLException _) {
            // PHP ignores a failure to close, too.
        }
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        callbacks.forEachOwned(visitor);
    }
}
