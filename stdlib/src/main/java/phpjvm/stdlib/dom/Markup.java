package phpjvm.stdlib.dom;

import phpjvm.runtime.Context;
import phpjvm.stdlib.libxml.html.StandardHtmlParser;
import phpjvm.stdlib.libxml.html.StandardHtmlSerializer;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.write.StandardXmlSerializer;

/** {@code innerHTML}, {@code outerHTML} and {@code insertAdjacentHTML()}, in the syntax of the element's document. */
public final class Markup {
    private Markup() {}

    static String serialize(Element element, boolean childrenOnly) {
        if (element.document.isHtml) return StandardHtmlSerializer.serialize(element, childrenOnly);
        String xml = StandardXmlSerializer.serializeWellFormed(element, childrenOnly);
        if (xml == null) throw DomError.SYNTAX.toException("The resulting XML serialization is not well-formed");
        return xml;
    }

    private static Node parseFragment(Context context, Element scope, String markup) {
        if (scope.document.isHtml) return StandardHtmlParser.parseFragment(markup, scope);
        Node fragment = XmlParser.parseFragment(context, markup, scope, _ -> {});
        // The standard parses the markup without the document's DTD.
        for (Node node = fragment; node != null; node = node.getNextInTree(null))
            if (node.type == NodeType.ENTITY_REFERENCE) fragment = null;
        if (fragment == null) throw DomError.SYNTAX.toException("XML fragment is not well-formed");
        return fragment;
    }

    /** Returns {@code parent} if it can be the context of fragment parsing, otherwise a new body element. */
    private static Element toParsingContext(Node parent) {
        return parent instanceof Element element ? element : new Element(parent.document, Namespaces.HTML, "", "body");
    }

    static void setInner(Context context, Element element, String markup) {
        Node fragment = parseFragment(context, element, markup);
        Node content = element.getContentRoot();
        content.removeChildren();
        TreeMutations.insertNode(content, fragment, null);
    }

    static void setOuter(Context context, Element element, String markup) {
        Node parent = element.parent;
        if (parent == null) return;
        if (parent instanceof Document) throw DomError.INVALID_MODIFICATION.toException();
        TreeMutations.insertNode(parent, parseFragment(context, toParsingContext(parent), markup), element);
        element.detach();
    }

    /** Parses {@code markup} and inserts it at {@code position}, one of the values of Dom\AdjacentPosition. */
    public static void insertAdjacent(Context context, Element element, String position, String markup) {
        Node parent = position.equals("beforebegin") || position.equals("afterend") ? element.parent : element;
        if (parent == null || parent instanceof Document) throw DomError.NO_MODIFICATION_ALLOWED.toException();
        boolean isRoot = element.document.isHtml && parent.isHtmlElement("html");
        TreeMutations.insertAdjacent(
                element,
                position,
                parseFragment(context, toParsingContext(isRoot ? element.document : parent), markup));
    }
}
