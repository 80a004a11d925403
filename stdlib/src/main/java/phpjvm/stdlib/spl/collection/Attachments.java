package phpjvm.stdlib.spl.collection;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.spl.SplObject;

/** Base class of SplObjectStorage and MultipleIterator: an insertion-ordered map from objects to values. */
public abstract class Attachments extends SplObject {
    /**
     * Maps each object id or hash to its {@link Attachment}. The array's internal pointer is the iteration position.
     */
    final PhpArray table = RefCounts.retainAndGet(new PhpArray());

    /** An object and its value. */
    static final class Attachment extends RefCounted {
        final PhpObject object;
        Object info;

        Attachment(PhpObject object, Object info) {
            this.object = RefCounts.retainAndGet(object);
            this.info = RefCounts.retainAndGet(info);
        }

        void setInfo(Object value) {
            Object old = info;
            info = RefCounts.retainAndGet(value);
            RefCounts.release(old);
        }

        @Override
        public void forEachOwned(ReferenceVisitor visitor) {
            visitor.visit(object);
            visitor.visit(info);
        }

        @Override
        public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
            return RefCounts.release(RefCounts.release(pending, object), info);
        }
    }

    Attachments(PhpClass cls) {
        super(cls);
    }

    @Override
    protected final void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(table);
    }

    @Override
    public final int countInternalArrays() {
        return super.countInternalArrays() + 1;
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        attachAll((Attachments) original);
    }

    Object getKey(PhpObject object) {
        return (long) object.getObjectId();
    }

    final Attachment getAttachmentAt(int position) {
        return (Attachment) table.getRawAt(position);
    }

    final @Nullable Attachment findAttachment(PhpObject object) {
        return (Attachment) table.get(getKey(object));
    }

    final void putAttachment(PhpObject object, Object info) {
        Object key = getKey(object);
        if (table.get(key) instanceof Attachment existing) existing.setInfo(info);
        else table.put(key, new Attachment(object, info));
    }

    final void attachAll(Attachments other) {
        other.forEach(attachment -> putAttachment(attachment.object, attachment.info));
    }

    /** Calls {@code action} for each attachment. The action may add and remove attachments. */
    final void forEach(Consumer<Attachment> action) {
        table.pinPositions();
        try {
            for (int position = table.getFirstPosition(); position >= 0; position = table.getNextPosition(position)) {
                Attachment attachment = RefCounts.retainAndGet(getAttachmentAt(position));
                try {
                    action.accept(attachment);
                } catch (UnwindException thrown) {
                    throw thrown.releaseDuringUnwind(attachment);
                }
                attachment.release();
            }
        } finally {
            table.unpinPositions();
        }
    }

    @Builtin(value = "__debugInfo", flags = Flags.TENTATIVE)
    public PhpArray debugInfo() {
        PhpArray storage = new PhpArray(table.size());
        forEach(attachment -> {
            PhpArray pair = new PhpArray();
            pair.addStringKey("obj", attachment.object);
            pair.addStringKey("inf", attachment.info);
            storage.append(pair);
        });
        PhpArray info = getMangledProperties();
        info.put(manglePrivateName("SplObjectStorage", "storage"), storage);
        return info;
    }
}
