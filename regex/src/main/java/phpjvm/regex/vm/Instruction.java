package phpjvm.regex.vm;

import org.jspecify.annotations.Nullable;
import phpjvm.regex.charset.ByteSet;
import phpjvm.regex.charset.CaseFolding;
import phpjvm.regex.charset.CharClass;
import phpjvm.regex.syntax.Anchor;
import phpjvm.regex.syntax.Node;

/**
 * An instruction of the backtracking machine. Each {@link Op} documents the fields that it reads. The fields are
 * written only while a {@link Program} is built.
 */
public final class Instruction {
    public static final int NONE = -1;
    private static final byte[] NO_TABLE = {};
    private static final int[] NO_REGISTERS = {};

    public enum Op {
        /** Matches the bytes of {@code text}. */
        TEXT,
        /** Matches exactly {@code max} members of the class. */
        CLASS,
        /** Matches up to {@code max} members of the class without backtracking. */
        POSSESSIVE,
        /** Matches up to {@code max} members; a retry backtracks to the next position that {@code guard} accepts. */
        GREEDY,
        /**
         * Matches the fewest members that reach a position that {@code guard} accepts; a retry matches more, up to
         * {@code max}.
         */
        LAZY,
        /**
         * Jumps to {@code target} if {@code guard} accepts the next byte; otherwise, or on retry, to {@code other} if
         * {@code otherGuard} does.
         */
        SPLIT,
        JUMP,
        ASSERT,
        /** Writes the position to {@code register} without an undo frame. */
        STORE,
        /**
         * Writes the position and stack height to {@code register}. For a lookaround, {@code other} is the
         * continuation.
         */
        ENTER,
        /** Like ENTER, but backtracking restores the previous value. */
        SAVE,
        /**
         * Sets the group in {@code register} to the span from the position in register {@code other} to the current
         * position.
         */
        CLOSE,
        /**
         * Sets {@code max} consecutive groups, starting at {@code register}, to the empty span at the current position.
         */
        CLOSE_EMPTY,
        /** Truncates the stack to the height in {@code register}. */
        CUT,
        /** Like CUT, but keeps undo frames. */
        CUT_CHOICES,
        /** Restores the position from {@code register}. */
        RESTORE,
        /** Jumps to {@code target} if the position equals the value of {@code register}. */
        IF_AT,
        /** Jumps to {@code target} if the group in {@code register} is set. */
        IF_SET,
        /** Moves back by {@code max} characters, and by one fewer on each retry, down to {@code min}. */
        BACK,
        /** Matches the text of the first group in {@code registers} that is set. */
        BACKREFERENCE,
        GRAPHEME,
        /** Calls {@code target}, which writes {@code registers}. */
        CALL,
        RETURN,
        /** Sets the mark to {@code text}. */
        MARK,
        /** Has no effect until it is retried; see {@link MatchState#retryVerb}. */
        VERB,
        FAIL,
        MATCH
    }

    public Op op;
    public int register = NONE;
    public int target = NONE;
    public int other = NONE;
    public int min;
    public int max;
    public String text = "";
    public int[] registers = NO_REGISTERS;
    public Anchor anchor = Anchor.START;
    public Node.VerbKind verb = Node.VerbKind.FAIL;
    public CaseFolding folding = CaseFolding.EXACT;

    /** The bytes that can start a member of the class. */
    public ByteSet set = ByteSet.NONE;

    /** The lookup table of single-byte members. */
    public byte[] table = NO_TABLE;

    /** The class if it has multibyte members that require decoding, otherwise null. */
    public @Nullable CharClass wide;

    /** The only byte that ends the repeat, which allows a vectorized search; or NONE. */
    public int stopByte = NONE;

    /**
     * True if this repeat starts the pattern: after a failed attempt, start positions inside the repeat are skipped.
     */
    public boolean leading;

    /** True if this ENTER starts the assertion of a conditional group, which has two successors. */
    public boolean opensCondition;

    public ByteSet guard = ByteSet.ALL;
    public ByteSet otherGuard = ByteSet.ALL;

    public Instruction(Op op) {
        this.op = op;
    }
}
