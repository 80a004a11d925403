package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectCloner;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Values;

/** Resolves class references other than literal names, and instantiates and clones objects. */
public final class Classes {
    private Classes() {}

    private static ThrownException newNoScopeError(String keyword) {
        return Errors.newError("Cannot access \"" + keyword + "\" when no class scope is active");
    }

    @Operation(effect = THROWS)
    public static PhpClass getSelfClass(@Running FunctionBody running) {
        PhpClass scope = running.function.scope;
        if (scope == null) throw newNoScopeError("self");
        return scope;
    }

    @Operation(effect = THROWS)
    public static PhpClass getParentClass(@Running FunctionBody running) {
        PhpClass scope = running.function.scope;
        if (scope == null) throw newNoScopeError("parent");
        if (scope.parent == null)
            throw Errors.newError("Cannot access \"parent\" when current class scope has no parent");
        return scope.parent;
    }

    @Operation(effect = THROWS)
    public static PhpClass getCalledClass(@Nullable Object receiver) {
        if (receiver == null) throw newNoScopeError("static");
        return Caller.getReceiverClass(receiver);
    }

    /**
     * Resolves an object or a class name to a class. Returns null if the class is not loaded and {@code autoload} is
     * false.
     */
    public static @Nullable PhpClass resolveClassOfValue(
            @Running FunctionBody running, @Nullable Object receiver, Object value, boolean autoload) {
        if (value instanceof PhpObject object) return object.cls;
        if (!BufferedString.isString(value)) throw Errors.newError("Class name must be a valid object or a string");
        String name = BufferedString.toFlatString(value);
        if (name.equalsIgnoreCase("self")) return getSelfClass(running);
        if (name.equalsIgnoreCase("parent")) return getParentClass(running);
        if (name.equalsIgnoreCase("static")) return getCalledClass(receiver);
        return autoload ? running.context.classes.requireClass(name) : running.context.classes.findLoaded(name);
    }

    /** Evaluates {@code self::class}, {@code parent::class} or {@code static::class}. */
    @Operation(effect = THROWS)
    public static String resolveSpecialClassName(
            @Running FunctionBody running, @Nullable Object receiver, String keyword, boolean inConstantExpression) {
        PhpClass scope = running.function.scope;
        if (scope == null)
            throw Errors.newError("Cannot use \"" + keyword + "\" "
                    + (inConstantExpression ? "when no class scope is active" : "in the global scope"));
        if (keyword.equals("parent") && scope.parent == null)
            throw Errors.newError("Cannot use \"parent\" when current class scope has no parent");
        return (keyword.equals("self")
                        ? scope
                        : keyword.equals("parent") ? getParentClass(running) : getCalledClass(receiver))
                .name;
    }

    @Operation(effect = THROWS)
    public static String getObjectClassName(Object value) {

        if (value instanceof PhpObject object) return object.cls.name;
        throw Errors.newTypeError("Cannot use \"::class\" on " + Values.getValueName(value));
    }

    /** Evaluates {@code __CLASS__} if it is not known at compile time. */
    @Operation(effect = NONE)
    public static String getScopeName(@Running FunctionBody running) {
        return running.function.scope == null ? "" : running.function.scope.name;
    }

    @Operation(returns = Types.NATIVE)
    public static PhpObject getPrototype(PhpClass cls) {
        cls.context.cycleCollector.collectIfDue();
        return cls.getInstantiablePrototype();
    }

    /** Registers a newly constructed {@code object} as a possible cycle root. */
    @Operation(effect = THROWS)
    public static void addPossibleRoot(PhpObject object) {
        if (object.cls.constructor != null) RefCounts.retainAndGet(object).releaseWithoutFree();
    }

    @Operation(effect = Operation.Effect.REENTERS)
    public static PhpObject cloneObject(@Running FunctionBody running, Object value) {
        running.context.cycleCollector.collectIfDue();
        if (value instanceof PhpObject object)
            return ObjectCloner.cloneObject(object, running.function.scope, PhpArray.EMPTY);
        throw Errors.newTypeError(
                "clone(): Argument #1 ($object) must be of type object, " + Values.getValueName(value) + " given");
    }

    /** Returns the called class of a static method, whose {@code self} is a class or an object. */
    @Operation(effect = NONE)
    public static PhpClass getClassOfSelf(Object self) {
        return Caller.getReceiverClass(self);
    }
}
