package phpjvm.extensions.mysqli;

import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_CLIENT_COMPRESS;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_CLIENT_FOUND_ROWS;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_CLIENT_SSL;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_CLIENT_SSL_DONT_VERIFY_SERVER_CERT;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_CLIENT_SSL_VERIFY_SERVER_CERT;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_INIT_COMMAND;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_OPT_CONNECT_TIMEOUT;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_OPT_INT_AND_FLOAT_NATIVE;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_OPT_LOCAL_INFILE;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_OPT_READ_TIMEOUT;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_OPT_SSL_VERIFY_SERVER_CERT;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_SET_CHARSET_NAME;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_STORE_RESULT;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_TRANS_COR_AND_CHAIN;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_TRANS_COR_AND_NO_CHAIN;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_TRANS_COR_NO_RELEASE;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_TRANS_COR_RELEASE;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_TRANS_START_READ_ONLY;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_TRANS_START_READ_WRITE;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_TRANS_START_WITH_CONSISTENT_SNAPSHOT;
import static phpjvm.extensions.mysqli.MysqliConstants.MYSQLI_USE_RESULT;

import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.ConnectOptions;
import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.extensions.mysqli.client.QueryResult;
import phpjvm.extensions.mysqli.client.ServerStatement;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.RowArrays;

/** The state and operations of a mysqli object. */
final class Link {
    private final Context context;
    private final LastError lastError;
    private final ConnectOptions options = new ConnectOptions();
    private boolean parsesNumbers;
    private boolean isClosed;

    /** Retained. Null until a connection succeeds. */
    @Nullable
    MysqlSession session;

    private QueryResult result = QueryResult.EMPTY;
    private boolean isResultTaken;
    private Iterator<QueryResult> laterResults = Collections.emptyIterator();

    Link(Context context) {
        this.context = context;
        this.lastError = new LastError(context);
    }

    MysqlSession getSession() {
        requireNotClosed();
        if (session == null) throw Errors.newError("mysqli object is not fully initialized");
        return session;
    }

    LastError getLastError() {
        requireNotClosed();
        return lastError;
    }

    private void requireNotClosed() {
        if (isClosed) throw Errors.newError("mysqli object is already closed");
    }

    QueryResult getResult() {
        getSession();
        return result;
    }

    void setResult(QueryResult newResult) {
        result = newResult;
        isResultTaken = false;
    }

    boolean connect(
            @Nullable String hostname,
            @Nullable String username,
            @Nullable String password,
            @Nullable String database,
            @Nullable Long port,
            @Nullable String socket,
            long flags) {
        String host = getOrDefault(hostname, "mysqli.default_host");
        // "p:" asks for a connection that outlives the script.
        options.host = host.startsWith("p:") ? host.substring(2) : host;
        options.user = getOrDefault(username, "mysqli.default_user");
        options.password = getOrDefault(password, "mysqli.default_pw");
        options.database = Objects.requireNonNullElse(database, "");
        options.port = port == null || port == 0 ? context.ini.getInt("mysqli.default_port") : port;
        options.socket = getOrDefault(socket, "mysqli.default_socket");
        options.countsFoundRows = (flags & MYSQLI_CLIENT_FOUND_ROWS) != 0;
        options.compresses = (flags & MYSQLI_CLIENT_COMPRESS) != 0;
        options.usesTls |= (flags
                        & (MYSQLI_CLIENT_SSL
                                | MYSQLI_CLIENT_SSL_VERIFY_SERVER_CERT
                                | MYSQLI_CLIENT_SSL_DONT_VERIFY_SERVER_CERT))
                != 0;
        options.verifiesServer &= (flags & MYSQLI_CLIENT_SSL_DONT_VERIFY_SERVER_CERT) == 0;
        disconnect();
        isClosed = false;
        MysqliState state = MysqliState.of(context);
        state.connectError = null;
        try {
            session = RefCounts.retainAndGet(MysqlSession.connect(context, options));
        } catch (DatabaseException e) {
            state.connectError = e;
        }
        lastError.setError(state.connectError);
        if (state.connectError != null) state.reportError(state.connectError);
        return session != null;
    }

    private String getOrDefault(@Nullable String value, String setting) {
        return value != null ? value : context.ini.getString(setting);
    }

    private void disconnect() {
        MysqlSession previous = session;
        session = null;
        if (previous == null) return;
        previous.close();
        previous.release();
    }

    boolean close() {
        requireNotClosed();
        isClosed = true;
        disconnect();
        return true;
    }

    boolean setOption(long option, Object value) {
        switch ((int) option) {
            case MYSQLI_OPT_CONNECT_TIMEOUT -> options.connectTimeoutSeconds = Values.toInt(value);
            case MYSQLI_OPT_READ_TIMEOUT -> options.readTimeoutSeconds = Values.toInt(value);
            case MYSQLI_INIT_COMMAND -> options.initialCommand = Values.toStr(value);
            case MYSQLI_SET_CHARSET_NAME -> options.charset = Values.toStr(value);
            case MYSQLI_OPT_INT_AND_FLOAT_NATIVE -> parsesNumbers = Values.toBool(value);
            case MYSQLI_OPT_SSL_VERIFY_SERVER_CERT -> options.verifiesServer = Values.toBool(value);
            default -> {
                return option == MYSQLI_OPT_LOCAL_INFILE && !Values.toBool(value);
            }
        }
        return true;
    }

    boolean configureTls(@Nullable String certificate, @Nullable String authority) {
        options.usesTls = true;
        options.hasClientCertificate = certificate != null && !certificate.isEmpty();
        options.certificateAuthority = Objects.requireNonNullElse(authority, "");
        return true;
    }

    boolean sendQuery(String sql, boolean allowsMultipleStatements) {
        MysqlSession connected = getSession();
        return lastError.runCommand(() -> {
            connected.allowMultipleStatements(allowsMultipleStatements);
            laterResults = connected.query(sql).iterator();
            return takeNextResult();
        });
    }

    private QueryResult takeNextResult() throws DatabaseException {
        setResult(laterResults.next());
        return result.requireSuccess();
    }

    Object query(String sql, long mode) {
        if (sql.isEmpty())
            throw BuiltinErrors.newArgumentValueError(MysqliObject.getArgumentNumber(1), "must not be empty");
        if (mode != MYSQLI_STORE_RESULT && mode != MYSQLI_USE_RESULT)
            throw BuiltinErrors.newArgumentValueError(
                    MysqliObject.getArgumentNumber(2), "must be either MYSQLI_USE_RESULT or MYSQLI_STORE_RESULT");
        if (!sendQuery(sql, false)) return false;
        return result.columns().isEmpty() ? true : takeRows();
    }

    /** Returns the current result as a mysqli_result, or false if it has no columns or was already taken. */
    Object takeRows() {
        if (getResult().columns().isEmpty() || isResultTaken) return false;
        isResultTaken = true;
        return MysqliResult.of(context, result, parsesNumbers);
    }

    boolean hasMoreResults() {
        getSession();
        return laterResults.hasNext();
    }

    boolean moveToNextResult() {
        return hasMoreResults() && lastError.runCommand(this::takeNextResult);
    }

    Object prepare(Mysqli owner, String sql) {
        MysqlSession connected = getSession();
        return lastError.runChecked(() -> MysqliStatement.of(owner, connected.prepareStatement(sql)));
    }

    Object executeQuery(String sql, @Nullable PhpArray parameters) {
        MysqlSession connected = getSession();
        return lastError.runChecked(() -> {
            ServerStatement statement = connected.prepareStatement(sql);
            try {
                laterResults = statement
                        .execute(PreparedQuery.convertList(parameters, statement, 2))
                        .iterator();
            } finally {
                statement.close();
            }
            return takeNextResult().columns().isEmpty() ? true : takeRows();
        });
    }

    boolean setAutocommit(boolean enables) {
        return sendQuery("SET autocommit = " + (enables ? 1 : 0), false);
    }

    boolean beginTransaction(long flags) {
        StringJoiner modes = new StringJoiner(", ");
        if ((flags & MYSQLI_TRANS_START_WITH_CONSISTENT_SNAPSHOT) != 0) modes.add("WITH CONSISTENT SNAPSHOT");
        if ((flags & MYSQLI_TRANS_START_READ_WRITE) != 0) modes.add("READ WRITE");
        else if ((flags & MYSQLI_TRANS_START_READ_ONLY) != 0) modes.add("READ ONLY");
        return sendQuery("START TRANSACTION " + modes, false);
    }

    /** {@code verb} is COMMIT or ROLLBACK. */
    boolean endTransaction(String verb, long flags) {
        String chain = (flags & MYSQLI_TRANS_COR_AND_CHAIN) != 0
                ? " AND CHAIN"
                : (flags & MYSQLI_TRANS_COR_AND_NO_CHAIN) != 0 ? " AND NO CHAIN" : "";
        String release = (flags & MYSQLI_TRANS_COR_RELEASE) != 0
                ? " RELEASE"
                : (flags & MYSQLI_TRANS_COR_NO_RELEASE) != 0 ? " NO RELEASE" : "";
        return sendQuery(verb + chain + release, false);
    }

    /** {@code verb} is SAVEPOINT or RELEASE SAVEPOINT. */
    boolean changeSavepoint(String verb, String name) {
        if (name.isEmpty())
            throw BuiltinErrors.newArgumentValueError(MysqliObject.getArgumentNumber(1), "must not be empty");
        return sendQuery(verb + " `" + name.replace("`", "``") + "`", false);
    }

    boolean selectDatabase(String name) {
        return lastError.runCommand(() -> {
            getSession().selectDatabase(name);
            return true;
        });
    }

    boolean setCharset(String name) {
        return lastError.runCommand(() -> {
            getSession().setCharset(name);
            return true;
        });
    }

    /** Returns the object of get_charset(), or null if the server cannot describe the character set. */
    @Nullable
    PhpObject describeCharset() {
        String name = getSession().getCharset();
        Object row = lastError.runChecked(() -> {
            QueryResult found = getSession()
                    .query(
                            "SELECT '" + name
                                    + "' AS charset, collation_name AS collation, '' AS dir, 1 AS min_length, maxlen AS max_length, id AS number,"
                                    + " 1 AS state FROM information_schema.character_sets JOIN information_schema.collations"
                                    + " ON collation_name = default_collate_name WHERE character_sets.character_set_name = @@character_set_client")
                    .getFirst()
                    .requireSuccess();
            return found.rows().isEmpty()
                    ? false
                    : RowArrays.createWithNames(found.getColumnNames(), null, found.decodeRow(0, true));
        });
        return row instanceof PhpArray fields ? Cursor.toPlainObject(context, fields) : null;
    }

    boolean ping() {
        return lastError.runCommand(() -> {
            getSession().ping();
            return true;
        });
    }

    Object readStatistics() {
        return lastError.runChecked(() -> getSession().readStatistics());
    }

    @Nullable
    String getInfo() {
        return getResult().info().isEmpty() ? null : result.info();
    }
}
