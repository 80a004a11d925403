package phpjvm.runtime.object;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.ObjectStore;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;

/** One iteration over a Traversable. Returned values are unowned. */
public abstract class ObjectIterator extends RefCounted {
    private @Nullable ObjectStore store;
    private int id;

    /** Allocates an object id. PHP's internal iterators are objects, which affects the ids of later objects. */
    protected final void allocateObjectId(Context context) {
        store = context.objects;
        id = store.allocateId();
    }

    public abstract void rewind();

    public abstract boolean isValid();

    public abstract Object getCurrent();

    public abstract Object getKey();

    public abstract void moveNext();

    /** Releases the current value, if this iterator caches it. */
    public void releaseCurrent() {}

    /** Rewinds if {@code first} is true, otherwise advances. Returns true if there is a current element. */
    public boolean advance(boolean first) {
        if (first) rewind();
        else moveNext();
        return isValid();
    }

    /** Returns the current value as a {@link TaggedValue}. */
    public Object getCurrentTagged(Context context) {
        return getCurrent();
    }

    public Object getKeyTagged(Context context) {
        return getKey();
    }

    public Ref getCurrentReference() {
        return new Ref(getCurrent());
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        UnwindException result = RefCounts.releaseOwned(pending, this);
        if (store != null) store.recycleId(id);
        return result;
    }
}
