package phpjvm.extensions.mysqli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.QueryResult;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.core.InternalIterator;
import phpjvm.stdlib.pdo.driver.RowIterator;

/** PHP's mysqli_result class. */
@BuiltinClass(
        value = "mysqli_result",
        interfaces = "IteratorAggregate",
        flags = Flags.NOT_CLONEABLE,
        properties = {
            @BuiltinClass.Prop(name = "current_field", type = "int"),
            @BuiltinClass.Prop(name = "field_count", type = "int"),
            @BuiltinClass.Prop(name = "lengths", type = "?array"),
            @BuiltinClass.Prop(name = "num_rows", type = "string|int"),
            @BuiltinClass.Prop(name = "type", type = "int")
        })
public class MysqliResult extends MysqliObject {
    /** Null after free(). */
    private @Nullable Cursor cursor;

    public MysqliResult(PhpClass cls) {
        super(cls);
    }

    static MysqliResult of(Context context, QueryResult rows, boolean parsesNumbers) {
        MysqliResult result = new MysqliResult(context.prepareBuiltinClass("mysqli_result"));
        result.cursor = new Cursor(context, rows, parsesNumbers);
        return result;
    }

    Cursor getCursor() {
        if (cursor == null) throw Errors.newError("mysqli_result object is already closed");
        return cursor;
    }

    void discardCursor() {
        getCursor();
        cursor = null;
    }

    @Builtin(
            value = {"free", "close", "free_result"},
            flags = Flags.TENTATIVE)
    public void freeResult() {
        discardCursor();
    }

    @Builtin(value = "data_seek", flags = Flags.TENTATIVE)
    public boolean dataSeek(long offset) {
        return getCursor().seekRow(offset);
    }

    @Builtin(value = "fetch_field", flags = Flags.TENTATIVE)
    public @PhpType("object|false") Object fetchField() {
        return getCursor().fetchField();
    }

    @Builtin(value = "fetch_fields", flags = Flags.TENTATIVE)
    public PhpArray fetchFields() {
        return getCursor().describeFields();
    }

    @Builtin(value = "fetch_field_direct", flags = Flags.TENTATIVE)
    public @PhpType("object|false") Object fetchFieldDirect(long index) {
        return getCursor().describeField(index);
    }

    @Builtin(value = "fetch_all", flags = Flags.TENTATIVE)
    public PhpArray fetchAll(@Default("MYSQLI_NUM") long mode) {
        return getCursor().fetchAll(mode);
    }

    @Builtin(value = "fetch_array", flags = Flags.TENTATIVE)
    public @PhpType("array|false|null") Object fetchArray(@Default("MYSQLI_BOTH") long mode) {
        return getCursor().fetchArray(mode);
    }

    @Builtin(value = "fetch_assoc", flags = Flags.TENTATIVE)
    public @PhpType("array|false|null") Object fetchAssoc() {
        return getCursor().fetchArray(MysqliConstants.MYSQLI_ASSOC);
    }

    @Builtin(value = "fetch_object", flags = Flags.TENTATIVE)
    public @PhpType("object|false|null") Object fetchObject(
            @Named("class") @Default("\"stdClass\"") String className,
            @Named("constructor_args") @Default("[]") PhpArray constructorArgs) {
        return getCursor().fetchObject(className, constructorArgs);
    }

    @Builtin(value = "fetch_row", flags = Flags.TENTATIVE)
    public @PhpType("array|false|null") Object fetchRow() {
        return getCursor().fetchArray(MysqliConstants.MYSQLI_NUM);
    }

    @Builtin("fetch_column")
    public @PhpType("string|int|float|false|null") Object fetchColumn(@Default("0") long column) {
        return getCursor().fetchColumn(column);
    }

    @Builtin(value = "field_seek", flags = Flags.TENTATIVE)
    public @PhpType("true") Object fieldSeek(long index) {
        return getCursor().seekField(index);
    }

    @Override
    public @Nullable Object readComputed(String name) {
        return switch (name) {
            case "current_field" -> getCursor().getFieldIndex();
            case "field_count" -> getCursor().getFieldCount();
            case "lengths" ->
                Objects.requireNonNullElse(
                        getCursor().getLengths() instanceof PhpArray lengths ? lengths : null, Null.NULL);
            case "num_rows" -> getCursor().getRowCount();
            case "type" -> (long) MysqliConstants.MYSQLI_STORE_RESULT;
            default -> null;
        };
    }

    @Builtin("getIterator")
    public @PhpType("Iterator") Object getIterator() {
        return InternalIterator.of(getContext(), createIterator(false));
    }

    @Override
    public ObjectIterator createIterator(boolean byReference) {
        if (byReference) throw Errors.newError("An iterator cannot be used with foreach by reference");
        return new RowIterator(this) {
            @Override
            protected Object fetchRow() {
                return getCursor().fetchArray(MysqliConstants.MYSQLI_ASSOC) instanceof PhpArray row ? row : false;
            }

            @Override
            protected boolean restartRows() {
                return getCursor().seekRow(0);
            }
        };
    }
}
