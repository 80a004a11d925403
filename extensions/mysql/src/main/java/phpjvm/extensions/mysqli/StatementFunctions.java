package phpjvm.extensions.mysqli;

import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.ByReference;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;

/** The procedural forms of the methods and properties of {@link MysqliStatement}. */
public final class StatementFunctions {
    private StatementFunctions() {}

    @Builtin("mysqli_stmt_bind_param")
    public static boolean mysqliStmtBindParam(MysqliStatement statement, String types, @ByReference Object... vars) {
        return statement.getQuery().bindParameters(types, vars);
    }

    @Builtin("mysqli_stmt_bind_result")
    public static boolean mysqliStmtBindResult(MysqliStatement statement, @ByReference Object... vars) {
        return statement.getQuery().bindResult(vars);
    }

    @Builtin("mysqli_stmt_close")
    public static @PhpType("true") Object mysqliStmtClose(MysqliStatement statement) {
        return statement.closeQuery();
    }

    @Builtin("mysqli_stmt_data_seek")
    public static void mysqliStmtDataSeek(MysqliStatement statement, long offset) {
        statement.getQuery().seekRow(offset);
    }

    @Builtin("mysqli_stmt_execute")
    public static boolean mysqliStmtExecute(MysqliStatement statement, @Default("null") @Nullable PhpArray params) {
        return statement.getQuery().execute(params);
    }

    @Builtin("mysqli_stmt_fetch")
    public static @Nullable Boolean mysqliStmtFetch(MysqliStatement statement) {
        return statement.getQuery().fetchRow();
    }

    @Builtin("mysqli_stmt_result_metadata")
    public static @PhpType("mysqli_result|false") Object mysqliStmtResultMetadata(MysqliStatement statement) {
        return statement.getQuery().describeResult();
    }

    @Builtin("mysqli_stmt_more_results")
    public static boolean mysqliStmtMoreResults(MysqliStatement statement) {
        return statement.getQuery().hasMoreResults();
    }

    @Builtin("mysqli_stmt_next_result")
    public static boolean mysqliStmtNextResult(MysqliStatement statement) {
        return statement.getQuery().moveToNextResult();
    }

    @Builtin("mysqli_stmt_num_rows")
    public static @PhpType("string|int") Object mysqliStmtNumRows(MysqliStatement statement) {
        return statement.getQuery().getStoredRowCount();
    }

    @Builtin("mysqli_stmt_send_long_data")
    public static boolean mysqliStmtSendLongData(MysqliStatement statement, long paramNum, String data) {
        return statement.getQuery().appendLongData(paramNum, data);
    }

    @Builtin("mysqli_stmt_free_result")
    public static void mysqliStmtFreeResult(MysqliStatement statement) {
        statement.getQuery().discardRows();
    }

    @Builtin("mysqli_stmt_reset")
    public static boolean mysqliStmtReset(MysqliStatement statement) {
        return statement.getQuery().discardRows();
    }

    @Builtin("mysqli_stmt_prepare")
    public static boolean mysqliStmtPrepare(MysqliStatement statement, String query) {
        return statement.getQuery().prepare(query);
    }

    @Builtin("mysqli_stmt_store_result")
    public static boolean mysqliStmtStoreResult(MysqliStatement statement) {
        return statement.getQuery().storeRows();
    }

    @Builtin("mysqli_stmt_get_result")
    public static @PhpType("mysqli_result|false") Object mysqliStmtGetResult(MysqliStatement statement) {
        return statement.getQuery().takeRows();
    }

    @Builtin("mysqli_stmt_affected_rows")
    public static @PhpType("string|int") Object mysqliStmtAffectedRows(MysqliStatement statement) {
        return statement.getQuery().getResult().affectedRows();
    }

    @Builtin("mysqli_stmt_insert_id")
    public static @PhpType("string|int") Object mysqliStmtInsertId(MysqliStatement statement) {
        return MysqlSession.toUnsigned(statement.getQuery().getResult().insertId());
    }

    @Builtin("mysqli_stmt_param_count")
    public static long mysqliStmtParamCount(MysqliStatement statement) {
        return statement.getQuery().getStatement().parameterCount;
    }

    @Builtin("mysqli_stmt_field_count")
    public static long mysqliStmtFieldCount(MysqliStatement statement) {
        return statement.getQuery().getStatement().getColumns().size();
    }

    @Builtin("mysqli_stmt_errno")
    public static long mysqliStmtErrno(MysqliStatement statement) {
        return statement.getQuery().lastError.getCode();
    }

    @Builtin("mysqli_stmt_error")
    public static String mysqliStmtError(MysqliStatement statement) {
        return statement.getQuery().lastError.getMessage();
    }

    @Builtin("mysqli_stmt_error_list")
    public static PhpArray mysqliStmtErrorList(MysqliStatement statement) {
        return statement.getQuery().listErrors();
    }

    @Builtin("mysqli_stmt_sqlstate")
    public static String mysqliStmtSqlstate(MysqliStatement statement) {
        return statement.getQuery().lastError.getSqlState();
    }
}
