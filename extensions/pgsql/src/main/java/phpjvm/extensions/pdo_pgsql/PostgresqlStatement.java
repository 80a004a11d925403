package phpjvm.extensions.pdo_pgsql;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGStatement;
import org.postgresql.core.Oid;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverStatement;
import phpjvm.stdlib.pdo.driver.Parameter;
import phpjvm.stdlib.pdo.driver.PdoConstants;
import phpjvm.stdlib.pdo.driver.RowArrays;
import phpjvm.stdlib.pdo.driver.SqlTemplate;

/** A PostgreSQL statement. Its whole result is read at execution, as libpq does. */
final class PostgresqlStatement implements DriverStatement {
    private final PostgresqlConnection connection;
    private final SqlTemplate template;
    private final boolean isEmulated;
    private final boolean isUnnamed;
    private final boolean isScrollable;
    private @Nullable Statement statement;
    private @Nullable ResultSet rows;
    private @Nullable String sentSql;
    private List<String> columnNames = List.of();
    private int[] columnTypes = {};
    private long rowCount;

    /** {@code isUnnamed} keeps the statement from being stored on the server, which connection poolers need. */
    PostgresqlStatement(
            PostgresqlConnection connection,
            SqlTemplate template,
            boolean isEmulated,
            boolean isUnnamed,
            boolean isScrollable) {
        this.connection = connection;
        this.template = template;
        this.isEmulated = isEmulated;
        this.isUnnamed = isUnnamed;
        this.isScrollable = isScrollable;
    }

    @Override
    public void checkParameter(Object key) throws DatabaseException {
        if (!isEmulated
                && !template.getKeys().isEmpty()
                && template.findIndexes(key).isEmpty())
            throw DatabaseException.ofInvalidParameter(key instanceof String name ? name : "parameter was not defined");
    }

    @Override
    public void execute(Map<Object, Parameter> parameters) throws DatabaseException {
        close();
        sentSql = isEmulated ? template.interpolateParameters(parameters, connection) : null;
        try {
            if (sentSql != null) runEmulated(PostgresqlErrors.decodeText(sentSql));
            else runPrepared(parameters);
        } catch (SQLException e) {
            throw PostgresqlErrors.translateError(
                    e, Bytes.toJava(sentSql != null ? sentSql : template.toNumberedSql()));
        }
    }

    private void runEmulated(String sql) throws SQLException {
        statement = connection.jdbc.createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY);
        statement.setEscapeProcessing(false);
        readResult(statement, statement.execute(sql));
    }

    private void runPrepared(Map<Object, Parameter> parameters) throws SQLException, DatabaseException {
        // The driver caches the parsed statement by its SQL.
        String sql = PostgresqlErrors.decodeText(template.toPositionalSql("??"));
        PreparedStatement prepared =
                connection.jdbc.prepareStatement(sql, ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY);
        statement = prepared;
        if (isUnnamed) prepared.unwrap(PGStatement.class).setPrepareThreshold(0);
        for (Map.Entry<Object, Parameter> entry : parameters.entrySet()) {
            Parameter parameter = entry.getValue();
            String bytes = parameter.isNull()
                    ? null
                    : parameter.getValue() instanceof Boolean flag ? (flag ? "t" : "f") : parameter.readBytes();
            for (int index : template.findIndexes(entry.getKey())) {
                if (bytes == null) prepared.setNull(index + 1, Types.OTHER);
                else if (parameter.getBaseType() == PdoConstants.PARAM_LOB)
                    prepared.setBytes(index + 1, Bytes.toArray(bytes));
                else
                    prepared.setString(
                            index + 1,
                            PostgresqlErrors.decodeText(
                                    Ascii.truncateAtNul(bytes),
                                    "\nCONTEXT:  unnamed portal parameter $" + (index + 1)));
            }
        }
        readResult(prepared, prepared.execute());
    }

    private void readResult(Statement executed, boolean hasRows) throws SQLException {
        if (!hasRows) {
            rowCount = executed.getLargeUpdateCount();
            columnNames = List.of();
            return;
        }
        rows = executed.getResultSet();
        rows.last();
        rowCount = rows.getRow();
        rows.beforeFirst();
        ResultSetMetaData metadata = rows.getMetaData();
        List<String> names = new ArrayList<>();
        columnTypes = new int[metadata.getColumnCount()];
        for (int i = 0; i < columnTypes.length; i++) {
            names.add(Bytes.fromJava(metadata.getColumnLabel(i + 1)));
            columnTypes[i] = rows.unwrap(org.postgresql.jdbc.PgResultSet.class).getColumnOID(i + 1);
        }
        if (!names.equals(columnNames)) columnNames = names;
    }

    @Override
    public List<String> getColumnNames() {
        return columnNames;
    }

    @Override
    public boolean fetchRow() throws DatabaseException {
        return scrollToRow(PdoConstants.FETCH_ORI_NEXT, 0);
    }

    @Override
    public boolean scrollToRow(long orientation, long offset) throws DatabaseException {
        if (rows == null) return false;
        try {
            return switch (isScrollable ? (int) orientation : PdoConstants.FETCH_ORI_NEXT) {
                case PdoConstants.FETCH_ORI_PRIOR -> rows.previous();
                case PdoConstants.FETCH_ORI_FIRST -> rows.first();
                case PdoConstants.FETCH_ORI_LAST -> rows.last();
                case PdoConstants.FETCH_ORI_ABS -> rows.absolute((int) offset);
                case PdoConstants.FETCH_ORI_REL -> rows.relative((int) offset);
                default -> rows.next();
            };
        } catch (SQLException e) {
            throw PostgresqlErrors.translateError(e, "");
        }
    }

    @Override
    public Object getValue(int column) throws DatabaseException {
        try {
            String text = rows == null ? null : rows.getString(column + 1);
            if (rows == null || text == null) return Null.NULL;
            return switch (columnTypes[column]) {
                case Oid.BOOL -> text.equals("t");
                case Oid.INT2, Oid.INT4, Oid.INT8, Oid.OID -> (Object) Long.parseLong(text);
                case Oid.FLOAT4, Oid.FLOAT8 -> (Object) Double.parseDouble(text);
                case Oid.BYTEA -> RowArrays.createStream(connection.context, Bytes.of(rows.getBytes(column + 1)));
                default -> Bytes.fromJava(text);
            };
        } catch (SQLException e) {
            throw PostgresqlErrors.translateError(e, "");
        }
    }

    @Override
    public PhpArray describeColumn(int column, String name) throws DatabaseException {
        PhpArray meta = new PhpArray();
        meta.put("pgsql:oid", (long) columnTypes[column]);
        try {
            String table = rows == null ? "" : rows.getMetaData().getTableName(column + 1);
            if (!table.isEmpty()) meta.put("table", Bytes.fromJava(table));
            meta.put(
                    "native_type",
                    Objects.toString(connection.jdbc.getTypeInfo().getPGType(columnTypes[column]), ""));
        } catch (SQLException e) {
            throw PostgresqlErrors.translateError(e, "");
        }
        meta.put("pdo_type", (long)
                switch (columnTypes[column]) {
                    case Oid.BOOL -> PdoConstants.PARAM_BOOL;
                    case Oid.INT2, Oid.INT4, Oid.INT8 -> PdoConstants.PARAM_INT;
                    case Oid.OID, Oid.BYTEA -> PdoConstants.PARAM_LOB;
                    default -> PdoConstants.PARAM_STR;
                });
        meta.put("name", name);
        return meta;
    }

    @Override
    public long getRowCount() {
        return rowCount;
    }

    @Override
    public @Nullable String getSentSql() {
        return sentSql;
    }

    @Override
    public @Nullable Object getAttribute(int attribute) {
        return attribute == PdoConstants.ATTR_EMULATE_PREPARES ? isEmulated : null;
    }

    @Override
    public void closeCursor() {
        close();
    }

    @Override
    public void close() {
        try {
            if (statement != null) statement.close();
        } catch (SQLException _) {
            // The result is in memory, so nothing is left on the server.
        }
        statement = null;
        rows = null;
    }
}
