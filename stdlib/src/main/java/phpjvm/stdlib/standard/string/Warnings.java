package phpjvm.stdlib.standard.string;

import phpjvm.runtime.builtin.BuiltinErrors;

/** The failure convention of many built-ins: a warning and a false result. */
public final class Warnings {
    private Warnings() {}

    /** Raises a warning prefixed with the current built-in's name, and returns false. */
    public static Object warnAndReturnFalse(String message) {
        BuiltinErrors.raiseWarning(message);
        return false;
    }
}
