package phpjvm.stdlib.standard.array;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.TaggedValue;

/** Counting entries, and finding keys and values. */
public final class SearchFunctions {
    @BuiltinConstant
    public static final long COUNT_NORMAL = 0;

    @BuiltinConstant
    public static final long COUNT_RECURSIVE = 1;

    private SearchFunctions() {}

    @Builtin("count")
    public static long count(@PhpType("Countable|array") Object value, @Default("COUNT_NORMAL") long mode) {
        return mode == COUNT_NORMAL && value instanceof PhpArray array ? array.size() : countSlowPath(value, mode);
    }

    @Builtin("sizeof")
    public static long sizeof(@PhpType("Countable|array") Object value, @Default("COUNT_NORMAL") long mode) {
        return countSlowPath(value, mode);
    }

    private static long countSlowPath(Object value, long mode) {
        if (mode != COUNT_NORMAL && mode != COUNT_RECURSIVE) {
            throw BuiltinErrors.newArgumentValueError(2, "must be either COUNT_NORMAL or COUNT_RECURSIVE");
        }
        if (value instanceof PhpArray array) return mode == COUNT_NORMAL ? array.size() : countRecursive(array);
        return ((PhpObject) value).countElements();
    }

    /** Returns the number of entries, including those of nested arrays. */
    public static long countRecursive(PhpArray array) {
        return countRecursive(array, new HashSet<>());
    }

    private static long countRecursive(PhpArray array, Set<PhpArray> visited) {
        Watchdog.pollCurrent();
        if (array.getNumberTag() != null) return array.size();
        if (!visited.add(array)) {
            BuiltinErrors.raiseWarning("Recursion detected");
            return 0;
        }
        long count = array.size();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            if (array.getValueAt(position) instanceof PhpArray nested) count += countRecursive(nested, visited);
        }
        visited.remove(array);
        return count;
    }

    @Builtin("in_array")
    public static boolean inArray(Object needle, PhpArray haystack, @Default("false") boolean strict) {
        return findValue(needle, haystack, haystack.getFirstPosition(), strict) >= 0;
    }

    @Builtin("array_search")
    @PhpType("string|int|false")
    public static Object arraySearch(Object needle, PhpArray haystack, @Default("false") boolean strict) {
        int position = findValue(needle, haystack, haystack.getFirstPosition(), strict);
        return position < 0 ? (Object) false : haystack.getKeyAt(position);
    }

    private static int findValue(Object needle, PhpArray haystack, int from, boolean strict) {
        int position = from;
        if (haystack.getNumberTag() == TaggedValue.INT && needle instanceof Long number) {
            long expected = number;
            for (int last = haystack.getLastPosition(); position >= 0 && position <= last; position++)
                if (haystack.getBitsAt(position) == expected) return position;
            return -1;
        }
        for (; position >= 0; position = haystack.getNextPosition(position)) {
            Object value = haystack.getValueAt(position);
            if (strict ? Comparison.isIdentical(needle, value) : Comparison.isEqual(needle, value)) break;
        }
        return position;
    }

    @Builtin("array_keys")
    public static PhpArray keys(
            PhpArray array, @Default("") @Nullable Object filterValue, @Default("false") boolean strict) {
        PhpArray keys = new PhpArray(filterValue == null ? array.size() : 0);
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            if (filterValue != null) position = findValue(filterValue, array, position, strict);
            if (position < 0) break;
            String name = array.getStringKeyAt(position);
            if (name == null) keys.appendInt(array.getIntKeyAt(position));
            else keys.append(name);
        }
        return keys;
    }

    @Builtin("array_key_exists")
    public static boolean arrayKeyExists(@PhpType("") Object key, PhpArray array) {
        if (key instanceof String name) return array.findPosition(name) >= 0;
        return array.containsKey(key == Null.NULL ? reportNullKey() : ArrayKeys.normalize(key));
    }

    @Builtin("key_exists")
    public static boolean keyExists(@PhpType("") Object key, PhpArray array) {
        if (key instanceof PhpArray || key instanceof PhpObject) {
            throw BuiltinErrors.newArgumentTypeError(1, "must be a valid array offset type");
        }
        return array.containsKey(key == Null.NULL ? reportNullKey() : ArrayKeys.normalize(key));
    }

    private static String reportNullKey() {
        Errors.raiseDeprecation(
                "Using null as the key parameter for array_key_exists() is deprecated, use an empty string instead");
        return "";
    }

    @Builtin("array_key_first")
    @PhpType("string|int|null")
    public static Object keyFirst(PhpArray array) {
        return array.isEmpty() ? Null.NULL : array.getKeyAt(array.getFirstPosition());
    }

    @Builtin("array_key_last")
    @PhpType("string|int|null")
    public static Object keyLast(PhpArray array) {
        return array.isEmpty() ? Null.NULL : array.getKeyAt(array.getLastPosition());
    }

    @Builtin("array_first")
    public static Object first(PhpArray array) {
        return array.isEmpty() ? Null.NULL : array.getValueAt(array.getFirstPosition());
    }

    @Builtin("array_last")
    public static Object last(PhpArray array) {
        return array.isEmpty() ? Null.NULL : array.getValueAt(array.getLastPosition());
    }

    @Builtin("array_is_list")
    public static boolean isList(PhpArray array) {
        return array.isList();
    }
}
