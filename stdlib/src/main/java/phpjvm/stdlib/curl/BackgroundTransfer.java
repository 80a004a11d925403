package phpjvm.stdlib.curl;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.Shutdown;

/** A transfer of a multi handle. Its thread queues each step that needs the script's thread, and waits for the result. */
final class BackgroundTransfer implements ScriptCalls {
    final CurlHandle handle;
    private final BlockingQueue<Runnable> steps;
    private @Nullable Thread thread;
    private volatile boolean cancelled;
    private boolean finished;

    /** The threads that a context has started, which are interrupted when it or its current request ends. */
    public static final class Registry implements Shutdown.Finisher, RequestSnapshot.Restorable {
        private final Set<BackgroundTransfer> transfers = new LinkedHashSet<>();

        public Registry(Context context) {}

        @Override
        public void closeState() {
            for (BackgroundTransfer transfer : List.copyOf(transfers)) transfer.cancelTransfer();
        }

        @Override
        public Runnable captureState(RequestSnapshot snapshot) {
            return this::closeState;
        }
    }

    BackgroundTransfer(CurlHandle handle, BlockingQueue<Runnable> steps) {
        this.handle = handle;
        this.steps = steps;
    }

    boolean isWaiting() {
        return thread == null && !finished;
    }

    boolean isFinished() {
        return finished;
    }

    /** Starts the thread. {@code onFinished} runs on the script's thread after the result is stored in the handle. */
    void startTransfer(ConnectionPool pool, Runnable onFinished) {
        Transfer transfer = new Transfer(handle, pool, this);
        handle.getContext().getState(Registry.class).transfers.add(this);
        thread = Thread.ofPlatform().name("curl transfer").daemon().start(() -> {
            CurlException failure = CurlException.Code.FAILED_INIT.toException("The transfer's thread failed");
            try {
                failure = transfer.runTransfer();
            } finally {
                queueResult(failure, onFinished);
            }
        });
    }

    private void queueResult(@Nullable CurlException failure, Runnable onFinished) {
        steps.add(() -> {
            if (cancelled) return;
            handle.failure = failure;
            markFinished();
            onFinished.run();
        });
    }

    private void markFinished() {
        finished = true;
        handle.getContext().getState(Registry.class).transfers.remove(this);
    }

    void cancelTransfer() {
        cancelled = true;
        if (thread != null) thread.interrupt();
        markFinished();
    }

    @Override
    public <T> T callOnScriptThread(Action<T> action) throws CurlException {
        CompletableFuture<T> result = new CompletableFuture<>();
        steps.add(() -> {
            try {
                if (!cancelled) result.complete(action.runAction());
            } catch (CurlException e) {
                result.completeExceptionally(e);
            } finally {
                // Takes effect only if the transfer is cancelled or a callback has thrown.
                result.completeExceptionally(CurlException.Code.WRITE_ERROR.toException());
            }
        });
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw (CurlException) Objects.requireNonNull(e.getCause());
        } catch (InterruptedException _) {
            throw CurlException.Code.ABORTED_BY_CALLBACK.toException();
        }
    }
}
