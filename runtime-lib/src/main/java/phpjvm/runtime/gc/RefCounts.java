package phpjvm.runtime.gc;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.error.UnwindException;

/** Reference counting operations on values of any type. */
public final class RefCounts {
    private RefCounts() {}

    public static void retain(@Nullable Object value) {
        if (value instanceof RefCounted counted) counted.retain();
    }

    public static <T> T retainAndGet(T value) {
        retain(value);
        return value;
    }

    public static void release(@Nullable Object value) {
        if (value instanceof RefCounted counted) counted.release();
    }

    /**
     * Releases {@code value}. An exception from a destructor is chained to {@code pending}. Returns the exception that
     * is now pending.
     */
    public static @Nullable UnwindException release(@Nullable UnwindException pending, @Nullable Object value) {
        return value instanceof RefCounted counted ? releaseCatching(pending, counted) : pending;
    }

    @OutOfLine
    private static @Nullable UnwindException releaseCatching(@Nullable UnwindException pending, RefCounted value) {
        try {
            if (value.refCount != 1) {
                value.release();
            } else {
                // Fast path: most values that a freed container owns have no other owner.
                value.refCount = 0;
                value.free();
            }
            return pending;
        } catch (UnwindException thrown) {
            return thrown.chainPending(pending);
        }
    }

    public static @Nullable UnwindException releaseAll(
            @Nullable UnwindException pending, @Nullable Object[] values, int from, int to) {
        UnwindException result = pending;
        for (int i = from; i < to; i++) result = release(result, values[i]);
        return result;
    }

    /** Releases every value that {@code owner} visits. */
    public static @Nullable UnwindException releaseOwned(@Nullable UnwindException pending, Traceable owner) {
        List<Object> owned = new ArrayList<>();
        owner.forEachOwned(new Traceable.ReferenceVisitor() {
            @Override
            public void visit(@Nullable Object value) {
                if (value instanceof RefCounted) owned.add(value);
            }
        });
        return releaseAll(pending, owned.toArray(), 0, owned.size());
    }

    /** Frees {@code value} if its reference count is zero, and otherwise does nothing. */
    public static void freeIfUnowned(@Nullable Object value) {
        if (value instanceof RefCounted counted) counted.freeIfUnowned();
    }

    /** Frees {@code value} if it is unowned, chaining exceptions as {@link #release(UnwindException, Object)} does. */
    public static @Nullable UnwindException freeIfUnowned(@Nullable UnwindException pending, @Nullable Object value) {
        return value instanceof RefCounted counted && counted.refCount == 0
                ? release(pending, retainAndGet(value))
                : pending;
    }

    /** Keeps the borrowed {@code value} alive while PHP code runs. Returns the argument for {@link #unpin}. */
    public static boolean pin(Object value) {
        return value instanceof RefCounted counted && counted.refCount++ > 0;
    }

    /** Ends {@link #pin}, and frees {@code value} if it has lost its last owner. The caller frees one that had none. */
    public static void unpin(Object value, boolean wasOwned) {
        decrementWithoutFree(value);
        if (wasOwned) freeIfUnowned(value);
    }

    /** Frees {@code container} if it is unowned, without freeing the {@code element} that was read from it. */
    public static void freeContainerIfUnowned(@Nullable Object container, @Nullable Object element) {
        if (container instanceof RefCounted counted && counted.refCount == 0 && container != element)
            freeContainer(counted, element);
    }

    @OutOfLine
    private static void freeContainer(RefCounted container, @Nullable Object element) {
        retain(element);
        try {
            container.free();
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(element);
        }
        decrementWithoutFree(element);
    }

    /** Decrements the reference count of {@code value} without freeing it, and returns it. */
    public static <T> T releaseWithoutFree(T value) {
        decrementWithoutFree(value);
        return value;
    }

    public static void decrementWithoutFree(@Nullable Object value) {
        if (value instanceof RefCounted counted) counted.releaseWithoutFree();
    }
}
