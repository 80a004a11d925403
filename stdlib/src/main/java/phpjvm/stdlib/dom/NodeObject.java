package phpjvm.stdlib.dom;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.libxml.NodeHandle;
import phpjvm.stdlib.libxml.VirtualPropertyObject;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** The PHP object of a node, in either family of classes. */
public class NodeObject extends VirtualPropertyObject implements NodeHandle {
    private @Nullable Node node;

    /** For a namespace node, the object of its element. An owned reference. */
    private @Nullable NodeObject namespaceOwner;

    /** The property values that keep their identity, such as {@code classList}. Owned references. */
    private @Nullable Map<String, PhpObject> cachedProperties;

    public NodeObject(PhpClass cls) {
        super(cls);
    }

    /** Returns the object of {@code node}, which may be unowned. */
    public static NodeObject of(Context context, Node node) {
        if (node.wrapper != null) return (NodeObject) node.wrapper;
        PhpClass builtin = context.classes.requireClass(
                node.document.isModern ? getModernClassName(node) : getLegacyClassName(node));
        NodeObject owner = node.type == NodeType.NAMESPACE && node.parent != null
                ? RefCounts.retainAndGet(of(context, node.parent))
                : null;
        NodeObject object = (NodeObject) node.document
                .settings
                .nodeClasses
                .getOrDefault(builtin, builtin)
                .instantiate();
        object.attach(node);
        object.namespaceOwner = owner;
        return object;
    }

    private static String getLegacyClassName(Node node) {
        return switch (node.type) {
            case ELEMENT -> "DOMElement";
            case ATTRIBUTE -> "DOMAttr";
            case TEXT -> "DOMText";
            case CDATA -> "DOMCdataSection";
            case ENTITY_REFERENCE -> "DOMEntityReference";
            case PROCESSING_INSTRUCTION -> "DOMProcessingInstruction";
            case COMMENT -> "DOMComment";
            case DOCUMENT -> "DOMDocument";
            case DOCUMENT_TYPE -> "DOMDocumentType";
            case FRAGMENT -> "DOMDocumentFragment";
            case NOTATION -> "DOMNotation";
            case ENTITY -> "DOMEntity";
            case NAMESPACE -> "DOMNameSpaceNode";
        };
    }

    private static String getModernClassName(Node node) {
        return switch (node.type) {
            case ELEMENT -> node.namespaceUri.equals(Namespaces.HTML) ? "Dom\\HTMLElement" : "Dom\\Element";
            case ATTRIBUTE -> "Dom\\Attr";
            case TEXT -> "Dom\\Text";
            case CDATA -> "Dom\\CDATASection";
            case ENTITY_REFERENCE -> "Dom\\EntityReference";
            case PROCESSING_INSTRUCTION -> "Dom\\ProcessingInstruction";
            case COMMENT -> "Dom\\Comment";
            case DOCUMENT -> node.document.isHtml ? "Dom\\HTMLDocument" : "Dom\\XMLDocument";
            case DOCUMENT_TYPE -> "Dom\\DocumentType";
            case FRAGMENT -> "Dom\\DocumentFragment";
            case NOTATION -> "Dom\\Notation";
            case ENTITY -> "Dom\\Entity";
            case NAMESPACE ->
                throw DomError.NOT_SUPPORTED.toException(
                        "The namespace axis is not well-defined in the living DOM specification."
                                + " Use Dom\\Element::getInScopeNamespaces() or Dom\\Element::getDescendantNamespaces() instead.");
        };
    }

    /** Returns the object of {@code other}, or PHP null. */
    public final Object wrap(@Nullable Node other) {
        return other == null ? Null.NULL : of(getContext(), other);
    }

    /** Makes this the object of {@code target}, and releases its previous node. */
    public final void attach(Node target) {
        releaseNode();
        node = target;
        target.wrapper = this;
    }

    private void releaseNode() {
        if (node == null) return;
        node.wrapper = null;
        if (node.parent == null && node.type != NodeType.DOCUMENT) node.releaseSubtree();
        node = null;
    }

    @Override
    public final @Nullable Node findNode() {
        return node;
    }

    public final Node getNode() {
        if (node == null) throw Errors.newError("Couldn't fetch " + cls.getDisplayName());
        return node;
    }

    public final Element getElement() {
        return (Element) getNode();
    }

    public final Document getDocument() {
        return getNode().document;
    }

    /** Returns the node of an optional argument. */
    public static @Nullable Node toNode(@Nullable NodeObject object) {
        return object == null ? null : object.getNode();
    }

    /** Returns the value of the property {@code name}, which {@code factory} creates on first use. */
    final PhpObject getCachedProperty(String name, Supplier<PhpObject> factory) {
        if (cachedProperties == null) cachedProperties = new HashMap<>();
        return cachedProperties.computeIfAbsent(name, _ -> RefCounts.retainAndGet(factory.get()));
    }

    final Node getNodeForProperty() {
        if (node == null) throw DomError.INVALID_STATE.toException();
        return node;
    }

    @Override
    protected final Object readProperty(String name) {
        return NodeProperties.readProperty(this, getNodeForProperty(), name);
    }

    @Override
    protected final @Nullable Consumer<Object> findSetter(String name) {
        return NodeSetters.findSetter(this, name);
    }

    @Override
    protected final void checkDeprecation(Property property) {
        boolean deprecated = switch (property.name) {
            case "actualEncoding", "config" -> true;
            case "encoding", "version" -> property.owner.name.equals("DOMEntity");
            default -> false;
        };
        if (deprecated) Errors.raiseDeprecation("Property " + property.getQualifiedName() + " is deprecated");
    }

    @Override
    protected final void copyStateFrom(PhpObject original) {
        NodeObject source = (NodeObject) original;
        if (source.node == null) return;
        attach(NodeOperations.cloneNode(source.node, true));
        if (source.namespaceOwner == null) return;
        namespaceOwner = RefCounts.retainAndGet(source.namespaceOwner);
        getNode().parent = source.getNode().parent;
    }

    @Override
    protected final void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(namespaceOwner);
        if (cachedProperties != null) cachedProperties.values().forEach(visitor::visit);
    }

    @Override
    protected final @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        releaseNode();
        return namespaceOwner == null && cachedProperties == null ? pending : super.releaseState(pending);
    }
}
