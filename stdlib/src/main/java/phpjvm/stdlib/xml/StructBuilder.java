package phpjvm.stdlib.xml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.libxml.tree.XmlNames;

/** Collects the result of {@code xml_parse_into_struct()}. */
final class StructBuilder {
    private static final class Entry {
        final String tag;
        final int level;
        String type;
        final Map<Object, Object> attributes = new LinkedHashMap<>();

        @Nullable
        StringBuilder value;

        Entry(String tag, String type, int level) {
            this.tag = tag;
            this.type = type;
            this.level = level;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Deque<String> openTags = new ArrayDeque<>();

    void openElement(String tag, PhpArray attributes) {
        openTags.push(tag);
        Entry entry = new Entry(tag, "open", openTags.size());
        for (int position = attributes.getFirstPosition();
                position >= 0;
                position = attributes.getNextPosition(position))
            entry.attributes.put(attributes.getKeyAt(position), attributes.getValueAt(position));
        entries.add(entry);
    }

    void closeElement() {
        if (openTags.isEmpty()) return;
        if (entries.getLast().type.equals("open")) entries.getLast().type = "complete";
        else entries.add(new Entry(openTags.element(), "close", openTags.size()));
        openTags.pop();
    }

    void addText(String text, boolean skipsWhitespace) {
        if (openTags.isEmpty()) return;
        Entry last = entries.getLast();
        boolean continuesLast = last.type.equals("open") || last.type.equals("cdata");
        if (continuesLast && last.value != null) {
            last.value.append(text);
        } else if (!skipsWhitespace || !XmlNames.isWhitespace(text)) {
            if (!continuesLast) entries.add(new Entry(openTags.element(), "cdata", openTags.size()));
            entries.getLast().value = new StringBuilder(text);
        }
    }

    PhpArray createValues() {
        PhpArray values = new PhpArray(entries.size());
        for (Entry entry : entries) {
            PhpArray item = new PhpArray();
            item.put("tag", entry.tag);
            // In a cdata entry, the value precedes the type.
            if (entry.value != null && entry.type.equals("cdata")) item.put("value", entry.value.toString());
            item.put("type", entry.type);
            item.put("level", (long) entry.level);
            if (!entry.attributes.isEmpty()) {
                PhpArray attributes = new PhpArray();
                entry.attributes.forEach(attributes::put);
                item.put("attributes", attributes);
            }
            if (entry.value != null) item.put("value", entry.value.toString());
            values.append(item);
        }
        return values;
    }

    /** Returns the positions of the entries, by tag. */
    PhpArray createIndex() {
        Map<String, PhpArray> positions = new LinkedHashMap<>();
        for (int i = 0; i < entries.size(); i++)
            positions.computeIfAbsent(entries.get(i).tag, _ -> new PhpArray()).append((long) i);
        PhpArray index = new PhpArray();
        positions.forEach(index::put);
        return index;
    }
}
