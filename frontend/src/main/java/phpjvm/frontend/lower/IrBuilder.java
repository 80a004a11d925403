package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Callee;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.call.OperandList;
import phpjvm.runtime.decl.Types;

/** Appends IR instructions to the basic blocks of one function. */
final class IrBuilder {
    /** Limits on one instruction, which cannot be split across JVM methods. */
    private static final int MAX_VARIADIC_OPERANDS = 64;

    private static final int MAX_SWITCH_CASES = 256;

    final IrFunction function = new IrFunction();
    private final BasicBlock entry = new BasicBlock();
    private BasicBlock current = entry;

    /** The outermost exception handler, which releases the variables and rethrows. */
    final BasicBlock unwindExit = new BasicBlock();

    /** The exception handler assigned to newly emitted instructions. */
    BasicBlock handler = unwindExit;

    int line;
    int loopDepth;

    /** Called after each instruction that assigns a variable, and may emit further instructions. */
    @Nullable
    Consumer<Instruction> storeListener;

    IrBuilder(int line) {
        this.line = line;
        unwindExit.unwinding = true;
        BasicBlock body = new BasicBlock();
        function.blocks.add(entry);
        emitJump(body);
        startBlock(body);
    }

    /**
     * Makes {@code block} the current block. If the previous block has no terminator, it falls through to
     * {@code block}.
     */
    void startBlock(BasicBlock block) {
        if (isCurrentBlockOpen()) emitJump(block);
        block.loopDepth = loopDepth;
        function.blocks.add(block);
        current = block;
    }

    private boolean isCurrentBlockOpen() {
        return current.instructions.isEmpty() || !(current.getTerminator().op instanceof Op.Terminator);
    }

    /** Appends {@code instructions} to the entry block, for setup that is found to be necessary during lowering. */
    void emitAtEntry(Runnable instructions) {
        BasicBlock savedBlock = current;
        BasicBlock savedHandler = handler;
        Instruction terminator = entry.instructions.removeLast();
        current = entry;
        handler = unwindExit;
        instructions.run();
        entry.instructions.add(terminator);
        current = savedBlock;
        handler = savedHandler;
    }

    /**
     * Emits {@code instructions} into {@code block} without changing the current block. They must end with a
     * terminator.
     */
    void emitOutOfLine(BasicBlock block, Runnable instructions) {
        BasicBlock savedBlock = current;
        function.blocks.add(block);
        current = block;
        instructions.run();
        current = savedBlock;
    }

    /** Lowers {@code region} with a handler that runs {@code cleanup} and propagates the exception. */
    <T> T emitWithCleanup(Runnable cleanup, Supplier<T> region) {
        BasicBlock outer = handler;
        handler = createCleanupBlock(cleanup);
        T result = region.get();
        handler = outer;
        return result;
    }

    /** Returns a handler block that runs {@code cleanup} and jumps to the current handler. */
    BasicBlock createCleanupBlock(Runnable cleanup) {
        BasicBlock block = createUnwindingBlock();
        emitOutOfLine(block, () -> {
            cleanup.run();
            emitJump(handler);
        });
        return block;
    }

    static BasicBlock createUnwindingBlock() {
        BasicBlock block = new BasicBlock();
        block.unwinding = true;
        return block;
    }

    Instruction emitInstruction(Op op, List<? extends Operand> operands) {
        // Code after a jump is unreachable, but still needs a block.
        if (!isCurrentBlockOpen()) startBlock(new BasicBlock());
        Instruction instruction = new Instruction(op, operands, line, handler);
        current.instructions.add(instruction);
        return instruction;
    }

    Temp emitWithResult(Op op, List<? extends Operand> operands) {
        Temp result = function.newTemp();
        emitInstruction(op, operands).result = result;
        return result;
    }

    Temp emitCall(Callee callee, Operand... operands) {
        return emitCall(callee, List.of(operands));
    }

    Temp emitCall(Callee callee, List<? extends Operand> operands) {
        return emitWithResult(new Op.Call(callee, 0, 0), operands);
    }

    /** Emits a call without a result. */
    void emitVoidCall(Callee callee, Operand... operands) {
        emitInstruction(new Op.Call(callee, 0, 0), List.of(operands));
    }

    /**
     * Emits a conversion whose result type is the mask {@code types}, and which returns an operand of those types
     * unchanged.
     */
    Temp emitConversion(RuntimeHelper helper, int types, Operand... operands) {
        return emitWithResult(new Op.Call(helper, types, types), List.of(operands));
    }

    /** Stores {@code call(leading..., variable)} back into {@code variable}. */
    void emitUpdate(Var variable, Op.Call call, Operand... leading) {
        List<Operand> operands = new ArrayList<>(List.of(leading));
        operands.add(variable.createUse());
        setTarget(emitInstruction(call, operands), variable);
    }

    void emitStore(Op.Store store, Var variable, Operand... operands) {
        setTarget(emitInstruction(store, List.of(operands)), variable);
    }

    private void setTarget(Instruction store, Var variable) {
        store.target = variable;
        if (storeListener != null) storeListener.accept(store);
    }

    Temp emitTake(Var variable) {
        Temp result = function.newTemp();
        Instruction instruction = emitInstruction(Op.Store.TAKE, List.of());
        instruction.target = variable;
        instruction.result = result;
        return result;
    }

    /** Assigns {@code value} to {@code destination}, a temporary that is defined on several control-flow paths. */
    void emitMove(Temp destination, Operand value) {
        emitInstruction(Op.Move.ANY, List.of(value)).result = destination;
    }

    void emitKeepAlive(Operand value) {
        if (value instanceof Temp) emitInstruction(Op.RefCount.KEEP_ALIVE, List.of(value));
    }

    void emitTerminator(Op.Terminator terminator, List<Operand> operands, List<BasicBlock> successors) {
        emitInstruction(terminator, operands).successors.addAll(successors);
    }

    void emitJump(BasicBlock target) {
        emitTerminator(Op.Terminator.JUMP, List.of(), List.of(target));
    }

    void emitBranch(Operand condition, BasicBlock ifTrue, BasicBlock ifFalse) {
        emitTerminator(Op.Terminator.BRANCH, List.of(condition), List.of(ifTrue, ifFalse));
    }

    /** Emits a jump to {@code targets.get(index)}, or to the last target if {@code index} is out of range. */
    void emitSwitch(Operand index, List<BasicBlock> targets) {
        if (targets.size() <= MAX_SWITCH_CASES + 1) {
            emitTerminator(Op.Terminator.SWITCH, List.of(index), targets);
            return;
        }
        List<BasicBlock> firstTargets = new ArrayList<>(targets.subList(0, MAX_SWITCH_CASES));
        firstTargets.add(new BasicBlock());
        emitSwitch(index, firstTargets);
        startBlock(firstTargets.getLast());
        emitSwitch(
                emitWithResult(
                        new Op.Call(RuntimeHelper.SUBTRACT, Types.INT, 0), List.of(index, Const.of(MAX_SWITCH_CASES))),
                targets.subList(MAX_SWITCH_CASES, targets.size()));
    }

    /** Lowers each of {@code items} to a variadic operand. Many operands are packed into one {@link OperandList}. */
    <T> List<Operand> emitVariadicOperands(List<T> items, Function<T, Operand> lowering) {
        if (items.size() <= MAX_VARIADIC_OPERANDS)
            return items.stream().map(lowering).toList();
        Temp list = emitCall(RuntimeHelper.NEW_OPERAND_LIST);
        for (T item : items) emitVoidCall(RuntimeHelper.ADD_OPERAND, list, lowering.apply(item));
        return List.of(list);
    }

    /** Emits {@code condition ? ifTrue : ifFalse}. */
    Temp emitConditional(Operand condition, Supplier<Operand> ifTrue, Supplier<Operand> ifFalse) {
        return emitConditional(
                (trueBlock, falseBlock) -> emitBranch(condition, trueBlock, falseBlock), ifTrue, ifFalse);
    }

    Temp emitConditional(BiConsumer<BasicBlock, BasicBlock> test, Supplier<Operand> ifTrue, Supplier<Operand> ifFalse) {
        Temp result = function.newTemp();
        BasicBlock trueBlock = new BasicBlock();
        BasicBlock falseBlock = new BasicBlock();
        BasicBlock done = new BasicBlock();
        test.accept(trueBlock, falseBlock);
        startBlock(trueBlock);
        emitMove(result, ifTrue.get());
        emitJump(done);
        startBlock(falseBlock);
        emitMove(result, ifFalse.get());
        startBlock(done);
        return result;
    }

    /** Emits {@code instructions} so that they run only if {@code condition} equals {@code expected}. */
    void emitIf(Operand condition, boolean expected, Runnable instructions) {
        BasicBlock then = new BasicBlock();
        BasicBlock done = new BasicBlock();
        emitBranch(condition, expected ? then : done, expected ? done : then);
        startBlock(then);
        instructions.run();
        startBlock(done);
    }

    /** Makes {@code unwind} the pending exception and jumps to the current handler, without a JVM throw. */
    void emitThrow(Operand unwind) {
        emitStore(Op.Store.BIND, function.pendingException, unwind);
        emitJump(handler);
    }

    /** Emits a throw of PHP's {@code Error} with {@code message}, and returns a placeholder result. */
    Operand emitThrowError(String message) {
        emitThrow(emitCall(RuntimeHelper.NEW_ERROR, Const.of(message)));
        return Const.NULL;
    }
}
