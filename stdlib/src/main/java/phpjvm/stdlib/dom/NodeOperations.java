package phpjvm.stdlib.dom;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeCopier;
import phpjvm.stdlib.libxml.tree.NodeType;

/** The operations on nodes and documents that both families of classes have. */
public final class NodeOperations {
    private NodeOperations() {}

    public static Node cloneNode(Node node, boolean deep) {
        return node instanceof Document document
                ? NodeCopier.copyDocument(document, deep)
                : NodeCopier.copyNode(node, node.document, deep);
    }

    /** Transfers {@code node} to {@code document}. Returns false after raising an error if its type cannot be adopted. */
    public static boolean adoptNode(Document document, Node node) {
        if (node instanceof Document || node instanceof Declaration) return DomError.NOT_SUPPORTED.raise(document);
        node.moveToDocument(document);
        if (node instanceof Element element) Namespaces.declareMissing(element);
        if (node instanceof Attribute attribute) attribute.isId = false;
        return true;
    }

    /** Merges adjacent text nodes and removes empty ones in the subtree of {@code root}. */
    public static void normalize(Node root) {
        for (Node node = root; node != null; node = node.getNextInTree(root)) {
            mergeTextChildren(node);
            if (node instanceof Element element) element.getAttributes().forEach(NodeOperations::mergeTextChildren);
        }
    }

    private static void mergeTextChildren(Node parent) {
        for (Node child = parent.firstChild; child != null; ) {
            Node text = child;
            child = child.next;
            if (text.type != NodeType.TEXT) continue;
            StringBuilder merged = new StringBuilder(text.data);
            for (; child != null && child.type == NodeType.TEXT; child = text.next) {
                merged.append(child.data);
                child.detach();
            }
            text.data = merged.toString();
            if (merged.isEmpty()) text.detach();
        }
    }

    /** Returns the element at which namespace lookups for {@code node} start, or null. */
    private static @Nullable Node findNamespaceScope(Node node) {
        if (node instanceof Document document) return document.getDocumentElement();
        return node instanceof Element ? node : node.parent instanceof Element ? node.parent : null;
    }

    public static @Nullable String lookUpNamespace(Node node, @Nullable String prefix) {
        Node scope = findNamespaceScope(node);
        if (scope == null) return null;
        if (node.document.isModern && "xmlns".equals(prefix)) return Namespaces.XMLNS;
        String uri = Namespaces.findUri(scope, Objects.requireNonNullElse(prefix, ""));
        return uri == null || uri.isEmpty() ? null : uri;
    }

    public static @Nullable String lookUpPrefix(Node node, @Nullable String namespace) {
        if (namespace == null || namespace.isEmpty()) return null;
        Node scope = findNamespaceScope(node);
        if (!node.document.isModern) {
            String prefix = scope == null ? null : Namespaces.findPrefix(scope, namespace, true);
            return prefix == null || prefix.isEmpty() ? null : prefix;
        }
        for (; scope instanceof Element element; scope = scope.parent) {
            if (element.namespaceUri.equals(namespace) && !element.prefix.isEmpty()) return element.prefix;
            for (Map.Entry<String, String> declaration :
                    Namespaces.getDeclarations(element).entrySet())
                if (!declaration.getKey().isEmpty() && declaration.getValue().equals(namespace))
                    return declaration.getKey();
        }
        return null;
    }

    /** Returns an XPath expression that selects {@code node}, or null for a type that XPath does not have. */
    public static @Nullable String getPath(Node node) {
        Deque<String> steps = new ArrayDeque<>();
        for (Node current = node; current != null && current.type != NodeType.DOCUMENT; current = current.parent) {
            String test = getNodeTest(current);
            if (test == null) return null;
            int position = 1;
            for (Node sibling = current.previous; sibling != null; sibling = sibling.previous)
                if (matchesNodeTest(sibling, test)) position++;
            boolean ambiguous = position > 1;
            for (Node sibling = current.next; sibling != null && !ambiguous; sibling = sibling.next)
                ambiguous = matchesNodeTest(sibling, test);
            steps.push(ambiguous ? test + "[" + position + "]" : test);
        }
        return "/" + String.join("/", steps);
    }

    private static boolean matchesNodeTest(Node node, String test) {
        return test.equals("*") ? node instanceof Element : test.equals(getNodeTest(node));
    }

    private static @Nullable String getNodeTest(Node node) {
        return switch (node.type) {
            case ELEMENT -> node.prefix.isEmpty() && !node.namespaceUri.isEmpty() ? "*" : node.getQualifiedName();
            case ATTRIBUTE -> "@" + node.getQualifiedName();
            case TEXT, CDATA -> "text()";
            case COMMENT -> "comment()";
            case PROCESSING_INSTRUCTION -> "processing-instruction('" + node.localName + "')";
            default -> null;
        };
    }

    /** Returns the live list of {@code getElementsByTagName()}. */
    public static NodeListObject getElementsByTagName(NodeObject self, String name) {
        boolean modern = self.getDocument().isModern;
        String lowerName = Bytes.toLowerCase(XmlArguments.checkNoNul(name, 1));
        return createElementList(
                self,
                element -> name.equals("*")
                        || (modern
                                ? element.getQualifiedName().equals(element.isCaseInsensitive() ? lowerName : name)
                                : element.localName.equals(name)));
    }

    /** Returns the live list of {@code getElementsByTagNameNS()}. */
    public static NodeListObject getElementsByTagName(NodeObject self, @Nullable String namespace, String localName) {
        String uri = XmlArguments.checkNoNul(Objects.requireNonNullElse(namespace, ""), 1);
        XmlArguments.checkNoNul(localName, 2);
        return createElementList(
                self,
                element -> (localName.equals("*") || element.localName.equals(localName))
                        && (uri.equals("*") || element.namespaceUri.equals(uri)));
    }

    public static NodeListObject createElementList(NodeObject self, Predicate<Element> filter) {
        return NodeListObject.create(
                self,
                self.getDocument().isModern ? "Dom\\HTMLCollection" : "DOMNodeList",
                root -> NodeSequence.ofDescendants(root, filter));
    }

    /** Sets whether {@code attribute}, which must belong to {@code element}, is an ID. */
    public static void setIdAttribute(Element element, @Nullable Node attribute, boolean isId) {
        if (element.document.isPlaceholder) {
            DomError.NO_MODIFICATION_ALLOWED.raise(element);
        } else if (attribute instanceof Attribute found && found.parent == element) {
            found.isId = isId;
            element.document.modificationCount++;
        } else {
            DomError.NOT_FOUND.raise(element);
        }
    }

    /** Implements {@code __sleep()} and {@code __wakeup()}. {@code operation} is "Serialization" or "Unserialization". */
    public static ThrownException createSerializationError(PhpObject self, String operation) {
        return Errors.newException(
                "Exception",
                operation + " of '" + self.cls.getDisplayName() + "' is not allowed, unless "
                        + Bytes.toLowerCase(operation) + " methods are implemented in a subclass");
    }
}
