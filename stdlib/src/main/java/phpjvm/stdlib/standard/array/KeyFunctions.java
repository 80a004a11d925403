package phpjvm.stdlib.standard.array;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** The array functions that build a result with new keys. */
public final class KeyFunctions {
    @BuiltinConstant
    public static final long CASE_LOWER = 0;

    @BuiltinConstant
    public static final long CASE_UPPER = 1;

    private KeyFunctions() {}

    @Builtin("array_flip")
    public static PhpArray flip(PhpArray array) {
        PhpArray flipped = new PhpArray(array.size());
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            Object value = array.getValueAt(position);
            if (isKey(value)) flipped.put(value, array.getKeyAt(position));
            else BuiltinErrors.raiseWarning("Can only flip string and integer values, entry skipped");
        }
        return flipped;
    }

    @Builtin("array_count_values")
    public static PhpArray countValues(PhpArray array) {
        PhpArray counts = new PhpArray();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            Object value = array.getValueAt(position);
            if (!isKey(value)) {
                BuiltinErrors.raiseWarning("Can only count string and integer values, entry skipped");
                continue;
            }
            int seen = counts.findPosition(value);
            if (seen < 0) counts.put(value, 1L);
            else counts.setAt(seen, TaggedValue.INT, (Long) counts.getValueAt(seen) + 1);
        }
        return counts;
    }

    private static boolean isKey(Object value) {
        return value instanceof String || value instanceof Long;
    }

    /** Returns the array key for the string form of {@code value}. */
    static Object toStringKey(Object value) {
        return value instanceof Long ? value : Values.toStr(value);
    }

    @Builtin("array_fill_keys")
    public static PhpArray fillKeys(PhpArray keys, Object value) {
        PhpArray filled = new PhpArray(keys.size());
        try {
            for (int position = keys.getFirstPosition(); position >= 0; position = keys.getNextPosition(position))
                filled.put(toStringKey(keys.getValueAt(position)), value);
        } catch (UnwindException thrown) {
            throw Entries.freePartialResult(thrown, filled);
        }
        return filled;
    }

    @Builtin("array_combine")
    public static PhpArray combine(PhpArray keys, PhpArray values) {
        if (keys.size() != values.size()) {
            throw BuiltinErrors.newArgumentValueError(
                    1, "and argument #2 ($values) must have the same number of elements");
        }
        PhpArray combined = new PhpArray(keys.size());
        try {
            for (int k = keys.getFirstPosition(), v = values.getFirstPosition();
                    k >= 0;
                    k = keys.getNextPosition(k), v = values.getNextPosition(v)) {
                combined.put(toStringKey(keys.getValueAt(k)), values.getValueOrRefAt(v));
            }
        } catch (UnwindException thrown) {
            throw Entries.freePartialResult(thrown, combined);
        }
        return combined;
    }

    @Builtin("array_change_key_case")
    public static PhpArray changeKeyCase(PhpArray array, @Named("case") @Default("CASE_LOWER") long letterCase) {
        PhpArray changed = new PhpArray(array.size());
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            String name = array.getStringKeyAt(position);
            if (name == null) changed.addEntry(array, position);
            else
                changed.putStringKey(
                        letterCase == CASE_LOWER ? Bytes.toLowerCase(name) : Bytes.toUpperCase(name),
                        array.getValueOrRefAt(position));
        }
        return changed;
    }

    @Builtin("array_column")
    public static PhpArray column(
            Caller caller,
            PhpArray array,
            @PhpType("string|int|null") Object columnKey,
            @PhpType("string|int|null") @Default("null") Object indexKey) {
        PhpArray column = new PhpArray(array.size());
        Object value = null;
        Object index = null;
        try {
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
                Object row = array.getValueAt(position);
                value = columnKey == Null.NULL ? row : readColumn(row, columnKey, caller);
                if (value == null) continue;
                RefCounts.retain(value);
                index = indexKey == Null.NULL ? null : readColumn(row, indexKey, caller);
                if (index == null) column.append(value);
                else column.put(ArrayKeys.normalize(index), value);
                RefCounts.releaseWithoutFree(value);
                value = null;
                index = null;
            }
        } catch (UnwindException thrown) {
            RefCounts.freeIfUnowned(index);
            throw Entries.freePartialResult(thrown.releaseDuringUnwind(value), column);
        }
        return column;
    }

    private static @Nullable Object readColumn(Object row, Object key, Caller caller) {
        if (row instanceof PhpArray array) return array.get(key);
        if (!(row instanceof PhpObject object)) return null;
        PropertyAccess property = PropertyAccess.of(object, key.toString(), caller.scope());
        return property.isPresent() || property.isSet(false) ? Values.dereference(property.readValue()) : null;
    }
}
