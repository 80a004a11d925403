package phpjvm.stdlib.libxml.tree;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.object.PhpObject;

/** A node and its links. The mutators check no DOM rule; callers validate first. */
public class Node {
    public final NodeType type;
    public Document document;

    /** The local name, the target of a processing instruction, or the name of an entity or document type. */
    public String localName;

    public String prefix = "";
    public String namespaceUri = "";

    /** The data of a text, CDATA, comment or processing instruction node. */
    public String data = "";

    /** For an attribute or a namespace node, its element. */
    public @Nullable Node parent;

    public @Nullable Node firstChild;
    public @Nullable Node lastChild;
    public @Nullable Node previous;
    public @Nullable Node next;

    /** The source line, or 0 if the node was not parsed. */
    public int line;

    /** The DOM object of this node, while one exists. A borrowed reference, which the object clears when it is freed. */
    public @Nullable PhpObject wrapper;

    /** True if a SimpleXMLElement was created for this node, which then keeps its subtree intact. */
    public boolean sharedWithSimpleXml;

    public Node(NodeType type, Document document, String localName) {
        this.type = type;
        this.document = document;
        this.localName = localName;
    }

    /** The constructor of {@link Document}, which is its own owner. */
    @SuppressWarnings("this-escape") // The reference is only stored.
    Node() {
        this.type = NodeType.DOCUMENT;
        this.document = (Document) this;
        this.localName = "";
    }

    public final String getQualifiedName() {
        return prefix.isEmpty() ? localName : prefix + ":" + localName;
    }

    /** Returns the DOM's {@code nodeName}, apart from the upper case of HTML elements. */
    public final String getDomName() {
        return switch (type) {
            case TEXT -> "#text";
            case CDATA -> "#cdata-section";
            case COMMENT -> "#comment";
            case DOCUMENT -> "#document";
            case FRAGMENT -> "#document-fragment";
            case NAMESPACE -> localName.isEmpty() ? "xmlns" : "xmlns:" + localName;
            default -> getQualifiedName();
        };
    }

    /** Returns true for a text or CDATA node. */
    public final boolean isText() {
        return type == NodeType.TEXT || type == NodeType.CDATA;
    }

    /** Returns true for the node types whose content is {@link #data}. */
    public final boolean hasData() {
        return isText() || type == NodeType.COMMENT || type == NodeType.PROCESSING_INSTRUCTION;
    }

    /** Returns true for a text or CDATA node that contains only XML whitespace. */
    public final boolean isBlank() {
        return isText() && XmlNames.isWhitespace(data);
    }

    /** Returns true for an element in the XHTML namespace with the local name {@code name}. */
    public final boolean isHtmlElement(String name) {
        return type == NodeType.ELEMENT && localName.equals(name) && namespaceUri.equals(Namespaces.HTML);
    }

    /** Creates the child nodes of a node that stores its content in another form. Call it before reading the links. */
    public void materializeChildren() {}

    /** Returns the first or last child as PHP exposes it. The only child of an entity reference is its entity. */
    public final @Nullable Node getBoundaryChild(boolean first) {
        if (type == NodeType.ENTITY_REFERENCE) return document.findEntity(localName);
        materializeChildren();
        return first ? firstChild : lastChild;
    }

    public final void appendChild(Node child) {
        insertBefore(child, null);
    }

    /** Moves {@code child} before {@code reference}, or to the end if that is null. */
    public final void insertBefore(Node child, @Nullable Node reference) {
        Node successor = reference == child ? child.next : reference;
        materializeChildren();
        child.detach();
        child.parent = this;
        child.next = successor;
        child.previous = successor == null ? lastChild : successor.previous;
        if (child.previous == null) firstChild = child;
        else child.previous.next = child;
        if (successor == null) lastChild = child;
        else successor.previous = child;
        document.modificationCount++;
    }

    /** Appends {@code text} to the last child if that is a text node, otherwise as a new text node. Returns that node. */
    public final Node appendText(String text) {
        materializeChildren();
        Node last = lastChild;
        if (last != null && last.type == NodeType.TEXT) {
            last.data += text;
            return last;
        }
        Node created = document.createData(NodeType.TEXT, text);
        appendChild(created);
        return created;
    }

    /** Removes this node from its parent, if it has one. */
    public void detach() {
        if (parent == null) return;
        if (parent.firstChild == this) parent.firstChild = next;
        if (parent.lastChild == this) parent.lastChild = previous;
        unlinkSiblings();
    }

    final void unlinkSiblings() {
        if (previous != null) previous.next = next;
        if (next != null) next.previous = previous;
        parent = null;
        previous = null;
        next = null;
        document.modificationCount++;
    }

    public void removeChildren() {
        for (Node child = firstChild; child != null; child = firstChild) child.discard();
    }

    /** Detaches this node. Unless it has a DOM object, PHP frees it, which {@link #releaseSubtree} reproduces. */
    public final void discard() {
        detach();
        if (wrapper == null) releaseSubtree();
    }

    /** Detaches the descendants that have DOM objects, as PHP does when it frees an unreferenced subtree. */
    public final void releaseSubtree() {
        if (sharedWithSimpleXml) return;
        Node node = this;
        while (node != null) {
            Node current = node;
            if (current != this && current.wrapper != null) {
                node = current.getNextSkippingChildren(this);
                current.detach();
                if (current instanceof Element element) Namespaces.declareMissing(element);
                continue;
            }
            if (current instanceof Element element)
                for (Attribute attribute : element.getAttributes()) if (attribute.wrapper != null) attribute.detach();
            node = current.getNextInTree(this);
        }
    }

    /** Returns the next node in document order within the subtree of {@code root}, or null. Attributes are skipped. */
    public final @Nullable Node getNextInTree(@Nullable Node root) {
        return firstChild != null ? firstChild : getNextSkippingChildren(root);
    }

    public final @Nullable Node getNextSkippingChildren(@Nullable Node root) {
        for (Node node = this; node != null && node != root; node = node.parent)
            if (node.next != null) return node.next;
        return null;
    }

    public final Node getRoot() {
        Node root = this;
        while (root.parent != null) root = root.parent;
        return root;
    }

    /** Returns true if {@code other} is this node or one of its descendants. */
    public final boolean contains(@Nullable Node other) {
        for (Node node = other; node != null; node = node.parent) if (node == this) return true;
        return false;
    }

    /** Returns the first element among {@code start} and its following or, if not {@code forward}, preceding siblings. */
    public static @Nullable Element findElement(@Nullable Node start, boolean forward) {
        for (Node node = start; node != null; node = forward ? node.next : node.previous)
            if (node instanceof Element element) return element;
        return null;
    }

    /** Returns this node's data, or the concatenated text of its descendants with entity references expanded. */
    public String getTextContent() {
        if (hasData()) return data;
        if (firstChild != null && firstChild == lastChild && firstChild.isText()) return firstChild.data;
        StringBuilder text = new StringBuilder();
        for (Node node = this; node != null; node = node.getNextInTree(this)) {
            if (node.isText()) text.append(node.data);
            else if (node.type == NodeType.ENTITY_REFERENCE) text.append(document.expandEntity(node.localName));
        }
        return text.toString();
    }

    /** Sets this node's data, or replaces its children by {@code text}. */
    public void setTextContent(String text) {
        if (hasData()) {
            data = XmlNames.truncateAtNul(text);
            return;
        }
        removeChildren();
        if (!text.isEmpty()) appendText(text);
    }

    /** Detaches this node and transfers its subtree to {@code target}. */
    public final void moveToDocument(Document target) {
        detach();
        for (Node node = this; node != null; node = node.getNextInTree(this)) {
            node.document = target;
            if (node instanceof Element element) element.updateOwnedNodes();
        }
    }
}
