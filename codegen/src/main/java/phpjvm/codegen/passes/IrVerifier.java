package phpjvm.codegen.passes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import phpjvm.codegen.analysis.BorrowInference;
import phpjvm.codegen.analysis.Effects;
import phpjvm.codegen.analysis.Liveness;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.IrPrinter;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Temp;
import phpjvm.runtime.annotation.Operation.Result;

/** Checks the invariants that every pass must preserve. A failure is a compiler bug. */
final class IrVerifier {
    private final IrFunction function;
    private final String context;

    private IrVerifier(IrFunction function, String context) {
        this.function = function;
        this.context = context;
    }

    /** Verifies {@code function} and its specialization as the output of {@code pass}. Messages call it {@code name}. */
    static void verifyFunction(IrFunction function, Pass pass, String name) {
        IrVerifier verifier = new IrVerifier(function, name + " after " + pass);
        Set<BasicBlock> known = new HashSet<>(function.blocks);
        for (BasicBlock block : function.blocks) verifier.checkStructure(block, known, pass.isRefCounted());
        Set<Temp> undefined = new Liveness(function).getLiveIn(function.blocks.get(0));
        if (!undefined.isEmpty()) throw verifier.createError(undefined + " may be used before being defined");
        if (pass.isRefCounted()) verifier.checkRefCountBalance();
        if (pass == Pass.COALESCE_COPIES) verifier.checkCoalescing();
        if (function.specialization == null) return;
        if (function.specialization.parameters.size() != function.parameters.size())
            throw verifier.createError("the specialization has a different parameter count");
        verifyFunction(function.specialization, pass, name + " specialized");
    }

    private void checkCoalescing() {
        CoalesceCopies rule = new CoalesceCopies(function);
        for (BasicBlock block : function.blocks) {
            for (int i = 0; i < block.instructions.size(); i++) {
                Instruction instruction = block.instructions.get(i);
                checkInvariant(
                        !instruction.coalesced
                                || (i > 0 && rule.canCoalesce(block.instructions.get(i - 1), instruction)),
                        instruction,
                        "a coalesced operand must be the result of the preceding call, with no other use");
            }
        }
    }

    private void checkStructure(BasicBlock block, Set<BasicBlock> known, boolean refCounted) {
        for (Instruction instruction : block.instructions) {
            checkInvariant(
                    instruction.op instanceof Op.Terminator == (instruction == block.getTerminator()),
                    instruction,
                    "a block must have one terminator, as its last instruction");
            checkInvariant(
                    known.containsAll(instruction.successors)
                            && (instruction.handler == null || known.contains(instruction.handler)),
                    instruction,
                    "successors and handlers must be blocks of the function");
            checkInvariant(
                    !(instruction.op instanceof Op.Store) || instruction.target != null,
                    instruction,
                    "a store must have a target variable");
            checkInvariant(
                    !(instruction.op instanceof Op.RefCount)
                            || (instruction.op == Op.RefCount.KEEP_ALIVE) != refCounted,
                    instruction,
                    "keep_alive is valid only before insert-ref-counting, and retain, release and drop only after it");
            checkInvariant(
                    !function.borrowedParameters.contains(instruction.target)
                            || !BorrowParameters.requiresOwnership(instruction),
                    instruction,
                    "a borrowed parameter must not be overwritten");
        }
    }

    /**
     * Tracks the references that temporaries own. All edges into a block must agree on them, and none may remain at a
     * function exit.
     */
    private void checkRefCountBalance() {
        Map<BasicBlock, Map<Temp, Integer>> entries = new HashMap<>(Map.of(function.blocks.get(0), Map.of()));
        Deque<BasicBlock> pending = new ArrayDeque<>(entries.keySet());
        while (!pending.isEmpty()) {
            BasicBlock block = pending.pop();
            Map<Temp, Integer> refCounts = new TreeMap<>(entries.get(block));
            for (Instruction instruction : block.instructions) {
                for (int i = 0; i < instruction.operands.size(); i++) {
                    if (instruction.operands.get(i) instanceof Temp temp)
                        adjustRefCount(
                                refCounts,
                                temp,
                                instruction.op == Op.RefCount.RETAIN
                                        ? 1
                                        : Effects.consumesOperand(instruction, i) ? -1 : 0,
                                instruction);
                }
                boolean exitsFunction = instruction.op == Op.Terminator.RETURN
                        || instruction.op == Op.Terminator.RETHROW
                        || (instruction.handler == null && Effects.mayThrow(instruction, block));
                if (exitsFunction && !refCounts.isEmpty())
                    checkInvariant(
                            false, instruction, "the function exits while temporaries own references: " + refCounts);
                if (instruction.handler != null)
                    enterBlock(instruction.handler, refCounts, instruction, entries, pending);
                if (instruction.result != null && BorrowInference.getProducedOwnership(instruction) == Result.OWNED)
                    adjustRefCount(refCounts, instruction.result, 1, instruction);
                for (BasicBlock successor : instruction.successors)
                    enterBlock(successor, refCounts, instruction, entries, pending);
            }
        }
    }

    private void adjustRefCount(Map<Temp, Integer> refCounts, Temp temp, int delta, Instruction instruction) {
        if (delta == 0 || !Effects.isRefCounted(temp.types)) return;
        int refCount = refCounts.getOrDefault(temp, 0) + delta;
        if (refCount < 0) checkInvariant(false, instruction, temp + " is consumed but owns no reference");
        if (refCount == 0) refCounts.remove(temp);
        else refCounts.put(temp, refCount);
    }

    private void enterBlock(
            BasicBlock block,
            Map<Temp, Integer> refCounts,
            Instruction from,
            Map<BasicBlock, Map<Temp, Integer>> entries,
            Deque<BasicBlock> pending) {
        Map<Temp, Integer> expected = entries.putIfAbsent(block, new TreeMap<>(refCounts));
        if (expected == null) pending.push(block);
        else if (!expected.equals(refCounts))
            checkInvariant(
                    false, from, "edges into a block disagree on owned references: " + expected + " and " + refCounts);
    }

    private void checkInvariant(boolean condition, Instruction instruction, String invariant) {
        if (!condition)
            throw createError(
                    invariant + ", at `" + IrPrinter.printIr(instruction, function) + "` on line " + instruction.line);
    }

    private IllegalStateException createError(String message) {
        return new IllegalStateException(context + ": " + message);
    }
}
