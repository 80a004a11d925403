package phpjvm.stdlib.libxml.write;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Serializes nodes as libxml2 does. Subclasses replace the rules for tags. */
public class XmlSerializer {
    private static final int MAX_INDENT_DEPTH = 30;

    protected final StringBuilder out = new StringBuilder();
    protected boolean format;
    protected boolean expandsEmptyTags;

    /** True if text is restricted to ASCII, as in a document without a declared encoding. */
    protected boolean asciiOnly;

    protected int depth;

    protected XmlSerializer() {}

    /** Creates the serializer for the nodes of {@code document}. Of {@code options}, only LIBXML_NOEMPTYTAG applies. */
    private static XmlSerializer create(Document document, boolean format, long options) {
        XmlSerializer serializer = document.isModern
                ? new StandardXmlSerializer(false)
                : XhtmlSerializer.isXhtml(document) ? new XhtmlSerializer() : new XmlSerializer();
        serializer.format = format;
        serializer.expandsEmptyTags = (options & LibxmlConstants.LIBXML_NOEMPTYTAG) != 0;
        return serializer;
    }

    /** Returns {@code node} as UTF-8 or, for a document, in its encoding. Returns null if that encoding is unknown. */
    public static @Nullable String serialize(Node node, boolean format, long options) {
        XmlSerializer serializer = create(node.document, format, options);
        if (node instanceof Document document)
            return serializer.serializeDocument(document, (options & LibxmlConstants.LIBXML_NOXMLDECL) == 0);
        serializer.appendNode(node);
        return serializer.out.toString();
    }

    private @Nullable String serializeDocument(Document document, boolean withDeclaration) {
        Charset charset = document.encoding == null ? StandardCharsets.UTF_8 : Encodings.findCharset(document.encoding);
        if (charset == null) return null;
        asciiOnly = document.encoding == null && !document.isModern;
        if (withDeclaration) {
            out.append("<?xml version=")
                    .append(XmlEscapes.quoteLiteral(Objects.requireNonNullElse(document.version, "1.0")));
            if (document.encoding != null) out.append(" encoding=").append(XmlEscapes.quoteLiteral(document.encoding));
            if (document.standalone != null)
                out.append(document.standalone ? " standalone=\"yes\"" : " standalone=\"no\"");
            out.append("?>\n");
        }
        for (Node child = document.firstChild; child != null; child = child.next) {
            appendNode(child);
            if (!document.isModern) out.append('\n');
        }
        return Encodings.encode(out.toString(), charset);
    }

    protected void appendNode(Node node) {
        switch (node.type) {
            case ELEMENT -> appendElement((Element) node);
            case ATTRIBUTE -> appendAttribute(node.getQualifiedName(), node);
            case TEXT -> XmlEscapes.appendText(out, node.data, asciiOnly);
            case CDATA ->
                out.append("<![CDATA[")
                        .append(node.data.replace("]]>", "]]]]><![CDATA[>"))
                        .append("]]>");
            case COMMENT -> out.append("<!--").append(node.data).append("-->");
            case PROCESSING_INSTRUCTION ->
                out.append("<?")
                        .append(node.localName)
                        .append(node.data.isEmpty() ? "" : " ")
                        .append(node.data)
                        .append("?>");
            case ENTITY_REFERENCE -> out.append('&').append(node.localName).append(';');
            case DOCUMENT_TYPE -> appendDoctype((Declaration) node);
            case ENTITY -> appendEntity((Declaration) node);
            case NOTATION ->
                out.append("<!NOTATION ")
                        .append(node.localName)
                        .append(XmlEscapes.formatExternalId((Declaration) node))
                        .append(" >\n");
            case NAMESPACE -> appendDeclaration(node.localName, node.data);
            case DOCUMENT, FRAGMENT -> {
                for (Node child = node.firstChild; child != null; child = child.next) {
                    appendNode(child);
                    if (format && !node.document.isModern) out.append('\n');
                }
            }
        }
    }

    private void appendDoctype(Declaration doctype) {
        out.append("<!DOCTYPE ").append(doctype.localName).append(XmlEscapes.formatExternalId(doctype));
        if (!doctype.data.isEmpty() || !doctype.notations.isEmpty()) {
            out.append(" [\n");
            doctype.notations.values().forEach(this::appendNode);
            out.append(doctype.data).append(']');
        }
        out.append('>');
    }

    private void appendEntity(Declaration entity) {
        out.append("<!ENTITY ").append(entity.localName);
        out.append(
                entity.systemId == null
                        ? " " + XmlEscapes.quoteLiteral(entity.data)
                        : XmlEscapes.formatExternalId(entity));
        out.append(entity.notationName == null ? "" : " NDATA " + entity.notationName)
                .append(">\n");
    }

    protected void appendElement(Element element) {
        appendStartTag(element);
        if (element.firstChild == null && !expandsEmptyTags) {
            out.append("/>");
            return;
        }
        out.append('>');
        appendChildren(element);
        out.append("</").append(element.getQualifiedName()).append('>');
    }

    /** Appends the start tag without its closing bracket. */
    protected final void appendStartTag(Element element) {
        out.append('<').append(element.getQualifiedName());
        element.getDeclarations().forEach(this::appendDeclaration);
        for (Attribute item = element.firstAttribute; item != null; item = item.getNextAttribute()) appendNode(item);
    }

    protected final void appendDeclaration(String prefix, String uri) {
        appendAttribute(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, uri);
    }

    protected final void appendAttribute(String name, String value) {
        out.append(' ').append(name).append("=\"");
        XmlEscapes.appendAttributeValue(out, value, asciiOnly);
        out.append('"');
    }

    protected final void appendAttribute(String name, Node attribute) {
        out.append(' ').append(name).append("=\"");
        XmlEscapes.appendAttributeValue(out, attribute.data, asciiOnly);
        for (Node child = attribute.firstChild; child != null; child = child.next) {
            if (child.type == NodeType.ENTITY_REFERENCE) appendNode(child);
            else XmlEscapes.appendAttributeValue(out, child.data, asciiOnly);
        }
        out.append('"');
    }

    /** Appends the children of {@code parent}, each on its own line if formatting is on and none of them is text. */
    protected final void appendChildren(Node parent) {
        if (parent.firstChild == null) return;
        boolean outerFormat = format;
        for (Node child = parent.firstChild; child != null && format; child = child.next)
            if (child.isText() || child.type == NodeType.ENTITY_REFERENCE) format = false;
        depth++;
        for (Node child = parent.firstChild; child != null; child = child.next) {
            appendLineBreak();
            appendNode(child);
        }
        depth--;
        appendLineBreak();
        format = outerFormat;
    }

    protected final void appendLineBreak() {
        if (format) out.append('\n').repeat("  ", Math.min(depth, MAX_INDENT_DEPTH));
    }
}
