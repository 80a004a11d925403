package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import phpjvm.frontend.ast.CatchClause;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.runtime.decl.Types;

/** Lowers {@code try}, {@code catch} and {@code finally}. */
final class TryLowering {
    private final LoweringContext body;
    private final IrBuilder out;
    private final Stmt.Try node;

    TryLowering(LoweringContext body, Stmt.Try node) {
        this.body = body;
        this.out = body.out;
        this.node = node;
    }

    void lowerTry() {
        Stmt.Block finallyBlock = node.finallyBlock();
        if (finallyBlock == null) {
            lowerTryAndCatches();
            return;
        }
        CleanupStack.FinallyBlock cleanup = body.cleanupStack.new FinallyBlock();
        BasicBlock handler = IrBuilder.createUnwindingBlock();
        BasicBlock done = new BasicBlock();
        body.cleanupStack.lowerWithFinally(node, cleanup, handler, this::lowerTryAndCatches);
        cleanup.emitCall(Const.UNDEFINED, Const.UNDEFINED);
        out.emitJump(done);
        lowerFinallyHandler(handler, cleanup);
        lowerFinally(finallyBlock, cleanup);
        out.startBlock(done);
    }

    private Operand getPendingException() {
        return out.function.pendingException.createUse();
    }

    private void lowerFinallyHandler(BasicBlock handler, CleanupStack.FinallyBlock cleanup) {
        BasicBlock runsFinally = new BasicBlock();
        out.startBlock(handler);
        out.emitBranch(out.emitCall(RuntimeHelper.SHOULD_RUN_FINALLY, getPendingException()), runsFinally, out.handler);
        out.startBlock(runsFinally);
        cleanup.emitCall(out.emitCall(RuntimeHelper.UNWRAP_EXCEPTION, getPendingException()), Const.UNDEFINED);
        out.emitThrow(out.emitCall(RuntimeHelper.WRAP_EXCEPTION, cleanup.caughtException));
    }

    private void lowerFinally(Stmt.Block finallyBlock, CleanupStack.FinallyBlock cleanup) {
        BasicBlock finallyHandler = out.createCleanupBlock(() -> {
            out.emitVoidCall(RuntimeHelper.CHAIN_INTERRUPTED, getPendingException(), cleanup.caughtException);
            out.emitKeepAlive(cleanup.returnValue);
        });
        out.startBlock(cleanup.entry);
        body.cleanupStack.lowerWithHandler(
                finallyBlock,
                List.of(cleanup.caughtException, cleanup.returnValue),
                finallyHandler,
                () -> body.statements.lowerStatement(finallyBlock));
        out.emitSwitch(cleanup.continuation, cleanup.continuations);
    }

    private void lowerTryAndCatches() {
        if (node.catches().isEmpty()) {
            body.statements.lowerStatement(node.body());
            return;
        }
        BasicBlock dispatch = IrBuilder.createUnwindingBlock();
        BasicBlock done = new BasicBlock();
        body.cleanupStack.lowerWithHandler(
                node.body(), List.of(), dispatch, () -> body.statements.lowerStatement(node.body()));
        out.emitJump(done);
        out.startBlock(dispatch);
        List<BasicBlock> bodies = new ArrayList<>();
        for (CatchClause clause : node.catches()) {
            bodies.add(new BasicBlock());
            for (Name type : clause.types()) {
                BasicBlock next = IrBuilder.createUnwindingBlock();
                out.emitBranch(
                        out.emitCall(
                                RuntimeHelper.IS_CAUGHT_BY,
                                getPendingException(),
                                body.lowerClassReference(type, false)),
                        bodies.getLast(),
                        next);
                out.startBlock(next);
            }
        }
        out.emitJump(out.handler);
        for (int i = 0; i < bodies.size(); i++) {
            out.startBlock(bodies.get(i));
            lowerCatch(node.catches().get(i));
            out.emitJump(done);
        }
        out.startBlock(done);
    }

    private void lowerCatch(CatchClause clause) {
        out.line = clause.span().getLine();
        Operand exception = out.emitWithResult(
                new Op.Call(RuntimeHelper.UNWRAP_EXCEPTION, Types.OBJECT, 0), List.of(getPendingException()));
        if (clause.variable() != null)
            body.lvalues.lowerLValue(clause.variable()).emitAssign(exception, false);
        body.statements.lowerStatement(clause.body());
    }
}
