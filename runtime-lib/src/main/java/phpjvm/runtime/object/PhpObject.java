package phpjvm.runtime.object;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.ArrayStorage;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.ObjectStore;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/**
 * A PHP object. Compiled classes extend it with a field per declared property, and built-in classes with their own
 * state. Built-in classes override its methods to customize behavior, like PHP's object handlers.
 */
public class PhpObject extends RefCounted {
    private static final int DESTRUCTOR_PENDING = 1;
    private static final int WATCHED = 2;

    public final PhpClass cls;
    public int id;
    private byte state;

    @Nullable
    RareData rareData;

    /** Rarely used object state, allocated on first use. */
    public static final class RareData {
        /** The values of declared properties that have no field. */
        public @Nullable Object[] slots = ArrayStorage.NO_VALUES;

        PhpArray dynamicProperties = PhpArray.EMPTY;

        /** The most recent active magic property call. */
        @Nullable
        MagicGuard guard;

        /** The typed properties that were unset. Unlike uninitialized ones, they trigger magic methods. */
        @Nullable
        Set<Property> unsetProperties;

        /** The readonly properties that may be assigned once more during __clone() or clone-with. */
        @Nullable
        Set<Property> reinitializable;

        @Nullable
        LazyObjectState lazyState;

        /** True while the lazy initializer runs. The object is treated as non-lazy meanwhile. */
        boolean initializing;
    }

    @SuppressWarnings("this-escape") // The store only saves the reference.
    public PhpObject(PhpClass cls) {
        this.cls = cls;
        ObjectStore store = cls.objects;
        id = store.allocateId();
        gcMark = store.initialMark;
        if (cls.needsInstanceInitialization) cls.initializeInstance(this);
    }

    public final int getObjectId() {
        return id;
    }

    public final Context getContext() {
        return cls.context;
    }

    public final RareData getRareData() {
        if (rareData == null) rareData = new RareData();
        return rareData;
    }

    // Property storage. Only compiled layouts override these methods.

    /** Returns a new instance with the field values of this class prototype. */
    public PhpObject copyPrototype() {
        return cls.allocateBuiltin();
    }

    protected @Nullable Object getField(int index) {
        return getRareData().slots[cls.extraSlotCount + index];
    }

    public void setField(int index, @Nullable Object value) {
        getRareData().slots[cls.extraSlotCount + index] = value;
    }

    protected @Nullable UnwindException releaseFields(@Nullable UnwindException pending) {
        return pending;
    }

    /** Returns the raw value of a declared {@code property}: a value, a Ref, or null if it is undefined. */
    public @Nullable Object getRawProperty(Property property) {
        int storage = property.storageIndex;
        return storage >= 0 ? getField(storage) : getRareData().slots[~storage];
    }

    /** Replaces the raw value of a declared {@code property}, without checks or reference counting. */
    public void setRawProperty(Property property, @Nullable Object value) {
        int storage = property.storageIndex;
        if (storage >= 0) setField(storage, value);
        else getRareData().slots[~storage] = value;
    }

    /** Reads the property {@code name}, ignoring visibility and magic methods. Returns null if it is undefined. */
    public final @Nullable Object getPropertyUnchecked(String name) {
        Property property = cls.findSlot(name);
        if (property == null)
            return getDynamicProperties().findStringKey(name) < 0
                    ? null
                    : getDynamicProperties().getValueAt(getDynamicProperties().findStringKey(name));
        Object stored = getRawProperty(property);
        return stored == null ? null : Values.dereference(stored);
    }

    /** Writes the property {@code name}, ignoring visibility, types and magic methods. */
    public final void setPropertyUnchecked(String name, Object value) {
        Property property = cls.findSlot(name);
        if (property == null) getWritableDynamicProperties().putStringKey(name, value);
        else property.replaceValue(this, value);
    }

    /** Returns the dynamic properties. Every key is a String, even an integer string. */
    public final PhpArray getDynamicProperties() {
        return rareData == null ? PhpArray.EMPTY : rareData.dynamicProperties;
    }

    public final PhpArray getWritableDynamicProperties() {
        RareData data = getRareData();
        data.dynamicProperties = data.dynamicProperties.separateIfShared();
        return data.dynamicProperties;
    }

    /** Returns true if an undefined property can be written without checking for __set(). */
    public final boolean hasNoUnsetProperties() {
        return rareData == null || rareData.unsetProperties == null;
    }

    // Lazy objects.

    public final @Nullable LazyObjectState getLazyState() {
        return rareData == null ? null : rareData.lazyState;
    }

    public final boolean isBeingInitialized() {
        return rareData != null && rareData.initializing;
    }

    /** Initializes a lazy object. Returns the real instance of a proxy, otherwise this object. */
    public final PhpObject ensureInitialized() {
        LazyObjectState lazyState = getLazyState();
        return lazyState == null ? this : lazyState.initializeObject();
    }

    /** Returns the real instance of an initialized proxy, otherwise this object. Does not trigger initialization. */
    public final PhpObject getProxyTarget() {
        LazyObjectState lazyState = getLazyState();
        PhpObject instance = lazyState == null ? null : lazyState.getInstance();
        return instance == null ? this : instance.getProxyTarget();
    }

    // Lifetime.

    /** Schedules {@link #runDestructor} for when this object is freed, or for the end of the program. */
    public final void requestDestructor() {
        state |= DESTRUCTOR_PENDING;
        watchForFree();
    }

    /** Registers this object in the store, which notifies weak references when it is freed. */
    public final void watchForFree() {
        if ((state & WATCHED) != 0) return;
        state |= WATCHED;
        cls.objects.addWatched(this);
    }

    public final boolean hasPendingDestructor() {
        return (state & DESTRUCTOR_PENDING) != 0;
    }

    @Operation(effect = Operation.Effect.THROWS)
    public final void cancelDestructor() {
        state = (byte) (state & ~DESTRUCTOR_PENDING);
    }

    protected void runDestructor() {
        cls.callDestructor(this);
    }

    /** Runs the destructor if it is pending. The object is not freed, even if its reference count is then zero. */
    @OutOfLine
    public final void runPendingDestructor() {
        if (!hasPendingDestructor()) return;
        cancelDestructor();
        refCount++;
        try {
            runDestructor();
        } finally {
            refCount--;
        }
    }

    @Override
    public final void free() {
        UnwindException pending = null;
        if (hasPendingDestructor()) {
            try {
                runPendingDestructor();
            } catch (UnwindException thrown) {
                pending = thrown;
            }
            if (refCount > 0) {
                UnwindException.throwIfPending(pending);
                return;
            }
        }
        markFreed();
        pending = disposeObject(pending);
        if (pending != null) throw pending;
    }

    /** Removes a freed object from the store and releases its contents. */
    public final @Nullable UnwindException disposeObject(@Nullable UnwindException pending) {
        ObjectStore store = cls.objects;
        return store.releaseContents(this, state == 0 ? pending : store.removeWatched(this, pending));
    }

    @Override
    public final @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        return rareData == null && cls.hasOnlyFields ? releaseFields(pending) : releaseContentsSlowPath(pending);
    }

    @OutOfLine
    private @Nullable UnwindException releaseContentsSlowPath(@Nullable UnwindException pending) {
        UnwindException result = rareData == null ? pending : RefCounts.release(pending, rareData.dynamicProperties);
        for (Property property : cls.slots) {
            Object stored = getSlotValue(property);
            if (stored instanceof Ref ref) ref.removeConstraint(property);
            result = RefCounts.release(result, stored);
        }
        if (rareData != null && rareData.lazyState != null) result = RefCounts.releaseOwned(result, rareData.lazyState);
        return releaseState(result);
    }

    private @Nullable Object getSlotValue(Property property) {
        return property.storageIndex >= 0
                ? getField(property.storageIndex)
                : getRareData().slots[~property.storageIndex];
    }

    @Override
    public final void forEachOwned(ReferenceVisitor visitor) {
        if (rareData != null) visitor.visit(rareData.dynamicProperties);
        for (Property property : cls.slots) visitor.visit(getSlotValue(property));
        if (rareData != null && rareData.lazyState != null) rareData.lazyState.forEachOwned(visitor);
        forEachOwnedInState(visitor);
    }

    /** Visits the values that a built-in class retains outside its properties. They are released with the object. */
    protected void forEachOwnedInState(ReferenceVisitor visitor) {}

    /** Releases the built-in state. Override it only for speed, or to free something other than a PHP value. */
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        return RefCounts.releaseOwned(pending, new Traceable() {
            @Override
            public void forEachOwned(ReferenceVisitor visitor) {
                forEachOwnedInState(visitor);
            }
        });
    }

    /** Returns the number of arrays that only this object owns and that are not arrays to PHP's cycle collector. */
    public int countInternalArrays() {
        return getDynamicProperties().refCount == 1 ? 1 : 0;
    }

    /** Called on a new clone, before __clone(), to copy a built-in class's state. */
    protected void copyStateFrom(PhpObject original) {}

    // Object handlers.

    /** Calls the method {@code lowerName}, ignoring visibility. The result is unowned. */
    public final Object callMethod(String lowerName, Object... arguments) {
        return Objects.requireNonNull(cls.findMethod(lowerName), lowerName)
                .getBody()
                .invoke(this, arguments);
    }

    /** Lets a built-in class reject an assignment to {@code property}. */
    protected void checkAssignable(Property property) {}

    /**
     * Implements {@code $object[$key]}; {@code key} is null for {@code $object[]}. A returned Ref allows indirect
     * modification.
     */
    public Object readElement(@Nullable Object key, boolean forWriting) {
        FunctionBody body = getArrayAccessMethod("offsetget");
        Object value = body.invoke(this, key == null ? Null.NULL : key);
        if (!forWriting || value instanceof PhpObject) return value;
        if (body.returnsReference()) return body.takeReturnedReference(value);
        return reportIndirectModification(value);
    }

    /**
     * Fetches an element for writing. A built-in class creates a missing one if {@code creates} is true, after a
     * warning if {@code warns} is true.
     */
    public Object fetchElementForWrite(@Nullable Object key, boolean creates, boolean warns) {
        return readElement(key, true);
    }

    /** Raises the "Indirect modification" notice and returns {@code value}. */
    protected final Object reportIndirectModification(Object value) {
        RefCounts.retain(value);
        try {
            Errors.raiseNotice(
                    "Indirect modification of overloaded element of " + cls.getDisplayName() + " has no effect");
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(value);
        }
        return RefCounts.releaseWithoutFree(value);
    }

    public void writeElement(@Nullable Object key, Object value) {
        RefCounts.freeIfUnowned(getArrayAccessMethod("offsetset").invoke(this, key == null ? Null.NULL : key, value));
    }

    /** Implements {@code isset($object[$key])}, or {@code !empty()} if {@code checkTruthy} is true. */
    public boolean hasElement(Object key, boolean checkTruthy) {
        return FunctionBody.consumeAsBool(getArrayAccessMethod("offsetexists").invoke(this, key))
                && (!checkTruthy || FunctionBody.consumeAsBool(readElement(key, false)));
    }

    /** Implements {@code $object[$key] = &$other}. Returns false if the class does not support it. */
    public boolean bindElement(Object key, Ref ref) {
        return false;
    }

    public void unsetElement(Object key) {
        RefCounts.freeIfUnowned(getArrayAccessMethod("offsetunset").invoke(this, key));
    }

    private FunctionBody getArrayAccessMethod(String lowerName) {
        PhpFunction method = cls.isSubtypeOf("ArrayAccess") ? cls.findMethod(lowerName) : null;
        if (method == null) throw Errors.newError("Cannot use object of type " + cls.getDisplayName() + " as array");
        return method.getBody();
    }

    /** Implements {@code count()} for a Countable. */
    public long countElements() {
        Object count = callMethod("count");
        try {
            return Values.toInt(count);
        } finally {
            RefCounts.freeIfUnowned(count);
        }
    }

    /** Returns true if an access to an undefined property is an element access. */
    public boolean treatsPropertiesAsElements() {
        return false;
    }

    /** Returns the object that receives calls of undefined methods, or null. */
    public @Nullable PhpObject getMethodDelegate() {
        return null;
    }

    /** Creates the unowned iterator that foreach uses for this Traversable. */
    public ObjectIterator createIterator(boolean byReference) {
        return UserIterator.createFor(this, byReference);
    }

    public boolean toBool() {
        return true;
    }

    /** Returns the string that an int or float cast parses, or null if this object has no numeric value. */
    public @Nullable String getNumericString() {
        return null;
    }

    /** Implements the {@code (int)} cast of an object that has a {@link #getNumericString numeric string}. */
    public long castToInt() {
        return NumericStrings.toInt(Objects.requireNonNull(getNumericString()));
    }

    public String toStr() {
        if (cls.findMethod("__tostring") == null) throw Errors.newError(Values.formatConversionError(this, "string"));
        return (String) callMethod("__tostring");
    }

    public boolean isStringable() {
        return cls.findMethod("__tostring") != null;
    }

    /** Implements the {@code (array)} cast: all defined properties, with mangled names for non-public ones. */
    public PhpArray toArray() {
        return getMangledProperties();
    }

    /** Returns the defined properties by mangled name, ignoring any override of {@link #toArray}. */
    public final PhpArray getMangledProperties() {
        if (getProxyTarget() != this) return getProxyTarget().getMangledProperties();
        PhpArray array = getDeclaredProperties();
        PhpArray dynamic = getDynamicProperties();
        for (int position = dynamic.getFirstPosition(); position >= 0; position = dynamic.getNextPosition(position))
            array.put(dynamic.getKeyAt(position), dynamic.getValueOrRefAt(position));
        return array;
    }

    private PhpArray getDeclaredProperties() {
        PhpArray names = cls.getMangledNames();
        Object[] values = new Object[names.size()];
        int undefinedCount = 0;
        for (int i = 0; i < values.length; i++) {
            Object stored = getRawProperty(cls.slots[i]);
            if (stored == null) undefinedCount++;
            else values[i] = stored instanceof Ref ref && ref.refCount > 1 ? ref : Values.dereference(stored);
        }
        if (undefinedCount == 0 && values.length > 0) return PhpArray.withKeysOf(names, values);
        PhpArray array = new PhpArray();
        for (int i = 0; i < values.length; i++) if (values[i] != null) array.put(names.getKeyAt(i), values[i]);
        return array;
    }

    /** Returns the properties that var_dump() and print_r() show for a class without __debugInfo(). */
    public PhpArray getDebugInfo() {
        LazyObjectState lazyState = getLazyState();
        PhpObject instance = lazyState == null ? null : lazyState.getInstance();
        if (instance == null) return toArray();
        PhpArray view = new PhpArray();
        view.put("instance", instance);
        return view;
    }

    /**
     * Returns {@code $this <=> $other}, or {@code $other <=> $this} if {@code swapped}. {@code other} is neither this
     * object nor null.
     */
    public int compareWith(Object other, boolean swapped) {
        if (other instanceof Boolean flag) return flag ? 0 : swapped ? -1 : 1;
        if (cls.hasFlag(Flags.ENUM)) return Comparison.UNORDERED;
        if (other instanceof PhpObject object)
            return object.cls == cls ? compareSameClass(object) : Comparison.UNORDERED;
        Object converted;
        if (other instanceof String && isStringable()) {
            converted = toStr();
        } else if (other instanceof Long || other instanceof Double) {
            Errors.raiseNotice(Values.formatConversionError(this, Values.getTypeName(other)));
            converted = 1L;
        } else {
            return swapped ? -1 : 1;
        }
        return swapped ? Comparison.compare(other, converted) : Comparison.compare(converted, other);
    }

    /** An initializer or __toString() may release either operand during the comparison. */
    private int compareSameClass(PhpObject other) {
        boolean wasOwned = RefCounts.pin(this);
        boolean otherWasOwned = RefCounts.pin(other);
        try {
            return ensureInitialized().compareProperties(other.ensureInitialized());
        } finally {
            try {
                RefCounts.unpin(this, wasOwned);
            } finally {
                RefCounts.unpin(other, otherWasOwned);
            }
        }
    }

    private int compareProperties(PhpObject other) {
        for (Property property : cls.slots) {
            Object left = getRawProperty(property);
            Object right = other.getRawProperty(property);
            if (left == null && right == null) continue;
            if (left == null || right == null) return Comparison.UNORDERED;
            int order = Comparison.compareNested(Values.dereference(left), Values.dereference(right), false);
            if (order != 0) return order;
        }
        return Comparison.compareArrays(getDynamicProperties(), other.getDynamicProperties());
    }
}
