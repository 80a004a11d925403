package phpjvm.stdlib.spl.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.MemoryMeter;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.InternalIterator;
import phpjvm.stdlib.spl.SplObject;

/** SplFixedArray. */
@BuiltinClass(
        value = "SplFixedArray",
        interfaces = {"IteratorAggregate", "ArrayAccess", "Countable", "JsonSerializable"})
public class SplFixedArray extends SplObject {
    private static final Object[] NO_ELEMENTS = {};
    private static final long MAX_SIZE = 1 << 30;

    private Object[] elements = NO_ELEMENTS;

    public SplFixedArray(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        for (int i = elements.length - 1; i >= 0; i--) visitor.visit(elements[i]);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        elements = ((SplFixedArray) original).elements.clone();
        for (Object element : elements) RefCounts.retain(element);
    }

    private static long toIndex(@Nullable Object offset) {
        if (offset instanceof Long number) return number;
        if (offset == null) throw Errors.newError("[] operator not supported for SplFixedArray");
        String start = "Cannot access offset of type ";
        String end = " on SplFixedArray";
        if (offset != Null.NULL && ArrayKeys.normalize(offset, start, end) instanceof Long number) return number;
        throw Errors.newTypeError(start + Values.getTypeName(offset) + end);
    }

    private int checkIndex(long index) {
        if (index >= 0 && index < elements.length) return (int) index;
        throw Errors.newException("OutOfBoundsException", "Index invalid or out of range");
    }

    private Object readOffset(@Nullable Object offset) {
        int index = checkIndex(toIndex(offset));
        return elements[index];
    }

    private void writeOffset(@Nullable Object offset, Object value) {
        int index = checkIndex(toIndex(offset));
        Object old = elements[index];
        elements[index] = RefCounts.retainAndGet(BufferedString.flatten(value));
        RefCounts.release(old);
    }

    private boolean hasOffset(Object offset, boolean requireTruthy) {
        long index = toIndex(offset);
        if (index < 0 || index >= elements.length) return false;
        return requireTruthy ? Values.toBool(elements[(int) index]) : elements[(int) index] != Null.NULL;
    }

    @Override
    public final Object readElement(@Nullable Object key, boolean forWriting) {
        if (isOverridden("offsetget") || (forWriting && key != null)) return super.readElement(key, forWriting);
        return readOffset(key);
    }

    @Override
    public final void writeElement(@Nullable Object key, Object value) {
        if (isOverridden("offsetset")) super.writeElement(key, value);
        else writeOffset(key, value);
    }

    @Override
    public final boolean hasElement(Object key, boolean requireTruthy) {
        return isOverridden("offsetexists") ? super.hasElement(key, false) : hasOffset(key, requireTruthy);
    }

    @Override
    public final void unsetElement(Object key) {
        if (isOverridden("offsetunset")) super.unsetElement(key);
        else writeOffset(key, Null.NULL);
    }

    @Override
    public final long countElements() {
        return isOverridden("count") ? super.countElements() : elements.length;
    }

    @Override
    public final PhpArray toArray() {
        PhpArray all = PhpArray.of(elements);
        PhpArray members = getMangledProperties();
        for (int position = members.getFirstPosition(); position >= 0; position = members.getNextPosition(position))
            all.put(members.getKeyAt(position), members.getValueOrRefAt(position));
        members.freeIfUnowned();
        return all;
    }

    private void resize(long size) {
        if (size < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        MemoryLimit.checkGrowth(Math.min(size, MAX_SIZE) * MemoryMeter.SLOT_BYTES);
        if (size > MAX_SIZE) throw new OutOfMemoryError();
        Object[] old = elements;
        elements = Arrays.copyOf(old, (int) size);
        if (size > old.length) Arrays.fill(elements, old.length, (int) size, Null.NULL);
        // PHP releases elements in reverse order when clearing, and in ascending order when shrinking.
        if (size == 0) Collections.reverse(Arrays.asList(old));
        UnwindException.throwIfPending(RefCounts.releaseAll(null, old, (int) size, old.length));
    }

    @Builtin("__construct")
    public void construct(@Default("0") long size) {
        if (elements.length == 0 || size < 0) resize(size);
    }

    @Builtin(
            value = "__wakeup",
            flags = Flags.TENTATIVE,
            deprecated = "since 8.4, this method is obsolete, as serialization hooks are provided by __unserialize()"
                    + " and __serialize()")
    public void wakeUp() {
        if (elements.length > 0) return;
        PhpArray properties = getWritableDynamicProperties();
        fillFromArray(properties, properties.size(), false);
        properties.replaceWith(new PhpArray());
    }

    @Builtin("__serialize")
    public PhpArray save() {
        return toArray();
    }

    @Builtin("__unserialize")
    public void restore(PhpArray data) {
        if (elements.length > 0) return;
        List<Object> listed = new ArrayList<>();
        for (int position = data.getFirstPosition(); position >= 0; position = data.getNextPosition(position)) {
            if (data.getStringKeyAt(position) == null) listed.add(RefCounts.retainAndGet(data.getValueAt(position)));
        }
        elements = listed.toArray();
        for (int position = data.getFirstPosition(); position >= 0; position = data.getNextPosition(position)) {
            if (data.getKeyAt(position) instanceof String name) loadMember(name, data.getValueAt(position));
        }
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long count() {
        return elements.length;
    }

    @Builtin(value = "toArray", flags = Flags.TENTATIVE)
    public PhpArray toList() {
        return PhpArray.of(elements);
    }

    @Builtin(value = "fromArray", flags = Flags.TENTATIVE)
    public static SplFixedArray fromArray(Context context, PhpArray array, @Default("true") boolean preserveKeys) {
        long size = preserveKeys ? 0 : array.size();
        for (int position = array.getFirstPosition();
                preserveKeys && position >= 0;
                position = array.getNextPosition(position)) {
            if (!(array.getKeyAt(position) instanceof Long key) || key < 0) {
                throw Errors.newException("InvalidArgumentException", "array must contain only positive integer keys");
            }
            if (key == Long.MAX_VALUE)
                throw Errors.newException("InvalidArgumentException", "integer overflow detected");
            size = Math.max(size, key + 1);
        }
        SplFixedArray fixed = new SplFixedArray(context.prepareBuiltinClass("SplFixedArray"));
        fixed.fillFromArray(array, size, preserveKeys);
        return fixed;
    }

    private void fillFromArray(PhpArray array, long size, boolean byKey) {
        resize(size);
        for (int i = 0, position = array.getFirstPosition();
                position >= 0;
                position = array.getNextPosition(position), i++) {
            elements[byKey ? (int) array.getIntKeyAt(position) : i] =
                    RefCounts.retainAndGet(array.getValueAt(position));
        }
    }

    @Builtin(value = "getSize", flags = Flags.TENTATIVE)
    public long getSize() {
        return elements.length;
    }

    @Builtin(value = "setSize", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean setSize(long size) {
        resize(size);
        return true;
    }

    @Builtin(value = "offsetExists", flags = Flags.TENTATIVE)
    public boolean offsetExists(@PhpType("") Object index) {
        return hasOffset(index, false);
    }

    @Builtin(value = "offsetGet", flags = Flags.TENTATIVE)
    public Object offsetGet(@PhpType("") Object index) {
        return readOffset(index);
    }

    @Builtin(value = "offsetSet", flags = Flags.TENTATIVE)
    public void offsetSet(@PhpType("") Object index, Object value) {
        writeOffset(index, value);
    }

    @Builtin(value = "offsetUnset", flags = Flags.TENTATIVE)
    public void offsetUnset(@PhpType("") Object index) {
        writeOffset(index, Null.NULL);
    }

    @Builtin("getIterator")
    @PhpType("Iterator")
    public PhpObject getIterator() {
        return InternalIterator.of(getContext(), new DirectIterator(this, new IndexIterator()));
    }

    @Override
    public final ObjectIterator createIterator(boolean byReference) {
        return byReference || isOverridden("getiterator")
                ? super.createIterator(byReference)
                : new DirectIterator(this, new IndexIterator());
    }

    @Builtin("jsonSerialize")
    public PhpArray jsonSerialize() {
        return PhpArray.of(elements);
    }

    private final class IndexIterator implements IteratorMethods {
        private long index;

        @Override
        public void rewind() {
            index = 0;
        }

        @Override
        public boolean valid() {
            return index < elements.length;
        }

        @Override
        public Object current() {
            return elements[checkIndex(index)];
        }

        @Override
        public Object key() {
            return index;
        }

        @Override
        public void next() {
            index++;
        }
    }
}
