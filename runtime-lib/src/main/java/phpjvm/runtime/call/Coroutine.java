package phpjvm.runtime.call;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.error.CallStack;

/** The runtime's view of a fiber. The implementation is a {@code PhpObject}. */
public interface Coroutine {
    /** Moves the frames of this running fiber to the heap. See {@link FrameSpills}. */
    void spillFrames();

    boolean isSuspended();

    /** The {@code ContinuationScope} and {@code Continuation} of a fiber, whose types this module cannot name. */
    record SuspendedFrames(Object scope, Object continuation) {}

    /** Returns the frames of this suspended fiber, or null if they are on a thread of its own. */
    @Nullable
    SuspendedFrames getSuspendedFrames();

    /** Calls {@link Generator#addDelegatingFrames} for the code that waits for this fiber, innermost first. */
    void addResumerDelegatingFrames(List<List<CallStack.Frame>> groups);

    /** Runs the cycle collector's {@code task} in a new fiber until it terminates or suspends. */
    void runInNewFiber(Runnable task);

    /** Unwinds this suspended fiber at the end of the program, without running any PHP code. */
    void terminate();

    /** Runs {@code resumption}, which force-closes a fiber. Stack traces find this method by name, and end there. */
    static void runForceClose(Runnable resumption) {
        resumption.run();
    }

    /** Runs the task of {@link #runInNewFiber}. Stack traces find this method by name. */
    static void runDestructorTask(Runnable task) {
        task.run();
    }
}
