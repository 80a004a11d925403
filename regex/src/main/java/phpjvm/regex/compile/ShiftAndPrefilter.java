package phpjvm.regex.compile;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.charset.ByteSet;
import phpjvm.regex.vm.Instruction;
import phpjvm.regex.vm.Program;

/**
 * Finds candidate start positions with the shift-and algorithm, over the possible values of the first bytes of a match.
 * It is more selective than a first-byte scan, which stops at every h when searching for a caseless "http".
 */
final class ShiftAndPrefilter {
    private static final int MAX_LENGTH = 8;

    private final int length;

    /** For each byte value, bit i is set if it can be byte i of a match. */
    private final byte[] masks = new byte[256];

    private ShiftAndPrefilter(ByteSet[] sets, int length) {
        this.length = length;
        for (int i = 0; i < length; i++) {
            for (int b = 0; b < masks.length; b++) masks[b] |= (byte) (sets[i].contains(b) ? 1 << i : 0);
        }
    }

    /** Returns null if fewer than two leading bytes are constrained. */
    static @Nullable ShiftAndPrefilter of(Program program, ByteSet first) {
        PrefixAnalysis analysis = new PrefixAnalysis(program);
        analysis.sets[0] = first;
        return analysis.prefixLength < 2 ? null : new ShiftAndPrefilter(analysis.sets, analysis.prefixLength);
    }

    /** Returns the first candidate position at or after {@code from}, or -1. */
    int findCandidate(byte[] subjectBytes, int from, int end) {
        byte[] table = masks;
        int complete = 1 << (length - 1);
        int state = 0;
        for (int pos = from; pos < end; pos++) {
            state = (2 * state + 1) & table[subjectBytes[pos] & 0xFF];
            if ((state & complete) != 0) return pos - length + 1;
        }
        return -1;
    }

    /** Computes the byte sets of the first MAX_LENGTH offsets over all paths through the program. */
    private static final class PrefixAnalysis {
        final ByteSet[] sets = new ByteSet[MAX_LENGTH];

        /** The number of leading bytes that every match has and that the analysis determined. */
        int prefixLength = MAX_LENGTH;

        /** For each instruction, a bit mask of the match offsets at which it can execute. */
        private final int[] reached;

        private boolean changed;

        PrefixAnalysis(Program program) {
            Instruction[] code = program.code();
            Arrays.fill(sets, ByteSet.NONE);
            reached = new int[code.length];
            for (markReached(0, 1); changed; ) {
                changed = false;
                for (int pc = 0; pc < code.length; pc++) {
                    if (reached[pc] != 0) visitInstruction(pc, code[pc], reached[pc]);
                }
            }
        }

        private void markReached(int pc, int offsets) {
            int newOffsets = offsets & ((1 << MAX_LENGTH) - 1) & ~reached[pc];
            changed |= newOffsets != 0;
            reached[pc] |= newOffsets;
        }

        private void visitInstruction(int pc, Instruction instruction, int offsets) {
            int after = offsets;
            switch (instruction.op) {
                case TEXT -> {
                    for (int i = 0; i < Math.min(instruction.text.length(), MAX_LENGTH); i++) {
                        after = consumeByte(ByteSet.of(instruction.text.charAt(i)), after);
                    }
                    markReached(pc + 1, after);
                }
                case CLASS, POSSESSIVE, GREEDY, LAZY -> {
                    for (int i = 0; i < Math.min(instruction.max, MAX_LENGTH); i++) {
                        after = consumeMember(instruction, after)
                                | (instruction.op == Instruction.Op.CLASS ? 0 : after);
                    }
                    markReached(pc + 1, after);
                }
                case SPLIT, IF_AT, IF_SET -> {
                    markReached(instruction.target, offsets);
                    markReached(instruction.op == Instruction.Op.SPLIT ? instruction.other : pc + 1, offsets);
                }
                case JUMP, CALL -> markReached(instruction.target, offsets);
                case ENTER, SAVE -> {
                    if (instruction.opensCondition) stopAt(offsets);
                    else markReached(instruction.other == Instruction.NONE ? pc + 1 : instruction.other, offsets);
                }
                case ASSERT, STORE, CLOSE, CLOSE_EMPTY, CUT, CUT_CHOICES, MARK -> markReached(pc + 1, offsets);
                case BACKREFERENCE, GRAPHEME, RETURN, MATCH, RESTORE, BACK, VERB -> stopAt(offsets);
                case FAIL -> {}
            }
        }

        private void stopAt(int offsets) {
            prefixLength = Math.min(prefixLength, Integer.numberOfTrailingZeros(offsets));
        }

        private int consumeMember(Instruction instruction, int offsets) {
            int after = consumeByte(instruction.set, offsets);
            for (int later = 1; instruction.wide != null && later < 4; later++)
                after |= consumeByte(ByteSet.CONTINUATIONS, after);
            return after;
        }

        private int consumeByte(ByteSet bytes, int offsets) {
            for (int i = 0; i < MAX_LENGTH; i++) {
                if ((offsets >> i & 1) != 0) sets[i] = sets[i].union(bytes);
            }
            return offsets << 1;
        }
    }
}
