package phpjvm.extensions.sqlite3;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.Pdo;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.standard.stream.Streams;

/** PHP's SQLite3 class. */
@BuiltinClass(value = "SQLite3", flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class Sqlite3 extends PhpObject {
    /** Retained. Null before the constructor has run. */
    private @Nullable SqliteDatabase database;

    private @Nullable DatabaseException lastError;
    private boolean throwsExceptions;

    public Sqlite3(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void construct(
            String filename,
            @Default("SQLITE3_OPEN_READWRITE | SQLITE3_OPEN_CREATE") long flags,
            @Default("\"\"") String encryptionKey) {
        openDatabase(filename, flags);
    }

    @Builtin(value = "open", flags = Flags.TENTATIVE)
    public void open(
            String filename,
            @Default("SQLITE3_OPEN_READWRITE | SQLITE3_OPEN_CREATE") long flags,
            @Default("\"\"") String encryptionKey) {
        openDatabase(filename, flags);
    }

    private void openDatabase(String filename, long flags) {
        Streams.checkPath(filename, 1);
        if (isOpen()) throw Errors.newException("Exception", "Already initialised DB Object");
        SqliteDatabase previous = database;
        try {
            database = RefCounts.retainAndGet(SqliteDatabase.open(getContext(), filename, (int) flags, 0));
        } catch (DatabaseException e) {
            throw Errors.newException("Exception", "Unable to open database: " + e.getDetail());
        }
        RefCounts.release(previous);
    }

    boolean isOpen() {
        return database != null && !database.isClosed();
    }

    SqliteDatabase getDatabase() {
        if (database == null || database.isClosed()) throw newUninitializedError("SQLite3");
        return database;
    }

    static ThrownException newUninitializedError(String className) {
        return Errors.newError("The " + className + " object has not been correctly initialised or is already closed");
    }

    /** Runs {@code action}. If it fails, reports the error after {@code prefix} and returns false. */
    Object runChecked(String prefix, Pdo.Action<SqliteDatabase, Object> action) {
        SqliteDatabase opened = getDatabase();
        lastError = null;
        try {
            return action.applyTo(opened);
        } catch (DatabaseException e) {
            lastError = e;
            reportError(prefix + e.getDetail(), e.getCode());
            return false;
        }
    }

    void reportError(String message, long code) {
        if (throwsExceptions) throw Errors.newException("SQLite3Exception", message, code);
        BuiltinErrors.raiseWarning(message);
    }

    @Builtin(value = "close", flags = Flags.TENTATIVE)
    public boolean close() {
        if (database != null) database.close();
        return true;
    }

    @Builtin(value = "version", flags = Flags.TENTATIVE)
    public static PhpArray version() {
        String version = SqliteDatabase.getLibraryVersion();
        PhpArray result = new PhpArray();
        result.put("versionString", version);
        result.put(
                "versionNumber",
                Stream.of(version.split("\\.", -1))
                        .mapToLong(Long::parseLong)
                        .reduce(0, (high, low) -> high * 1000 + low));
        return result;
    }

    @Builtin(value = "lastInsertRowID", flags = Flags.TENTATIVE)
    public long lastInsertRowId() {
        return Values.toInt(runChecked("", SqliteDatabase::getLastInsertId));
    }

    @Builtin(value = "lastErrorCode", flags = Flags.TENTATIVE)
    public long lastErrorCode() {
        if (database == null) throw newUninitializedError("SQLite3");
        return lastError == null || !isOpen()
                ? 0
                : database.lastExtendedCode & (database.reportsExtendedCodes ? -1 : 0xff);
    }

    @Builtin(value = "lastExtendedErrorCode", flags = Flags.TENTATIVE)
    public long lastExtendedErrorCode() {
        return lastErrorCode() == 0 ? 0 : getDatabase().lastExtendedCode;
    }

    @Builtin(value = "lastErrorMsg", flags = Flags.TENTATIVE)
    public String lastErrorMsg() {
        if (lastErrorCode() == 0) return isOpen() ? "not an error" : "";
        return Objects.requireNonNull(lastError).getDetail();
    }

    @Builtin(value = "changes", flags = Flags.TENTATIVE)
    public long changes() {
        return Values.toInt(runChecked("", SqliteDatabase::getChangeCount));
    }

    @Builtin(value = "busyTimeout", flags = Flags.TENTATIVE)
    public boolean busyTimeout(long milliseconds) {
        return Values.toBool(runChecked("Unable to set busy timeout: ", opened -> {
            opened.setBusyTimeout(milliseconds);
            return true;
        }));
    }

    @Builtin(value = "escapeString", flags = Flags.TENTATIVE)
    public static String escapeString(String string) {
        return Ascii.truncateAtNul(string).replace("'", "''");
    }

    @Builtin(value = "prepare", flags = Flags.TENTATIVE)
    public @PhpType("SQLite3Stmt|false") Object prepare(String query) {
        return prepareStatement(query);
    }

    private Object prepareStatement(String query) {
        return runChecked(
                "Unable to prepare statement: ",
                opened -> query.isEmpty() ? false : Sqlite3Statement.of(this, new SqliteQuery(opened, query)));
    }

    @Builtin(value = "exec", flags = Flags.TENTATIVE)
    public boolean exec(String query) {
        return !runChecked("", opened -> opened.executeSql(query)).equals(false);
    }

    @Builtin(value = "query", flags = Flags.TENTATIVE)
    public @PhpType("SQLite3Result|false") Object query(String query) {
        if (!(prepareStatement(query) instanceof Sqlite3Statement statement)) return false;
        statement.retain();
        try {
            return statement.startQuery();
        } finally {
            statement.release();
        }
    }

    @Builtin(value = "querySingle", flags = Flags.TENTATIVE)
    public Object querySingle(String query, @Default("false") boolean entireRow) {
        if (!(prepareStatement(query) instanceof Sqlite3Statement statement)) return false;
        statement.retain();
        try {
            if (!(statement.startQuery() instanceof Sqlite3Result result)) return false;
            return result.fetchSingle(entireRow);
        } finally {
            statement.release();
        }
    }

    @Builtin(value = "createFunction", flags = Flags.TENTATIVE)
    public boolean createFunction(
            String name, Callback callback, @Default("-1") long argCount, @Default("0") long flags) {
        return !name.isEmpty() && getDatabase().callbacks.createFunction(name, callback, argCount, flags);
    }

    @Builtin(value = "createAggregate", flags = Flags.TENTATIVE)
    public boolean createAggregate(
            String name, Callback stepCallback, Callback finalCallback, @Default("-1") long argCount) {
        return !name.isEmpty() && getDatabase().callbacks.createAggregate(name, stepCallback, finalCallback, argCount);
    }

    @Builtin(value = "createCollation", flags = Flags.TENTATIVE)
    public boolean createCollation(String name, Callback callback) {
        return !name.isEmpty() && getDatabase().callbacks.createCollation(name, callback);
    }

    @Builtin(value = "enableExceptions", flags = Flags.TENTATIVE)
    public boolean enableExceptions(@Default("false") boolean enable) {
        if (!enable) BuiltinErrors.raiseDeprecation("Use of warnings for SQLite3 is deprecated");
        boolean previous = throwsExceptions;
        throwsExceptions = enable;
        return previous;
    }

    @Builtin(value = "enableExtendedResultCodes", flags = Flags.TENTATIVE)
    public boolean enableExtendedResultCodes(@Default("true") boolean enable) {
        getDatabase().reportsExtendedCodes = enable;
        return true;
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(database);
    }
}
