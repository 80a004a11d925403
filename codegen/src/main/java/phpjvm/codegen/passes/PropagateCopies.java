package phpjvm.codegen.passes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import phpjvm.codegen.analysis.CallResolver;
import phpjvm.codegen.analysis.Effects;
import phpjvm.codegen.analysis.Liveness;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.ir.VarUse;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.decl.Types;

/**
 * Replaces each use of a copy by its source, unless the source is a variable that changes while the copy is live. Also
 * removes dead instructions. Requires inferred types.
 */
final class PropagateCopies {
    private final IrFunction function;
    private final int[] definitionCounts;
    private final Map<Temp, Operand> sources = new HashMap<>();

    private PropagateCopies(IrFunction function) {
        this.function = function;
        this.definitionCounts = new int[function.getTempCount()];
    }

    static void transformFunction(IrFunction function) {
        function.removeUnreachableBlocks();
        PropagateCopies pass = new PropagateCopies(function);
        for (BasicBlock block : function.blocks)
            for (Instruction instruction : block.instructions)
                if (instruction.result != null) pass.definitionCounts[instruction.result.id]++;
        // Propagate temporaries first, so that the live range of a variable's copy includes those of its own copies.
        pass.findCopies(false);
        pass.replaceCopies();
        pass.removeDeadCode();
        pass.findCopies(true);
        pass.keepCopiesOfChangingVariables();
        pass.replaceCopies();
    }

    private void findCopies(boolean ofVariables) {
        sources.clear();
        for (BasicBlock block : function.blocks) {
            for (Instruction instruction : block.instructions) {
                if (!(instruction.op instanceof Op.Move move)
                        || instruction.result == null
                        || definitionCounts[instruction.result.id] > 1) continue;
                Operand source = instruction.getLastOperand();
                boolean stable = source instanceof VarUse use
                        ? ofVariables && use.variable != function.pendingException
                        : !(source instanceof Temp temp) || definitionCounts[temp.id] == 1;
                if (stable && Types.isSubset(source.types(), move.types())) sources.put(instruction.result, source);
            }
        }
    }

    private void keepCopiesOfChangingVariables() {
        Liveness liveness = new Liveness(function);
        for (BasicBlock block : function.blocks) {
            liveness.walkBackwards(block, (instruction, liveAfter) -> {
                if (instruction.op == Op.Terminator.SUSPEND) keepRefCountedCopies(liveAfter);
                if (instruction.target == null) return;
                keepCopiesOf(instruction.target, liveAfter);
                if (instruction.handler != null)
                    keepCopiesOf(instruction.target, liveness.getLiveIn(instruction.handler));
            });
        }
    }

    /** A destroyed generator releases its variables before its temporaries, so such copies are observable. */
    private void keepRefCountedCopies(Set<Temp> live) {
        for (Temp temp : live) if (Effects.isRefCounted(temp.types)) sources.remove(temp);
    }

    private void keepCopiesOf(Var changed, Set<Temp> live) {
        for (Temp temp : live)
            if (sources.get(temp) instanceof VarUse use && use.variable == changed) sources.remove(temp);
    }

    private void replaceCopies() {
        for (BasicBlock block : function.blocks) {
            block.instructions.removeIf(
                    instruction -> instruction.result != null && sources.containsKey(instruction.result));
            for (Instruction instruction : block.instructions) instruction.operands.replaceAll(this::resolveSource);
        }
    }

    private Operand resolveSource(Operand operand) {
        Operand source = operand instanceof Temp ? sources.get(operand) : null;
        if (source == null) return operand;
        if (source instanceof Temp original)
            original.unwindPriority = Math.max(original.unwindPriority, ((Temp) operand).unwindPriority);
        if (!(source instanceof VarUse use)) return resolveSource(source);
        VarUse fresh = use.variable.createUse();
        fresh.types = use.types;
        return fresh;
    }

    private void removeDeadCode() {
        Set<Var> readVariables = new HashSet<>(Set.of(function.pendingException));
        for (BasicBlock block : function.blocks) {
            for (Instruction instruction : block.instructions) {
                for (Operand operand : instruction.operands)
                    if (operand instanceof VarUse use) readVariables.add(use.variable);
                if (instruction.target != null
                        && (instruction.result != null
                                || Effects.isRefCounted(instruction.targetTypes | instruction.producedTypes)))
                    readVariables.add(instruction.target);
            }
        }
        for (BasicBlock block : function.blocks)
            block.instructions.removeIf(
                    instruction -> instruction.target != null && !readVariables.contains(instruction.target));
        for (BasicBlock block : function.blocks) {
            block.instructions.removeIf(instruction -> instruction.op == Op.RefCount.KEEP_ALIVE
                    && !Effects.isRefCounted(instruction.getLastOperand().types()));
        }
        int[] useCounts = function.countUses();
        for (BasicBlock block : function.blocks) {
            List<Instruction> kept = new ArrayList<>();
            for (int i = block.instructions.size() - 1; i >= 0; i--) {
                Instruction instruction = block.instructions.get(i);
                if (instruction.result == null || useCounts[instruction.result.id] > 0 || !isRemovable(instruction))
                    kept.add(instruction);
                else
                    for (Operand operand : instruction.operands) if (operand instanceof Temp temp) useCounts[temp.id]--;
            }
            Collections.reverse(kept);
            block.instructions = kept;
        }
    }

    /**
     * An instruction that uses a reference-counted temporary is kept, because it determines when that temporary is
     * released.
     */
    private static boolean isRemovable(Instruction instruction) {
        if (instruction.target != null || Effects.getEffect(instruction) != Operation.Effect.NONE) return false;
        if (instruction.op instanceof Op.Call
                && CallResolver.resolveCall(instruction).result() == Operation.Result.OWNED) return false;
        return instruction.operands.stream()
                .noneMatch(operand -> operand instanceof Temp && Effects.isRefCounted(operand.types()));
    }
}
