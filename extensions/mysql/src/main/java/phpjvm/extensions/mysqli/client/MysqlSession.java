package phpjvm.extensions.mysqli.client;

import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.mariadb.jdbc.Connection;
import org.mariadb.jdbc.Driver;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.pdo.driver.DatabaseConnection;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.SqlScanner;

/** A session with a MySQL or MariaDB server. Results are read whole. */
public final class MysqlSession extends DatabaseConnection {
    public static final String CLIENT_VERSION = "mysqlnd 8.5.0";

    public static final long PROTOCOL_VERSION = 10;

    private static final int CONNECTION_ERROR = 2002;
    private static final int SERVER_GONE = 2006;
    private static final int INVALID_CHARSET = 2019;
    private static final int IN_TRANSACTION = 1;
    private static final int NO_BACKSLASH_ESCAPES = 512;

    /** In these a backslash can be the second byte of a character, which would defeat {@link #escapeString}. */
    private static final Set<String> UNSAFE_CHARSETS = Set.of("big5", "cp932", "gb18030", "gbk", "sjis");

    public final String hostInfo;
    private final Connection jdbc;
    private String charset = "utf8mb4";
    private boolean allowsMultipleStatements;

    /** The answer to the last statement. */
    private QueryResult lastResult = QueryResult.EMPTY;

    private MysqlSession(Context context, Connection jdbc, ConnectOptions options) {
        super(context);
        this.jdbc = jdbc;
        this.hostInfo = options.describeHost();
        this.allowsMultipleStatements = options.allowsMultipleStatements;
    }

    public static MysqlSession connect(Context context, ConnectOptions options) throws DatabaseException {
        if (options.hasClientCertificate)
            throw newClientError(CONNECTION_ERROR, "phpjvm does not support client certificates for MySQL");
        MysqlSession session;
        try {
            session = new MysqlSession(context, Driver.connect(options.toConfiguration(context)), options);
        } catch (SQLException e) {
            throw translateConnectError(e, options);
        }
        try {
            // The driver turns IGNORE_SPACE on, which makes function names reserved words.
            session.executeSql("SET sql_mode = @@global.sql_mode");
            if (!options.charset.isEmpty()) session.setCharset(options.charset);
            if (!options.initialCommand.isEmpty()) session.executeSql(options.initialCommand);
        } catch (DatabaseException e) {
            session.close();
            throw e;
        }
        return session;
    }

    private static DatabaseException translateConnectError(SQLException e, ConnectOptions options) {
        String message = Bytes.fromJava(String.valueOf(e.getMessage()).replaceFirst("^\\(conn=\\d+\\) ", ""));
        if (e.getErrorCode() > 0) return newClientError(e.getErrorCode(), message);
        if (options.usesSocket() && !Files.exists(NativePaths.toPath(options.findSocket())))
            return newClientError(CONNECTION_ERROR, "No such file or directory");
        return newClientError(
                CONNECTION_ERROR,
                switch (e.getCause()) {
                    case ConnectException _ -> "Connection refused";
                    case SocketTimeoutException _ -> "Connection timed out";
                    case UnknownHostException _ ->
                        "php_network_getaddresses: getaddrinfo for " + options.host
                                + " failed: Name or service not known";
                    case null, default -> message;
                });
    }

    public static DatabaseException newClientError(long code, String message) {
        return new DatabaseException(DatabaseException.GENERAL_ERROR, code, message);
    }

    /** Returns an unsigned 64-bit {@code value} as an int, or as a string if it is too large. */
    public static Object toUnsigned(long value) {
        return value >= 0 ? (Object) value : Long.toUnsignedString(value);
    }

    /** Returns a result for each statement of {@code sql}, up to the first that fails. */
    public List<QueryResult> query(String sql) throws DatabaseException {
        return recordResults(sendText(Command.QUERY, sql));
    }

    List<QueryResult> recordResults(List<QueryResult> results) {
        lastResult = results.getFirst();
        return results;
    }

    public QueryResult getLastResult() {
        return lastResult;
    }

    @Override
    public long executeSql(String sql) throws DatabaseException {
        for (QueryResult result : query(sql)) result.requireSuccess();
        return lastResult.columns().isEmpty() ? lastResult.affectedRows() : 0;
    }

    public ServerStatement prepareStatement(String sql) throws DatabaseException {
        return sendCommand(
                Command.PREPARE, writer -> writer.writeBytes(Bytes.toArray(sql)), reader -> reader.readPrepared(this));
    }

    public void selectDatabase(String name) throws DatabaseException {
        sendText(Command.INIT_DB, name).getFirst().requireSuccess();
    }

    public void ping() throws DatabaseException {
        sendText(Command.PING, "").getFirst().requireSuccess();
    }

    public String readStatistics() throws DatabaseException {
        return sendCommand(Command.STATISTICS, _ -> {}, ResponseReader::readText);
    }

    /** Sets whether the server accepts several statements in one query. */
    public void allowMultipleStatements(boolean allows) throws DatabaseException {
        if (allows == allowsMultipleStatements) return;
        sendText(Command.SET_OPTION, allows ? "\0\0" : "\1\0").getFirst().requireSuccess();
        allowsMultipleStatements = allows;
    }

    public String getCharset() {
        return charset;
    }

    public void setCharset(String name) throws DatabaseException {
        String lower = Bytes.toLowerCase(name);
        if (UNSAFE_CHARSETS.contains(lower))
            throw newClientError(INVALID_CHARSET, "phpjvm does not support the client character set " + lower);
        if (!lower.matches("\\w+") || query("SET NAMES " + lower).getFirst().error() != null)
            throw newClientError(INVALID_CHARSET, "Invalid character set was provided");
        charset = lower;
    }

    public SqlScanner.Dialect getDialect() {
        return hasStatus(NO_BACKSLASH_ESCAPES) ? SqlScanner.Dialect.MYSQL_WITHOUT_ESCAPES : SqlScanner.Dialect.MYSQL;
    }

    /** Escapes {@code text} for a single-quoted literal under the session's SQL mode. */
    public String escapeString(String text) {
        if (hasStatus(NO_BACKSLASH_ESCAPES)) return text.replace("'", "''");
        StringBuilder escaped = new StringBuilder(text.length() + 8);
        for (int i = 0; i < text.length(); i++) {
            int special = "\0\n\r\032\\'\"".indexOf(text.charAt(i));
            if (special < 0) escaped.append(text.charAt(i));
            else escaped.append('\\').append("0nrZ\\'\"".charAt(special));
        }
        return escaped.toString();
    }

    public String getServerVersion() {
        return jdbc.getContext().getVersion().getVersion();
    }

    /** Returns 10000 times the major version, plus 100 times the minor version, plus the patch level. */
    public long getServerVersionNumber() {
        org.mariadb.jdbc.client.ServerVersion version = jdbc.getContext().getVersion();
        return version.getMajorVersion() * 10000L + version.getMinorVersion() * 100L + version.getPatchVersion();
    }

    public long getThreadId() {
        return jdbc.getThreadId();
    }

    @Override
    public boolean isInTransaction() {
        return hasStatus(IN_TRANSACTION);
    }

    private boolean hasStatus(int flag) {
        return (jdbc.getContext().getServerStatus() & flag) != 0;
    }

    private List<QueryResult> sendText(int code, String text) throws DatabaseException {
        return sendCommand(code, writer -> writer.writeBytes(Bytes.toArray(text)), reader -> reader.readResults(null));
    }

    <T> T sendCommand(int code, Command.Payload payload, Command.Parser<T> parser) throws DatabaseException {
        Command<T> command = new Command<>(code, payload, parser);
        executeCommand(command);
        return command.getAnswer();
    }

    void executeCommand(Command<?> command) throws DatabaseException {
        try {
            jdbc.getClient().execute(command, false);
        } catch (SQLException _) {
            // The server's own errors arrive as results, so this is a failure of the connection.
            throw newClientError(SERVER_GONE, "MySQL server has gone away");
        }
    }

    @Override
    protected void disconnect() {
        try {
            jdbc.close();
        } catch (SQLException _) {
            // The server rolls back when the socket closes.
        }
    }
}
