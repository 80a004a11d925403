package phpjvm.api;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.JavaBridge;
import phpjvm.extensions.java.convert.ConversionException;
import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.error.ThrownException;

/**
 * The state of a {@link PhpContext} that its thread references, and the entry point for all calls from Java into PHP.
 */
final class Session {
    final Context context;
    final ContextThread thread;
    final Handles handles;
    final JavaBridge bridge;
    final ValueBridge values = new ValueBridge(this);
    final Throwables throwables = new Throwables(this);
    final Invocations invocations = new Invocations(this);
    final Variables variables = new Variables(this);

    /** Weak, so that an unreachable context terminates. */
    final WeakReference<PhpContext> owner;

    Session(Context context, PhpContext owner) {
        this.context = context;
        this.bridge = JavaBridge.of(context);
        this.thread = new ContextThread(context, bridge.lock);
        this.handles = context.getState(Handles.State.class).handles;
        this.owner = new WeakReference<>(owner);
    }

    /** Runs the entry script first, because its compiled top-level code may assume that no global is set. */
    void start(@Nullable String entry) {
        thread.start();
        try {
            runOnThread(() -> {
                if (entry != null) Execution.runFile(context, entry);
                return context;
            });
        } catch (PhpException uncaught) {
            try {
                thread.close();
            } catch (RuntimeException e) {
                uncaught.addSuppressed(e);
            }
            throw uncaught;
        }
    }

    <T extends @Nullable Object> T runOnThread(Supplier<T> action) {
        return thread.runOnContextThread(() -> runGuarded(action));
    }

    /**
     * Runs {@code action}, which accesses PHP state, and translates the runtime's exceptions. Must be called on the
     * context's thread.
     */
    <T extends @Nullable Object> T runGuarded(Supplier<T> action) {
        return bridge.lock.runExclusively(() -> runTranslating(action));
    }

    private <T extends @Nullable Object> T runTranslating(Supplier<T> action) {
        thread.requireRunning();
        RuntimeException failure;
        try {
            try {
                handles.releaseUnreachable();
                T result = action.get();
                context.output.flush();
                return result;
            } catch (ThrownException thrown) {
                failure = throwables.toJava(thrown);
            } catch (ConversionException e) {
                failure = e;
            }
            context.output.flush();
        } catch (RuntimeException | Error e) {
            failure = thread.recordTermination(e);
        }
        throw failure;
    }
}
