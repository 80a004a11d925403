package phpjvm.stdlib.libxml.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sorts nodes in document order. */
public final class DocumentOrder {
    private DocumentOrder() {}

    /** Returns the distinct {@code nodes} in document order. It traverses only the subtree of their common ancestor. */
    public static List<Node> sortNodes(List<Node> nodes) {
        if (nodes.size() < 2) return nodes;
        Set<Node> remaining = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<Node, Map<String, Node>> namespaceNodes = new HashMap<>();
        for (Node node : nodes) {
            if (node.type != NodeType.NAMESPACE) remaining.add(node);
            else
                namespaceNodes
                        .computeIfAbsent(node.parent, _ -> new LinkedHashMap<>())
                        .putIfAbsent(node.localName, node);
        }
        List<Node> sorted = new ArrayList<>(nodes.size());
        Node root = findCommonAncestor(nodes);
        for (Node node = root;
                node != null && !(remaining.isEmpty() && namespaceNodes.isEmpty());
                node = node.getNextInTree(root)) {
            if (remaining.remove(node)) sorted.add(node);
            if (!(node instanceof Element element)) continue;
            Map<String, Node> namespaces = namespaceNodes.isEmpty() ? null : namespaceNodes.remove(element);
            if (namespaces != null) sorted.addAll(namespaces.values());
            for (Attribute item = element.firstAttribute; item != null; item = item.getNextAttribute())
                if (remaining.remove(item)) sorted.add(item);
        }
        // Nodes of other trees have no defined order.
        if (!remaining.isEmpty()) for (Node node : nodes) if (remaining.remove(node)) sorted.add(node);
        return sorted;
    }

    /** Returns the deepest ancestor-or-self of the first node that contains all {@code nodes} of the same tree. */
    private static Node findCommonAncestor(List<Node> nodes) {
        List<Node> ancestors = new ArrayList<>();
        Map<Node, Integer> heights = new HashMap<>();
        for (Node node = nodes.getFirst(); node != null; node = node.parent) {
            heights.put(node, ancestors.size());
            ancestors.add(node);
        }
        int maxHeight = nodes.getFirst().type == NodeType.NAMESPACE ? 1 : 0;
        for (Node start : nodes) {
            Node node = start;
            while (node != null && !heights.containsKey(node)) node = node.parent;
            maxHeight = Math.max(maxHeight, heights.getOrDefault(node, 0));
        }
        return ancestors.get(maxHeight);
    }
}
