package phpjvm.stdlib.libxml.tree;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks up and repairs namespace declarations, with libxml2's results. */
public final class Namespaces {
    public static final String XML = "http://www.w3.org/XML/1998/namespace";
    public static final String XMLNS = "http://www.w3.org/2000/xmlns/";
    public static final String HTML = "http://www.w3.org/1999/xhtml";
    public static final String SVG = "http://www.w3.org/2000/svg";
    public static final String MATHML = "http://www.w3.org/1998/Math/MathML";
    public static final String XLINK = "http://www.w3.org/1999/xlink";

    private Namespaces() {}

    /** Returns the declarations on {@code element} by prefix, including those in the form of attributes. */
    public static Map<String, String> getDeclarations(Element element) {
        if (!element.document.isModern) return element.getDeclarations();
        Map<String, String> declarations = new LinkedHashMap<>(element.getDeclarations());
        for (Attribute attribute : element.getAttributes())
            if (attribute.isNamespaceDeclaration())
                declarations.put(attribute.getDeclaredPrefix(), attribute.getTextContent());
        return declarations;
    }

    /** Returns the URI that {@code prefix} is bound to at {@code scope}, or null if it is unbound. */
    public static @Nullable String findUri(@Nullable Node scope, String prefix) {
        if (prefix.equals("xml")) return XML;
        for (Node node = scope; node != null; node = node.parent) {
            if (!(node instanceof Element element)) continue;
            if (element.document.isModern && element.prefix.equals(prefix) && !element.namespaceUri.isEmpty())
                return element.namespaceUri;
            String uri = getDeclarations(element).get(prefix);
            if (uri != null) return uri;
        }
        return null;
    }

    /** Returns a prefix that is bound to {@code uri} at {@code scope}, or null. The default namespace counts if {@code allowDefault} is true. */
    public static @Nullable String findPrefix(@Nullable Node scope, String uri, boolean allowDefault) {
        if (uri.equals(XML)) return "xml";
        for (Node node = scope; node != null; node = node.parent) {
            if (!(node instanceof Element element)) continue;
            for (Map.Entry<String, String> declaration :
                    getDeclarations(element).entrySet()) {
                String prefix = declaration.getKey();
                if (declaration.getValue().equals(uri)
                        && (allowDefault || !prefix.isEmpty())
                        && uri.equals(findUri(scope, prefix))) return prefix;
            }
        }
        return null;
    }

    /** Returns the declarations in scope at {@code scope} by prefix, innermost first. */
    public static Map<String, String> getInScope(@Nullable Node scope) {
        Map<String, String> inScope = new LinkedHashMap<>();
        for (Node node = scope; node != null; node = node.parent)
            if (node instanceof Element element) getDeclarations(element).forEach(inScope::putIfAbsent);
        return inScope;
    }

    /** Creates the {@code xmlns} attribute that binds {@code prefix} to {@code uri}. */
    public static Attribute createAttribute(Document document, String prefix, String uri) {
        return new Attribute(
                document, XMLNS, prefix.isEmpty() ? "" : "xmlns", prefix.isEmpty() ? "xmlns" : prefix, uri);
    }

    /** Creates a namespace node for a binding that is in scope at {@code element}. */
    public static Node createNode(Element element, String prefix, String uri) {
        Node node = new Node(NodeType.NAMESPACE, element.document, prefix);
        node.data = uri;
        node.parent = element;
        return node;
    }

    /** Declares {@code uri} on {@code element} as {@code prefix} or, if the element declares that already, as "default". Returns the prefix. */
    public static String declare(Element element, String prefix, String uri) {
        if (element.getDeclarations().containsKey(prefix)) return declareUnused(element, "default", uri);
        element.declareNamespace(prefix, uri);
        return prefix;
    }

    /** Declares {@code uri} under {@code base}, with a numeric suffix if that prefix is in scope. Returns the prefix. */
    private static String declareUnused(Element element, String base, String uri) {
        String prefix = base;
        for (int suffix = 1; findUri(element, prefix) != null; suffix++) prefix = base + suffix;
        element.declareNamespace(prefix, uri);
        return prefix;
    }

    /**
     * Updates the subtree of {@code root} after its insertion, as DOMNode does: removes the declarations that its new
     * ancestors repeat, and binds every namespace that it uses to a declaration in scope at {@code root}.
     */
    public static void reconcile(Element root) {
        if (root.document.isModern) return;
        removeInherited(root, root.parent);
        rebindSubtree(root);
    }

    /** Removes the declarations of {@code element} that are already in scope at {@code scope}. */
    public static void removeInherited(Element element, @Nullable Node scope) {
        for (String prefix : List.copyOf(element.getDeclarations().keySet())) {
            String inherited = findPrefix(scope, element.getDeclarations().getOrDefault(prefix, ""), true);
            if (inherited != null && (prefix.isEmpty() || inherited.equals(prefix))) element.removeDeclaration(prefix);
        }
    }

    /** Applies {@link #bindInScope} at {@code root} to every element and attribute of its subtree. */
    public static void rebindSubtree(Element root) {
        forEachNamespacedNode(root, node -> bindInScope(root, node));
    }

    /** Gives {@code node} a prefix that is bound to its namespace at {@code scope}, declaring one there if necessary. */
    public static void bindInScope(Element scope, Node node) {
        if (node.namespaceUri.isEmpty() || node.document.isModern) return;
        String prefix = findPrefix(scope, node.namespaceUri, node.type == NodeType.ELEMENT);
        node.prefix = prefix != null
                ? prefix
                : declareUnused(scope, node.prefix.isEmpty() ? "default" : node.prefix, node.namespaceUri);
    }

    /** Declares on {@code root} the prefixes that its subtree uses without a declaration in scope. */
    public static void declareMissing(Element root) {
        if (root.document.isModern) return;
        forEachNamespacedNode(root, node -> {
            String uri = findUri(node, node.prefix);
            if (uri == null && (node.type == NodeType.ELEMENT || !node.prefix.isEmpty()))
                root.declareNamespace(node.prefix, node.namespaceUri);
            else if (!node.namespaceUri.equals(uri)) bindInScope(root, node);
        });
    }

    /** Calls {@code action} for each element and attribute under {@code root}, inclusive, that has a namespace. */
    public static void forEachNamespacedNode(Element root, Consumer<Node> action) {
        for (Node node = root; node != null; node = node.getNextInTree(root)) {
            if (!(node instanceof Element element)) continue;
            if (!element.namespaceUri.isEmpty()) action.accept(element);
            for (Attribute item = element.firstAttribute; item != null; item = item.getNextAttribute())
                if (!item.namespaceUri.isEmpty()) action.accept(item);
        }
    }

    /** Replaces the declarations in the subtree of {@code root} by {@code xmlns} attributes, which precede the others. */
    public static void convertToAttributes(Node root) {
        for (Node node = root; node != null; node = node.getNextInTree(root)) {
            if (!(node instanceof Element element) || element.getDeclarations().isEmpty()) continue;
            Attribute successor = element.firstAttribute;
            for (String prefix : List.copyOf(element.getDeclarations().keySet())) {
                String uri = element.getDeclarations().getOrDefault(prefix, "");
                element.insertAttribute(createAttribute(element.document, prefix, uri), successor);
                element.removeDeclaration(prefix);
            }
        }
    }
}
