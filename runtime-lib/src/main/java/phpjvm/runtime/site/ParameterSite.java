package phpjvm.runtime.site;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.TypeCheck;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.lazy.Thunk;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** The type check of one parameter. It runs on the parameter's variable, so coercion releases the original value. */
public final class ParameterSite extends TypeCheckSite implements Thunk.TypeConstraint {
    private final FunctionBody code;
    private final int position;
    private final @Nullable TypeCheck type;

    public ParameterSite(FunctionBody code, int position) {
        this.code = code;
        this.position = position;
        TypeInfo declared = code.function.info.params().get(position).type();
        this.type = declared == null ? null : new TypeCheck(declared, code.function);
    }

    @Override
    @Nullable
    TypeCheck getType() {
        return type;
    }

    @Override
    Object convertValue(@Nullable Object value) {
        if (value == null) throw newTooFewArgumentsError();
        Object converted = coerceArgument(value, position, true);
        if (converted != value) RefCounts.release(value);
        return converted;
    }

    @Override
    Object convertReferenced(Ref ref) {
        return coerceArgument(ref.getBoxed(), position, ref.getConstraints().isEmpty());
    }

    /** Checks an evaluated argument of a lazy parameter now, and a suspended one when it is evaluated. */
    @Operation(result = Operation.Result.BORROWED)
    public Object checkLazy(Context context, @Nullable Object value, @Bits long bits) {
        if (!(value instanceof Thunk thunk)) return checkType(context, value, bits);
        if (type != null && !type.info.isMixed()) thunk.setConstraint(this);
        return thunk;
    }

    @Override
    public Object coerceLazyValue(Object value, PhpFunction argument) {
        Object converted;
        try {
            converted = Objects.requireNonNull(type).coerceValue(value, argument.hasFlag(Flags.STRICT));
            if (converted == null) {
                String path = Objects.requireNonNull(argument.unit).path;
                throw newTypeError(
                        value,
                        position,
                        new CallStack.Location(path, argument.info.origin().line()));
            }
        } catch (UnwindException e) {
            throw e.releaseDuringUnwind(value);
        }
        if (converted != value) RefCounts.release(value);
        return converted;
    }

    /** Checks each element of a variadic parameter. */
    public PhpArray checkVariadic(PhpArray values) {
        for (int position = values.getFirstPosition(), argumentIndex = this.position;
                position >= 0;
                position = values.getNextPosition(position), argumentIndex++) {
            Object stored = values.getRawAt(position);
            Object value = values.getValueAt(position);
            if (type == null || type.acceptsValue(value)) continue;
            if (stored instanceof Ref ref)
                ref.set(coerceArgument(
                        value, argumentIndex, ref.getConstraints().isEmpty()));
            else values.setAt(position, coerceArgument(value, argumentIndex, true));
        }
        return values;
    }

    private Object coerceArgument(Object value, int argumentIndex, boolean mayConvert) {
        TypeCheck expected = Objects.requireNonNull(type);
        Object exact = expected.coerceValue(value, true);
        if (exact != null && mayConvert) return exact;
        // Scalar coercion depends on strict_types in the caller's file, which requires a stack walk.
        boolean mayBeStrict = code.function.mayHaveStrictCaller || code.function.hasFlag(Flags.STRICT);
        Object converted = !mayConvert || (mayBeStrict && CallStack.isStrict(code.context, 1))
                ? null
                : expected.coerceValue(value, false);
        if (converted != null) return converted;
        throw newTypeError(value, argumentIndex, getCallerLocation(code));
    }

    private ThrownException newTypeError(Object value, int argumentIndex, CallStack.@Nullable Location caller) {
        return Errors.newTypeError(code.describeArgument(argumentIndex) + " must be of type " + type + ", "
                + Values.getValueName(value) + " given"
                + (caller == null ? "" : ", called in " + caller.file() + " on line " + caller.line()));
    }

    private ThrownException newTooFewArgumentsError() {
        FunctionInfo info = code.function.info;
        CallStack.Location caller = getCallerLocation(code);
        return Errors.newException(
                "ArgumentCountError",
                "Too few arguments to function " + code.function.getQualifiedName() + "(), " + position + " passed"
                        + (caller == null ? "" : " in " + caller.file() + " on line " + caller.line()) + " and "
                        + (info.getRequiredCount() == info.getFixedCount() ? "exactly " : "at least ")
                        + info.getRequiredCount()
                        + " expected");
    }

    /** Returns the call site of the current function, or null if a built-in called it. */
    public static CallStack.@Nullable Location getCallerLocation(FunctionBody running) {
        List<CallStack.Frame> frames = CallStack.capture(running.context).getFrames();
        Unit unit = frames.size() > 1 ? frames.get(1).unit() : null;
        return unit == null
                ? null
                : new CallStack.Location(unit.path, frames.get(1).line());
    }
}
