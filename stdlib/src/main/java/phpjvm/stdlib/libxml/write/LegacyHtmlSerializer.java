package phpjvm.stdlib.libxml.write;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.html.HtmlElements;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.standard.html.HtmlFunctions;

/** Serializes nodes as DOMDocument::saveHTML() does. */
public final class LegacyHtmlSerializer {
    private final StringBuilder out = new StringBuilder();
    private final boolean format;

    private LegacyHtmlSerializer(boolean format) {
        this.format = format;
    }

    /** Returns {@code node} as UTF-8. */
    public static String serializeNode(Node node, boolean format) {
        LegacyHtmlSerializer serializer = new LegacyHtmlSerializer(format);
        serializer.appendNode(node);
        return serializer.out.toString();
    }

    /** Returns {@code document} in its encoding or, if it has none, in ASCII with HTML 4's named references. */
    public static String serializeDocument(Document document, boolean format) {
        String html = serializeNode(document, format);
        Charset charset = document.encoding == null ? null : Encodings.findCharset(document.encoding);
        return charset != null
                ? Encodings.encode(html, charset)
                : Encodings.encode(html, StandardCharsets.US_ASCII, LegacyHtmlSerializer::formatReference);
    }

    private static String formatReference(int codePoint) {
        String character = Bytes.fromJava(Character.toString(codePoint));
        String named = HtmlFunctions.htmlentities(character, HtmlFunctions.ENT_HTML401, "UTF-8", true);
        return named.startsWith("&") ? named : "&#" + codePoint + ";";
    }

    private void appendNode(Node node) {
        switch (node.type) {
            case ELEMENT -> appendElement((Element) node);
            case ATTRIBUTE -> appendAttribute((Attribute) node);
            case TEXT ->
                out.append(
                        node.parent != null && HtmlElements.isRawText(Bytes.toLowerCase(node.parent.localName))
                                ? node.data
                                : escapeText(node.data));
            case CDATA -> out.append(node.data);
            case COMMENT -> out.append("<!--").append(node.data).append("-->");
            case PROCESSING_INSTRUCTION ->
                out.append("<?")
                        .append(node.localName)
                        .append(node.data.isEmpty() ? "" : " ")
                        .append(node.data)
                        .append('>');
            case ENTITY_REFERENCE -> out.append('&').append(node.localName).append(';');
            case FRAGMENT -> appendChildren(node);
            case DOCUMENT -> {
                Declaration doctype = node.document.getDoctype();
                if (doctype != null)
                    out.append("<!DOCTYPE ")
                            .append(doctype.localName)
                            .append(XmlEscapes.formatExternalId(doctype))
                            .append(">\n");
                appendChildren(node);
                out.append('\n');
            }
            default -> {}
        }
    }

    private void appendChildren(Node parent) {
        for (Node child = parent.firstChild; child != null; child = child.next) appendNode(child);
    }

    private void appendElement(Element element) {
        String name = element.getQualifiedName();
        String knownName = element.namespaceUri.isEmpty() ? Bytes.toLowerCase(name) : "";
        out.append('<').append(name);
        element.getDeclarations()
                .forEach((prefix, uri) -> out.append(prefix.isEmpty() ? " xmlns" : " xmlns:" + prefix)
                        .append("=\"")
                        .append(escapeAttribute(uri))
                        .append('"'));
        for (Attribute item = element.firstAttribute; item != null; item = item.getNextAttribute())
            appendAttribute(item);
        out.append('>');
        boolean isBlock = format && HtmlElements.isBlock(knownName);
        if (!HtmlElements.isLegacyVoid(knownName)) {
            boolean breaksInside = isBlock && element.firstChild != element.lastChild && !name.startsWith("p");
            if (breaksInside && isMarkup(element.firstChild)) out.append('\n');
            appendChildren(element);
            if (breaksInside && isMarkup(element.lastChild)) out.append('\n');
            out.append("</").append(name).append('>');
        }
        if (isBlock
                && isMarkup(element.next)
                && element.parent instanceof Element parent
                && !parent.localName.startsWith("p")) out.append('\n');
    }

    private static boolean isMarkup(@Nullable Node node) {
        return node != null && node.type != NodeType.TEXT && node.type != NodeType.ENTITY_REFERENCE;
    }

    private void appendAttribute(Attribute attribute) {
        out.append(' ').append(attribute.getQualifiedName());
        if (!attribute.hasValue || HtmlElements.isBooleanAttribute(attribute.localName)) return;
        String value = attribute.getTextContent();
        out.append("=\"")
                .append(escapeAttribute(isUrlAttribute(attribute) ? escapeUrl(value) : value))
                .append('"');
    }

    private static boolean isUrlAttribute(Attribute attribute) {
        if (!attribute.namespaceUri.isEmpty() || attribute.parent == null || !attribute.parent.namespaceUri.isEmpty())
            return false;
        return switch (Bytes.toLowerCase(attribute.localName)) {
            case "href", "action", "src" -> true;
            case "name" -> attribute.parent.localName.equalsIgnoreCase("a");
            default -> false;
        };
    }

    /** Percent-encodes the spaces, control characters and non-ASCII bytes after any leading whitespace. */
    private static String escapeUrl(String url) {
        StringBuilder escaped = new StringBuilder();
        boolean leading = true;
        for (int i = 0; i < url.length(); i++) {
            char c = url.charAt(i);
            leading &= c <= ' ';
            if (leading || (c > ' ' && c < 0x7F)) escaped.append(c);
            else escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
        }
        return escaped.toString();
    }

    private static String escapeText(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static String escapeAttribute(String value) {
        return escapeText(value).replace("\"", "&quot;");
    }
}
