package phpjvm.codegen.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Temp;

/** Liveness analysis of temporaries. A use in an instruction's exception handler counts as a later use. */
public final class Liveness {
    private final Map<BasicBlock, Set<Temp>> liveIn = new HashMap<>();

    public Liveness(IrFunction function) {
        Map<BasicBlock, List<BasicBlock>> predecessors = new HashMap<>();
        // In post-order, a block comes after its targets unless they form a loop, so most blocks are visited once.
        SequencedSet<BasicBlock> worklist = new LinkedHashSet<>();
        for (BasicBlock block : function.blocks)
            if (!liveIn.containsKey(block)) addInPostOrder(block, worklist, predecessors);
        while (!worklist.isEmpty()) {
            BasicBlock block = worklist.removeFirst();
            Set<Temp> live = walkBackwards(block, (_, _) -> {});
            if (live.size() == getLiveIn(block).size()) continue;
            liveIn.put(block, live);
            worklist.addAll(predecessors.getOrDefault(block, List.of()));
        }
    }

    /** Uses an explicit stack, because a path may include every block. */
    private void addInPostOrder(
            BasicBlock start, Set<BasicBlock> order, Map<BasicBlock, List<BasicBlock>> predecessors) {
        Deque<BasicBlock> stack = new ArrayDeque<>(List.of(start));
        while (!stack.isEmpty()) {
            BasicBlock block = stack.getFirst();
            if (liveIn.putIfAbsent(block, Set.of()) != null) {
                order.add(stack.pop());
                continue;
            }
            for (BasicBlock target : block.getTargets()) {
                predecessors.computeIfAbsent(target, _ -> new ArrayList<>()).add(block);
                if (!liveIn.containsKey(target)) stack.push(target);
            }
        }
    }

    /** Returns the temporaries that are live on entry to {@code block}, sorted by id. */
    public Set<Temp> getLiveIn(BasicBlock block) {
        return Objects.requireNonNull(liveIn.get(block));
    }

    /**
     * Calls {@code visitor} with each instruction, in reverse order, and the set that is live after it. The set is
     * reused between calls. Returns the set that is live on entry.
     */
    public Set<Temp> walkBackwards(BasicBlock block, BiConsumer<Instruction, Set<Temp>> visitor) {
        Set<Temp> live = new TreeSet<>();
        for (BasicBlock successor : block.getTerminator().successors) live.addAll(getLiveIn(successor));
        for (int i = block.instructions.size() - 1; i >= 0; i--) {
            Instruction instruction = block.instructions.get(i);
            visitor.accept(instruction, live);
            if (instruction.result != null) live.remove(instruction.result);
            for (Operand operand : instruction.operands) if (operand instanceof Temp temp) live.add(temp);
            if (instruction.handler != null) live.addAll(getLiveIn(instruction.handler));
        }
        return live;
    }

    /**
     * Returns, for each instruction of {@code block}, the reference-counted temporaries whose live range ends there.
     */
    public List<List<Temp>> findLastUses(BasicBlock block) {
        List<List<Temp>> lastUses = new ArrayList<>();
        walkBackwards(block, (instruction, liveAfter) -> {
            Set<Temp> needed = new LinkedHashSet<>();
            for (Operand operand : instruction.operands) if (operand instanceof Temp temp) needed.add(temp);
            if (instruction.result != null) needed.add(instruction.result);
            if (instruction.handler != null) needed.addAll(getLiveIn(instruction.handler));
            needed.removeIf(temp -> liveAfter.contains(temp) || !Effects.isRefCounted(temp.types));
            lastUses.add(List.copyOf(needed));
        });
        Collections.reverse(lastUses);
        return lastUses;
    }
}
