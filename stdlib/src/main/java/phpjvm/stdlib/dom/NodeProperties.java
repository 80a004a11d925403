package phpjvm.stdlib.dom;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.DocumentSettings;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Computes the properties of nodes. A class exposes only the ones that it declares. */
final class NodeProperties {

    private NodeProperties() {}

    static Object readProperty(NodeObject self, Node node, String name) {
        boolean modern = node.document.isModern;
        return switch (name) {
            case "nodeType" ->
                node.type == NodeType.DOCUMENT && node.document.isHtml
                        ? DomConstants.XML_HTML_DOCUMENT_NODE
                        : (long) node.type.code;
            case "nodeName", "tagName" -> getNodeName(node);
            case "name", "target" -> modern ? node.getQualifiedName() : node.localName;
            case "nodeValue" -> getNodeValue(node);
            case "textContent" -> !modern || hasTextContent(node) ? node.getTextContent() : Null.NULL;
            case "data", "value", "substitutedNodeValue" -> node.getTextContent();
            case "length" -> CharacterData.getLength(node);
            case "wholeText" -> CharacterData.getWholeText(node);
            case "namespaceURI" -> nullIfEmpty(node.type == NodeType.NAMESPACE ? node.data : node.namespaceUri);
            case "prefix" ->
                node.type == NodeType.NAMESPACE ? node.localName : modern ? nullIfEmpty(node.prefix) : node.prefix;
            case "localName" -> getLocalName(node);
            case "baseURI" -> getBaseUri(node);
            case "isConnected" -> node.getRoot().type == NodeType.DOCUMENT;
            case "ownerDocument" ->
                node == node.document || node.document.isPlaceholder ? Null.NULL : self.wrap(node.document);
            case "parentNode", "ownerElement" -> self.wrap(node.parent);
            case "parentElement" -> self.wrap(node.parent instanceof Element ? node.parent : null);
            case "firstChild" -> self.wrap(node.getBoundaryChild(true));
            case "lastChild" -> self.wrap(node.getBoundaryChild(false));
            case "previousSibling" -> self.wrap(node.previous);
            case "nextSibling" -> self.wrap(node.next);
            case "firstElementChild", "documentElement" -> self.wrap(Node.findElement(node.firstChild, true));
            case "lastElementChild" -> self.wrap(Node.findElement(node.lastChild, false));
            case "previousElementSibling" -> self.wrap(Node.findElement(node.previous, false));
            case "nextElementSibling" -> self.wrap(Node.findElement(node.next, true));
            case "childElementCount" -> NodeSequence.ofChildElements(node).countNodes();
            case "childNodes" ->
                NodeListObject.create(self, modern ? "Dom\\NodeList" : "DOMNodeList", NodeSequence::ofChildren);
            case "children" ->
                self.getCachedProperty(
                        name, () -> NodeListObject.create(self, "Dom\\HTMLCollection", NodeSequence::ofChildElements));
            case "attributes" ->
                node instanceof Element element
                        ? NodeListObject.create(
                                self,
                                modern ? "Dom\\NamedNodeMap" : "DOMNamedNodeMap",
                                _ -> NodeSequence.ofAttributes(element))
                        : Null.NULL;
            case "id" -> Objects.requireNonNullElse(((Element) node).getAttributeValue("id"), "");
            case "className" -> Objects.requireNonNullElse(((Element) node).getAttributeValue("class"), "");
            case "classList" -> self.getCachedProperty(name, () -> TokenList.create(self));
            case "innerHTML" -> Markup.serialize((Element) node, true);
            case "outerHTML" -> Markup.serialize((Element) node, false);
            case "specified" -> true;
            case "schemaTypeInfo", "config" -> Null.NULL;
            default ->
                node instanceof Declaration declaration
                        ? readDeclarationProperty(self, declaration, name)
                        : readDocumentProperty(self, node.document, name);
        };
    }

    private static Object readDeclarationProperty(NodeObject self, Declaration declaration, String name) {
        String mapClass = declaration.document.isModern ? "Dom\\DtdNamedNodeMap" : "DOMNamedNodeMap";
        Object absent = declaration.type == NodeType.ENTITY ? Null.NULL : "";
        boolean hidesIdentifiers = declaration.type == NodeType.ENTITY && declaration.notationName == null;
        return switch (name) {
            case "publicId" -> declaration.publicId == null || hidesIdentifiers ? absent : declaration.publicId;
            case "systemId" -> declaration.systemId == null || hidesIdentifiers ? absent : declaration.systemId;
            case "notationName" -> orNull(declaration.notationName);
            case "internalSubset" -> nullIfEmpty(declaration.data);
            case "entities" ->
                NodeListObject.create(
                        self, mapClass, _ -> NodeSequence.ofList(List.copyOf(declaration.entities.values())));
            case "notations" ->
                NodeListObject.create(
                        self, mapClass, _ -> NodeSequence.ofList(List.copyOf(declaration.notations.values())));
            default -> Null.NULL;
        };
    }

    private static Object readDocumentProperty(NodeObject self, Document document, String name) {
        DocumentSettings settings = document.settings;
        return switch (name) {
            case "doctype" -> self.wrap(document.getDoctype());
            case "implementation" ->
                document.isModern
                        ? self.getCachedProperty(
                                name,
                                () -> self.getContext()
                                        .classes
                                        .requireClass("Dom\\Implementation")
                                        .instantiate())
                        : self.getContext()
                                .classes
                                .requireClass("DOMImplementation")
                                .instantiate();
            case "encoding", "actualEncoding", "xmlEncoding", "characterSet", "charset", "inputEncoding" ->
                orNull(document.encoding);
            case "standalone", "xmlStandalone" -> Boolean.TRUE.equals(document.standalone);
            case "version", "xmlVersion" -> orNull(document.version);
            case "documentURI", "URL" ->
                document.url == null && document.isModern ? "about:blank" : orNull(document.url);
            case "strictErrorChecking" -> settings.strictErrorChecking;
            case "formatOutput" -> settings.formatOutput;
            case "validateOnParse" -> settings.validateOnParse;
            case "resolveExternals" -> settings.resolveExternals;
            case "preserveWhiteSpace" -> settings.preserveWhiteSpace;
            case "recover" -> settings.recover;
            case "substituteEntities" -> settings.substituteEntities;
            case "body" -> self.wrap(HtmlStructure.findBody(document));
            case "head" -> self.wrap(HtmlStructure.findHead(document));
            case "title" -> HtmlStructure.getTitle(document);
            default -> throw new IllegalArgumentException("No DOM class declares the property " + name);
        };
    }

    private static Object orNull(@Nullable String value) {
        return value == null ? Null.NULL : value;
    }

    private static Object nullIfEmpty(String value) {
        return value.isEmpty() ? Null.NULL : value;
    }

    /** Returns true for the node types whose {@code textContent} is not null in the DOM standard. */
    static boolean hasTextContent(Node node) {
        return node.hasData()
                || node.type == NodeType.ELEMENT
                || node.type == NodeType.ATTRIBUTE
                || node.type == NodeType.FRAGMENT;
    }

    private static String getNodeName(Node node) {
        boolean isUpperCase = node.document.isModern && node instanceof Element element && element.isCaseInsensitive();
        return isUpperCase ? Bytes.toUpperCase(node.getQualifiedName()) : node.getDomName();
    }

    private static Object getLocalName(Node node) {
        if (node.type == NodeType.NAMESPACE) return node.localName.isEmpty() ? "xmlns" : node.localName;
        return node.type == NodeType.ELEMENT || node.type == NodeType.ATTRIBUTE ? node.localName : Null.NULL;
    }

    private static Object getNodeValue(Node node) {
        if (node.type == NodeType.NAMESPACE) return node.data;
        boolean hasValue = node.hasData()
                || node.type == NodeType.ATTRIBUTE
                || (node.type == NodeType.ELEMENT && !node.document.isModern);
        return hasValue ? node.getTextContent() : Null.NULL;
    }

    private static Object getBaseUri(Node node) {
        Document document = node.document;
        Deque<String> references = new ArrayDeque<>();
        if (document.isHtml) {
            Node base = NodeSequence.ofDescendants(document, element -> element.localName.equals("base"))
                    .getItem(0);
            String href = base instanceof Element element ? element.getAttributeValue("href") : null;
            if (href != null) return href;
        }
        for (Node ancestor = node; ancestor != null && !document.isHtml; ancestor = ancestor.parent) {
            Attribute base = ancestor instanceof Element element ? element.findAttribute(Namespaces.XML, "base") : null;
            if (base != null) references.push(base.getTextContent());
        }
        String url = document.url;
        for (String reference : references) url = ResourceLoader.resolveUrl(url, reference);
        return url == null && document.isModern ? "about:blank" : orNull(url);
    }
}
