package phpjvm.frontend.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.decl.Types;

/** The control-flow graph of one function. The first block is its entry. */
public final class IrFunction {
    public List<BasicBlock> blocks = new ArrayList<>();
    public final List<Var> vars = new ArrayList<>();

    /** The receiver, followed by either one variable for each argument or one array of all arguments. */
    public final List<Var> parameters = new ArrayList<>();

    /** The exception being propagated. Every exception edge assigns it. */
    public final Var pendingException = newVar("%exception");

    /** True if the arguments are tagged values followed by a mask of the borrowed ones; see {@link FunctionBody}. */
    public boolean hasBorrowedMask;

    /** A copy for calls in which the parameters with the entry type int receive ints, or null. */
    public @Nullable IrFunction specialization;

    /** The parameters that the function releases only if the caller's mask marks them as owned, and never retains. */
    public final Set<Var> borrowedParameters = new HashSet<>();

    private int tempCount;

    public IrFunction() {
        pendingException.entryTypes = Types.NATIVE;
    }

    public Var newVar(String name) {
        Var variable = new Var(vars.size(), name);
        vars.add(variable);
        return variable;
    }

    public Temp newTemp() {
        return new Temp(tempCount++);
    }

    public int getTempCount() {
        return tempCount;
    }

    public int getInstructionCount() {
        int count = 0;
        for (BasicBlock block : blocks) count += block.instructions.size();
        return count;
    }

    /** Returns the parameters that the borrowed mask covers, in the order of its bits. */
    public List<Var> getMaskedParameters() {
        return hasBorrowedMask ? parameters.subList(1, parameters.size()) : List.of();
    }

    /** Returns the number of uses of each temporary, indexed by id. */
    public int[] countUses() {
        int[] useCounts = new int[tempCount];
        for (BasicBlock block : blocks) {
            for (Instruction instruction : block.instructions)
                for (Operand operand : instruction.operands) if (operand instanceof Temp temp) useCounts[temp.id]++;
        }
        return useCounts;
    }

    public void removeUnreachableBlocks() {
        Set<BasicBlock> reached = new HashSet<>(Set.of(blocks.get(0)));
        Deque<BasicBlock> pending = new ArrayDeque<>(reached);
        while (!pending.isEmpty()) {
            for (BasicBlock target : pending.pop().getTargets()) if (reached.add(target)) pending.push(target);
        }
        blocks.removeIf(block -> !reached.contains(block));
    }

    /** Returns a deep copy. It must be called before any pass has run, because inferred types are not copied. */
    public IrFunction deepCopy() {
        IrFunction copy = new IrFunction();
        copy.hasBorrowedMask = hasBorrowedMask;
        for (Var variable : vars.subList(1, vars.size())) {
            Var duplicate = copy.newVar(variable.name);
            duplicate.entryTypes = variable.entryTypes;
        }
        for (Var parameter : parameters) copy.parameters.add(copy.vars.get(parameter.id));
        List<Temp> temps = Stream.generate(copy::newTemp).limit(tempCount).toList();
        Map<BasicBlock, BasicBlock> duplicates = new HashMap<>();
        UnaryOperator<BasicBlock> duplicateOf = block -> duplicates.computeIfAbsent(block, _ -> new BasicBlock());
        for (BasicBlock block : blocks) {
            BasicBlock duplicate = duplicateOf.apply(block);
            duplicate.unwinding = block.unwinding;
            duplicate.releasesLoopSubjects = block.releasesLoopSubjects;
            duplicate.loopDepth = block.loopDepth;
            for (Instruction instruction : block.instructions)
                duplicate.instructions.add(instruction.copyInto(copy.vars, temps, duplicateOf));
            copy.blocks.add(duplicate);
        }
        return copy;
    }
}
