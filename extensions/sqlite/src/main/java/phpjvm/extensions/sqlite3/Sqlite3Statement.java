package phpjvm.extensions.sqlite3;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.Parameter;
import phpjvm.stdlib.standard.stream.PhpStream;

/** PHP's SQLite3Stmt class. */
@BuiltinClass(value = "SQLite3Stmt", flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class Sqlite3Statement extends PhpObject {
    /** By index from 0. The type of each is a storage class, and its variable is retained. */
    private final Map<Integer, Parameter> parameters = new HashMap<>();

    /** Retained. */
    private @Nullable Sqlite3 owner;

    private @Nullable SqliteQuery query;

    public Sqlite3Statement(PhpClass cls) {
        super(cls);
    }

    static Sqlite3Statement of(Sqlite3 owner, SqliteQuery query) {
        Sqlite3Statement statement = new Sqlite3Statement(owner.getContext().prepareBuiltinClass("SQLite3Stmt"));
        statement.owner = RefCounts.retainAndGet(owner);
        statement.query = query;
        return statement;
    }

    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public void construct(Sqlite3 sqlite3, String query) {
        owner = RefCounts.retainAndGet(sqlite3);
        sqlite3.runChecked("Unable to prepare statement: ", database -> this.query = new SqliteQuery(database, query));
    }

    boolean isUsable() {
        return owner != null && owner.isOpen() && query != null;
    }

    Sqlite3 getOwner() {
        if (owner == null || query == null) throw Sqlite3.newUninitializedError("SQLite3");
        owner.getDatabase();
        return owner;
    }

    SqliteQuery getQuery() {
        getOwner();
        if (query == null || query.isEmpty()) throw Sqlite3.newUninitializedError("SQLite3Stmt");
        return query;
    }

    @Builtin(value = "bindParam", flags = Flags.TENTATIVE)
    public boolean bindParam(@PhpType("string|int") Object param, Ref var, @Default("") @Nullable Long type) {
        return bindVariable(param, var, type);
    }

    @Builtin(value = "bindValue", flags = Flags.TENTATIVE)
    public boolean bindValue(@PhpType("string|int") Object param, Object value, @Default("") @Nullable Long type) {
        return bindVariable(param, new Ref(value), type);
    }

    private boolean bindVariable(Object positionOrName, Ref variable, @Nullable Long type) {
        RefCounts.retain(variable);
        try {
            SqliteQuery compiled = getQuery();
            long index = positionOrName instanceof String name
                    ? compiled.findParameter(name.startsWith(":") || name.startsWith("@") ? name : ":" + name)
                    : (Long) positionOrName - 1;
            if (index < 0) return false;
            Parameter parameter = new Parameter(
                    RefCounts.retainAndGet(variable), type != null ? type : inferStorageClass(variable.get()));
            Parameter previous = parameters.put(Math.clamp(index, 0, Integer.MAX_VALUE), parameter);
            if (previous != null) previous.variable().release();
            return true;
        } finally {
            variable.release();
        }
    }

    private static long inferStorageClass(Object value) {
        if (value instanceof Long || value instanceof Boolean) return SqliteValues.INTEGER;
        if (value instanceof Double) return SqliteValues.FLOAT;
        return value == Null.NULL ? SqliteValues.NULL : SqliteValues.TEXT;
    }

    private @Nullable Object getArgument(int index) {
        Parameter parameter = parameters.get(index);
        if (parameter == null) return null;
        Object value = parameter.getValue();
        if (parameter.type() == SqliteValues.BLOB && value instanceof PhpStream stream)
            value = stream.readAll(Long.MAX_VALUE);
        return SqliteValues.toArgument(value, (int) parameter.type());
    }

    /** Binds the current values of the parameters, and runs to the first row. */
    void restartQuery() throws DatabaseException {
        SqliteQuery compiled = getQuery();
        List<@Nullable Object> arguments = new ArrayList<>();
        for (int i = 0; i < compiled.getParameterCount(); i++) arguments.add(getArgument(i));
        compiled.start(arguments);
    }

    /** Returns a SQLite3Result, or false. */
    Object startQuery() {
        return getOwner().runChecked("Unable to execute statement: ", _ -> {
            restartQuery();
            return Sqlite3Result.of(this);
        });
    }

    @Builtin(value = "clear", flags = Flags.TENTATIVE)
    public boolean clear() {
        getQuery();
        List<Parameter> previous = List.copyOf(parameters.values());
        parameters.clear();
        for (Parameter parameter : previous) parameter.variable().release();
        return true;
    }

    @Builtin(value = "close", flags = Flags.TENTATIVE)
    public @PhpType("true") Object close() {
        getOwner();
        Objects.requireNonNull(query).close();
        query = null;
        return true;
    }

    @Builtin(value = "execute", flags = Flags.TENTATIVE)
    public @PhpType("SQLite3Result|false") Object execute() {
        return startQuery();
    }

    @Builtin(value = "getSQL", flags = Flags.TENTATIVE)
    public @PhpType("string|false") Object getSql(@Default("false") boolean expand) {
        return expand
                ? getQuery().replaceParameters(index -> formatLiteral(getArgument(index)))
                : getQuery().getSql();
    }

    private static String formatLiteral(@Nullable Object argument) {
        return switch (argument) {
            case null -> "NULL";
            case byte[] blob -> "x'" + HexFormat.of().formatHex(blob) + "'";
            case String text -> "'" + Sqlite3.escapeString(Bytes.fromJava(text)) + "'";
            case SqliteValues.RawText raw -> "'" + Sqlite3.escapeString(Bytes.of(raw.bytes())) + "'";
            default -> argument.toString();
        };
    }

    @Builtin(value = "paramCount", flags = Flags.TENTATIVE)
    public long paramCount() {
        return getQuery().getParameterCount();
    }

    @Builtin(value = "readOnly", flags = Flags.TENTATIVE)
    public boolean readOnly() {
        return Values.toBool(getOwner().runChecked("", _ -> getQuery().isReadOnly()));
    }

    @Builtin(value = "reset", flags = Flags.TENTATIVE)
    public boolean reset() {
        getQuery().reset();
        return true;
    }

    @Builtin("busy")
    public boolean busy() {
        return getQuery().isOnRow();
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        for (Parameter parameter : parameters.values()) visitor.visit(parameter.variable());
        visitor.visit(owner);
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        if (query != null) query.close();
        return super.releaseState(pending);
    }
}
