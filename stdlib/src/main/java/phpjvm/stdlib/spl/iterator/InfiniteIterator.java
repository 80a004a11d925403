package phpjvm.stdlib.spl.iterator;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;

/** InfiniteIterator. */
@BuiltinClass(value = "InfiniteIterator", parent = "IteratorIterator", flags = Flags.NOT_CLONEABLE)
public class InfiniteIterator extends IteratorIterator {
    public InfiniteIterator(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void constructInfinite(@PhpType("Iterator") PhpObject iterator) {
        construct("InfiniteIterator", iterator);
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        releaseCurrent();
        advanceInner();
        if (fetchIfValid()) return;
        rewindInner();
        fetchIfValid();
    }
}
