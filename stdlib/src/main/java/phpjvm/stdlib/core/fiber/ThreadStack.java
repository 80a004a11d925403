package phpjvm.stdlib.core.fiber;

import java.util.concurrent.Phaser;
import phpjvm.runtime.Context;
import phpjvm.runtime.PhpThread;
import phpjvm.runtime.error.Errors;

/**
 * A fiber stack on a thread of its own, for an embedding JVM that does not export continuations. The thread runs only
 * while its resumer waits.
 */
final class ThreadStack implements FiberStack {
    private static final long STACK_BYTES = 16L << 20;

    /** Advances at each switch, in either direction. It spins briefly before it parks. */
    private final Phaser switches = new Phaser(1);

    private final Thread thread;

    ThreadStack(Context context, Runnable task) {
        Runnable body = () -> {
            switches.awaitAdvance(0);
            task.run();
            switches.arrive();
        };
        thread = new PhpThread(context, body, "php-fiber", STACK_BYTES);
        try {
            thread.start();
        } catch (OutOfMemoryError _) {
            throw Errors.newException("Exception", "Fiber stack allocate failed: the system allows no more threads");
        }
    }

    @Override
    public void resume() {
        switchThreads();
    }

    @Override
    public boolean suspend() {
        switchThreads();
        return true;
    }

    private void switchThreads() {
        // Phase numbers wrap around to zero.
        switches.awaitAdvance((switches.arrive() + 1) & Integer.MAX_VALUE);
    }

    @Override
    public StackTraceElement[] getStackTrace() {
        return thread.getStackTrace();
    }
}
