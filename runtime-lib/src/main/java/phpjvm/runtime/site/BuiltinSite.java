package phpjvm.runtime.site;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinParameter;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.TypeCheck;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** One argument of a function's direct calls to a built-in. The signature is loaded only if a value needs coercion. */
public final class BuiltinSite extends TypeCheckSite {
    private final FunctionBody code;
    private final String function;
    private final int position;
    private @Nullable BuiltinParameter parameter;

    public BuiltinSite(FunctionBody code, String function, int position) {
        this.code = code;
        this.function = function;
        this.position = position;
    }

    @Override
    @Nullable
    TypeCheck getType() {
        return null;
    }

    @Override
    Object convertValue(@Nullable Object value) {
        return Objects.requireNonNull(convertArgument(null, 0, Objects.requireNonNull(value)));
    }

    /** Coerces {@code value} to the parameter's type, unless its type is in {@code acceptedTypes}. */
    public @Nullable Object convertArgument(@Nullable Object callerReceiver, int acceptedTypes, Object value) {
        if ((Values.getType(value instanceof Ref ref ? ref.value : value) & acceptedTypes) != 0) return value;
        if (parameter == null)
            parameter = new BuiltinParameter(code.context.functions.requireFunction(function), position, code);
        return parameter.convertArgument(value, position, callerReceiver);
    }

    @Operation(effect = Operation.Effect.NONE)
    public static long countElements(BuiltinSite site, PhpArray array) {
        return array.size();
    }

    /** count() with one argument. */
    public static long countElements(BuiltinSite site, @Tag Object value) {
        return value instanceof PhpArray array ? array.size() : site.countSlow(value);
    }

    @OutOfLine
    private long countSlow(Object value) {
        Object countable = convertValue(TaggedValue.box(value, 0));
        boolean wasOwned = RefCounts.pin(countable);
        try {
            return (Long)
                    code.context.functions.requireFunction(function).getBody().invoke(null, countable);
        } finally {
            RefCounts.unpin(countable, wasOwned);
        }
    }
}
