package phpjvm.stdlib.standard.serialize;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.LazyObjectState;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.var.ObjectViews;

/**
 * Writes values in serialize()'s format. Each value has an id, and a repeated object or reference is written as a back
 * reference to it.
 */
public final class Serializer implements AutoCloseable {
    /** The id of an object whose serialize() method returned null. */
    private static final int OMITTED = -1;

    private final SerializationState state;
    private final int precision;

    /** The keys are retained. */
    private final IdentityHashMap<RefCounted, Integer> idsByValue = new IdentityHashMap<>();

    private final List<RefCounted> retainedValues = new ArrayList<>();
    private final List<Ref> activeUnsharedReferences = new ArrayList<>();
    private StringBuilder out = new StringBuilder(0);
    private int valueCount;
    private int nestingCount;

    private Serializer(SerializationState state, int precision) {
        this.state = state;
        this.precision = precision;
    }

    /** Returns the active serializer, or creates one. */
    public static Serializer open(Context context) {
        SerializationState state = context.getState(SerializationState.class);
        if (state.serializer == null) state.serializer = new Serializer(state, context.ini.serializePrecision);
        state.serializer.nestingCount++;
        return state.serializer;
    }

    @Override
    public void close() {
        if (--nestingCount > 0) return;
        state.serializer = null;
        UnwindException.throwIfPending(RefCounts.releaseAll(null, retainedValues.toArray(), 0, retainedValues.size()));
    }

    public String serialize(Object value) {
        StringBuilder outer = out;
        out = new StringBuilder();
        try {
            writeValue(value);
            return out.toString();
        } finally {
            out = outer;
        }
    }

    private void writeValue(Object stored) {
        Watchdog.pollCurrent();
        MemoryLimit.checkBuilderLength(out.length());
        Object value = Values.dereference(stored);
        boolean reference = stored instanceof Ref ref && ref.getRefCount() > 1;
        RefCounted identity = value instanceof PhpObject object ? object : reference ? (Ref) stored : null;
        Integer previousId = identity == null ? null : idsByValue.get(identity);
        if (previousId != null) {
            if (!reference || previousId == OMITTED) valueCount++;
            out.append(previousId == OMITTED ? "N;" : (reference ? "R:" : "r:") + previousId + ";");
            return;
        }
        valueCount++;
        if (identity != null) {
            idsByValue.put(identity, valueCount);
            retainedValues.add(RefCounts.retainAndGet(identity));
        }
        if (value instanceof String string) writeString('s', string, ';');
        else if (value instanceof Long number) writeInt(number);
        else if (value instanceof PhpArray array)
            writeArray(array, !reference && stored instanceof Ref unshared ? unshared : null);
        else if (value instanceof PhpObject object) writeObject(object);
        else if (value instanceof Double number)
            out.append("d:").append(Numbers.formatFloat(number, precision)).append(';');
        else if (value instanceof Boolean flag) out.append(flag ? "b:1;" : "b:0;");
        else out.append(value instanceof Resource ? "i:0;" : "N;");
    }

    private void writeInt(long number) {
        out.append("i:").append(number).append(';');
    }

    private void writeString(char kind, String string, char end) {
        out.append(kind)
                .append(':')
                .append(string.length())
                .append(":\"")
                .append(string)
                .append('"')
                .append(end);
    }

    /**
     * A reference with a reference count of 1 has no id, but its only owner may be {@code array} itself, so recursion
     * is detected separately.
     */
    private void writeArray(PhpArray array, @Nullable Ref unsharedReference) {
        if (unsharedReference != null && activeUnsharedReferences.contains(unsharedReference)) {
            out.append("N;");
            return;
        }
        if (unsharedReference != null) activeUnsharedReferences.add(unsharedReference);
        out.append("a:");
        array.retain();
        try {
            writeEntries(array, null);
        } finally {
            array.releaseWithoutFree();
            if (unsharedReference != null) activeUnsharedReferences.remove(unsharedReference);
        }
    }

    private void writeEntries(PhpArray entries, @Nullable PhpObject owner) {
        out.append(entries.size()).append(":{");
        for (int position = entries.getFirstPosition(); position >= 0; position = entries.getNextPosition(position)) {
            Object key = owner == null ? entries.getKeyAt(position) : ObjectViews.getKeyAt(owner, entries, position);
            if (key instanceof String name) writeString('s', name, ';');
            else writeInt((Long) key);
            writeValue(entries.getRawAt(position));
        }
        out.append('}');
    }

    private void writeObject(PhpObject object) {
        PhpClass cls = object.cls;
        if (cls.hasFlag(Flags.ENUM)) {
            writeString('E', cls.name + ":" + ObjectViews.getCaseName(object), ';');
            return;
        }
        SerializeFunctions.checkSerializable(cls, "Serialization");
        boolean hasSerializeMethod = cls.findMethod("__serialize") != null;
        if (!hasSerializeMethod && cls.isSubtypeOf("Serializable")) {
            writeCustom(object);
            return;
        }
        Object data = RefCounts.retainAndGet(
                hasSerializeMethod ? state.callIsolated(object, "__serialize") : collectProperties(object));
        try {
            if (data instanceof PhpArray entries) {
                String original =
                        object instanceof IncompleteObject incomplete ? incomplete.getOriginalClassName() : null;
                writeString('O', original != null ? original : cls.name, ':');
                writeEntries(entries, hasSerializeMethod ? null : object);
            } else if (hasSerializeMethod) {
                throw Errors.newTypeError(cls.name + "::__serialize() must return an array");
            } else {
                out.append("N;");
            }
        } finally {
            RefCounts.release(data);
        }
    }

    private void writeCustom(PhpObject object) {
        Object data = object.callMethod("serialize");
        if (data == Null.NULL) {
            idsByValue.put(object, OMITTED);
            out.append("N;");
        } else if (data instanceof String text) {
            writeString('C', object.cls.name, ':');
            out.append(text.length()).append(":{").append(text).append('}');
        } else {
            RefCounts.freeIfUnowned(data);
            throw Errors.newException("Exception", object.cls.name + "::serialize() must return a string or NULL");
        }
    }

    /** Returns the properties to serialize, or PHP's null if __sleep() does not return an array. */
    private Object collectProperties(PhpObject object) {
        if (object.cls.findMethod("__sleep") == null) {
            PhpArray all = getPropertyTable(object);
            if (object instanceof IncompleteObject) all.remove(IncompleteObject.NAME_PROPERTY);
            return all;
        }
        Object names = RefCounts.retainAndGet(state.callIsolated(object, "__sleep"));
        PhpArray all = names instanceof PhpArray list && !list.isEmpty() ? getPropertyTable(object) : PhpArray.EMPTY;
        PhpArray selected = new PhpArray();
        try {
            if (!(names instanceof PhpArray list)) {
                warnInvalidSleepResult(object);
                return Null.NULL;
            }
            for (int position = list.getFirstPosition(); position >= 0; position = list.getNextPosition(position)) {
                if (!(list.getValueAt(position) instanceof String)) warnInvalidSleepResult(object);
                addSleepProperty(object, Values.toStr(list.getValueAt(position)), all, selected);
            }
            return selected;
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(selected));
        } finally {
            all.freeIfUnowned();
            RefCounts.release(names);
        }
    }

    private static PhpArray getPropertyTable(PhpObject object) {
        LazyObjectState laziness = object.getLazyState();
        return (laziness == null || laziness.skipsSerialization ? object : object.ensureInitialized()).toArray();
    }

    private static void warnInvalidSleepResult(PhpObject object) {
        BuiltinErrors.raiseWarning(object.cls.name
                + "::__sleep() should return an array only containing the names of instance-variables to serialize");
    }

    private static void addSleepProperty(PhpObject object, String name, PhpArray all, PhpArray selected) {
        for (String key : List.of(name, "\0" + object.cls.name + "\0" + name, "\0*\0" + name)) {
            int position = all.findPosition(key);
            if (position < 0) {
                Property declared = Unserializer.findPropertyByMangledName(object.cls, key);
                if (declared != null && declared.type != null) return;
                continue;
            }
            if (selected.containsKey(key))
                BuiltinErrors.raiseWarning("\"" + name + "\" is returned from __sleep() multiple times");
            else selected.put(key, all.getValueOrRefAt(position));
            return;
        }
        BuiltinErrors.raiseWarning("\"" + name + "\" returned as member variable from __sleep() but does not exist");
    }
}
