package phpjvm.runtime.ops;

import java.util.ArrayList;
import java.util.List;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;

/** The tick functions of {@code declare(ticks)}. */
public final class Ticks implements Traceable, RequestSnapshot.Restorable {
    private final Context context;
    private final List<Listener> listeners = new ArrayList<>();
    private long statementCount;

    private static final class Listener {
        final Callback callback;
        final PhpArray arguments;
        boolean running;

        Listener(Callback callback, PhpArray arguments) {
            this.callback = RefCounts.retainAndGet(callback);
            this.arguments = RefCounts.retainAndGet(arguments);
        }
    }

    public Ticks(Context context) {
        this.context = context;
    }

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        List<Listener> saved = List.copyOf(listeners);
        forEachOwned(checkpoint::retainUntilClose);
        return () -> {
            if (listeners.equals(saved)) return;
            forEachOwned(value -> checkpoint.transferOwnership(value, null));
            listeners.clear();
            listeners.addAll(saved);
            forEachOwned(value -> checkpoint.transferOwnership(null, value));
        };
    }

    /** Called after each statement in the scope of the declaration. */
    public static void countTick(Context context, long interval) {
        Ticks ticks = context.getState(Ticks.class);
        if (++ticks.statementCount < interval) return;
        ticks.statementCount = 0;
        // Iterates by index, because a listener may register others.
        for (int i = 0; i < ticks.listeners.size(); i++) ticks.callListener(ticks.listeners.get(i));
    }

    private void callListener(Listener listener) {
        if (listener.running) return;
        listener.running = true;
        context.fiberSwitchBlockDepth++;
        try {
            RefCounts.freeIfUnowned(listener.callback.callWith(listener.arguments));
        } finally {
            context.fiberSwitchBlockDepth--;
            listener.running = false;
        }
    }

    public void registerListener(Callback callback, PhpArray arguments) {
        listeners.add(new Listener(callback, arguments));
    }

    public void unregisterListener(Callback callback) {
        for (Listener listener : listeners) {
            if (!listener.callback.hasSameTarget(callback)) continue;
            if (listener.running)
                throw Errors.newError("Registered tick function cannot be unregistered while it is being executed");
            listeners.remove(listener);
            UnwindException.throwIfPending(
                    RefCounts.release(RefCounts.release(null, listener.callback), listener.arguments));
            return;
        }
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (Listener listener : listeners) {
            visitor.visit(listener.callback);
            visitor.visit(listener.arguments);
        }
    }
}
