package phpjvm.codegen.passes;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;

/** Merges a block into its only predecessor if that predecessor ends in an unconditional jump. */
final class MergeBlocks {
    private MergeBlocks() {}

    static void transformFunction(IrFunction function) {
        Map<BasicBlock, Integer> predecessorCounts = new HashMap<>(Map.of(function.blocks.get(0), 1));
        for (BasicBlock block : function.blocks) {
            for (Instruction instruction : block.instructions) {
                for (BasicBlock successor : instruction.successors) predecessorCounts.merge(successor, 1, Integer::sum);
                if (instruction.handler != null) predecessorCounts.merge(instruction.handler, 1, Integer::sum);
            }
        }
        Set<BasicBlock> merged = new HashSet<>();
        for (BasicBlock block : function.blocks) {
            while (!merged.contains(block) && block.getTerminator().op == Op.Terminator.JUMP) {
                BasicBlock next = block.getTerminator().successors.get(0);
                if (next == block || predecessorCounts.getOrDefault(next, 0) != 1 || next.unwinding != block.unwinding)
                    break;
                block.instructions.removeLast();
                block.instructions.addAll(next.instructions);
                block.loopDepth = Math.max(block.loopDepth, next.loopDepth);
                merged.add(next);
            }
        }
        function.blocks.removeIf(merged::contains);
    }
}
