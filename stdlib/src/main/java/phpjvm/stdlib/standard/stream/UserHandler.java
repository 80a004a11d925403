package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.MethodResolver;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.Stat;

/** An instance of a user-space wrapper class. The creator must release {@code object}. */
final class UserHandler {
    final PhpObject object;

    UserHandler(PhpClass cls, @Nullable StreamContext options) {
        object = RefCounts.retainAndGet(cls.instantiate());
        try {
            PropertyAccess.of(object, "context", cls).writeValue(options == null ? Null.NULL : options, false);
            if (cls.constructor != null)
                RefCounts.freeIfUnowned(cls.constructor.getBody().invoke(object));
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(object);
        }
    }

    boolean hasMethod(String method) {
        PhpFunction function = object.cls.findMethod(method);
        return (function != null && function.hasFlag(Flags.PUBLIC)) || object.cls.findMethod("__call") != null;
    }

    /** Calls {@code method} and returns its unowned result, or null if the method does not exist. */
    @Nullable
    Object callMethod(String method, Object... arguments) {
        return hasMethod(method)
                ? MethodResolver.resolveInstanceMethod(object, method, null).invoke(object, arguments)
                : null;
    }

    /** Like {@link #callMethod}, but warns if the method does not exist. */
    @Nullable
    Object callRequiredMethod(String method, Object... arguments) {
        if (!hasMethod(method)) reportWarning(method, "is not implemented!");
        return callMethod(method, arguments);
    }

    void reportWarning(String method, String message) {
        BuiltinErrors.raiseWarning(object.cls.name + "::" + method + " " + message);
    }

    static boolean isTruthy(@Nullable Object result) {
        return result != null && FunctionBody.consumeAsBool(result);
    }

    static boolean isTrue(@Nullable Object result) {
        RefCounts.freeIfUnowned(result);
        return Boolean.TRUE.equals(result);
    }

    static @Nullable Stat toStat(@Nullable Object result) {
        Stat stat = result instanceof PhpArray array ? Stat.of(array) : null;
        RefCounts.freeIfUnowned(result);
        return stat;
    }

    static String toStr(Object result) {
        RefCounts.retain(result);
        try {
            return Values.toStr(result);
        } finally {
            RefCounts.release(result);
        }
    }
}
