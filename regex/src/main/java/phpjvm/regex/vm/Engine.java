package phpjvm.regex.vm;

/** Runs a program at one start position. Implemented by {@link Interpreter} and by generated classes. */
public abstract class Engine {
    public static final int NO_MATCH = -1;
    public static final int BACKTRACK_LIMIT = -2;
    public static final int DEFAULT_DEPTH_LIMIT = 4_000_000;

    /**
     * Returns the end offset of the match, {@link #NO_MATCH} or {@link #BACKTRACK_LIMIT}. After NO_MATCH
     * all optional groups are unset.
     */
    public abstract int matchAt(MatchState machine, byte[] subjectBytes, int end, int start);
}
