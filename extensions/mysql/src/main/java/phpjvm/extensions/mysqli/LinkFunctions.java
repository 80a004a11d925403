package phpjvm.extensions.mysqli;

import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;

/** The procedural forms of the methods and properties of {@link Mysqli}. */
public final class LinkFunctions {
    private LinkFunctions() {}

    @Builtin("mysqli_init")
    public static @PhpType("mysqli|false") Object mysqliInit(Context context) {
        return new Mysqli(context.prepareBuiltinClass("mysqli"));
    }

    @Builtin("mysqli_connect")
    public static @PhpType("mysqli|false") Object mysqliConnect(
            Context context,
            @Default("null") @Nullable String hostname,
            @Default("null") @Nullable String username,
            @Default("null") @Nullable String password,
            @Default("null") @Nullable String database,
            @Default("null") @Nullable Long port,
            @Default("null") @Nullable String socket) {
        Mysqli mysql = RefCounts.retainAndGet(new Mysqli(context.prepareBuiltinClass("mysqli")));
        try {
            if (mysql.link.connect(hostname, username, password, database, port, socket, 0))
                return RefCounts.releaseWithoutFree(mysql);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(mysql);
        }
        mysql.release();
        return false;
    }

    @Builtin("mysqli_report")
    public static @PhpType("true") Object mysqliReport(Context context, long flags) {
        MysqliState.of(context).reportMode = flags;
        return true;
    }

    @Builtin("mysqli_connect_errno")
    public static long mysqliConnectErrno(Context context) {
        return MysqliState.of(context).getConnectErrorCode();
    }

    @Builtin("mysqli_connect_error")
    public static @Nullable String mysqliConnectError(Context context) {
        return MysqliState.of(context).getConnectErrorMessage();
    }

    @Builtin("mysqli_get_client_info")
    public static String mysqliGetClientInfo(@Default("null") @Nullable Mysqli mysql) {
        return MysqlSession.CLIENT_VERSION;
    }

    @Builtin("mysqli_get_client_version")
    public static long mysqliGetClientVersion() {
        return MysqliDriver.CLIENT_VERSION_NUMBER;
    }

    @Builtin("mysqli_autocommit")
    public static boolean mysqliAutocommit(Mysqli mysql, boolean enable) {
        return mysql.link.setAutocommit(enable);
    }

    @Builtin("mysqli_begin_transaction")
    public static boolean mysqliBeginTransaction(
            Mysqli mysql, @Default("0") long flags, @Default("null") @Nullable String name) {
        return mysql.link.beginTransaction(flags);
    }

    @Builtin("mysqli_character_set_name")
    public static String mysqliCharacterSetName(Mysqli mysql) {
        return mysql.link.getSession().getCharset();
    }

    @Builtin("mysqli_close")
    public static @PhpType("true") Object mysqliClose(Mysqli mysql) {
        return mysql.link.close();
    }

    @Builtin("mysqli_commit")
    public static boolean mysqliCommit(Mysqli mysql, @Default("0") long flags, @Default("null") @Nullable String name) {
        return mysql.link.endTransaction("COMMIT", flags);
    }

    @Builtin("mysqli_get_charset")
    public static @Nullable PhpObject mysqliGetCharset(Mysqli mysql) {
        return mysql.link.describeCharset();
    }

    @Builtin("mysqli_execute_query")
    public static @PhpType("mysqli_result|bool") Object mysqliExecuteQuery(
            Mysqli mysql, String query, @Default("null") @Nullable PhpArray params) {
        return mysql.link.executeQuery(query, params);
    }

    @Builtin("mysqli_get_server_info")
    public static String mysqliGetServerInfo(Mysqli mysql) {
        return mysql.link.getSession().getServerVersion();
    }

    @Builtin("mysqli_multi_query")
    public static boolean mysqliMultiQuery(Mysqli mysql, String query) {
        return mysql.link.sendQuery(query, true);
    }

    @Builtin("mysqli_more_results")
    public static boolean mysqliMoreResults(Mysqli mysql) {
        return mysql.link.hasMoreResults();
    }

    @Builtin("mysqli_next_result")
    public static boolean mysqliNextResult(Mysqli mysql) {
        return mysql.link.moveToNextResult();
    }

    @Builtin(
            value = "mysqli_ping",
            deprecated =
                    "since 8.4, because the reconnect feature has been removed in PHP 8.2 and this function is now redundant")
    public static boolean mysqliPing(Mysqli mysql) {
        return mysql.link.ping();
    }

    @Builtin("mysqli_prepare")
    public static @PhpType("mysqli_stmt|false") Object mysqliPrepare(Mysqli mysql, String query) {
        return mysql.link.prepare(mysql, query);
    }

    @Builtin("mysqli_query")
    public static @PhpType("mysqli_result|bool") Object mysqliQuery(
            Mysqli mysql, String query, @Default("MYSQLI_STORE_RESULT") long resultMode) {
        return mysql.link.query(query, resultMode);
    }

    @Builtin("mysqli_real_connect")
    public static boolean mysqliRealConnect(
            Mysqli mysql,
            @Default("null") @Nullable String hostname,
            @Default("null") @Nullable String username,
            @Default("null") @Nullable String password,
            @Default("null") @Nullable String database,
            @Default("null") @Nullable Long port,
            @Default("null") @Nullable String socket,
            @Default("0") long flags) {
        return mysql.link.connect(hostname, username, password, database, port, socket, flags);
    }

    @Builtin({"mysqli_real_escape_string", "mysqli_escape_string"})
    public static String mysqliRealEscapeString(Mysqli mysql, String string) {
        return mysql.link.getSession().escapeString(string);
    }

    @Builtin("mysqli_real_query")
    public static boolean mysqliRealQuery(Mysqli mysql, String query) {
        return mysql.link.sendQuery(query, false);
    }

    @Builtin("mysqli_release_savepoint")
    public static boolean mysqliReleaseSavepoint(Mysqli mysql, String name) {
        return mysql.link.changeSavepoint("RELEASE SAVEPOINT", name);
    }

    @Builtin("mysqli_rollback")
    public static boolean mysqliRollback(
            Mysqli mysql, @Default("0") long flags, @Default("null") @Nullable String name) {
        return mysql.link.endTransaction("ROLLBACK", flags);
    }

    @Builtin("mysqli_savepoint")
    public static boolean mysqliSavepoint(Mysqli mysql, String name) {
        return mysql.link.changeSavepoint("SAVEPOINT", name);
    }

    @Builtin("mysqli_select_db")
    public static boolean mysqliSelectDb(Mysqli mysql, String database) {
        return mysql.link.selectDatabase(database);
    }

    @Builtin("mysqli_set_charset")
    public static boolean mysqliSetCharset(Mysqli mysql, String charset) {
        return mysql.link.setCharset(charset);
    }

    @Builtin({"mysqli_options", "mysqli_set_opt"})
    public static boolean mysqliOptions(Mysqli mysql, long option, Object value) {
        return mysql.link.setOption(option, value);
    }

    @Builtin("mysqli_ssl_set")
    public static @PhpType("true") Object mysqliSslSet(
            Mysqli mysql,
            @Nullable String key,
            @Nullable String certificate,
            @Nullable String caCertificate,
            @Nullable String caPath,
            @Nullable String cipherAlgos) {
        return mysql.link.configureTls(certificate, caCertificate);
    }

    @Builtin("mysqli_stat")
    public static @PhpType("string|false") Object mysqliStat(Mysqli mysql) {
        return mysql.link.readStatistics();
    }

    @Builtin("mysqli_stmt_init")
    public static @PhpType("mysqli_stmt|false") Object mysqliStmtInit(Mysqli mysql) {
        return MysqliStatement.of(mysql, null);
    }

    @Builtin("mysqli_store_result")
    public static @PhpType("mysqli_result|false") Object mysqliStoreResult(Mysqli mysql, @Default("0") long mode) {
        return mysql.link.takeRows();
    }

    @Builtin("mysqli_use_result")
    public static @PhpType("mysqli_result|false") Object mysqliUseResult(Mysqli mysql) {
        return mysql.link.takeRows();
    }

    @Builtin("mysqli_affected_rows")
    public static @PhpType("string|int") Object mysqliAffectedRows(Mysqli mysql) {
        return mysql.link.getResult().affectedRows();
    }

    @Builtin("mysqli_errno")
    public static long mysqliErrno(Mysqli mysql) {
        return mysql.link.getLastError().getCode();
    }

    @Builtin("mysqli_error")
    public static String mysqliError(Mysqli mysql) {
        return mysql.link.getLastError().getMessage();
    }

    @Builtin("mysqli_error_list")
    public static PhpArray mysqliErrorList(Mysqli mysql) {
        return mysql.link.getLastError().toList();
    }

    @Builtin("mysqli_field_count")
    public static long mysqliFieldCount(Mysqli mysql) {
        return mysql.link.getResult().columns().size();
    }

    @Builtin("mysqli_get_host_info")
    public static String mysqliGetHostInfo(Mysqli mysql) {
        return mysql.link.getSession().hostInfo;
    }

    @Builtin("mysqli_info")
    public static @Nullable String mysqliInfo(Mysqli mysql) {
        return mysql.link.getInfo();
    }

    @Builtin("mysqli_insert_id")
    public static @PhpType("string|int") Object mysqliInsertId(Mysqli mysql) {
        return MysqlSession.toUnsigned(mysql.link.getResult().insertId());
    }

    @Builtin("mysqli_get_server_version")
    public static long mysqliGetServerVersion(Mysqli mysql) {
        return mysql.link.getSession().getServerVersionNumber();
    }

    @Builtin("mysqli_sqlstate")
    public static String mysqliSqlstate(Mysqli mysql) {
        return mysql.link.getLastError().getSqlState();
    }

    @Builtin("mysqli_get_proto_info")
    public static long mysqliGetProtoInfo(Mysqli mysql) {
        return MysqlSession.PROTOCOL_VERSION;
    }

    @Builtin("mysqli_thread_id")
    public static long mysqliThreadId(Mysqli mysql) {
        return mysql.link.getSession().getThreadId();
    }

    @Builtin("mysqli_warning_count")
    public static long mysqliWarningCount(Mysqli mysql) {
        return mysql.link.getResult().warningCount();
    }
}
