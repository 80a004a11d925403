package phpjvm.regex.jit;

import static org.objectweb.asm.Opcodes.*;
import static phpjvm.regex.jit.EngineWriter.*;

import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import phpjvm.regex.vm.Engine;
import phpjvm.regex.vm.Instruction;
import phpjvm.regex.vm.Instruction.Op;

/**
 * Emits the control flow of a generated method that covers a range of instructions. Retries, subroutine returns and
 * transfers from other parts share one switch on an entry number; see {@link SplitEngine#matchAt}.
 */
final class DispatchEmitter {
    /** Pops the most recent choice point and retries it. */
    final Label backtrack = new Label();

    /** Jumps to the entry whose number is in TEMP. */
    final Label dispatch = new Label();

    private final Label transfer = new Label();
    private final EngineWriter out;
    private final int from;
    private final int to;
    private final boolean isWholeProgram;
    private final Map<Integer, Label> labels = new TreeMap<>();
    private final Map<Integer, Label> entries = new TreeMap<>();
    private final BitSet jumpTargets = new BitSet();

    DispatchEmitter(EngineWriter out, Instruction[] code, int from, int to) {
        this.out = out;
        this.from = from;
        this.to = to;
        isWholeProgram = from == 0 && to == code.length;
        findJumps(code);
    }

    /** Returns true if the instruction at {@code pc} is reachable other than by fall-through. */
    boolean isJumpTarget(int pc) {
        return jumpTargets.get(pc);
    }

    void addRetryEntry(int pc, Label label) {
        entries.put(pc, label);
    }

    private void findJumps(Instruction[] code) {
        for (int pc = 0; pc < code.length; pc++) {
            Instruction instruction = code[pc];
            if (instruction.target != Instruction.NONE && !(instruction.op == Op.SPLIT && instruction.target == pc + 1))
                recordJump(pc, instruction.target);
            if (instruction.op == Op.SPLIT) recordJump(pc, instruction.other);
            if (instruction.op == Op.CALL) recordJump(Instruction.NONE, pc + 1);
        }
        if (!isWholeProgram) recordJump(Instruction.NONE, from);
    }

    private void recordJump(int source, int target) {
        jumpTargets.set(target);
        if (isInRange(target) && !isInRange(source)) entries.put(~target, getLabel(target));
    }

    private boolean isInRange(int pc) {
        return pc >= from && pc < to;
    }

    Label getLabel(int pc) {
        Label label = labels.get(pc);
        if (label == null) {
            label = new Label();
            labels.put(pc, label);
        }
        return label;
    }

    void emitPrologue() {
        out.loadField(EngineMember.REGISTERS);
        out.storeLocal(REGISTERS);
        out.loadField(EngineMember.BUDGET);
        out.storeLocal(BUDGET);
        out.setLocal(SAVED, 0);
        out.setLocal(SP, 0);
        if (isWholeProgram) return;
        out.loadField(EngineMember.HANDED_SP);
        out.storeLocal(SP);
        out.loadField(EngineMember.HANDED_ENTRY);
        out.storeLocal(TEMP);
        out.emitJump(GOTO, dispatch);
    }

    void emitEpilogue() {
        for (Map.Entry<Integer, Label> target : labels.entrySet()) {
            if (isInRange(target.getKey())) continue;
            out.bindLabel(target.getValue());
            out.setLocal(TEMP, ~target.getKey());
            out.emitJump(GOTO, transfer);
        }
        Label noMatch = new Label();
        Label overBudget = new Label();
        out.bindLabel(backtrack);
        out.loadLocals(SP);
        out.emitJump(IFEQ, noMatch);
        out.loadLocals(MACHINE, SP);
        out.callStackOperation(EngineMember.POP_CHOICE);
        out.loadLocals(SP);
        out.emitJump(IFLT, noMatch);
        out.incrementLocal(BUDGET, -1);
        out.loadLocals(BUDGET);
        out.emitJump(IFLT, overBudget);
        out.readFrame(1, POS);
        out.readFrame(0, TEMP);
        out.bindLabel(dispatch);
        int[] keys = new int[entries.size()];
        int count = 0;
        for (int key : entries.keySet()) keys[count++] = key;
        out.loadLocals(TEMP);
        out.code.visitLookupSwitchInsn(
                isWholeProgram ? noMatch : transfer, keys, entries.values().toArray(new Label[0]));
        emitReturn(noMatch, Engine.NO_MATCH);
        emitReturn(overBudget, Engine.BACKTRACK_LIMIT);
        if (isWholeProgram) return;
        out.bindLabel(transfer);
        out.storeField(EngineMember.HANDED_ENTRY, TEMP);
        out.storeField(EngineMember.HANDED_POS, POS);
        out.storeField(EngineMember.HANDED_SP, SP);
        out.storeField(EngineMember.BUDGET, BUDGET);
        emitReturn(new Label(), SplitEngine.TRANSFERRED);
    }

    private void emitReturn(Label label, int value) {
        out.bindLabel(label);
        out.loadConstant(value);
        out.emitOpcode(IRETURN);
    }
}
