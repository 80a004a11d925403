package phpjvm.extensions.pdo_mysql;

import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.Column;
import phpjvm.extensions.mysqli.client.QueryResult;
import phpjvm.extensions.mysqli.client.ServerStatement;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverStatement;
import phpjvm.stdlib.pdo.driver.Parameter;
import phpjvm.stdlib.pdo.driver.PdoConstants;
import phpjvm.stdlib.pdo.driver.SqlTemplate;

/** PDO's view of a MySQL statement, prepared on the server or emulated. */
final class MysqlStatement implements DriverStatement {
    /** The server's error for a kind of statement that it cannot prepare. */
    private static final int UNSUPPORTED_PREPARE = 1295;

    private static final List<String> TYPE_NAMES = List.of(
            "DECIMAL",
            "TINY",
            "SHORT",
            "LONG",
            "FLOAT",
            "DOUBLE",
            "NULL",
            "TIMESTAMP",
            "LONGLONG",
            "INT24",
            "DATE",
            "TIME",
            "DATETIME",
            "YEAR",
            "NEWDATE",
            "VARCHAR",
            "BIT");

    /** The names of the types whose numbers end at 255. */
    private static final List<String> HIGH_TYPE_NAMES = List.of(
            "JSON",
            "NEWDECIMAL",
            "ENUM",
            "SET",
            "TINY_BLOB",
            "MEDIUM_BLOB",
            "LONG_BLOB",
            "BLOB",
            "VAR_STRING",
            "STRING",
            "GEOMETRY");

    /** By bit number. */
    private static final List<String> FLAG_NAMES =
            List.of("not_null", "primary_key", "unique_key", "multiple_key", "blob");

    private final MysqlConnection connection;
    private final String sql;

    /** Both are null if the statement is emulated. */
    private @Nullable ServerStatement prepared;

    private @Nullable SqlTemplate template;
    private @Nullable String sentSql;
    private Iterator<QueryResult> laterResults = Collections.emptyIterator();
    private QueryResult result = QueryResult.EMPTY;
    private List<String> columnNames = List.of();
    private int nextRow;
    private Object[] values = {};

    MysqlStatement(MysqlConnection connection, String sql, boolean isEmulated) throws DatabaseException {
        this.connection = connection;
        this.sql = sql;
        if (isEmulated) return;
        SqlTemplate parsed = new SqlTemplate(sql, connection.session.getDialect());
        try {
            prepared = connection.session.prepareStatement(parsed.toPositionalSql("?"));
            template = parsed;
        } catch (DatabaseException e) {
            if (e.getCode() != UNSUPPORTED_PREPARE) throw e;
        }
    }

    @Override
    public void checkParameter(Object key) throws DatabaseException {
        if (template != null && template.findIndexes(key).isEmpty())
            throw DatabaseException.ofInvalidParameter(key instanceof String ? "parameter was not defined" : "");
    }

    @Override
    public void execute(Map<Object, Parameter> parameters) throws DatabaseException {
        closeCursor();
        if (prepared != null && template != null) {
            laterResults =
                    prepared.execute(collectArguments(template, parameters)).iterator();
        } else {
            // The SQL mode, and with it the extent of a string, may have changed since the statement was prepared.
            sentSql =
                    new SqlTemplate(sql, connection.session.getDialect()).interpolateParameters(parameters, connection);
            laterResults = connection.session.query(sentSql).iterator();
        }
        moveToNextResult();
    }

    private static List<Object> collectArguments(SqlTemplate template, Map<Object, Parameter> parameters)
            throws DatabaseException {
        Object[] arguments = new Object[template.getKeys().size()];
        for (Map.Entry<Object, Parameter> entry : parameters.entrySet()) {
            Parameter parameter = entry.getValue();
            Object value = parameter.isNull() ? Null.NULL : parameter.getValue();
            if (value instanceof Boolean) value = Values.toInt(value);
            else if (value != Null.NULL && !(value instanceof Number)) value = parameter.readBytes();
            // As in PHP, a name that is used twice leaves one placeholder unbound.
            arguments[template.findIndexes(entry.getKey()).getLast()] = value;
        }
        if (Arrays.asList(arguments).contains(null)) throw DatabaseException.ofInvalidParameter("");
        return List.of(arguments);
    }

    @Override
    public boolean moveToNextResult() throws DatabaseException {
        nextRow = result.rows().size();
        if (!laterResults.hasNext()) return false;
        result = laterResults.next().requireSuccess();
        nextRow = 0;
        List<String> names = result.getColumnNames();
        if (!names.equals(columnNames)) columnNames = names;
        return true;
    }

    @Override
    public List<String> getColumnNames() {
        return columnNames;
    }

    @Override
    public boolean fetchRow() {
        if (nextRow >= result.rows().size()) return false;
        values = result.decodeRow(nextRow++, !connection.stringifiesValues);
        return true;
    }

    @Override
    public Object getValue(int column) {
        return column < values.length ? values[column] : Null.NULL;
    }

    @Override
    public PhpArray describeColumn(int index, String name) {
        Column column = result.columns().get(index);
        int highIndex = column.type() - (256 - HIGH_TYPE_NAMES.size());
        PhpArray meta = new PhpArray();
        if (column.type() < TYPE_NAMES.size()) meta.put("native_type", TYPE_NAMES.get(column.type()));
        else if (highIndex >= 0) meta.put("native_type", HIGH_TYPE_NAMES.get(highIndex));
        boolean isInteger = column.getIntegerSize() > 0 || column.type() == Column.BIT;
        meta.put("pdo_type", (long) (isInteger ? PdoConstants.PARAM_INT : PdoConstants.PARAM_STR));
        meta.put(
                "flags",
                PhpArray.of(IntStream.of(0, 1, 3, 2, 4)
                        .filter(bit -> column.hasFlag(1 << bit))
                        .mapToObj(FLAG_NAMES::get)
                        .toArray()));
        meta.put("table", column.table());
        meta.put("name", name);
        meta.put("len", column.length());
        meta.put("precision", (long) column.decimals());
        return meta;
    }

    @Override
    public long getRowCount() {
        return result.affectedRows();
    }

    @Override
    public @Nullable String getSentSql() {
        return sentSql;
    }

    @Override
    public @Nullable Object getAttribute(int attribute) {
        return attribute == PdoConstants.ATTR_EMULATE_PREPARES ? prepared == null : null;
    }

    @Override
    public void closeCursor() {
        laterResults = Collections.emptyIterator();
        nextRow = result.rows().size();
    }

    @Override
    public void close() {
        if (prepared != null) prepared.close();
    }
}
