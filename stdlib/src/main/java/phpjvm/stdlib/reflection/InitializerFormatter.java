package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.value.ScalarFormatter;

/** Formats default values and attribute arguments for the {@code __toString()} output of reflectors. */
final class InitializerFormatter {
    private InitializerFormatter() {}

    static String formatInitializer(Initializer initializer, boolean builtin) {
        Object value = initializer.value();
        return value != null && (builtin || initializer.text().isEmpty()) ? formatValue(value) : initializer.text();
    }

    static String formatValue(Object value) {
        if (value instanceof String string) return ScalarFormatter.quoteString(string, Integer.MAX_VALUE);
        if (!(value instanceof PhpArray array)) return ScalarFormatter.formatScalar(value);
        StringJoiner items = new StringJoiner(", ", "[", "]");
        boolean isList = array.isList();
        for (int index = array.getFirstPosition(); index >= 0; index = array.getNextPosition(index))
            items.add(
                    (isList ? "" : formatValue(array.getKeyAt(index)) + " => ") + formatValue(array.getValueAt(index)));
        return items.toString();
    }

    /** Returns the text of each argument of an attribute. */
    static List<String> formatArguments(Initializer arguments) {
        List<String> texts = new ArrayList<>();
        if (arguments.value() instanceof PhpArray array && arguments.text().isEmpty()) {
            for (int index = array.getFirstPosition(); index >= 0; index = array.getNextPosition(index))
                texts.add((array.getStringKeyAt(index) == null ? "" : array.getStringKeyAt(index) + " = ")
                        + formatValue(array.getValueAt(index)));
            return texts;
        }
        for (String item : splitItems(arguments.text())) texts.add(item.replaceFirst("^'([^']*)' => ", "$1 = "));
        return texts;
    }

    /** Splits the source text of an array literal at its top-level commas. */
    private static List<String> splitItems(String source) {
        List<String> items = new ArrayList<>();
        int start = 1;
        int depth = 0;
        boolean quoted = false;
        for (int i = 1; i < source.length(); i++) {
            char c = source.charAt(i);
            if (c == '\'') quoted = !quoted;
            else if (quoted) i += c == '\\' ? 1 : 0;
            else if (c == '(' || c == '[' || c == '{') depth++;
            else if (depth > 0) depth -= c == ')' || c == ']' || c == '}' ? 1 : 0;
            else if (c == ',' || c == ']') {
                items.add(source.substring(start, i).strip());
                start = i + 1;
            }
        }
        return items;
    }
}
