package phpjvm.codegen.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Temp;
import phpjvm.runtime.annotation.Operation.Effect;
import phpjvm.runtime.annotation.Operation.Result;

/**
 * Determines which temporaries need no reference of their own. A borrowed or unowned value need not be retained if its
 * last use is in the defining block and no instruction before that use can free or modify it.
 */
public final class BorrowInference {
    private final Map<Temp, Result> borrowed = new HashMap<>();
    private final Liveness liveness;

    public BorrowInference(IrFunction function, Liveness liveness, boolean optimizes) {
        this.liveness = liveness;
        for (BasicBlock block : function.blocks) {
            for (Instruction instruction : block.instructions)
                if (instruction.result != null && getProducedOwnership(instruction) == Result.STABLE)
                    borrowed.put(instruction.result, Result.STABLE);
        }
        if (optimizes) function.blocks.forEach(this::inferBlock);
    }

    /** Returns the ownership of the result of {@code instruction} at the point of definition. */
    public static Result getProducedOwnership(Instruction instruction) {
        if (instruction.op instanceof Op.Call)
            return CallResolver.resolveCall(instruction).result();
        return instruction.op instanceof Op.Load
                ? Result.BORROWED
                : instruction.op instanceof Op.MakeThunk ? Result.UNOWNED : Result.OWNED;
    }

    public Result getOwnership(Temp temp) {
        return !Effects.isRefCounted(temp.types) ? Result.STABLE : borrowed.getOrDefault(temp, Result.OWNED);
    }

    /**
     * Borrows optimistically and iterates to a fixed point, because releasing one temporary can invalidate the borrow
     * of another.
     */
    private void inferBlock(BasicBlock block) {
        List<List<Temp>> lastUses = liveness.findLastUses(block);
        List<Instruction> instructions = block.instructions;
        for (Instruction instruction : instructions) {
            if (instruction.result != null
                    && getOwnership(instruction.result) == Result.OWNED
                    && getProducedOwnership(instruction) != Result.OWNED)
                borrowed.put(instruction.result, getProducedOwnership(instruction));
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 0; i < instructions.size(); i++) {
                Temp result = instructions.get(i).result;
                if (result == null || getOwnership(result) == Result.OWNED || getOwnership(result) == Result.STABLE)
                    continue;
                if (!isSafeToBorrow(result, i, instructions, lastUses)) {
                    borrowed.remove(result);
                    changed = true;
                } else if (!lastUses.get(i).contains(result)
                        && lastUses.get(i).stream().anyMatch(temp -> getOwnership(temp) == Result.UNOWNED)) {
                    // The unowned operand that owns the result may be freed here.
                    borrowed.put(result, Result.UNOWNED);
                }
            }
        }
    }

    private boolean isSafeToBorrow(
            Temp temp, int definitionIndex, List<Instruction> instructions, List<List<Temp>> lastUses) {
        boolean mayBeInvalidated = false;
        for (int i = definitionIndex; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            boolean isLastUse = lastUses.get(i).contains(temp);
            if (i > definitionIndex && instruction.op != Op.RefCount.KEEP_ALIVE) {
                Effect effect = Effects.getEffect(instruction);
                boolean liveInHandler = instruction.handler != null
                        && liveness.getLiveIn(instruction.handler).contains(temp);
                if (mayBeInvalidated
                        || liveInHandler
                        || (effect == Effect.REENTERS && isBorrowedOperand(temp, instruction))) return false;
                if (instruction.op instanceof Op.Terminator) return isLastUse && instruction.op == Op.Terminator.RETURN;
                mayBeInvalidated = effect.compareTo(Effect.THROWS) > 0 || instruction.target != null;
                if (!isLastUse
                        && ((mayBeInvalidated && !instruction.operands.contains(temp))
                                || isConsumed(temp, instruction))) return false;
            }
            if (isLastUse) return true;
            if (lastUses.get(i).stream().anyMatch(other -> other != temp && getOwnership(other) == Result.OWNED))
                return false;
        }
        return false;
    }

    private static boolean isBorrowedOperand(Temp temp, Instruction instruction) {
        for (int i = 0; i < instruction.operands.size(); i++)
            if (instruction.operands.get(i) == temp && !Effects.consumesOperand(instruction, i)) return true;
        return false;
    }

    static boolean isConsumed(Temp temp, Instruction instruction) {
        for (int i = 0; i < instruction.operands.size(); i++)
            if (instruction.operands.get(i) == temp && Effects.consumesOperand(instruction, i)) return true;
        return false;
    }
}
