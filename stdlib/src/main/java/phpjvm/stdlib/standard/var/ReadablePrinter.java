package phpjvm.stdlib.standard.var;

import phpjvm.runtime.Context;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;

/** Writes a value as print_r() does. */
final class ReadablePrinter {
    private final StringBuilder out = new StringBuilder();
    private final Context context;

    ReadablePrinter(Context context) {
        this.context = context;
    }

    String printValue(Object value) {
        writeValue(value, "");
        return out.toString();
    }

    private void writeValue(Object value, String indent) {
        MemoryLimit.checkBuilderLength(out.length());
        if (value instanceof PhpArray array) {
            out.append("Array\n");
            writeContainer(array, indent);
        } else if (value instanceof PhpObject object) {
            out.append(object.cls.getDisplayName()).append(object.cls.hasFlag(Flags.ENUM) ? " Enum" : " Object");
            Object backing = object.cls.hasFlag(Flags.ENUM) ? object.getPropertyUnchecked("value") : null;
            if (backing != null) out.append(':').append(Values.getTypeName(backing));
            out.append('\n');
            writeContainer(object, indent);
        } else {
            out.append(Values.toStr(value));
        }
    }

    private void writeContainer(RefCounted container, String indent) {
        RecursionGuard recursionGuard = context.getState(RecursionGuard.class);
        if (!recursionGuard.enterContainer(container)) {
            out.append(" *RECURSION*");
            return;
        }
        PhpArray entries = null;
        try {
            entries = RefCounts.retainAndGet(
                    container instanceof PhpObject object
                            ? ObjectViews.getDebugProperties(object)
                            : (PhpArray) container);
            out.append(indent).append("(\n");
            String inner = indent + "        ";
            for (int position = entries.getFirstPosition();
                    position >= 0;
                    position = entries.getNextPosition(position)) {
                Object key = entries.getKeyAt(position);
                if (container instanceof PhpObject && key instanceof String name)
                    key = PropertyName.of(name).formatLabel("");
                out.append(indent).append("    [").append(key).append("] => ");
                writeValue(entries.getValueAt(position), inner);
                out.append('\n');
            }
            out.append(indent).append(")\n");
        } finally {
            recursionGuard.leaveContainer(container);
            RefCounts.release(entries);
        }
    }
}
