package phpjvm.runtime.call;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.lazy.Thunk;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/**
 * The executable body of a function. Each PHP function is a subclass. An instance belongs to one context and class
 * scope, so its fields serve as inline caches.
 *
 * <p>The {@code call} methods borrow {@code self}: the object, the called class, or the Closure. The callee owns the
 * arguments, which are {@link TaggedValue}s, with null for an omitted one. The result is an owned tagged value. A
 * subclass overrides the method that matches its parameter count, and the others delegate to it.
 *
 * <p>{@code borrowedMask} has a bit for each argument that is borrowed instead. Such an argument is a variable of the
 * caller that stays unchanged during the call, so a callee that only reads it need not retain it.
 */
public abstract class FunctionBody {
    /** Further arguments are passed in an array. */
    public static final int MAX_DIRECT_ARGUMENTS = 5;

    public final Context context;
    public final PhpFunction function;

    /** A copy of {@link PhpFunction#number}. */
    public final int functionNumber;

    /** One bit per by-reference parameter. Bit 63 covers positions 63 and above. */
    private final long byReferenceMask;

    private final int lazyMask;

    /** For the body of a lazy argument, the thunk that calls reuse. */
    public @Nullable Thunk cachedThunk;

    protected FunctionBody(PhpFunction function) {
        this.function = function;
        this.context = function.context;
        this.functionNumber = function.number;
        long byReference = 0;
        int lazyBits = 0;
        List<ParamInfo> params = function.info.params();
        for (int i = 0; i < params.size(); i++) {
            ParamInfo param = params.get(i);
            if (param.hasFlag(Flags.BY_REFERENCE))
                byReference |= (param.hasFlag(Flags.VARIADIC) ? -1L : 1L) << Math.min(i, 63);
            if (param.hasFlag(Flags.LAZY)) lazyBits |= 1 << i;
        }
        byReferenceMask = byReference;
        lazyMask = lazyBits;
    }

    @Operation(effect = Operation.Effect.NONE)
    public final boolean takesReference(int position) {
        return position < 63
                ? (byReferenceMask >>> position & 1) != 0
                : function.info.hasParamFlag(position, Flags.BY_REFERENCE);
    }

    @Operation(effect = Operation.Effect.NONE)
    public final boolean takesLazy(int position) {
        return position < 32 && (lazyMask >>> position & 1) != 0;
    }

    /** Returns true if the lazy parameter at {@code position} declares a type other than mixed. */
    @Operation(effect = Operation.Effect.NONE)
    public final boolean takesTypedLazy(int position) {
        TypeInfo type = function.info.params().get(position).type();
        return type != null && !type.isMixed();
    }

    @Operation(effect = Operation.Effect.NONE)
    public final boolean returnsReference() {
        return function.hasFlag(Flags.BY_REFERENCE) && !function.hasFlag(Flags.GENERATOR);
    }

    /** Returns the reference behind {@code result}. Call it immediately after a function that returns by reference. */
    public final Ref takeReturnedReference(Object result) {
        Ref returned = context.returnedReference;
        context.returnedReference = null;
        return returned == null || returned.isFreed() ? new Ref(result) : returned;
    }

    public Object call0(@Nullable Object self) {
        return call1(self, null, 0, 0);
    }

    public Object call1(@Nullable Object self, @Nullable Object a, long aBits, int borrowedMask) {
        return call2(self, a, aBits, null, 0, borrowedMask);
    }

    public Object call2(
            @Nullable Object self, @Nullable Object a, long aBits, @Nullable Object b, long bBits, int borrowedMask) {
        return call3(self, a, aBits, b, bBits, null, 0, borrowedMask);
    }

    public Object call3(
            @Nullable Object self,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            int borrowedMask) {
        return call4(self, a, aBits, b, bBits, c, cBits, null, 0, borrowedMask);
    }

    public Object call4(
            @Nullable Object self,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object d,
            long dBits,
            int borrowedMask) {
        return call5(self, a, aBits, b, bBits, c, cBits, d, dBits, null, 0, borrowedMask);
    }

    @OutOfLine
    public Object call5(
            @Nullable Object self,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object d,
            long dBits,
            @Nullable Object e,
            long eBits,
            int borrowedMask) {
        int count = e != null ? 5 : d != null ? 4 : c != null ? 3 : b != null ? 2 : a != null ? 1 : 0;
        @Nullable Object[] arguments = new Object[count];
        if (a != null) arguments[0] = TaggedValue.box(a, aBits);
        if (b != null) arguments[1] = TaggedValue.box(b, bBits);
        if (c != null) arguments[2] = TaggedValue.box(c, cBits);
        if (d != null) arguments[3] = TaggedValue.box(d, dBits);
        if (e != null) arguments[4] = TaggedValue.box(e, eBits);
        for (int i = 0; i < count; i++) if ((borrowedMask >> i & 1) != 0) RefCounts.retain(arguments[i]);
        return callN(self, arguments);
    }

    /**
     * Calls with owned {@code arguments}. For a variadic function, the last element may be a {@link NamedArguments}.
     */
    public Object callN(@Nullable Object self, @Nullable Object[] arguments) {
        int arity = function.info.params().size();
        if (arguments.length <= arity) return callDirect(self, arguments, arity);
        Object result;
        try {
            result = context.recordsFrames ? callRecorded(self, arguments, arity) : callDirect(self, arguments, arity);
        } catch (UnwindException thrown) {
            throw Objects.requireNonNull(RefCounts.releaseAll(thrown, arguments, arity, arguments.length));
        }
        long bits = context.bits;
        UnwindException thrown = RefCounts.releaseAll(null, arguments, arity, arguments.length);
        if (thrown != null) throw thrown.releaseDuringUnwind(result);
        context.bits = bits;
        return result;
    }

    /** Records the extra arguments, which the compiled function does not receive. */
    private Object callRecorded(@Nullable Object self, @Nullable Object[] arguments, int arity) {
        int record = FrameRecords.enterBody(this, self, arguments);
        try {
            return callDirect(self, arguments, arity);
        } finally {
            FrameRecords.leaveFrame(context, record);
        }
    }

    private Object callDirect(@Nullable Object self, @Nullable Object[] arguments, int arity) {
        @Nullable Object[] padded = arguments.length < arity ? Arrays.copyOf(arguments, arity) : arguments;
        return switch (arity) {
            case 0 -> call0(self);
            case 1 -> call1(self, padded[0], 0, 0);
            case 2 -> call2(self, padded[0], 0, padded[1], 0, 0);
            case 3 -> call3(self, padded[0], 0, padded[1], 0, padded[2], 0, 0);
            case 4 -> call4(self, padded[0], 0, padded[1], 0, padded[2], 0, padded[3], 0, 0);
            default -> call5(self, padded[0], 0, padded[1], 0, padded[2], 0, padded[3], 0, padded[4], 0, 0);
        };
    }

    /** Calls the static method of a lazy argument with the captures of a {@link Thunk}. */
    public Object evaluateLazyArgument(
            @Nullable Object receiver,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object @Nullable [] others) {
        throw new IllegalStateException(function.getQualifiedName() + " is no lazy argument");
    }

    /** Runs a body whose variables are in {@code frame}, from the frame's current state. */
    public Object resumeFrame(HeapFrame frame) {
        throw new IllegalStateException(function.getQualifiedName() + " has no frame");
    }

    /** Returns the slots of a generator's variables, encoded by {@link HeapFrame#appendInt}. */
    public String getOwnedVariableSlots() {
        return "";
    }

    /** Returns each state in which a generator suspends, followed by its line, encoded likewise. */
    public String getSuspensionLines() {
        return "";
    }

    /** Returns the slots of the temporaries that own a reference in the suspended {@code state}, encoded likewise. */
    public String getOwnedTempSlots(int state) {
        return "";
    }

    /**
     * Calls the function from Java. The arguments are borrowed, so the call frees an unowned one. A Ref is passed by
     * reference if the parameter takes one. The result is unowned.
     */
    public final Object invoke(@Nullable Object self, Object... arguments) {
        @Nullable Object[] owned = new Object[arguments.length];
        try {
            for (int i = 0; i < arguments.length; i++)
                owned[i] = RefCounts.retainAndGet(prepareArgument(i, arguments[i]));
        } catch (UnwindException thrown) {
            throw Objects.requireNonNull(RefCounts.releaseAll(thrown, owned, 0, owned.length));
        }
        return invokeOwned(self, owned);
    }

    final Object invokeOwned(@Nullable Object self, @Nullable Object[] owned) {
        function.mayHaveStrictCaller = true;
        // The caller frees an unowned receiver. Any other receiver may lose its last owner during the call.
        boolean wasUnowned = self instanceof RefCounted counted && counted.refCount == 0;
        RefCounts.retain(self);
        Object result;
        try {
            result = toUnownedValue(callN(self, owned));
        } catch (UnwindException thrown) {
            if (!wasUnowned) throw thrown.releaseDuringUnwind(self);
            RefCounts.decrementWithoutFree(self);
            throw thrown;
        }
        RefCounts.decrementWithoutFree(self);
        if (!wasUnowned) RefCounts.freeContainerIfUnowned(self, result);
        return result;
    }

    /** Converts the result of a {@code call} method to a boxed, flattened, unowned value. */
    final Object toUnownedValue(Object result) {
        return RefCounts.releaseWithoutFree(BufferedString.flatten(TaggedValue.box(result, context.bits)));
    }

    @Operation(effect = Operation.Effect.NONE)
    public final boolean takesNoReferences() {
        return byReferenceMask == 0;
    }

    /** Converts a value or Ref to the passing mode of the parameter at {@code position}. */
    public final Object prepareArgument(int position, Object argument) {
        // __call() receives references unchanged.
        if (!takesReference(position))
            return argument instanceof Ref ref && !(this instanceof MagicCall) ? ref.getBoxed() : argument;
        if (argument instanceof Ref) return argument;
        if (!function.info.hasParamFlag(position, Flags.PREFER_REFERENCE)) {
            Errors.raiseWarning(describeArgument(position) + " must be passed by reference, value given");
        }
        return new Ref(argument);
    }

    /** Returns a description such as "f(): Argument #1 ($x)". */
    public final String describeArgument(int position) {
        return BuiltinErrors.describeArgument(function.getQualifiedName(), function.info, position);
    }

    /** Converts the unowned {@code result} to a boolean and frees it. */
    public static boolean consumeAsBool(Object result) {
        boolean truth = Values.toBool(result);
        RefCounts.freeIfUnowned(result);
        return truth;
    }
}
