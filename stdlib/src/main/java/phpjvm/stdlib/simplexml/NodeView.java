package phpjvm.stdlib.simplexml;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/**
 * What a SimpleXMLElement denotes: a node, or a live list of some of its children or attributes.
 *
 * @param name the local name that the list is restricted to, or null
 * @param namespace the URI or prefix that lists are restricted to; if empty, they have the nodes without a prefix
 */
record NodeView(Node node, Kind kind, @Nullable String name, String namespace, boolean isPrefix) {
    enum Kind {
        /** The node itself. Iteration yields its child elements. */
        NODE,
        /** The child elements with one name. */
        NAMED,
        CHILDREN,
        ATTRIBUTES
    }

    /** Returns a view with the same namespace filter. */
    NodeView withTarget(Node otherNode, Kind otherKind, @Nullable String otherName) {
        return new NodeView(otherNode, otherKind, otherName, namespace, isPrefix);
    }

    NodeView withNode(Node otherNode) {
        return withTarget(otherNode, Kind.NODE, null);
    }

    boolean matchesNamespace(Node candidate) {
        return namespace.isEmpty()
                ? candidate.prefix.isEmpty()
                : namespace.equals(isPrefix ? candidate.prefix : candidate.namespaceUri);
    }

    /** Returns the item after {@code item}, or the first item if that is null. */
    @Nullable
    Node findNext(@Nullable Node item) {
        Node next = item != null
                ? item.next
                : kind != Kind.ATTRIBUTES
                        ? node.firstChild
                        : node instanceof Element element ? element.firstAttribute : null;
        while (next != null && !isItem(next)) next = next.next;
        return next;
    }

    private boolean isItem(Node candidate) {
        boolean hasItemType = candidate instanceof Attribute attribute
                ? !attribute.isNamespaceDeclaration()
                : candidate instanceof Element;
        return hasItemType && (name == null || name.equals(candidate.localName)) && matchesNamespace(candidate);
    }

    List<Node> listItems() {
        List<Node> items = new ArrayList<>();
        for (Node item = findNext(null); item != null; item = findNext(item)) items.add(item);
        return items;
    }

    /** Returns the node itself, or the first item of a list. */
    @Nullable
    Node findFirst() {
        return kind == Kind.NODE ? node : findNext(null);
    }

    /** Returns the node whose children are this view's properties, or null for an empty list of named elements. */
    @Nullable
    Node findPropertyOwner() {
        return kind == Kind.NAMED ? findFirst() : node;
    }

    /** Returns the item at {@code index}, or null. A single node is its own item 0. */
    @Nullable
    Node findItem(long index) {
        if (kind == Kind.NODE) return index == 0 ? node : null;
        Node item = index < 0 ? null : findNext(null);
        for (long remaining = index; remaining > 0 && item != null; remaining--) item = findNext(item);
        return item;
    }

    @Nullable
    Node findAttribute(String attributeName) {
        if (kind == Kind.ATTRIBUTES && name != null && !name.equals(attributeName)) return null;
        Node owner = kind == Kind.ATTRIBUTES ? node : findFirst();
        return owner == null
                ? null
                : withTarget(owner, Kind.ATTRIBUTES, attributeName).findNext(null);
    }

    /** Appends an element in the namespace of {@code parent}. */
    static Element appendElement(Node parent, String localName) {
        Element child = new Element(parent.document, parent.namespaceUri, parent.prefix, localName);
        parent.appendChild(child);
        return child;
    }

    /** Returns the text of {@code target} without that of its child elements. */
    static String getOwnText(@Nullable Node target) {
        if (target == null) return "";
        if (!(target instanceof Element)) return target.getTextContent();
        if (target.firstChild != null && target.firstChild == target.lastChild && target.firstChild.isText())
            return target.firstChild.data;
        StringBuilder text = new StringBuilder();
        for (Node child = target.firstChild; child != null; child = child.next)
            if (child.isText() || child.type == NodeType.ENTITY_REFERENCE) text.append(child.getTextContent());
        return text.toString();
    }

    static String getName(Node target) {
        return target.type == NodeType.COMMENT ? "comment" : target.localName;
    }
}
