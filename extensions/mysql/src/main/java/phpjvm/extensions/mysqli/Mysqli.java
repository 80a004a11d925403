package phpjvm.extensions.mysqli;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** PHP's mysqli class. */
@BuiltinClass(
        value = "mysqli",
        flags = Flags.NOT_CLONEABLE,
        properties = {
            @BuiltinClass.Prop(name = "affected_rows", type = "string|int"),
            @BuiltinClass.Prop(name = "client_info", type = "string"),
            @BuiltinClass.Prop(name = "client_version", type = "int"),
            @BuiltinClass.Prop(name = "connect_errno", type = "int"),
            @BuiltinClass.Prop(name = "connect_error", type = "?string"),
            @BuiltinClass.Prop(name = "errno", type = "int"),
            @BuiltinClass.Prop(name = "error", type = "string"),
            @BuiltinClass.Prop(name = "error_list", type = "array"),
            @BuiltinClass.Prop(name = "field_count", type = "int"),
            @BuiltinClass.Prop(name = "host_info", type = "string"),
            @BuiltinClass.Prop(name = "info", type = "?string"),
            @BuiltinClass.Prop(name = "insert_id", type = "string|int"),
            @BuiltinClass.Prop(name = "server_info", type = "string"),
            @BuiltinClass.Prop(name = "server_version", type = "int"),
            @BuiltinClass.Prop(name = "sqlstate", type = "string"),
            @BuiltinClass.Prop(name = "protocol_version", type = "int"),
            @BuiltinClass.Prop(name = "thread_id", type = "int"),
            @BuiltinClass.Prop(name = "warning_count", type = "int")
        })
public class Mysqli extends MysqliObject {
    final Link link;

    public Mysqli(PhpClass cls) {
        super(cls);
        link = new Link(cls.context);
    }

    @Builtin("__construct")
    public void construct(
            @Default("null") @Nullable String hostname,
            @Default("null") @Nullable String username,
            @Default("null") @Nullable String password,
            @Default("null") @Nullable String database,
            @Default("null") @Nullable Long port,
            @Default("null") @Nullable String socket) {
        if (Stream.of(hostname, username, password, database, port, socket).anyMatch(Objects::nonNull))
            link.connect(hostname, username, password, database, port, socket, 0);
    }

    @Builtin(value = "autocommit", flags = Flags.TENTATIVE)
    public boolean autocommit(boolean enable) {
        return link.setAutocommit(enable);
    }

    @Builtin(value = "begin_transaction", flags = Flags.TENTATIVE)
    public boolean beginTransaction(@Default("0") long flags, @Default("null") @Nullable String name) {
        return link.beginTransaction(flags);
    }

    @Builtin(value = "character_set_name", flags = Flags.TENTATIVE)
    public String characterSetName() {
        return link.getSession().getCharset();
    }

    @Builtin(value = "close", flags = Flags.TENTATIVE)
    public @PhpType("true") Object close() {
        return link.close();
    }

    @Builtin(value = "commit", flags = Flags.TENTATIVE)
    public boolean commit(@Default("0") long flags, @Default("null") @Nullable String name) {
        return link.endTransaction("COMMIT", flags);
    }

    @Builtin(value = "connect", flags = Flags.TENTATIVE)
    public boolean connect(
            @Default("null") @Nullable String hostname,
            @Default("null") @Nullable String username,
            @Default("null") @Nullable String password,
            @Default("null") @Nullable String database,
            @Default("null") @Nullable Long port,
            @Default("null") @Nullable String socket) {
        return link.connect(hostname, username, password, database, port, socket, 0);
    }

    @Builtin(value = "get_charset", flags = Flags.TENTATIVE)
    public @Nullable PhpObject getCharset() {
        return link.describeCharset();
    }

    @Builtin("execute_query")
    public @PhpType("mysqli_result|bool") Object executeQuery(
            String query, @Default("null") @Nullable PhpArray params) {
        return link.executeQuery(query, params);
    }

    @Builtin(value = "get_server_info", flags = Flags.TENTATIVE)
    public String getServerInfo() {
        return link.getSession().getServerVersion();
    }

    @Builtin(value = "multi_query", flags = Flags.TENTATIVE)
    public boolean multiQuery(String query) {
        return link.sendQuery(query, true);
    }

    @Builtin(value = "more_results", flags = Flags.TENTATIVE)
    public boolean moreResults() {
        return link.hasMoreResults();
    }

    @Builtin(value = "next_result", flags = Flags.TENTATIVE)
    public boolean nextResult() {
        return link.moveToNextResult();
    }

    @Builtin(
            value = "ping",
            flags = Flags.TENTATIVE,
            deprecated =
                    "since 8.4, because the reconnect feature has been removed in PHP 8.2 and this method is now redundant")
    public boolean ping() {
        return link.ping();
    }

    @Builtin(value = "prepare", flags = Flags.TENTATIVE)
    public @PhpType("mysqli_stmt|false") Object prepare(String query) {
        return link.prepare(this, query);
    }

    @Builtin(value = "query", flags = Flags.TENTATIVE)
    public @PhpType("mysqli_result|bool") Object query(
            String query, @Named("result_mode") @Default("MYSQLI_STORE_RESULT") long resultMode) {
        return link.query(query, resultMode);
    }

    @Builtin(value = "real_connect", flags = Flags.TENTATIVE)
    public boolean realConnect(
            @Default("null") @Nullable String hostname,
            @Default("null") @Nullable String username,
            @Default("null") @Nullable String password,
            @Default("null") @Nullable String database,
            @Default("null") @Nullable Long port,
            @Default("null") @Nullable String socket,
            @Default("0") long flags) {
        return link.connect(hostname, username, password, database, port, socket, flags);
    }

    @Builtin(
            value = {"real_escape_string", "escape_string"},
            flags = Flags.TENTATIVE)
    public String realEscapeString(String string) {
        return link.getSession().escapeString(string);
    }

    @Builtin(value = "real_query", flags = Flags.TENTATIVE)
    public boolean realQuery(String query) {
        return link.sendQuery(query, false);
    }

    @Builtin(value = "release_savepoint", flags = Flags.TENTATIVE)
    public boolean releaseSavepoint(String name) {
        return link.changeSavepoint("RELEASE SAVEPOINT", name);
    }

    @Builtin(value = "rollback", flags = Flags.TENTATIVE)
    public boolean rollback(@Default("0") long flags, @Default("null") @Nullable String name) {
        return link.endTransaction("ROLLBACK", flags);
    }

    @Builtin(value = "savepoint", flags = Flags.TENTATIVE)
    public boolean savepoint(String name) {
        return link.changeSavepoint("SAVEPOINT", name);
    }

    @Builtin(value = "select_db", flags = Flags.TENTATIVE)
    public boolean selectDb(String database) {
        return link.selectDatabase(database);
    }

    @Builtin(value = "set_charset", flags = Flags.TENTATIVE)
    public boolean setCharset(String charset) {
        return link.setCharset(charset);
    }

    @Builtin(
            value = {"options", "set_opt"},
            flags = Flags.TENTATIVE)
    public boolean options(long option, Object value) {
        return link.setOption(option, value);
    }

    @Builtin(value = "ssl_set", flags = Flags.TENTATIVE)
    public @PhpType("true") Object sslSet(
            @Nullable String key,
            @Nullable String certificate,
            @Named("ca_certificate") @Nullable String caCertificate,
            @Named("ca_path") @Nullable String caPath,
            @Named("cipher_algos") @Nullable String cipherAlgos) {
        return link.configureTls(certificate, caCertificate);
    }

    @Builtin(value = "stat", flags = Flags.TENTATIVE)
    public @PhpType("string|false") Object stat() {
        return link.readStatistics();
    }

    @Builtin(value = "stmt_init", flags = Flags.TENTATIVE)
    public @PhpType("mysqli_stmt|false") Object stmtInit() {
        return MysqliStatement.of(this, null);
    }

    @Builtin(value = "store_result", flags = Flags.TENTATIVE)
    public @PhpType("mysqli_result|false") Object storeResult(@Default("0") long mode) {
        return link.takeRows();
    }

    @Builtin(value = "use_result", flags = Flags.TENTATIVE)
    public @PhpType("mysqli_result|false") Object useResult() {
        return link.takeRows();
    }

    @Override
    public @Nullable Object readComputed(String name) {
        return switch (name) {
            case "affected_rows" -> link.getResult().affectedRows();
            case "client_info" -> MysqlSession.CLIENT_VERSION;
            case "client_version" -> MysqliDriver.CLIENT_VERSION_NUMBER;
            case "connect_errno" -> MysqliState.of(getContext()).getConnectErrorCode();
            case "connect_error" ->
                Objects.requireNonNullElse(MysqliState.of(getContext()).getConnectErrorMessage(), Null.NULL);
            case "errno" -> link.getLastError().getCode();
            case "error" -> link.getLastError().getMessage();
            case "error_list" -> link.getLastError().toList();
            case "field_count" -> (long) link.getResult().columns().size();
            case "host_info" -> link.getSession().hostInfo;
            case "info" -> Objects.requireNonNullElse(link.getInfo(), Null.NULL);
            case "insert_id" -> MysqlSession.toUnsigned(link.getResult().insertId());
            case "server_info" -> link.getSession().getServerVersion();
            case "server_version" -> link.getSession().getServerVersionNumber();
            case "sqlstate" -> link.getLastError().getSqlState();
            case "protocol_version" -> MysqlSession.PROTOCOL_VERSION;
            case "thread_id" -> link.getSession().getThreadId();
            case "warning_count" -> (long) link.getResult().warningCount();
            default -> null;
        };
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(link.session);
    }
}
