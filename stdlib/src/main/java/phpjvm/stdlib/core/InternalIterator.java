package phpjvm.stdlib.core;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/**
 * The result of {@code getIterator()} on a built-in class: adapts an {@link ObjectIterator} to PHP's Iterator
 * interface.
 */
@BuiltinClass(
        value = "InternalIterator",
        interfaces = "Iterator",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public final class InternalIterator extends PhpObject {
    private @Nullable ObjectIterator delegate;
    private boolean rewound;

    public InternalIterator(PhpClass cls) {
        super(cls);
    }

    public static InternalIterator of(Context context, ObjectIterator delegate) {
        InternalIterator iterator = new InternalIterator(context.prepareBuiltinClass("InternalIterator"));
        iterator.delegate = RefCounts.retainAndGet(delegate);
        return iterator;
    }

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public void construct() {
        throw Errors.newError("Cannot manually construct InternalIterator");
    }

    private ObjectIterator getStartedIterator() {
        if (delegate == null) throw Errors.newError("The InternalIterator object has not been properly initialized");
        if (!rewound) {
            rewound = true;
            delegate.rewind();
        }
        return delegate;
    }

    @Builtin("current")
    public Object current() {
        return getStartedIterator().isValid()
                ? Values.dereference(getStartedIterator().getCurrent())
                : Null.NULL;
    }

    @Builtin("key")
    public Object key() {
        return getStartedIterator().getKey();
    }

    @Builtin("next")
    public void next() {
        getStartedIterator().moveNext();
    }

    @Builtin("valid")
    public boolean valid() {
        return getStartedIterator().isValid();
    }

    @Builtin("rewind")
    public void rewind() {
        rewound = false;
        getStartedIterator();
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(delegate);
    }
}
