package phpjvm.stdlib.reflection;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.LazyObjectState;
import phpjvm.runtime.object.PhpObject;

/** Implements the methods of ReflectionClass that create lazy objects. */
final class LazyObjects {
    private LazyObjects() {}

    /** Returns the lazy state of {@code object}, or null unless it is lazy and uninitialized. */
    static @Nullable LazyObjectState findUninitializedState(PhpObject object) {
        LazyObjectState state = object.getLazyState();
        return state != null && state.getInstance() == null ? state : null;
    }

    static PhpObject createLazyObject(PhpClass cls, Callback initializer, boolean isProxy, long options) {
        checkOptions(options, 2);
        if ((options & ReflectionClass.SKIP_DESTRUCTOR) != 0)
            throw BuiltinErrors.newArgumentError(
                    "ReflectionException", 2, "does not accept ReflectionClass::SKIP_DESTRUCTOR");
        LazyObjectState.checkEligible(cls);
        PhpObject object = cls.instantiate();
        LazyObjectState.makeLazy(object, cls, initializer, isProxy, skipsSerialization(options));
        return object;
    }

    static void resetAsLazy(PhpObject object, PhpClass cls, Callback initializer, boolean isProxy, long options) {
        checkOptions(options, 3);
        if (findUninitializedState(object) != null) throw Reflection.createException("Object is already lazy");
        LazyObjectState.checkEligible(object.cls);
        if (object.isBeingInitialized()) throw Errors.newError("Can not reset an object while it is being initialized");
        if ((options & ReflectionClass.SKIP_DESTRUCTOR) == 0) object.runPendingDestructor();
        LazyObjectState.makeLazy(object, cls, initializer, isProxy, skipsSerialization(options));
    }

    private static boolean skipsSerialization(long options) {
        return (options & ReflectionClass.SKIP_INITIALIZATION_ON_SERIALIZE) != 0;
    }

    private static void checkOptions(long options, int argument) {
        if ((options & ~(ReflectionClass.SKIP_INITIALIZATION_ON_SERIALIZE | ReflectionClass.SKIP_DESTRUCTOR)) != 0)
            throw BuiltinErrors.newArgumentError("ReflectionException", argument, "contains invalid flags");
    }
}
