package phpjvm.stdlib.core;

import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Comparison;

/** An object that stands for a native handle. It has no properties to compare, and so equals only itself. */
public abstract class OpaqueObject extends PhpObject {
    /** The class flags of such an object, unless it can be cloned. */
    public static final int CLASS_FLAGS =
            Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE;

    protected OpaqueObject(PhpClass cls) {
        super(cls);
    }

    @Override
    public int compareWith(Object other, boolean swapped) {
        return other instanceof PhpObject && other != this ? Comparison.UNORDERED : super.compareWith(other, swapped);
    }
}
