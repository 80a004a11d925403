package phpjvm.extensions.java;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.IdentityHashMap;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.Traceable;

/** The PHP values that Java code holds. Each is retained until its {@link PhpReference} is collected. */
final class ExportedValues implements Traceable {
    private final JavaBridge bridge;
    private final IdentityHashMap<RefCounted, Entry> entries = new IdentityHashMap<>();
    private final ReferenceQueue<PhpReference> collected = new ReferenceQueue<>();

    private final class Entry extends WeakReference<PhpReference> {
        final RefCounted value;

        Entry(PhpReference reference) {
            super(reference, collected);
            this.value = reference.value;
        }
    }

    ExportedValues(JavaBridge bridge) {
        this.bridge = bridge;
    }

    /** Returns the same reference for the same value, so that Java's collections can find it again. */
    PhpReference exportValue(RefCounted value) {
        Entry entry = entries.get(value);
        PhpReference reference = entry == null ? null : entry.get();
        if (reference != null) return reference;
        bridge.lock.enableCallbacks();
        reference = new PhpReference(bridge, value);
        if (entries.put(value, new Entry(reference)) == null) value.retain();
        releaseCollected();
        return reference;
    }

    private void releaseCollected() {
        for (Reference<?> reference = collected.poll(); reference != null; reference = collected.poll()) {
            Entry entry = (Entry) reference;
            if (entries.remove(entry.value, entry)) entry.value.release();
        }
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        entries.keySet().forEach(visitor::visit);
    }
}
