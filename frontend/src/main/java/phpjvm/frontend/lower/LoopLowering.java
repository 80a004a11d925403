package phpjvm.frontend.lower;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.runtime.decl.Types;

/** Lowers {@code while}, {@code do}, {@code for} and {@code foreach}. */
final class LoopLowering {
    private final LoweringContext body;
    private final IrBuilder out;
    private final BasicBlock header = new BasicBlock();
    private final BasicBlock continueTarget = new BasicBlock();
    private final BasicBlock breakTarget = new BasicBlock();

    LoopLowering(LoweringContext body) {
        this.body = body;
        this.out = body.out;
    }

    private void lowerLoop(Node node, @Nullable Operand subject, Runnable iteration) {
        body.cleanupStack.lowerBreakable(node, subject, breakTarget, continueTarget, () -> {
            out.loopDepth++;
            out.startBlock(header);
            if (body.unit.emitsPolls) out.emitVoidCall(RuntimeHelper.POLL);
            iteration.run();
            out.loopDepth--;
        });
    }

    void lowerPreTestLoop(Stmt node, List<Expr> conditions, List<Expr> steps, Stmt statement) {
        lowerLoop(node, null, () -> {
            for (int i = 0; i < conditions.size() - 1; i++) body.expressions.lowerUnused(conditions.get(i));
            if (!conditions.isEmpty()) {
                BasicBlock bodyBlock = new BasicBlock();
                body.operators.lowerCondition(conditions.getLast(), bodyBlock, breakTarget);
                out.startBlock(bodyBlock);
            }
            body.statements.lowerStatement(statement);
            out.startBlock(continueTarget);
            steps.forEach(body.expressions::lowerUnused);
            out.emitJump(header);
        });
    }

    void lowerDoWhile(Stmt.DoWhile node) {
        lowerLoop(node, null, () -> {
            body.statements.lowerStatement(node.body());
            out.startBlock(continueTarget);
            body.operators.lowerCondition(node.condition(), header, breakTarget);
        });
    }

    /**
     * Returns a reference to the subject of a by-reference foreach. An undefined variable raises a warning and stays
     * undefined.
     */
    private Operand lowerSubjectReference(Expr subject) {
        if (!(subject instanceof Expr.Variable) || !body.lvalues.isWritable(subject))
            return body.lvalues.lowerReference(subject, "");
        LValue lvalue = body.lvalues.lowerLValue(subject);
        return out.emitConditional(
                out.emitCall(RuntimeHelper.IS_NULL, lvalue.emitSilentRead()),
                () -> out.emitCall(RuntimeHelper.NEW_REFERENCE, lvalue.emitRead()),
                lvalue::emitReference);
    }

    void lowerForeach(Stmt.Foreach node) {
        boolean byReference = node.byReference() || ArrayLowering.bindsReferences(node.value());
        Operand subject = byReference ? lowerSubjectReference(node.subject()) : body.lowerExpression(node.subject());
        Operand iterator = byReference
                ? out.emitCall(RuntimeHelper.BEGIN_ITERATION_BY_REFERENCE, subject)
                : out.emitWithResult(new Op.Call(RuntimeHelper.BEGIN_ITERATION, 0, Types.ARRAY), List.of(subject));
        Temp position = out.function.newTemp();
        out.emitMove(position, Const.of(-1));
        int line = out.line;
        lowerLoop(node, iterator, () -> {
            BasicBlock bodyBlock = new BasicBlock();
            out.line = line;
            out.emitMove(position, out.emitCall(RuntimeHelper.GET_NEXT_POSITION, iterator, position));
            out.emitBranch(out.emitCall(RuntimeHelper.IS_NEGATIVE, position), breakTarget, bodyBlock);
            out.startBlock(bodyBlock);
            Operand value = byReference
                    ? out.emitCall(RuntimeHelper.GET_CURRENT_REFERENCE, iterator)
                    : out.emitCall(RuntimeHelper.GET_CURRENT_VALUE, iterator, position);
            Operand key = node.key() == null ? null : out.emitCall(RuntimeHelper.GET_CURRENT_KEY, iterator, position);
            if (node.value() instanceof Expr.ArrayLiteral pattern)
                body.arrays.destructurePattern(pattern, value, byReference);
            else if (byReference) body.lvalues.lowerLValue(node.value()).emitBind(value);
            else body.lvalues.lowerLValue(node.value()).emitAssign(value, false);
            if (node.key() != null && key != null)
                body.lvalues.lowerLValue(node.key()).emitAssign(key, false);
            body.statements.lowerStatement(node.body());
            out.startBlock(continueTarget);
            out.emitJump(header);
        });
    }
}
