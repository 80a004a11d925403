package phpjvm.runtime.array;

import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;

/** Normalizes array keys by PHP's rules. */
public final class ArrayKeys {
    private ArrayKeys() {}

    /** Returns true if {@code key} is the canonical decimal form of an int, which PHP converts to an int key. */
    public static boolean isIntegerKey(String key) {
        return !key.isEmpty() && key.charAt(0) <= '9' && isCanonical(key);
    }

    private static boolean isCanonical(String key) {
        int first = key.charAt(0) == '-' ? 1 : 0;
        int digits = key.length() - first;
        if (digits == 0 || digits > 19 || (key.charAt(first) == '0' && key.length() > 1)) return false;
        for (int i = first; i < key.length(); i++) {
            if (!Ascii.isDigit(key.charAt(i))) return false;
        }
        return digits < 19
                || key.substring(first).compareTo(first == 0 ? "9223372036854775807" : "9223372036854775808") <= 0;
    }

    /**
     * Converts {@code value} to a Long or String key, raising PHP's diagnostics. Throws a TypeError for an array or
     * object.
     */
    public static Object normalize(Object value) {
        return normalize(value, "Cannot access offset of type ", " on array");
    }

    public static Object normalize(Object value, String errorPrefix, String errorSuffix) {
        if (value instanceof Long) return value;
        if (BufferedString.isString(value)) {
            String name = BufferedString.toFlatString(value);
            return isIntegerKey(name) ? Long.valueOf(name) : name;
        }
        if (value instanceof Double number) return Numbers.toIntImplicitly(number);
        if (value instanceof Boolean flag) return flag ? 1L : 0L;
        if (value == Null.NULL) {
            Errors.raiseDeprecation("Using null as an array offset is deprecated, use an empty string instead");
            return "";
        }
        if (value instanceof Resource resource) {
            Errors.raiseWarning(
                    "Resource ID#" + resource.id + " used as offset, casting to integer (" + resource.id + ")");
            return (long) resource.id;
        }
        throw Errors.newTypeError(errorPrefix + Values.getTypeName(value) + errorSuffix);
    }

    /** Converts {@code key} like {@link #normalize(Object)}, which has already raised its diagnostics. */
    public static Object normalizeSilently(Object key) {
        if (key instanceof Double number) return Numbers.wrapToInt(number);
        if (key instanceof Resource resource) return (long) resource.id;
        return key == Null.NULL ? "" : normalize(key);
    }

    /** Formats {@code key} for an error message. */
    public static String formatKey(Object key) {
        return key instanceof Long ? key.toString() : "\"" + key + "\"";
    }
}
