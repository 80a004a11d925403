package phpjvm.stdlib.reflection;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;

/** Base class of the reflectors. Their {@code name} and {@code class} properties are read-only. */
public abstract class AbstractReflector extends PhpObject {
    /** The object or closure that the reflector was created from, if it depends on one. An owned reference. */
    private @Nullable PhpObject sourceObject;

    AbstractReflector(PhpClass cls) {
        super(cls);
    }

    @Builtin(value = "__clone", flags = Flags.PRIVATE)
    public void rejectClone() {
        throw Reflection.createException("Cannot clone object using __clone()");
    }

    final @Nullable PhpObject getSourceObject() {
        return sourceObject;
    }

    final void setSourceObject(@Nullable PhpObject object) {
        PhpObject old = sourceObject;
        sourceObject = object;
        RefCounts.retain(object);
        RefCounts.release(old);
    }

    @Override
    protected void checkAssignable(Property property) {
        if (property.name.equals("name") || property.name.equals("class"))
            throw Reflection.createException(
                    "Cannot set read-only property " + cls.getDisplayName() + "::$" + property.name);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(sourceObject);
    }
}
