package phpjvm.frontend.ir;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A straight-line sequence of instructions that ends in an {@link Op.Terminator}. */
public final class BasicBlock {
    public List<Instruction> instructions = new ArrayList<>();

    /**
     * True if the block runs with a pending exception. An exception thrown by a release is then chained to the pending
     * one.
     */
    public boolean unwinding;

    /**
     * True for a handler that only ends the live ranges of loop subjects and jumps on. As in PHP, an exception releases
     * them after the operands of incomplete calls, but before the other temporaries inside the loops.
     */
    public boolean releasesLoopSubjects;

    /** The number of enclosing loops. Deeper blocks get more fast paths. */
    public int loopDepth;

    public Instruction getTerminator() {
        return instructions.getLast();
    }

    /** Returns the successors, followed by the exception handlers. */
    public Set<BasicBlock> getTargets() {
        Set<BasicBlock> targets = new LinkedHashSet<>(getTerminator().successors);
        for (Instruction instruction : instructions) if (instruction.handler != null) targets.add(instruction.handler);
        return targets;
    }
}
