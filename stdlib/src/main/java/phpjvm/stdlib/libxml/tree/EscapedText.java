package phpjvm.stdlib.libxml.tree;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import phpjvm.runtime.value.Bytes;

/** Sets content in which {@code &} starts a reference, as DOMNode::$nodeValue and SimpleXMLElement::addChild() do. */
public final class EscapedText {
    private static final Pattern CHARACTER_REFERENCE = Pattern.compile("#(?:x0*(\\p{XDigit}{1,6})|0*(\\d{1,7}))");

    private EscapedText() {}

    /** Replaces the content of {@code node} by the text and entity reference nodes that {@code source} denotes. */
    public static void setContent(Node node, String source) {
        if (node.hasData() || source.indexOf('&') < 0) {
            node.setTextContent(source);
            return;
        }
        node.removeChildren();
        StringBuilder text = new StringBuilder();
        int lastSemicolon = source.lastIndexOf(';');
        for (int i = 0; i < source.length(); i++) {
            char c = source.charAt(i);
            if (c != '&') text.append(c);
            // An ampersand without a semicolon after it is dropped.
            if (c != '&' || i > lastSemicolon) continue;
            int end = source.indexOf(';', i);
            String name = source.substring(i + 1, end);
            i = end;
            String replacement =
                    name.startsWith("#") ? decodeCharacterReference(name) : Document.findPredefinedEntity(name);
            if (replacement != null) {
                text.append(replacement);
            } else if (!name.isEmpty()) {
                if (!text.isEmpty()) node.appendText(text.toString());
                text.setLength(0);
                node.appendChild(new Node(NodeType.ENTITY_REFERENCE, node.document, name));
            }
        }
        if (!text.isEmpty()) node.appendText(text.toString());
    }

    private static String decodeCharacterReference(String reference) {
        Matcher matcher = CHARACTER_REFERENCE.matcher(reference);
        if (!matcher.matches()) return "";
        int codePoint =
                matcher.group(1) != null ? Integer.parseInt(matcher.group(1), 16) : Integer.parseInt(matcher.group(2));
        return codePoint > 0 && Character.isValidCodePoint(codePoint)
                ? Bytes.fromJava(Character.toString(codePoint))
                : "";
    }
}
