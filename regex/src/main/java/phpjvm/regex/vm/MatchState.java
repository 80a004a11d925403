package phpjvm.regex.vm;

import java.util.Arrays;
import phpjvm.regex.syntax.Node.VerbKind;

/**
 * The registers and backtrack stack of a match, and the operations on them that both engines share.
 *
 * <p>A stack frame is three ints. A choice holds the index of the instruction to retry, a position and one more value.
 * An undo frame holds the complement of a register pair's index, which is negative, and the pair's earlier values.
 * Engines keep the stack height, {@code sp}, in a local; methods that change it return the new one.
 */
public final class MatchState {
    public static final int FRAME_SIZE = 3;
    static final int NO_RESTART = Integer.MAX_VALUE;
    private static final int INITIAL_STACK_SIZE = 64 * FRAME_SIZE;
    private static final int MAX_RETAINED_STACK_SIZE = 1 << 18;

    /** Thrown when the backtrack stack reaches its limit. */
    public static final class StackLimitException extends RuntimeException {
        private static final long serialVersionUID = 1;

        StackLimitException() {
            super(null, null, false, false);
        }
    }

    public Program program = new Program(new Instruction[0], 0, 0, false);
    public String subject = "";
    public int[] registers = new int[32];
    public int[] stack = new int[INITIAL_STACK_SIZE];
    public int searchStart;

    /** The end offset that would make the match empty at the search start, if that is disallowed; otherwise -1. */
    public int forbiddenEnd;

    /** The minimum start position of the next attempt. */
    public int restart;

    /** The number of retries remaining for the current attempt. */
    public int budget;

    /** The number of instructions that the interpreter executed in the last attempt. */
    public int stepCount;

    /** The state that one part of a split engine transfers to the next. */
    public int transferEntry;

    public int transferPos;
    public int transferSp;

    private int stackLimit = Engine.DEFAULT_DEPTH_LIMIT * FRAME_SIZE;

    public void setDepthLimit(int frames) {
        stackLimit = Math.min(Math.max(frames, 0), Integer.MAX_VALUE / (2 * FRAME_SIZE)) * FRAME_SIZE;
        if (stack.length > stackLimit) stack = new int[stackLimit];
    }

    public void resetForProgram(Program next) {
        // A reference store executes a GC write barrier, so skip it if the value is unchanged.
        if (program != next) {
            program = next;
            if (registers.length < next.registerCount()) registers = new int[next.registerCount()];
        }
        int[] values = registers;
        int mark = Program.getMarkRegister(next.groupCount());
        values[mark] = -1;
        for (int register = 2; register < mark; register += 2) values[register] = -1;
    }

    public void releaseLargeStack() {
        if (stack.length > MAX_RETAINED_STACK_SIZE) stack = new int[Math.min(INITIAL_STACK_SIZE, stackLimit)];
    }

    public Instruction getInstruction(int pc) {
        return program.code()[pc];
    }

    public int pushFrame(int sp, int kind, int first, int second) {
        int[] frames = sp < stack.length ? stack : growStack();
        frames[sp] = kind;
        frames[sp + 1] = first;
        frames[sp + 2] = second;
        return sp + FRAME_SIZE;
    }

    private int[] growStack() {
        if (stack.length >= stackLimit) throw new StackLimitException();
        stack = Arrays.copyOf(stack, Math.min(Math.max(2 * stack.length, INITIAL_STACK_SIZE), stackLimit));
        return stack;
    }

    /** Writes a register pair and pushes an undo frame. Returns the new stack height. */
    public int writeRegister(int sp, int register, int first, int second) {
        int[] values = registers;
        int newSp = pushFrame(sp, ~register, values[register], values[register + 1]);
        values[register] = first;
        values[register + 1] = second;
        return newSp;
    }

    public int closeEmptyGroups(int sp, int register, int count, int pos) {
        int top = sp;
        for (int i = 0; i < count; i++) top = writeRegister(top, register + 2 * i, pos, pos);
        return top;
    }

    /**
     * Pops frames up to and including the topmost choice. Returns its index, which is the new height, or a negative
     * value if there is none.
     */
    public int popChoice(int sp) {
        int[] frames = stack;
        int top = sp - FRAME_SIZE;
        for (; top >= 0 && frames[top] < 0; top -= FRAME_SIZE) applyUndoFrame(frames, top);
        return top;
    }

    private void applyUndoFrame(int[] frames, int frame) {
        registers[~frames[frame]] = frames[frame + 1];
        registers[~frames[frame] + 1] = frames[frame + 2];
    }

    private int unwindTo(int sp, int height) {
        for (int top = sp - FRAME_SIZE; top >= height; top -= FRAME_SIZE) {
            if (stack[top] < 0) applyUndoFrame(stack, top);
        }
        return Math.min(sp, height);
    }

    public int cutChoices(int sp, int register) {
        int[] frames = stack;
        int newSp = registers[register + 1];
        for (int frame = newSp; frame < sp; frame += FRAME_SIZE) {
            if (frames[frame] < 0) newSp = pushFrame(newSp, frames[frame], frames[frame + 1], frames[frame + 2]);
        }
        return newSp;
    }

    /**
     * Pushes undo frames for the registers that the callee writes; backtracking and {@link #leaveSubroutine} both use
     * them.
     */
    public int enterSubroutine(int sp, int pc) {
        int top = sp;
        for (int register : program.code()[pc].registers) {
            top = pushFrame(top, ~register, registers[register], registers[register + 1]);
        }
        int call = Program.getCallRegister(program.groupCount());
        registers[call] = pc;
        registers[call + 1] = sp;
        return top;
    }

    /** Returns the index of the innermost CALL instruction. */
    public int getCallerIndex() {
        return registers[Program.getCallRegister(program.groupCount())];
    }

    /** Restores the caller's registers with undo frames, so that backtracking can re-enter the subroutine. */
    public int leaveSubroutine(int sp) {
        int frame = registers[Program.getCallRegister(program.groupCount()) + 1];
        int top = sp;
        for (int register : program.code()[getCallerIndex()].registers) {
            top = writeRegister(top, register, stack[frame + 1], stack[frame + 2]);
            frame += FRAME_SIZE;
        }
        return top;
    }

    public int setMark(int sp, int pc) {
        return writeRegister(sp, Program.getMarkRegister(program.groupCount()), pc, 0);
    }

    /**
     * Handles backtracking into the verb at {@code pc}, executed at {@code pos}: discards the choice points that it
     * excludes.
     */
    public int retryVerb(int sp, int pc, int pos) {
        Instruction verb = program.code()[pc];
        if (verb.verb == VerbKind.MARK) return sp;
        int skipTo = verb.verb == VerbKind.SKIP && !verb.text.isEmpty() ? findMarkPosition(sp, verb.text) : pos;
        if (skipTo < 0) return sp;
        if (verb.register != Instruction.NONE) return unwindTo(sp, registers[verb.register + 1]);
        if (verb.verb == VerbKind.COMMIT) restart = NO_RESTART;
        if (verb.verb == VerbKind.SKIP) restart = skipTo;
        return unwindTo(sp, 0);
    }

    private int findMarkPosition(int sp, String name) {
        for (int frame = sp - FRAME_SIZE; frame >= 0; frame -= FRAME_SIZE) {
            if (stack[frame] < 0) continue;
            Instruction choice = program.code()[stack[frame]];
            if (choice.verb == VerbKind.MARK && choice.text.equals(name)) return stack[frame + 1];
        }
        return -1;
    }
}
