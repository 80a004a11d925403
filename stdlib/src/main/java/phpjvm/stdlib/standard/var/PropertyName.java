package phpjvm.stdlib.standard.var;

import phpjvm.runtime.error.Errors;

/**
 * An unmangled property name, parsed from a key of an object's property table.
 *
 * @param scope empty for a public property, "*" for a protected one, and the class name for a private one
 */
public record PropertyName(String scope, String name) {
    /** Unmangles {@code key}. A malformed key raises PHP's notice and is returned unchanged. */
    public static PropertyName of(String key) {
        if (!key.startsWith("\0")) return new PropertyName("", key);
        int end = key.indexOf('\0', 1);
        boolean illegal = key.length() < 3 || end == 1;
        if (illegal || end < 0 || end == key.length() - 1) {
            Errors.raiseNotice((illegal ? "Illegal" : "Corrupt") + " member variable name");
            return new PropertyName("", key);
        }
        // The name of an anonymous class itself contains a NUL byte.
        return new PropertyName(key.substring(1, end), key.substring(Math.max(end, key.indexOf('\0', end + 1)) + 1));
    }

    /** Returns the name with its visibility, as var_dump() and print_r() print it. */
    String formatLabel(String quote) {
        String quoted = quote + name + quote;
        if (scope.isEmpty()) return quoted;
        return scope.equals("*") ? quoted + ":protected" : quoted + ":" + quote + scope + quote + ":private";
    }
}
