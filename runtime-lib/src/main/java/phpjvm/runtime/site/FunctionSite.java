package phpjvm.runtime.site;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.builtin.BuiltinBody;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.FunctionTable;

/** The inline cache for calls to one function name in a function. */
public final class FunctionSite {
    private final FunctionBody code;
    private final String name;

    /** The name in the global namespace to fall back to, or empty. */
    private final String fallback;

    private @Nullable FunctionBody callee;

    public FunctionSite(FunctionBody code, String name, String fallback) {
        this.code = code;
        this.name = name;
        this.fallback = fallback;
    }

    @Operation(effect = Operation.Effect.THROWS)
    public FunctionBody resolveFunction() {
        return callee != null ? callee : lookUpFunction();
    }

    @OutOfLine
    private FunctionBody lookUpFunction() {
        FunctionTable functions = code.context.functions;
        boolean fallsBack =
                !fallback.isEmpty() && functions.findFunction(name) == null && functions.findFunction(fallback) != null;
        callee = BuiltinBody.bindToCaller(
                functions.requireFunction(fallsBack ? fallback : name).getBody(), code);
        return callee;
    }
}
