package phpjvm.stdlib.core.weak;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.ObjectStore;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.object.PhpObject;

/** Tracks the WeakReference and WeakMaps that refer to each object, and updates them when the object is freed. */
public final class WeakRegistry implements ObjectStore.FreeListener {
    private final IdentityHashMap<PhpObject, WeakReference> references = new IdentityHashMap<>();
    private final IdentityHashMap<PhpObject, List<WeakMap>> maps = new IdentityHashMap<>();

    @SuppressWarnings("this-escape") // The store only keeps it.
    public WeakRegistry(Context context) {
        context.objects.setFreeListener(this);
    }

    static WeakRegistry of(PhpObject object) {
        return object.getContext().getState(WeakRegistry.class);
    }

    WeakReference getOrCreateReference(PhpObject object) {
        WeakReference reference = references.get(object);
        if (reference == null) {
            reference = new WeakReference(object);
            references.put(object, reference);
            object.watchForFree();
        }
        return reference;
    }

    void unregisterReference(PhpObject object) {
        references.remove(object);
    }

    void registerKey(PhpObject key, WeakMap map) {
        List<WeakMap> containingMaps = maps.get(key);
        if (containingMaps == null) {
            containingMaps = new ArrayList<>(1);
            maps.put(key, containingMaps);
            key.watchForFree();
        }
        containingMaps.add(map);
    }

    void unregisterKey(PhpObject key, WeakMap map) {
        List<WeakMap> containingMaps = maps.get(key);
        if (containingMaps != null && containingMaps.remove(map) && containingMaps.isEmpty()) maps.remove(key);
    }

    @Override
    public @Nullable UnwindException onFree(PhpObject object, @Nullable UnwindException pending) {
        WeakReference reference = references.remove(object);
        if (reference != null) reference.clearReferent();
        List<WeakMap> containingMaps = maps.remove(object);
        if (containingMaps == null) return pending;
        // Remove the key from every map before releasing any value, so that no destructor can observe the freed object.
        @Nullable Object[] values = new Object[containingMaps.size()];
        for (int i = 0; i < values.length; i++)
            values[i] = containingMaps.get(i).removeEntry(object);
        return RefCounts.releaseAll(pending, values, 0, values.length);
    }

    @Override
    public boolean hasWeakEntries() {
        return !maps.isEmpty();
    }

    @Override
    public void forEachValueForKey(PhpObject key, Traceable.ReferenceVisitor visitor) {
        for (WeakMap map : maps.getOrDefault(key, List.of())) visitor.visit(map.getStoredValue(key));
    }
}
