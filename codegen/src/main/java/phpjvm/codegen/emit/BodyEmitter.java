package phpjvm.codegen.emit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import phpjvm.codegen.alloc.SlotAllocator;
import phpjvm.codegen.alloc.ValueLocation;
import phpjvm.codegen.analysis.Effects;
import phpjvm.codegen.asm.Asm;
import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.call.HeapFrame;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.UnwindException;

/** Emits basic blocks into one JVM method: a whole function, or one part of a function with a heap frame. */
final class BodyEmitter implements Op.Visitor<BodyEmitter> {
    private final IrFunction function;
    private final OperandStackEmitter stack;
    private final MethodVisitor code;
    private final CallEmitter calls;
    private final VariableEmitter variables;

    /** The frame state of each block at which a method can be entered. */
    private final Map<BasicBlock, Integer> states;

    /** The minimum loop depth at which calls get guarded fast paths. */
    private final int minGuardedLoopDepth;

    private final Map<BasicBlock, Label> labels = new LinkedHashMap<>();
    private final Map<BasicBlock, Label> exceptionEntries = new LinkedHashMap<>();

    /** One stub for each handler block, because C1 rejects a method whose handler is also a jump target. */
    private final Map<BasicBlock, Label> handlerStubs = new LinkedHashMap<>();

    private BasicBlock block;
    private Instruction instruction;
    private @Nullable BasicBlock nextBlock;
    private int line = -1;

    BodyEmitter(
            IrFunction function,
            OperandStackEmitter stack,
            @Nullable SpecializationDispatcher dispatcher,
            Map<BasicBlock, Integer> states,
            int minGuardedLoopDepth) {
        this.function = function;
        this.stack = stack;
        this.code = stack.code;
        this.states = states;
        this.minGuardedLoopDepth = minGuardedLoopDepth;
        this.calls = new CallEmitter(stack, dispatcher);
        this.variables = new VariableEmitter(stack, function.pendingException);
        this.block = function.blocks.get(0);
        this.instruction = block.getTerminator();
    }

    /** Emits {@code blocks} and returns the size of the bytecode. */
    int emitMethod(List<BasicBlock> blocks) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        RuntimeMember.BODY_CONTEXT.emitLoad(code);
        code.visitVarInsn(Opcodes.ASTORE, stack.slots.context);
        if (states.isEmpty()) initializeVariables();
        else emitStateDispatch(blocks);
        // Place unwinding blocks last, so that the hot code is contiguous.
        List<BasicBlock> ordered = new ArrayList<>(blocks);
        ordered.sort(Comparator.comparing(each -> each.unwinding));
        for (int i = 0; i < ordered.size(); i++)
            emitBlock(ordered.get(i), i + 1 < ordered.size() ? ordered.get(i + 1) : null);
        emitTrampolines(new HashSet<>(blocks));
        Label end = new Label();
        code.visitLabel(end);
        return end.getOffset();
    }

    private void initializeVariables() {
        stack.borrowedArguments.emitRetains(stack);
        stack.slots.intArguments.forEach((parameter, slot) -> {
            code.visitVarInsn(Opcodes.LLOAD, slot);
            stack.storeResult(parameter, ValueLocation.Representation.LONG, Types.INT);
        });
        for (Var variable : function.vars)
            if (stack.slots.hasLocation(variable) && !function.parameters.contains(variable))
                stack.clearLocation(stack.slots.getLocation(variable));
    }

    static void loadFrameArrays(MethodVisitor code, SlotAllocator slots, int frameSlot) {
        code.visitVarInsn(Opcodes.ALOAD, frameSlot);
        RuntimeMember.FRAME_OBJECTS.emitLoad(code);
        code.visitVarInsn(Opcodes.ASTORE, slots.frameObjects);
        code.visitVarInsn(Opcodes.ALOAD, frameSlot);
        RuntimeMember.FRAME_BITS.emitLoad(code);
        code.visitVarInsn(Opcodes.ASTORE, slots.frameBits);
    }

    private void emitStateDispatch(List<BasicBlock> blocks) {
        loadFrameArrays(code, stack.slots, 1);
        code.visitVarInsn(Opcodes.ALOAD, 1);
        RuntimeMember.FRAME_STATE.emitLoad(code);
        setState(HeapFrame.NOT_SUSPENDED);
        List<BasicBlock> entries = blocks.stream().filter(states::containsKey).toList();
        Label[] targets = entries.stream().map(this::getLabel).toArray(Label[]::new);
        Asm.emitJumpTable(code, entries.stream().mapToInt(this::getState).toArray(), targets, targets[0]);
    }

    private int getState(BasicBlock entry) {
        return Objects.requireNonNull(states.get(entry));
    }

    private void setState(int state) {
        code.visitVarInsn(Opcodes.ALOAD, 1);
        Asm.pushInt(code, state);
        RuntimeMember.FRAME_STATE.emitStore(code);
    }

    /**
     * Returns true if {@code candidate} only releases values. Such a block keeps the exception on the operand stack.
     */
    private boolean isReleaseOnly(BasicBlock candidate) {
        return candidate.unwinding
                && !states.containsKey(candidate)
                && candidate.instructions.stream()
                        .allMatch(each -> (each.op instanceof Op.RefCount && each.op != Op.RefCount.RETAIN)
                                || each.op == Op.Store.END
                                || each.op == Op.Terminator.JUMP
                                || each.op == Op.Terminator.RETHROW);
    }

    /**
     * Emits the handler stubs, the transitions that move the exception between operand stack and variable, and the
     * exits to other parts.
     */
    private void emitTrampolines(Set<BasicBlock> localBlocks) {
        handlerStubs.forEach((target, label) -> {
            code.visitLabel(label);
            RuntimeMember.BEGIN_HANDLER.emitCall(code);
            code.visitJumpInsn(Opcodes.GOTO, getExceptionEntry(target));
        });
        for (BasicBlock target : List.copyOf(labels.keySet())) {
            if (!localBlocks.contains(target) || !isReleaseOnly(target)) continue;
            code.visitLabel(getLabel(target));
            variables.pushPendingException();
            code.visitJumpInsn(Opcodes.GOTO, getExceptionEntry(target));
        }
        exceptionEntries.forEach((target, label) -> {
            if (localBlocks.contains(target) && isReleaseOnly(target)) return;
            code.visitLabel(label);
            stack.storeBoxed(function.pendingException);
            code.visitJumpInsn(Opcodes.GOTO, getLabel(target));
        });
        labels.forEach((target, label) -> {
            if (localBlocks.contains(target)) return;
            code.visitLabel(label);
            setState(getState(target));
            Asm.emitReturnNull(code);
        });
    }

    /** Returns the label that enters {@code target} with the exception on the operand stack. */
    private Label getExceptionEntry(BasicBlock target) {
        return exceptionEntries.computeIfAbsent(target, _ -> new Label());
    }

    private void emitReleases(BasicBlock emitted, @Nullable BasicBlock next) {
        code.visitLabel(getExceptionEntry(emitted));
        for (Instruction each : emitted.instructions) {
            markLine(each);
            if (each.op == Op.Terminator.RETHROW) code.visitInsn(Opcodes.ATHROW);
            else if (each.op != Op.Terminator.JUMP) variables.emitUnwindingCleanup(each);
            else if (each.successors.get(0) != next || !isReleaseOnly(each.successors.get(0)))
                code.visitJumpInsn(Opcodes.GOTO, getExceptionEntry(each.successors.get(0)));
        }
    }

    private void markLine(Instruction marked) {
        if (marked.line == line || marked.op == Op.Terminator.JUMP) return;
        line = marked.line;
        code.visitLineNumber(stack.owner.lines.encodeLine(line), markPosition());
    }

    private Label getLabel(BasicBlock target) {
        return labels.computeIfAbsent(target, _ -> new Label());
    }

    /** Consecutive instructions with the same handler share one exception table entry. */
    private void emitBlock(BasicBlock emitted, @Nullable BasicBlock next) {
        if (isReleaseOnly(emitted)) {
            emitReleases(emitted, next);
            return;
        }
        block = emitted;
        nextBlock = next == null || isReleaseOnly(next) ? null : next;
        code.visitLabel(getLabel(emitted));
        List<Instruction> instructions = emitted.instructions;
        Label end = new Label();
        int last = -1;
        for (int i = 0; i < instructions.size(); i++) {
            instruction = instructions.get(i);
            if (instruction.handler != null && i > last) {
                last = findLastWithSameHandler(i);
                end = new Label();
                Label start = new Label();
                code.visitTryCatchBlock(
                        start,
                        end,
                        handlerStubs.computeIfAbsent(instruction.handler, _ -> new Label()),
                        Asm.getInternalName(UnwindException.class));
                code.visitLabel(start);
            }
            markLine(instruction);
            if (!instruction.coalesced || instruction.op == Op.Terminator.BRANCH) instruction.op.accept(this);
            if (i == last) code.visitLabel(end);
        }
    }

    private int findLastWithSameHandler(int first) {
        int last = first;
        for (int i = first + 1; i < block.instructions.size(); i++) {
            Instruction later = block.instructions.get(i);
            if (later.handler == instruction.handler) last = i;
            else if (Effects.mayThrow(later, block)) break;
        }
        return last;
    }

    private Label markPosition() {
        Label label = new Label();
        code.visitLabel(label);
        return label;
    }

    @Override
    public BodyEmitter visitMove(Op.Move op) {
        stack.emitMove(
                instruction.getLastOperand(), Objects.requireNonNull(instruction.result), instruction.producedTypes);
        return this;
    }

    @Override
    public BodyEmitter visitLoad(Op.Load op) {
        variables.emitLoad(instruction, op.name());
        return this;
    }

    @Override
    public BodyEmitter visitStore(Op.Store op) {
        variables.emitStore(instruction, op, block.unwinding);
        return this;
    }

    @Override
    public BodyEmitter visitCall(Op.Call op) {
        calls.emitJavaCall(instruction, block.loopDepth >= minGuardedLoopDepth);
        return this;
    }

    @Override
    public BodyEmitter visitInvoke(Op.Invoke op) {
        calls.emitPhpCall(instruction);
        return this;
    }

    @Override
    public BodyEmitter visitMakeThunk(Op.MakeThunk op) {
        calls.emitMakeThunk(instruction);
        return this;
    }

    @Override
    public BodyEmitter visitRefCount(Op.RefCount op) {
        variables.emitRefCount(instruction, op, block.unwinding);
        return this;
    }

    @Override
    public BodyEmitter visitTerminator(Op.Terminator op) {
        List<BasicBlock> successors = instruction.successors;
        switch (op) {
            case JUMP -> emitJump(successors.get(0));
            case BRANCH -> {
                boolean inverted = successors.get(0) == nextBlock;
                stack.pushBoolean(instruction.getLastOperand());
                code.visitJumpInsn(inverted ? Opcodes.IFEQ : Opcodes.IFNE, getLabel(successors.get(inverted ? 1 : 0)));
                emitJump(successors.get(inverted ? 0 : 1));
            }
            case SWITCH -> {
                stack.pushInt(instruction.getLastOperand());
                int last = successors.size() - 1;
                Asm.emitJumpTable(
                        code,
                        IntStream.range(0, last).toArray(),
                        successors.subList(0, last).stream().map(this::getLabel).toArray(Label[]::new),
                        getLabel(successors.get(last)));
            }
            case SUSPEND -> {
                setState(getState(successors.get(0)));
                emitReturn(instruction.getLastOperand());
            }
            case RETURN -> emitReturn(instruction.getLastOperand());
            case RETHROW -> {
                variables.pushPendingException();
                code.visitInsn(Opcodes.ATHROW);
            }
        }
        return this;
    }

    private void emitJump(BasicBlock target) {
        if (target != nextBlock) code.visitJumpInsn(Opcodes.GOTO, getLabel(target));
    }

    private void emitReturn(Operand result) {
        if (stack.hasBits(result)) {
            stack.pushContext();
            stack.pushBits(result);
            RuntimeMember.CONTEXT_BITS.emitStore(code);
        }
        stack.pushTag(result);
        code.visitInsn(Opcodes.ARETURN);
    }
}
