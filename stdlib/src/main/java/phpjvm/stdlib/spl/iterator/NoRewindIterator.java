package phpjvm.stdlib.spl.iterator;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;

/** NoRewindIterator. It delegates every access and caches no value. */
@BuiltinClass(value = "NoRewindIterator", parent = "IteratorIterator", flags = Flags.NOT_CLONEABLE)
public class NoRewindIterator extends IteratorIterator {
    public NoRewindIterator(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void constructNoRewind(@PhpType("Iterator") PhpObject iterator) {
        construct("NoRewindIterator", iterator);
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {}

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    @Override
    public boolean valid() {
        return isInnerValid();
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    @Override
    public Object key() {
        return Values.dereference(getInnerCursor().getKey());
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @Override
    public Object current() {
        return Values.dereference(getInnerCursor().getCurrent());
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        advanceInner();
    }
}
