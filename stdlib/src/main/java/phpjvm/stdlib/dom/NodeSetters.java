package phpjvm.stdlib.dom;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.html.HtmlInput;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.EscapedText;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Assigns the writable properties of nodes. */
final class NodeSetters {
    private NodeSetters() {}

    /** Returns the setter of the property {@code name} of {@code self}, or null if it is read-only. */
    static @Nullable Consumer<Object> findSetter(NodeObject self, String name) {
        Node current = self.findNode();
        boolean modern = current != null && current.document.isModern;
        BiConsumer<Node, Object> setter = switch (name) {
            case "nodeValue" -> hasWritableValue(current, modern) ? NodeSetters::setNodeValue : null;
            case "textContent" ->
                current != null && modern && !NodeProperties.hasTextContent(current)
                        ? null
                        : NodeSetters::setTextContent;
            case "value" -> NodeSetters::setNodeValue;
            case "data" -> NodeSetters::setTextContent;
            case "substitutedNodeValue" -> (node, value) -> EscapedText.setContent(node, (String) value);
            case "prefix" ->
                modern || !self.cls.isSubtypeOf("DOMNode") ? null : (node, value) -> setPrefix(node, (String) value);
            case "id" -> (node, value) -> ((Element) node).setAttribute("", "", "id", (String) value).isId = true;
            case "className" -> (node, value) -> ((Element) node).setAttribute("", "", "class", (String) value);
            case "innerHTML" -> (node, value) -> Markup.setInner(self.getContext(), (Element) node, (String) value);
            case "outerHTML" -> (node, value) -> Markup.setOuter(self.getContext(), (Element) node, (String) value);
            default -> self.cls.isSubtypeOf("DOMEntity") ? null : findDocumentSetter(name);
        };
        return setter == null ? null : value -> setter.accept(self.getNodeForProperty(), value);
    }

    private static boolean hasWritableValue(@Nullable Node node, boolean modern) {
        return node == null
                || (modern ? node.hasData() || node.type == NodeType.ATTRIBUTE : node.type != NodeType.NAMESPACE);
    }

    private static @Nullable BiConsumer<Node, Object> findDocumentSetter(String name) {
        return switch (name) {
            case "encoding", "characterSet", "charset", "inputEncoding" ->
                (node, value) -> setEncoding(node.document, value);
            case "standalone", "xmlStandalone" -> (node, value) -> node.document.standalone = (Boolean) value;
            case "version", "xmlVersion" -> (node, value) -> node.document.version = Values.toStr(value);
            case "documentURI", "URL" -> (node, value) -> node.document.url = Values.toStr(value);
            case "strictErrorChecking" -> (node, value) -> node.document.settings.strictErrorChecking = (Boolean) value;
            case "formatOutput" -> (node, value) -> node.document.settings.formatOutput = (Boolean) value;
            case "validateOnParse" -> (node, value) -> node.document.settings.validateOnParse = (Boolean) value;
            case "resolveExternals" -> (node, value) -> node.document.settings.resolveExternals = (Boolean) value;
            case "preserveWhiteSpace" -> (node, value) -> node.document.settings.preserveWhiteSpace = (Boolean) value;
            case "recover" -> (node, value) -> node.document.settings.recover = (Boolean) value;
            case "substituteEntities" -> (node, value) -> node.document.settings.substituteEntities = (Boolean) value;
            case "body" ->
                (node, value) ->
                        HtmlStructure.setBody(node.document, value instanceof NodeObject body ? body.getNode() : null);
            case "title" -> (node, value) -> HtmlStructure.setTitle(node.document, (String) value);
            default -> null;
        };
    }

    private static void setNodeValue(Node node, Object value) {
        if (node.document.isModern) node.setTextContent(Values.toStr(value));
        else if (node.hasData() || node.type == NodeType.ELEMENT || node.type == NodeType.ATTRIBUTE)
            EscapedText.setContent(node, Values.toStr(value));
    }

    private static void setTextContent(Node node, Object value) {
        if (!NodeProperties.hasTextContent(node)) return;
        String text = Values.toStr(value);
        node.setTextContent(text);
        // PHP creates a text node even for the empty string.
        if (text.isEmpty() && !node.hasData()) node.appendText("");
    }

    private static void setEncoding(Document document, Object value) {
        String name = Values.toStr(value);
        String encoding = document.isModern && document.isHtml
                ? HtmlInput.findStandardEncoding(name)
                : Encodings.findCharset(name) == null ? null : name;
        if (encoding == null) throw Errors.newValueError("Invalid document encoding");
        document.encoding = encoding;
    }

    private static void setPrefix(Node node, String prefix) {
        Element scope = node instanceof Element element
                ? element
                : node.parent instanceof Element owner ? owner : node.document.getDocumentElement();
        if (scope == null || node.namespaceUri.isEmpty() || node.prefix.equals(prefix)) return;
        String declared = scope.getDeclarations().get(prefix);
        boolean isReserved = (prefix.equals("xml") && !node.namespaceUri.equals(Namespaces.XML))
                || (node.type == NodeType.ATTRIBUTE
                        && (node.localName.equals("xmlns")
                                || (prefix.equals("xmlns") && !node.namespaceUri.equals(Namespaces.XMLNS))));
        if (isReserved || (declared != null && !declared.equals(node.namespaceUri))) {
            DomError.NAMESPACE.raise(node);
            return;
        }
        scope.declareNamespace(prefix, node.namespaceUri);
        node.prefix = prefix;
    }
}
