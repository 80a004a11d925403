package phpjvm.runtime.array;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/**
 * PHP's ordered map. A key is a Long or a String; a String in canonical integer form is converted to a Long. Writes
 * retain the stored value and never copy the array, so write only to a new array or to the result of
 * {@link Ref#getWritableArray}.
 *
 * <p>To iterate, start at {@link #getFirstPosition} and call {@link #getNextPosition} until it returns -1.
 */
public final class PhpArray extends ArrayStorage {
    public static final PhpArray EMPTY = new PhpArray().makeLiteral();

    public PhpArray() {}

    /** Creates an empty list with the given {@code capacity}. */
    public PhpArray(int capacity) {
        if (capacity > 0) values = new Object[capacity];
    }

    public static PhpArray of(Object... items) {
        PhpArray list = new PhpArray(items.length);
        for (Object item : items) list.append(item);
        return list;
    }

    /** Creates a list that takes ownership of the Java array {@code items} and of one reference to each element. */
    public static PhpArray adoptValues(Object... items) {
        PhpArray list = new PhpArray();
        list.values = items;
        list.size = items.length;
        list.end = items.length;
        return list;
    }

    /** Creates a list that takes ownership of the Java array {@code ints}. */
    public static PhpArray ofInts(long[] ints) {
        return ofNumbers(TaggedValue.INT, ints);
    }

    /**
     * Creates an array that adopts {@code items} and shares the keys of {@code template}, which must be a non-list
     * without holes.
     */
    public static PhpArray withKeysOf(PhpArray template, Object[] items) {
        PhpArray array = new PhpArray();
        KeyHashTable index = Objects.requireNonNull(template.keys);
        if (!index.shared) index.shared = true;
        array.keys = index;
        array.nextKey = template.nextKey;
        array.values = items;
        array.size = items.length;
        array.end = items.length;
        for (Object item : items) RefCounts.retain(item);
        return array;
    }

    /** Creates a list of {@code length} copies of {@code value}. */
    public static PhpArray createFilled(int length, Object value) {
        if (value instanceof Long || value instanceof Double) {
            long[] bits = new long[length];
            Arrays.fill(bits, value instanceof Long number ? number : Double.doubleToRawLongBits((Double) value));
            return ofNumbers(value instanceof Long ? TaggedValue.INT : TaggedValue.FLOAT, bits);
        }
        Object[] values = new Object[length];
        Arrays.fill(values, value);
        if (value instanceof RefCounted counted) for (int i = 0; i < length; i++) counted.retain();
        return adoptValues(values);
    }

    /**
     * Creates a list that adopts {@code bits}, the payloads of numbers with the same {@link TaggedValue} {@code tag}.
     */
    public static PhpArray ofNumbers(Object tag, long[] bits) {
        PhpArray list = new PhpArray();
        list.tag = tag;
        list.numbers = bits;
        list.size = bits.length;
        list.end = bits.length;
        return list;
    }

    /**
     * Makes this array immortal, so that all contexts can share it. It must contain only scalars and other literals.
     */
    public PhpArray makeLiteral() {
        if (keys != null) keys.shared = true;
        makeImmortal();
        return this;
    }

    public PhpArray copy() {
        PhpArray copy = new PhpArray();
        copyTo(copy);
        return copy;
    }

    /** Returns this array if it has one owner, otherwise a copy to which the caller's reference is transferred. */
    public PhpArray separateIfShared() {
        return refCount == 1 ? this : separateSlowPath();
    }

    @OutOfLine
    private PhpArray separateSlowPath() {
        PhpArray copy = copy();
        copy.retain();
        if (refCount > 1) release();
        return copy;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Returns true if the keys are 0, 1, 2 and so on, in order. */
    public boolean isList() {
        if (keys == null) return true;
        long expected = 0;
        for (int position = getFirstPosition(); position >= 0; position = getNextPosition(position)) {
            if (keys.getStringKeyAt(position) != null || keys.getIntKeyAt(position) != expected++) return false;
        }
        return true;
    }

    /** Returns true if this array is stored as a list. Takes constant time. */
    public boolean isPacked() {
        return keys == null;
    }

    // Positions. These methods return -1 if there is no such entry.

    public int getFirstPosition() {
        return getNextPosition(start - 1);
    }

    public int getNextPosition(int position) {
        if (size != end - start) return getNextPositionSkippingHoles(position);
        int candidate = Math.max(position + 1, start);
        return candidate < end ? candidate : -1;
    }

    @OutOfLine
    private int getNextPositionSkippingHoles(int position) {
        int candidate = Math.max(position + 1, start);
        while (candidate < end && values[candidate] == null) candidate++;
        return candidate < end ? candidate : -1;
    }

    public int getLastPosition() {
        return getPreviousPosition(end);
    }

    public int getPreviousPosition(int position) {
        int candidate = Math.min(position, end) - 1;
        if (keys != null) while (candidate >= start && values[candidate] == null) candidate--;
        return candidate >= start ? candidate : -1;
    }

    public int findPosition(long key) {
        KeyHashTable index = keys;
        return index != null ? index.findPosition(key) : findListPosition(key);
    }

    private int findListPosition(long key) {
        return key >= 0 && key < size ? getListPosition(key) : -1;
    }

    /** Returns true if this array is stored as a list and {@code index} is in bounds. */
    public boolean hasIndex(long index) {
        return keys == null && index >= 0 && index < size;
    }

    /** Returns the position of {@code index}, for which {@link #hasIndex} must be true. */
    public int getListPosition(long index) {
        return start + (int) index;
    }

    public int findPosition(String key) {
        int position = findStringKey(key);
        return position < 0 && ArrayKeys.isIntegerKey(key) ? findIntegerString(key) : position;
    }

    @OutOfLine
    private int findIntegerString(String number) {
        return findPosition(Long.parseLong(number));
    }

    /** Returns the position of a string {@code key}, without converting an integer string. */
    public int findStringKey(String key) {
        KeyHashTable index = keys;
        return index == null ? -1 : index.findPosition(key);
    }

    public int findPosition(Object key) {
        return key instanceof Long number ? findPosition(number.longValue()) : findPosition((String) key);
    }

    /** Returns the position of PHP's internal pointer. */
    public int getCursor() {
        return getNextPosition(cursor - 1);
    }

    /** Moves the internal pointer to {@code position}. -1 is past the end. */
    public void moveCursor(int position) {
        cursor = position < 0 ? end : position;
    }

    /** Prevents entries from moving until the matching {@link #unpinPositions}. */
    public void pinPositions() {
        if (refCount >= 0) pinCount++;
    }

    public void unpinPositions() {
        if (pinCount > 0) pinCount--;
    }

    public boolean isPinned() {
        return pinCount > 0;
    }

    // Entries by position.

    public Object getKeyAt(int position) {
        String name = getStringKeyAt(position);
        return name != null ? name : Long.valueOf(getIntKeyAt(position));
    }

    /** Returns the key at {@code position} if it is a string, otherwise null. */
    public @Nullable String getStringKeyAt(int position) {
        KeyHashTable index = keys;
        return index == null ? null : index.getStringKeyAt(position);
    }

    public long getIntKeyAt(int position) {
        KeyHashTable index = keys;
        return index == null ? position - start : index.getIntKeyAt(position);
    }

    /** Returns the dereferenced value at {@code position}. */
    public Object getValueAt(int position) {
        return Values.dereference(getRawAt(position));
    }

    /**
     * Returns the Ref at {@code position} if it is shared, otherwise the value. For functions that preserve references.
     */
    public Object getValueOrRefAt(int position) {
        Object stored = getRawAt(position);
        return stored instanceof Ref ref && ref.refCount > 1 ? ref : Values.dereference(stored);
    }

    /** Returns the entry at {@code position} unconverted, which may be an unshared Ref or a {@link BufferedString}. */
    @SuppressWarnings("NullAway") // A position is never that of a removed entry.
    public Object getRawAt(int position) {
        Object numberTag = tag;
        return numberTag != null ? TaggedValue.box(numberTag, numbers[position]) : values[position];
    }

    /** Returns the {@link TaggedValue} tag of a list of unboxed numbers, otherwise null. */
    public @Nullable Object getNumberTag() {
        return tag;
    }

    /** Returns the payload at {@code position} of a list of unboxed numbers. */
    public long getBitsAt(int position) {
        return numbers[position];
    }

    /** Returns true if this is a list of unboxed numbers and {@code index} is in bounds. */
    public boolean hasNumber(long index) {
        return tag != null && index >= 0 && index < size;
    }

    /** Returns the raw entry at {@code index}, which must be in bounds of a list of boxed values. */
    @SuppressWarnings("NullAway") // A list has no removed entries.
    public Object getListValue(long index) {
        return values[start + (int) index];
    }

    public boolean hasNumberCapacity() {
        return end < numbers.length;
    }

    public void pushNumber(long bits) {
        numbers[end++] = bits;
        size++;
    }

    /** {@link #getNextPosition} for an array that is stored as a list. */
    public int getNextListPosition(int position) {
        int candidate = position < 0 ? start : position + 1;
        return candidate < end ? candidate : -1;
    }

    public long getNumberBits(long index) {
        return numbers[start + (int) index];
    }

    /** Replaces the unboxed number at {@code index} with one of the same type. */
    public void setNumber(long index, long bits) {
        numbers[start + (int) index] = bits;
    }

    /** Converts the entry at {@code position} to a reference and returns it. */
    public Ref makeReferenceAt(int position) {
        Object stored = getRawAt(position);
        if (stored instanceof Ref ref) return ref;
        boxNumbers();
        Ref ref = RefCounts.retainAndGet(Ref.adoptValue(stored, 0));
        values[position] = ref;
        return ref;
    }

    /** Returns the array at {@code position}, separated if it is shared. */
    public PhpArray getWritableArrayAt(int position) {
        Object stored = getRawAt(position);
        if (stored instanceof Ref ref) return ref.getWritableArray();
        PhpArray array = ((PhpArray) stored).separateIfShared();
        if (array != stored) values[position] = array;
        return array;
    }

    /** Replaces the entry at {@code position}. An existing reference is unbound, not assigned to. */
    public void setAt(int position, Object value) {
        setAt(position, value, 0);
    }

    public void setAt(int position, Object value, long bits) {
        if (tag != null) {
            if (getTag(value) == tag) {
                numbers[position] = getBits(value, bits);
                return;
            }
            boxNumbers();
        }
        Object old = values[position];
        values[position] = RefCounts.retainAndGet(TaggedValue.box(value, bits));
        RefCounts.release(old);
    }

    /** Removes the entry at {@code position} and returns its raw value, unowned. */
    public Object removeAt(int position) {
        long key = getListIndex(position);
        KeyHashTable index = separateKeys();
        int keyedPosition = key < 0 ? position : index.findPosition(key);
        Object stored = getRawAt(keyedPosition);
        index.removeKeyAt(keyedPosition);
        values[keyedPosition] = null;
        size--;
        while (start < end && values[start] == null) start++;
        while (pinCount == 0 && end > start && values[end - 1] == null) end--;
        index.truncateTo(end);
        cursor = Math.min(cursor, end);
        return RefCounts.releaseWithoutFree(stored);
    }

    /**
     * Returns the list index of {@code position}, or -1 for a non-list. Creating the key table may move a list's
     * entries.
     */
    private long getListIndex(int position) {
        return keys == null ? position - start : -1;
    }

    // Entries by key. Null means that the key is absent.

    public @Nullable Object get(long key) {
        return getValueOrNull(findPosition(key));
    }

    public @Nullable Object get(String key) {
        return getValueOrNull(findPosition(key));
    }

    public @Nullable Object get(Object key) {
        return getValueOrNull(findPosition(key));
    }

    private @Nullable Object getValueOrNull(int position) {
        return position < 0 ? null : getValueAt(position);
    }

    public boolean containsKey(Object key) {
        return findPosition(key) >= 0;
    }

    /** Stores {@code value} under {@code key}. A Ref binds the entry by reference. */
    public void put(long key, Object value) {
        int position = findPosition(key);
        if (position >= 0) setAt(position, value);
        else add(key, value, 0);
    }

    public void put(String key, Object value) {
        if (ArrayKeys.isIntegerKey(key)) put(Long.parseLong(key), value);
        else putStringKey(key, value);
    }

    public void put(Object key, Object value) {
        if (key instanceof Long number) put(number.longValue(), value);
        else put((String) key, value);
    }

    /** Stores under {@code key} without converting an integer string, as property tables require. */
    public void putStringKey(String key, Object value) {
        int position = findStringKey(key);
        if (position >= 0) setAt(position, value);
        else addStringKey(key, value);
    }

    /** Adds a tagged value under {@code key}, which must be absent, and returns its position. */
    public int add(long key, Object value, long bits) {
        if (keys == null && key == size) pushToList(value, bits);
        else addKeyed(key, TaggedValue.box(value, bits));
        return end - 1;
    }

    @OutOfLine
    private void addKeyed(long key, Object value) {
        ensureKeyCapacity().addKey(key);
        if (key >= nextKey) nextKey = key == Long.MAX_VALUE ? key : key + 1;
        appendRaw(value);
    }

    /** Adds {@code value} under the string {@code key}, which must be absent, and returns its position. */
    @OutOfLine
    public int addStringKey(String key, Object value) {
        ensureKeyCapacity().addKey(key);
        appendRaw(value);
        return end - 1;
    }

    public void append(Object value) {
        append(value, 0);
    }

    public void appendInt(long value) {
        append(TaggedValue.INT, value);
    }

    /** Appends a {@link TaggedValue}. */
    public void append(Object value, long bits) {
        if (keys == null) pushToList(value, bits);
        else appendKeyed(value, bits);
    }

    @OutOfLine
    private void appendKeyed(Object value, long bits) {
        add(getNextFreeKey(), value, bits);
    }

    /** Appends the entry at {@code position} of {@code source}, preserving an unboxed number or a reference. */
    public void appendEntry(PhpArray source, int position) {
        Object numberTag = source.tag;
        if (numberTag != null) append(numberTag, source.numbers[position]);
        else if (source.values[position] instanceof Long number) appendInt(number);
        else append(source.getValueOrRefAt(position), 0);
    }

    /** Adds the entry at {@code position} of {@code source} under its key, which must be absent. */
    public void addEntry(PhpArray source, int position) {
        String name = source.getStringKeyAt(position);
        Object numberTag = source.tag;
        if (name != null) addStringKey(name, source.getValueOrRefAt(position));
        else if (numberTag != null) add(source.getIntKeyAt(position), numberTag, source.numbers[position]);
        else add(source.getIntKeyAt(position), source.getValueOrRefAt(position), 0);
    }

    /** Returns the key of the next appended entry. */
    public long getNextFreeKey() {
        if (keys == null) return size;
        if (nextKey == Long.MAX_VALUE && findPosition(nextKey) >= 0) {
            throw Errors.newError("Cannot add element to the array as the next element is already occupied");
        }
        return nextKey == Long.MIN_VALUE ? 0 : nextKey;
    }

    /** Raises the next free key to that of {@code original}. */
    public void copyNextFreeKey(PhpArray original) {
        long reserved = original.keys != null ? original.nextKey : original.size > 0 ? original.size : Long.MIN_VALUE;
        if (keys == null && reserved <= size) return;
        separateKeys();
        nextKey = Math.max(nextKey, reserved);
    }

    private void pushToList(Object value, long bits) {
        if (tag == value && end < numbers.length) pushNumber(bits);
        else if (tag == null && end < values.length && !TaggedValue.isNumber(value)) appendRaw(value);
        else pushSlowPath(value, bits);
    }

    @OutOfLine
    private void pushSlowPath(Object value, long bits) {
        if (end == 0) chooseStorage(getTag(value));
        if (tag != null && tag == getTag(value)) {
            if (end == numbers.length) growNumbers();
            numbers[end++] = getBits(value, bits);
            size++;
            return;
        }
        boxNumbers();
        if (end == values.length) growValues();
        appendRaw(TaggedValue.box(value, bits));
    }

    private void chooseStorage(@Nullable Object firstTag) {
        if (firstTag != null && values.length > 0) {
            numbers = new long[values.length];
            values = NO_VALUES;
        }
        tag = firstTag;
    }

    private void appendRaw(Object value) {
        values[end++] = RefCounts.retainAndGet(value);
        size++;
    }

    private static @Nullable Object getTag(Object value) {
        return TaggedValue.isInt(value) ? TaggedValue.INT : TaggedValue.isFloat(value) ? TaggedValue.FLOAT : null;
    }

    private static long getBits(Object number, long bits) {
        if (number instanceof TaggedValue) return bits;
        return number instanceof Long boxed ? boxed : Double.doubleToRawLongBits((Double) number);
    }

    public void remove(Object key) {
        int position = findPosition(key);
        if (position >= 0) RefCounts.freeIfUnowned(removeAt(position));
    }

    /** Removes the last entry as array_pop() does, and returns its value, unowned. */
    public Object removeLast() {
        Object stored;
        if (keys == null) {
            stored = clearListPosition(--end);
        } else {
            int last = getLastPosition();
            if (getStringKeyAt(last) == null && getIntKeyAt(last) == nextKey - 1) nextKey--;
            stored = removeAt(last);
        }
        cursor = 0;
        return dereferenceRemoved(stored);
    }

    /** Removes the first entry and renumbers int keys as array_shift() does, and returns its value, unowned. */
    public Object removeFirst() {
        Object stored = keys == null ? clearListPosition(start++) : removeAt(getFirstPosition());
        if (keys != null && nextKey != Long.MIN_VALUE) renumberKeys();
        // A copy preserves positions, so it would also allocate the unused capacity before them.
        if (keys == null && pinCount == 0 && start > 32 && start / 4 > size) shrinkList();
        cursor = 0;
        return dereferenceRemoved(stored);
    }

    private Object clearListPosition(int position) {
        Object stored = getRawAt(position);
        if (tag == null) values[position] = null;
        size--;
        nextKey = 0;
        return RefCounts.releaseWithoutFree(stored);
    }

    private static Object dereferenceRemoved(Object stored) {
        Object value = Values.dereference(stored);
        if (stored instanceof Ref) RefCounts.freeContainerIfUnowned(stored, value);
        return value;
    }

    private void renumberKeys() {
        PhpArray renumbered = new PhpArray(size);
        for (int position = getFirstPosition(); position >= 0; position = getNextPosition(position)) {
            String name = getStringKeyAt(position);
            if (name == null) renumbered.append(getRawAt(position));
            else renumbered.addStringKey(name, getRawAt(position));
        }
        replaceWith(renumbered);
    }

    /** Returns a new list of {@code count} entries of this list, starting at index {@code from}. */
    public PhpArray copySublist(int from, int count) {
        Object numberTag = tag;
        if (numberTag != null)
            return ofNumbers(numberTag, Arrays.copyOfRange(numbers, start + from, start + from + count));
        PhpArray list = new PhpArray(count);
        while (list.size < count) list.appendRaw(getShareableAt(start + from + list.size));
        return list;
    }

    /** Like {@link #getValueOrRefAt} for an array of boxed values, but does not flatten a BufferedString. */
    private Object getShareableAt(int position) {
        Object stored = getRawAt(position);
        return stored instanceof Ref ref && ref.refCount == 1 ? ref.getBoxed() : stored;
    }

    /** Returns true if both arrays are lists with compatible storage. */
    public boolean canSplice(PhpArray other) {
        return keys == null && other.keys == null && pinCount == 0 && (tag == other.tag || other.size == 0 || end == 0);
    }

    /**
     * Replaces {@code count} entries at index {@code from} with {@code inserted}. Requires {@link #canSplice}, and
     * another owner for each removed value.
     */
    public void spliceList(int from, int count, PhpArray inserted) {
        if (end == 0 && inserted.size > 0) chooseStorage(inserted.tag);
        if (tag == null)
            UnwindException.throwIfPending(RefCounts.releaseAll(null, values, start + from, start + from + count));
        resizeRange(from, count, inserted.size);
        if (tag == null) {
            for (int i = 0; i < inserted.size; i++) {
                values[start + from + i] = RefCounts.retainAndGet(inserted.getShareableAt(inserted.start + i));
            }
        } else if (inserted.size > 0) {
            System.arraycopy(inserted.numbers, inserted.start, numbers, start + from, inserted.size);
        }
        cursor = 0;
    }

    /**
     * Adopts the entries of the new array {@code other}, which must not be used again, and releases the old entries.
     */
    public void replaceWith(PhpArray other) {
        @Nullable Object[] old = values;
        int from = start;
        int to = tag == null ? end : start;
        tag = other.tag;
        numbers = other.numbers;
        values = other.values;
        keys = other.keys;
        start = other.start;
        end = other.end;
        size = other.size;
        nextKey = other.nextKey;
        cursor = 0;
        other.markFreed();
        UnwindException.throwIfPending(RefCounts.releaseAll(null, old, from, to));
    }
}
