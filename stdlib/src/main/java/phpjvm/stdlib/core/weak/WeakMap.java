package phpjvm.stdlib.core.weak;

import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.ObjectStore;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.InternalIterator;

/** PHP's WeakMap. It does not own its keys, and an entry is removed when its key is freed. */
@BuiltinClass(
        value = "WeakMap",
        interfaces = {"ArrayAccess", "Countable", "IteratorAggregate"},
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE)
public final class WeakMap extends PhpObject implements ObjectStore.WeaklyKeyed {
    private final IdentityHashMap<PhpObject, Entry> entries = new IdentityHashMap<>();

    /** The sentinel before the first entry. */
    private final Entry head = new Entry(this, null);

    private Entry last = head;

    /** A removed entry keeps its {@code previous} link, so that an iterator positioned on it can continue. */
    private static final class Entry {
        final PhpObject key;

        /** A value or a Ref. */
        Object stored = Null.NULL;

        @Nullable
        Entry previous;

        @Nullable
        Entry next;

        boolean removed;

        Entry(PhpObject key, @Nullable Entry previous) {
            this.key = key;
            this.previous = previous;
        }

        Ref getReference() {
            if (!(stored instanceof Ref)) stored = RefCounts.retainAndGet(Ref.adoptValue(stored, 0));
            return (Ref) stored;
        }

        /** Returns the next live entry, skipping keys that the cycle collector is freeing. */
        @Nullable
        Entry findSuccessor() {
            Entry from = this;
            while (from.removed) from = Objects.requireNonNull(from.previous);
            Entry found = from.next;
            while (found != null && found.key.getRefCount() < 0) found = found.next;
            return found;
        }
    }

    public WeakMap(PhpClass cls) {
        super(cls);
    }

    private static PhpObject requireObjectKey(@Nullable Object key) {
        if (key == null) throw Errors.newError("Cannot append to WeakMap");
        if (key instanceof PhpObject object) return object;
        throw Errors.newTypeError("WeakMap key must be an object");
    }

    @Override
    public Object readElement(@Nullable Object key, boolean forWriting) {
        PhpObject object = requireObjectKey(key);
        Entry entry = entries.get(object);
        if (entry == null)
            throw Errors.newError(
                    "Object " + object.cls.getDisplayName() + "#" + object.getObjectId() + " not contained in WeakMap");
        return forWriting ? entry.getReference() : Values.dereference(entry.stored);
    }

    @Override
    public void writeElement(@Nullable Object key, Object value) {
        PhpObject object = requireObjectKey(key);
        Entry entry = entries.get(object);
        if (entry == null) {
            entry = new Entry(object, last);
            last.next = entry;
            last = entry;
            entries.put(object, entry);
            WeakRegistry.of(this).registerKey(object, this);
        }
        Object old = entry.stored;
        entry.stored = RefCounts.retainAndGet(value);
        RefCounts.release(old);
    }

    @Override
    public boolean hasElement(Object key, boolean requireTruthy) {
        Object stored = getStoredValue(requireObjectKey(key));
        if (stored == null) return false;
        return requireTruthy ? Values.toBool(Values.dereference(stored)) : Values.dereference(stored) != Null.NULL;
    }

    @Override
    public void unsetElement(Object key) {
        PhpObject object = requireObjectKey(key);
        WeakRegistry.of(this).unregisterKey(object, this);
        RefCounts.release(removeEntry(object));
    }

    @Nullable
    Object getStoredValue(PhpObject key) {
        Entry entry = entries.get(key);
        return entry == null ? null : entry.stored;
    }

    /**
     * Removes the entry for {@code key} and transfers ownership of its value to the caller. Returns null if there is
     * none.
     */
    @Nullable
    Object removeEntry(PhpObject key) {
        Entry entry = entries.remove(key);
        if (entry == null) return null;
        Entry previous = Objects.requireNonNull(entry.previous);
        previous.next = entry.next;
        if (entry.next == null) last = previous;
        else entry.next.previous = previous;
        entry.removed = true;
        return entry.stored;
    }

    @Builtin("offsetGet")
    public Object offsetGet(@PhpType("") Object object) {
        return readElement(object, false);
    }

    @Builtin("offsetSet")
    public void offsetSet(@PhpType("") Object object, Object value) {
        writeElement(object, value);
    }

    @Builtin("offsetExists")
    public boolean offsetExists(@PhpType("") Object object) {
        return hasElement(object, false);
    }

    @Builtin("offsetUnset")
    public void offsetUnset(@PhpType("") Object object) {
        unsetElement(object);
    }

    @Builtin("count")
    public long count() {
        return entries.size();
    }

    @Builtin("getIterator")
    @PhpType("Iterator")
    public PhpObject getIterator() {
        return InternalIterator.of(getContext(), createIterator(false));
    }

    @Override
    public ObjectIterator createIterator(boolean byReference) {
        return new EntryIterator(this);
    }

    @Override
    public PhpArray getDebugInfo() {
        PhpArray view = new PhpArray();
        for (Entry entry = head.findSuccessor(); entry != null; entry = entry.findSuccessor()) {
            PhpArray pair = new PhpArray();
            pair.put("key", entry.key);
            pair.put("value", getSlot(entry));
            view.append(pair);
        }
        return view;
    }

    private static Object getSlot(Entry entry) {
        return entry.stored instanceof Ref ref && ref.isShared() ? ref : Values.dereference(entry.stored);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        for (Entry entry = ((WeakMap) original).head.findSuccessor(); entry != null; entry = entry.findSuccessor())
            writeElement(entry.key, getSlot(entry));
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        for (Entry entry = head.next; entry != null; entry = entry.next) visitor.visit(entry.stored);
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        for (Entry entry = head.next; entry != null; entry = entry.next)
            WeakRegistry.of(this).unregisterKey(entry.key, this);
        return super.releaseState(pending);
    }

    /** Iterates in insertion order, and tolerates the removal of any entry during iteration. */
    private static final class EntryIterator extends ObjectIterator {
        private final WeakMap map;
        private Entry previousEntry;
        private @Nullable Entry currentEntry;

        EntryIterator(WeakMap map) {
            this.map = RefCounts.retainAndGet(map);
            previousEntry = map.head;
        }

        private @Nullable Entry findCurrentEntry() {
            currentEntry = previousEntry.findSuccessor();
            return currentEntry;
        }

        @Override
        public void rewind() {
            previousEntry = map.head;
            currentEntry = null;
        }

        @Override
        public boolean isValid() {
            return findCurrentEntry() != null;
        }

        @Override
        public Object getCurrent() {
            return Values.dereference(Objects.requireNonNull(findCurrentEntry()).stored);
        }

        @Override
        public Ref getCurrentReference() {
            return Objects.requireNonNull(findCurrentEntry()).getReference();
        }

        @Override
        public Object getKey() {
            Entry entry = findCurrentEntry();
            return entry == null ? Null.NULL : entry.key;
        }

        @Override
        public void moveNext() {
            Entry entry = currentEntry != null ? currentEntry : findCurrentEntry();
            if (entry != null) previousEntry = entry;
            currentEntry = null;
        }

        @Override
        public void forEachOwned(ReferenceVisitor visitor) {
            visitor.visit(map);
        }
    }
}
