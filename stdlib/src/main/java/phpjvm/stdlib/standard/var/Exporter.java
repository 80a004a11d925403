package phpjvm.stdlib.standard.var;

import phpjvm.runtime.Context;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Numbers;

/** Writes a value as PHP source, as var_export() does. */
public final class Exporter {
    private final StringBuilder out = new StringBuilder();
    private final Context context;

    private Exporter(Context context) {
        this.context = context;
    }

    public static String exportValue(Context context, Object value) {
        Exporter exporter = new Exporter(context);
        exporter.writeValue(value, "");
        return exporter.out.toString();
    }

    private void writeValue(Object value, String indent) {
        MemoryLimit.checkBuilderLength(out.length());
        if (value instanceof PhpArray || value instanceof PhpObject) {
            writeContainer((RefCounted) value, indent);
        } else if (BufferedString.isString(value)) {
            out.append(quoteString(BufferedString.toFlatString(value)));
        } else if (value instanceof Long number) {
            // The literal for PHP_INT_MIN would be parsed as a float.
            out.append(number == Long.MIN_VALUE ? "-9223372036854775807-1" : number.toString());
        } else if (value instanceof Double number) {
            String text = Numbers.formatFloat(number, context.ini.serializePrecision);
            out.append(text).append(Double.isFinite(number) && text.indexOf('.') < 0 ? ".0" : "");
        } else {
            out.append(value instanceof Boolean ? value : "NULL");
        }
    }

    private static String quoteString(String text) {
        return "'" + escapeQuotes(text).replace("\0", "' . \"\\0\" . '") + "'";
    }

    private static String escapeQuotes(String text) {
        return text.replace("\\", "\\\\").replace("'", "\\'");
    }

    private void writeContainer(RefCounted container, String indent) {
        RecursionGuard recursionGuard = context.getState(RecursionGuard.ForExport.class);
        if (!recursionGuard.enterContainer(container)) {
            out.append("NULL");
            Errors.raiseWarning("var_export does not handle circular references");
            return;
        }
        try {
            if (!indent.isEmpty()) out.append('\n').append(indent);
            if (container instanceof PhpArray array) writeArray(array, indent);
            else writeObject((PhpObject) container, indent);
        } finally {
            recursionGuard.leaveContainer(container);
        }
    }

    private void writeArray(PhpArray array, String indent) {
        out.append("array (\n");
        String inner = indent + "  ";
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            Object key = array.getKeyAt(position);
            out.append(inner).append(key instanceof String name ? quoteString(name) : key);
            writeEntryValue(array.getValueAt(position), inner);
        }
        out.append(indent).append(')');
    }

    private void writeObject(PhpObject object, String indent) {
        if (object.cls.hasFlag(Flags.ENUM)) {
            out.append('\\').append(object.cls.name).append("::").append(ObjectViews.getCaseName(object));
            return;
        }
        boolean isStdClass = object.cls.name.equals("stdClass");
        out.append(isStdClass ? "(object) array(\n" : "\\" + object.cls.name + "::__set_state(array(\n");
        PhpArray view = RefCounts.retainAndGet(ObjectViews.getHookedProperties(object, false));
        try {
            String inner = indent + "  ";
            for (int position = view.getFirstPosition(); position >= 0; position = view.getNextPosition(position)) {
                Object key = ObjectViews.getKeyAt(object, view, position);
                out.append(inner).append(' ');
                out.append(
                        key instanceof String name
                                ? "'" + escapeQuotes(PropertyName.of(name).name()) + "'"
                                : key);
                writeEntryValue(view.getValueAt(position), inner);
            }
        } finally {
            view.release();
        }
        out.append(indent).append(isStdClass ? ")" : "))");
    }

    private void writeEntryValue(Object value, String indent) {
        out.append(" => ");
        writeValue(value, indent);
        out.append(",\n");
    }
}
