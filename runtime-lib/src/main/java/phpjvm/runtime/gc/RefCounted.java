package phpjvm.runtime.gc;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.error.UnwindException;

/**
 * A value with an exact reference count. A new value is unowned: its count is zero until an owner retains it. The JVM
 * frees the memory; the count determines when destructors run, when a write must copy, and when a Ref has a single
 * owner.
 */
public abstract class RefCounted implements Traceable {
    private static final int IMMORTAL = -1;
    private static final int FREED = -2;

    public int refCount;

    /** The cycle collector's state of this value. */
    public char gcMark;

    public final void retain() {
        int count = refCount;
        if (count >= 0) refCount = count + 1;
    }

    /** Decrements the reference count and frees the value at zero. May run a destructor, and so may throw. */
    public final void release() {
        int count = refCount;
        if (count > 1 && gcMark != CycleCollector.UNBUFFERED) refCount = count - 1;
        else if (count != IMMORTAL) releaseSlowPath();
    }

    @OutOfLine
    private void releaseSlowPath() {
        if (refCount < 1) Context.getCurrent().objects.reportRefCountUnderflow(this);
        else if (--refCount == 0) free();
        else CycleCollector.addPossibleRoot(this);
    }

    /**
     * Decrements the reference count without freeing. At zero the value is unowned, and the caller must retain or free
     * it.
     */
    public final void releaseWithoutFree() {
        if (refCount > 0 && --refCount > 0 && gcMark == CycleCollector.UNBUFFERED) CycleCollector.addPossibleRoot(this);
    }

    /** Frees the value if its reference count is zero. */
    public final void freeIfUnowned() {
        if (refCount == 0) freeUnowned();
    }

    @OutOfLine
    private void freeUnowned() {
        free();
    }

    /** Returns the reference count, which is negative for an immortal or freed value. */
    public final int getRefCount() {
        return refCount;
    }

    /** Returns true if the value has several owners or is immortal, so that a write must copy it. */
    public final boolean isShared() {
        return refCount > 1 || refCount < 0;
    }

    public final boolean isFreed() {
        return refCount == FREED;
    }

    public final void makeImmortal() {
        refCount = IMMORTAL;
        gcMark = CycleCollector.UNTRACKED;
    }

    public final void markFreed() {
        refCount = FREED;
        if (gcMark >= CycleCollector.BUFFERED) CycleCollector.removeRoot(this);
    }

    /** Frees a value whose reference count has reached zero. */
    public void free() {
        markFreed();
        UnwindException thrown = releaseContents(null);
        if (thrown != null) throw thrown;
    }

    /**
     * Releases every value that {@link #forEachOwned} visits, even if destructors throw. Returns the pending exception.
     */
    public abstract @Nullable UnwindException releaseContents(@Nullable UnwindException pending);
}
