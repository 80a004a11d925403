package phpjvm.frontend.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One IR instruction. Passes modify instructions in place. */
public final class Instruction {
    public Op op;
    public final List<Operand> operands;
    public @Nullable Temp result;

    /** The variable that this instruction writes, if any. */
    public @Nullable Var target;

    public final List<BasicBlock> successors = new ArrayList<>(0);
    public final int line;

    /**
     * The block that receives an exception in {@link IrFunction#pendingException}, or null to propagate it to the
     * caller.
     */
    public @Nullable BasicBlock handler;

    /** The inferred types of {@code target} before this instruction. */
    public int targetTypes;

    /** The inferred types of the value written to {@code result} or {@code target}. */
    public int producedTypes;

    /**
     * For a SUSPEND, after reference counting is inserted: the temporaries that own a reference while the generator is
     * suspended.
     */
    public List<Temp> ownedAcrossSuspension = List.of();

    /**
     * True if the preceding call delivers this instruction's operand directly: into the destination of a move or store,
     * or on the operand stack for a branch.
     */
    public boolean coalesced;

    public Instruction(Op op, List<? extends Operand> operands, int line, @Nullable BasicBlock handler) {
        this.op = op;
        this.operands = new ArrayList<>(operands);
        this.line = line;
        this.handler = handler;
    }

    public static Instruction createJump(BasicBlock target, int line) {
        Instruction jump = new Instruction(Op.Terminator.JUMP, List.of(), line, null);
        jump.successors.add(target);
        return jump;
    }

    public Operand getLastOperand() {
        return operands.getLast();
    }

    public boolean callsHelper(RuntimeHelper helper) {
        return op instanceof Op.Call call && call.callee() == helper;
    }

    /** Returns a copy for another function, whose registers are {@code vars} and {@code temps}, indexed by id. */
    Instruction copyInto(List<Var> vars, List<Temp> temps, UnaryOperator<BasicBlock> blocks) {
        Instruction copy = new Instruction(op, operands, line, handler == null ? null : blocks.apply(handler));
        copy.operands.replaceAll(operand -> operand instanceof Temp temp
                ? temps.get(temp.id)
                : operand instanceof VarUse use ? vars.get(use.variable.id).createUse() : operand);
        for (BasicBlock successor : successors) copy.successors.add(blocks.apply(successor));
        if (target != null) copy.target = vars.get(target.id);
        if (result != null) {
            copy.result = temps.get(result.id);
            copy.result.unwindPriority = result.unwindPriority;
        }
        return copy;
    }
}
