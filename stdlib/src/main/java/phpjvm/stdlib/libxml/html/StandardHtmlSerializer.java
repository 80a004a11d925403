package phpjvm.stdlib.libxml.html;

import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** The fragment serialization algorithm of the HTML standard. The output is UTF-8. */
public final class StandardHtmlSerializer {
    private static final String NO_BREAK_SPACE = "\u00C2\u00A0";

    private final StringBuilder out = new StringBuilder();

    private StandardHtmlSerializer() {}

    /** Serializes {@code node}, or only its children. */
    public static String serialize(Node node, boolean childrenOnly) {
        StandardHtmlSerializer serializer = new StandardHtmlSerializer();
        if (childrenOnly) serializer.appendChildren(node);
        else serializer.appendNode(node);
        return serializer.out.toString();
    }

    private static boolean isVoid(Node node) {
        return node.namespaceUri.equals(Namespaces.HTML) && HtmlElements.isVoid(node.localName);
    }

    private void appendChildren(Node parent) {
        if (isVoid(parent)) return;
        Node content =
                parent instanceof Element element && element.templateContent != null ? element.templateContent : parent;
        for (Node child = content.firstChild; child != null; child = child.next) appendNode(child);
    }

    private void appendNode(Node node) {
        switch (node.type) {
            case ELEMENT -> appendElement((Element) node);
            case TEXT, CDATA -> {
                boolean isRaw = node.parent != null
                        && node.parent.namespaceUri.equals(Namespaces.HTML)
                        && HtmlElements.isRawText(node.parent.localName);
                out.append(
                        isRaw
                                ? node.data
                                : escape(node.data).replace("<", "&lt;").replace(">", "&gt;"));
            }
            case COMMENT -> out.append("<!--").append(node.data).append("-->");
            case PROCESSING_INSTRUCTION ->
                out.append("<?")
                        .append(node.localName)
                        .append(' ')
                        .append(node.data)
                        .append('>');
            case ENTITY_REFERENCE -> out.append('&').append(node.localName).append(';');
            case DOCUMENT_TYPE ->
                out.append("<!DOCTYPE ").append(node.localName).append('>');
            case DOCUMENT, FRAGMENT -> appendChildren(node);
            default -> {}
        }
    }

    private void appendElement(Element element) {
        String name = switch (element.namespaceUri) {
            case Namespaces.HTML, Namespaces.SVG, Namespaces.MATHML -> element.localName;
            default -> element.getQualifiedName();
        };
        out.append('<').append(name);
        for (Attribute item = element.firstAttribute; item != null; item = item.getNextAttribute())
            appendAttribute(item);
        out.append('>');
        appendChildren(element);
        if (!isVoid(element)) out.append("</").append(name).append('>');
    }

    private void appendAttribute(Attribute attribute) {
        String name = switch (attribute.namespaceUri) {
            case Namespaces.XML -> "xml:" + attribute.localName;
            case Namespaces.XLINK -> "xlink:" + attribute.localName;
            default -> attribute.getQualifiedName();
        };
        out.append(' ').append(name).append("=\"").append(escape(attribute.data).replace("\"", "&quot;"));
        for (Node child = attribute.firstChild; child != null; child = child.next) {
            if (child.type == NodeType.ENTITY_REFERENCE) appendNode(child);
            else out.append(escape(child.data).replace("\"", "&quot;"));
        }
        out.append('"');
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace(NO_BREAK_SPACE, "&nbsp;");
    }
}
