package phpjvm.extensions.mysqli;

import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.extensions.mysqli.client.ServerStatement;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.ByReference;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;

/** PHP's mysqli_stmt class. */
@BuiltinClass(
        value = "mysqli_stmt",
        flags = Flags.NOT_CLONEABLE,
        properties = {
            @BuiltinClass.Prop(name = "affected_rows", type = "string|int"),
            @BuiltinClass.Prop(name = "insert_id", type = "string|int"),
            @BuiltinClass.Prop(name = "num_rows", type = "string|int"),
            @BuiltinClass.Prop(name = "param_count", type = "int"),
            @BuiltinClass.Prop(name = "field_count", type = "int"),
            @BuiltinClass.Prop(name = "errno", type = "int"),
            @BuiltinClass.Prop(name = "error", type = "string"),
            @BuiltinClass.Prop(name = "error_list", type = "array"),
            @BuiltinClass.Prop(name = "sqlstate", type = "string"),
            @BuiltinClass.Prop(name = "id", type = "int")
        })
public class MysqliStatement extends MysqliObject {
    /** Null after close(). */
    private @Nullable PreparedQuery preparedQuery;

    public MysqliStatement(PhpClass cls) {
        super(cls);
    }

    static MysqliStatement of(Mysqli owner, @Nullable ServerStatement prepared) {
        MysqliStatement statement = new MysqliStatement(owner.getContext().prepareBuiltinClass("mysqli_stmt"));
        statement.preparedQuery = new PreparedQuery(owner, prepared);
        return statement;
    }

    PreparedQuery getQuery() {
        if (preparedQuery == null) throw Errors.newError("mysqli_stmt object is already closed");
        return preparedQuery;
    }

    boolean closeQuery() {
        PreparedQuery closed = getQuery();
        preparedQuery = null;
        closed.closeStatement();
        UnwindException.throwIfPending(RefCounts.releaseOwned(null, closed));
        return true;
    }

    @Builtin("__construct")
    public void construct(Mysqli mysql, @Default("null") @Nullable String query) {
        if (preparedQuery != null) closeQuery();
        preparedQuery = new PreparedQuery(mysql, null);
        if (query != null) preparedQuery.prepare(query);
    }

    @Builtin(value = "bind_param", flags = Flags.TENTATIVE)
    public boolean bindParam(String types, @ByReference Object... vars) {
        return getQuery().bindParameters(types, vars);
    }

    @Builtin(value = "bind_result", flags = Flags.TENTATIVE)
    public boolean bindResult(@ByReference Object... vars) {
        return getQuery().bindResult(vars);
    }

    @Builtin(value = "close", flags = Flags.TENTATIVE)
    public @PhpType("true") Object close() {
        return closeQuery();
    }

    @Builtin(value = "data_seek", flags = Flags.TENTATIVE)
    public void dataSeek(long offset) {
        getQuery().seekRow(offset);
    }

    @Builtin(value = "execute", flags = Flags.TENTATIVE)
    public boolean execute(@Default("null") @Nullable PhpArray params) {
        return getQuery().execute(params);
    }

    @Builtin(value = "fetch", flags = Flags.TENTATIVE)
    public @Nullable Boolean fetch() {
        return getQuery().fetchRow();
    }

    @Builtin(value = "result_metadata", flags = Flags.TENTATIVE)
    public @PhpType("mysqli_result|false") Object resultMetadata() {
        return getQuery().describeResult();
    }

    @Builtin(value = "more_results", flags = Flags.TENTATIVE)
    public boolean moreResults() {
        return getQuery().hasMoreResults();
    }

    @Builtin(value = "next_result", flags = Flags.TENTATIVE)
    public boolean nextResult() {
        return getQuery().moveToNextResult();
    }

    @Builtin(value = "num_rows", flags = Flags.TENTATIVE)
    public @PhpType("string|int") Object numRows() {
        return getQuery().getStoredRowCount();
    }

    @Builtin(value = "send_long_data", flags = Flags.TENTATIVE)
    public boolean sendLongData(@Named("param_num") long paramNum, String data) {
        return getQuery().appendLongData(paramNum, data);
    }

    @Builtin(value = "free_result", flags = Flags.TENTATIVE)
    public void freeResult() {
        getQuery().discardRows();
    }

    @Builtin(value = "reset", flags = Flags.TENTATIVE)
    public boolean reset() {
        return getQuery().discardRows();
    }

    @Builtin(value = "prepare", flags = Flags.TENTATIVE)
    public boolean prepare(String query) {
        return getQuery().prepare(query);
    }

    @Builtin(value = "store_result", flags = Flags.TENTATIVE)
    public boolean storeResult() {
        return getQuery().storeRows();
    }

    @Builtin(value = "get_result", flags = Flags.TENTATIVE)
    public @PhpType("mysqli_result|false") Object getResult() {
        return getQuery().takeRows();
    }

    @Override
    public @Nullable Object readComputed(String name) {
        return switch (name) {
            case "affected_rows" -> getQuery().getResult().affectedRows();
            case "insert_id" -> MysqlSession.toUnsigned(getQuery().getResult().insertId());
            case "num_rows" -> getQuery().getStoredRowCount();
            case "param_count" -> (long) getQuery().getStatement().parameterCount;
            case "field_count" -> (long) getQuery().getStatement().getColumns().size();
            case "errno" -> getQuery().lastError.getCode();
            case "error" -> getQuery().lastError.getMessage();
            case "error_list" -> getQuery().listErrors();
            case "sqlstate" -> getQuery().lastError.getSqlState();
            case "id" -> (long) getQuery().getStatement().id;
            default -> null;
        };
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        if (preparedQuery != null) preparedQuery.forEachOwned(visitor);
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        if (preparedQuery != null) preparedQuery.closeStatement();
        return super.releaseState(pending);
    }
}
