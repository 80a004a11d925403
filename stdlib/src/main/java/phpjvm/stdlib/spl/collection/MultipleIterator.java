package phpjvm.stdlib.spl.collection;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** MultipleIterator. */
@BuiltinClass(value = "MultipleIterator", interfaces = "Iterator")
public class MultipleIterator extends Attachments {
    @BuiltinConstant
    public static final long MIT_NEED_ANY = 0;

    @BuiltinConstant
    public static final long MIT_NEED_ALL = 1;

    @BuiltinConstant
    public static final long MIT_KEYS_NUMERIC = 0;

    @BuiltinConstant
    public static final long MIT_KEYS_ASSOC = 2;

    private long flags;

    public MultipleIterator(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void construct(@Default("MultipleIterator::MIT_NEED_ALL | MultipleIterator::MIT_KEYS_NUMERIC") long flags) {
        this.flags = flags;
    }

    @Builtin(value = "getFlags", flags = Flags.TENTATIVE)
    public long getFlags() {
        return flags;
    }

    @Builtin(value = "setFlags", flags = Flags.TENTATIVE)
    public void setFlags(long flags) {
        this.flags = flags;
    }

    @Builtin(value = "attachIterator", flags = Flags.TENTATIVE)
    public void attachIterator(
            @PhpType("Iterator") PhpObject iterator, @PhpType("string|int|null") @Default("null") Object info) {
        for (int position = table.getFirstPosition();
                position >= 0 && info != Null.NULL;
                position = table.getNextPosition(position)) {
            if (info.equals(getAttachmentAt(position).info))
                throw Errors.newException("InvalidArgumentException", "Key duplication error");
        }
        putAttachment(iterator, info);
    }

    @Builtin(value = "detachIterator", flags = Flags.TENTATIVE)
    public void detachIterator(@PhpType("Iterator") PhpObject iterator) {
        table.remove(getKey(iterator));
    }

    @Builtin(value = "containsIterator", flags = Flags.TENTATIVE)
    public boolean containsIterator(@PhpType("Iterator") PhpObject iterator) {
        return findAttachment(iterator) != null;
    }

    @Builtin(value = "countIterators", flags = Flags.TENTATIVE)
    public long countIterators() {
        return table.size();
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    public void rewind() {
        forEach(attachment -> RefCounts.freeIfUnowned(attachment.object.callMethod("rewind")));
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    public boolean valid() {
        boolean needsAll = (flags & MIT_NEED_ALL) != 0;
        for (int position = table.getFirstPosition(); position >= 0; position = table.getNextPosition(position)) {
            if (FunctionBody.consumeAsBool(getAttachmentAt(position).object.callMethod("valid")) != needsAll)
                return !needsAll;
        }
        return needsAll && !table.isEmpty();
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    public PhpArray key() {
        return collectResults("key");
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    public PhpArray current() {
        return collectResults("current");
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    public void next() {
        forEach(attachment -> RefCounts.freeIfUnowned(attachment.object.callMethod("next")));
    }

    private PhpArray collectResults(String method) {
        if (table.isEmpty())
            throw Errors.newException("RuntimeException", "Called " + method + "() on an invalid iterator");
        PhpArray results = RefCounts.retainAndGet(new PhpArray());
        try {
            forEach(attachment -> collectResult(attachment, method, results));
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(results);
        }
        return RefCounts.releaseWithoutFree(results);
    }

    private void collectResult(Attachment attachment, String method, PhpArray results) {
        boolean valid = FunctionBody.consumeAsBool(attachment.object.callMethod("valid"));
        if (!valid && (flags & MIT_NEED_ALL) != 0) {
            throw Errors.newException("RuntimeException", "Called " + method + "() with non valid sub iterator");
        }
        Object result = valid ? attachment.object.callMethod(method) : Null.NULL;
        if ((flags & MIT_KEYS_ASSOC) == 0) {
            results.append(result);
        } else if (attachment.info != Null.NULL) {
            results.put(attachment.info, result);
        } else {
            RefCounts.freeIfUnowned(result);
            throw Errors.newException("InvalidArgumentException", "Sub-Iterator is associated with NULL");
        }
    }
}
