package phpjvm.stdlib.spl.iterator;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.spl.array.ArrayIterator;

/** AppendIterator. */
@BuiltinClass(value = "AppendIterator", parent = "IteratorIterator", flags = Flags.NOT_CLONEABLE)
public class AppendIterator extends IteratorIterator {
    private @Nullable ArrayIterator iterators;

    public AppendIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        super.forEachOwnedInState(visitor);
        visitor.visit(iterators);
    }

    @Builtin("__construct")
    public void constructEmpty() {
        markConstructed("AppendIterator");
        iterators = RefCounts.retainAndGet(new ArrayIterator(getContext().prepareBuiltinClass("ArrayIterator")));
    }

    /** Makes the current element of the iterator list the inner iterator. Returns false at the end of the list. */
    private boolean enterCurrentIterator() {
        releaseCurrent();
        setInner(null);
        if (!(getArrayIterator().current() instanceof PhpObject nextIterator
                && nextIterator.cls.isSubtypeOf("Traversable"))) return false;
        setInner(nextIterator);
        rewindInner();
        return true;
    }

    private void fetchFromNextValidIterator() {
        while (!isInnerValid()) {
            getArrayIterator().next();
            if (!enterCurrentIterator()) return;
        }
        fetchCurrent();
    }

    @Builtin(value = "append", flags = Flags.TENTATIVE)
    public void append(@PhpType("Iterator") PhpObject iterator) {
        ArrayIterator list = getArrayIterator();
        boolean currentExhausted = list.valid() && !isInnerValid();
        list.append(iterator);
        if (currentExhausted) list.next();
        if (!isInnerValid() && enterCurrentIterator()) fetchFromNextValidIterator();
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {
        getArrayIterator().rewind();
        if (enterCurrentIterator()) fetchFromNextValidIterator();
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @Override
    public boolean valid() {
        return hasFetched();
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @Override
    public Object current() {
        fetchIfValid();
        return getFetchedValue();
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        if (isInnerValid()) {
            releaseCurrent();
            advanceInner();
        }
        fetchFromNextValidIterator();
    }

    @Builtin(value = "getIteratorIndex", flags = Flags.TENTATIVE)
    @PhpType("?int")
    public Object getIteratorIndex() {
        return getArrayIterator().key() instanceof Long index ? index : Null.NULL;
    }

    @Builtin(value = "getArrayIterator", flags = Flags.TENTATIVE)
    public ArrayIterator getArrayIterator() {
        if (iterators == null) throw createNotConstructedError();
        return iterators;
    }
}
