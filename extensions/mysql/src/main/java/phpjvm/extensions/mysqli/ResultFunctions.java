package phpjvm.extensions.mysqli;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;

/** The procedural forms of the methods and properties of {@link MysqliResult}. */
public final class ResultFunctions {
    private ResultFunctions() {}

    @Builtin("mysqli_free_result")
    public static void mysqliFreeResult(MysqliResult result) {
        result.discardCursor();
    }

    @Builtin("mysqli_data_seek")
    public static boolean mysqliDataSeek(MysqliResult result, long offset) {
        return result.getCursor().seekRow(offset);
    }

    @Builtin("mysqli_fetch_field")
    public static @PhpType("object|false") Object mysqliFetchField(MysqliResult result) {
        return result.getCursor().fetchField();
    }

    @Builtin("mysqli_fetch_fields")
    public static PhpArray mysqliFetchFields(MysqliResult result) {
        return result.getCursor().describeFields();
    }

    @Builtin("mysqli_fetch_field_direct")
    public static @PhpType("object|false") Object mysqliFetchFieldDirect(MysqliResult result, long index) {
        return result.getCursor().describeField(index);
    }

    @Builtin("mysqli_fetch_all")
    public static PhpArray mysqliFetchAll(MysqliResult result, @Default("MYSQLI_NUM") long mode) {
        return result.getCursor().fetchAll(mode);
    }

    @Builtin("mysqli_fetch_array")
    public static @PhpType("array|false|null") Object mysqliFetchArray(
            MysqliResult result, @Default("MYSQLI_BOTH") long mode) {
        return result.getCursor().fetchArray(mode);
    }

    @Builtin("mysqli_fetch_assoc")
    public static @PhpType("array|false|null") Object mysqliFetchAssoc(MysqliResult result) {
        return result.getCursor().fetchArray(MysqliConstants.MYSQLI_ASSOC);
    }

    @Builtin("mysqli_fetch_object")
    public static @PhpType("object|false|null") Object mysqliFetchObject(
            MysqliResult result,
            @Named("class") @Default("\"stdClass\"") String className,
            @Default("[]") PhpArray constructorArgs) {
        return result.getCursor().fetchObject(className, constructorArgs);
    }

    @Builtin("mysqli_fetch_row")
    public static @PhpType("array|false|null") Object mysqliFetchRow(MysqliResult result) {
        return result.getCursor().fetchArray(MysqliConstants.MYSQLI_NUM);
    }

    @Builtin("mysqli_fetch_column")
    public static @PhpType("string|int|float|false|null") Object mysqliFetchColumn(
            MysqliResult result, @Default("0") long column) {
        return result.getCursor().fetchColumn(column);
    }

    @Builtin("mysqli_field_seek")
    public static @PhpType("true") Object mysqliFieldSeek(MysqliResult result, long index) {
        return result.getCursor().seekField(index);
    }

    @Builtin("mysqli_fetch_lengths")
    public static @PhpType("array|false") Object mysqliFetchLengths(MysqliResult result) {
        return result.getCursor().getLengths();
    }

    @Builtin("mysqli_field_tell")
    public static long mysqliFieldTell(MysqliResult result) {
        return result.getCursor().getFieldIndex();
    }

    @Builtin("mysqli_num_fields")
    public static long mysqliNumFields(MysqliResult result) {
        return result.getCursor().getFieldCount();
    }

    @Builtin("mysqli_num_rows")
    public static @PhpType("string|int") Object mysqliNumRows(MysqliResult result) {
        return result.getCursor().getRowCount();
    }
}
