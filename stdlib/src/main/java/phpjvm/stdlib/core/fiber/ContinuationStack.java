package phpjvm.stdlib.core.fiber;

import java.util.ArrayList;
import java.util.List;
import jdk.internal.vm.Continuation;
import jdk.internal.vm.ContinuationScope;
import phpjvm.runtime.call.Coroutine;

/** A fiber stack that runs on top of its resumer's stack, and is copied to the heap while it is suspended. */
final class ContinuationStack extends Continuation implements FiberStack {
    private static final ContinuationScope SCOPE = new ContinuationScope("PHP fiber");

    /** Spilled frames cannot overflow the thread's stack, so their number is limited to about what that holds. */
    private static final int MAX_DEPTH = 2_000_000;

    private static final int SPILLS_PER_DEPTH_CHECK = 8192;

    private boolean isRunning;
    private boolean isSpilling;
    private int spillCount;

    ContinuationStack(Runnable task) {
        super(SCOPE, task);
    }

    @Override
    public void resume() {
        isRunning = true;
        do {
            run();
        } while (isSpilling && !isDone());
        isRunning = false;
    }

    @Override
    public boolean suspend() {
        return Continuation.yield(SCOPE);
    }

    /** A yield copies the frames to the heap, and they return to the stack one at a time. */
    @Override
    public void spillFrames() {
        if (++spillCount % SPILLS_PER_DEPTH_CHECK == 0 && exceedsMaxDepth()) throw new StackOverflowError();
        isSpilling = true;
        Continuation.yield(SCOPE);
        isSpilling = false;
    }

    private static boolean exceedsMaxDepth() {
        return StackWalker.getInstance(StackWalker.Option.DROP_METHOD_INFO)
                .walk(frames -> frames.skip(MAX_DEPTH).findFirst().isPresent());
    }

    /** Makes a yield return false if the stack has a native frame or holds a monitor. */
    @Override
    protected void onPinned(Pinned reason) {}

    @Override
    public StackTraceElement[] getStackTrace() {
        if (!isRunning) return super.getStackTrace();
        // The thread's stack has a call of run() below the frames of each active continuation.
        Continuation owner = getCurrentContinuation(SCOPE);
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : Thread.currentThread().getStackTrace()) {
            if (!frame.getClassName().equals(Continuation.class.getName())) {
                if (owner == this) frames.add(frame);
            } else if (owner != null && frame.getMethodName().equals("run")) {
                owner = owner.getParent();
            }
        }
        return frames.toArray(new StackTraceElement[0]);
    }

    @Override
    public Coroutine.SuspendedFrames getSuspendedFrames() {
        return new Coroutine.SuspendedFrames(SCOPE, this);
    }
}
