package phpjvm.codegen.passes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import phpjvm.codegen.analysis.BorrowInference;
import phpjvm.codegen.analysis.Effects;
import phpjvm.codegen.analysis.Liveness;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Temp;
import phpjvm.runtime.annotation.Operation.Result;

/**
 * Inserts the retains and releases of temporaries. A temporary is released after its last use, on each edge where it
 * stops being live, and on exception edges. Requires inferred types. Afterwards only instructions that can throw have a
 * handler.
 */
final class InsertRefCounting {
    private static final Comparator<Temp> UNWINDING_ORDER =
            Comparator.<Temp>comparingInt(temp -> -temp.unwindPriority).thenComparing(Comparator.naturalOrder());

    private final Liveness liveness;
    private final BorrowInference borrows;
    private final List<BasicBlock> blocks = new ArrayList<>();

    /** The handler of each block's first instruction, which also covers the releases on its incoming edges. */
    private final Map<BasicBlock, @Nullable BasicBlock> entryHandlers = new HashMap<>();

    /** The instructions of each block that {@link BasicBlock#releasesLoopSubjects}, before rewriting. */
    private final Map<BasicBlock, List<Instruction>> subjectHandlers = new HashMap<>();

    private final Map<List<Object>, BasicBlock> landingPads = new HashMap<>();

    /** The temporaries that an exception at the current instruction must release or drop. */
    private final Set<Temp> ownedTemps = new TreeSet<>(UNWINDING_ORDER);

    private BasicBlock block;

    private InsertRefCounting(IrFunction function, boolean optimizes) {
        liveness = new Liveness(function);
        borrows = new BorrowInference(function, liveness, optimizes);
        block = function.blocks.get(0);
        for (BasicBlock each : function.blocks) {
            entryHandlers.put(each, each.instructions.get(0).handler);
            if (each.releasesLoopSubjects) subjectHandlers.put(each, each.instructions);
        }
    }

    static void transformFunction(IrFunction function, boolean optimizes) {
        InsertRefCounting pass = new InsertRefCounting(function, optimizes);
        for (BasicBlock block : function.blocks) pass.rewriteBlock(block);
        function.blocks = pass.blocks;
    }

    private void rewriteBlock(BasicBlock rewritten) {
        List<Instruction> instructions = rewritten.instructions;
        List<List<Temp>> lastUses = liveness.findLastUses(rewritten);
        startBlock(rewritten);
        ownedTemps.clear();
        for (Temp temp : liveness.getLiveIn(rewritten))
            if (borrows.getOwnership(temp) == Result.OWNED) ownedTemps.add(temp);
        for (int i = 0; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            BasicBlock handler = instruction.handler;
            retainConsumedOperands(instruction, lastUses.get(i));
            if (instruction.op != Op.RefCount.KEEP_ALIVE) appendInstruction(instruction);
            if (instruction.op instanceof Op.Terminator) releaseOnEdges(instruction);
            else retainResultAndReleaseOperands(instruction, lastUses.get(i), handler, instructions.get(i + 1).handler);
        }
    }

    private void startBlock(BasicBlock started) {
        block = started;
        block.instructions = new ArrayList<>();
        blocks.add(started);
    }

    private boolean isLiveIn(@Nullable BasicBlock handler, Temp temp) {
        return handler != null && liveness.getLiveIn(handler).contains(temp);
    }

    /** Retains each consumed operand, except an owned temporary at its last use, whose reference is transferred. */
    private void retainConsumedOperands(Instruction instruction, List<Temp> lastUsed) {
        for (int i = 0; i < instruction.operands.size(); i++) {
            Operand operand = instruction.operands.get(i);
            if (!Effects.consumesOperand(instruction, i)
                    || !Effects.isRefCounted(operand.types())
                    || operand instanceof Const) continue;
            if (operand instanceof Temp temp && lastUsed.contains(temp) && !isLiveIn(instruction.handler, temp)) {
                boolean isAlsoReceiver = instruction.op instanceof Op.Invoke && instruction.operands.get(1) == temp;
                if (!isAlsoReceiver && ownedTemps.remove(temp) && borrows.getOwnership(temp) == Result.OWNED) continue;
            }
            appendInstruction(new Instruction(Op.RefCount.RETAIN, List.of(operand), instruction.line, null));
        }
    }

    /** Retains the result if it must be owned, and releases the temporaries in {@code lastUsed}. */
    private void retainResultAndReleaseOperands(
            Instruction instruction,
            List<Temp> lastUsed,
            @Nullable BasicBlock handler,
            @Nullable BasicBlock nextHandler) {
        Temp result = instruction.result;
        Result ownership = result == null ? Result.STABLE : borrows.getOwnership(result);
        if (result != null && (ownership == Result.OWNED || ownership == Result.UNOWNED)) {
            if (ownership == Result.OWNED && BorrowInference.getProducedOwnership(instruction) != Result.OWNED)
                appendInstruction(new Instruction(Op.RefCount.RETAIN, List.of(result), instruction.line, null));
            ownedTemps.add(result);
        }
        // As in PHP, an unused result is released before the operands.
        if (result != null && lastUsed.contains(result) && !isLiveIn(handler, result))
            releaseTemp(result, null, instruction.line, handler);
        Temp preserved = ownership == Result.UNOWNED && ownedTemps.contains(result) ? result : null;
        for (Temp temp : lastUsed)
            if (!isLiveIn(handler, temp)) releaseTemp(temp, preserved, instruction.line, handler);
        for (Temp temp : lastUsed) releaseTemp(temp, preserved, instruction.line, nextHandler);
    }

    private void releaseTemp(Temp temp, @Nullable Temp preserved, int line, @Nullable BasicBlock handler) {
        if (!ownedTemps.remove(temp)) return;
        if (borrows.getOwnership(temp) == Result.OWNED)
            appendInstruction(new Instruction(Op.RefCount.RELEASE, List.of(temp), line, handler));
        else
            appendInstruction(new Instruction(
                    Op.RefCount.DROP, preserved == null ? List.of(temp) : List.of(temp, preserved), line, handler));
    }

    private void appendInstruction(Instruction instruction) {
        block.instructions.add(instruction);
        BasicBlock handler = instruction.handler;
        instruction.handler = handler == null || !Effects.mayThrow(instruction, block)
                ? null
                : getLandingPad(handler, instruction.line);
    }

    /**
     * Returns a chain of blocks that releases the temporaries not live in {@code handler} and then jumps to it. Chains
     * share suffixes.
     */
    private BasicBlock getLandingPad(BasicBlock handler, int line) {
        List<Temp> released = new ArrayList<>(ownedTemps);
        released.removeIf(temp -> isLiveIn(handler, temp));
        BasicBlock next = handler;
        List<Instruction> subjectHandler = subjectHandlers.get(handler);
        if (subjectHandler != null && !released.isEmpty() && released.getLast().unwindPriority == 0) {
            next = subjectHandler.getLast().successors.get(0);
            insertLoopSubjects(released, subjectHandler, next);
        }
        for (int i = released.size() - 1; i >= 0; i--) {
            Temp temp = released.get(i);
            BasicBlock target = next;
            next = landingPads.computeIfAbsent(List.of(temp, target), _ -> createLandingPad(temp, target, line));
        }
        return next;
    }

    /** Inserts what {@code subjectHandler} releases on its way to {@code next} after the operands of incomplete calls. */
    private void insertLoopSubjects(List<Temp> released, List<Instruction> subjectHandler, BasicBlock next) {
        int index = 0;
        while (released.get(index).unwindPriority > 0) index++;
        for (Instruction keepAlive : subjectHandler) {
            for (Operand operand : keepAlive.operands)
                if (operand instanceof Temp subject && ownedTemps.contains(subject) && !isLiveIn(next, subject))
                    released.add(index++, subject);
        }
    }

    private BasicBlock createLandingPad(Temp temp, BasicBlock target, int line) {
        BasicBlock landingPad = new BasicBlock();
        landingPad.unwinding = true;
        landingPad.instructions.add(new Instruction(
                borrows.getOwnership(temp) == Result.OWNED ? Op.RefCount.RELEASE : Op.RefCount.DROP,
                List.of(temp),
                line,
                null));
        landingPad.instructions.add(Instruction.createJump(target, line));
        blocks.add(landingPad);
        return landingPad;
    }

    private void releaseOnEdges(Instruction terminator) {
        List<Temp> atExit = List.copyOf(ownedTemps);
        int loopDepth = block.loopDepth;
        for (int i = 0; i < terminator.successors.size(); i++) {
            BasicBlock successor = terminator.successors.get(i);
            List<Temp> dead =
                    atExit.stream().filter(temp -> !isLiveIn(successor, temp)).toList();
            if (dead.isEmpty()) continue;
            BasicBlock edge = new BasicBlock();
            edge.unwinding = successor.unwinding;
            edge.loopDepth = loopDepth;
            terminator.successors.set(i, edge);
            startBlock(edge);
            ownedTemps.addAll(atExit);
            for (Temp temp : dead) releaseTemp(temp, null, terminator.line, entryHandlers.get(successor));
            appendInstruction(Instruction.createJump(successor, terminator.line));
        }
        if (terminator.op == Op.Terminator.SUSPEND) terminator.ownedAcrossSuspension = atExit;
    }
}
