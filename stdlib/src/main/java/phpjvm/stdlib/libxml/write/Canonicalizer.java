package phpjvm.stdlib.libxml.write;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Canonical XML 1.0 and Exclusive XML Canonicalization 1.0, for a subtree or a node-set. */
public final class Canonicalizer {
    private static final Comparator<Attribute> ATTRIBUTE_ORDER = Comparator.<Attribute, String>comparing(
                    attribute -> attribute.namespaceUri)
            .thenComparing(attribute -> attribute.localName);

    private final StringBuilder out = new StringBuilder();
    private final boolean exclusive;
    private final boolean withComments;
    private final Set<String> inclusivePrefixes;

    /** The nodes to write, or null for all nodes of the subtree. */
    private @Nullable Set<Node> nodeSet;

    /** The prefixes of the namespace nodes in {@link #nodeSet}, by element. */
    private final Map<Node, Set<String>> selectedPrefixes = new HashMap<>();

    /** In {@code inclusivePrefixes}, the empty string is the default namespace. */
    public Canonicalizer(boolean exclusive, boolean withComments, Set<String> inclusivePrefixes) {
        this.exclusive = exclusive;
        this.withComments = withComments;
        this.inclusivePrefixes = inclusivePrefixes;
    }

    public String canonicalizeSubtree(Node root) {
        if (root instanceof Attribute attribute)
            appendAttribute(attribute.getQualifiedName(), attribute.getTextContent());
        else appendNode(root, Map.of(), false);
        return out.toString();
    }

    public String canonicalizeNodeSet(Document document, List<Node> nodes) {
        nodeSet = new HashSet<>(nodes);
        for (Node node : nodes)
            if (node.type == NodeType.NAMESPACE)
                selectedPrefixes
                        .computeIfAbsent(node.parent, _ -> new HashSet<>())
                        .add(node.localName);
        return canonicalizeSubtree(document);
    }

    private boolean isSelected(Node node) {
        return nodeSet == null || nodeSet.contains(node);
    }

    /** {@code rendered} has the namespace declarations that output ancestors have put in scope. */
    private void appendNode(Node node, Map<String, String> rendered, boolean parentSelected) {
        switch (node.type) {
            case ELEMENT -> appendElement((Element) node, rendered, parentSelected);
            case TEXT, CDATA, ENTITY_REFERENCE -> {
                if (isSelected(node)) out.append(escape(node.getTextContent()).replace(">", "&gt;"));
            }
            case COMMENT -> {
                if (withComments) appendMiscellaneous(node, "<!--" + node.data + "-->");
            }
            case PROCESSING_INSTRUCTION ->
                appendMiscellaneous(node, "<?" + node.localName + (node.data.isEmpty() ? "" : " ") + node.data + "?>");
            case DOCUMENT, FRAGMENT -> appendChildren(node, rendered, false);
            default -> {}
        }
    }

    private void appendChildren(Node parent, Map<String, String> rendered, boolean parentSelected) {
        for (Node child = parent.firstChild; child != null; child = child.next)
            appendNode(child, rendered, parentSelected);
    }

    /** Appends a comment or processing instruction. Outside the document element, a line feed separates it from that. */
    private void appendMiscellaneous(Node node, String markup) {
        if (!isSelected(node)) return;
        if (!(node.parent instanceof Document)) out.append(markup);
        else if (Node.findElement(node, false) != null) out.append('\n').append(markup);
        else out.append(markup).append('\n');
    }

    private void appendElement(Element element, Map<String, String> rendered, boolean parentSelected) {
        boolean selected = isSelected(element);
        List<Attribute> attributes = selectAttributes(element, selected && !parentSelected && !exclusive);
        Map<String, String> innerRendered = new HashMap<>(rendered);
        if (selected) {
            out.append('<').append(element.getQualifiedName());
            selectNamespaces(element, attributes).forEach((prefix, uri) -> {
                if (!uri.equals(rendered.getOrDefault(prefix, "")))
                    appendAttribute(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, uri);
                innerRendered.put(prefix, uri);
            });
        }
        for (Attribute attribute : attributes)
            appendAttribute(attribute.getQualifiedName(), attribute.getTextContent());
        if (selected) out.append('>');
        appendChildren(element, innerRendered, selected);
        if (selected) out.append("</").append(element.getQualifiedName()).append('>');
    }

    private List<Attribute> selectAttributes(Element element, boolean inheritsXmlAttributes) {
        Set<Attribute> attributes = new TreeSet<>(ATTRIBUTE_ORDER);
        for (Attribute attribute : element.getAttributes())
            if (isSelected(attribute) && !attribute.isNamespaceDeclaration()) attributes.add(attribute);
        for (Node node = element.parent; inheritsXmlAttributes && node instanceof Element ancestor; node = node.parent)
            for (Attribute attribute : ancestor.getAttributes())
                if (attribute.namespaceUri.equals(Namespaces.XML)) attributes.add(attribute);
        return List.copyOf(attributes);
    }

    /** Returns the namespace bindings that must be in scope in the output of {@code element}, sorted by prefix. */
    private Map<String, String> selectNamespaces(Element element, List<Attribute> attributes) {
        Map<String, String> used = new HashMap<>(Map.of(element.prefix, element.namespaceUri));
        for (Attribute attribute : attributes)
            if (!attribute.prefix.isEmpty()) used.put(attribute.prefix, attribute.namespaceUri);
        Map<String, String> bindings = new TreeMap<>(Namespaces.getInScope(element));
        used.forEach(bindings::putIfAbsent);
        bindings.remove("xml");
        if (exclusive)
            bindings.keySet().removeIf(prefix -> !used.containsKey(prefix) && !inclusivePrefixes.contains(prefix));
        if (nodeSet != null)
            bindings.entrySet()
                    .removeIf(binding -> !binding.getValue().isEmpty()
                            && !selectedPrefixes.getOrDefault(element, Set.of()).contains(binding.getKey()));
        return bindings;
    }

    private void appendAttribute(String name, String value) {
        out.append(' ')
                .append(name)
                .append("=\"")
                .append(escape(value)
                        .replace("\"", "&quot;")
                        .replace("\t", "&#x9;")
                        .replace("\n", "&#xA;"))
                .append('"');
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\r", "&#xD;");
    }
}
