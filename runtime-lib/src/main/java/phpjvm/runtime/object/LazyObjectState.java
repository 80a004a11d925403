package phpjvm.runtime.object;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/**
 * The state of a lazy ghost or proxy. Lazy properties are undefined, so compiled code falls back to
 * {@link PropertyAccess}, which consults this state. A ghost drops it after initialization; a proxy keeps it and
 * forwards accesses.
 */
public final class LazyObjectState implements Traceable {
    public final boolean isProxy;

    /** True if serialize() does not trigger initialization. */
    public final boolean skipsSerialization;

    private final PhpObject object;
    private final Set<Property> lazyProperties = new HashSet<>();
    private @Nullable Callback initializer;
    private @Nullable PhpObject instance;

    private LazyObjectState(
            PhpObject object, @Nullable Callback initializer, boolean isProxy, boolean skipsSerialization) {
        this.object = object;
        this.initializer = initializer;
        this.isProxy = isProxy;
        this.skipsSerialization = skipsSerialization;
    }

    /** Throws an Error if {@code cls} is or extends a built-in class other than stdClass. */
    public static void checkEligible(PhpClass cls) {
        for (PhpClass each = cls; each != null; each = each.parent) {
            if (each.unit != null || each.name.equals("stdClass")) continue;
            throw Errors.newError("Cannot make instance of internal class lazy: " + cls.getDisplayName()
                    + (each == cls ? " is internal" : " inherits internal class " + each.name));
        }
    }

    /** Unsets the properties of {@code object} that {@code cls} declares or inherits, and makes the object lazy. */
    public static void makeLazy(
            PhpObject object, PhpClass cls, Callback initializer, boolean isProxy, boolean skipsSerialization) {
        LazyObjectState state = new LazyObjectState(object, initializer, isProxy, skipsSerialization);
        for (Property slot : object.cls.getSlots().subList(0, cls.slots.length)) {
            boolean isFinal = slot.hasFlag(Flags.FINAL) || object.cls.hasFlag(Flags.FINAL);
            if (slot.owner == cls || !isFinal || !slot.hasFlag(Flags.READONLY) || object.getRawProperty(slot) == null)
                state.lazyProperties.add(slot);
        }
        LazyObjectState previousState = object.getLazyState();
        if (previousState != null) previousState.detachFromObject();
        state.clearLazyProperties();
        if (object.cls.destructor != null) object.requestDestructor();
        if (state.lazyProperties.isEmpty()) return;
        initializer.retain();
        object.getRareData().lazyState = state;
    }

    private void clearLazyProperties() {
        PhpObject.RareData rareData = object.getRareData();
        // Compiled code writes directly to an undefined property only while this set is null.
        if (rareData.unsetProperties == null) rareData.unsetProperties = new HashSet<>();
        rareData.unsetProperties.removeAll(lazyProperties);
        setDynamicProperties(PhpArray.EMPTY);
        for (Property slot : object.cls.slots) if (lazyProperties.contains(slot)) slot.replaceValue(object, null);
    }

    private void setDynamicProperties(PhpArray properties) {
        PhpArray old = object.getDynamicProperties();
        object.getRareData().dynamicProperties = RefCounts.retainAndGet(properties);
        old.release();
    }

    private void detachFromObject() {
        object.getRareData().lazyState = null;
        UnwindException.throwIfPending(RefCounts.releaseOwned(null, this));
    }

    /** Returns the real instance of an initialized proxy, otherwise null. */
    public @Nullable PhpObject getInstance() {
        return instance;
    }

    public @Nullable Callback getInitializer() {
        return initializer;
    }

    /** Returns true if accessing {@code property} triggers initialization or is forwarded to the real instance. */
    public boolean isLazyProperty(Property property) {
        return lazyProperties.contains(property);
    }

    /** Sets whether accessing {@code property} triggers initialization. */
    public void setLazyProperty(Property property, boolean isLazy) {
        if (isLazy) lazyProperties.add(property);
        else lazyProperties.remove(property);
    }

    /** Makes the object non-lazy if no lazy property remains. */
    public void detachIfNoLazyProperties() {
        if (lazyProperties.isEmpty() && object.getLazyState() == this) detachFromObject();
    }

    /** Sets the lazy properties to their defaults without calling the initializer. */
    public void markInitialized() {
        setDefaults();
        detachFromObject();
    }

    private void setDefaults() {
        for (Property slot : object.cls.slots)
            if (lazyProperties.contains(slot)) slot.replaceValue(object, slot.evaluateDefault());
    }

    /**
     * Initializes the object and returns the object that stores its properties. If the initializer throws, a ghost
     * is restored, and a proxy keeps the changes.
     */
    PhpObject initializeObject() {
        if (instance != null) return instance.ensureInitialized();
        Callback callback = Objects.requireNonNull(initializer);
        @Nullable Object[] snapshot = takeSnapshot();
        PhpObject.RareData rareData = object.getRareData();
        rareData.lazyState = null;
        rareData.initializing = true;
        boolean wasOwned = object.getRefCount() > 0;
        object.retain();
        try {
            if (!isProxy) setDefaults();
            acceptInitializerResult(callback.call(object));
        } catch (UnwindException thrown) {
            rareData.lazyState = this;
            if (!isProxy) restoreSnapshot(snapshot);
            throw Objects.requireNonNull(RefCounts.releaseAll(thrown, snapshot, 0, snapshot.length))
                    .releaseDuringUnwind(object);
        } finally {
            rareData.initializing = false;
        }
        initializer = null;
        if (isProxy) {
            rareData.lazyState = this;
            lazyProperties.addAll(object.cls.getSlots());
            clearLazyProperties();
        }
        UnwindException pending = RefCounts.release(RefCounts.releaseAll(null, snapshot, 0, snapshot.length), callback);
        if (wasOwned && object.getRefCount() == 1 && pending == null)
            pending = Errors.newError("Lazy object was released during initialization");
        if (pending != null) throw pending.releaseDuringUnwind(object);
        object.releaseWithoutFree();
        return instance == null ? object : instance;
    }

    /** Returns the retained values of the slots, followed by the dynamic properties. */
    private @Nullable Object[] takeSnapshot() {
        Property[] slots = object.cls.slots;
        @Nullable Object[] values = new Object[slots.length + 1];
        for (int i = 0; i < slots.length; i++) {
            values[i] = object.getRawProperty(slots[i]);
            RefCounts.retain(values[i]);
        }
        values[slots.length] = RefCounts.retainAndGet(object.getDynamicProperties());
        return values;
    }

    private void restoreSnapshot(@Nullable Object[] snapshot) {
        Property[] slots = object.cls.slots;
        for (int i = 0; i < slots.length; i++) slots[i].replaceValue(object, snapshot[i]);
        setDynamicProperties((PhpArray) Objects.requireNonNull(snapshot[slots.length]));
    }

    private void acceptInitializerResult(Object result) {
        ThrownException error = isProxy
                ? checkInstance(result)
                : result == Null.NULL
                        ? null
                        : Errors.newTypeError("Lazy object initializer must return NULL or no value");
        if (error != null) throw error.releaseDuringUnwind(RefCounts.retainAndGet(result));
        if (isProxy) instance = RefCounts.retainAndGet((PhpObject) result);
    }

    private @Nullable ThrownException checkInstance(Object result) {
        PhpClass cls = object.cls;
        if (!(result instanceof PhpObject real)) {
            return Errors.newTypeError("Lazy proxy factory must return an instance of a class compatible with "
                    + cls.getDisplayName() + ", " + Values.getValueName(result) + " returned");
        }
        if (!cls.isSubtypeOf(real.cls)
                || cls.slots.length != real.cls.slots.length
                || cls.destructor != real.cls.destructor
                || cls.findMethod("__clone") != real.cls.findMethod("__clone")) {
            return Errors.newTypeError("The real instance class " + real.cls.getDisplayName()
                    + " is not compatible with the proxy class " + cls.getDisplayName()
                    + ". The proxy must be a instance of the same class as the real instance, or a sub-class with no"
                    + " additional properties, and no overrides of the __destructor or __clone methods.");
        }
        return real == object || real.getLazyState() != null
                ? Errors.newError("Lazy proxy factory must return a non-lazy object")
                : null;
    }

    /** Makes {@code proxy}, a new clone of this initialized proxy, forward to {@code clonedInstance}. */
    void copyTo(PhpObject proxy, PhpObject clonedInstance) {
        LazyObjectState copy = new LazyObjectState(proxy, null, true, skipsSerialization);
        copy.instance = RefCounts.retainAndGet(clonedInstance);
        copy.lazyProperties.addAll(lazyProperties);
        copy.clearLazyProperties();
        proxy.getRareData().lazyState = copy;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(initializer);
        visitor.visit(instance);
    }
}
