package phpjvm.regex.vm;

import phpjvm.regex.charset.ByteSet;
import phpjvm.regex.syntax.Anchor;

/** The first execution tier, which needs no compilation. It is the reference semantics of the instructions. */
public final class Interpreter extends Engine {
    public static final Interpreter INSTANCE = new Interpreter();

    private Interpreter() {}

    /** Runs the program. An instruction signals failure by setting the position to -1. */
    @Override
    public int matchAt(MatchState machine, byte[] subjectBytes, int end, int start) {
        Instruction[] code = machine.program.code();
        boolean utf = machine.program.utf();
        int[] registers = machine.registers;
        int budget = machine.budget;
        int pos = start;
        int sp = 0;
        int next = 0;
        boolean retry = false;
        int saved = 0;
        for (int steps = 1; ; steps++) {
            int pc = next++;
            Instruction instruction = code[pc];
            switch (instruction.op) {
                case TEXT -> pos = MatchPrimitives.matchText(instruction, subjectBytes, pos, end);
                case CLASS ->
                    pos = instruction.max == 1
                            ? MatchPrimitives.matchMember(instruction, subjectBytes, pos, end)
                            : MatchPrimitives.matchFixedRepeat(instruction, subjectBytes, pos, end);
                case POSSESSIVE -> pos = matchRepeat(machine, instruction, subjectBytes, pos, end);
                case GREEDY -> {
                    int minPosition = retry ? saved : pos;
                    pos = backtrackToGuard(
                            instruction.guard,
                            subjectBytes,
                            retry ? pos - 1 : matchRepeat(machine, instruction, subjectBytes, pos, end),
                            minPosition,
                            end);
                    if (pos > minPosition) sp = machine.pushFrame(sp, pc, pos, minPosition);
                }
                case LAZY -> {
                    int remaining = retry ? saved : instruction.max;
                    for (boolean mustConsume = retry;
                            pos >= 0 && (mustConsume || !instruction.guard.containsByteAt(subjectBytes, pos, end));
                            mustConsume = false) {
                        if (instruction.leading) machine.restart = pos;
                        pos = remaining-- > 0 ? MatchPrimitives.matchMember(instruction, subjectBytes, pos, end) : -1;
                        steps++;
                    }
                    if (pos >= 0) sp = machine.pushFrame(sp, pc, pos, remaining);
                }
                case SPLIT -> {
                    int currentByte = pos < end ? subjectBytes[pos] & 0xFF : ByteSet.END;
                    if (retry || !instruction.guard.contains(currentByte)) {
                        next = instruction.other;
                    } else {
                        if (instruction.otherGuard.contains(currentByte)) sp = machine.pushFrame(sp, pc, pos, 0);
                        next = instruction.target;
                    }
                }
                case JUMP -> next = instruction.target;
                case ASSERT -> pos = testAnchor(instruction.anchor, machine, subjectBytes, pos, end) ? pos : -1;
                case STORE -> registers[instruction.register] = pos;
                case ENTER -> {
                    registers[instruction.register] = pos;
                    registers[instruction.register + 1] = sp;
                }
                case SAVE -> sp = machine.writeRegister(sp, instruction.register, pos, sp + MatchState.FRAME_SIZE);
                case CLOSE -> sp = machine.writeRegister(sp, instruction.register, registers[instruction.other], pos);
                case CLOSE_EMPTY -> sp = machine.closeEmptyGroups(sp, instruction.register, instruction.max, pos);
                case CUT -> sp = registers[instruction.register + 1];
                case CUT_CHOICES -> sp = machine.cutChoices(sp, instruction.register);
                case RESTORE -> pos = registers[instruction.register];
                case IF_AT -> next = registers[instruction.register] == pos ? instruction.target : next;
                case IF_SET -> next = registers[instruction.register] >= 0 ? instruction.target : next;
                case BACK -> {
                    int count = retry ? saved : instruction.max;
                    if (count > instruction.min) sp = machine.pushFrame(sp, pc, pos, count - 1);
                    pos = MatchPrimitives.moveBack(subjectBytes, pos, count, utf);
                }
                case BACKREFERENCE ->
                    pos = MatchPrimitives.matchBackreference(machine, instruction, subjectBytes, pos, end);
                case GRAPHEME -> pos = MatchPrimitives.findClusterEnd(subjectBytes, pos, end, utf);
                case CALL -> {
                    sp = machine.enterSubroutine(sp, pc);
                    next = instruction.target;
                }
                case RETURN -> {
                    next = machine.getCallerIndex() + 1;
                    sp = machine.leaveSubroutine(sp);
                }
                case MARK -> sp = machine.setMark(sp, pc);
                case VERB -> {
                    sp = retry ? machine.retryVerb(sp, pc, pos) : machine.pushFrame(sp, pc, pos, 0);
                    if (retry) pos = -1;
                }
                case FAIL -> pos = -1;
                case MATCH -> {
                    if (pos != machine.forbiddenEnd) return finishAttempt(machine, steps, pos);
                    pos = -1;
                }
            }
            retry = pos < 0;
            if (retry) {
                sp = machine.popChoice(sp);
                if (sp < 0) return finishAttempt(machine, steps, Engine.NO_MATCH);
                if (--budget < 0) return finishAttempt(machine, steps, Engine.BACKTRACK_LIMIT);
                next = machine.stack[sp];
                pos = machine.stack[sp + 1];
                saved = machine.stack[sp + 2];
            }
        }
    }

    private static int finishAttempt(MatchState machine, int steps, int result) {
        machine.stepCount = steps;
        return result;
    }

    private static int matchRepeat(MatchState machine, Instruction repeat, byte[] subjectBytes, int start, int end) {
        int pos = repeat.stopByte >= 0
                ? MatchPrimitives.scanToStopByte(machine, repeat.stopByte, start, end)
                : MatchPrimitives.matchRepeat(repeat, subjectBytes, start, end);
        if (repeat.leading) machine.restart = pos;
        return pos;
    }

    private static int backtrackToGuard(ByteSet guard, byte[] subjectBytes, int from, int minPosition, int end) {
        for (int pos = from; pos >= minPosition; pos--) {
            if (guard.containsByteAt(subjectBytes, pos, end)) return pos;
        }
        return -1;
    }

    private static boolean testAnchor(Anchor anchor, MatchState machine, byte[] subjectBytes, int pos, int end) {
        return switch (anchor) {
            case START -> pos == 0;
            case SEARCH_START -> pos == machine.searchStart;
            case LINE_START -> MatchPrimitives.isAtLineStart(subjectBytes, pos, end);
            case END -> pos == end;
            case LINE_END -> MatchPrimitives.isAtLineEnd(subjectBytes, pos, end);
            case LAST_LINE_END -> MatchPrimitives.isAtLastLineEnd(subjectBytes, pos, end);
            case BOUNDARY -> MatchPrimitives.isAtBoundary(subjectBytes, pos, end);
            case NO_BOUNDARY -> !MatchPrimitives.isAtBoundary(subjectBytes, pos, end);
            case UNICODE_BOUNDARY -> MatchPrimitives.isAtUnicodeBoundary(machine, subjectBytes, pos, end);
            case NO_UNICODE_BOUNDARY -> !MatchPrimitives.isAtUnicodeBoundary(machine, subjectBytes, pos, end);
        };
    }
}
