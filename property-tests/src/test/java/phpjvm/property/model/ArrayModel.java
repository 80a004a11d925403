package phpjvm.property.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A minimal reference implementation of PHP's array. */
final class ArrayModel {
    final Map<Object, Object> entries = new LinkedHashMap<>();

    /** The key for the next append, or null before the first int key is inserted. */
    private @Nullable Long nextKey;

    /** The number of entries before the internal pointer. */
    int cursor;

    static ArrayModel ofList(List<Object> values) {
        ArrayModel list = new ArrayModel();
        values.forEach(list::append);
        return list;
    }

    ArrayModel copy() {
        ArrayModel copy = new ArrayModel();
        copy.entries.putAll(entries);
        copy.nextKey = nextKey;
        copy.cursor = cursor;
        return copy;
    }

    List<Object> getKeys() {
        return new ArrayList<>(entries.keySet());
    }

    long getNextFreeKey() {
        return nextKey == null ? 0 : nextKey;
    }

    void put(Object key, Object value) {
        entries.put(key, value);
        if (key instanceof Long number && (nextKey == null || number >= nextKey)) nextKey = number + 1;
    }

    void append(Object value) {
        put(getNextFreeKey(), value);
    }

    @Nullable
    Object remove(Object key) {
        int index = getKeys().indexOf(key);
        if (index >= 0 && index < cursor) cursor--;
        return entries.remove(key);
    }

    @Nullable
    Object pop() {
        Object key = getKeys().get(entries.size() - 1);
        if (nextKey != null && key.equals(nextKey - 1)) nextKey--;
        cursor = 0;
        return entries.remove(key);
    }

    @Nullable
    Object shift() {
        Object value = entries.remove(getKeys().get(0));
        Map<Object, Object> rest = new LinkedHashMap<>(entries);
        entries.clear();
        nextKey = 0L;
        cursor = 0;
        rest.forEach((key, kept) -> put(key instanceof Long ? (Object) getNextFreeKey() : key, kept));
        return value;
    }
}
