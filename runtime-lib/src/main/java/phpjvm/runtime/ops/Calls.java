package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.REENTERS;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;
import static phpjvm.runtime.annotation.Operation.Result.OWNED;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinBody;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.Arguments;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.ImplicitHook;
import phpjvm.runtime.call.MethodResolver;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** The operations of a call, other than looking up the callee by name. */
public final class Calls {
    private Calls() {}

    /** Resolves the target of {@code $value(...)} to a Closure or a Callback. */
    @Operation(returns = Types.OBJECT | Types.INTERNAL)
    public static Object resolveCallTarget(@Running FunctionBody running, Object value) {
        return value instanceof Closure ? value : resolveCallback(running, BufferedString.flatten(value));
    }

    @OutOfLine
    private static Callback resolveCallback(FunctionBody running, Object value) {
        if (value instanceof PhpObject object) {
            PhpFunction invoke = object.cls.findMethod("__invoke");
            if (invoke == null)
                throw Errors.newError("Object of type " + object.cls.getDisplayName() + " is not callable");
            return new Callback(invoke.getBody(), object, value);
        }
        if (value instanceof String name) {
            int separatorIndex = name.lastIndexOf("::");
            if (separatorIndex >= 0)
                return resolveMethodCallback(
                        running, name.substring(0, separatorIndex), name.substring(separatorIndex + 2), value);
            return new Callback(running.context.functions.requireFunction(name).getBody(), null, value);
        }
        if (!(value instanceof PhpArray callableArray))
            throw Errors.newError("Value of type " + Values.getTypeName(value) + " is not callable");
        if (callableArray.size() != 2) throw Errors.newError("Array callback must have exactly two elements");
        Object target = callableArray.get(0);
        if (target == null || callableArray.get(1) == null)
            throw Errors.newError("Array callback has to contain indices 0 and 1");
        if (!(target instanceof PhpObject || target instanceof String))
            throw Errors.newError("First array member is not a valid class name or object");
        if (!(callableArray.get(1) instanceof String method))
            throw Errors.newError("Second array member is not a valid method");
        return resolveMethodCallback(running, target, method, value);
    }

    private static Callback resolveMethodCallback(FunctionBody running, Object target, String method, Object value) {
        if (target instanceof PhpObject object)
            return new Callback(
                    MethodResolver.resolveInstanceMethod(object, method, running.function.scope), object, value);
        PhpClass cls = running.context.classes.requireClass((String) target);
        if (cls.findMethod(Bytes.toLowerCase(method)) == null
                && cls.findMethod("__callstatic") == null
                && cls.findMethod("__call") != null
                && running.function.scope != null
                && running.function.scope.isSubtypeOf(cls)
                && !running.function.hasFlag(Flags.STATIC)) {
            throw Errors.newError(
                    "Non-static method " + cls.getDisplayName() + "::" + method + "() cannot be called statically");
        }
        return new Callback(MethodResolver.resolveStaticMethod(cls, method, running.function.scope, null), cls, value);
    }

    @Operation(effect = NONE)
    public static FunctionBody getTargetBody(@Running FunctionBody running, Object target) {
        return BuiltinBody.bindToCaller(
                target instanceof Closure closure ? closure.body : ((Callback) target).code, running);
    }

    @Operation(effect = NONE, returns = Types.NATIVE)
    public static @Nullable Object getTargetSelf(Object target) {
        return target instanceof Closure closure ? closure.getSelf() : ((Callback) target).self;
    }

    /**
     * Returns the {@code self} argument of a {@code ::} call. {@code forwards} is true for self, parent and static,
     * which preserve the called class.
     */
    @Operation(effect = NONE, returns = Types.NATIVE)
    public static @Nullable Object getStaticCallSelf(
            FunctionBody callee, PhpClass cls, @Nullable Object callerReceiver, boolean forwards) {
        // A static method accepts an object as its called class.
        return callerReceiver != null && (forwards || !callee.function.hasFlag(Flags.STATIC)) ? callerReceiver : cls;
    }

    /** Returns the callee of {@code parent::$name::get()} or {@code set()}. */
    @Operation(effect = THROWS)
    public static FunctionBody resolveParentHook(@Running FunctionBody running, String name, boolean isSetHook) {
        PhpClass parent = Objects.requireNonNull(running.function.scope).parent;
        if (parent == null) throw Errors.newError("Cannot use \"parent\" when current class scope has no parent");
        Property property = parent.properties.get(name);
        if (property == null) throw Errors.newError("Undefined property " + parent.getDisplayName() + "::$" + name);
        if (property.hasFlag(Flags.PRIVATE))
            throw Errors.newError("Cannot access private property " + parent.getDisplayName() + "::$" + name);
        PhpFunction hook = isSetHook ? property.setHook : property.getHook;
        return hook != null ? hook.getBody() : ImplicitHook.of(running.function, property, isSetHook);
    }

    @Operation(effect = REENTERS)
    public static Closure newFirstClassCallable(FunctionBody callee, @Nullable Object self) {
        return Closure.of(callee instanceof BuiltinBody ? callee.function.getBody() : callee, self);
    }

    @Operation(effect = NONE)
    public static long getNamedPosition(FunctionBody callee, String name) {
        return callee.function.info.getParamPosition(name);
    }

    /** Throws if the parameter at {@code position} requires a reference. Used for arguments that are not variables. */
    @Operation(effect = THROWS)
    public static void requireByValue(FunctionBody callee, int position) {
        if (!callee.takesNoReferences()) checkByValue(callee, position);
    }

    @OutOfLine
    private static void checkByValue(FunctionBody callee, int position) {
        if (callee.takesReference(position) && !callee.function.info.hasParamFlag(position, Flags.PREFER_REFERENCE)) {
            throw Errors.newError(callee.describeArgument(position) + " could not be passed by reference");
        }
    }

    /**
     * Passes the result of a call as an argument. {@code producer} is null if that call was to a built-in or a
     * constructor.
     */
    @Operation(returns = Types.MIXED | Types.REFERENCE)
    public static Object passResult(
            Context context,
            FunctionBody callee,
            int position,
            @Nullable FunctionBody producer,
            Object value,
            @Bits long bits) {
        context.bits = bits;
        return callee.takesReference(position) ? passResultByReference(callee, position, producer, value, bits) : value;
    }

    @OutOfLine
    private static Ref passResultByReference(
            FunctionBody callee, int position, @Nullable FunctionBody producer, Object value, long bits) {
        boolean acceptsValue = callee.function.info.hasParamFlag(position, Flags.PREFER_REFERENCE);
        return getResultReference(
                producer,
                TaggedValue.box(value, bits),
                acceptsValue ? "" : "Only variables should be passed by reference");
    }

    /** Passes an argument of a deferred call. A by-reference parameter receives a copy. */
    @Operation(effect = NONE, returns = Types.MIXED | Types.REFERENCE)
    public static Object passCopy(Context context, FunctionBody callee, int position, Object value, @Bits long bits) {
        context.bits = bits;
        return callee.takesReference(position) ? new Ref(TaggedValue.box(value, bits)) : value;
    }

    /**
     * Returns the reference that the preceding call returned, or a new reference to {@code result}.
     *
     * @param callee null for a direct call to a built-in
     * @param notice the notice to raise if the function does not return by reference, or empty
     */
    @Operation(effect = REENTERS)
    public static Ref getResultReference(@Nullable FunctionBody callee, Object result, String notice) {
        if (callee != null && callee.returnsReference()) return callee.takeReturnedReference(result);
        if (!notice.isEmpty()) Errors.raiseNotice(notice);
        return new Ref(result);
    }

    @Operation(effect = NONE, returns = Types.INTERNAL)
    public static Arguments newArguments(FunctionBody callee) {
        return new Arguments(callee);
    }

    @Operation(effect = THROWS)
    public static void addArgument(Arguments arguments, @Nullable Object name, Object value) {
        arguments.add((String) name, value);
    }

    @Operation(effect = REENTERS, result = OWNED)
    public static Object invokeWithArguments(
            Context context, FunctionBody callee, @Nullable Object self, Arguments arguments) {
        return callee.callN(self, arguments.takeArguments());
    }

    @Operation(effect = NONE)
    public static Caller newCaller(@Running FunctionBody running, @Nullable Object receiver) {
        return new Caller(running.context, running.function.scope, receiver);
    }

    /**
     * Returns from a by-reference function: returns the value, and stores {@code ref} in the context for callers that
     * need it.
     */
    @Operation(effect = NONE, result = Operation.Result.BORROWED)
    public static Object returnReference(Context context, Ref ref) {
        context.returnedReference = ref;
        return Variables.dereference(context, ref);
    }

    /**
     * Tells {@code callee} that its result is unused, because PHP frees an unused result before the callee's local
     * variables.
     */
    @Operation(effect = NONE)
    public static void markResultUnused(Context context, FunctionBody callee) {
        context.unusedResultCallee = callee.functionNumber;
    }

    @Operation(effect = NONE)
    public static boolean isResultUnused(Context context, @Running FunctionBody running) {
        if (context.unusedResultCallee != running.functionNumber) return false;
        context.unusedResultCallee = 0;
        return true;
    }

    @Operation(result = OWNED, consumes = true)
    public static Object releaseIfUnused(Context context, boolean unused, Object result, @Bits long bits) {
        context.bits = bits;
        if (!unused || !(result instanceof RefCounted counted)) return result;
        counted.release();
        return Null.NULL;
    }

    /** Passes an argument of call_user_func(), which always passes by value. */
    @Operation(effect = THROWS, returns = Types.MIXED | Types.REFERENCE)
    public static Object passByValue(
            Context context, FunctionBody callee, int position, Object value, @Bits long bits) {
        Object passed = callee.takesReference(position)
                ? callee.prepareArgument(position, TaggedValue.box(value, bits))
                : value;
        context.bits = bits;
        return passed;
    }
}
