package phpjvm.stdlib.reflection;

import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** Implements {@code new} for reflection, with reflection's error messages. */
final class Instantiator {
    private Instantiator() {}

    /**
     * Instantiates {@code cls} and calls its constructor, if any. String keys in {@code arguments} are named arguments.
     */
    static PhpObject newInstance(PhpClass cls, PhpArray arguments) {
        PhpObject object = RefCounts.retainAndGet(cls.instantiate());
        try {
            PhpFunction constructor = cls.constructor;
            if (constructor == null && !arguments.isEmpty()) {
                throw Reflection.createException("Class " + cls.getDisplayName()
                        + " does not have a constructor, so you cannot pass any constructor arguments");
            }
            if (constructor != null && !constructor.hasFlag(Flags.PUBLIC))
                throw Reflection.createException("Access to non-public constructor of class " + cls.getDisplayName());
            if (constructor != null)
                RefCounts.freeIfUnowned(new Callback(constructor.getBody(), object, Null.NULL).callOnce(arguments));
        } catch (UnwindException thrown) {
            object.cancelDestructor();
            throw thrown.releaseDuringUnwind(object);
        }
        return RefCounts.releaseWithoutFree(object);
    }
}
