package phpjvm.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.gc.RefCounts;

/** A snapshot of the state that PHP resets between requests. A worker restores it after each request. */
public final class RequestSnapshot {
    private final Context context;
    private final List<Runnable> restoreActions = new ArrayList<>();
    private final List<Object> retainedValues = new ArrayList<>();
    private final List<Object> displacedValues = new ArrayList<>();

    /** A {@link Context#getState} value that must not carry over to the next request. */
    public interface Restorable {
        /**
         * Returns an action that restores the current state. The action may run repeatedly, and must not run PHP code.
         */
        Runnable captureState(RequestSnapshot snapshot);
    }

    public RequestSnapshot(Context context) {
        this.context = context;
        addState(context.host);
        addState(context.errors);
        for (Object state : context.getStates()) addState(state);
        context.requestSnapshot = this;
    }

    /** Adds {@code state} to the snapshot. A state created after the snapshot is restored to its initial value. */
    void addState(Object state) {
        if (state instanceof Restorable restorable) restoreActions.add(restorable.captureState(this));
    }

    /** Retains {@code value} until {@link #close}. */
    public void retainUntilClose(@Nullable Object value) {
        if (value != null) retainedValues.add(RefCounts.retainAndGet(value));
    }

    /** Retains {@code saved} and schedules the release of {@code current}, for an owner that is being restored. */
    public void transferOwnership(@Nullable Object current, @Nullable Object saved) {
        if (current == saved) return;
        RefCounts.retain(saved);
        if (current != null) displacedValues.add(current);
    }

    /** Restores the state, and adds the replaced values to {@code owned} for the caller to release. */
    public void restoreState(List<Object> owned) {
        for (Runnable action : restoreActions) action.run();
        owned.addAll(displacedValues);
        displacedValues.clear();
    }

    /** Releases the retained values. */
    public void close() {
        context.requestSnapshot = null;
        for (Object value : retainedValues) RefCounts.release(value);
    }
}
