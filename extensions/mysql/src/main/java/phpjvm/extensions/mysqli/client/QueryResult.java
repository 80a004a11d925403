package phpjvm.extensions.mysqli.client;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.pdo.driver.DatabaseException;

/**
 * The server's answer to one statement.
 *
 * @param columns empty unless the statement returns rows
 * @param rows the undecoded packets
 * @param affectedRows the number of rows, for a statement that returns them
 * @param error not null if the statement failed
 */
public record QueryResult(
        List<Column> columns,
        List<byte[]> rows,
        boolean isBinary,
        long affectedRows,
        long insertId,
        int warningCount,
        String info,
        @Nullable DatabaseException error) {
    public static final QueryResult EMPTY = ofColumns(List.of());

    public static QueryResult ofColumns(List<Column> columns) {
        return new QueryResult(columns, List.of(), false, 0, 0, 0, "", null);
    }

    static QueryResult ofError(DatabaseException error) {
        return new QueryResult(List.of(), List.of(), false, -1, 0, 0, "", error);
    }

    public QueryResult requireSuccess() throws DatabaseException {
        if (error != null) throw error;
        return this;
    }

    public List<String> getColumnNames() {
        return columns.stream().map(Column::name).toList();
    }

    /** Returns the PHP values of row {@code index}. In a text result, numbers are strings unless {@code parsesNumbers}. */
    public Object[] decodeRow(int index, boolean parsesNumbers) {
        return isBinary
                ? RowDecoder.decodeBinary(rows.get(index), columns)
                : RowDecoder.decodeText(rows.get(index), columns, parsesNumbers);
    }
}
