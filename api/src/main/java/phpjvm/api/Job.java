package phpjvm.api;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A task that runs on another thread. Unlike a FutureTask, it rethrows an exception without wrapping it. */
final class Job<T extends @Nullable Object> implements Runnable {
    private final Supplier<T> action;
    private @Nullable T result;
    private @Nullable Throwable failure;

    Job(Supplier<T> action) {
        this.action = action;
    }

    @Override
    public void run() {
        try {
            result = action.get();
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        }
    }

    @SuppressWarnings("NullAway") // The result is null only if the action returned null.
    T getResult() {
        if (failure instanceof PhpException exception) exception.appendCurrentThreadFrames();
        if (failure instanceof Error error) throw error;
        if (failure != null) throw (RuntimeException) failure;
        return result;
    }
}
