package phpjvm.runtime.builtin;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.GeneratedClasses;

/** Calls the built-ins of one Java class without reflection. The build generates a subclass for each. */
public abstract class BuiltinAdapter {
    public static BuiltinAdapter loadAdapter(String className) {
        return GeneratedClasses.instantiate(className, BuiltinAdapter.class);
    }

    /**
     * Calls the built-in {@code id} with the boxed {@code arguments} of its Java method. Returns null for a void or
     * null result.
     */
    protected abstract @Nullable Object callBuiltin(int id, @Nullable Object self, @Nullable Object[] arguments);

    /** Creates an instance of the built-in class that the adapted Java class declares. */
    public PhpObject newObject(PhpClass cls) {
        return new PhpObject(cls);
    }
}
