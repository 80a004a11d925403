package phpjvm.runtime.call;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;

/**
 * Periodically moves the frames of the running fiber to the heap. The JVM cannot suspend more frames at once than fit
 * in half a G1 region, so a deep stack must be moved in parts.
 */
public final class FrameSpills {
    /** Keeps the frames between two spills below 512 KB, which is half of the smallest region. */
    public static final int CALLS_PER_SPILL = 256;

    private FrameSpills() {}

    /** Called at each function entry of a program that creates fibers. */
    @Operation(effect = Operation.Effect.THROWS)
    public static void countCall(Context context) {
        if (--context.callsUntilSpill < 0) spillCurrentFiber(context);
    }

    @OutOfLine
    private static void spillCurrentFiber(Context context) {
        context.callsUntilSpill = context.fiber == null ? Integer.MAX_VALUE : CALLS_PER_SPILL;
        if (context.fiber != null) context.fiber.spillFrames();
    }
}
