package phpjvm.stdlib.spl.iterator;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;

/** CallbackFilterIterator and RecursiveCallbackFilterIterator. */
@BuiltinClass(value = "CallbackFilterIterator", parent = "FilterIterator", flags = Flags.NOT_CLONEABLE)
public class CallbackFilterIterator extends FilterIterator {
    private @Nullable Callback callback;

    public CallbackFilterIterator(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        super.forEachOwnedInState(visitor);
        visitor.visit(callback);
    }

    private void construct(String className, PhpObject iterator, Callback test) {
        markConstructed(className);
        callback = RefCounts.retainAndGet(test);
        setInner(iterator);
    }

    private Callback getCallback() {
        if (callback == null) throw createNotConstructedError();
        return callback;
    }

    @Builtin("__construct")
    public void constructWithCallback(@PhpType("Iterator") PhpObject iterator, Callback callback) {
        construct("CallbackFilterIterator", iterator, callback);
    }

    @Builtin(value = "accept", flags = Flags.TENTATIVE)
    @Override
    public boolean accept() {
        return hasFetched()
                && FunctionBody.consumeAsBool(getCallback().call(getFetchedValue(), getFetchedKey(), getInner()));
    }

    @BuiltinClass(
            value = "RecursiveCallbackFilterIterator",
            parent = "CallbackFilterIterator",
            interfaces = "RecursiveIterator",
            flags = Flags.NOT_CLONEABLE)
    public static final class Recursive {
        private Recursive() {}

        @Builtin("__construct")
        public static void construct(
                @This CallbackFilterIterator self,
                @PhpType("RecursiveIterator") PhpObject iterator,
                Callback callback) {
            self.construct("RecursiveCallbackFilterIterator", iterator, callback);
        }

        @Builtin(value = "hasChildren", flags = Flags.TENTATIVE)
        public static boolean hasChildren(@This CallbackFilterIterator self) {
            return self.innerHasChildren();
        }

        @Builtin(value = "getChildren", flags = Flags.TENTATIVE)
        @PhpType("RecursiveCallbackFilterIterator")
        public static PhpObject getChildren(@This CallbackFilterIterator self) {
            return self.wrapChildren(self.getCallback().value);
        }
    }
}
