package phpjvm.codegen;

import java.util.Map;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.program.FrameRecording;

/**
 * Compiler options. Only {@code lazyCalls} affects the semantics of a program.
 *
 * @param optimizes whether to run the optional passes
 * @param methodSizeLimit the bytecode size in bytes above which a function is split
 * @param verifies whether to verify the IR after each pass
 * @param polls whether to emit polls for time and memory limits even if the program sets no limit
 * @param recordsArguments whether to record the arguments of all calls even if the program never asks for them
 */
public record CompileOptions(
        LazyCalls lazyCalls,
        boolean optimizes,
        int methodSizeLimit,
        boolean verifies,
        boolean polls,
        boolean recordsArguments) {
    /** HotSpot does not JIT-compile a method with more bytes than this, and a jar cannot raise the limit. */
    public static final int HUGE_METHOD_LIMIT = 8000;

    public CompileOptions(LazyCalls lazyCalls, boolean optimizes, int methodSizeLimit, boolean verifies) {
        this(lazyCalls, optimizes, methodSizeLimit, verifies, false, false);
    }

    public static CompileOptions of(LazyCalls lazyCalls) {
        return new CompileOptions(lazyCalls, true, HUGE_METHOD_LIMIT, false);
    }

    public CompileOptions withVerification() {
        return new CompileOptions(lazyCalls, optimizes, methodSizeLimit, true, polls, recordsArguments);
    }

    public CompileOptions withPolling() {
        return new CompileOptions(lazyCalls, optimizes, methodSizeLimit, verifies, true, recordsArguments);
    }

    public CompileOptions withArgumentRecording() {
        return new CompileOptions(lazyCalls, optimizes, methodSizeLimit, verifies, polls, true);
    }

    /** Returns these options adjusted for a program that starts with the ini {@code settings}. */
    public CompileOptions withSettings(Map<String, String> settings) {
        boolean setsLimit = !settings.getOrDefault("max_execution_time", "0").equals("0")
                || !settings.getOrDefault("memory_limit", "-1").equals("-1");
        CompileOptions options = setsLimit ? withPolling() : this;
        return FrameRecording.keepsExceptionArguments(settings) ? options.withArgumentRecording() : options;
    }

    /**
     * Returns a string that is unique to these options. A record's {@code toString()} is too slow to link at start-up.
     */
    public String toCacheKey() {
        return lazyCalls + " " + optimizes + " " + methodSizeLimit + " " + verifies + " " + polls + " "
                + recordsArguments;
    }
}
