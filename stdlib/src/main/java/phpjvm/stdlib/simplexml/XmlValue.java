package phpjvm.stdlib.simplexml;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.ComputedProperties;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.libxml.NodeHandle;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeCopier;
import phpjvm.stdlib.libxml.tree.NodeType;

/** The behaviour of a SimpleXMLElement as a value: its properties, array access, casts and comparison. */
public abstract class XmlValue extends PhpObject implements ComputedProperties, NodeHandle {
    private @Nullable NodeView view;

    XmlValue(PhpClass cls) {
        super(cls);
    }

    /** Creates an unowned instance of {@code cls} without calling its constructor. */
    static XmlValue create(PhpClass cls, NodeView view) {
        XmlValue object = (XmlValue) cls.instantiate();
        object.view = view;
        return object;
    }

    final NodeView getView() {
        if (view == null) throw Errors.newError("SimpleXMLElement is not properly initialized");
        return view;
    }

    final void setView(NodeView newView) {
        view = newView;
    }

    final Object wrapNode(@Nullable Node node) {
        return node == null ? Null.NULL : create(cls, getView().withNode(node));
    }

    @Override
    public final @Nullable Node findNode() {
        return getView().findFirst();
    }

    private @Nullable NodeView findChildren(String name) {
        Node owner = getView().findPropertyOwner();
        return owner == null ? null : getView().withTarget(owner, NodeView.Kind.NAMED, name);
    }

    private boolean isAttributeList() {
        return getView().kind() == NodeView.Kind.ATTRIBUTES;
    }

    /** Returns the node that owns this object's properties, which it creates if this is an empty list of named elements. */
    private Node getOrCreateOwner() {
        Node owner = getView().findPropertyOwner();
        return owner != null
                ? owner
                : NodeView.appendElement(
                        getView().node(), Objects.requireNonNull(getView().name()));
    }

    @Override
    public final Object readComputed(String name) {
        if (isAttributeList()) return readElement(name, false);
        NodeView children = findChildren(name);
        return children == null ? Null.NULL : create(cls, children);
    }

    @Override
    public final boolean isComputedUnset(String name) {
        return findProperty(name) == null;
    }

    @Override
    public final boolean isComputedEmpty(String name) {
        return isEmptyNode(findProperty(name));
    }

    private @Nullable Node findProperty(String name) {
        if (isAttributeList()) return getView().findAttribute(name);
        NodeView children = findChildren(name);
        return children == null ? null : children.findFirst();
    }

    private static boolean isEmptyNode(@Nullable Node node) {
        if (node == null) return true;
        if (node instanceof Attribute) return !Values.toBool(node.getTextContent());
        Node child = node.firstChild;
        return child == null || (child.next == null && child.type == NodeType.TEXT && !Values.toBool(child.data));
    }

    @Override
    public final void checkIndirectWrite(String name) {
        if (!isAttributeList()) getOrCreateOwner();
    }

    @Override
    public final boolean writeComputed(String name, Object value) {
        if (isAttributeList()) {
            writeElement(name, value);
            return true;
        }
        if (name.isEmpty()) throw Errors.newValueError("Cannot create element with an empty name");
        String text = toText(value, "properties");
        Node owner = getOrCreateOwner();
        List<Node> existing =
                getView().withTarget(owner, NodeView.Kind.NAMED, name).listItems();
        if (existing.size() > 1)
            BuiltinErrors.raiseWarning("Cannot assign to an array of nodes (duplicate subnodes or attr detected)");
        else if (owner instanceof Element)
            (existing.isEmpty() ? NodeView.appendElement(owner, name) : existing.getFirst()).setTextContent(text);
        return true;
    }

    private static String toText(Object value, String targetKind) {
        if (value instanceof XmlValue other) return other.getNumericString();
        if (value instanceof PhpArray || value instanceof PhpObject || value instanceof Resource)
            throw Errors.newTypeError("It's not possible to assign a complex type to " + targetKind + ", "
                    + Values.getValueName(value) + " given");
        return Values.toStr(value);
    }

    @Override
    public final void checkUnset(String name) {
        NodeView children = isAttributeList() ? null : findChildren(name);
        if (children != null) children.listItems().forEach(Node::detach);
        else if (isAttributeList()) unsetElement(name);
    }

    private @Nullable Node findElement(Object key) {
        return key instanceof Long index ? getView().findItem(index) : getView().findAttribute(Values.toStr(key));
    }

    @Override
    public final Object readElement(@Nullable Object key, boolean forWriting) {
        boolean createsElement = forWriting && (key == null || key instanceof Long) && !isAttributeList();
        if (key == null && !createsElement) throw Errors.newError("Cannot create unnamed attribute");
        return wrapNode(key == null || createsElement ? getOrAppendItem((Long) key) : findElement(key));
    }

    /** Returns the item at {@code index}, or appends one if it is null or past the end. */
    private @Nullable Node getOrAppendItem(@Nullable Long index) {
        NodeView current = getView();
        Node found = index == null ? null : current.findItem(index);
        if (found != null) return found;
        Node first = current.findFirst();
        String name = first != null ? first.localName : current.name();
        Node parent = current.kind() == NodeView.Kind.NODE ? current.node().parent : current.node();
        int count =
                current.kind() == NodeView.Kind.NODE ? 0 : current.listItems().size();
        if (index == null && parent instanceof Document)
            throw Errors.newValueError("Cannot append to an attribute list");
        if (index != null && index > count)
            BuiltinErrors.raiseWarning(
                    "Cannot add element " + name + " number " + index + " when only " + count + " such elements exist");
        if (index != null && current.kind() == NodeView.Kind.NODE) return first;
        return name == null || parent == null ? null : NodeView.appendElement(parent, name);
    }

    @Override
    public final void writeElement(@Nullable Object key, Object value) {
        if (key == null || key instanceof Long) {
            String text = toText(value, isAttributeList() ? "attributes" : "properties");
            if (key == null && isAttributeList()) throw Errors.newValueError("Cannot append to an attribute list");
            Node item = key != null && isAttributeList() ? findElement(key) : getOrAppendItem((Long) key);
            if (item != null) item.setTextContent(text);
            else if (isAttributeList())
                BuiltinErrors.raiseWarning("Cannot change attribute number " + key + " when only "
                        + getView().listItems().size() + " attributes exist");
            return;
        }
        String name = key instanceof String string ? string : Values.toStr(key).trim();
        if (name.isEmpty()) throw Errors.newValueError("Cannot create attribute with an empty name");
        String text = toText(value, "attributes");
        Node existing = getView().findAttribute(name);
        Node owner = getView().kind() == NodeView.Kind.CHILDREN ? getView().findFirst() : getOrCreateOwner();
        if (existing != null) existing.setTextContent(text);
        else if (owner instanceof Element element) element.addAttribute("", "", name, text);
    }

    @Override
    public final boolean hasElement(Object key, boolean requireTruthy) {
        Node found = findElement(key);
        return found != null && !(requireTruthy && isEmptyNode(found));
    }

    @Override
    public final void unsetElement(Object key) {
        Node found = findElement(key);
        if (found != null) found.detach();
    }

    @Override
    public final String getNumericString() {
        return NodeView.getOwnText(getView().findFirst());
    }

    @Override
    public final boolean toBool() {
        NodeView current = getView();
        if (current.kind() != NodeView.Kind.NODE && current.findFirst() != null) return true;
        return new PropertyTable(this, false).hasEntries();
    }

    @Override
    public final int compareWith(Object other, boolean swapped) {
        if (other instanceof XmlValue element) {
            boolean same =
                    (view == null || element.view == null) ? view == element.view : view.node() == element.view.node();
            return same ? 0 : Comparison.UNORDERED;
        }
        Object converted = switch (other) {
            case Boolean _ -> toBool();
            case Long _ -> Values.toInt(this);
            case Double _ -> Values.toFloat(this);
            default -> null;
        };
        if (converted == null) return super.compareWith(other, swapped);
        return swapped ? Comparison.compare(other, converted) : Comparison.compare(converted, other);
    }

    @Override
    protected final void copyStateFrom(PhpObject original) {
        NodeView source = ((XmlValue) original).view;
        if (source == null) return;
        Node node = source.node();
        Node copy = node.parent instanceof Document document
                ? NodeCopier.copyDocument(document, true).getDocumentElement()
                : NodeCopier.copyNode(node, node.document, true);
        view = source.withTarget(Objects.requireNonNull(copy), source.kind(), source.name());
    }

    @Override
    public final void collectComputed(PhpArray properties) {
        if (view != null) new PropertyTable(this, false).addEntries(properties);
    }

    @Override
    public final PhpArray toArray() {
        PhpArray properties = new PhpArray();
        collectComputed(properties);
        return properties;
    }

    final PhpArray createDebugTable() {
        PhpArray properties = new PhpArray();
        if (view != null) new PropertyTable(this, true).addEntries(properties);
        return properties;
    }
}
