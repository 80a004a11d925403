package phpjvm.regex;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.vm.Engine;
import phpjvm.regex.vm.Interpreter;
import phpjvm.regex.vm.MatchState;
import phpjvm.regex.vm.Program;
import phpjvm.regex.vm.SubjectCache;

/**
 * Searches subjects and stores the last match. A matcher serves any number of patterns on one thread, and allocates
 * only for a larger subject or a deeper stack than before. Each search overwrites the previous groups, so read them
 * before running code that may search again.
 */
public final class Matcher {
    /** Option: match only at the offset. */
    public static final int ANCHORED = 1;

    /** Option: reject an empty match at the offset. */
    public static final int NOT_EMPTY_AT_START = 2;

    /** Result: there is no match. */
    public static final int NO_MATCH = Engine.NO_MATCH;

    /** Result: the backtrack limit was reached; PHP's PREG_BACKTRACK_LIMIT_ERROR. */
    public static final int BACKTRACK_LIMIT = Engine.BACKTRACK_LIMIT;

    /** Result: the backtrack stack is full; PHP's PREG_JIT_STACKLIMIT_ERROR, or RECURSION_LIMIT without its JIT. */
    public static final int DEPTH_LIMIT = -3;

    public static final int DEFAULT_BACKTRACK_LIMIT = 1_000_000;
    public static final int DEFAULT_DEPTH_LIMIT = Engine.DEFAULT_DEPTH_LIMIT;

    private static final int ATTEMPTS_PER_INTERRUPT_CHECK = 32;

    private final MatchState state = new MatchState();
    private final SubjectCache subjectCache = new SubjectCache();
    private byte[] bytes = subjectCache.getBytes("");
    private int backtrackLimit = DEFAULT_BACKTRACK_LIMIT;

    private @Nullable Runnable interruptCheck;

    public Matcher() {}

    /** Sets an action that a long search runs periodically, and that can abort it by throwing. */
    public void setInterruptCheck(Runnable check) {
        interruptCheck = check;
    }

    /** Sets the maximum number of retries of the attempt at one position. */
    public void setBacktrackLimit(int retries) {
        backtrackLimit = retries;
    }

    /** Sets the maximum number of frames, of 12 bytes each, on the backtrack stack. */
    public void setDepthLimit(int frames) {
        state.setDepthLimit(frames);
    }

    /**
     * Finds the first match that starts at or after {@code offset}. If {@link Regex#isUtf8}, the caller has checked the
     * subject with {@link Utf8#isValid}, and the offset is not inside a character.
     *
     * @param subject one byte per char
     * @param offset from 0 to the subject's length
     * @param options any of {@link #ANCHORED} and {@link #NOT_EMPTY_AT_START}
     * @return one more than the number of the last group that took part, so at least 1; or {@link #NO_MATCH},
     *     {@link #BACKTRACK_LIMIT} or {@link #DEPTH_LIMIT}
     */
    public int find(Regex regex, String subject, int offset, int options) {
        Objects.checkIndex(offset, subject.length() + 1);
        boolean anchored = regex.startOptimizer.anchored || (options & ANCHORED) != 0;
        if (anchored && !regex.startOptimizer.canMatchAt(subject, offset)) return NO_MATCH;
        MatchState state = this.state;
        if (state.subject != subject) loadSubject(subject);
        state.searchStart = offset;
        state.forbiddenEnd = ((options | regex.impliedOptions) & NOT_EMPTY_AT_START) != 0 ? offset : -1;
        state.resetForProgram(regex.program);
        int end;
        try {
            end = anchored ? attemptMatch(regex, subject.length(), offset) : searchForward(regex, subject, offset);
        } catch (MatchState.StackLimitException _) {
            end = DEPTH_LIMIT;
        }
        state.releaseLargeStack();
        if (end < 0) return end;
        int[] registers = state.registers;
        registers[1] = end;
        int last = regex.program.groupCount();
        while (registers[2 * last] < 0) last--;
        return last + 1;
    }

    private void loadSubject(String subject) {
        byte[] copy = subjectCache.getBytes(subject);
        if (bytes != copy) bytes = copy;
        state.subject = subject;
    }

    private int searchForward(Regex regex, String subject, int offset) {
        int length = subject.length();
        int lastStart = -1;
        for (int from = offset, attemptCount = 1; from <= length; attemptCount++) {
            if (attemptCount % ATTEMPTS_PER_INTERRUPT_CHECK == 0 && interruptCheck != null) interruptCheck.run();
            int start = regex.startOptimizer.findCandidate(subject, bytes, from);
            if (start > lastStart) lastStart = regex.startOptimizer.findRequiredByte(subject, start);
            if (start < 0 || start > lastStart) break;
            state.restart = 0;
            int end = attemptMatch(regex, length, start);
            if (end != NO_MATCH) return end;
            from = Math.max(start + 1, state.restart);
        }
        return NO_MATCH;
    }

    private int attemptMatch(Regex regex, int length, int start) {
        MatchState state = this.state;
        state.registers[0] = start;
        state.budget = Math.min(backtrackLimit, regex.backtrackLimit);
        Engine compiled = regex.compiled;
        if (compiled != null) return compiled.matchAt(state, bytes, length, start);
        int end = Interpreter.INSTANCE.matchAt(state, bytes, length, start);
        regex.recordSteps(state.stepCount);
        return end;
    }

    /**
     * Returns the start offset of {@code group} in the last match, or -1 if it is unset. Group 0 is the whole match.
     */
    public int start(int group) {
        return state.registers[2 * group];
    }

    /** Returns the end offset of {@code group} in the last match, or -1 if it is unset. */
    public int end(int group) {
        return start(group) < 0 ? -1 : state.registers[2 * group + 1];
    }

    /** Returns the name of the last (*MARK) on the path of the last match, or null. */
    public @Nullable String getMark() {
        int pc = state.registers[Program.getMarkRegister(state.program.groupCount())];
        return pc < 0 ? null : state.program.code()[pc].text;
    }
}
