package phpjvm.runtime.builtin;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.TypeCheck;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** Converts an argument to the type of a built-in's Java parameter, raising PHP's diagnostics. */
public final class BuiltinParameter {
    private final PhpFunction function;
    private final ParamInfo param;
    private final char passing;
    private final @Nullable TypeCheck type;
    private final @Nullable FunctionBody caller;

    public BuiltinParameter(PhpFunction function, int position, @Nullable FunctionBody caller) {
        this.function = function;
        this.param = Objects.requireNonNull(function.info.getParamAt(position));
        this.passing = Objects.requireNonNull(function.info.java()).getParameterKindAt(position);
        this.caller = caller;
        TypeInfo declared = param.type();
        this.type = declared == null || declared.mask() == Types.MIXED
                ? null
                : new TypeCheck(declared, function.context, function.scope);
    }

    /** Converts {@code argument}. A null {@code argument} is omitted, and yields the default value. */
    public @Nullable Object convertArgument(@Nullable Object argument, int position) {
        return convertArgument(argument, position, null);
    }

    /** Converts {@code argument}, resolving a callable such as "parent::run" against {@code callerReceiver}. */
    public @Nullable Object convertArgument(@Nullable Object argument, int position, @Nullable Object callerReceiver) {
        if (param.hasFlag(Flags.BY_REFERENCE))
            return argument instanceof Ref ref
                    ? checkReference(ref, position)
                    : argument == null ? null : Ref.adoptValue(argument, 0);
        // If the type does not allow PHP's null, Java's null tells the built-in that the argument was omitted.
        if (argument == null && passing == JavaMethod.NULLABLE && type != null && !type.info.allowsAny(Types.NULL))
            return null;
        Object value = argument != null
                ? argument
                : param.initializer() == null ? null : param.initializer().value();
        if (value == null) return null;
        boolean allowsNull = type == null || type.info.allowsAny(Types.NULL);
        if (value == Null.NULL && allowsNull && (passing == JavaMethod.NULLABLE || passing == JavaMethod.CALLABLE))
            return null;
        if (passing == JavaMethod.CALLABLE) return resolveCallback(value, position, callerReceiver);
        if (type != null && !type.acceptsValue(value)) return coerceArgument(type, value, position);
        return passing == JavaMethod.CHAR_SEQUENCE ? value : BufferedString.flatten(value);
    }

    /** Checks a by-reference argument. Only array and object types are enforced. */
    private Ref checkReference(Ref ref, int position) {
        if (type == null
                || !Types.isSubset(type.info.mask(), Types.ARRAY | Types.OBJECT)
                || type.acceptsValue(ref.value)) return ref;
        throw newTypeError(position, "must be of type array, " + Values.getValueName(ref.get()) + " given");
    }

    private Callback resolveCallback(Object value, int position, @Nullable Object callerReceiver) {
        if (value instanceof Closure closure) return new Callback(closure.body, closure.getSelf(), closure);
        Context context = function.context;
        Object found = CallableResolver.resolveCallable(
                value, new Caller(context, caller == null ? null : caller.function.scope, callerReceiver));
        if (found instanceof String && caller == null)
            found = CallableResolver.resolveCallable(value, Caller.fromStack(context));
        if (found instanceof Callback callback) return callback;
        throw newTypeError(
                position,
                "must be a valid callback" + (type != null && type.info.allowsAny(Types.NULL) ? " or null, " : ", ")
                        + found);
    }

    private Object coerceArgument(TypeCheck expected, Object value, int position) {
        boolean strict = caller != null && caller.function.hasFlag(Flags.STRICT);
        // Unlike a user function, a built-in truncates a fractional float for int|string.
        if (!strict
                && value instanceof Double number
                && Numbers.fitsInt(number)
                && expected.info.allowsAny(Types.INT)
                && expected.info.allowsAny(Types.STRING)
                && !expected.info.allowsAny(Types.FLOAT)) return Numbers.toIntImplicitly(number);
        Object coerced = expected.coerceValue(value == Null.NULL && !strict ? (Object) false : value, strict);
        if (coerced == null
                || (value == Null.NULL && !expected.info.allowsAny(Types.NUMBER | Types.STRING | Types.TRUE))) {
            String name = expected.info.allowsAny(Types.RESOURCE)
                    ? expected.info.allowsAny(Types.NULL) ? "resource or null" : "resource"
                    : expected.toString();
            throw newTypeError(position, "must be of type " + name + ", " + Values.getValueName(value) + " given");
        }
        if (value == Null.NULL) {
            Errors.raiseDeprecation(BuiltinErrors.describeNullArgument(
                    function.getQualifiedName(), function.info, position, expected.toString()));
        }
        return coerced;
    }

    private ThrownException newTypeError(int position, String reason) {
        return Errors.newTypeError(BuiltinErrors.describeArgument(function.getQualifiedName(), function.info, position)
                        + " " + reason)
                .withCalleeFrame(function);
    }
}
