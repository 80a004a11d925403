package phpjvm.extensions.intl;

import java.util.Collection;
import java.util.List;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** Iterates over a list of strings from ICU. */
@BuiltinClass(value = "IntlIterator", interfaces = "Iterator", flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public class IntlIterator extends PhpObject {
    List<String> items = List.of();
    private int index;

    public IntlIterator(PhpClass cls) {
        super(cls);
    }

    static IntlIterator of(Context context, Collection<String> items) {
        IntlIterator iterator = new IntlIterator(context.prepareBuiltinClass("IntlIterator"));
        iterator.items = List.copyOf(items);
        return iterator;
    }

    long getKeyAt(int position) {
        return position;
    }

    void moveTo(int position) {
        index = position;
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    public final Object current() {
        return valid() ? items.get(index) : Null.NULL;
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    public final Object key() {
        return getKeyAt(index);
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    public final void next() {
        moveTo(index + 1);
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    public final void rewind() {
        moveTo(0);
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    public final boolean valid() {
        return index < items.size();
    }
}
