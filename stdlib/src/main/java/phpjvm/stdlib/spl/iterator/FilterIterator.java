package phpjvm.stdlib.spl.iterator;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;

/** FilterIterator, and its subclasses that have no state of their own. */
@BuiltinClass(value = "FilterIterator", parent = "IteratorIterator", flags = Flags.ABSTRACT | Flags.NOT_CLONEABLE)
public class FilterIterator extends IteratorIterator {
    public FilterIterator(PhpClass cls) {
        super(cls);
    }

    @Builtin(value = "accept", flags = Flags.TENTATIVE | Flags.ABSTRACT)
    public boolean accept() {
        throw new AbstractMethodError();
    }

    @Builtin("__construct")
    public void constructFilter(@PhpType("Iterator") PhpObject iterator) {
        construct("FilterIterator", iterator);
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    @Override
    public void rewind() {
        rewindInner();
        fetchAccepted();
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    @Override
    public void next() {
        releaseCurrent();
        advanceInner();
        fetchAccepted();
    }

    private void fetchAccepted() {
        while (fetchIfValid() && !FunctionBody.consumeAsBool(callMethod("accept")))
            getInnerCursor().moveNext();
    }

    @BuiltinClass(
            value = "RecursiveFilterIterator",
            parent = "FilterIterator",
            interfaces = "RecursiveIterator",
            flags = Flags.ABSTRACT | Flags.NOT_CLONEABLE)
    public static final class Recursive {
        private Recursive() {}

        @Builtin("__construct")
        public static void construct(@This FilterIterator self, @PhpType("RecursiveIterator") PhpObject iterator) {
            self.construct("RecursiveFilterIterator", iterator);
        }

        @Builtin(value = "hasChildren", flags = Flags.TENTATIVE)
        public static boolean hasChildren(@This FilterIterator self) {
            return self.innerHasChildren();
        }

        @Builtin(value = "getChildren", flags = Flags.TENTATIVE)
        @PhpType("?RecursiveFilterIterator")
        public static Object getChildren(@This FilterIterator self) {
            return self.wrapChildren();
        }
    }

    @BuiltinClass(value = "ParentIterator", parent = "RecursiveFilterIterator", flags = Flags.NOT_CLONEABLE)
    public static final class ParentIterator {
        private ParentIterator() {}

        @Builtin("__construct")
        public static void construct(@This FilterIterator self, @PhpType("RecursiveIterator") PhpObject iterator) {
            self.construct("ParentIterator", iterator);
        }

        @Builtin(value = "accept", flags = Flags.TENTATIVE)
        public static boolean accept(@This FilterIterator self) {
            return self.innerHasChildren();
        }
    }
}
