package phpjvm.stdlib.simplexml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Lists the properties of a SimpleXMLElement, for array casts, {@code get_object_vars()} and dumps. */
final class PropertyTable {
    private final XmlValue object;
    private final NodeView view;
    private final boolean forDump;

    PropertyTable(XmlValue object, boolean forDump) {
        this.object = object;
        this.view = object.getView();
        this.forDump = forDump;
    }

    boolean hasEntries() {
        if (view.kind() != NodeView.Kind.CHILDREN && !listAttributes().isEmpty()) return true;
        if (view.kind() != NodeView.Kind.NODE) return false;
        if (view.node() instanceof Attribute) return true;
        for (Node child = view.node().firstChild; child != null; child = child.next)
            if (isSoleText(child) || isNamedEntry(child)) return true;
        return false;
    }

    private List<Node> listAttributes() {
        Node owner = view.findPropertyOwner();
        if (owner == null || (view.kind() == NodeView.Kind.CHILDREN && !forDump)) return List.of();
        return view.withTarget(
                        owner, NodeView.Kind.ATTRIBUTES, view.kind() == NodeView.Kind.ATTRIBUTES ? view.name() : null)
                .listItems();
    }

    void addEntries(PhpArray properties) {
        List<Node> attributeNodes = listAttributes();
        if (!attributeNodes.isEmpty()) {
            PhpArray attributes = new PhpArray();
            for (Node attribute : attributeNodes) attributes.put(attribute.localName, attribute.getTextContent());
            properties.put("@attributes", attributes);
        }
        Node first = view.findFirst();
        if (first == null || view.kind() == NodeView.Kind.ATTRIBUTES) return;
        if (first instanceof Attribute) {
            properties.append(first.getTextContent());
        } else if (view.kind() == NodeView.Kind.NAMED && isListOfLeaves(first)) {
            for (Node item : view.listItems()) properties.append(toEntryValue(item));
        } else {
            addSiblings(view.kind() == NodeView.Kind.CHILDREN ? first : first.getBoundaryChild(true), properties);
        }
    }

    /** Returns true if {@code first} has siblings and a single child without children, in which case PHP lists the items by index. */
    private static boolean isListOfLeaves(Node first) {
        boolean hasSiblings =
                first.next != null && first.parent != null && first.parent.firstChild != first.parent.lastChild;
        return hasSiblings
                && first.firstChild != null
                && first.firstChild == first.lastChild
                && first.firstChild.firstChild == null;
    }

    private void addSiblings(@Nullable Node first, PhpArray properties) {
        Map<String, List<Node>> nodesByName = new LinkedHashMap<>();
        for (Node node = first; node != null; node = node.next) {
            if (isSoleText(node)) properties.append(node.data);
            else if (isNamedEntry(node))
                nodesByName
                        .computeIfAbsent(NodeView.getName(node), _ -> new ArrayList<>())
                        .add(node);
        }
        nodesByName.forEach((name, nodes) -> properties.put(
                name,
                nodes.size() == 1
                        ? toEntryValue(nodes.getFirst())
                        : PhpArray.of(nodes.stream().map(this::toEntryValue).toArray())));
    }

    private static boolean isSoleText(Node node) {
        return node.type == NodeType.TEXT && node.previous == null && node.next == null && !node.isBlank();
    }

    private boolean isNamedEntry(Node node) {
        return node instanceof Element ? view.matchesNamespace(node) : !node.isText();
    }

    private Object toEntryValue(Node node) {
        Node child = node.firstChild;
        return child != null && child.type == NodeType.TEXT && !child.isBlank()
                ? NodeView.getOwnText(node)
                : object.wrapNode(node);
    }
}
