package phpjvm.stdlib.dom;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** The operations on text, comment and processing instruction nodes. Offsets count code points. */
public final class CharacterData {
    private CharacterData() {}

    static long getLength(Node node) {
        return node.data.chars().filter(CharacterData::startsCodePoint).count();
    }

    private static boolean startsCodePoint(int utf8Byte) {
        return (utf8Byte & 0xC0) != 0x80;
    }

    /** Returns the byte index that is {@code count} code points after {@code start}, at most the length of {@code data}. */
    private static int advance(String data, int start, long count) {
        int index = start;
        for (long remaining = count; remaining > 0 && index < data.length(); remaining--) {
            index++;
            while (index < data.length() && !startsCodePoint(data.charAt(index))) index++;
        }
        return index;
    }

    /** Returns the start and end byte index of a range, or null after raising an error. */
    private static int @Nullable [] findRange(Node node, long offset, long count) {
        boolean wraps = node.document.isModern && offset <= Integer.MAX_VALUE && count <= Integer.MAX_VALUE;
        // The Dom\ classes convert negative arguments to unsigned 32-bit values, as Web IDL does.
        long start = wraps ? Integer.toUnsignedLong((int) offset) : offset;
        long length = wraps ? Integer.toUnsignedLong((int) count) : count;
        if (start < 0 || length < 0 || count > Integer.MAX_VALUE || start > getLength(node)) {
            DomError.INDEX_SIZE.raise(node);
            return null;
        }
        int startIndex = advance(node.data, 0, start);
        return new int[] {startIndex, advance(node.data, startIndex, length)};
    }

    /** Returns the substring, or false after raising an error. */
    public static Object getSubstring(Node node, long offset, long count) {
        int[] range = findRange(node, offset, count);
        return range == null ? false : node.data.substring(range[0], range[1]);
    }

    /** Replaces a range by {@code data}. Returns false after raising an error. */
    public static boolean replaceRange(Node node, long offset, long count, String data) {
        int[] range = findRange(node, offset, count);
        if (range != null) node.data = node.data.substring(0, range[0]) + data + node.data.substring(range[1]);
        return range != null;
    }

    /** Moves the text from {@code offset} on into a new next sibling, and returns that. Returns null if {@code offset} is past the end. */
    public static @Nullable Node splitText(Node node, long offset) {
        if (offset < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        if (offset > getLength(node)) return null;
        int index = advance(node.data, 0, offset);
        Node tail = node.document.createData(NodeType.TEXT, node.data.substring(index));
        node.data = node.data.substring(0, index);
        if (node.parent != null) node.parent.insertBefore(tail, node.next);
        return tail;
    }

    static String getWholeText(Node node) {
        Node first = node;
        while (first.previous != null && first.previous.isText()) first = first.previous;
        StringBuilder text = new StringBuilder();
        for (Node part = first; part != null && part.isText(); part = part.next) text.append(part.data);
        return text.toString();
    }
}
