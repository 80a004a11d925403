package phpjvm.runtime.site;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.error.Errors;

/** The inline cache for one global constant in a function. */
public final class ConstantSite {
    private final Context context;
    private final String name;

    /** The name in the global namespace to fall back to, or empty. */
    private final String fallback;

    private @Nullable Object value;

    public ConstantSite(FunctionBody code, String name, String fallback) {
        this.context = code.context;
        this.name = name;
        this.fallback = fallback;
    }

    @Operation(effect = Operation.Effect.THROWS, result = Operation.Result.STABLE)
    public Object getConstant() {
        return value != null ? value : lookUpConstant();
    }

    @OutOfLine
    private Object lookUpConstant() {
        String resolvedName = context.constants.findConstant(name) != null || fallback.isEmpty() ? name : fallback;
        Object current = context.constants.findConstant(resolvedName);
        if (current == null) throw Errors.newError("Undefined constant \"" + name + "\"");
        if (!context.constants.warnIfDeprecated(resolvedName)) value = current;
        return current;
    }
}
