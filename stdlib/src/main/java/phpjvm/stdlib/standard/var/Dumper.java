package phpjvm.stdlib.standard.var;

import java.util.List;
import phpjvm.runtime.Context;
import phpjvm.runtime.Output;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.LazyObjectState;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;

/** Prints values as var_dump() does, or with reference counts as debug_zval_dump() does. */
final class Dumper {
    private final Output output;
    private final RecursionGuard recursionGuard;
    private final int precision;
    private final boolean showsRefCounts;

    Dumper(Context context, boolean showsRefCounts) {
        this.output = context.output;
        this.recursionGuard = context.getState(RecursionGuard.class);
        this.precision = context.ini.serializePrecision;
        this.showsRefCounts = showsRefCounts;
    }

    void dumpAll(Object first, Object[] others) {
        dumpArgument(first);
        for (Object value : others) dumpArgument(value);
    }

    /** Retains {@code value} during the dump, because in PHP an argument adds one to the reference count. */
    private void dumpArgument(Object value) {
        RefCounts.retain(value);
        try {
            dumpValue(value, "");
        } finally {
            RefCounts.releaseWithoutFree(value);
        }
    }

    private void dumpValue(Object stored, String indent) {
        if (showsRefCounts && stored instanceof Ref ref) {
            writeLine(indent, "reference refcount(" + ref.getRefCount() + ") {");
            dumpValue(ref.get(), indent + "  ");
            writeLine(indent, "}");
            return;
        }
        String prefix = stored instanceof Ref ref && ref.getRefCount() > 1 ? indent + "&" : indent;
        Object value = Values.dereference(stored);
        if (!showsRefCounts && value instanceof PhpObject object && object.cls.hasFlag(Flags.ENUM)) {
            writeLine(prefix, "enum(" + object.cls.name + "::" + ObjectViews.getCaseName(object) + ")");
        } else if (value instanceof PhpArray || value instanceof PhpObject) {
            dumpContainer((RefCounted) value, prefix, indent);
        } else {
            writeLine(prefix, formatScalar(value));
        }
    }

    private String formatScalar(Object value) {
        if (value instanceof Long) return "int(" + value + ")";
        if (value instanceof Double number) return "float(" + Numbers.formatFloat(number, precision) + ")";
        if (value instanceof Boolean) return "bool(" + value + ")";
        // Strings are not reference-counted, which PHP reports as interned.
        if (value instanceof String text)
            return "string(" + text.length() + ") \"" + text + (showsRefCounts ? "\" interned" : "\"");
        if (!(value instanceof Resource resource)) return "NULL";
        return "resource(" + resource.id + ") of type (" + resource.getTypeName() + ")"
                + (showsRefCounts ? " refcount(" + resource.getRefCount() + ")" : "");
    }

    private void dumpContainer(RefCounted container, String prefix, String indent) {
        int refCount = container.getRefCount();
        if (!recursionGuard.enterContainer(container)) {
            writeLine(indent, "*RECURSION*");
            return;
        }
        try {
            String opening = !showsRefCounts ? "{" : refCount < 0 ? "interned {" : "refcount(" + refCount + "){";
            if (container instanceof PhpArray array) dumpArray(array, prefix, opening, indent + "  ");
            else dumpObject((PhpObject) container, prefix, opening, indent + "  ");
            writeLine(indent, "}");
        } finally {
            recursionGuard.leaveContainer(container);
        }
    }

    private void dumpArray(PhpArray array, String prefix, String opening, String indent) {
        boolean packed = showsRefCounts && array.getRefCount() >= 0 && array.isPacked() && !array.isEmpty();
        writeLine(prefix, "array(" + array.size() + (packed ? ") packed " : ") ") + opening);
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            writeLine(indent, "[" + ArrayKeys.formatKey(array.getKeyAt(position)) + "]=>");
            dumpValue(array.getRawAt(position), indent);
        }
    }

    private void dumpObject(PhpObject object, String prefix, String opening, String indent) {
        PhpArray view = ObjectViews.getDebugProperties(object);
        boolean ownProperties = object.cls.findMethod("__debuginfo") == null;
        // The view's reference to each value must not appear in the printed reference count.
        boolean countsTwice = showsRefCounts && ownProperties;
        view.retain();
        try {
            LazyObjectState laziness = object.getLazyState();
            String kind = laziness == null ? "" : laziness.isProxy ? "lazy proxy " : "lazy ghost ";
            writeLine(
                    prefix,
                    kind + "object(" + object.cls.getDisplayName() + ")#" + object.getObjectId() + " (" + view.size()
                            + ") " + opening);
            List<Property> slots =
                    ownProperties && object.getProxyTarget() == object ? object.cls.getSlots() : List.of();
            int slot = dumpUninitializedProperties(object, slots, 0, indent);
            for (int position = view.getFirstPosition(); position >= 0; position = view.getNextPosition(position)) {
                Object key = ownProperties ? ObjectViews.getKeyAt(object, view, position) : view.getKeyAt(position);
                dumpKey(key, indent);
                Object stored = view.getRawAt(position);
                boolean uncounted = countsTwice && stored instanceof RefCounted counted && counted.getRefCount() > 1;
                if (uncounted) RefCounts.releaseWithoutFree(stored);
                try {
                    dumpValue(stored, indent);
                } finally {
                    if (uncounted) RefCounts.retain(stored);
                }
                if (slot < slots.size() && key.equals(slots.get(slot).getMangledName()))
                    slot = dumpUninitializedProperties(object, slots, slot + 1, indent);
            }
        } finally {
            view.release();
        }
    }

    /**
     * Prints the uninitialized typed properties starting at slot {@code from}, and returns the index of the first
     * initialized slot.
     */
    private int dumpUninitializedProperties(PhpObject object, List<Property> slots, int from, String indent) {
        int slot = from;
        for (; slot < slots.size() && object.getRawProperty(slots.get(slot)) == null; slot++) {
            Property property = slots.get(slot);
            if (property.type == null) continue;
            dumpKey(property.getMangledName(), indent);
            writeLine(indent, "uninitialized(" + property.type + ")");
        }
        return slot;
    }

    private void dumpKey(Object key, String indent) {
        output.write(indent + "[");
        writeLine(key instanceof String name ? PropertyName.of(name).formatLabel("\"") : key.toString(), "]=>");
    }

    private void writeLine(String prefix, String text) {
        output.write(prefix + text + "\n");
    }
}
