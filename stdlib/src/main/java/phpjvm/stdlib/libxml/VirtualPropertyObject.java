package phpjvm.stdlib.libxml;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ComputedProperties;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;

/** An object whose built-in class declares only virtual properties, which it computes from its Java state. */
public abstract class VirtualPropertyObject extends PhpObject implements ComputedProperties {
    /** The flags of such a property. */
    public static final int VIRTUAL = Flags.PUBLIC | Flags.VIRTUAL;

    protected VirtualPropertyObject(PhpClass cls) {
        super(cls);
    }

    /** Returns the value of the declared property {@code name}. */
    protected abstract Object readProperty(String name);

    /** Returns the setter of the declared property {@code name}, or null if it is read-only. The setter receives a coerced value. */
    protected @Nullable Consumer<Object> findSetter(String name) {
        return null;
    }

    /** Raises the deprecation of {@code property}, if it has one. */
    protected void checkDeprecation(Property property) {}

    /** Returns the built-in declaration of {@code name}, even if a subclass redeclares it, or null. */
    private @Nullable Property findVirtualProperty(String name) {
        for (PhpClass owner = cls; owner != null; owner = owner.parent)
            if (owner.hasFlag(Flags.BUILTIN)) return owner.properties.get(name);
        return null;
    }

    @Override
    public final @Nullable Object readComputed(String name) {
        Property property = findVirtualProperty(name);
        if (property == null) return null;
        checkDeprecation(property);
        return readProperty(name);
    }

    @Override
    public final boolean writeComputed(String name, Object value) {
        Property property = findVirtualProperty(name);
        if (property == null) return false;
        Consumer<Object> setter = findSetter(name);
        if (setter == null)
            throw Errors.newError("Cannot modify readonly property " + cls.getDisplayName() + "::$" + name);
        boolean needsCoercion = property.type != null
                && !(value instanceof PhpObject)
                && !property.type.info.allowsAny(Values.getType(value));
        setter.accept(property.coerceValue(value, needsCoercion && isCallerStrict()));
        return true;
    }

    private boolean isCallerStrict() {
        List<CallStack.Frame> frames = CallStack.capture(getContext()).getFrames();
        return !frames.isEmpty() && frames.getFirst().function().hasFlag(Flags.STRICT);
    }

    @Override
    public final void checkUnset(String name) {
        if (findVirtualProperty(name) != null)
            throw Errors.newError("Cannot unset " + cls.getDisplayName() + "::$" + name);
    }

    @Override
    public final PhpArray getDebugInfo() {
        PhpArray info = RefCounts.retainAndGet(getMangledProperties());
        try {
            for (PhpClass owner = cls; owner != null; owner = owner.parent) {
                if (!owner.hasFlag(Flags.BUILTIN)) continue;
                for (PropertyInfo property : owner.info.properties()) {
                    Object value = readProperty(property.name());
                    info.put(property.name(), value instanceof PhpObject ? "(object value omitted)" : value);
                    RefCounts.freeIfUnowned(value);
                }
            }
        } catch (UnwindException e) {
            throw e.releaseDuringUnwind(info);
        }
        return RefCounts.releaseWithoutFree(info);
    }
}
