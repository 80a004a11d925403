package phpjvm.runtime.error;

import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.ScalarFormatter;
import phpjvm.runtime.value.Values;

/**
 * Formats a trace array. Reflection and unserialize() can put arbitrary values in a trace, so every entry is validated.
 */
public final class TraceFormatter {
    private final StringBuilder text = new StringBuilder();

    private TraceFormatter() {}

    /** Returns the numbered lines of getTraceAsString(). */
    public static String formatTrace(PhpArray trace, boolean withMain) {
        TraceFormatter formatter = new TraceFormatter();
        int number = 0;
        for (int position = trace.getFirstPosition(); position >= 0; position = trace.getNextPosition(position)) {
            if (trace.getValueAt(position) instanceof PhpArray frame) formatter.addFrame(number++, frame);
            else Errors.raiseWarning("Expected array for frame " + trace.getKeyAt(position));
        }
        return withMain ? formatter.text + "#" + number + " {main}" : formatter.text.toString();
    }

    private void addFrame(int number, PhpArray frame) {
        text.append('#')
                .append(number)
                .append(' ')
                .append(formatLocation(frame))
                .append(": ");
        addName(frame, "class");
        addName(frame, "type");
        addName(frame, "function");
        text.append('(');
        Object arguments = frame.get("args");
        if (arguments instanceof PhpArray list) addArguments(list);
        else if (arguments != null) Errors.raiseWarning("args element is not an array");
        text.append(")\n");
    }

    private static String formatLocation(PhpArray frame) {
        Object file = frame.get("file");
        if (file == null) return "[internal function]";
        if (!(file instanceof String)) {
            Errors.raiseWarning("File name is not a string");
            return "[unknown file]";
        }
        Object line = frame.get("line");
        if (line != null && !(line instanceof Long)) Errors.raiseWarning("Line is not an int");
        return file + "(" + (line instanceof Long ? line : "0") + ")";
    }

    /** Appends the entry {@code key}, truncated at the null byte of an anonymous class name. */
    private void addName(PhpArray frame, String key) {
        Object value = frame.get(key);
        if (value instanceof String name) {
            text.append(name, 0, name.indexOf('\0') < 0 ? name.length() : name.indexOf('\0'));
        } else if (value != null) {
            Errors.raiseWarning("Value for " + key + " is not a string");
            text.append("[unknown]");
        }
    }

    private void addArguments(PhpArray arguments) {
        for (int position = arguments.getFirstPosition();
                position >= 0;
                position = arguments.getNextPosition(position)) {
            if (position != arguments.getFirstPosition()) text.append(", ");
            if (arguments.getStringKeyAt(position) != null)
                text.append(arguments.getStringKeyAt(position)).append(": ");
            text.append(formatArgument(arguments.getValueAt(position)));
        }
    }

    private static String formatArgument(Object value) {
        if (value instanceof PhpArray) return "Array";
        if (value instanceof Resource) return Values.toStr(value);
        if (!(value instanceof PhpObject object)) return ScalarFormatter.formatScalar(value);
        return object.cls.hasFlag(Flags.ENUM)
                ? object.cls.name + "::" + object.getPropertyUnchecked("name")
                : "Object(" + object.cls.getDisplayName() + ")";
    }
}
