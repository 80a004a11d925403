package phpjvm.stdlib.core.fiber;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.Coroutine;

/** The JVM stack of a fiber, on which its task runs. */
interface FiberStack {
    /** True if the JVM runs with {@code --add-exports java.base/jdk.internal.vm=ALL-UNNAMED}. */
    boolean HAS_CONTINUATIONS = Object.class.getModule().isExported("jdk.internal.vm", FiberStack.class.getModule());

    /** Creates a stack whose first {@link #resume} starts {@code task}, which must not throw. */
    static FiberStack createStack(Context context, Runnable task) {
        return HAS_CONTINUATIONS ? new ContinuationStack(task) : new ThreadStack(context, task);
    }

    /** Runs the task until it suspends or returns. */
    void resume();

    /** Returns control to the resumer until the next {@link #resume}. Returns false at once if that is impossible. */
    boolean suspend();

    /** See {@link Coroutine#spillFrames}. */
    default void spillFrames() {}

    /** Returns the frames of this stack only, innermost first. */
    StackTraceElement[] getStackTrace();

    /** See {@link Coroutine#getSuspendedFrames}. */
    default Coroutine.@Nullable SuspendedFrames getSuspendedFrames() {
        return null;
    }
}
