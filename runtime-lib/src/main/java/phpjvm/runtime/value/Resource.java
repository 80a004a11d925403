package phpjvm.runtime.value;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;

/** A PHP resource. It is closed when its reference count reaches zero. */
public abstract class Resource extends RefCounted {
    public final int id;
    private boolean closing;
    private boolean closed;

    protected Resource(Context context) {
        this(context, context.objects.allocateResourceId());
    }

    @SuppressWarnings("this-escape") // The store only saves the reference.
    protected Resource(Context context, int id) {
        this.id = id;
        context.objects.registerResource(this);
    }

    /** Returns the result of get_resource_type() while the resource is open. */
    protected abstract String getOpenTypeName();

    /** Called once before closing, while the resource is still open. */
    protected void beforeClose() {}

    /** Closes the underlying handle and releases the owned values. Called once. */
    protected abstract void onClose();

    public final String getTypeName() {
        return closed ? "Unknown" : getOpenTypeName();
    }

    public final boolean isClosed() {
        return closed;
    }

    public final void close() {
        if (closing) return;
        closing = true;
        Context.getCurrent().objects.unregisterResource(this);
        try {
            beforeClose();
        } finally {
            closed = true;
            onClose();
        }
    }

    /** Closing may pass the resource to PHP code, which may retain it. */
    @Override
    public final void free() {
        retain();
        try {
            close();
        } finally {
            releaseWithoutFree();
            if (refCount == 0) markFreed();
        }
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {}

    @Override
    public final @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        try {
            close();
            return pending;
        } catch (UnwindException thrown) {
            return thrown.chainPending(pending);
        }
    }
}
