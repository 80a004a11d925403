package phpjvm.extensions.sqlite3;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.RowArrays;

/** PHP's SQLite3Result class. A fetch after the last row, or after reset(), runs the statement again. */
@BuiltinClass(value = "SQLite3Result", flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class Sqlite3Result extends PhpObject {
    /** Retained. Null after finalize(). */
    private @Nullable Sqlite3Statement statement;

    /** True until the first fetch, which continues the execution that created this result. */
    private boolean isFresh = true;

    public Sqlite3Result(PhpClass cls) {
        super(cls);
    }

    static Sqlite3Result of(Sqlite3Statement statement) {
        Sqlite3Result result = new Sqlite3Result(statement.getContext().prepareBuiltinClass("SQLite3Result"));
        result.statement = RefCounts.retainAndGet(statement);
        return result;
    }

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it, through reflection.
    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public void construct() {
        throw Errors.newException("Exception", "SQLite3Result cannot be directly instantiated");
    }

    private Sqlite3Statement getStatement() {
        if (statement == null || !statement.isUsable()) throw Sqlite3.newUninitializedError("SQLite3Result");
        return statement;
    }

    private SqliteQuery getQuery() {
        return getStatement().getQuery();
    }

    @Builtin(value = "numColumns", flags = Flags.TENTATIVE)
    public long numColumns() {
        return getQuery().getColumnNames().size();
    }

    @Builtin(value = "columnName", flags = Flags.TENTATIVE)
    public @PhpType("string|false") Object columnName(long column) {
        return column >= 0 && column < numColumns()
                ? getQuery().getColumnNames().get((int) column)
                : false;
    }

    @Builtin(value = "columnType", flags = Flags.TENTATIVE)
    public @PhpType("int|false") Object columnType(long column) {
        if (!getQuery().isOnRow()) return false;
        return getStatement().getOwner().runChecked("", _ -> (long) getQuery().getStorageClass((int) column));
    }

    @Builtin(value = "fetchArray", flags = Flags.TENTATIVE)
    public @PhpType("array|false") Object fetchArray(@Default("SQLITE3_BOTH") long mode) {
        return getStatement().getOwner().runChecked("Unable to execute statement: ", _ -> fetchRow(mode));
    }

    @Builtin("fetchAll")
    public @PhpType("array|false") Object fetchAll(@Default("SQLITE3_BOTH") long mode) {
        return getStatement().getOwner().runChecked("Unable to execute statement: ", _ -> {
            PhpArray rows = new PhpArray();
            while (fetchRow(mode) instanceof PhpArray row) rows.append(row);
            return rows;
        });
    }

    /** Returns the first row or its first value, and frees this unowned result. */
    Object fetchSingle(boolean entireRow) {
        try {
            Object row = fetchArray(entireRow ? Sqlite3Constants.SQLITE3_ASSOC : Sqlite3Constants.SQLITE3_NUM);
            if (!(row instanceof PhpArray values)) return entireRow ? PhpArray.EMPTY : Null.NULL;
            return entireRow ? values : Objects.requireNonNull(values.get(0));
        } finally {
            freeIfUnowned();
        }
    }

    private Object fetchRow(long mode) throws DatabaseException {
        SqliteQuery query = getQuery();
        List<String> names = query.getColumnNames();
        // A statement without columns is a write, which must not run a second time.
        if (!isFresh && !query.isBusy() && !names.isEmpty()) getStatement().restartQuery();
        isFresh = false;
        if (!query.fetchRow()) return false;
        Object[] values = new Object[names.size()];
        for (int i = 0; i < values.length; i++) values[i] = query.getValue(i);
        return RowArrays.createRow(names, null, values, mode);
    }

    @Builtin(value = "reset", flags = Flags.TENTATIVE)
    public boolean reset() {
        getQuery().reset();
        isFresh = false;
        return true;
    }

    @Builtin(value = "finalize", flags = Flags.TENTATIVE)
    public @PhpType("true") Object finalizeResult() {
        Sqlite3Statement finished = getStatement();
        finished.getQuery().reset();
        statement = null;
        finished.release();
        return true;
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(statement);
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        if (statement != null && statement.isUsable()) statement.getQuery().reset();
        return super.releaseState(pending);
    }
}
