package phpjvm.extensions.mysqli;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.Column;
import phpjvm.extensions.mysqli.client.QueryResult;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.RowArrays;
import phpjvm.stdlib.pdo.driver.RowObjects;

/** The state and operations of a mysqli_result object. */
final class Cursor {
    /** The flag that the client, not the server, sets on numeric columns. */
    private static final int NUMERIC_FLAG = MysqliConstants.MYSQLI_NUM_FLAG;

    private final Context context;
    private final QueryResult result;
    private final boolean parsesNumbers;
    private final List<String> names;
    private final @Nullable PhpArray keyTemplate;
    private Object @Nullable [] currentRow;
    private int nextRow;
    private int nextField;

    Cursor(Context context, QueryResult result, boolean parsesNumbers) {
        this.context = context;
        this.result = result;
        this.parsesNumbers = parsesNumbers;
        this.names = result.getColumnNames();
        this.keyTemplate = RowArrays.createKeyTemplate(names);
    }

    long getRowCount() {
        return result.rows().size();
    }

    long getFieldCount() {
        return names.size();
    }

    long getFieldIndex() {
        return nextField;
    }

    /** Returns the values of the next row, or null after the last. */
    Object @Nullable [] fetchValues() {
        currentRow = nextRow < getRowCount() ? result.decodeRow(nextRow++, parsesNumbers) : null;
        return currentRow;
    }

    Object fetchArray(long mode) {
        checkMode(mode);
        Object[] values = fetchValues();
        return values == null ? Null.NULL : RowArrays.createRow(names, keyTemplate, values.clone(), mode);
    }

    PhpArray fetchAll(long mode) {
        checkMode(mode);
        PhpArray rows = new PhpArray();
        while (fetchArray(mode) instanceof PhpArray row) rows.append(row);
        return rows;
    }

    private static void checkMode(long mode) {
        if (mode < MysqliConstants.MYSQLI_ASSOC || mode > MysqliConstants.MYSQLI_BOTH)
            throw newArgumentError("must be one of MYSQLI_NUM, MYSQLI_ASSOC, or MYSQLI_BOTH");
    }

    Object fetchObject(String className, PhpArray arguments) {
        PhpClass cls = context.classes.findClass(className);
        if (cls == null)
            throw BuiltinErrors.newArgumentTypeError(
                    MysqliObject.getArgumentNumber(1), "must be a valid class name, " + className + " given");
        if (cls.constructor == null && !arguments.isEmpty()) {
            throw BuiltinErrors.newArgumentValueError(
                    MysqliObject.getArgumentNumber(2),
                    "must be empty when the specified class (" + cls.name + ") does not have a constructor");
        }
        return fetchArray(MysqliConstants.MYSQLI_ASSOC) instanceof PhpArray row
                ? RowObjects.createObject(cls, row, arguments, false)
                : Null.NULL;
    }

    Object fetchColumn(long column) {
        checkField(column);
        Object[] values = fetchValues();
        return values == null ? false : values[(int) column];
    }

    /** Returns the byte lengths of the last fetched row, or false. */
    Object getLengths() {
        return currentRow == null
                ? false
                : PhpArray.of(Stream.of(currentRow)
                        .map(value -> (long) Values.toStr(value).length())
                        .toArray());
    }

    boolean seekRow(long index) {
        if (index < 0) throw newArgumentError("must be greater than or equal to 0");
        if (index >= getRowCount()) return false;
        nextRow = (int) index;
        return true;
    }

    boolean seekField(long index) {
        checkField(index);
        nextField = (int) index;
        return true;
    }

    Object fetchField() {
        return nextField < names.size() ? describeField(nextField++) : false;
    }

    PhpArray describeFields() {
        return PhpArray.of(
                IntStream.range(0, names.size()).mapToObj(this::describeField).toArray());
    }

    PhpObject describeField(long index) {
        checkField(index);
        Column column = result.columns().get((int) index);
        boolean isNumeric = (column.type() <= Column.INT24 && column.type() != Column.TIMESTAMP)
                || column.type() == Column.YEAR
                || column.type() == MysqliConstants.MYSQLI_TYPE_NEWDECIMAL;
        PhpArray field = new PhpArray();
        field.put("name", column.name());
        field.put("orgname", column.originalName());
        field.put("table", column.table());
        field.put("orgtable", column.originalTable());
        field.put("def", "");
        field.put("db", column.database());
        field.put("catalog", "def");
        field.put("max_length", 0L);
        field.put("length", column.length());
        field.put("charsetnr", (long) column.charsetNumber());
        field.put("flags", (long) (column.flags() | (isNumeric ? NUMERIC_FLAG : 0)));
        field.put("type", (long) column.type());
        field.put("decimals", (long) column.decimals());
        return toPlainObject(context, field);
    }

    static PhpObject toPlainObject(Context context, PhpArray properties) {
        return RowObjects.createObject(context.classes.requireClass("stdClass"), properties, PhpArray.EMPTY, false);
    }

    private void checkField(long index) {
        if (index < 0) throw newArgumentError("must be greater than or equal to 0");
        if (index >= names.size()) throw newArgumentError("must be less than the number of fields for this result set");
    }

    private static ThrownException newArgumentError(String message) {
        return BuiltinErrors.newArgumentValueError(MysqliObject.getArgumentNumber(1), message);
    }
}
