package phpjvm.stdlib.simplexml;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.EscapedText;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.tree.XmlNames;
import phpjvm.stdlib.libxml.write.XmlSerializer;
import phpjvm.stdlib.libxml.xpath.XPathEvaluator;

/** The methods of SimpleXMLElement. */
@BuiltinClass(
        value = "SimpleXMLElement",
        interfaces = {"Stringable", "Countable", "RecursiveIterator"},
        flags = Flags.NOT_SERIALIZABLE)
public class SimpleXmlElement extends XmlValue {
    private @Nullable XPathEvaluator evaluator;

    /** The current item of the iteration. An owned reference. */
    private @Nullable XmlValue current;

    public SimpleXmlElement(PhpClass cls) {
        super(cls);
    }

    @BuiltinClass(value = "SimpleXMLIterator", parent = "SimpleXMLElement")
    public static final class SimpleXmlIterator {}

    private XPathEvaluator getEvaluator() {
        if (evaluator == null) evaluator = new XPathEvaluator(ErrorReporter.createPlain(getContext()));
        return evaluator;
    }

    @Builtin(value = "xpath", flags = Flags.TENTATIVE)
    @PhpType("array|false|null")
    public Object xpath(String expression) {
        Node first = getView().findFirst();
        if (getView().kind() == NodeView.Kind.ATTRIBUTES || first == null) return Null.NULL;
        Object result = getEvaluator().evaluate(expression, first, Namespaces.getInScope(first));
        if (result == null) return false;
        if (!(result instanceof XPathEvaluator.NodeSet set)) {
            BuiltinErrors.raiseWarning("XPath expression must return a node set, "
                    + (result instanceof Double ? "number" : Values.getTypeName(result)) + " returned");
            return false;
        }
        PhpArray items = new PhpArray();
        for (Node node : set.nodes()) {
            if (node.type == NodeType.NAMESPACE) continue;
            Node parent = node.parent;
            if (node instanceof Attribute && parent != null)
                items.append(create(
                        cls,
                        new NodeView(
                                parent,
                                NodeView.Kind.ATTRIBUTES,
                                node.localName,
                                node.prefix.isEmpty() ? "" : node.namespaceUri,
                                false)));
            else
                items.append(create(
                        cls,
                        new NodeView(
                                node.isText() && parent != null ? parent : node, NodeView.Kind.NODE, null, "", false)));
        }
        return items;
    }

    @Builtin(value = "registerXPathNamespace", flags = Flags.TENTATIVE)
    public boolean registerXPathNamespace(String prefix, String namespace) {
        getView();
        return getEvaluator().registerNamespace(prefix, namespace);
    }

    @Builtin(value = "asXML", flags = Flags.TENTATIVE)
    @PhpType("string|bool")
    public Object asXml(@Default("null") @Nullable String filename) {
        if (filename != null) XmlArguments.checkNoNul(filename, 1);
        Node first = getView().findFirst();
        String xml = first == null
                ? null
                : XmlSerializer.serialize(first.parent instanceof Document document ? document : first, false, 0);
        if (xml == null) return false;
        return filename == null ? xml : (Object) (ResourceLoader.save(getContext(), filename, xml) instanceof Long);
    }

    @Builtin(value = "saveXML", flags = Flags.TENTATIVE)
    @PhpType("string|bool")
    public Object saveXml(@Default("null") @Nullable String filename) {
        return asXml(filename);
    }

    @Builtin(value = "getNamespaces", flags = Flags.TENTATIVE)
    public PhpArray getNamespaces(@Default("false") boolean recursive) {
        PhpArray namespaces = new PhpArray();
        Node first = getView().findFirst();
        for (Node node = first; node != null; node = recursive ? node.getNextInTree(first) : null) {
            if (!node.namespaceUri.isEmpty()) addNamespace(namespaces, node.prefix, node.namespaceUri);
            if (!(node instanceof Element element)) continue;
            for (Attribute attribute : element.getAttributes())
                if (!attribute.namespaceUri.isEmpty() && !attribute.isNamespaceDeclaration())
                    addNamespace(namespaces, attribute.prefix, attribute.namespaceUri);
        }
        return namespaces;
    }

    @Builtin(value = "getDocNamespaces", flags = Flags.TENTATIVE)
    @PhpType("array|false")
    public Object getDocNamespaces(@Default("false") boolean recursive, @Default("true") boolean fromRoot) {
        Node root = fromRoot
                ? getView().node().document.getDocumentElement()
                : getView().node();
        if (root == null) return false;
        PhpArray namespaces = new PhpArray();
        for (Node node = root; node != null; node = recursive ? node.getNextInTree(root) : null)
            if (node instanceof Element element)
                Namespaces.getDeclarations(element).forEach((prefix, uri) -> addNamespace(namespaces, prefix, uri));
        return namespaces;
    }

    private static void addNamespace(PhpArray namespaces, String prefix, String uri) {
        if (!namespaces.containsKey(prefix)) namespaces.put(prefix, uri);
    }

    @Builtin(value = "children", flags = Flags.TENTATIVE)
    @PhpType("?SimpleXMLElement")
    public Object children(@Default("null") @Nullable String namespaceOrPrefix, @Default("false") boolean isPrefix) {
        return createList(NodeView.Kind.CHILDREN, namespaceOrPrefix, isPrefix);
    }

    @Builtin(value = "attributes", flags = Flags.TENTATIVE)
    @PhpType("?SimpleXMLElement")
    public Object attributes(@Default("null") @Nullable String namespaceOrPrefix, @Default("false") boolean isPrefix) {
        return createList(NodeView.Kind.ATTRIBUTES, namespaceOrPrefix, isPrefix);
    }

    private Object createList(NodeView.Kind kind, @Nullable String namespace, boolean isPrefix) {
        Node first = getView().findFirst();
        if (first == null || getView().kind() == NodeView.Kind.ATTRIBUTES) return Null.NULL;
        return create(cls, new NodeView(first, kind, null, Objects.requireNonNullElse(namespace, ""), isPrefix));
    }

    @Builtin("__construct")
    public void construct(
            String data,
            @Default("0") long options,
            @Default("false") boolean dataIsURL,
            @Default("\"\"") String namespaceOrPrefix,
            @Default("false") boolean isPrefix) {
        SimpleXmlFunctions.checkOptions(options, 2);
        NodeView loaded =
                SimpleXmlFunctions.loadView(getContext(), data, dataIsURL, options, namespaceOrPrefix, isPrefix);
        if (loaded == null) throw Errors.newException("Exception", "String could not be parsed as XML");
        setView(loaded);
    }

    @Builtin(value = "addChild", flags = Flags.TENTATIVE)
    @PhpType("?SimpleXMLElement")
    public Object addChild(
            String qualifiedName,
            @Default("null") @Nullable String value,
            @Default("null") @Nullable String namespace) {
        XmlArguments.checkNotEmpty(qualifiedName, 1);
        Node parent = getView().findFirst();
        if (getView().kind() == NodeView.Kind.ATTRIBUTES || !(parent instanceof Element)) {
            boolean isAttribute = parent != null || getView().kind() == NodeView.Kind.ATTRIBUTES;
            BuiltinErrors.raiseWarning(
                    isAttribute
                            ? "Cannot add element to attributes"
                            : "Cannot add child. Parent is not a permanent member of the XML tree");
            return Null.NULL;
        }
        String prefix = XmlNames.getPrefix(qualifiedName);
        Element child = NodeView.appendElement(parent, XmlNames.getLocalName(qualifiedName));
        if (value != null) EscapedText.setContent(child, value);
        if (namespace != null) {
            String bound = namespace.isEmpty() ? null : Namespaces.findPrefix(parent, namespace, true);
            if (bound == null) child.declareNamespace(prefix, namespace);
            child.namespaceUri = namespace;
            child.prefix = bound != null ? bound : namespace.isEmpty() ? "" : prefix;
            if (child.document.isModern) Namespaces.convertToAttributes(child);
        }
        return create(cls, new NodeView(child, NodeView.Kind.NODE, null, child.prefix, true));
    }

    @Builtin(value = "addAttribute", flags = Flags.TENTATIVE)
    public void addAttribute(String qualifiedName, String value, @Default("null") @Nullable String namespace) {
        XmlArguments.checkNotEmpty(qualifiedName, 1);
        Node first = getView().kind() == NodeView.Kind.ATTRIBUTES
                ? getView().node()
                : getView().findFirst();
        String prefix = XmlNames.getPrefix(qualifiedName);
        String localName = XmlNames.getLocalName(qualifiedName);
        String uri = Objects.requireNonNullElse(namespace, "");
        if (!((first instanceof Attribute ? first.parent : first) instanceof Element owner)) {
            BuiltinErrors.raiseWarning("Unable to locate parent Element");
        } else if (prefix.isEmpty() && !uri.isEmpty()) {
            BuiltinErrors.raiseWarning("Attribute requires prefix for namespace");
        } else if (owner.findAttribute(uri, localName) != null) {
            BuiltinErrors.raiseWarning("Attribute already exists");
        } else {
            String bound = uri.isEmpty() ? "" : Namespaces.findPrefix(owner, uri, true);
            owner.addAttribute(uri, bound != null ? bound : Namespaces.declare(owner, prefix, uri), localName, value);
        }
    }

    @Builtin(value = "getName", flags = Flags.TENTATIVE)
    public String getName() {
        Node first = getView().findFirst();
        return first == null ? "" : NodeView.getName(first);
    }

    @Builtin("__toString")
    public String getText() {
        return getNumericString();
    }

    @Builtin("__debugInfo")
    @PhpType("?array")
    public PhpArray debugInfo() {
        return createDebugTable();
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long count() {
        return getView().listItems().size();
    }

    private void moveTo(@Nullable Node item) {
        XmlValue previous = current;
        current = item == null
                ? null
                : RefCounts.retainAndGet(create(cls, getView().withNode(item)));
        RefCounts.release(previous);
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    public void rewind() {
        moveTo(getView().findNext(null));
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    public boolean valid() {
        return current != null;
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @PhpType("SimpleXMLElement")
    public XmlValue current() {
        if (current == null) throw Errors.newError("Iterator not initialized or already consumed");
        return current;
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    public String key() {
        return current().getView().node().localName;
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    public void next() {
        if (current != null) moveTo(getView().findNext(current.getView().node()));
    }

    @Builtin(value = "hasChildren", flags = Flags.TENTATIVE)
    public boolean hasChildren() {
        return current != null && Node.findElement(current.getView().node().firstChild, true) != null;
    }

    @Builtin(value = "getChildren", flags = Flags.TENTATIVE)
    @PhpType("?SimpleXMLElement")
    public Object getChildren() {
        return current == null || getView().kind() == NodeView.Kind.ATTRIBUTES ? Null.NULL : current;
    }

    @Override
    protected final void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(current);
    }

    @Override
    protected final @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        return RefCounts.release(pending, current);
    }
}
