package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;
import static phpjvm.runtime.annotation.Operation.Result.BORROWED;
import static phpjvm.runtime.annotation.Operation.Result.STABLE;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.lazy.Thunk;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.UnitTable;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** Operations on variables in JVM locals that may be references or unset, and on {@code $this}. */
public final class Variables {
    private Variables() {}

    @Operation(effect = NONE, result = BORROWED)
    public static Object dereference(Context context, Ref ref) {
        context.bits = ref.bits;
        return ref.value;
    }

    /**
     * Returns the tag of a variable's value. If {@code name} is null, an unset variable yields PHP null without a
     * warning.
     */
    public static Object getValueTag(@Nullable Object stored, @Nullable String name) {
        if (stored instanceof Ref ref) return ref.value;
        return stored != null ? stored : warnUndefinedVariable(name);
    }

    public static long getValueBits(@Nullable Object stored, long bits) {
        return stored instanceof Ref ref ? ref.bits : bits;
    }

    @OutOfLine
    static Object warnUndefinedVariable(@Nullable String name) {
        if (name != null) Errors.raiseWarning("Undefined variable $" + name);
        return Null.NULL;
    }

    /** Assigns a borrowed tagged value. */
    public static void assignReference(Ref ref, Object value, @Bits long bits) {
        if (ref.isConstrained()) assignConstrained(ref, value, bits);
        else ref.assign(value, bits, false);
    }

    @OutOfLine
    private static void assignConstrained(Ref ref, Object value, long bits) {
        IncDecOps.checkOverflow(ref, value, bits);
        ref.assign(value, bits, isStrict(ref, value));
    }

    /** Returns the result of assigning {@code value} to a variable that now contains {@code stored}. */
    static Object getAssignedValue(Context context, @Nullable Object stored, Object value, long bits) {
        if (stored instanceof Ref ref && ref.coerces(value)) return dereference(context, ref);
        context.bits = bits;
        return value;
    }

    /** Reads the caller's strict_types from the stack only if {@code value} needs coercion. */
    private static boolean isStrict(Ref ref, Object value) {
        return ref.coerces(value) && CallStack.isStrict(Context.getCurrent(), 0);
    }

    /** Assigns an owned tagged value through a variable that is a reference. */
    public static void assignOwned(Object reference, Object value, long bits) {
        Ref ref = (Ref) reference;
        if (ref.value == value && value instanceof TaggedValue && !ref.isConstrained()) ref.bits = bits;
        else assignOwnedSlow(ref, value, bits);
    }

    @OutOfLine
    private static void assignOwnedSlow(Ref ref, Object value, long bits) {
        if (!ref.isConstrained()) {
            Object old = ref.value;
            ref.value = value;
            ref.bits = bits;
            RefCounts.release(old);
            return;
        }
        try {
            assignConstrained(ref, value, bits);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(value);
        }
        RefCounts.release(value);
    }

    /** Converts a variable to a reference. Ownership moves from {@code stored} to the result. */
    @Operation(effect = NONE)
    public static Ref makeReference(@Nullable Object stored, @Bits long bits) {
        return stored instanceof Ref ref
                ? ref
                : RefCounts.retainAndGet(Ref.adoptValue(stored == null ? Null.NULL : stored, bits));
    }

    @Operation(effect = NONE)
    public static Ref newReference(Object value) {
        return value instanceof Ref ref ? ref : new Ref(value);
    }

    @Operation(effect = NONE, result = BORROWED)
    public static Object defaultToNull(@Nullable Object value) {
        return value != null ? value : Null.NULL;
    }

    /** Evaluates isset() of a lazy parameter, or !empty() if {@code requireTruthy} is true. */
    @Operation(effect = THROWS)
    public static boolean isThunkOrSet(Object stored, boolean requireTruthy) {
        return stored instanceof Thunk || (requireTruthy ? Values.toBool(stored) : stored != Null.NULL);
    }

    /** Returns the value for an arrow function to capture, or null if the variable is unset. */
    @Operation(effect = NONE, returns = Types.MIXED | Types.UNDEFINED, result = BORROWED)
    public static @Nullable Object captureVariable(Context context, @Nullable Object stored, @Bits long bits) {
        context.bits = bits;
        return stored instanceof Ref ref ? dereference(context, ref) : stored;
    }

    /** Returns the value of a lazy parameter. */
    @Operation(result = BORROWED)
    public static Object forceThunk(Context context, Object stored, @Bits long bits) {
        if (stored instanceof Thunk thunk) return thunk.force(context);
        context.bits = bits;
        return stored;
    }

    @Operation(effect = THROWS, result = STABLE)
    public static PhpObject getThis(@Nullable Object receiver) {
        if (receiver instanceof PhpObject object) return object;
        throw Errors.newError("Using $this when not in object context");
    }

    /** Returns the receiver of a closure or an included file. */
    @Operation(effect = NONE, returns = Types.NATIVE)
    public static @Nullable Object getReceiver(Object self) {
        return self instanceof Closure closure ? closure.receiver : ((UnitTable.IncludeScope) self).receiver();
    }

    /** {@code source} is a closure, or the capture array of a lazy argument. */
    @Operation(effect = NONE, result = STABLE)
    public static @Nullable Object getCapture(Context context, Object source, int index) {
        Object captured = (source instanceof Closure closure ? closure.captures : (Object[]) source)[index];
        return captured == null ? null : unboxValue(context, captured);
    }

    /**
     * Converts a boxed value to a tagged value. Unboxing at the load saves a type check in each operator that uses it.
     */
    public static Object unboxValue(Context context, Object value) {
        if (value instanceof Long number) return Arithmetic.returnNumber(context, number.longValue());
        return value instanceof Double number ? Arithmetic.returnNumber(context, number.doubleValue()) : value;
    }
}
