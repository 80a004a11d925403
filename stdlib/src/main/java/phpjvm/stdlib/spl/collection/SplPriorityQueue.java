package phpjvm.stdlib.spl.collection;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Comparison;

/** SplPriorityQueue. */
@BuiltinClass(
        value = "SplPriorityQueue",
        interfaces = {"Countable", "Iterator"})
public class SplPriorityQueue extends BinaryHeap {
    @BuiltinConstant
    public static final long EXTR_BOTH = 3;

    @BuiltinConstant
    public static final long EXTR_PRIORITY = 2;

    @BuiltinConstant
    public static final long EXTR_DATA = 1;

    public SplPriorityQueue(PhpClass cls) {
        super(cls);
        flags = EXTR_DATA;
    }

    @Override
    String getBaseClassName() {
        return "SplPriorityQueue";
    }

    @Override
    Object formatElement(Object priority, Object payload, long extractFlags) {
        if (extractFlags != EXTR_BOTH) return extractFlags == EXTR_DATA ? payload : priority;
        PhpArray both = new PhpArray();
        both.addStringKey("data", payload);
        both.addStringKey("priority", priority);
        return both;
    }

    @Override
    boolean restoreElement(Object element) {
        if (!(element instanceof PhpArray both) || both.size() != 2) return false;
        Object data = both.get("data");
        Object priority = both.get("priority");
        return data != null && priority != null && insert(data, priority);
    }

    @Override
    boolean restoreFlags(long saved) {
        if ((saved & EXTR_BOTH) == 0) return false;
        flags = saved & EXTR_BOTH;
        return true;
    }

    @Builtin(value = "compare", flags = Flags.TENTATIVE)
    public long compare(Object priority1, Object priority2) {
        return Comparison.compare(priority1, priority2);
    }

    @Builtin(value = "insert", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean insert(Object value, Object priority) {
        addElement(priority, value);
        return true;
    }

    @Builtin(value = "setExtractFlags", flags = Flags.TENTATIVE)
    public long setExtractFlags(long flags) {
        if (!restoreFlags(flags))
            throw Errors.newException("RuntimeException", "Must specify at least one extract flag");
        return this.flags;
    }

    @Builtin(value = "getExtractFlags", flags = Flags.TENTATIVE)
    public long getExtractFlags() {
        return flags;
    }
}
