package phpjvm.stdlib.dom;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.DocumentOrder;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Compares nodes by structure and by position. */
public final class NodeComparison {
    private static final long DISCONNECTED = 1;
    private static final long PRECEDING = 2;
    private static final long FOLLOWING = 4;
    private static final long CONTAINS = 8;
    private static final long CONTAINED_BY = 16;
    private static final long IMPLEMENTATION_SPECIFIC = 32;

    private NodeComparison() {}

    /** The class constants of DOMNode and Dom\Node. */
    public static Map<String, Long> listPositionConstants() {
        Map<String, Long> constants = new LinkedHashMap<>();
        constants.put("DOCUMENT_POSITION_DISCONNECTED", DISCONNECTED);
        constants.put("DOCUMENT_POSITION_PRECEDING", PRECEDING);
        constants.put("DOCUMENT_POSITION_FOLLOWING", FOLLOWING);
        constants.put("DOCUMENT_POSITION_CONTAINS", CONTAINS);
        constants.put("DOCUMENT_POSITION_CONTAINED_BY", CONTAINED_BY);
        constants.put("DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC", IMPLEMENTATION_SPECIFIC);
        return constants;
    }

    /** Implements {@code isEqualNode()}. */
    public static boolean areEqual(Node left, @Nullable Node right) {
        if (right == null
                || left.type != right.type
                || !left.localName.equals(right.localName)
                || !left.namespaceUri.equals(right.namespaceUri)) return false;
        if (left.type == NodeType.ATTRIBUTE) return left.getTextContent().equals(right.getTextContent());
        if (left instanceof Declaration declaration) {
            Declaration other = (Declaration) right;
            return Objects.equals(declaration.publicId, other.publicId)
                    && Objects.equals(declaration.systemId, other.systemId)
                    && (left.type != NodeType.ENTITY || left.data.equals(right.data));
        }
        if (!left.data.equals(right.data)
                || (left instanceof Element element && !haveEqualTags(element, (Element) right))) return false;
        Node rightChild = right.firstChild;
        for (Node child = left.firstChild; child != null; child = child.next) {
            if (rightChild == null || !areEqual(child, rightChild)) return false;
            rightChild = rightChild.next;
        }
        return rightChild == null;
    }

    private static boolean haveEqualTags(Element left, Element right) {
        List<Attribute> attributes = left.getAttributes();
        return left.prefix.equals(right.prefix)
                && left.getDeclarations().equals(right.getDeclarations())
                && attributes.size() == right.getAttributes().size()
                && attributes.stream()
                        .allMatch(attribute ->
                                areEqual(attribute, right.findAttribute(attribute.namespaceUri, attribute.localName)));
    }

    /** Implements {@code compareDocumentPosition()}: returns the position of {@code other} relative to {@code node}. */
    public static long comparePosition(Node node, Node other) {
        if (node == other) return 0;
        if (node.getRoot() != other.getRoot())
            return DISCONNECTED
                    | IMPLEMENTATION_SPECIFIC
                    | (System.identityHashCode(other.getRoot()) < System.identityHashCode(node.getRoot())
                            ? PRECEDING
                            : FOLLOWING);
        if (other.contains(node)) return CONTAINS | PRECEDING;
        if (node.contains(other)) return CONTAINED_BY | FOLLOWING;
        long order = DocumentOrder.sortNodes(List.of(node, other)).getFirst() == other ? PRECEDING : FOLLOWING;
        boolean sameElement =
                node.type == NodeType.ATTRIBUTE && other.type == NodeType.ATTRIBUTE && node.parent == other.parent;
        return sameElement ? order | IMPLEMENTATION_SPECIFIC : order;
    }
}
