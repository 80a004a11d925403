package phpjvm.stdlib.standard.serialize;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.ClassTable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.var.PropertyName;

/**
 * Reads values in serialize()'s format. A container is stored before its contents are read, because they may refer back
 * to it. Every use must end with {@link #finishReading} or {@link #abortReading}.
 */
public final class Unserializer {
    private static final long DEFAULT_MAX_DEPTH = 4096;

    private final Context context;
    private final SerializationState state;
    private final SerializedText text;
    private final @Nullable Unserializer outer;

    // The following three lists are shared with nested calls.
    /** Indexed by value id minus one. An entry is null if its value was part of malformed input. */
    private final List<@Nullable ValueSlot> slots;

    /** The values that are retained until reading ends. */
    private final List<Object> retainedValues;

    private final List<Wakeup> wakeups;

    /** Lower-case names; null allows all. */
    @Nullable
    Set<String> allowedClasses;

    private long maxDepth;
    private long depth;
    private @Nullable ValueSlot result;

    /** A deferred call of __unserialize() with {@code data}, or of __wakeup() if {@code data} is null. */
    private record Wakeup(PhpObject object, @Nullable PhpArray data) {}

    private Unserializer(Context context, SerializationState state, String data) {
        this.context = context;
        this.state = state;
        text = new SerializedText(data);
        outer = state.unserializer;
        slots = outer == null ? new ArrayList<>() : outer.slots;
        retainedValues = outer == null ? new ArrayList<>() : outer.retainedValues;
        wakeups = outer == null ? new ArrayList<>() : outer.wakeups;
        if (outer == null) {
            maxDepth = context.ini.get("unserialize_max_depth") == null
                    ? DEFAULT_MAX_DEPTH
                    : context.ini.getInt("unserialize_max_depth");
        } else {
            allowedClasses = outer.allowedClasses;
            maxDepth = outer.maxDepth;
            depth = outer.depth;
        }
    }

    /** Starts reading {@code data}. In a nested call, value ids continue from those of the outer call. */
    public static Unserializer open(Context context, String data) {
        SerializationState state = context.getState(SerializationState.class);
        state.unserializer = new Unserializer(context, state, data);
        return state.unserializer;
    }

    void limitDepth(long limit) {
        maxDepth = limit;
        depth = 0;
    }

    public int getOffset() {
        return text.offset;
    }

    /** Returns the next byte, or -1 at the end of the input. */
    public int peekByte() {
        return text.charAt(text.offset);
    }

    /** Consumes the next byte if it equals {@code expected}. */
    public boolean tryConsume(char expected) {
        return text.tryConsume(expected);
    }

    /** Returns the next value, which stays retained until reading ends, or null if it is malformed. */
    public @Nullable Object readValue() {
        ValueSlot slot = new ValueSlot.Element(retainUntilEnd(new PhpArray()), 0L);
        int first = slots.size();
        result = readInto(slot) ? slot : null;
        if (result == null) Collections.fill(slots.subList(first, slots.size()), null);
        return getLastValue();
    }

    /** Reads the next value into {@code array}, where a later back reference can find it. Returns false if it is malformed. */
    public boolean readElement(PhpArray array, Object key) {
        return readInto(new ValueSlot.Element(array, key));
    }

    public void skipTo(int offset) {
        text.offset = offset;
    }

    private @Nullable Object getLastValue() {
        Object stored = result == null ? null : result.getStored();
        return stored == null ? null : Values.dereference(stored);
    }

    /** Runs the deferred wakeup calls, and returns the last value read, unowned. */
    public @Nullable Object finishReading() {
        state.unserializer = outer;
        if (outer != null) return getLastValue();
        int wakeupCount = 0;
        try {
            for (; wakeupCount < wakeups.size(); wakeupCount++) {
                Wakeup wakeup = wakeups.get(wakeupCount);
                RefCounts.freeIfUnowned(
                        wakeup.data == null
                                ? state.callIsolated(wakeup.object, "__wakeup")
                                : state.callIsolated(wakeup.object, "__unserialize", wakeup.data));
            }
        } catch (UnwindException thrown) {
            wakeups.subList(0, wakeupCount).clear();
            throw abortReading(thrown);
        }
        Object value = getLastValue();
        RefCounts.retain(value);
        UnwindException pending = RefCounts.releaseAll(null, retainedValues.toArray(), 0, retainedValues.size());
        if (pending != null) throw pending.releaseDuringUnwind(value);
        return value == null ? null : RefCounts.releaseWithoutFree(value);
    }

    /**
     * Releases all values after {@code thrown}, and returns the exception to rethrow. Objects whose wakeup has not run
     * are not destructed.
     */
    public UnwindException abortReading(UnwindException thrown) {
        state.unserializer = outer;
        if (outer != null) return thrown;
        for (Wakeup wakeup : wakeups) wakeup.object.cancelDestructor();
        return Objects.requireNonNull(RefCounts.releaseAll(thrown, retainedValues.toArray(), 0, retainedValues.size()));
    }

    private <T> T retainUntilEnd(T value) {
        if (value instanceof RefCounted) retainedValues.add(RefCounts.retainAndGet(value));
        return value;
    }

    private boolean readInto(ValueSlot slot) {
        int kind = peekByte();
        if (kind != 'R') slots.add(slot);
        return switch (kind) {
            case 'a' -> readArray(slot);
            case 'O', 'C' -> readObject(slot, kind == 'C');
            case 'R', 'r' -> readBackReference(slot, kind == 'R');
            case 'E' -> storeValue(slot, SerializedClasses.readEnumCase(context, text));
            default -> storeValue(slot, text.readScalar());
        };
    }

    private boolean storeValue(ValueSlot slot, @Nullable Object value) {
        if (value == null) return false;
        // A later back reference may point into the value that a duplicate key replaces.
        Object replaced = slot.getStored();
        if (replaced != null && !(replaced instanceof Ref)) retainUntilEnd(replaced);
        if (replaced instanceof Ref ref) retainUntilEnd(ref.get());
        slot.storeValue(value);
        return true;
    }

    private boolean readBackReference(ValueSlot slot, boolean binds) {
        long number = text.readHeader(";");
        ValueSlot target = number < 1 || number > slots.size() ? null : slots.get((int) number - 1);
        Object stored = target == null || target == slot ? null : target.getStored();
        if (target == null || stored == null) return false;
        if (binds) return storeValue(slot, stored instanceof Ref ? stored : makeReference(target, stored));
        return Values.dereference(stored) instanceof PhpObject object && storeValue(slot, object);
    }

    /** The reference is retained first, because a typed property may reject it. */
    private Ref makeReference(ValueSlot target, Object value) {
        Ref ref = retainUntilEnd(new Ref(value));
        target.storeValue(ref);
        return ref;
    }

    private boolean readArray(ValueSlot slot) {
        long count = text.readHeader(":{");
        if (count < 0 || count > text.getRemainingLength()) return false;
        if (count == 0) return storeValue(slot, PhpArray.EMPTY) && tryConsume('}');
        PhpArray array = retainUntilEnd(new PhpArray());
        return storeValue(slot, array) && readEntries(count, array, null) && tryConsume('}');
    }

    /** Reads the entries of an array, or the properties of an object. */
    private boolean readEntries(long count, PhpArray array, @Nullable PhpObject object) {
        if (maxDepth > 0 && depth >= maxDepth) {
            BuiltinErrors.raiseWarning(
                    "Maximum depth of " + maxDepth
                            + " exceeded. The depth limit can be changed using the max_depth unserialize() option or the unserialize_max_depth ini setting");
            return false;
        }
        depth++;
        for (long i = 0; i < count; i++) {
            if (peekByte() == 'a' || peekByte() == 'R' || peekByte() == 'r') {
                text.readHeader(peekByte() == 'a' ? ":{" : ";");
                return false;
            }
            Object key = text.readScalar();
            if (!(key instanceof Long || key instanceof String)) return false;
            ValueSlot slot =
                    object == null ? new ValueSlot.Element(array, key) : resolvePropertySlot(object, key.toString());
            if (slot == null || !readInto(slot)) return false;
            slot.validateValue();
        }
        depth--;
        return true;
    }

    static @Nullable Property findPropertyByMangledName(PhpClass cls, String key) {
        for (Property slot : cls.getSlots())
            if (key.endsWith(slot.name) && key.equals(slot.getMangledName())) return slot;
        return null;
    }

    private static @Nullable ValueSlot resolvePropertySlot(PhpObject object, String key) {
        PhpClass cls = object.cls;
        Property property = findPropertyByMangledName(cls, key);
        if (property != null) return new ValueSlot.DeclaredProperty(object, property);
        if (!cls.properties.isEmpty()) {
            // The property's visibility may have changed since it was serialized.
            PropertyName parts = PropertyName.of(key);
            if (parts.name().startsWith("\0")) return null;
            boolean own = parts.scope().isEmpty()
                    || parts.scope().equals("*")
                    || parts.scope().equalsIgnoreCase(cls.name);
            property = own ? cls.properties.get(parts.name()) : null;
        }
        if (property != null && property.hasFlag(Flags.VIRTUAL)) {
            BuiltinErrors.raiseWarning(
                    "Cannot unserialize value for virtual property " + cls.name + "::$" + property.name);
            return null;
        }
        if (property != null && !property.hasFlag(Flags.STATIC))
            return new ValueSlot.DeclaredProperty(object, property);
        if (!cls.hasFlag(Flags.DYNAMIC_PROPERTIES)
                && object.getDynamicProperties().findStringKey(key) < 0) {
            String label = cls.name + "::$" + PropertyName.of(key).name();
            if (cls.hasFlag(Flags.NO_DYNAMIC_PROPERTIES | Flags.READONLY))
                throw Errors.newError("Cannot create dynamic property " + label);
            Errors.raiseDeprecation("Creation of dynamic property " + label + " is deprecated");
        }
        return new ValueSlot.DynamicProperty(object, key);
    }

    private boolean readObject(ValueSlot slot, boolean custom) {
        int start = text.offset;
        String name = text.readQuotedString(':', false);
        if (name == null) return false;
        if (name.startsWith("\0") || name.startsWith("\\") || !ClassTable.isWellFormed(name)) {
            text.offset = name.startsWith("\0") || name.startsWith("\\") ? start + 2 : start;
            return false;
        }
        PhpClass cls = allowedClasses == null || allowedClasses.contains(Bytes.toLowerCase(name))
                ? SerializedClasses.findClass(context, name)
                : null;
        if (cls != null) SerializeFunctions.checkSerializable(cls, "Unserialization");
        if (!custom && text.getRemainingLength() == 0) {
            text.offset -= 2;
            Errors.raiseWarning("Bad unserialize data");
            return false;
        }
        long size = text.readInteger();
        if (!custom && (size < 0 || size > text.getRemainingLength())) return false;
        if (!tryConsume(':') || !tryConsume('{')) return false;
        if (custom) return readCustom(slot, cls, name, size);
        boolean takesData = cls != null && cls.findMethod("__unserialize") != null;
        if (cls != null && !takesData && cls.isSubtypeOf("Serializable")) {
            Errors.raiseWarning("Erroneous data format for unserializing '" + cls.name + "'");
            return false;
        }
        return readState(slot, instantiateClass(cls, name), size, takesData);
    }

    private PhpObject instantiateClass(@Nullable PhpClass cls, String name) {
        PhpObject object = retainUntilEnd(
                (cls == null ? context.classes.requireClass(IncompleteObject.CLASS) : cls).instantiate());
        if (cls == null) object.setPropertyUnchecked(IncompleteObject.NAME_PROPERTY, name);
        return object;
    }

    private boolean readState(ValueSlot slot, PhpObject object, long count, boolean takesData) {
        boolean wakes = takesData || object.cls.findMethod("__wakeup") != null;
        PhpArray data = takesData ? retainUntilEnd(new PhpArray()) : PhpArray.EMPTY;
        boolean complete = false;
        try {
            complete = storeValue(slot, object) && readEntries(count, data, takesData ? null : object);
        } finally {
            if (wakes && !complete) object.cancelDestructor();
        }
        if (wakes && complete) wakeups.add(new Wakeup(object, takesData ? data : null));
        return complete && tryConsume('}');
    }

    private boolean readCustom(ValueSlot slot, @Nullable PhpClass cls, String name, long length) {
        if (length < 0 || length >= text.getRemainingLength()) {
            Errors.raiseWarning("Insufficient data for unserializing - " + length + " required, "
                    + text.getRemainingLength() + " present");
            return false;
        }
        String payload = text.data.substring(text.offset, text.offset + (int) length);
        text.offset += payload.length();
        if (!tryConsume('}')) return false;
        boolean serializable = cls != null && cls.isSubtypeOf("Serializable");
        if (!serializable)
            Errors.raiseWarning("Class " + (cls == null ? IncompleteObject.CLASS : cls.name) + " has no unserializer");
        PhpObject object = instantiateClass(cls, name);
        storeValue(slot, object);
        if (serializable) RefCounts.freeIfUnowned(object.callMethod("unserialize", payload));
        return true;
    }
}
