package phpjvm.stdlib.libxml.xpath;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jaxen.BaseXPath;
import org.jaxen.DefaultNavigator;
import org.jaxen.XPath;
import org.jaxen.saxpath.SAXPathException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Presents the node tree to Jaxen. Document types and entity references are not XPath nodes. */
@SuppressWarnings("serial") // Never serialized.
final class TreeNavigator extends DefaultNavigator {
    static final TreeNavigator INSTANCE = new TreeNavigator();

    private TreeNavigator() {}

    /** Iterates from {@code first} by repeating {@code step}, and skips the nodes that XPath does not have. */
    private static Iterator<Node> iterate(@Nullable Node first, Function<Node, @Nullable Node> step) {
        return new Iterator<>() {
            private @Nullable Node next = skipHidden(first);

            private @Nullable Node skipHidden(@Nullable Node start) {
                Node node = start;
                while (node != null && isHidden(node)) node = step.apply(node);
                return node;
            }

            @Override
            public boolean hasNext() {
                return next != null;
            }

            @Override
            public Node next() {
                Node current = next;
                if (current == null) throw new NoSuchElementException();
                next = skipHidden(step.apply(current));
                return current;
            }
        };
    }

    private static boolean isHidden(Node node) {
        return node.type == NodeType.DOCUMENT_TYPE
                || node.type == NodeType.ENTITY_REFERENCE
                || (node instanceof Attribute attribute && attribute.isNamespaceDeclaration());
    }

    private static boolean hasType(Object object, NodeType type) {
        return object instanceof Node node && node.type == type;
    }

    @Override
    public Iterator<Node> getChildAxisIterator(Object node) {
        return iterate(isAttribute(node) ? null : ((Node) node).firstChild, child -> child.next);
    }

    @Override
    public Iterator<Node> getDescendantAxisIterator(Object node) {
        Node root = (Node) node;
        return iterate(isAttribute(node) ? null : root.firstChild, descendant -> descendant.getNextInTree(root));
    }

    @Override
    public Iterator<Node> getDescendantOrSelfAxisIterator(Object node) {
        Node root = (Node) node;
        return iterate(root, descendant -> isAttribute(root) ? null : descendant.getNextInTree(root));
    }

    @Override
    public Iterator<Node> getParentAxisIterator(Object node) {
        return iterate(((Node) node).parent, _ -> null);
    }

    @Override
    public Iterator<Node> getFollowingSiblingAxisIterator(Object node) {
        return iterate(isAttribute(node) ? null : ((Node) node).next, sibling -> sibling.next);
    }

    @Override
    public Iterator<Node> getPrecedingSiblingAxisIterator(Object node) {
        return iterate(isAttribute(node) ? null : ((Node) node).previous, sibling -> sibling.previous);
    }

    @Override
    public Iterator<Node> getAttributeAxisIterator(Object node) {
        return iterate(node instanceof Element element ? element.firstAttribute : null, attribute -> attribute.next);
    }

    @Override
    public Iterator<Node> getNamespaceAxisIterator(Object node) {
        if (!(node instanceof Element element)) return Collections.emptyIterator();
        List<Node> nodes = new ArrayList<>();
        Namespaces.getInScope(element).forEach((prefix, uri) -> nodes.add(Namespaces.createNode(element, prefix, uri)));
        nodes.add(Namespaces.createNode(element, "xml", Namespaces.XML));
        return nodes.reversed().iterator();
    }

    @Override
    public @Nullable Object getParentNode(Object node) {
        return ((Node) node).parent;
    }

    @Override
    public Object getDocumentNode(Object node) {
        return ((Node) node).document;
    }

    @Override
    public @Nullable Object getElementById(Object node, String id) {
        return ((Node) node).document.findElementById(Bytes.fromJava(id));
    }

    @Override
    public String getElementNamespaceUri(Object node) {
        return Bytes.toJava(((Node) node).namespaceUri);
    }

    @Override
    public String getElementName(Object node) {
        return Bytes.toJava(((Node) node).localName);
    }

    @Override
    public String getElementQName(Object node) {
        return Bytes.toJava(((Node) node).getQualifiedName());
    }

    @Override
    public String getAttributeNamespaceUri(Object node) {
        return getElementNamespaceUri(node);
    }

    @Override
    public String getAttributeName(Object node) {
        return getElementName(node);
    }

    @Override
    public String getAttributeQName(Object node) {
        return getElementQName(node);
    }

    @Override
    public String getNamespacePrefix(Object node) {
        return getElementName(node);
    }

    @Override
    public String getProcessingInstructionTarget(Object node) {
        return getElementName(node);
    }

    @Override
    public String getElementStringValue(Object node) {
        return Bytes.toJava(((Node) node).getTextContent());
    }

    @Override
    public String getAttributeStringValue(Object node) {
        return getElementStringValue(node);
    }

    @Override
    public String getTextStringValue(Object node) {
        return getElementStringValue(node);
    }

    @Override
    public String getCommentStringValue(Object node) {
        return getElementStringValue(node);
    }

    @Override
    public String getProcessingInstructionData(Object node) {
        return getElementStringValue(node);
    }

    @Override
    public String getNamespaceStringValue(Object node) {
        return Bytes.toJava(((Node) node).data);
    }

    @Override
    public boolean isDocument(Object node) {
        return hasType(node, NodeType.DOCUMENT) || hasType(node, NodeType.FRAGMENT);
    }

    @Override
    public boolean isElement(Object node) {
        return node instanceof Element;
    }

    @Override
    public boolean isAttribute(Object node) {
        return node instanceof Attribute;
    }

    @Override
    public boolean isNamespace(Object node) {
        return hasType(node, NodeType.NAMESPACE);
    }

    @Override
    public boolean isComment(Object node) {
        return hasType(node, NodeType.COMMENT);
    }

    @Override
    public boolean isText(Object node) {
        return node instanceof Node text && text.isText();
    }

    @Override
    public boolean isProcessingInstruction(Object node) {
        return hasType(node, NodeType.PROCESSING_INSTRUCTION);
    }

    /** Only Jaxen's {@code evaluate()} extension calls this, and that is not registered. */
    @Override
    public XPath parseXPath(String expression) throws SAXPathException {
        return new BaseXPath(expression, this);
    }
}
