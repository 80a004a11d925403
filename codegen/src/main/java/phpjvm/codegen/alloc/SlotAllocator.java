package phpjvm.codegen.alloc;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import phpjvm.codegen.alloc.ValueLocation.Representation;
import phpjvm.codegen.analysis.Liveness;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Callee;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Register;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.decl.Types;

/** Assigns slots to each register. Temporaries with disjoint live ranges share slots. */
public final class SlotAllocator {
    /** The JVM local that holds the context. It follows the parameters. */
    public final int context;

    public final int scratchObject;
    public final int scratchBits;
    public final int frameObjects;
    public final int frameBits;

    /** The JVM local that holds the mask of borrowed arguments, or -1. */
    public final int borrowedMask;

    /** The JVM locals of the specialized int parameters, which the prologue copies to their locations. */
    public final Map<Var, Integer> intArguments = new LinkedHashMap<>();

    public final IrFunction function;
    private final Map<Register, ValueLocation> locations = new HashMap<>();
    private final Map<Register, Representation> representations;
    private final Set<Register> accumulators = new HashSet<>();
    private final int[] useCounts;

    /** The register that each coalesced call result is stored in. */
    private final Map<Register, Register> destinations = new HashMap<>();

    private final Set<Register> stackConditions = new HashSet<>();
    private final Set<Operand> containers = new HashSet<>();
    private int nextLocal;
    private int frameObjectCount;
    private int frameBitsCount;

    /**
     * {@code entries} are the blocks at which a JVM method starts. If there are any, registers that are live there go
     * in a heap frame.
     */
    public SlotAllocator(IrFunction function, Collection<BasicBlock> entries) {
        this.function = function;
        representations = Representations.chooseRepresentations(function);
        findAccumulators();
        useCounts = function.countUses();
        for (BasicBlock block : function.blocks)
            for (Instruction instruction : block.instructions) recordUses(instruction);
        nextLocal = 1;
        for (Var parameter : function.parameters) {
            Representation representation = representations.getOrDefault(parameter, Representation.OBJECT);
            if (parameter.entryTypes == Types.INT) {
                intArguments.put(parameter, allocateLocals(2));
                continue;
            }
            if (entries.isEmpty())
                locations.put(parameter, new ValueLocation(representation, false, nextLocal, nextLocal + 1));
            nextLocal += representation == Representation.TAGGED ? 3 : 1;
        }
        borrowedMask = function.hasBorrowedMask ? nextLocal++ : -1;
        context = nextLocal++;
        scratchObject = nextLocal++;
        scratchBits = allocateLocals(2);
        frameObjects = entries.isEmpty() ? -1 : nextLocal++;
        frameBits = entries.isEmpty() ? -1 : nextLocal++;
        for (Var variable : function.vars)
            if (representations.containsKey(variable) && !locations.containsKey(variable))
                locations.put(variable, allocateLocation(variable, !entries.isEmpty()));
        Liveness liveness = new Liveness(function);
        for (BasicBlock entry : entries)
            for (Temp temp : liveness.getLiveIn(entry))
                if (!locations.containsKey(temp)) locations.put(temp, allocateLocation(temp, true));
        allocateTemps(liveness);
    }

    public ValueLocation getLocation(Register register) {
        return Objects.requireNonNull(locations.get(getDestination(register)), register::toString);
    }

    private void recordUses(Instruction instruction) {
        if (instruction.callsHelper(RuntimeHelper.GET_ELEMENT)) containers.add(instruction.operands.get(0));
        if (instruction.op instanceof Op.Call call && call.callee() instanceof Callee.Accessor)
            containers.add(instruction.operands.get(1));
        if (!instruction.coalesced) return;
        Temp source = (Temp) instruction.getLastOperand();
        if (instruction.op == Op.Terminator.BRANCH) stackConditions.add(source);
        else destinations.put(source, Objects.requireNonNullElse(instruction.target, instruction.result));
    }

    private Register getDestination(Register register) {
        return destinations.getOrDefault(register, register);
    }

    public boolean hasHeapFrame() {
        return frameObjects >= 0;
    }

    /** Returns true if {@code register} is a branch condition that stays on the operand stack. */
    public boolean staysOnStack(Register register) {
        return stackConditions.contains(register);
    }

    /** Returns true if an element or property is read from {@code temp}. */
    public boolean isContainer(Temp temp) {
        return containers.contains(temp);
    }

    public boolean isUnused(Register register) {
        return register instanceof Temp && useCounts[register.id] == 0;
    }

    /** Returns false for an unused variable. */
    public boolean hasLocation(Register register) {
        return locations.containsKey(register);
    }

    public int getFrameObjectCount() {
        return frameObjectCount;
    }

    public int getFrameBitsCount() {
        return frameBitsCount;
    }

    private int allocateLocals(int count) {
        nextLocal += count;
        return nextLocal - count;
    }

    private ValueLocation allocateLocation(Register register, boolean inFrame) {
        Representation representation = Objects.requireNonNull(representations.get(register));
        if (inFrame)
            return new ValueLocation(
                    representation,
                    true,
                    representation.hasObject() ? frameObjectCount++ : -1,
                    representation.hasBits() ? frameBitsCount++ : -1);
        return new ValueLocation(
                representation,
                false,
                representation.hasObject() ? allocateLocals(1) : -1,
                representation.hasBits() ? allocateLocals(2) : -1,
                representation == Representation.TAGGED && accumulators.contains(register) ? allocateLocals(2) : -1);
    }

    /** Finds the variables that a loop assigns a sum, difference or product whose operands may all be floats. */
    private void findAccumulators() {
        Set<Operand> results = new HashSet<>();
        for (BasicBlock block : function.blocks) {
            if (block.loopDepth == 0) continue;
            for (Instruction instruction : block.instructions) {
                if ((instruction.callsHelper(RuntimeHelper.ADD)
                                || instruction.callsHelper(RuntimeHelper.SUBTRACT)
                                || instruction.callsHelper(RuntimeHelper.MULTIPLY))
                        && instruction.operands.stream().allMatch(operand -> (operand.types() & Types.FLOAT) != 0))
                    results.add(instruction.result);
                if (instruction.op == Op.Store.ASSIGN && results.contains(instruction.getLastOperand()))
                    accumulators.add(instruction.target);
            }
        }
    }

    private void allocateTemps(Liveness liveness) {
        Map<Temp, List<Temp>> interferenceGraph = new TreeMap<>();
        for (BasicBlock block : function.blocks) {
            liveness.walkBackwards(block, (instruction, liveAfter) -> {
                if (instruction.result == null || !(getDestination(instruction.result) instanceof Temp defined)) return;
                List<Temp> neighbors = new ArrayList<>(liveAfter);
                for (Operand operand : instruction.operands) if (operand instanceof Temp temp) neighbors.add(temp);
                if (instruction.handler != null) neighbors.addAll(liveness.getLiveIn(instruction.handler));
                interferenceGraph
                        .computeIfAbsent(defined, _ -> new ArrayList<>())
                        .addAll(neighbors);
                for (Temp other : neighbors)
                    interferenceGraph
                            .computeIfAbsent(other, _ -> new ArrayList<>())
                            .add(defined);
            });
        }
        List<Integer> objectSlots = new ArrayList<>();
        List<Integer> bitsSlots = new ArrayList<>();
        interferenceGraph.forEach((temp, neighbors) -> {
            if (locations.containsKey(temp) || getDestination(temp) != temp) return;
            BitSet usedSlots = new BitSet();
            for (Temp other : neighbors) {
                ValueLocation location = locations.get(other);
                if (location != null
                        && !location.inFrame()
                        && location.representation().hasObject()) usedSlots.set(location.objectSlot());
                if (location != null
                        && !location.inFrame()
                        && location.representation().hasBits()) usedSlots.set(location.bitsSlot());
            }
            Representation representation = Objects.requireNonNull(representations.get(temp));
            locations.put(
                    temp,
                    new ValueLocation(
                            representation,
                            false,
                            representation.hasObject() ? findFreeSlot(objectSlots, usedSlots, 1) : -1,
                            representation.hasBits() ? findFreeSlot(bitsSlots, usedSlots, 2) : -1));
        });
    }

    private int findFreeSlot(List<Integer> pool, BitSet usedSlots, int width) {
        for (int slot : pool) if (!usedSlots.get(slot)) return slot;
        pool.add(allocateLocals(width));
        return pool.getLast();
    }
}
