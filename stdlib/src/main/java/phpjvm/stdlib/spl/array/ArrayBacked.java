package phpjvm.stdlib.spl.array;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.spl.LegacyReader;
import phpjvm.stdlib.spl.LegacyWriter;
import phpjvm.stdlib.spl.SplObject;
import phpjvm.stdlib.standard.array.SortFunctions;

/**
 * Base class of ArrayObject and ArrayIterator. The elements are stored in an array, in an object's properties, or in
 * another ArrayBacked.
 */
public abstract class ArrayBacked extends SplObject {
    static final long STANDARD_PROPERTIES = 1;
    static final long ELEMENTS_AS_PROPERTIES = 2;
    private static final long PUBLIC_FLAGS = 0xffff;

    /** Set in the serialized flags if the elements are the object's own properties. */
    private static final long IS_SELF = 1 << 24;

    /** The object that stores the elements, or null for an array. An owned reference unless it is {@code this}. */
    private @Nullable PhpObject wrapped;

    /** Unused while another ArrayBacked is wrapped. */
    private Backing ownBacking = new ArrayBacking(PhpArray.EMPTY);

    long flags;
    private boolean sorting;

    ArrayBacked(PhpClass cls) {
        super(cls);
    }

    /** Returns "ArrayObject" or "ArrayIterator". */
    abstract String getBaseClassName();

    private ArrayBacked findRoot() {
        ArrayBacked root = this;
        while (root.wrapped != root && root.wrapped instanceof ArrayBacked inner) root = inner;
        return root;
    }

    final Backing getBacking() {
        return findRoot().ownBacking;
    }

    final Backing getWritableBacking() {
        if (sorting) throw Errors.newError("Modification of ArrayObject during sorting is prohibited");
        return getBacking();
    }

    /** Validates the array or object {@code source} that user code passed, and makes it the storage. */
    final void setStorageFromArgument(Object source, boolean inheritsFlags) {
        getWritableBacking();
        if (source instanceof PhpObject object) {
            // The JVM stack does not identify the class of a method shared by both, so replace the class name.
            String function = BuiltinErrors.getFunctionName();
            Errors.raiseDeprecation(getBaseClassName() + function.substring(function.indexOf("::"))
                    + "(): Using an object as a backing array for " + getBaseClassName()
                    + " is deprecated, as it allows violating class constraints and invariants");
            if (object instanceof ArrayBacked other && inheritsFlags) flags |= other.flags;
            if (object.cls.hasFlag(Flags.ENUM)) throw createInvalidStorageError("Enums are not compatible with ");
            if (object instanceof SplFixedArray) {
                throw createInvalidStorageError(
                        "Overloaded object of type " + object.cls.getDisplayName() + " is not compatible with ");
            }
        }
        setStorage(source);
    }

    private ThrownException createInvalidStorageError(String messagePrefix) {
        return Errors.newException("InvalidArgumentException", messagePrefix + cls.getDisplayName());
    }

    final void setStorage(Object source) {
        for (Object inner = source; inner != this && inner instanceof ArrayBacked next && next.wrapped != next; ) {
            inner = next.wrapped;
            if (inner == this)
                throw createInvalidStorageError("An object that already wraps it cannot be the backing array of ");
        }
        Object old = getStorage();
        wrapped = source instanceof PhpObject object ? object : null;
        if (wrapped != this) RefCounts.retain(wrapped);
        ownBacking = wrapped == null ? new ArrayBacking((PhpArray) source) : new PropertyBacking(wrapped);
        RefCounts.release(old);
    }

    /** Returns the backing array or object, or PHP null if the storage is {@code this}. */
    private Object getStorage() {
        return wrapped == null ? ownBacking.toArray() : wrapped == this ? Null.NULL : wrapped;
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(getStorage());
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        return RefCounts.release(pending, getStorage());
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        ArrayBacked other = (ArrayBacked) original;
        flags = other.flags;
        setStorage(
                other.wrapped == other
                        ? this
                        : other instanceof ArrayIterator
                                ? other
                                : other.getBacking().toArray());
    }

    // Elements.

    private Object normalizeKey(Object offset) {
        return ArrayKeys.normalize(offset, "Cannot access offset of type ", " on " + getBaseClassName());
    }

    private Object readOffset(Object offset) {
        Object key = offset instanceof Long ? offset : normalizeKey(offset);
        Backing backing = getBacking();
        int index = backing.findPosition(key);
        if (index >= 0) return backing.valueAt(index);
        Errors.raiseWarning("Undefined array key " + ArrayKeys.formatKey(key));
        return Null.NULL;
    }

    private void writeOffset(@Nullable Object offset, Object value) {
        Object key =
                offset instanceof Long ? offset : offset == null || offset == Null.NULL ? null : normalizeKey(offset);
        Backing backing = getWritableBacking();
        int index = key == null ? -1 : backing.findPosition(key);
        if (index >= 0) backing.setAt(index, value);
        else backing.addElement(key, value);
    }

    private int findOffset(Object offset) {
        Object key = ArrayKeys.normalize(offset, "Cannot access offset of type ", " in isset or empty");
        return getBacking().findPosition(key);
    }

    private void removeOffset(Object offset) {
        Object key = ArrayKeys.normalize(offset, "Cannot unset offset of type ", " on " + getBaseClassName());
        Backing backing = getWritableBacking();
        int index = backing.findPosition(key);
        if (index >= 0) backing.removeElement(index);
    }

    @Override
    public final Object readElement(@Nullable Object offset, boolean forWriting) {
        if (forWriting) return fetchElementForWrite(offset, true, false);
        if (isOverridden("offsetget")) return super.readElement(offset, false);
        return offset == null ? Null.NULL : readOffset(offset);
    }

    @Override
    public final Object fetchElementForWrite(@Nullable Object offset, boolean creates, boolean warnIfUndefined) {
        if (offset == null) return fetchAppendedElement();
        if (isOverridden("offsetget")) return super.readElement(offset, true);
        Object key = normalizeKey(offset);
        if (warnIfUndefined) readOffset(key);
        Backing backing = getWritableBacking();
        int index = backing.findPosition(key);
        if (index < 0 && !creates) return reportIndirectModification(Null.NULL);
        return backing.referenceAt(index >= 0 ? index : backing.addElement(key, Null.NULL));
    }

    /** {@code $object[][...]}. PHP calls an overriding offsetGet() without its argument. */
    private Object fetchAppendedElement() {
        reportIndirectModification(Null.NULL);
        if (!isOverridden("offsetget")) return Null.NULL;
        FunctionBody method =
                Objects.requireNonNull(cls.findMethod("offsetget")).getBody();
        if (method.function.info.getRequiredCount() == 0) return method.invoke(this);
        throw Errors.newException("ArgumentCountError", method.describeArgument(0) + " not passed")
                .withCalleeFrame(method.function);
    }

    @Override
    public final void writeElement(@Nullable Object offset, Object value) {
        if (isOverridden("offsetset")) super.writeElement(offset, value);
        else writeOffset(offset, value);
    }

    @Override
    public final boolean bindElement(Object offset, Ref ref) {
        if (isOverridden("offsetget") || !(getBacking() instanceof ArrayBacking)) return false;
        writeOffset(normalizeKey(offset), ref);
        return true;
    }

    @Override
    public final boolean hasElement(Object offset, boolean requireTruthy) {
        boolean callsOffsetGet = requireTruthy && isOverridden("offsetget");
        if (isOverridden("offsetexists")) {
            if (!super.hasElement(offset, false)) return false;
            if (!requireTruthy) return true;
            if (callsOffsetGet) return FunctionBody.consumeAsBool(super.readElement(offset, false));
        }
        int index = findOffset(offset);
        if (index < 0) return false;
        Object value =
                callsOffsetGet ? super.readElement(offset, false) : getBacking().valueAt(index);
        return requireTruthy ? FunctionBody.consumeAsBool(value) : value != Null.NULL;
    }

    @Override
    public final void unsetElement(Object offset) {
        if (isOverridden("offsetunset")) super.unsetElement(offset);
        else removeOffset(offset);
    }

    @Override
    public final long countElements() {
        return isOverridden("count") ? super.countElements() : getBacking().getSize();
    }

    @Override
    public final boolean treatsPropertiesAsElements() {
        return (flags & ELEMENTS_AS_PROPERTIES) != 0;
    }

    @Override
    public final PhpArray toArray() {
        return (flags & STANDARD_PROPERTIES) != 0 ? getMangledProperties() : getArrayCopy();
    }

    @Override
    public final int compareWith(Object other, boolean swapped) {
        if (!(other instanceof ArrayBacked peer)) return super.compareWith(other, swapped);
        PhpArray left = RefCounts.retainAndGet(getBacking().toArray());
        PhpArray right = RefCounts.retainAndGet(peer.getBacking().toArray());
        try {
            int order = Comparison.compareArrays(left, right);
            return order != 0 ? order : super.compareWith(other, swapped);
        } finally {
            left.release();
            right.release();
        }
    }

    // PHP methods.

    @Builtin(value = "offsetExists", flags = Flags.TENTATIVE)
    public boolean offsetExists(Object key) {
        return findOffset(key) >= 0;
    }

    @Builtin(value = "offsetGet", flags = Flags.TENTATIVE)
    public Object offsetGet(Object key) {
        return readOffset(key);
    }

    @Builtin(value = "offsetSet", flags = Flags.TENTATIVE)
    public void offsetSet(Object key, Object value) {
        writeOffset(key, value);
    }

    @Builtin(value = "offsetUnset", flags = Flags.TENTATIVE)
    public void offsetUnset(Object key) {
        removeOffset(key);
    }

    @Builtin(value = "append", flags = Flags.TENTATIVE)
    public void append(Object value) {
        if (getBacking() instanceof PropertyBacking) {
            throw Errors.newError("Cannot append properties to objects, use ArrayObject::offsetSet() instead");
        }
        writeElement(null, value);
    }

    @Builtin(value = "getArrayCopy", flags = Flags.TENTATIVE)
    public PhpArray getArrayCopy() {
        return getBacking().toArray();
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long count() {
        return getBacking().getSize();
    }

    @Builtin(value = "getFlags", flags = Flags.TENTATIVE)
    public long getFlags() {
        return flags;
    }

    @Builtin(value = "setFlags", flags = Flags.TENTATIVE)
    public void setFlags(long flags) {
        this.flags = flags & PUBLIC_FLAGS;
    }

    @Builtin(value = "asort", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean asort(@Default("SORT_REGULAR") long flags) {
        return sortWith("asort", flags);
    }

    @Builtin(value = "ksort", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean ksort(@Default("SORT_REGULAR") long flags) {
        return sortWith("ksort", flags);
    }

    @Builtin(value = "uasort", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean uasort(Callback callback) {
        return sortWith("uasort", callback);
    }

    @Builtin(value = "uksort", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean uksort(Callback callback) {
        return sortWith("uksort", callback);
    }

    @Builtin(value = "natsort", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean natsort() {
        return sortWith("asort", SortFunctions.SORT_NATURAL);
    }

    @Builtin(value = "natcasesort", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean natcasesort() {
        return sortWith("asort", SortFunctions.SORT_NATURAL | SortFunctions.SORT_FLAG_CASE);
    }

    private boolean sortWith(String function, Object order) {
        Backing backing = getWritableBacking();
        Ref elements = RefCounts.retainAndGet(new Ref(backing.toArray()));
        sorting = true;
        try {
            switch (function) {
                case "asort" -> SortFunctions.asort(elements, (Long) order);
                case "ksort" -> SortFunctions.ksort(elements, (Long) order);
                case "uasort" -> SortFunctions.uasort(elements, (Callback) order);
                default -> SortFunctions.uksort(elements, (Callback) order);
            }
            if (backing == getBacking()) backing.reorderElements((PhpArray) elements.value);
            backing.realignCursors();
            return true;
        } finally {
            sorting = false;
            elements.release();
        }
    }

    @Builtin(value = "unserialize", flags = Flags.TENTATIVE | Flags.RESOLVES_NAMES)
    public void unserialize(String data) {
        if (data.isEmpty()) return;
        getWritableBacking();
        try (LegacyReader reader = new LegacyReader(getContext(), data)) {
            reader.expectText("x:");
            long savedFlags = reader.readValue(Long.class);
            setFlags(savedFlags);
            if ((savedFlags & IS_SELF) != 0) {
                setStorage(this);
            } else {
                reader.expectTypeCode("aOCr");
                setStorageFromArgument(reader.readValue(RefCounted.class), true);
                reader.expectText(";");
            }
            reader.expectText("m:");
            loadMembers(reader.readValue(PhpArray.class));
        }
    }

    @Builtin(value = "serialize", flags = Flags.TENTATIVE)
    public String serialize() {
        try (LegacyWriter writer = new LegacyWriter(getContext())) {
            writer.writeValue("x:", getSerializedFlags());
            if (wrapped != this) writer.writeValue("", getStorage());
            writer.writeValue(wrapped != this ? ";m:" : "m:", getMangledProperties());
            return writer.getText();
        }
    }

    private long getSerializedFlags() {
        return wrapped == this ? flags | IS_SELF : flags;
    }

    @Builtin(value = "__serialize", flags = Flags.TENTATIVE)
    public PhpArray save() {
        return PhpArray.of(getSerializedFlags(), getStorage(), getMangledProperties(), getSerializedIteratorClass());
    }

    Object getSerializedIteratorClass() {
        return Null.NULL;
    }

    void restoreIteratorClass(String name) {}

    @Builtin(value = "__unserialize", flags = Flags.TENTATIVE)
    public void restore(PhpArray data) {
        Object storage = data.get(1);
        Object iteratorClass = data.get(3);
        if (!(data.get(0) instanceof Long savedFlags)
                || storage == null
                || !(data.get(2) instanceof PhpArray members)
                || !(iteratorClass == null || iteratorClass == Null.NULL || iteratorClass instanceof String)) {
            throw createInvalidDataError();
        }
        getWritableBacking();
        setFlags(savedFlags);
        if ((savedFlags & IS_SELF) != 0) setStorage(this);
        else if (storage instanceof PhpArray || storage instanceof PhpObject) setStorageFromArgument(storage, true);
        else throw Errors.newException("InvalidArgumentException", "Passed variable is not an array or object");
        loadMembers(members);
        if (iteratorClass instanceof String name) restoreIteratorClass(name);
    }

    @Builtin(value = "__debugInfo", flags = Flags.TENTATIVE)
    public PhpArray debugInfo() {
        PhpArray info = getMangledProperties();
        if (wrapped != this) info.put(manglePrivateName(getBaseClassName(), "storage"), getStorage());
        return info;
    }
}
