package phpjvm.extensions.pdo_sqlite;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.sqlite3.SqliteDatabase;
import phpjvm.extensions.sqlite3.SqliteQuery;
import phpjvm.extensions.sqlite3.SqliteValues;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverStatement;
import phpjvm.stdlib.pdo.driver.Parameter;
import phpjvm.stdlib.pdo.driver.PdoConstants;

/** PDO's view of a SQLite statement. */
final class SqliteStatement implements DriverStatement {
    private static final int SQLITE_RANGE = 25;

    private final SqliteDatabase database;
    private final SqliteQuery query;
    private boolean isExecuted;
    private long rowCount;

    SqliteStatement(SqliteDatabase database, SqliteQuery query) {
        this.database = database;
        this.query = query;
    }

    @Override
    public void execute(Map<Object, Parameter> parameters) throws DatabaseException {
        @Nullable Object[] arguments = new Object[query.getParameterCount()];
        for (Map.Entry<Object, Parameter> entry : parameters.entrySet()) {
            long index =
                    entry.getKey() instanceof Long position ? position : query.findParameter((String) entry.getKey());
            if (index < 0 || index >= arguments.length)
                throw new DatabaseException(DatabaseException.GENERAL_ERROR, SQLITE_RANGE, "column index out of range");
            arguments[(int) index] = toArgument(entry.getValue());
        }
        query.start(Arrays.asList(arguments));
        isExecuted = true;
        if (!query.isBusy()) rowCount = database.getChangeCount();
    }

    private static @Nullable Object toArgument(Parameter parameter) throws DatabaseException {
        if (parameter.isNull()) return null;
        return switch (parameter.getBaseType()) {
            case PdoConstants.PARAM_INT, PdoConstants.PARAM_BOOL -> Values.toInt(parameter.getValue());
            case PdoConstants.PARAM_LOB -> Bytes.toArray(parameter.readBytes());
            default -> SqliteValues.toArgument(parameter.getValue(), SqliteValues.TEXT);
        };
    }

    @Override
    public List<String> getColumnNames() {
        return isExecuted ? query.getColumnNames() : List.of();
    }

    @Override
    public boolean fetchRow() throws DatabaseException {
        return query.fetchRow();
    }

    @Override
    public Object getValue(int column) throws DatabaseException {
        return query.getValue(column);
    }

    @Override
    public PhpArray describeColumn(int column, String name) throws DatabaseException {
        int storageClass = query.getStorageClass(column);
        PhpArray meta = new PhpArray();
        meta.put(
                "native_type",
                List.of("integer", "double", "string", "string", "null").get(storageClass - 1));
        meta.put("pdo_type", (long)
                switch (storageClass) {
                    case SqliteValues.INTEGER -> PdoConstants.PARAM_INT;
                    case SqliteValues.NULL -> PdoConstants.PARAM_NULL;
                    default -> PdoConstants.PARAM_STR;
                });
        if (!query.getDeclaredType(column).isEmpty()) meta.put("sqlite:decl_type", query.getDeclaredType(column));
        if (!query.getTableName(column).isEmpty()) meta.put("table", query.getTableName(column));
        meta.put("flags", storageClass == SqliteValues.BLOB ? PhpArray.of("blob") : PhpArray.EMPTY);
        meta.put("name", name);
        meta.put("len", -1L);
        meta.put("precision", 0L);
        return meta;
    }

    @Override
    public long getRowCount() {
        return rowCount;
    }

    @Override
    public @Nullable Object getAttribute(int attribute) throws DatabaseException {
        return switch (attribute) {
            case PdoSqlite.ATTR_READONLY_STATEMENT -> query.isReadOnly();
            case PdoSqlite.ATTR_BUSY_STATEMENT -> query.isBusy();
            default -> null;
        };
    }

    @Override
    public boolean setAttribute(int attribute, Object value) {
        return false;
    }

    @Override
    public void closeCursor() {
        query.reset();
    }

    @Override
    public void close() {
        query.close();
    }
}
