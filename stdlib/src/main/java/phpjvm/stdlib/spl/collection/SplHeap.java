package phpjvm.stdlib.spl.collection;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;

/** SplHeap, SplMinHeap and SplMaxHeap. */
@BuiltinClass(
        value = "SplHeap",
        interfaces = {"Countable", "Iterator"},
        flags = Flags.ABSTRACT)
public class SplHeap extends BinaryHeap {
    public SplHeap(PhpClass cls) {
        super(cls);
    }

    @Override
    String getBaseClassName() {
        return "SplHeap";
    }

    @Override
    Object formatElement(Object priority, Object payload, long extractFlags) {
        return priority;
    }

    @Override
    boolean restoreElement(Object element) {
        addElement(element, Null.NULL);
        return true;
    }

    @Override
    boolean restoreFlags(long saved) {
        return saved == 0;
    }

    @Builtin(value = "insert", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean insert(Object value) {
        addElement(value, Null.NULL);
        return true;
    }

    @Builtin(value = "compare", flags = Flags.TENTATIVE | Flags.PROTECTED | Flags.ABSTRACT)
    public long compare(Object value1, Object value2) {
        throw new AbstractMethodError();
    }

    @BuiltinClass(value = "SplMinHeap", parent = "SplHeap")
    public static final class SplMinHeap {
        private SplMinHeap() {}

        @Builtin(value = "compare", flags = Flags.TENTATIVE | Flags.PROTECTED)
        public static long compare(@This SplHeap heap, Object value1, Object value2) {
            return Comparison.compare(value2, value1);
        }
    }

    @BuiltinClass(value = "SplMaxHeap", parent = "SplHeap")
    public static final class SplMaxHeap {
        private SplMaxHeap() {}

        @Builtin(value = "compare", flags = Flags.TENTATIVE | Flags.PROTECTED)
        public static long compare(@This SplHeap heap, Object value1, Object value2) {
            return Comparison.compare(value1, value2);
        }
    }
}
