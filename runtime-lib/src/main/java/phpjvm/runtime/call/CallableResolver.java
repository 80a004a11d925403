package phpjvm.runtime.call;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/** Resolves a {@code callable} value as PHP's built-ins do. */
public final class CallableResolver {
    private final Caller caller;
    private final Object value;
    private final boolean silent;
    private boolean hasImplicitThis;
    private String failureReason = "no array or string given";

    private CallableResolver(Object value, Caller caller, boolean silent) {
        this.value = value;
        this.caller = caller;
        this.silent = silent;
    }

    /** Returns an unowned Callback, or a String with the reason why {@code value} is not callable. */
    public static Object resolveCallable(Object value, Caller caller) {
        CallableResolver resolver = new CallableResolver(BufferedString.flatten(value), caller, false);
        Callback found = resolver.resolveCallable();
        return found == null ? resolver.failureReason : found;
    }

    /**
     * Checks {@code value} for a {@code callable} type in the signature of {@code function}. PHP resolves it in that function's frame, where an instance method can name other instance methods by class.
     */
    public static boolean isCallableFrom(Object value, PhpFunction function) {
        CallableResolver resolver = new CallableResolver(
                BufferedString.flatten(value),
                new Caller(function.context, function.scope, null),
                function.unit == null);
        resolver.hasImplicitThis = !function.hasFlag(Flags.STATIC);
        return resolver.isResolvable();
    }

    public static boolean isCallable(Object value, Caller caller, boolean silent) {
        return new CallableResolver(BufferedString.flatten(value), caller, silent).isResolvable();
    }

    private boolean isResolvable() {
        Callback found = resolveCallable();
        // The value may be unowned, and belongs to the caller.
        RefCounts.freeContainerIfUnowned(found, value);
        return found != null;
    }

    /** Returns the callable name that is_callable() reports. */
    public static String getCallableName(Object value) {
        if (value instanceof Closure closure)
            return closure.body.function.hasFlag(Flags.CLOSURE)
                    ? closure.body.function.name
                    : closure.body.function.getQualifiedName();
        if (value instanceof PhpObject object) return object.cls.name + "::__invoke";
        if (!(value instanceof PhpArray array)) return Values.toStr(value);
        Object target = array.get(0);
        if (array.size() != 2 || !(array.get(1) instanceof String method)) return "Array";
        return target instanceof PhpObject object
                ? object.cls.name + "::" + method
                : target instanceof String ? target + "::" + method : "Array";
    }

    private @Nullable Callback resolveCallable() {
        if (value instanceof Closure closure) return new Callback(closure.body, closure.getSelf(), value);
        if (value instanceof PhpObject object) {
            PhpFunction invoke = object.cls.findMethod("__invoke");
            return invoke == null ? null : new Callback(invoke.getBody(), object, value);
        }
        if (value instanceof String name) {
            PhpFunction function = caller.context().functions.findFunction(name);
            if (function != null) return new Callback(function.getBody(), null, value);
            int separator = name.lastIndexOf("::");
            if (separator < 0) return recordFailure("function \"" + name + "\" not found or invalid function name");
            return separator == 0
                    ? recordFailure("invalid function name")
                    : resolveOnClass(name.substring(0, separator), name.substring(separator + 2));
        }
        return value instanceof PhpArray array ? resolveArray(array) : null;
    }

    private @Nullable Callback resolveArray(PhpArray array) {
        if (array.size() != 2) return recordFailure("array callback must have exactly two members");
        Object target = array.get(0);
        if (target == null || array.get(1) == null)
            return recordFailure("array callback has to contain indices 0 and 1");
        if (!(target instanceof PhpObject || target instanceof String))
            return recordFailure("first array member is not a valid class name or object");
        if (!(array.get(1) instanceof String method)) return recordFailure("second array member is not a valid method");
        return target instanceof PhpObject object
                ? resolveQualified(object.cls, object, method, false)
                : resolveOnClass((String) target, method);
    }

    private @Nullable Callback resolveOnClass(String className, String method) {
        PhpClass cls = findClass(className, caller.scope(), true);
        if (cls == null) return null;
        PhpObject object = caller.getThisObject();
        PhpClass scope = caller.scope();
        PhpClass called = caller.getCalledClass();
        boolean sharesThis = object != null
                && scope != null
                && (isRelative(className) || scope.isSubtypeOf(cls))
                && object.cls.isSubtypeOf(cls);
        Object receiver = object != null && sharesThis
                ? object
                : isRelative(className) && called != null && called.isSubtypeOf(cls) ? called : cls;
        return resolveQualified(cls, receiver, method, true);
    }

    /** Resolves a {@code method} that may have a class qualifier, as in {@code [$object, 'parent::run']}. */
    private @Nullable Callback resolveQualified(PhpClass cls, Object receiver, String method, boolean exact) {
        int separator = method.lastIndexOf("::");
        if (separator < 0) return resolveMethod(cls, receiver, method, exact);
        PhpClass named = findClass(method.substring(0, separator), cls, false);
        if (named == null) return null;
        if (!cls.isSubtypeOf(named)) return recordFailure("class " + cls.name + " is not a subclass of " + named.name);
        if (!silent)
            Errors.raiseDeprecation("Callables of the form [\"" + cls.name + "\", \"" + method + "\"] are deprecated");
        PhpClass called = caller.getCalledClass();
        boolean forwards = isRelative(method.substring(0, separator)) && called != null && called.isSubtypeOf(named);
        Object target = receiver instanceof PhpObject ? receiver : forwards && called != null ? called : named;
        return resolveMethod(named, target, method.substring(separator + 2), true);
    }

    private static boolean isRelative(String className) {
        return className.equalsIgnoreCase("self")
                || className.equalsIgnoreCase("parent")
                || className.equalsIgnoreCase("static");
    }

    private @Nullable PhpClass findClass(String name, @Nullable PhpClass scope, boolean deprecates) {
        if (!isRelative(name)) {
            PhpClass found = caller.context().classes.findClass(name);
            if (found == null) failureReason = "class \"" + name + "\" not found";
            return found;
        }
        String lower = Bytes.toLowerCase(name);
        PhpClass found = lower.equals("static")
                ? caller.getCalledClass()
                : scope == null || lower.equals("self") ? scope : scope.parent;
        if (found == null) {
            failureReason = "cannot access \"" + lower + "\" when "
                    + (scope == null ? "no class scope is active" : "current class scope has no parent");
        } else if (deprecates && !silent) {
            Errors.raiseDeprecation("Use of \"" + lower + "\" in callables is deprecated");
        }
        return found;
    }

    private @Nullable Callback resolveMethod(PhpClass cls, Object receiver, String name, boolean exact) {
        String lower = Bytes.toLowerCase(name);
        if (receiver instanceof Closure closure && lower.equals("__invoke"))
            return new Callback(closure.createInvoker(), closure, value);
        FunctionBody foreign = MethodResolver.findForeignMethod(cls, name, receiver instanceof PhpClass);
        if (foreign != null) return bindCallback(foreign, receiver);
        PhpFunction method = exact ? cls.findMethod(lower) : MethodResolver.findMethod(cls, lower, caller.scope());
        if (method == null || !method.isVisibleFrom(caller.scope())) {
            PhpFunction handler = receiver instanceof PhpObject ? cls.findMethod("__call") : null;
            if (handler == null && (exact || receiver instanceof PhpClass)) handler = cls.findMethod("__callstatic");
            if (handler != null) return bindCallback(new MagicCall(handler, name), receiver);
            if (method == null
                    && !exact
                    && receiver instanceof PhpObject object
                    && MethodResolver.hasCallableMethod(object, lower)) {
                return bindCallback(MethodResolver.resolveInstanceMethod(object, name, null), receiver);
            }
            if (method == null)
                return recordFailure("class " + cls.getDisplayName() + " does not have a method \"" + name + "\"");
        }
        if (method.hasFlag(Flags.ABSTRACT))
            return recordFailure("cannot call abstract method " + cls.getDisplayName() + "::" + method.name + "()");
        PhpClass scope = caller.scope();
        boolean usesThis = hasImplicitThis && scope != null && scope.isSubtypeOf(cls);
        if (receiver instanceof PhpClass && !method.hasFlag(Flags.STATIC) && !usesThis) {
            return recordFailure("non-static method " + cls.getDisplayName() + "::" + method.name
                    + "() cannot be called statically");
        }
        if (!method.isVisibleFrom(caller.scope())) {
            return recordFailure("cannot access " + Flags.getVisibilityName(method.flags) + " method "
                    + cls.getDisplayName() + "::" + name + "()");
        }
        return bindCallback(method.getBody(), receiver);
    }

    private Callback bindCallback(FunctionBody code, Object receiver) {
        return new Callback(
                code, code.function.hasFlag(Flags.STATIC) ? Caller.getReceiverClass(receiver) : receiver, value);
    }

    private @Nullable Callback recordFailure(String reason) {
        failureReason = reason;
        return null;
    }
}
