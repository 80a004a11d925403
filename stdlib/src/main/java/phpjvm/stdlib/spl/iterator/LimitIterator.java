package phpjvm.stdlib.spl.iterator;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;

/** LimitIterator. */
@BuiltinClass(value = "LimitIterator", parent = "IteratorIterator", flags = Flags.NOT_CLONEABLE)
public class LimitIterator extends IteratorIterator {
    private static final long UNLIMITED = -1;

    private long first;
    private long limit;

    public LimitIterator(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void constructLimited(
            @PhpType("Iterator") PhpObject iterator, @Default("0") long offset, @Default("-1") long limit) {
        if (offset < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        if (limit < UNLIMITED) throw BuiltinErrors.newArgumentValueError(3, "must be greater than or equal to -1");
        construct("LimitIterator", iterator);
        first = offset;
        this.limit = limit;
    }

    private boolean isWithinLimit(long target) {
        return limit == UNLIMITED || target - first < limit;
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {
        rewindInner();
        moveTo(first);
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @Override
    public boolean valid() {
        return hasFetched() && isWithinLimit(position);
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        releaseCurrent();
        advanceInner();
        if (isWithinLimit(position)) fetchIfValid();
    }

    @Builtin(value = "seek", flags = Flags.TENTATIVE)
    public long seek(long offset) {
        moveTo(offset);
        return position;
    }

    private void moveTo(long target) {
        releaseCurrent();
        if (target < first || !isWithinLimit(target)) {
            String reason =
                    target < first ? "below the offset " + first : "behind offset " + first + " plus count " + limit;
            throw Errors.newException("OutOfBoundsException", "Cannot seek to " + target + " which is " + reason);
        }
        if (target != position && getInner().cls.isSubtypeOf("SeekableIterator")) {
            RefCounts.freeIfUnowned(getInner().callMethod("seek", target));
            position = target;
            fetchIfValid();
            return;
        }
        if (target < position) rewindInner();
        while (position < target && isInnerValid()) advanceInner();
        if (isInnerValid()) fetchIfValid();
    }

    @Builtin(value = "getPosition", flags = Flags.TENTATIVE)
    public long getPosition() {
        checkConstructed();
        return position;
    }
}
