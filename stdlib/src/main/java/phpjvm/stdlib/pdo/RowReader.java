package phpjvm.stdlib.pdo;

import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_ASSOC;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_BOUND;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_CLASS;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_CLASSTYPE;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_COLUMN;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_FUNC;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_INTO;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_KEY_PAIR;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_NAMED;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_NUM;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_OBJ;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_PROPS_LATE;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_SERIALIZE;
import static phpjvm.stdlib.pdo.driver.PdoConstants.PARAM_BOOL;
import static phpjvm.stdlib.pdo.driver.PdoConstants.PARAM_INT;
import static phpjvm.stdlib.pdo.driver.PdoConstants.PARAM_LOB;
import static phpjvm.stdlib.pdo.driver.PdoConstants.PARAM_NULL;
import static phpjvm.stdlib.pdo.driver.PdoConstants.PARAM_STR;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverStatement;
import phpjvm.stdlib.pdo.driver.RowArrays;
import phpjvm.stdlib.pdo.driver.RowObjects;
import phpjvm.stdlib.standard.stream.PhpStream;

/** Converts the current row of a statement to the PHP value that a fetch mode asks for. Results are unowned. */
final class RowReader {
    private final Context context;
    private final DriverStatement cursor;
    private final PdoSettings settings;
    private List<String> driverNames = List.of();
    private List<String> names = List.of();

    /** An array whose keys are {@link #names}, which rows share. Null if a name repeats or is numeric. */
    private @Nullable PhpArray keyTemplate;

    RowReader(Context context, DriverStatement cursor, PdoSettings settings) {
        this.context = context;
        this.cursor = cursor;
        this.settings = settings;
    }

    List<String> getColumnNames() {
        if (cursor.getColumnNames() == driverNames) return names;
        driverNames = cursor.getColumnNames();
        names = driverNames.stream().map(settings::foldCase).toList();
        keyTemplate = RowArrays.createKeyTemplate(names);
        return names;
    }

    Object readColumn(long column) throws DatabaseException {
        if (column < 0) throw Errors.newValueError("Column index must be greater than or equal to 0");
        if (column >= getColumnNames().size()) throw Errors.newValueError("Invalid column index");
        return settings.adjustValue(cursor.getValue((int) column));
    }

    /** Reads {@code column} for bindColumn(), converted to the PDO::PARAM_* {@code type}. */
    Object readColumnAs(int column, int type) throws DatabaseException {
        Object value = cursor.getValue(column);
        if (value == Null.NULL) return settings.adjustValue(value);
        if (value instanceof PhpStream && type != PARAM_LOB) value = PdoSettings.stringifyValue(value);
        return settings.adjustValue(
                switch (type) {
                    case PARAM_INT -> Values.toInt(value);
                    case PARAM_BOOL -> Values.toBool(value);
                    case PARAM_STR -> PdoSettings.stringifyValue(value);
                    case PARAM_NULL -> Null.NULL;
                    case PARAM_LOB ->
                        value instanceof PhpStream ? value : RowArrays.createStream(context, Values.toStr(value));
                    default -> value;
                });
    }

    /** Reads the columns from index {@code first}. PDO::FETCH_LAZY is not handled here. */
    Object readRow(FetchMode mode, int first) throws DatabaseException {
        return switch (mode.getStyle()) {
            case FETCH_BOUND -> true;
            case FETCH_COLUMN -> readColumn(mode.column() < 0 ? first : mode.column());
            case FETCH_NUM -> PhpArray.of(readValues(first));
            case FETCH_ASSOC -> readByName(first);
            case FETCH_NAMED -> readGroupedByName(first);
            case FETCH_KEY_PAIR -> {
                PhpArray pair = new PhpArray();
                readKeyPair(pair);
                yield pair;
            }
            case FETCH_OBJ ->
                RowObjects.createObject(
                        context.classes.requireClass("stdClass"), readByName(first), PhpArray.EMPTY, false);
            case FETCH_CLASS -> readObject(mode, first);
            case FETCH_INTO -> readInto(mode, first);
            case FETCH_FUNC -> ((Callback) Objects.requireNonNull(mode.target())).call(readValues(first));
            default -> RowArrays.createWithBothKeys(getColumnNames(), first, readValues(first));
        };
    }

    void readKeyPair(PhpArray pairs) throws DatabaseException {
        if (getColumnNames().size() != 2)
            throw newGeneralError(
                    "PDO::FETCH_KEY_PAIR fetch mode requires the result set to contain exactly 2 columns.");
        pairs.put(readKey(), readColumn(1));
    }

    /** Reads the first column as an array key. */
    Object readKey() throws DatabaseException {
        Object key = readColumn(0);
        return key instanceof Long ? key : Values.toStr(key);
    }

    private Object[] readValues(int first) throws DatabaseException {
        Object[] values = new Object[getColumnNames().size() - first];
        for (int i = 0; i < values.length; i++) values[i] = settings.adjustValue(cursor.getValue(first + i));
        return values;
    }

    private PhpArray readByName(int first) throws DatabaseException {
        Object[] values = readValues(first);
        return first == 0
                ? RowArrays.createWithNames(names, keyTemplate, values)
                : RowArrays.createWithNames(names.subList(first, names.size()), null, values);
    }

    /** Collects the values of columns with the same name in a list. */
    private PhpArray readGroupedByName(int first) throws DatabaseException {
        Object[] values = readValues(first);
        Map<String, List<Object>> groups = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++)
            groups.computeIfAbsent(names.get(first + i), _ -> new ArrayList<>()).add(values[i]);
        PhpArray row = new PhpArray();
        groups.forEach(
                (name, group) -> row.put(name, group.size() == 1 ? group.getFirst() : PhpArray.of(group.toArray())));
        return row;
    }

    private Object readObject(FetchMode mode, int first) throws DatabaseException {
        PhpClass cls = (PhpClass) mode.target();
        int column = first;
        if (mode.hasFlag(FETCH_CLASSTYPE)) {
            cls = readColumn(column++) instanceof String name ? context.classes.findClass(name) : null;
            if (cls == null) cls = context.classes.requireClass("stdClass");
        }
        if (cls == null) throw newGeneralError("No fetch class specified");
        if (mode.hasFlag(FETCH_SERIALIZE)) return readSerialized(cls, column);
        return RowObjects.createObject(
                cls, readByName(column), mode.constructorArguments(), mode.hasFlag(FETCH_PROPS_LATE));
    }

    private Object readSerialized(PhpClass cls, int column) throws DatabaseException {
        if (!cls.isSubtypeOf("Serializable")) throw newGeneralError("cannot unserialize class");
        Object data = readColumn(column);
        PhpArray rest = readByName(column + 1);
        PhpObject object = RefCounts.retainAndGet(cls.instantiate());
        try {
            RefCounts.freeIfUnowned(object.callMethod("unserialize", data));
            RowObjects.assignProperties(object, rest, cls);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(object);
        } finally {
            rest.freeIfUnowned();
        }
        return RefCounts.releaseWithoutFree(object);
    }

    private Object readInto(FetchMode mode, int first) throws DatabaseException {
        if (!(mode.target() instanceof PhpObject object)) throw newGeneralError("No fetch-into object specified.");
        PhpArray row = readByName(first);
        try {
            RowObjects.assignProperties(object, row, null);
        } finally {
            row.freeIfUnowned();
        }
        return object;
    }

    private static DatabaseException newGeneralError(String detail) {
        return new DatabaseException(DatabaseException.GENERAL_ERROR, 0, detail);
    }
}
