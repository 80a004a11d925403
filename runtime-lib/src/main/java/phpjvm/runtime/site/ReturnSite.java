package phpjvm.runtime.site;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.TypeCheck;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.ops.TypeTestOps;
import phpjvm.runtime.value.Values;

/** The return type check of a function. */
public final class ReturnSite extends TypeCheckSite {
    private final PhpFunction function;
    private final TypeCheck type;

    public ReturnSite(FunctionBody code) {
        function = code.function;
        type = new TypeCheck(Objects.requireNonNull(function.info.returnType()), function);
    }

    @Override
    TypeCheck getType() {
        return type;
    }

    @Override
    Object convertValue(@Nullable Object value) {
        return convertResult(value, null);
    }

    /** Checks a return type that includes {@code static}. */
    @Operation(result = Operation.Result.BORROWED)
    public Object checkStatic(@Nullable Object receiver, Object value) {
        PhpClass calledClass = receiver == null ? null : Caller.getReceiverClass(receiver);
        return TypeTestOps.isInstance(value, calledClass) ? value : convertResult(value, calledClass);
    }

    /** Throws when control reaches the end of a function whose return type requires a value or is {@code never}. */
    public void throwMissingReturn(@Nullable Object receiver) {
        if (type.info.allowsAny(Types.NEVER)) {
            throw Errors.newTypeError(function.getQualifiedName() + "(): never-returning "
                    + (function.scope == null ? "function" : "method") + " must not implicitly return");
        }
        convertResult(
                null,
                receiver instanceof PhpObject || receiver instanceof PhpClass
                        ? Caller.getReceiverClass(receiver)
                        : null);
    }

    private Object convertResult(@Nullable Object value, @Nullable PhpClass calledClass) {
        Object converted = value == null ? null : type.coerceValue(value, function.hasFlag(Flags.STRICT));
        if (converted != null) return converted;
        String expected = calledClass == null || !type.info.allowsAny(Types.STATIC)
                ? type.toString()
                : type.toString().replace("static", calledClass.getDisplayName());
        throw Errors.newTypeError(function.getQualifiedName() + "(): Return value must be of type " + expected + ", "
                + (value == null ? "none" : Values.getValueName(value)) + " returned");
    }
}
