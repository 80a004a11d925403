package phpjvm.stdlib.pdo;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;

/** The deprecated methods that a driver adds to a PDO object, such as sqliteCreateFunction(). That object owns this one. */
public abstract class LegacyMethods extends PhpObject {
    private @Nullable Pdo owner;

    protected LegacyMethods(PhpClass cls) {
        super(cls);
    }

    public static PhpObject create(Pdo owner, String className) {
        LegacyMethods methods = (LegacyMethods)
                owner.getContext().classes.requireClass(className).instantiate();
        methods.owner = owner;
        return methods;
    }

    /** Raises the deprecation of {@code method} in favor of {@code replacement}, and returns the PDO object. */
    protected final Pdo enterMethod(String method, String replacement) {
        Errors.raiseDeprecation(
                "Method PDO::" + method + "() is deprecated since 8.5, use " + replacement + "() instead");
        if (owner == null) throw Errors.newError(method + "() must be called on a PDO object");
        return owner;
    }
}
