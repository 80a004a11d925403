package phpjvm.stdlib.pdo;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ComputedProperties;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;

/** PHP's PDORow: a read-only view of a statement's current row, by column name or index. */
@BuiltinClass(
        value = "PDORow",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE,
        properties = @BuiltinClass.Prop(name = "queryString", type = "string"))
public final class PdoRow extends PhpObject implements ComputedProperties {
    private @Nullable PdoStatement statement;

    public PdoRow(PhpClass cls) {
        super(cls);
    }

    static PdoRow of(PdoStatement statement) {
        PdoRow row = new PdoRow(statement.getContext().prepareBuiltinClass("PDORow"));
        row.statement = RefCounts.retainAndGet(statement);
        row.setPropertyUnchecked("queryString", Objects.requireNonNull(statement.getPropertyUnchecked("queryString")));
        return row;
    }

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin("__construct")
    public void construct() {
        throw PdoException.of("You may not create a PDORow manually");
    }

    @Override
    public Object readComputed(String name) {
        PdoStatement source = Objects.requireNonNull(statement);
        List<String> names = source.getColumnNames();
        long column = NumericStrings.parseNumeric(name) instanceof Long index ? index : names.indexOf(name);
        if (column >= 0 && column < names.size()) return source.readCurrentColumn((int) column);
        return Objects.requireNonNullElse(getPropertyUnchecked(name), Null.NULL);
    }

    @Override
    public boolean writeComputed(String name, Object value) {
        throw Errors.newError("Cannot write to PDORow property");
    }

    @Override
    public void checkUnset(String name) {
        throw Errors.newError("Cannot delete PDORow property");
    }

    @Override
    public Object readElement(@Nullable Object key, boolean forWriting) {
        if (key == null) throw Errors.newError("Cannot append to PDORow offset");
        return readComputed(Values.toStr(key));
    }

    @Override
    public boolean hasElement(Object key, boolean checkTruthy) {
        Object value = readComputed(Values.toStr(key));
        boolean isSet = checkTruthy ? Values.toBool(value) : value != Null.NULL;
        RefCounts.freeIfUnowned(value);
        return isSet;
    }

    @Override
    public void writeElement(@Nullable Object key, Object value) {
        throw Errors.newError(key == null ? "Cannot append to PDORow offset" : "Cannot write to PDORow offset");
    }

    @Override
    public void unsetElement(Object key) {
        throw Errors.newError("Cannot delete PDORow offset");
    }

    @Override
    public PhpArray toArray() {
        PhpArray properties = getMangledProperties().copy();
        for (String name : Objects.requireNonNull(statement).getColumnNames()) properties.put(name, readComputed(name));
        return properties;
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(statement);
    }
}
