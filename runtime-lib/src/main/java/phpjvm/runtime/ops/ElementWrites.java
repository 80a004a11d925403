package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.THROWS;
import static phpjvm.runtime.annotation.Operation.Result.BORROWED;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess.FetchMode;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.TypedReferences;
import phpjvm.runtime.value.Values;

/**
 * Modifies {@code $container[$key]}; a null key means {@code $container[]}. The container has been fetched for write:
 * it is a separated array, an object, a Ref to any value, or a scalar that causes an error. A string is always passed
 * in a Ref, which receives the modified string.
 */
public final class ElementWrites {
    private static final FetchMode[] FETCH_MODES = FetchMode.values();

    private ElementWrites() {}

    @Operation(effect = Operation.Effect.NONE)
    public static PhpArray makeWritable(PhpArray array) {
        return array.separateIfShared();
    }

    /**
     * Returns the new value of a variable that is fetched for write. Ownership moves from {@code stored} to the result.
     */
    @Operation(effect = THROWS)
    public static Object makeWritable(@Tag @Nullable Object stored) {
        return stored instanceof PhpArray array ? array.separateIfShared() : makeWritableSlow(stored);
    }

    @OutOfLine
    private static Object makeWritableSlow(@Nullable Object stored) {
        if (stored == null || checkAutovivification(stored)) return RefCounts.retainAndGet(new PhpArray());
        return BufferedString.isString(stored) ? RefCounts.retainAndGet(Ref.adoptValue(stored, 0)) : stored;
    }

    /** Same as {@link #makeWritable(Object)} for unset(), which does not create an array. */
    @Operation(effect = THROWS)
    public static @Nullable Object separateArray(@Tag @Nullable Object stored) {
        return stored instanceof PhpArray array ? array.separateIfShared() : stored;
    }

    private static boolean checkAutovivification(Object value) {
        if (TypeTestOps.isFalse(value)) Errors.raiseDeprecation("Automatic conversion of false to array is deprecated");
        return value == Null.NULL || TypeTestOps.isFalse(value);
    }

    /** Returns the array or object in {@code container}, or the Ref of a string. */
    private static Object resolveContainer(Object container) {
        if (container instanceof PhpArray || container instanceof PhpObject) return container;
        if (container instanceof Ref ref) {
            if (ref.value instanceof PhpArray) return ref.getWritableArray();
            if (BufferedString.isString(ref.value)) return ref;
            if (ref.value instanceof PhpObject) return ref.value;
            if (ref.value == Null.NULL || TypeTestOps.isFalse(ref.value))
                TypedReferences.checkArrayAutovivification(ref);
            if (checkAutovivification(ref.value)) {
                PhpArray array = new PhpArray();
                ref.set(array);
                return array;
            }
        }
        // The container is a temporary, such as a call result, so the write is not observable.
        if (container == Null.NULL) return new PhpArray();
        throw Errors.newError("Cannot use a scalar value as an array");
    }

    private static @Nullable Object boxKey(@Nullable Object key, long bits) {
        return key == null ? null : BufferedString.flatten(TaggedValue.box(key, bits));
    }

    public static void setElement(
            @Tag Object container, @Nullable Object key, @Bits long keyBits, Object value, @Bits long bits) {
        if (container instanceof PhpArray array
                && key == TaggedValue.INT
                && array.getNumberTag() == value
                && array.hasNumber(keyBits)) {
            array.setNumber(keyBits, bits);
        } else {
            setElementSlow(container, key, keyBits, value, bits);
        }
    }

    public static void appendElement(@Tag Object container, Object value, @Bits long bits) {
        if (container instanceof PhpArray array) array.append(value, bits);
        else setNonArrayElement(container, null, 0, value, bits);
    }

    @OutOfLine
    private static void setElementSlow(Object container, @Nullable Object key, long keyBits, Object value, long bits) {
        if (container instanceof PhpArray array && key != null) setArrayElement(array, key, keyBits, value, bits);
        else setNonArrayElement(container, key, keyBits, value, bits);
    }

    @OutOfLine
    private static void setNonArrayElement(
            Object container, @Nullable Object key, long keyBits, Object value, long bits) {
        Object target = resolveContainer(container);
        if (target instanceof PhpObject object) {
            object.writeElement(boxKey(key, keyBits), BufferedString.flatten(TaggedValue.box(value, bits)));
        } else if (!(target instanceof PhpArray array)) {
            StringOffsets.writeOffset((Ref) target, boxKey(key, keyBits), TaggedValue.box(value, bits));
        } else if (key == null) {
            array.append(value, bits);
        } else {
            setArrayElement(array, key, keyBits, value, bits);
        }
    }

    /** Stores the result of a compound assignment. {@link #getElementForUpdate} has raised the diagnostics of {@code key}. */
    public static void setUpdatedElement(
            @Tag Object container, @Nullable Object key, @Bits long keyBits, Object value, @Bits long bits) {
        setElement(
                container,
                key == null || isNormalKey(key) ? key : normalizeUpdatedKey(container, key, keyBits),
                keyBits,
                value,
                bits);
    }

    @OutOfLine
    private static Object normalizeUpdatedKey(Object container, Object key, long bits) {
        boolean isArray = (container instanceof Ref ref ? ref.value : container) instanceof PhpArray;
        return isArray ? ArrayKeys.normalizeSilently(TaggedValue.box(key, bits)) : key;
    }

    /** Returns true if converting {@code key} raises no diagnostic. */
    private static boolean isNormalKey(Object key) {
        return key == TaggedValue.INT || key instanceof String;
    }

    /**
     * Converts {@code key} and warns if it is missing and {@code warnIfUndefined} is true. Returns null if an error handler has freed, shared or replaced {@code array} meanwhile, which cancels the write.
     */
    @OutOfLine
    private static @Nullable Object prepareKey(PhpArray array, Object key, long bits, boolean warnIfUndefined) {
        int refCount = array.getRefCount();
        array.retain();
        try {
            Object converted = ArrayKeys.normalize(TaggedValue.box(key, bits));
            if (warnIfUndefined && !array.containsKey(converted)) ElementReads.warnUndefinedKey(converted, 0);
            return array.getRefCount() == refCount + 1 ? converted : null;
        } finally {
            // Restoring the count must not buffer the array as a possible root.
            if (array.getRefCount() > refCount) array.refCount--;
            else array.release();
        }
    }

    private static void setArrayElement(PhpArray array, Object key, long keyBits, Object value, long bits) {
        Object converted = isNormalKey(key) || key instanceof Long ? key : prepareKey(array, key, keyBits, false);
        if (converted == null) return;
        int position = findOrInsert(array, converted, keyBits, value, bits);
        if (position < 0) return;
        if (array.getNumberTag() == null && array.getRawAt(position) instanceof Ref ref)
            Variables.assignReference(ref, value, bits);
        else array.setAt(position, value, bits);
    }

    /**
     * Returns the position of {@code key}. If the key is new, inserts {@code value} and returns the bitwise complement
     * of its position.
     */
    private static int findOrInsert(PhpArray array, @Nullable Object key, long keyBits, Object value, long bits) {
        if (key == null) return ~array.add(array.getNextFreeKey(), value, bits);
        if (key instanceof String name && !ArrayKeys.isIntegerKey(name))
            return findOrInsertName(array, name, value, bits);
        Object converted = key == TaggedValue.INT ? key : ArrayKeys.normalize(TaggedValue.box(key, keyBits));
        if (converted instanceof String name) return findOrInsertName(array, name, value, bits);
        long index = TaggedValue.toInt(converted, keyBits);
        int position = array.findPosition(index);
        return position >= 0 ? position : ~array.add(index, value, bits);
    }

    private static int findOrInsertName(PhpArray array, String name, Object value, long bits) {
        int position = array.findStringKey(name);
        return position >= 0 ? position : ~array.addStringKey(name, TaggedValue.box(value, bits));
    }

    private static int ensurePosition(PhpArray array, @Nullable Object key, long keyBits) {
        int position = findOrInsert(array, key, keyBits, Null.NULL, 0);
        return position >= 0 ? position : ~position;
    }

    /** Returns the value of an element assignment expression. */
    @Operation(result = BORROWED)
    public static Object getAssignmentResult(
            Context context, @Tag Object container, Object key, @Bits long keyBits, Object value, @Bits long bits) {
        context.bits = bits;
        return container instanceof PhpArray && !context.hasTypedReferences
                ? value
                : getAssignmentResultSlow(
                        context, container instanceof Ref ref ? ref.value : container, key, keyBits, value, bits);
    }

    @OutOfLine
    private static Object getAssignmentResultSlow(
            Context context, Object container, Object key, long keyBits, Object value, long bits) {
        if (container instanceof PhpArray array && context.hasTypedReferences) {
            int position = array.findPosition(ArrayKeys.normalizeSilently(TaggedValue.box(key, keyBits)));
            return position < 0 ? value : Variables.getAssignedValue(context, array.getRawAt(position), value, bits);
        }
        if (!BufferedString.isString(container) || value instanceof RefCounted) return value;
        if (TaggedValue.isInt(key) && TaggedValue.toInt(key, keyBits) < -BufferedString.getLength(container))
            return Null.NULL;
        return Values.toStr(TaggedValue.box(value, bits)).substring(0, 1);
    }

    /** Returns the current value, for a compound assignment. */
    public static Object getElementForUpdate(
            Context context, @Tag Object container, @Nullable Object key, @Bits long bits) {
        return container instanceof PhpArray array && key == TaggedValue.INT && array.hasIndex(bits)
                ? ElementReads.getValueAt(context, array, array.getListPosition(bits))
                : getElementForUpdateSlow(context, container, key, bits);
    }

    @OutOfLine
    private static Object getElementForUpdateSlow(Context context, Object container, @Nullable Object key, long bits) {
        Object target = resolveContainer(container);
        if (target instanceof PhpArray array) {
            if (key == null) return Null.NULL;
            int position = isNormalKey(key) ? ElementReads.findPosition(array, key, bits) : -1;
            if (position >= 0) return ElementReads.getValueAt(context, array, position);
            // A missing element is created first, and stays if the operator throws.
            Object converted = prepareKey(array, key, bits, true);
            return converted == null
                    ? Null.NULL
                    : ElementReads.getValueAt(context, array, ensurePosition(array, converted, 0));
        }
        if (target instanceof PhpObject object) return Values.dereference(object.readElement(boxKey(key, bits), false));
        throw StringOffsets.newOffsetError(boxKey(key, bits), "Cannot use assign-op operators with string offsets");
    }

    /** {@code ++} or {@code --}. An element of an object is modified only through a reference. */
    @Operation(returns = Types.NULL | Types.BOOL | Types.NUMBER | Types.STRING)
    public static Object incDecElement(
            Context context,
            @Tag Object container,
            @Nullable Object key,
            @Bits long keyBits,
            boolean isIncrement,
            boolean returnsOldValue) {
        if (container instanceof PhpArray array
                && key == TaggedValue.INT
                && array.getNumberTag() == TaggedValue.INT
                && array.hasNumber(keyBits)) {
            long old = array.getNumberBits(keyBits);
            if (old != (isIncrement ? Long.MAX_VALUE : Long.MIN_VALUE)) {
                long updated = isIncrement ? old + 1 : old - 1;
                array.setNumber(keyBits, updated);
                return Arithmetic.returnNumber(context, returnsOldValue ? old : updated);
            }
        }
        return incDecElementSlow(context, container, key, keyBits, isIncrement, returnsOldValue);
    }

    @OutOfLine
    private static Object incDecElementSlow(
            Context context,
            Object container,
            @Nullable Object key,
            long keyBits,
            boolean isIncrement,
            boolean returnsOldValue) {
        Object target = resolveContainer(container);
        if (target instanceof Ref)
            throw StringOffsets.newOffsetError(boxKey(key, keyBits), "Cannot increment/decrement string offsets");
        Ref ref = target instanceof PhpObject
                ? RefCounts.retainAndGet((Ref) fetchFromContainer(target, key, keyBits, FetchMode.REFERENCE, true))
                : null;
        try {
            Object old = ref != null
                    ? Variables.dereference(context, ref)
                    : getElementForUpdate(context, target, key, keyBits);
            long oldBits = context.bits;
            Object updated = isIncrement
                    ? IncDecOps.increment(context, old, oldBits)
                    : IncDecOps.decrement(context, old, oldBits);
            long bits = context.bits;
            if (ref != null) Variables.assignReference(ref, updated, bits);
            else setUpdatedElement(target, key, keyBits, updated, bits);
            context.bits = returnsOldValue ? oldBits : bits;
            return returnsOldValue ? old : updated;
        } finally {
            RefCounts.release(ref);
        }
    }

    /** Fetches a nested element for write. {@code warnIfUndefined} is true for a compound assignment. */
    public static Object fetchElementForWrite(
            @Tag Object container, @Nullable Object key, @Bits long bits, int mode, boolean warnIfUndefined) {
        if (container instanceof PhpArray array
                && key != null
                && array.getNumberTag() == null
                && (key == TaggedValue.INT || key instanceof String)) {
            int position = ElementReads.findPosition(array, key, bits);
            if (position >= 0
                    && array.getRawAt(position) instanceof PhpArray
                    && FETCH_MODES[mode] != FetchMode.REFERENCE) return array.getWritableArrayAt(position);
        }
        return fetchElementForWriteSlow(container, key, bits, mode, warnIfUndefined);
    }

    @OutOfLine
    private static Object fetchElementForWriteSlow(
            Object container, @Nullable Object key, long bits, int mode, boolean warnIfUndefined) {
        return FETCH_MODES[mode] == FetchMode.UNSET
                ? fetchElementForUnset(container, key, bits)
                : fetchFromContainer(resolveContainer(container), key, bits, FETCH_MODES[mode], warnIfUndefined);
    }

    private static Object fetchFromContainer(
            Object target, @Nullable Object key, long bits, FetchMode mode, boolean warnIfUndefined) {
        if (target instanceof PhpObject object) {
            Object value = object.fetchElementForWrite(boxKey(key, bits), mode != FetchMode.UNSET, warnIfUndefined);
            return value instanceof Ref || (value instanceof PhpObject && mode != FetchMode.REFERENCE)
                    ? value
                    : new Ref(value);
        }
        if (!(target instanceof PhpArray array)) {
            throw StringOffsets.newOffsetError(
                    boxKey(key, bits),
                    mode == FetchMode.REFERENCE
                            ? "Cannot create references to/from string offsets"
                            : "Cannot use string offset as an " + (mode == FetchMode.PROPERTY ? "object" : "array"));
        }
        Object converted = key == null ? null : prepareKey(array, key, bits, warnIfUndefined);
        if (key != null && converted == null) return new Ref(Null.NULL);
        int position = ensurePosition(array, converted, 0);
        Object stored = array.getRawAt(position);
        if (mode == FetchMode.PROPERTY || (mode == FetchMode.ELEMENT && stored instanceof PhpObject)) return stored;
        if (mode == FetchMode.ELEMENT && stored == Null.NULL) array.setAt(position, new PhpArray());
        return mode == FetchMode.ELEMENT && array.getRawAt(position) instanceof PhpArray
                ? array.getWritableArrayAt(position)
                : array.makeReferenceAt(position);
    }

    private static Object fetchElementForUnset(Object container, @Nullable Object key, long bits) {
        Object value = container instanceof Ref ref ? ref.value : container;
        if (BufferedString.isString(value)) throw StringOffsets.newNestedUnsetError(boxKey(key, bits));
        if (value instanceof PhpObject) return fetchFromContainer(value, key, bits, FetchMode.UNSET, false);
        if (!checkUnsetContainer(value) || key == null) return Null.NULL;
        PhpArray array = (PhpArray) resolveContainer(container);
        int position = ElementReads.findPosition(array, key, bits);
        if (position < 0) return Null.NULL;
        return array.getRawAt(position) instanceof PhpArray
                ? array.getWritableArrayAt(position)
                : array.getRawAt(position);
    }

    private static boolean checkUnsetContainer(Object value) {
        if (!(value instanceof PhpArray) && !checkAutovivification(value))
            throw Errors.newError("Cannot unset offset in a non-array variable");
        return value instanceof PhpArray;
    }

    public static void bindElement(@Tag Object container, @Nullable Object key, @Bits long bits, Ref ref) {
        Object target = resolveContainer(container);
        if (target instanceof PhpArray array) {
            array.setAt(ensurePosition(array, key, bits), ref);
            return;
        }
        if (target instanceof PhpObject object
                && key != null
                && object.bindElement(BufferedString.flatten(TaggedValue.box(key, bits)), ref)) return;
        RefCounts.freeIfUnowned(fetchFromContainer(target, key, bits, FetchMode.REFERENCE, false));
        throw Errors.newError("Cannot assign by reference to an array dimension of an object");
    }

    public static void unsetElement(@Tag @Nullable Object container, Object key, @Bits long bits) {
        if (container == null) return;
        Object value = container instanceof Ref ref ? ref.value : container;
        Object boxed = BufferedString.flatten(TaggedValue.box(key, bits));
        if (BufferedString.isString(value)) throw Errors.newError("Cannot unset string offsets");
        if (value instanceof PhpObject object) object.unsetElement(boxed);
        else if (checkUnsetContainer(value))
            ((PhpArray) resolveContainer(container))
                    .remove(
                            boxed == Null.NULL
                                    ? ""
                                    : ArrayKeys.normalize(boxed, "Cannot unset offset of type ", " on array"));
    }
}
