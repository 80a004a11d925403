package phpjvm.extensions.mysqli;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.ComputedProperties;
import phpjvm.runtime.object.PhpObject;

/** A mysqli object whose properties are computed and read-only. */
public abstract class MysqliObject extends PhpObject implements ComputedProperties {
    protected MysqliObject(PhpClass cls) {
        super(cls);
    }

    @Override
    public boolean writeComputed(String name, Object value) {
        Property property = cls.properties.get(name);
        if (property == null || !property.owner.hasFlag(Flags.BUILTIN)) return false;
        throw Errors.newError("Cannot write read-only property " + cls.getDisplayName() + "::$" + name);
    }

    @Override
    public boolean isComputedUnset(String name) {
        return tryReading(name) == null;
    }

    @Override
    public PhpArray getDebugInfo() {
        PhpArray info = new PhpArray();
        for (Property property : cls.getSlots()) {
            Object value = tryReading(property.name);
            if (value != null) info.put(property.name, value);
        }
        return info;
    }

    /** Returns null for a property that is not available in the object's state. */
    private @Nullable Object tryReading(String name) {
        try {
            return readComputed(name);
        } catch (ThrownException thrown) {
            thrown.releaseException();
            return null;
        }
    }

    /** Returns the number of a method's argument in the running built-in, since functions take the object first. */
    static int getArgumentNumber(int numberInMethod) {
        return BuiltinErrors.getFunctionName().contains("::") ? numberInMethod : numberInMethod + 1;
    }
}
