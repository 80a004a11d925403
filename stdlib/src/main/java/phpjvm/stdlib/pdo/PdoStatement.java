package phpjvm.stdlib.pdo;

import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_BOTH;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_CLASS;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_DEFAULT;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_GROUP;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_KEY_PAIR;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_LAZY;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_ORI_NEXT;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_UNIQUE;
import static phpjvm.stdlib.pdo.driver.PdoConstants.PARAM_BOOL;
import static phpjvm.stdlib.pdo.driver.PdoConstants.PARAM_INT;
import static phpjvm.stdlib.pdo.driver.PdoConstants.PARAM_STR;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.InternalIterator;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverStatement;
import phpjvm.stdlib.pdo.driver.Parameter;
import phpjvm.stdlib.pdo.driver.RowIterator;
import phpjvm.stdlib.pdo.driver.RowObjects;

/** PHP's PDOStatement class. */
@BuiltinClass(
        value = "PDOStatement",
        interfaces = "IteratorAggregate",
        flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE,
        properties = @BuiltinClass.Prop(name = "queryString", type = "string"))
public class PdoStatement extends PhpObject {
    private final ErrorState errorState = new ErrorState();
    private final Bindings parameters = new Bindings();
    private final Bindings boundColumns = new Bindings();
    private FetchMode fetchMode = FetchMode.of(FETCH_BOTH);
    private @Nullable Prepared prepared;
    private boolean isExecuted;

    /** What PDO::prepare() provides. {@code pdo} is retained. */
    private record Prepared(Pdo pdo, String sql, DriverStatement cursor, RowReader reader) {}

    /** Runs on a new statement before its PHP constructor. */
    interface Initializer {
        void initializeStatement(PdoStatement statement) throws DatabaseException;
    }

    public PdoStatement(PhpClass cls) {
        super(cls);
    }

    static PdoStatement create(
            Pdo pdo, StatementClass statementClass, String sql, PhpArray options, Initializer initializer)
            throws DatabaseException {
        PhpArray arguments = statementClass.arguments();
        if (arguments != null && statementClass.cls().constructor == null)
            throw Errors.newError("User-supplied statement does not accept constructor arguments");
        PdoStatement statement =
                RefCounts.retainAndGet((PdoStatement) statementClass.cls().instantiate());
        try {
            DriverStatement cursor = pdo.getConnection().prepareStatement(sql, options);
            statement.setPropertyUnchecked("queryString", sql);
            statement.prepared = new Prepared(
                    RefCounts.retainAndGet(pdo), sql, cursor, new RowReader(pdo.getContext(), cursor, pdo.settings));
            statement.fetchMode = FetchMode.of(pdo.settings.defaultFetchMode);
            initializer.initializeStatement(statement);
            RowObjects.callConstructor(statement, arguments == null ? PhpArray.EMPTY : arguments);
        } catch (DatabaseException e) {
            statement.release();
            throw e;
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(statement);
        }
        return RefCounts.releaseWithoutFree(statement);
    }

    private Prepared getPrepared() {
        if (prepared == null) throw Errors.newError(cls.getDisplayName() + " object is uninitialized");
        return prepared;
    }

    /** Runs {@code action}. If it fails, reports the error by the error mode and returns false. */
    private Object runChecked(Pdo.Action<DriverStatement, Object> action) {
        DriverStatement cursor = getPrepared().cursor;
        errorState.clearError();
        try {
            return action.applyTo(cursor);
        } catch (DatabaseException e) {
            errorState.reportError(e, getPrepared().pdo.settings.errorMode);
            return false;
        }
    }

    private boolean runCommand(Pdo.Action<DriverStatement, Object> action) {
        return runChecked(action).equals(true);
    }

    @Builtin(value = "bindColumn", flags = Flags.TENTATIVE)
    public boolean bindColumn(
            @PhpType("string|int") Object column,
            Ref var,
            @Default("PDO::PARAM_STR") long type,
            @Default("0") long maxLength,
            @Default("null") Object driverOptions) {
        Object key = Bindings.toKey(column);
        if (key instanceof String name && isExecuted && !getColumnNames().contains(name)) {
            errorState.reportError(
                    new DatabaseException(
                            DatabaseException.GENERAL_ERROR,
                            0,
                            "Did not find column name \"" + name + "\" in the defined columns; it will not be bound"),
                    getPrepared().pdo.settings.errorMode);
        }
        boundColumns.bindVariable(key, var, type);
        return true;
    }

    @Builtin(value = "bindParam", flags = Flags.TENTATIVE)
    public boolean bindParam(
            @PhpType("string|int") Object param,
            Ref var,
            @Default("PDO::PARAM_STR") long type,
            @Default("0") long maxLength,
            @Default("null") Object driverOptions) {
        Object key = Bindings.toKey(param);
        return runCommand(_ -> {
            Object converted = maxLength > 0 ? var.get() : convertBoundValue(var.get(), type);
            if (converted != var.get()) var.set(converted);
            bindParameter(key, var, type);
            return true;
        });
    }

    @Builtin(value = "bindValue", flags = Flags.TENTATIVE)
    public boolean bindValue(@PhpType("string|int") Object param, Object value, @Default("PDO::PARAM_STR") long type) {
        Object key = Bindings.toKey(param);
        return runCommand(_ -> {
            bindParameter(key, new Ref(convertBoundValue(value, type)), type);
            return true;
        });
    }

    private static Object convertBoundValue(Object value, long type) {
        return switch (Parameter.removeFlags(type)) {
            case PARAM_STR -> value == Null.NULL ? value : Values.toStr(value);
            case PARAM_INT -> value instanceof Boolean ? (Object) Values.toInt(value) : value;
            case PARAM_BOOL -> value instanceof Long ? (Object) Values.toBool(value) : value;
            default -> value;
        };
    }

    private void bindParameter(Object positionOrName, Ref variable, long type) throws DatabaseException {
        Object key = positionOrName instanceof String name && !name.startsWith(":") ? ":" + name : positionOrName;
        try {
            getPrepared().cursor.checkParameter(key);
        } catch (DatabaseException e) {
            variable.freeIfUnowned();
            throw e;
        }
        parameters.bindVariable(key, variable, type);
    }

    @Builtin(value = "closeCursor", flags = Flags.TENTATIVE)
    public boolean closeCursor() {
        return runCommand(cursor -> {
            cursor.closeCursor();
            return true;
        });
    }

    @Builtin(value = "columnCount", flags = Flags.TENTATIVE)
    public long columnCount() {
        return getColumnNames().size();
    }

    @Builtin(value = "debugDumpParams", flags = Flags.TENTATIVE)
    public @Nullable Boolean debugDumpParams() {
        String sql = getPrepared().sql;
        String sent = getPrepared().cursor.getSentSql();
        getContext()
                .output
                .write("SQL: [" + sql.length() + "] " + sql + "\n"
                        + (sent == null || sent.equals(sql) ? "" : "Sent SQL: [" + sent.length() + "] " + sent + "\n")
                        + parameters.formatEntries());
        return null;
    }

    @Builtin(value = "errorCode", flags = Flags.TENTATIVE)
    public @Nullable String errorCode() {
        getPrepared();
        return errorState.getErrorCode();
    }

    @Builtin(value = "errorInfo", flags = Flags.TENTATIVE)
    public PhpArray errorInfo() {
        getPrepared();
        return errorState.getErrorInfo();
    }

    @Builtin(value = "execute", flags = Flags.TENTATIVE)
    public boolean execute(@Default("null") @Nullable PhpArray params) {
        return runCommand(_ -> {
            if (params != null) bindAll(params);
            executeOrThrow();
            return true;
        });
    }

    private void bindAll(PhpArray values) throws DatabaseException {
        parameters.clearEntries();
        for (int position = values.getFirstPosition(); position >= 0; position = values.getNextPosition(position)) {
            Object key = values.getKeyAt(position);
            if (key instanceof Long index && index < 0) throw DatabaseException.ofInvalidParameter("");
            bindParameter(key, new Ref(convertBoundValue(values.getValueAt(position), PARAM_STR)), PARAM_STR);
        }
    }

    void executeOrThrow() throws DatabaseException {
        errorState.clearError();
        getPrepared().cursor.execute(parameters.entries);
        isExecuted = true;
        // PDO::ATTR_CASE applies as it is at execution.
        getColumnNames();
    }

    @Builtin(value = "fetch", flags = Flags.TENTATIVE)
    public Object fetch(
            @Default("PDO::FETCH_DEFAULT") long mode,
            @Default("PDO::FETCH_ORI_NEXT") long cursorOrientation,
            @Default("0") long cursorOffset) {
        FetchMode.checkBits(mode, 1, false);
        return fetchRow(mode == FETCH_DEFAULT ? fetchMode : fetchMode.withBits(mode), cursorOrientation, cursorOffset);
    }

    private Object fetchRow(FetchMode mode, long orientation, long offset) {
        return runChecked(_ -> {
            if (!moveCursor(orientation, offset)) return false;
            return mode.getStyle() == FETCH_LAZY
                    ? PdoRow.of(this)
                    : getPrepared().reader.readRow(mode, 0);
        });
    }

    /** Moves to another row and assigns the bound columns. Returns false if there is no such row. */
    private boolean moveCursor(long orientation, long offset) throws DatabaseException {
        if (!isExecuted || !getPrepared().cursor.scrollToRow(orientation, offset)) return false;
        if (boundColumns.entries.isEmpty()) return true;
        for (Map.Entry<Object, Parameter> entry : new LinkedHashMap<>(boundColumns.entries).entrySet()) {
            long column = entry.getKey() instanceof Long index
                    ? index
                    : getColumnNames().indexOf(entry.getKey());
            if (column >= columnCount()) throw Errors.newValueError("Invalid column index");
            Parameter target = entry.getValue();
            if (column >= 0)
                target.variable().set(getPrepared().reader.readColumnAs((int) column, target.getBaseType()));
        }
        return true;
    }

    @Builtin(value = "fetchAll", flags = Flags.TENTATIVE)
    public PhpArray fetchAll(Caller caller, @Default("PDO::FETCH_DEFAULT") long mode, Object... args) {
        FetchMode parsed = FetchMode.parseArguments(getContext(), mode, args, 1, caller);
        FetchMode effective = parsed.getStyle() == FETCH_DEFAULT ? fetchMode.withBits(mode) : parsed;
        PhpArray rows = RefCounts.retainAndGet(new PhpArray());
        effective.forEachValue(RefCounts::retain);
        try {
            runChecked(_ -> {
                while (moveCursor(FETCH_ORI_NEXT, 0)) addRow(rows, effective);
                return true;
            });
        } catch (UnwindException thrown) {
            effective.forEachValue(RefCounts::release);
            throw thrown.releaseDuringUnwind(rows);
        }
        effective.forEachValue(RefCounts::release);
        return RefCounts.releaseWithoutFree(rows);
    }

    private void addRow(PhpArray rows, FetchMode mode) throws DatabaseException {
        RowReader reader = getPrepared().reader;
        if (mode.getStyle() == FETCH_KEY_PAIR) {
            reader.readKeyPair(rows);
        } else if (mode.hasFlag(FETCH_UNIQUE)) {
            rows.put(reader.readKey(), reader.readRow(mode, 1));
        } else if (mode.hasFlag(FETCH_GROUP)) {
            Object key = reader.readKey();
            if (!rows.containsKey(key)) rows.put(key, new PhpArray());
            rows.getWritableArrayAt(rows.findPosition(key)).append(reader.readRow(mode, 1));
        } else {
            rows.append(reader.readRow(mode, 0));
        }
    }

    @Builtin(value = "fetchColumn", flags = Flags.TENTATIVE)
    public Object fetchColumn(@Default("0") long column) {
        return runChecked(
                _ -> moveCursor(FETCH_ORI_NEXT, 0) ? getPrepared().reader.readColumn(column) : false);
    }

    @Builtin(value = "fetchObject", flags = Flags.TENTATIVE)
    public @PhpType("object|false") Object fetchObject(
            @Named("class") @Default("\"stdClass\"") @Nullable String className,
            @Default("[]") PhpArray constructorArgs) {
        PhpClass rowClass = getContext().classes.findClass(className == null ? "stdClass" : className);
        if (rowClass == null)
            throw BuiltinErrors.newArgumentTypeError(1, "must be a valid class name or null, " + className + " given");
        return fetchRow(FetchMode.ofClass(FETCH_CLASS, rowClass, constructorArgs, 2), FETCH_ORI_NEXT, 0);
    }

    @Builtin(value = "getAttribute", flags = Flags.TENTATIVE)
    public Object getAttribute(long name) {
        return runChecked(cursor -> {
            Object value = cursor.getAttribute((int) name);
            if (value == null) throw DatabaseException.ofUnsupported("driver doesn't support getting that attribute");
            return value;
        });
    }

    @Builtin(value = "getColumnMeta", flags = Flags.TENTATIVE)
    public @PhpType("array|false") Object getColumnMeta(long column) {
        if (column < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        return runChecked(cursor -> column >= columnCount()
                ? false
                : cursor.describeColumn((int) column, getColumnNames().get((int) column)));
    }

    @Builtin(value = "nextRowset", flags = Flags.TENTATIVE)
    public boolean nextRowset() {
        return runCommand(DriverStatement::moveToNextResult);
    }

    @Builtin(value = "rowCount", flags = Flags.TENTATIVE)
    public long rowCount() {
        return getPrepared().cursor.getRowCount();
    }

    @Builtin(value = "setAttribute", flags = Flags.TENTATIVE)
    public boolean setAttribute(long attribute, Object value) {
        return runCommand(cursor -> cursor.setAttribute((int) attribute, value));
    }

    @Builtin(value = "setFetchMode", flags = Flags.TENTATIVE)
    public @PhpType("true") Object setFetchMode(long mode, Object... args) {
        replaceFetchMode(mode, args, 1);
        return true;
    }

    void replaceFetchMode(long mode, Object[] arguments, int modeNumber) {
        FetchMode previous = fetchMode;
        long bits = mode == FETCH_DEFAULT ? getPrepared().pdo.settings.defaultFetchMode : mode;
        fetchMode = FetchMode.parseArguments(getContext(), bits, arguments, modeNumber, null);
        fetchMode.forEachValue(RefCounts::retain);
        previous.forEachValue(RefCounts::release);
    }

    @Builtin("getIterator")
    public @PhpType("Iterator") Object getIterator() {
        return InternalIterator.of(getContext(), createRowIterator());
    }

    @Override
    public ObjectIterator createIterator(boolean byReference) {
        if (!Objects.requireNonNull(cls.findMethod("getiterator")).hasFlag(Flags.BUILTIN))
            return super.createIterator(byReference);
        if (byReference) throw Errors.newError("An iterator cannot be used with foreach by reference");
        return createRowIterator();
    }

    private ObjectIterator createRowIterator() {
        getPrepared();
        return new RowIterator(this) {
            @Override
            protected Object fetchRow() {
                return PdoStatement.this.fetchRow(fetchMode, FETCH_ORI_NEXT, 0);
            }

            @Override
            protected boolean restartRows() {
                return false;
            }
        };
    }

    List<String> getColumnNames() {
        return getPrepared().reader.getColumnNames();
    }

    /** Returns {@code column} of the current row, for {@link PdoRow}. */
    Object readCurrentColumn(int column) {
        return runChecked(_ -> getPrepared().reader.readColumn(column));
    }

    @Override
    protected void checkAssignable(Property property) {
        if (property.name.equals("queryString") && prepared != null)
            throw Errors.newError("Property queryString is read only");
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        parameters.forEachVariable(visitor);
        boundColumns.forEachVariable(visitor);
        fetchMode.forEachValue(visitor);
        if (prepared != null) visitor.visit(prepared.pdo);
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        if (prepared != null) prepared.cursor.close();
        return super.releaseState(pending);
    }
}
