package phpjvm.stdlib.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;

/** A live sequence of nodes. It caches its length and its last position until the document changes. */
public abstract class NodeSequence {
    private final @Nullable Node root;
    private @Nullable Document cachedDocument;
    private long cachedModificationCount;
    private long cachedLength = -1;
    private @Nullable Node cachedNode;
    private long cachedIndex;

    private NodeSequence(@Nullable Node root) {
        this.root = root;
    }

    abstract @Nullable Node getFirst();

    abstract @Nullable Node getNext(Node node);

    /** Returns true if iteration follows sibling links from the current node. Otherwise it follows the index. */
    boolean iteratesByLink() {
        return false;
    }

    public static NodeSequence ofChildren(Node parent) {
        return new NodeSequence(parent) {
            @Override
            @Nullable
            Node getFirst() {
                return parent.getBoundaryChild(true);
            }

            @Override
            @Nullable
            Node getNext(Node node) {
                return node.next;
            }

            @Override
            boolean iteratesByLink() {
                return !parent.document.isModern;
            }
        };
    }

    static NodeSequence ofChildElements(Node parent) {
        return new NodeSequence(parent) {
            @Override
            @Nullable
            Node getFirst() {
                return Node.findElement(parent.firstChild, true);
            }

            @Override
            @Nullable
            Node getNext(Node node) {
                return Node.findElement(node.next, true);
            }
        };
    }

    static NodeSequence ofAttributes(Element element) {
        return new NodeSequence(element) {
            @Override
            @Nullable
            Node getFirst() {
                return element.firstAttribute;
            }

            @Override
            @Nullable
            Node getNext(Node node) {
                return node.next;
            }

            @Override
            boolean iteratesByLink() {
                return !element.document.isModern;
            }
        };
    }

    /** Returns the elements under {@code ancestor} that satisfy {@code filter}, in document order. */
    public static NodeSequence ofDescendants(Node ancestor, Predicate<Element> filter) {
        return new NodeSequence(ancestor) {
            @Override
            @Nullable
            Node getFirst() {
                return getNext(ancestor);
            }

            @Override
            @Nullable
            Node getNext(Node node) {
                Node next = node.getNextInTree(ancestor);
                while (next != null && !(next instanceof Element element && filter.test(element)))
                    next = next.getNextInTree(ancestor);
                return next;
            }
        };
    }

    /** Returns a static sequence. */
    static NodeSequence ofList(List<? extends Node> nodes) {
        return new NodeSequence(null) {
            @Override
            @Nullable
            Node getFirst() {
                return getItem(0);
            }

            @Override
            @Nullable
            Node getNext(Node node) {
                return getItem(nodes.indexOf(node) + 1L);
            }

            @Override
            public @Nullable Node getItem(long index) {
                return index >= 0 && index < nodes.size() ? nodes.get((int) index) : null;
            }

            @Override
            long countNodes() {
                return nodes.size();
            }
        };
    }

    private void validateCache() {
        if (root == null
                || (cachedDocument == root.document && cachedModificationCount == root.document.modificationCount))
            return;
        cachedDocument = root.document;
        cachedModificationCount = root.document.modificationCount;
        cachedLength = -1;
        cachedNode = null;
    }

    /** Returns the node at {@code index}, or null if that is out of bounds. */
    public @Nullable Node getItem(long index) {
        if (index < 0) return null;
        validateCache();
        if (cachedNode == null || cachedIndex > index) {
            cachedNode = getFirst();
            cachedIndex = 0;
        }
        for (; cachedNode != null && cachedIndex < index; cachedIndex++) cachedNode = getNext(cachedNode);
        return cachedNode;
    }

    long countNodes() {
        validateCache();
        if (cachedLength >= 0) return cachedLength;
        long length = 0;
        for (Node node = getFirst(); node != null; node = getNext(node)) length++;
        cachedLength = length;
        return length;
    }

    /** Returns the first node that satisfies {@code condition}, or null. */
    public final @Nullable Node findFirst(Predicate<Node> condition) {
        for (long index = 0; ; index++) {
            Node node = getItem(index);
            if (node == null || condition.test(node)) return node;
        }
    }

    /** Returns the current nodes. */
    public final List<Node> toList() {
        List<Node> nodes = new ArrayList<>();
        for (Node node = getItem(0); node != null; node = getItem(nodes.size())) nodes.add(node);
        return nodes;
    }
}
