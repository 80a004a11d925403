package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.ir.VarUse;

/**
 * Lowers {@code defer}. Outside loops, the operands are captured in synthetic variables and the call is emitted in the
 * function's normal and unwinding exits. Inside a loop, calls are pushed on a stack, which the exits run at the loop's
 * position in that order.
 */
final class DeferLowering {
    private final LoweringContext body;

    /** The deferred calls and stacks, in source order. */
    private final List<DeferredEntry> entries = new ArrayList<>();

    /** The defer stack of the current outermost loop, or null until that loop has a {@code defer}. */
    private @Nullable Var stack;

    /** Owns the function's result while the deferred calls run. */
    private @Nullable Var result;

    private sealed interface DeferredEntry {}

    /**
     * A deferred call outside loops. {@code pendingFlag} is set until the call runs. {@code captures} has null for each
     * invariant operand.
     */
    private record InlineDefer(Var pendingFlag, List<@Nullable Var> captures, PreparedCall call, boolean silenced)
            implements DeferredEntry {}

    private record StackedDefer(Var stack) implements DeferredEntry {}

    DeferLowering(LoweringContext body) {
        this.body = body;
    }

    void lowerDefer(Stmt.Defer statement) {
        // With goto, any statement may run many times and in any order.
        boolean mayRepeat = body.out.loopDepth > 0 || body.features.hasGoto;
        body.lvalues.lowerChain(Const.NULL, chain -> {
            if (mayRepeat)
                emitPush(
                        body.calls.prepareCall(statement.call(), chain, CallLowering.CallMode.STACKED),
                        statement.silenced());
            else
                emitCaptures(
                        body.calls.prepareCall(statement.call(), chain, CallLowering.CallMode.DEFERRED),
                        statement.silenced());
            return Const.NULL;
        });
    }

    private void emitCaptures(PreparedCall call, boolean silenced) {
        if (!body.features.hasGoto) stack = null;
        List<@Nullable Var> captures = new ArrayList<>();
        for (Operand operand : call.operands()) {
            // The only variables among the operands are invariant receivers, which need no capture.
            Var capture = operand instanceof Temp
                    ? body.scope.createSyntheticVariable("capture" + entries.size() + "." + captures.size())
                    : null;
            if (capture != null) body.out.emitStore(Op.Store.BIND, capture, operand);
            captures.add(capture);
        }
        Var pendingFlag = body.scope.createSyntheticVariable("due" + entries.size());
        body.out.emitStore(Op.Store.BIND, pendingFlag, Const.TRUE);
        entries.add(new InlineDefer(pendingFlag, captures, call, silenced));
    }

    private void emitPush(PreparedCall call, boolean silenced) {
        if (stack == null) {
            stack = body.scope.createSyntheticVariable("deferred" + entries.size());
            entries.add(new StackedDefer(stack));
        }
        body.out.emitUpdate(stack, new Op.Call(RuntimeHelper.ENSURE_DEFER_STACK, 0, 0));
        List<Operand> operands = new ArrayList<>(List.of(stack.createUse(), Const.of(silenced)));
        operands.addAll(call.operands());
        body.out.emitInstruction(new Op.Call(RuntimeHelper.PUSH_DEFERRED, 0, 0), operands);
    }

    /**
     * Emits the deferred calls of the normal exit. If one throws, the unwinding exit runs those that are still pending.
     */
    void emitDeferredCalls() {
        IrBuilder out = body.out;
        // The result must outlive all deferred calls and their captures even if one throws,
        // as it does when they run from a defer stack.
        if (!entries.isEmpty()) {
            result = out.function.newVar("%result");
            out.emitStore(Op.Store.BIND, result, body.cleanupStack.result);
        }
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i) instanceof InlineDefer single) {
                emitInlineCall(single);
            } else if (entries.get(i) instanceof StackedDefer stacked) {
                Temp thrown = out.emitCall(RuntimeHelper.RUN_DEFERRED, stacked.stack.createUse(), Const.UNDEFINED);
                out.emitIf(out.emitCall(RuntimeHelper.IS_UNDEFINED, thrown), false, () -> out.emitThrow(thrown));
            }
        }
        releaseResult();
    }

    void releaseResult() {
        if (result != null) body.out.emitStore(Op.Store.END, result);
    }

    /**
     * Emits the deferred calls of the unwinding exit. An exception from a call replaces the pending exception and
     * chains it as previous.
     */
    void emitDeferredCallsForUnwinding(BasicBlock successor) {
        IrBuilder out = body.out;
        Var inFlight = out.function.pendingException;
        for (int i = entries.size() - 1; i >= 0; i--) {
            BasicBlock next = i == 0 ? successor : IrBuilder.createUnwindingBlock();
            out.handler = next;
            if (entries.get(i) instanceof InlineDefer single) {
                Temp pending = out.emitWithResult(Op.Move.ANY, List.of(inFlight.createUse()));
                out.handler = out.createCleanupBlock(() -> out.emitStore(
                        Op.Store.BIND,
                        inFlight,
                        out.emitCall(RuntimeHelper.CHAIN_PENDING, inFlight.createUse(), pending)));
                emitInlineCall(single);
                out.handler = next;
            } else if (entries.get(i) instanceof StackedDefer stacked) {
                out.emitStore(
                        Op.Store.BIND,
                        inFlight,
                        out.emitCall(RuntimeHelper.RUN_DEFERRED, stacked.stack.createUse(), inFlight.createUse()));
            }
            if (i > 0) out.startBlock(next);
        }
    }

    private void emitInlineCall(InlineDefer deferred) {
        IrBuilder out = body.out;
        out.emitIf(out.emitCall(RuntimeHelper.IS_UNDEFINED, deferred.pendingFlag.createUse()), false, () -> {
            out.emitStore(Op.Store.BIND, deferred.pendingFlag, Const.UNDEFINED);
            List<Operand> operands = new ArrayList<>();
            for (int i = 0; i < deferred.captures.size(); i++) {
                Var capture = deferred.captures.get(i);
                Operand original = deferred.call.operands().get(i);
                if (capture != null) operands.add(out.emitTake(capture));
                else operands.add(original instanceof VarUse use ? use.variable.createUse() : original);
            }
            if (!deferred.silenced) {
                deferred.call.emitCallWith(operands);
                return;
            }
            body.operators.lowerSilenced(() -> {
                deferred.call.emitCallWith(operands);
                return Const.NULL;
            });
        });
    }
}
