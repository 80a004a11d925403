package phpjvm.codegen.alloc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.runtime.call.SplitFunctionBody;

/**
 * A partition of a function's blocks into JVM methods. HotSpot does not JIT-compile a method over 8,000 bytes, and the
 * JVM rejects one over 65,535.
 *
 * @param states the frame state of each block at which a method can start: the function entry, a block reached from
 * another part, or the successor of a suspension
 */
public record MethodSplitter(List<List<BasicBlock>> groups, Map<BasicBlock, Integer> states) {
    /** Returns a weight that is roughly proportional to the bytecode size of {@code instruction}. */
    static int getWeight(Instruction instruction) {
        return 1 + instruction.operands.size() + instruction.successors.size() / 2;
    }

    public static int getWeight(BasicBlock block) {
        return block.instructions.stream().mapToInt(MethodSplitter::getWeight).sum();
    }

    /** Splits long blocks, and groups the blocks so that each group's weight is at most about {@code budget}. */
    public static MethodSplitter splitFunction(IrFunction function, int budget) {
        List<BasicBlock> blocks = new ArrayList<>();
        for (BasicBlock block : function.blocks) splitBlock(block, budget, blocks);
        function.blocks = blocks;
        List<List<BasicBlock>> groups = new ArrayList<>();
        Map<BasicBlock, Integer> groupOf = new HashMap<>();
        long usedWeight = 0;
        for (BasicBlock block : blocks) {
            if (groups.isEmpty() || usedWeight + getWeight(block) > budget) {
                groups.add(new ArrayList<>());
                usedWeight = 0;
            }
            groups.getLast().add(block);
            groupOf.put(block, groups.size() - 1);
            usedWeight += getWeight(block);
        }
        return new MethodSplitter(groups, assignStates(groups, findEntryBlocks(blocks, groupOf)));
    }

    private static void splitBlock(BasicBlock original, int budget, List<BasicBlock> fragments) {
        List<Instruction> instructions = original.instructions;
        BasicBlock fragment = original;
        fragment.instructions = new ArrayList<>();
        fragments.add(fragment);
        long usedWeight = 0;
        for (Instruction instruction : instructions) {
            if (usedWeight > 0
                    && usedWeight + getWeight(instruction) > budget
                    && instruction.op != Op.Terminator.JUMP
                    && !instruction.coalesced) {
                BasicBlock next = new BasicBlock();
                next.unwinding = original.unwinding;
                next.loopDepth = original.loopDepth;
                fragment.instructions.add(Instruction.createJump(next, instruction.line));
                fragment = next;
                fragments.add(fragment);
                usedWeight = 0;
            }
            fragment.instructions.add(instruction);
            usedWeight += getWeight(instruction);
        }
    }

    private static Set<BasicBlock> findEntryBlocks(List<BasicBlock> blocks, Map<BasicBlock, Integer> groupOf) {
        Set<BasicBlock> entries = new HashSet<>(Set.of(blocks.get(0)));
        for (BasicBlock block : blocks) {
            if (block.getTerminator().op == Op.Terminator.SUSPEND) entries.addAll(block.getTerminator().successors);
            for (BasicBlock target : block.getTargets())
                if (!Objects.equals(groupOf.get(target), groupOf.get(block))) entries.add(target);
        }
        return entries;
    }

    private static Map<BasicBlock, Integer> assignStates(List<List<BasicBlock>> groups, Set<BasicBlock> entries) {
        Map<BasicBlock, Integer> states = new LinkedHashMap<>();
        for (int group = 0; group < groups.size(); group++) {
            int state = group << SplitFunctionBody.PART_SHIFT;
            for (BasicBlock block : groups.get(group)) if (entries.contains(block)) states.put(block, state++);
        }
        return states;
    }
}
