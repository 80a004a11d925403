package phpjvm.api;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;

/** The references that Java owns in one context, one per open {@link PhpHandle}. */
final class Handles {
    private final Set<HandleReference> references = new LinkedHashSet<>();
    private final ReferenceQueue<PhpHandle> unreachable = new ReferenceQueue<>();

    /** For each active callback, the references to release when it returns. */
    private final Deque<List<HandleReference>> scopes = new ArrayDeque<>();

    private int lastFunctionId;

    /** Exposes the owned references to the cycle collector and the reference-count verifier. */
    public static final class State implements Traceable {
        final Handles handles = new Handles();

        public State(Context context) {}

        @Override
        public void forEachOwned(ReferenceVisitor visitor) {
            for (HandleReference reference : handles.references) visitor.visit(reference.value);
        }
    }

    /** One owned reference. */
    final class HandleReference extends PhantomReference<PhpHandle> {
        private final RefCounted value;

        HandleReference(PhpHandle handle, RefCounted value) {
            super(handle, unreachable);
            this.value = RefCounts.retainAndGet(value);
            references.add(this);
        }

        boolean isOpen() {
            return references.contains(this);
        }

        @Nullable
        UnwindException release(@Nullable UnwindException pending) {
            return references.remove(this) ? RefCounts.release(pending, value) : pending;
        }
    }

    /** Returns a handle that is closed when the active callback returns, if there is one. */
    PhpHandle openHandle(Session session, RefCounted value) {
        PhpHandle handle = PhpHandle.of(session, value);
        if (isInScope()) scopes.element().add(handle.reference);
        return handle;
    }

    boolean isInScope() {
        return !scopes.isEmpty();
    }

    void openScope() {
        scopes.push(new ArrayList<>());
    }

    @Nullable
    UnwindException closeScope(@Nullable UnwindException pending) {
        UnwindException result = pending;
        for (HandleReference reference : scopes.pop()) result = reference.release(result);
        return result;
    }

    void releaseUnreachable() {
        for (Reference<?> reference = unreachable.poll(); reference != null; reference = unreachable.poll())
            UnwindException.throwIfPending(((HandleReference) reference).release(null));
    }

    /** Returns a negative id, which cannot collide with a compiled function's. */
    int allocateFunctionId() {
        return --lastFunctionId;
    }
}
