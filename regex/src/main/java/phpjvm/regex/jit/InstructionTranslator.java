package phpjvm.regex.jit;

import static org.objectweb.asm.Opcodes.*;
import static phpjvm.regex.jit.EngineWriter.*;

import org.objectweb.asm.Label;
import phpjvm.regex.charset.ByteSet;
import phpjvm.regex.syntax.Anchor;
import phpjvm.regex.syntax.Node;
import phpjvm.regex.vm.Instruction;
import phpjvm.regex.vm.Instruction.Op;
import phpjvm.regex.vm.Interpreter;
import phpjvm.regex.vm.MatchPrimitives;
import phpjvm.regex.vm.MatchState;
import phpjvm.regex.vm.Program;

/** Translates a range of instructions to one JVM method with the semantics of the {@link Interpreter}. */
final class InstructionTranslator {
    private static final int MAX_INLINE_TEXT_LENGTH = 16;
    private static final int MAX_UNROLLED_COUNT = 4;

    private final Program program;
    private final Instruction[] code;
    private final EngineWriter out = new EngineWriter();
    private final DispatchEmitter flow;
    private final int size;

    /** The jump target of a failed test. */
    private Label fail;

    /**
     * The index of a SPLIT whose frame is pushed only after the simple tests that start its first alternative succeed.
     */
    private int deferred = Instruction.NONE;

    InstructionTranslator(Program program, int from, int to) {
        this.program = program;
        this.code = program.code();
        flow = new DispatchEmitter(out, code, from, to);
        fail = flow.backtrack;
        flow.emitPrologue();
        for (int pc = from; pc < to; pc++) {
            if (flow.isJumpTarget(pc) || !isSimpleTest(code[pc].op))
                pushDeferredChoice(code[pc].op == Op.CUT && !flow.isJumpTarget(pc));
            out.bindLabel(flow.getLabel(pc));
            translateInstruction(pc, code[pc]);
        }
        pushDeferredChoice(false);
        if (to < code.length) out.emitJump(GOTO, flow.getLabel(to));
        flow.emitEpilogue();
        size = out.bindNewLabel().getOffset();
    }

    /** Returns the length of the method in bytes. */
    int getCodeSize() {
        return size;
    }

    byte[] toClassFile() {
        return out.toClassFile();
    }

    private void translateInstruction(int pc, Instruction instruction) {
        switch (instruction.op) {
            case TEXT -> emitText(pc, instruction.text);
            case CLASS -> emitFixedRepeat(pc, instruction);
            case POSSESSIVE -> emitRepeat(pc, instruction);
            case GREEDY -> emitGreedy(pc, instruction);
            case LAZY -> emitLazy(pc, instruction);
            case SPLIT -> emitSplit(pc, instruction);
            case JUMP -> out.emitJump(GOTO, flow.getLabel(instruction.target));
            case ASSERT -> emitAnchor(instruction.anchor);
            case STORE -> out.storeRegister(instruction.register, POS);
            case ENTER -> {
                out.storeRegister(instruction.register, POS);
                out.storeRegister(instruction.register + 1, SP);
            }
            case SAVE -> {
                loadStackOperands(instruction.register);
                out.loadLocals(POS);
                out.loadLocalPlus(SP, MatchState.FRAME_SIZE);
                out.callStackOperation(EngineMember.WRITE);
            }
            case CLOSE -> {
                loadStackOperands(instruction.register);
                out.loadRegister(instruction.other);
                out.loadLocals(POS);
                out.callStackOperation(EngineMember.WRITE);
            }
            case CLOSE_EMPTY -> {
                loadStackOperands(instruction.register);
                out.loadConstant(instruction.max);
                out.loadLocals(POS);
                out.callStackOperation(EngineMember.CLOSE_EMPTY);
            }
            case CUT -> {
                out.loadRegister(instruction.register + 1);
                out.storeLocal(SP);
            }
            case CUT_CHOICES -> {
                loadStackOperands(instruction.register);
                out.callStackOperation(EngineMember.CUT_CHOICES);
            }
            case RESTORE -> {
                out.loadRegister(instruction.register);
                out.storeLocal(POS);
            }
            case IF_AT -> {
                out.loadRegister(instruction.register);
                out.loadLocals(POS);
                out.emitJump(IF_ICMPEQ, flow.getLabel(instruction.target));
            }
            case IF_SET -> {
                out.loadRegister(instruction.register);
                out.emitJump(IFGE, flow.getLabel(instruction.target));
            }
            case BACK -> emitBack(pc, instruction);
            case BACKREFERENCE -> {
                out.loadLocals(MACHINE);
                out.loadInstruction(pc);
                callPrimitive(EngineMember.BACKREFERENCE, fail);
            }
            case GRAPHEME -> {
                out.loadLocals(BYTES, POS, END);
                out.loadConstant(program.utf() ? 1 : 0);
                out.callStatic(EngineMember.CLUSTER);
                updatePositionOrJump(fail);
            }
            case CALL -> {
                loadStackOperands(pc);
                out.callStackOperation(EngineMember.CALL);
                out.emitJump(GOTO, flow.getLabel(instruction.target));
            }
            case RETURN -> emitReturn();
            case MARK -> {
                loadStackOperands(pc);
                out.callStackOperation(EngineMember.MARK);
            }
            case VERB -> emitVerb(pc);
            case FAIL -> out.emitJump(GOTO, fail);
            case MATCH -> {
                out.loadField(EngineMember.FORBIDDEN_END);
                out.loadLocals(POS);
                out.emitJump(IF_ICMPEQ, fail);
                out.loadLocals(POS);
                out.emitOpcode(IRETURN);
            }
        }
    }

    /** Loads the receiver, the stack height and {@code constant} for a call of a {@link MatchState} method. */
    private void loadStackOperands(int constant) {
        out.loadLocals(MACHINE, SP);
        out.loadConstant(constant);
    }

    private void pushChoice(int pc, int positionLocal) {
        loadStackOperands(pc);
        out.loadLocals(positionLocal, SAVED);
        out.callStackOperation(EngineMember.PUSH);
    }

    /**
     * Calls a {@link MatchPrimitives} method whose leading operands, of {@code loadedTypes}, are already on the stack.
     */
    private void callPrimitive(EngineMember method, Label onFailure) {
        out.loadLocals(BYTES, POS, END);
        out.callStatic(method);
        updatePositionOrJump(onFailure);
    }

    /** Pops a position and stores it in POS, or jumps to {@code onFailure} if it is negative. */
    private void updatePositionOrJump(Label onFailure) {
        out.storeLocal(TEMP);
        out.loadLocals(TEMP);
        out.emitJump(IFLT, onFailure);
        out.copyLocal(TEMP, POS);
    }

    private void requireRemaining(int count) {
        if (count == 1) {
            out.emitCompareJump(POS, IF_ICMPGE, END, fail);
        } else {
            out.loadLocalPlus(END, -count);
            out.loadLocals(POS);
            out.emitJump(IF_ICMPLT, fail);
        }
    }

    private void emitText(int pc, String text) {
        if (text.length() > MAX_INLINE_TEXT_LENGTH) {
            out.loadInstruction(pc);
            callPrimitive(EngineMember.TEXT, fail);
            return;
        }
        requireRemaining(text.length());
        for (int i = 0; i < text.length(); i++) out.requireByte(ByteSet.of(text.charAt(i)), i, fail);
        out.incrementLocal(POS, text.length());
    }

    private void emitFixedRepeat(int pc, Instruction instruction) {
        if (instruction.max == 1) {
            emitMember(pc, instruction, fail);
        } else if (instruction.wide == null && instruction.max <= MAX_UNROLLED_COUNT) {
            requireRemaining(instruction.max);
            for (int i = 0; i < instruction.max; i++) out.requireByte(instruction.set, i, fail);
            out.incrementLocal(POS, instruction.max);
        } else {
            out.loadInstruction(pc);
            callPrimitive(EngineMember.EXACTLY, fail);
        }
    }

    /** Consumes one member of the class, or jumps with the position unchanged. */
    private void emitMember(int pc, Instruction instruction, Label onFailure) {
        out.emitCompareJump(POS, IF_ICMPGE, END, onFailure);
        Label done = new Label();
        if (instruction.wide != null) {
            Label ascii = new Label();
            out.loadByte(0);
            out.emitJump(IFGE, ascii);
            out.loadInstruction(pc);
            callPrimitive(EngineMember.MEMBER, onFailure);
            out.emitJump(GOTO, done);
            out.bindLabel(ascii);
        }
        out.requireByte(instruction.set, 0, onFailure);
        out.incrementLocal(POS, 1);
        out.bindLabel(done);
    }

    private void emitRepeat(int pc, Instruction instruction) {
        Label done = new Label();
        if (instruction.max == 1) {
            emitMember(pc, instruction, done);
        } else if (instruction.max != Node.UNBOUNDED) {
            out.setLocal(COUNT, instruction.max);
            Label top = out.bindNewLabel();
            emitMember(pc, instruction, done);
            out.incrementLocal(COUNT, -1);
            out.loadLocals(COUNT);
            out.emitJump(IFGT, top);
        } else if (instruction.stopByte != Instruction.NONE) {
            out.loadLocals(MACHINE);
            out.loadConstant(instruction.stopByte);
            out.loadLocals(POS, END);
            out.callStatic(EngineMember.RUN_UNTIL);
            out.storeLocal(POS);
        } else if (instruction.set.equals(ByteSet.BYTES)) {
            out.copyLocal(END, POS);
        } else {
            Label top = out.bindNewLabel();
            emitMember(pc, instruction, done);
            out.emitJump(GOTO, top);
        }
        out.bindLabel(done);
        if (instruction.leading) out.storeField(EngineMember.RESTART, POS);
    }

    /** Emits the backtracking entry of the instruction at {@code pc}; the frame's position is already restored. */
    private void emitRetryEntry(int pc) {
        flow.addRetryEntry(pc, out.bindNewLabel());
        out.readFrame(2, SAVED);
    }

    private void emitGreedy(int pc, Instruction instruction) {
        Label check = new Label();
        Label done = new Label();
        out.copyLocal(POS, SAVED);
        emitRepeat(pc, instruction);
        out.emitJump(GOTO, check);
        emitRetryEntry(pc);
        Label backtrackLoop = out.bindNewLabel();
        out.emitCompareJump(POS, IF_ICMPLE, SAVED, flow.backtrack);
        out.incrementLocal(POS, -1);
        out.bindLabel(check);
        out.requireGuard(instruction.guard, backtrackLoop);
        out.emitCompareJump(POS, IF_ICMPLE, SAVED, done);
        pushChoice(pc, POS);
        out.bindLabel(done);
    }

    private void emitLazy(int pc, Instruction instruction) {
        Label check = new Label();
        Label exhausted = instruction.leading ? new Label() : flow.backtrack;
        out.setLocal(SAVED, instruction.max);
        out.emitJump(GOTO, check);
        if (instruction.leading) {
            out.bindLabel(exhausted);
            out.storeField(EngineMember.RESTART, POS);
            out.emitJump(GOTO, flow.backtrack);
        }
        emitRetryEntry(pc);
        Label consumeLoop = out.bindNewLabel();
        if (instruction.max != Node.UNBOUNDED) {
            out.loadLocals(SAVED);
            out.emitJump(IFLE, exhausted);
            out.incrementLocal(SAVED, -1);
        }
        emitMember(pc, instruction, exhausted);
        out.bindLabel(check);
        out.requireGuard(instruction.guard, consumeLoop);
        pushChoice(pc, POS);
    }

    private void emitSplit(int pc, Instruction instruction) {
        out.requireGuard(instruction.guard, flow.getLabel(instruction.other));
        if (instruction.guard.intersects(instruction.otherGuard)) {
            flow.addRetryEntry(pc, flow.getLabel(instruction.other));
            boolean alwaysBoth =
                    instruction.guard.subtract(instruction.otherGuard).size() == 0;
            if (alwaysBoth && instruction.target == pc + 1 && isSimpleTest(code[pc + 1].op)) {
                deferChoice(pc, instruction);
                return;
            }
            Label single = new Label();
            if (!alwaysBoth) out.requireGuard(instruction.otherGuard, single);
            pushChoice(pc, POS);
            out.bindLabel(single);
        }
        if (instruction.target != pc + 1) out.emitJump(GOTO, flow.getLabel(instruction.target));
    }

    private static boolean isSimpleTest(Op op) {
        return op == Op.TEXT
                || op == Op.CLASS
                || op == Op.POSSESSIVE
                || op == Op.ASSERT
                || op == Op.STORE
                || op == Op.MATCH;
    }

    private void deferChoice(int pc, Instruction split) {
        Label tests = new Label();
        out.copyLocal(POS, CHOICE_POS);
        out.emitJump(GOTO, tests);
        fail = out.bindNewLabel();
        out.copyLocal(CHOICE_POS, POS);
        out.emitJump(GOTO, flow.getLabel(split.other));
        out.bindLabel(tests);
        deferred = pc;
    }

    private void pushDeferredChoice(boolean followedByCut) {
        if (deferred != Instruction.NONE && !followedByCut) pushChoice(deferred, CHOICE_POS);
        deferred = Instruction.NONE;
        fail = flow.backtrack;
    }

    private void emitAnchor(Anchor anchor) {
        switch (anchor) {
            case START -> {
                out.loadLocals(POS);
                out.emitJump(IFNE, fail);
            }
            case SEARCH_START -> {
                out.loadField(EngineMember.SEARCH_START);
                out.loadLocals(POS);
                out.emitJump(IF_ICMPNE, fail);
            }
            case END -> out.emitCompareJump(POS, IF_ICMPNE, END, fail);
            case LINE_START -> emitAnchorTest(EngineMember.AT_LINE_START, true);
            case LINE_END -> emitAnchorTest(EngineMember.AT_LINE_END, true);
            case LAST_LINE_END -> emitAnchorTest(EngineMember.AT_LAST_LINE_END, true);
            case BOUNDARY, NO_BOUNDARY -> emitAnchorTest(EngineMember.AT_BOUNDARY, anchor == Anchor.BOUNDARY);
            case UNICODE_BOUNDARY, NO_UNICODE_BOUNDARY -> {
                out.loadLocals(MACHINE);
                emitAnchorTest(EngineMember.AT_UNICODE_BOUNDARY, anchor == Anchor.UNICODE_BOUNDARY);
            }
        }
    }

    private void emitAnchorTest(EngineMember method, boolean expected) {
        out.loadLocals(BYTES, POS, END);
        out.callStatic(method);
        out.emitJump(expected ? IFEQ : IFNE, fail);
    }

    private void emitBack(int pc, Instruction instruction) {
        out.setLocal(SAVED, instruction.max);
        if (instruction.max > instruction.min) {
            Label choose = new Label();
            Label shortest = new Label();
            out.emitJump(GOTO, choose);
            emitRetryEntry(pc);
            out.incrementLocal(SAVED, -1);
            out.bindLabel(choose);
            out.loadLocalPlus(SAVED, -instruction.min);
            out.emitJump(IFLE, shortest);
            pushChoice(pc, POS);
            out.bindLabel(shortest);
        }
        out.loadLocals(BYTES, POS, SAVED);
        out.loadConstant(program.utf() ? 1 : 0);
        out.callStatic(EngineMember.BACK);
        updatePositionOrJump(fail);
    }

    private void emitReturn() {
        // The entry ~(caller + 1) runs the instruction after the call.
        out.loadConstant(~1);
        out.loadLocals(MACHINE);
        out.callMatchState(EngineMember.CALLER);
        out.emitOpcode(ISUB);
        out.storeLocal(TEMP);
        out.loadLocals(MACHINE, SP);
        out.callStackOperation(EngineMember.LEAVE);
        out.emitJump(GOTO, flow.dispatch);
    }

    private void emitVerb(int pc) {
        Label passed = new Label();
        pushChoice(pc, POS);
        out.emitJump(GOTO, passed);
        emitRetryEntry(pc);
        loadStackOperands(pc);
        out.loadLocals(POS);
        out.callStackOperation(EngineMember.RETRY_VERB);
        out.emitJump(GOTO, flow.backtrack);
        out.bindLabel(passed);
    }
}
