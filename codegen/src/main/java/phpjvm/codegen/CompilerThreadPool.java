package phpjvm.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/**
 * Runs parsing and compilation on all cores. The threads have large stacks, because recursion depth follows source
 * nesting.
 */
public final class CompilerThreadPool {
    public static final long STACK_BYTES = 256L << 20;

    private CompilerThreadPool() {}

    /**
     * Returns the results in the order of {@code items}. If several tasks fail, rethrows the exception of the first
     * item.
     */
    public static <T, R> List<R> mapInParallel(List<T> items, Function<T, R> mapper) {
        ExecutorService pool =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), CompilerThreadPool::newThread);
        try {
            List<Future<R>> futures = new ArrayList<>();
            for (T item : items) futures.add(pool.submit(() -> mapper.apply(item)));
            List<R> results = new ArrayList<>();
            for (Future<R> result : futures) results.add(result.get());
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) throw error;
            throw (RuntimeException) e.getCause();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }

    public static Thread newThread(Runnable task) {
        Thread thread = new Thread(null, task, "compiler", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }
}
