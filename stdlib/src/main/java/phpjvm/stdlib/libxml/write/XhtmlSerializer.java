package phpjvm.stdlib.libxml.write;

import java.util.Objects;
import java.util.Set;
import phpjvm.stdlib.libxml.html.HtmlElements;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Applies the HTML compatibility guidelines of XHTML 1.0, as libxml2 does for a document with such a document type. */
final class XhtmlSerializer extends XmlSerializer {
    private static final Set<String> EMPTY_ELEMENTS = Set.of(
            "area", "base", "basefont", "br", "col", "frame", "hr", "img", "input", "isindex", "link", "meta", "param");
    private static final Set<String> NAMED_ELEMENTS =
            Set.of("a", "p", "div", "img", "map", "applet", "form", "frame", "iframe");

    static boolean isXhtml(Document document) {
        Declaration doctype = document.getDoctype();
        return doctype != null
                && doctype.publicId != null
                && doctype.publicId.matches("-//W3C//DTD XHTML 1\\.0 (Strict|Frameset|Transitional)//EN");
    }

    @Override
    protected void appendNode(Node node) {
        if (node.type == NodeType.ATTRIBUTE
                && HtmlElements.isBooleanAttribute(node.localName)
                && node.getTextContent().isEmpty()) appendAttribute(node.getQualifiedName(), node.localName);
        else super.appendNode(node);
    }

    @Override
    protected void appendElement(Element element) {
        int nameEnd = out.length() + 1 + element.getQualifiedName().length();
        appendStartTag(element);
        if (element.localName.equals("html")
                && element.namespaceUri.isEmpty()
                && element.getDeclarations().isEmpty()) out.insert(nameEnd, " xmlns=\"" + Namespaces.HTML + "\"");
        appendImpliedAttributes(element);
        boolean addsMeta = element.localName.equals("head")
                && element.parent != null
                && element.parent.localName.equals("html")
                && !hasContentType(element);
        if (element.firstChild == null && element.prefix.isEmpty() && EMPTY_ELEMENTS.contains(element.localName)) {
            out.append(" />");
            return;
        }
        out.append('>');
        if (addsMeta) {
            depth++;
            appendLineBreak();
            depth--;
            out.append("<meta http-equiv=\"Content-Type\" content=\"text/html; charset=")
                    .append(Objects.requireNonNullElse(element.document.encoding, "UTF-8"))
                    .append("\" />");
        }
        appendChildren(element);
        out.append("</").append(element.getQualifiedName()).append('>');
    }

    private void appendImpliedAttributes(Element element) {
        Attribute name = element.findAttribute("", "name");
        if (name != null && element.findAttribute("", "id") == null && NAMED_ELEMENTS.contains(element.localName))
            appendAttribute("id", name);
        Attribute lang = element.findAttribute("", "lang");
        Attribute xmlLang = element.findAttribute(Namespaces.XML, "lang");
        if (lang != null && xmlLang == null) appendAttribute("xml:lang", lang);
        if (lang == null && xmlLang != null) appendAttribute("lang", xmlLang);
    }

    private static boolean hasContentType(Element head) {
        for (Node child = head.firstChild; child != null; child = child.next)
            if (child instanceof Element meta
                    && meta.localName.equals("meta")
                    && "Content-Type".equalsIgnoreCase(meta.getAttributeValue("http-equiv"))) return true;
        return false;
    }
}
