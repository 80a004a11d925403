package phpjvm.stdlib.spl.collection;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.spl.LegacyReader;
import phpjvm.stdlib.spl.LegacyWriter;
import phpjvm.stdlib.spl.ObjectFunctions;
import phpjvm.stdlib.spl.SplObject;

/** SplObjectStorage. */
@BuiltinClass(
        value = "SplObjectStorage",
        interfaces = {"Countable", "SeekableIterator", "Serializable", "ArrayAccess"})
public class SplObjectStorage extends Attachments implements SplObject.IteratorMethods {
    private long index;

    public SplObjectStorage(PhpClass cls) {
        super(cls);
    }

    @Override
    final Object getKey(PhpObject object) {
        if (!isOverridden("gethash")) return super.getKey(object);
        Object hash = callMethod("gethash", object);
        if (hash instanceof String) return hash;
        throw Errors.newTypeError(cls.getDisplayName() + "::getHash(): Return value must be of type string, "
                        + Values.getTypeName(hash) + " returned")
                .releaseDuringUnwind(RefCounts.retainAndGet(hash));
    }

    private static PhpObject requireObject(Object argument) {
        if (argument instanceof PhpObject object) return object;
        throw BuiltinErrors.newArgumentTypeError(1, "object", argument);
    }

    private Object requireInfo(PhpObject object) {
        Attachment found = findAttachment(object);
        if (found == null) throw Errors.newException("UnexpectedValueException", "Object not found");
        return found.info;
    }

    @Override
    public final Object readElement(@Nullable Object key, boolean forWriting) {
        boolean direct = !forWriting && !isOverridden("offsetget");
        return direct && key instanceof PhpObject object ? requireInfo(object) : super.readElement(key, forWriting);
    }

    @Override
    public final void writeElement(@Nullable Object key, Object value) {
        if (key instanceof PhpObject object && !isOverridden("offsetset"))
            putAttachment(object, BufferedString.flatten(value));
        else super.writeElement(key, value);
    }

    @Override
    public final boolean hasElement(Object key, boolean requireTruthy) {
        if (requireTruthy || isOverridden("offsetexists") || !(key instanceof PhpObject object)) {
            return super.hasElement(key, requireTruthy);
        }
        return findAttachment(object) != null;
    }

    @Override
    public final void unsetElement(Object key) {
        if (key instanceof PhpObject object && !isOverridden("offsetunset") && !isOverridden("gethash")) {
            table.remove(getKey(object));
        } else {
            super.unsetElement(key);
        }
    }

    @Override
    public final long countElements() {
        return isOverridden("count") ? super.countElements() : table.size();
    }

    @Override
    public final ObjectIterator createIterator(boolean byReference) {
        return createIterator(this, byReference);
    }

    @Builtin(
            value = "attach",
            flags = Flags.TENTATIVE,
            deprecated = "since 8.5, use method SplObjectStorage::offsetSet() instead")
    public void attach(PhpObject object, @Default("null") Object info) {
        putAttachment(object, info);
    }

    @Builtin(
            value = "detach",
            flags = Flags.TENTATIVE,
            deprecated = "since 8.5, use method SplObjectStorage::offsetUnset() instead")
    public void detach(PhpObject object) {
        table.remove(getKey(object));
        rewind();
    }

    @Builtin(
            value = "contains",
            flags = Flags.TENTATIVE,
            deprecated = "since 8.5, use method SplObjectStorage::offsetExists() instead")
    public boolean contains(PhpObject object) {
        return findAttachment(object) != null;
    }

    @Builtin(value = "addAll", flags = Flags.TENTATIVE)
    public long addAll(SplObjectStorage storage) {
        attachAll(storage);
        index = 0;
        return table.size();
    }

    @Builtin(value = "removeAll", flags = Flags.TENTATIVE)
    public long removeAll(SplObjectStorage storage) {
        storage.forEach(attachment -> table.remove(getKey(attachment.object)));
        rewind();
        return table.size();
    }

    @Builtin(value = "removeAllExcept", flags = Flags.TENTATIVE)
    public long removeAllExcept(SplObjectStorage storage) {
        forEach(attachment -> {
            if (storage.findAttachment(attachment.object) == null) table.remove(getKey(attachment.object));
        });
        rewind();
        return table.size();
    }

    @Builtin(value = "getInfo", flags = Flags.TENTATIVE)
    public Object getInfo() {
        return valid() ? getAttachmentAt(table.getCursor()).info : Null.NULL;
    }

    @Builtin(value = "setInfo", flags = Flags.TENTATIVE)
    public void setInfo(Object info) {
        if (valid()) getAttachmentAt(table.getCursor()).setInfo(info);
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long count(@Default("COUNT_NORMAL") long mode) {
        return table.size();
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {
        table.moveCursor(table.getFirstPosition());
        index = 0;
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @Override
    public boolean valid() {
        return table.getCursor() >= 0;
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    @PhpType("int")
    @Override
    public Object key() {
        return index;
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @Override
    public PhpObject current() {
        if (!valid()) throw Errors.newException("RuntimeException", "Called current() on invalid iterator");
        return getAttachmentAt(table.getCursor()).object;
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        if (valid()) table.moveCursor(table.getNextPosition(table.getCursor()));
        index++;
    }

    @Builtin("seek")
    public void seek(long offset) {
        if (offset < 0 || offset >= table.size()) throw createSeekError(offset);
        if (offset < index) rewind();
        while (index < offset) next();
    }

    @Builtin(value = "unserialize", flags = Flags.TENTATIVE | Flags.RESOLVES_NAMES)
    public void unserialize(String data) {
        if (data.isEmpty()) return;
        try (LegacyReader reader = new LegacyReader(getContext(), data)) {
            reader.expectText("x:");
            long count = reader.readValue(Long.class);
            if (count < 0) throw reader.createSyntaxError();
            for (long i = 0; i < count; i++) {
                reader.expectTypeCode("OCr");
                Object object = reader.readValue(Object.class);
                Object info = reader.skipIfPresent(',') ? reader.readValue(Object.class) : Null.NULL;
                if (!(object instanceof PhpObject attached)) throw reader.createSyntaxError();
                putAttachment(attached, info);
                reader.expectText(";");
            }
            reader.expectText("m:");
            loadMembers(reader.readValue(PhpArray.class));
        }
    }

    @Builtin(value = "serialize", flags = Flags.TENTATIVE)
    public String serialize() {
        try (LegacyWriter writer = new LegacyWriter(getContext())) {
            writer.writeValue("x:", (long) table.size());
            forEach(attachment -> {
                writer.writeValue("", attachment.object);
                writer.writeValue(",", attachment.info);
                writer.writeText(";");
            });
            writer.writeValue("m:", getMangledProperties());
            return writer.getText();
        }
    }

    @Builtin(value = "offsetExists", flags = Flags.TENTATIVE)
    public boolean offsetExists(@PhpType("") Object object) {
        return findAttachment(requireObject(object)) != null;
    }

    @Builtin(value = "offsetGet", flags = Flags.TENTATIVE)
    public Object offsetGet(@PhpType("") Object object) {
        return requireInfo(requireObject(object));
    }

    @Builtin(value = "offsetSet", flags = Flags.TENTATIVE)
    public void offsetSet(@PhpType("") Object object, @Default("null") Object info) {
        putAttachment(requireObject(object), info);
    }

    @Builtin(value = "offsetUnset", flags = Flags.TENTATIVE)
    public void offsetUnset(@PhpType("") Object object) {
        table.remove(getKey(requireObject(object)));
        rewind();
    }

    @Builtin(value = "getHash", flags = Flags.TENTATIVE)
    public String getHash(PhpObject object) {
        return ObjectFunctions.splObjectHash(object);
    }

    @Builtin(value = "__serialize", flags = Flags.TENTATIVE)
    public PhpArray save() {
        PhpArray flat = new PhpArray(table.size() * 2);
        forEach(attachment -> {
            flat.append(attachment.object);
            flat.append(attachment.info);
        });
        return PhpArray.of(flat, getMangledProperties());
    }

    @Builtin(value = "__unserialize", flags = Flags.TENTATIVE)
    public void restore(PhpArray data) {
        if (!(data.get(0) instanceof PhpArray flat && data.get(1) instanceof PhpArray members))
            throw createInvalidDataError();
        if (flat.size() % 2 != 0) throw Errors.newException("UnexpectedValueException", "Odd number of elements");
        for (int position = flat.getFirstPosition();
                position >= 0;
                position = flat.getNextPosition(flat.getNextPosition(position))) {
            if (!(flat.getValueAt(position) instanceof PhpObject object)) {
                throw Errors.newException("UnexpectedValueException", "Non-object key");
            }
            putAttachment(object, flat.getValueAt(flat.getNextPosition(position)));
        }
        loadMembers(members);
    }

    @Override
    public final int compareWith(Object other, boolean swapped) {
        if (other instanceof SplObjectStorage peer) {
            if (table.size() != peer.table.size()) return Comparison.UNORDERED;
            for (int position = table.getFirstPosition(); position >= 0; position = table.getNextPosition(position)) {
                if (!(peer.table.get(table.getKeyAt(position)) instanceof Attachment peerAttachment)
                        || !Comparison.isEqual(getAttachmentAt(position).info, peerAttachment.info))
                    return Comparison.UNORDERED;
            }
        }
        return super.compareWith(other, swapped);
    }
}
