package phpjvm.stdlib.standard.serialize;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.ComputedProperties;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** An unserialized object whose class is unknown or not allowed. It can be serialized again, but not used. */
@BuiltinClass(value = IncompleteObject.CLASS, flags = Flags.FINAL | Flags.DYNAMIC_PROPERTIES)
public final class IncompleteObject extends PhpObject implements ComputedProperties {
    static final String CLASS = "__PHP_Incomplete_Class";
    static final String NAME_PROPERTY = "__PHP_Incomplete_Class_Name";

    public IncompleteObject(PhpClass cls) {
        super(cls);
    }

    @Nullable
    String getOriginalClassName() {
        return getPropertyUnchecked(NAME_PROPERTY) instanceof String name ? name : null;
    }

    private String formatAccessError(String operation) {
        return "The script tried to " + operation
                + " on an incomplete object. Please ensure that the class definition \""
                + Objects.requireNonNullElse(getOriginalClassName(), "unknown")
                + "\" of the object you are trying to operate on was loaded _before_ unserialize() gets called or provide an autoloader to load the class definition";
    }

    @Override
    public Object readComputed(String name) {
        BuiltinErrors.raiseWarning(formatAccessError("access a property"));
        return Null.NULL;
    }

    @Override
    public boolean writeComputed(String name, Object value) {
        checkIndirectWrite(name);
        return true;
    }

    @Override
    public void checkIndirectWrite(String name) {
        throw Errors.newError(formatAccessError("modify a property"));
    }

    @Override
    public void checkUpdate(String name) {
        checkIndirectWrite(name);
    }

    @Override
    public void checkUnset(String name) {
        checkIndirectWrite(name);
    }

    @Override
    public PhpObject getMethodDelegate() {
        throw Errors.newError(formatAccessError("call a method"));
    }
}
