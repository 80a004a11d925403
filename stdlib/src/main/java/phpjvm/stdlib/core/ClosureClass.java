package phpjvm.stdlib.core;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.annotation.Variadic;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** The methods of Closure. */
@BuiltinClass(
        value = "Closure",
        instances = Closure.class,
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE,
        instantiationError = ClosureClass.INSTANTIATION_ERROR)
public final class ClosureClass {
    static final String INSTANTIATION_ERROR = "Instantiation of class Closure is not allowed";

    private ClosureClass() {}

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public static void construct(@This Closure closure) {
        throw Errors.newError(INSTANTIATION_ERROR);
    }

    @Builtin("bind")
    public static @Nullable Closure bind(
            Closure closure,
            @Nullable PhpObject newThis,
            @Default("\"static\"") @PhpType("object|string|null") Object newScope) {
        PhpClass scope = newScope instanceof PhpObject object ? object.cls : null;
        if (newScope instanceof String name) {
            scope = name.equals("static")
                    ? closure.body.function.scope
                    : closure.getContext().classes.findClass(name);
            if (scope == null && !name.equals("static")) {
                Errors.raiseWarning("Class \"" + name + "\" not found");
                return null;
            }
        }
        if (!checkBinding(closure, newThis, scope)) return null;
        // As in PHP, a closure bound to an object without a scope gets the scope Closure.
        if (scope == null && newThis != null) scope = closure.cls;
        return closure.withBinding(newThis != null ? newThis : scope, scope);
    }

    @Builtin("bindTo")
    public static @Nullable Closure bindTo(
            @This Closure closure,
            @Nullable PhpObject newThis,
            @Default("\"static\"") @PhpType("object|string|null") Object newScope) {
        return bind(closure, newThis, newScope);
    }

    @Builtin("call")
    public static Object call(Context context, @This Closure closure, PhpObject newThis, @Variadic PhpArray args) {
        if (!checkBinding(closure, newThis, newThis.cls)) return Null.NULL;
        Closure bound = closure.bindForCall(newThis);
        return new Callback(bound.body, bound.getSelf(), bound).callOnce(args);
    }

    @Builtin("fromCallable")
    public static Closure fromCallable(Caller caller, Object callback) {
        if (callback instanceof Closure closure) return closure;
        Object found = CallableResolver.resolveCallable(callback, caller);
        if (!(found instanceof Callback target))
            throw Errors.newTypeError("Failed to create closure from callable: " + found);
        Closure closure = Closure.of(target.code, target.self);
        RefCounts.freeContainerIfUnowned(target, closure);
        return closure;
    }

    @Builtin("getCurrent")
    public static Closure getCurrent(Caller caller) {
        if (caller.receiver() instanceof Closure running) return running;
        throw Errors.newError("Current function is not a closure");
    }

    private static boolean checkBinding(Closure closure, @Nullable PhpObject newThis, @Nullable PhpClass scope) {
        String error = findReceiverBindingError(closure, newThis);
        if (error == null) error = findScopeBindingError(closure, scope);
        if (error != null) Errors.raiseWarning("Cannot " + error + ", this will be an error in PHP 9");
        return error == null;
    }

    private static @Nullable String findReceiverBindingError(Closure closure, @Nullable PhpObject newThis) {
        PhpFunction function = closure.body.function;
        PhpClass owner = closure.isLiteral() ? null : function.scope;
        if (newThis == null) {
            if (owner != null && !function.hasFlag(Flags.STATIC)) return "unbind $this of method";
            boolean needsThis =
                    closure.isLiteral() && closure.receiver instanceof PhpObject && function.hasFlag(Flags.USES_THIS);
            return needsThis ? "unbind $this of closure using $this" : null;
        }
        if (function.hasFlag(Flags.STATIC)) return "bind an instance to a static closure";
        if (owner == null || newThis.cls.isSubtypeOf(owner)) return null;
        return "bind method " + function.getQualifiedName() + "() to object of class " + newThis.cls.getDisplayName();
    }

    private static @Nullable String findScopeBindingError(Closure closure, @Nullable PhpClass scope) {
        PhpClass current = closure.body.function.scope;
        if (scope == current) return null;
        if (scope != null && scope.unit == null) return "bind closure to scope of internal class " + scope.name;
        if (closure.isLiteral()) return null;
        return "rebind scope of closure created from " + (current == null ? "function" : "method");
    }
}
