package phpjvm.stdlib.standard.general;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Variadic;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.ops.Ticks;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.core.ConstantFunctions;

/** Functions that call or register callbacks, and constant(). */
public final class CallFunctions {
    private CallFunctions() {}

    @Builtin(value = "is_callable", flags = Flags.RESOLVES_NAMES)
    public static boolean isCallable(
            Caller caller,
            Object value,
            @Default("false") boolean syntaxOnly,
            @Default("null") @Nullable Ref callableName) {
        boolean callable = (syntaxOnly && !(value instanceof PhpObject))
                ? hasCallableSyntax(value)
                : CallableResolver.isCallable(value, caller, false);
        if (callableName != null) callableName.set(CallableResolver.getCallableName(value));
        return callable;
    }

    private static boolean hasCallableSyntax(Object value) {
        if (!(value instanceof PhpArray pair)) return value instanceof String;
        return pair.size() == 2
                && (pair.get(0) instanceof String || pair.get(0) instanceof PhpObject)
                && pair.get(1) instanceof String;
    }

    @Builtin("call_user_func")
    public static Object callUserFunc(Callback callback, @Variadic PhpArray args) {
        return callback.callWith(args);
    }

    @Builtin("call_user_func_array")
    public static Object callUserFuncArray(Callback callback, PhpArray args) {
        return callback.callWith(args);
    }

    @Builtin("forward_static_call")
    public static Object forwardStaticCall(Caller caller, Callback callback, Object... args) {
        if (caller.scope() == null)
            throw Errors.newError("Cannot call forward_static_call() when no class scope is active");
        return callback.code.invoke(resolveForwardedSelf(caller, callback), args);
    }

    @Builtin("forward_static_call_array")
    public static Object forwardStaticCallArray(Caller caller, Callback callback, PhpArray args) {
        return new Callback(callback.code, resolveForwardedSelf(caller, callback), callback.value).callOnce(args);
    }

    private static @Nullable Object resolveForwardedSelf(Caller caller, Callback callback) {
        PhpClass called = caller.getCalledClass();
        return called != null && callback.self instanceof PhpClass named && called.isSubtypeOf(named)
                ? called
                : callback.self;
    }

    @Builtin("register_shutdown_function")
    public static void registerShutdownFunction(Context context, Callback callback, Object... args) {
        context.shutdown.registerFunction(callback, PhpArray.of(args));
    }

    @Builtin("register_tick_function")
    public static boolean registerTickFunction(Context context, Callback callback, Object... args) {
        context.getState(Ticks.class).registerListener(callback, PhpArray.of(args));
        return true;
    }

    @Builtin("unregister_tick_function")
    public static void unregisterTickFunction(Context context, Callback callback) {
        context.getState(Ticks.class).unregisterListener(callback);
    }

    @Builtin(value = "constant", flags = Flags.RESOLVES_NAMES)
    public static Object constant(Caller caller, String name) {
        return ConstantFunctions.lookUpConstant(caller, name);
    }
}
