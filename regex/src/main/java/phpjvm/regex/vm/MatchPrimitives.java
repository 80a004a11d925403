package phpjvm.regex.vm;

import java.util.Arrays;
import phpjvm.regex.charset.CaseFolding;
import phpjvm.regex.charset.CharClass;
import phpjvm.regex.charset.UnicodeProperties;
import phpjvm.regex.syntax.NamedClasses;
import phpjvm.runtime.text.Graphemes;
import phpjvm.runtime.text.Utf8;

/**
 * Matching operations shared by both engines. A consuming method returns the position after the match, or -1. The
 * subject bytes end at {@code end} and are padded, so decoding a truncated character stays in bounds.
 */
public final class MatchPrimitives {
    private static final byte[] WORD = NamedClasses.WORD.low().toLookupTable();

    private MatchPrimitives() {}

    public static int matchText(Instruction instruction, byte[] subjectBytes, int pos, int end) {
        String text = instruction.text;
        int length = text.length();
        if (end - pos < length) return -1;
        for (int i = 0; i < length; i++) {
            if ((byte) text.charAt(i) != subjectBytes[pos + i]) return -1;
        }
        return pos + length;
    }

    /** Matches one member of the class of {@code instruction}. */
    public static int matchMember(Instruction instruction, byte[] subjectBytes, int pos, int end) {
        if (pos >= end) return -1;
        int lead = subjectBytes[pos] & 0xFF;
        if (instruction.table[lead] != 0) return pos + 1;
        CharClass wide = instruction.wide;
        if (lead < 0x80 || wide == null || !wide.contains(Utf8.decodeCodePoint(subjectBytes, pos))) return -1;
        return Math.min(pos + Utf8.getSequenceLength(lead), end);
    }

    public static int matchFixedRepeat(Instruction instruction, byte[] subjectBytes, int start, int end) {
        int pos = start;
        for (int remaining = instruction.max; remaining > 0 && pos >= 0; remaining--)
            pos = matchMember(instruction, subjectBytes, pos, end);
        return pos;
    }

    /** Matches as many members as possible, up to {@code instruction.max}. */
    static int matchRepeat(Instruction instruction, byte[] subjectBytes, int start, int end) {
        int pos = start;
        if (instruction.wide == null) {
            byte[] table = instruction.table;
            int stop = pos + Math.min(instruction.max, end - pos);
            while (pos < stop && table[subjectBytes[pos] & 0xFF] != 0) pos++;
            return pos;
        }
        for (int remaining = instruction.max; remaining > 0; remaining--) {
            int next = matchMember(instruction, subjectBytes, pos, end);
            if (next < 0) break;
            pos = next;
        }
        return pos;
    }

    public static int scanToStopByte(MatchState state, int stopByte, int pos, int end) {
        int found = state.subject.indexOf(stopByte, pos);
        return found < 0 ? end : found;
    }

    public static boolean isAtLineStart(byte[] subjectBytes, int pos, int end) {
        return pos == 0 || (subjectBytes[pos - 1] == '\n' && pos < end);
    }

    public static boolean isAtLineEnd(byte[] subjectBytes, int pos, int end) {
        return pos == end || subjectBytes[pos] == '\n';
    }

    public static boolean isAtLastLineEnd(byte[] subjectBytes, int pos, int end) {
        return pos == end || (pos + 1 == end && subjectBytes[pos] == '\n');
    }

    public static boolean isAtBoundary(byte[] subjectBytes, int pos, int end) {
        return (pos > 0 ? WORD[subjectBytes[pos - 1] & 0xFF] : 0) != (pos < end ? WORD[subjectBytes[pos] & 0xFF] : 0);
    }

    public static boolean isAtUnicodeBoundary(MatchState state, byte[] subjectBytes, int pos, int end) {
        if ((pos == 0 || subjectBytes[pos - 1] >= 0) && (pos == end || subjectBytes[pos] >= 0))
            return isAtBoundary(subjectBytes, pos, end);
        boolean utf = state.program.utf();
        boolean before = pos > 0
                && UnicodeProperties.isWord(
                        decodeCharacter(subjectBytes, utf ? Utf8.findPreviousStart(subjectBytes, pos) : pos - 1, utf));
        return before != (pos < end && UnicodeProperties.isWord(decodeCharacter(subjectBytes, pos, utf)));
    }

    static int decodeCharacter(byte[] subjectBytes, int pos, boolean utf) {
        return utf ? Utf8.decodeCodePoint(subjectBytes, pos) : subjectBytes[pos] & 0xFF;
    }

    static int skipCharacter(byte[] subjectBytes, int pos, int end, boolean utf) {
        return utf ? Math.min(pos + Utf8.getSequenceLength(subjectBytes[pos] & 0xFF), end) : pos + 1;
    }

    /** Returns the position {@code count} characters before {@code start}, or -1. */
    public static int moveBack(byte[] subjectBytes, int start, int count, boolean utf) {
        if (!utf) return Math.max(start - count, -1);
        int pos = start;
        for (int remaining = count; remaining > 0; remaining--) {
            if (pos == 0) return -1;
            pos = Utf8.findPreviousStart(subjectBytes, pos);
        }
        return pos;
    }

    public static int matchBackreference(
            MatchState state, Instruction reference, byte[] subjectBytes, int pos, int end) {
        for (int group : reference.registers) {
            int from = state.registers[group];
            if (from < 0) continue;
            int to = state.registers[group + 1];
            if (reference.folding != CaseFolding.EXACT) {
                return matchCaseless(reference.folding, state.program.utf(), subjectBytes, from, to, pos, end);
            }
            int after = pos + to - from;
            return after <= end && Arrays.equals(subjectBytes, from, to, subjectBytes, pos, after) ? after : -1;
        }
        return -1;
    }

    private static int matchCaseless(
            CaseFolding folding, boolean utf, byte[] subjectBytes, int from, int to, int start, int end) {
        int pos = start;
        for (int original = from; original < to; original = skipCharacter(subjectBytes, original, end, utf)) {
            if (pos >= end
                    || folding.foldCase(decodeCharacter(subjectBytes, original, utf))
                            != folding.foldCase(decodeCharacter(subjectBytes, pos, utf))) return -1;
            pos = skipCharacter(subjectBytes, pos, end, utf);
        }
        return pos;
    }

    /** Implements {@code \X}. Returns the end of the grapheme cluster at {@code pos}, or -1 at the end of the subject. */
    public static int findClusterEnd(byte[] subjectBytes, int pos, int end, boolean utf) {
        if (pos >= end) return -1;
        if (utf) return Graphemes.findClusterEnd(subjectBytes, pos, end, false);
        return pos + 1 < end && subjectBytes[pos] == '\r' && subjectBytes[pos + 1] == '\n' ? pos + 2 : pos + 1;
    }
}
