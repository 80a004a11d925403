package phpjvm.runtime.site;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.OperandList;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.ops.Declarations;

/** The creation site of a closure or lazy argument in a function. */
public final class ClosureSite {
    private final FunctionBody code;
    private final int id;
    private @Nullable FunctionBody body;

    public ClosureSite(FunctionBody code, int id) {
        this.code = code;
        this.id = id;
    }

    @Operation(effect = Operation.Effect.NONE)
    public FunctionBody getBody() {
        return body != null ? body : loadBody();
    }

    @OutOfLine
    private FunctionBody loadBody() {
        PhpFunction function = Declarations.getUnit(code).createFunction(id, code.function.scope);
        function.isRebound = code.function.isRebound && function.hasFlag(Flags.CLOSURE);
        body = function.getBody();
        return body;
    }

    /** May run the cycle collector, like any object allocation. */
    @Operation(effect = Operation.Effect.REENTERS)
    @OutOfLine
    public Closure newClosure(@Nullable Object receiver, @Nullable Object... captures) {
        code.context.cycleCollector.collectIfDue();
        FunctionBody target = getBody();
        return new Closure(
                target,
                receiver != null && target.function.hasFlag(Flags.STATIC)
                        ? Caller.getReceiverClass(receiver)
                        : receiver,
                OperandList.unpackOperands(captures));
    }
}
