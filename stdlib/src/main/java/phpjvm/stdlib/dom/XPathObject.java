package phpjvm.stdlib.dom;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.VirtualPropertyObject;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.xpath.XPathEvaluator;

/** The PHP object of DOMXPath and Dom\XPath. */
public class XPathObject extends VirtualPropertyObject {
    private final XPathCallbacks callbacks;
    private XPathEvaluator evaluator;
    private boolean registersNodeNamespaces = true;

    /** An owned reference. */
    private @Nullable NodeObject documentObject;

    /** The document at the time of construction, which a later load into {@link #documentObject} does not change. */
    private @Nullable Document document;

    public XPathObject(PhpClass cls) {
        super(cls);
        callbacks = new XPathCallbacks(cls.context);
        evaluator = new XPathEvaluator(ErrorReporter.createPlain(cls.context), callbacks);
    }

    public final void initialize(NodeObject source, boolean registerNodeNamespaces) {
        document = source.getDocument();
        NodeObject previous = documentObject;
        documentObject = RefCounts.retainAndGet(source);
        registersNodeNamespaces = registerNodeNamespaces;
        if (previous == null) return;
        evaluator = new XPathEvaluator(ErrorReporter.createPlain(getContext()), callbacks);
        callbacks.clear();
        previous.release();
    }

    public final XPathCallbacks getCallbacks() {
        return callbacks;
    }

    private Document requireDocument() {
        if (document == null) throw Errors.newError("Invalid XPath Context");
        return document;
    }

    public final boolean registerNamespace(String prefix, String namespace) {
        requireDocument();
        return evaluator.registerNamespace(prefix, namespace);
    }

    /** Implements {@code evaluate()} or, if {@code nodesOnly} is true, {@code query()}. */
    public final Object evaluate(
            String expression,
            @Nullable NodeObject contextNode,
            @Nullable Boolean registerNodeNamespaces,
            boolean nodesOnly) {
        Document target = requireDocument();
        Node start = contextNode != null
                ? contextNode.getNode()
                : Objects.requireNonNullElse(target.getDocumentElement(), target);
        if (start.document != target) throw Errors.newError("Node from wrong document");
        boolean usesScope = registerNodeNamespaces != null ? registerNodeNamespaces : registersNodeNamespaces;
        callbacks.beginEvaluation();
        try {
            Object result = evaluator.evaluate(
                    expression,
                    start,
                    usesScope && expression.indexOf(':') >= 0 ? getScopeNamespaces(start) : Map.of());
            if (result == null && target.isModern) throw Errors.newError("Could not evaluate XPath expression");
            if (result == null) return false;
            if (result instanceof XPathEvaluator.NodeSet set)
                return NodeListObject.createStatic(getContext(), target.isModern, set.nodes());
            return nodesOnly ? NodeListObject.createStatic(getContext(), target.isModern, List.of()) : result;
        } finally {
            callbacks.endEvaluation();
        }
    }

    private static Map<String, String> getScopeNamespaces(Node start) {
        Map<String, String> namespaces = Namespaces.getInScope(start);
        for (Node node = start; node != null && start.document.isModern; node = node.parent)
            if (!node.prefix.isEmpty()) namespaces.putIfAbsent(node.prefix, node.namespaceUri);
        return namespaces;
    }

    /** Returns an XPath expression for the string {@code text}. */
    public static String quoteString(String text) {
        XmlArguments.checkNoNul(text, 1);
        if (text.indexOf('\'') < 0) return "'" + text + "'";
        if (text.indexOf('"') < 0) return '"' + text + '"';
        StringJoiner parts = new StringJoiner(",", "concat(", ")");
        for (int start = 0; start < text.length(); ) {
            int apostrophe = (text + '\'').indexOf('\'', start);
            int quotationMark = (text + '"').indexOf('"', start);
            int end = Math.max(apostrophe, quotationMark);
            char quote = apostrophe > quotationMark ? '\'' : '"';
            parts.add(quote + text.substring(start, end) + quote);
            start = end;
        }
        return parts.toString();
    }

    @Override
    protected final Object readProperty(String name) {
        if (name.equals("registerNodeNamespaces")) return registersNodeNamespaces;
        if (document == null) throw DomError.INVALID_STATE.toException();
        return NodeObject.of(getContext(), document);
    }

    @Override
    protected final @Nullable Consumer<Object> findSetter(String name) {
        return name.equals("document") ? null : value -> registersNodeNamespaces = (Boolean) value;
    }

    @Override
    protected final void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(documentObject);
        callbacks.forEachOwned(visitor);
    }
}
