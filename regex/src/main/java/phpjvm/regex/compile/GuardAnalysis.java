package phpjvm.regex.compile;

import java.util.Arrays;
import phpjvm.regex.charset.ByteSet;
import phpjvm.regex.syntax.Anchor;
import phpjvm.regex.vm.Instruction;
import phpjvm.regex.vm.Instruction.Op;
import phpjvm.regex.vm.Program;

/**
 * Computes each instruction's first set: the bytes at the current position with which it can succeed. Choice points use
 * these guards to skip alternatives without pushing a frame, and repeats that cannot usefully backtrack become
 * possessive.
 */
public final class GuardAnalysis {
    private static final ByteSet LINE_END = ByteSet.of('\n').union(ByteSet.of(ByteSet.END));

    private final Instruction[] code;
    private final ByteSet[] firstSets;

    /** A cut discards choice points even if a failure follows, so first sets must not propagate across it. */
    private final boolean stopAtCuts;

    /** A verb inside a lookaround takes effect even if the continuation of the lookaround fails. */
    private final boolean stopAtLookarounds;

    private GuardAnalysis(Instruction[] code, boolean stopAtCuts, boolean stopAtLookarounds) {
        this.stopAtLookarounds = stopAtLookarounds;
        this.code = code;
        this.stopAtCuts = stopAtCuts;
        firstSets = new ByteSet[code.length];
        Arrays.fill(firstSets, ByteSet.NONE);
        // The iteration is backward, so another pass is required only if the set of a back-edge target changes.
        boolean[] isLoopHeader = new boolean[code.length];
        for (int pc = 0; pc < code.length; pc++) {
            Instruction instruction = code[pc];
            if (instruction.target >= 0 && instruction.target <= pc) isLoopHeader[instruction.target] = true;
            if (instruction.op == Op.SPLIT && instruction.other <= pc) isLoopHeader[instruction.other] = true;
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int pc = code.length - 1; pc >= 0; pc--) {
                ByteSet set = computeFirstSet(pc);
                changed |= isLoopHeader[pc] && !set.equals(firstSets[pc]);
                firstSets[pc] = set;
            }
        }
    }

    /** Sets the guards of {@code program} and returns the first set of the whole pattern. */
    public static ByteSet insertGuards(Program program, boolean hasCutVerb) {
        GuardAnalysis guards = new GuardAnalysis(program.code(), true, hasCutVerb);
        ByteSet insideCharacter = program.utf() ? ByteSet.CONTINUATIONS : ByteSet.NONE;
        boolean hasCut = false;
        for (int pc = 0; pc < program.code().length; pc++) {
            Instruction instruction = program.code()[pc];
            hasCut |= instruction.op == Op.CUT || instruction.op == Op.CUT_CHOICES;
            if (instruction.op == Op.SPLIT) {
                instruction.guard = guards.firstSets[instruction.target];
                instruction.otherGuard = guards.firstSets[instruction.other];
            } else if (instruction.op == Op.GREEDY || instruction.op == Op.LAZY) {
                instruction.guard = guards.firstSets[pc + 1].subtract(insideCharacter);
                boolean needsNoRetry = instruction.op == Op.GREEDY && guards.neverBacktracks(pc + 1);
                if (needsNoRetry || !instruction.guard.intersects(instruction.set)) instruction.op = Op.POSSESSIVE;
            }
        }
        ByteSet start = guards.firstSets[0];
        if ((hasCut || hasCutVerb) && start.contains(ByteSet.END)) {
            ByteSet successful = new GuardAnalysis(program.code(), false, false).firstSets[0];
            // If the pattern has a verb, PCRE2 skips start positions only when all matches start with the same byte.
            if (!hasCutVerb || (successful.size() == 1 && !successful.contains(ByteSet.END))) start = successful;
        }
        return start.subtract(insideCharacter);
    }

    private boolean neverBacktracks(int start) {
        int pc = start;
        while (code[pc].op == Op.STORE || code[pc].op == Op.CLOSE || (code[pc].op == Op.JUMP && code[pc].target > pc)) {
            pc = code[pc].op == Op.JUMP ? code[pc].target : pc + 1;
        }
        return code[pc].op == Op.MATCH || code[pc].op == Op.CUT || code[pc].op == Op.CUT_CHOICES;
    }

    private ByteSet computeFirstSet(int pc) {
        Instruction instruction = code[pc];
        return switch (instruction.op) {
            case TEXT -> firstSets[pc] != ByteSet.NONE ? firstSets[pc] : ByteSet.of(instruction.text.charAt(0));
            case CLASS -> instruction.set;
            case POSSESSIVE, GREEDY, LAZY -> instruction.set.union(firstSets[pc + 1]);
            case SPLIT -> firstSets[instruction.target].union(firstSets[instruction.other]);
            case JUMP, CALL -> firstSets[instruction.target];
            case IF_AT, IF_SET -> firstSets[instruction.target].union(firstSets[pc + 1]);
            case ASSERT -> firstSets[pc + 1].intersect(getAllowedBytes(instruction.anchor));
            case ENTER, SAVE ->
                instruction.other < 0 || stopAtLookarounds
                        ? firstSets[pc + 1]
                        : firstSets[pc + 1].intersect(firstSets[instruction.other]);
            case STORE, CLOSE, CLOSE_EMPTY, MARK -> firstSets[pc + 1];
            case CUT, CUT_CHOICES, VERB -> stopAtCuts ? ByteSet.ALL : firstSets[pc + 1];
            case GRAPHEME -> ByteSet.BYTES;
            case RESTORE, BACK, BACKREFERENCE, RETURN, MATCH -> ByteSet.ALL;
            case FAIL -> ByteSet.NONE;
        };
    }

    private static ByteSet getAllowedBytes(Anchor anchor) {
        if (anchor == Anchor.END) return ByteSet.of(ByteSet.END);
        return anchor == Anchor.LINE_END || anchor == Anchor.LAST_LINE_END ? LINE_END : ByteSet.ALL;
    }
}
