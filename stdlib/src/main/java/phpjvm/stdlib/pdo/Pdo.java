package phpjvm.stdlib.pdo;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.ConnectRequest;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverConnection;
import phpjvm.stdlib.pdo.driver.PdoConstants;
import phpjvm.stdlib.pdo.driver.PdoDriver;

/** PHP's PDO class. */
@BuiltinClass(value = "PDO", flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE, constants = PdoConstants.class)
public class Pdo extends PhpObject {
    final PdoSettings settings = new PdoSettings();
    private final ErrorState errorState = new ErrorState();
    private String driverName = "";

    /** Null until the constructor has run. Its session is retained. */
    private @Nullable DriverConnection connection;

    private @Nullable PhpObject legacyMethods;

    /** An operation on the connection. */
    public interface Action<C, T> {
        T applyTo(C connection) throws DatabaseException;
    }

    public Pdo(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void construct(
            String dsn,
            @Default("null") @Nullable String username,
            @Default("null") @Sensitive @Nullable String password,
            @Default("null") @Nullable PhpArray options) {
        PdoDrivers drivers = getContext().getState(PdoDrivers.class);
        String dataSource = drivers.resolveDataSource(dsn);
        PdoDriver driver = drivers.findDriver(dataSource);
        checkDriverClass(drivers, driver, cls, "::__construct()");
        openConnection(driver, dataSource, username, password, options);
    }

    @Builtin("connect")
    public static @PhpType("static") Object connect(
            Caller caller,
            String dsn,
            @Default("null") @Nullable String username,
            @Default("null") @Sensitive @Nullable String password,
            @Default("null") @Nullable PhpArray options) {
        PdoDrivers drivers = caller.context().getState(PdoDrivers.class);
        String dataSource = drivers.resolveDataSource(dsn);
        PdoDriver driver = drivers.findDriver(dataSource);
        PhpClass calledClass = Objects.requireNonNull(caller.getCalledClass());
        if (calledClass.name.equals("PDO"))
            calledClass = caller.context().classes.requireClass(driver.getClassName());
        checkDriverClass(drivers, driver, calledClass, "::connect()");
        Pdo pdo = (Pdo) calledClass.instantiate();
        try {
            pdo.openConnection(driver, dataSource, username, password, options);
        } catch (UnwindException thrown) {
            throw Objects.requireNonNull(RefCounts.freeIfUnowned(thrown, pdo));
        }
        return pdo;
    }

    /** Throws if {@code cls} is, or extends, the subclass of another driver. */
    private static void checkDriverClass(PdoDrivers drivers, PdoDriver driver, PhpClass cls, String method) {
        if (cls.isSubtypeOf(driver.getClassName())) return;
        for (PhpClass ancestor = cls; ancestor != null; ancestor = ancestor.parent) {
            if (!drivers.isDriverClass(ancestor.name)) continue;
            throw PdoException.of(cls.getDisplayName() + method + " cannot be used for connecting to the \""
                    + driver.getName() + "\" driver, either call " + driver.getClassName() + method + " or PDO" + method
                    + " instead");
        }
    }

    private void openConnection(
            PdoDriver driver,
            String dsn,
            @Nullable String user,
            @Nullable String password,
            @Nullable PhpArray options) {
        PhpArray attributes = options == null ? PhpArray.EMPTY : options;
        ConnectRequest request =
                new ConnectRequest(getContext(), dsn.substring(dsn.indexOf(':') + 1), user, password, attributes);
        String persistentId = getPersistentId(attributes.get(PdoConstants.ATTR_PERSISTENT));
        DriverConnection opened = getContext().getState(PdoDrivers.class).openConnection(driver, request, persistentId);
        DriverConnection previous = connection;
        opened.getSession().retain();
        connection = opened;
        driverName = driver.getName();
        settings.isPersistent = persistentId != null;
        if (previous != null) previous.getSession().release();
        for (int position = attributes.getFirstPosition();
                position >= 0;
                position = attributes.getNextPosition(position)) {
            if (attributes.getKeyAt(position) instanceof Long attribute)
                applyAttribute(attribute, attributes.getValueAt(position), 4);
        }
    }

    /** A non-numeric string selects a persistent connection by name; any other value is a flag. */
    private static @Nullable String getPersistentId(@Nullable Object option) {
        if (option instanceof String name && !name.isEmpty() && NumericStrings.parseNumeric(name) == null) return name;
        return option != null && Values.toInt(option) != 0 ? "" : null;
    }

    public final DriverConnection getConnection() {
        if (connection == null) throw Errors.newError(cls.getDisplayName() + " object is uninitialized");
        return connection;
    }

    /** Runs {@code action}. If it fails, reports the error by the error mode and returns false. */
    public final Object runChecked(Action<DriverConnection, Object> action) {
        DriverConnection opened = getConnection();
        errorState.clearError();
        try {
            return action.applyTo(opened);
        } catch (DatabaseException e) {
            errorState.reportError(e, settings.errorMode);
            return false;
        }
    }

    private boolean runCommand(String sql) {
        return !runChecked(opened -> opened.getSession().executeSql(sql)).equals(false);
    }

    @Builtin(value = "beginTransaction", flags = Flags.TENTATIVE)
    public boolean beginTransaction() {
        if (inTransaction()) throw PdoException.of("There is already an active transaction");
        return runCommand(getConnection().getBeginSql());
    }

    @Builtin(value = "commit", flags = Flags.TENTATIVE)
    public boolean commit() {
        return endTransaction("COMMIT");
    }

    @Builtin(value = "errorCode", flags = Flags.TENTATIVE)
    public @Nullable String errorCode() {
        getConnection();
        return errorState.getErrorCode();
    }

    @Builtin(value = "errorInfo", flags = Flags.TENTATIVE)
    public PhpArray errorInfo() {
        getConnection();
        return errorState.getErrorInfo();
    }

    @Builtin(value = "exec", flags = Flags.TENTATIVE)
    public @PhpType("int|false") Object exec(String statement) {
        requireSql(statement);
        return runChecked(opened -> opened.getSession().executeSql(statement));
    }

    @Builtin(value = "getAttribute", flags = Flags.TENTATIVE)
    public Object getAttribute(long attribute) {
        return runChecked(opened -> {
            if (attribute == PdoConstants.ATTR_DRIVER_NAME) return driverName;
            Object value = settings.getAttribute((int) attribute);
            if (value == null) value = opened.getAttribute((int) attribute);
            if (value == null) throw DatabaseException.ofUnsupported("driver does not support that attribute");
            return value;
        });
    }

    @Builtin(value = "getAvailableDrivers", flags = Flags.TENTATIVE)
    public static PhpArray getAvailableDrivers(Context context) {
        return PdoDrivers.listDrivers(context);
    }

    @Builtin(value = "inTransaction", flags = Flags.TENTATIVE)
    public boolean inTransaction() {
        return getConnection().getSession().isInTransaction();
    }

    @Builtin(value = "lastInsertId", flags = Flags.TENTATIVE)
    public @PhpType("string|false") Object lastInsertId(@Default("null") @Nullable String name) {
        return runChecked(opened -> opened.getLastInsertId(name));
    }

    @Builtin(value = "prepare", flags = Flags.TENTATIVE)
    public @PhpType("PDOStatement|false") Object prepare(String query, @Default("[]") PhpArray options) {
        requireSql(query);
        StatementClass statementClass = findStatementClass(options);
        return runChecked(opened -> PdoStatement.create(this, statementClass, query, options, _ -> {}));
    }

    @Builtin(value = "query", flags = Flags.TENTATIVE)
    public @PhpType("PDOStatement|false") Object query(
            String query, @Default("null") @Nullable Long fetchMode, Object... fetchModeArgs) {
        requireSql(query);
        StatementClass statementClass = findStatementClass(PhpArray.EMPTY);
        return runChecked(opened -> PdoStatement.create(this, statementClass, query, PhpArray.EMPTY, statement -> {
            if (fetchMode != null) statement.replaceFetchMode(fetchMode, fetchModeArgs, 2);
            statement.executeOrThrow();
        }));
    }

    @Builtin(value = "quote", flags = Flags.TENTATIVE)
    public @PhpType("string|false") Object quote(String string, @Default("PDO::PARAM_STR") long type) {
        return runChecked(opened -> opened.quoteValue(string, type));
    }

    @Builtin(value = "rollBack", flags = Flags.TENTATIVE)
    public boolean rollBack() {
        return endTransaction("ROLLBACK");
    }

    @Builtin(value = "setAttribute", flags = Flags.TENTATIVE)
    public boolean setAttribute(long attribute, Object value) {
        return applyAttribute(attribute, value, 2);
    }

    private boolean applyAttribute(long attribute, Object value, int argumentNumber) {
        // A driver sees every attribute, since some of PDO's own affect it too.
        return Values.toBool(runChecked(opened -> {
            boolean isGeneric = settings.setAttribute(getContext(), (int) attribute, value, argumentNumber);
            return opened.setAttribute((int) attribute, value) || isGeneric;
        }));
    }

    private boolean endTransaction(String sql) {
        if (!inTransaction()) throw PdoException.of("There is no active transaction");
        return runCommand(sql);
    }

    private void requireSql(String sql) {
        getConnection();
        if (sql.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
    }

    private StatementClass findStatementClass(PhpArray options) {
        Object option = options.get(PdoConstants.ATTR_STATEMENT_CLASS);
        if (option == null) option = settings.statementClass;
        return option == null
                ? new StatementClass(getContext().classes.requireClass("PDOStatement"), null)
                : StatementClass.of(getContext(), option, 0);
    }

    @Override
    public @Nullable PhpObject getMethodDelegate() {
        if (legacyMethods == null && connection != null) {
            legacyMethods = connection.createLegacyMethods(this);
            RefCounts.retain(legacyMethods);
        }
        return legacyMethods;
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(legacyMethods);
        visitor.visit(settings.statementClass);
        if (connection != null) visitor.visit(connection.getSession());
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        // A persistent connection stays open, but not its transaction.
        if (connection != null
                && settings.isPersistent
                && connection.getSession().getRefCount() <= 2)
            connection.getSession().abandonTransaction();
        return super.releaseState(pending);
    }
}
