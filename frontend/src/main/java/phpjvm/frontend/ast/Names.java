package phpjvm.frontend.ast;

import phpjvm.runtime.value.Bytes;

/** PHP's rules for comparing and splitting names. */
public final class Names {
    private Names() {}

    /** Folds ASCII letters only, as PHP does; {@link String#toLowerCase} would change other bytes too. */
    public static String toLowerCase(String name) {
        return Bytes.toLowerCase(name);
    }

    /** Returns the part of {@code name} after the last backslash. */
    public static String stripNamespace(String name) {
        return name.substring(name.lastIndexOf('\\') + 1);
    }

    public static String qualifyName(String namespace, String name) {
        return namespace.isEmpty() ? name : namespace + '\\' + name;
    }
}
