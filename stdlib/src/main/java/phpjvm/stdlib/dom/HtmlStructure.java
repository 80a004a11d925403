package phpjvm.stdlib.dom;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;

/** The {@code head}, {@code body} and {@code title} of a Dom\Document. */
final class HtmlStructure {
    private HtmlStructure() {}

    private static @Nullable Node findInHtmlElement(Document document, Predicate<Node> condition) {
        Element root = document.getDocumentElement();
        return root != null && root.isHtmlElement("html")
                ? NodeSequence.ofChildElements(root).findFirst(condition)
                : null;
    }

    private static boolean isBody(Node node) {
        return node.isHtmlElement("body") || node.isHtmlElement("frameset");
    }

    static @Nullable Node findHead(Document document) {
        return findInHtmlElement(document, node -> node.isHtmlElement("head"));
    }

    static @Nullable Node findBody(Document document) {
        return findInHtmlElement(document, HtmlStructure::isBody);
    }

    static void setBody(Document document, @Nullable Node body) {
        if (body == null || !isBody(body))
            throw DomError.HIERARCHY_REQUEST.toException("The new body must either be a body or a frameset tag");
        Node previous = findBody(document);
        Element root = document.getDocumentElement();
        if (root == null)
            throw DomError.HIERARCHY_REQUEST.toException("A body can only be set if there is a document element");
        if (previous == body) return;
        if (body.contains(root)) throw DomError.HIERARCHY_REQUEST.toException();
        body.moveToDocument(document);
        root.insertBefore(body, previous);
        if (previous != null) previous.discard();
    }

    private static boolean isSvgElement(@Nullable Node node, String name) {
        return node != null && node.namespaceUri.equals(Namespaces.SVG) && node.localName.equals(name);
    }

    private static @Nullable Node findTitle(Document document) {
        Element root = document.getDocumentElement();
        return root != null && isSvgElement(root, "svg")
                ? NodeSequence.ofChildElements(root).findFirst(node -> isSvgElement(node, "title"))
                : NodeSequence.ofDescendants(document, element -> element.isHtmlElement("title"))
                        .getItem(0);
    }

    static String getTitle(Document document) {
        Node title = findTitle(document);
        StringBuilder text = new StringBuilder();
        for (Node child = title == null ? null : title.firstChild; child != null; child = child.next)
            if (child.isText()) text.append(child.data);
        return text.toString().replaceAll("[ \t\n\f\r]+", " ").replaceAll("^ | \\z", "");
    }

    static void setTitle(Document document, String text) {
        Element root = document.getDocumentElement();
        boolean isSvg = isSvgElement(root, "svg");
        if (root == null || !(isSvg || root.namespaceUri.equals(Namespaces.HTML))) return;
        Node title = findTitle(document);
        if (title == null) {
            Node parent = isSvg ? root : findHead(document);
            if (parent == null) return;
            title = new Element(document, root.namespaceUri, "", "title");
            parent.insertBefore(title, isSvg ? root.firstChild : null);
        }
        title.removeChildren();
        title.appendText(text);
    }
}
