package phpjvm.stdlib.dom;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.InternalIterator;
import phpjvm.stdlib.libxml.VirtualPropertyObject;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;

/** The PHP object of a node list, a named node map or an HTML collection. */
public class NodeListObject extends VirtualPropertyObject {
    private NodeSequence sequence = NodeSequence.ofList(List.of());

    /** Creates the sequence of a live list from the node of its owner, which changes when a document is reloaded. */
    private @Nullable Function<Node, NodeSequence> sequenceFactory;

    private @Nullable Node sequenceRoot;

    /** The object of a live list's root node, or an array of the objects of a static list's nodes. An owned reference. */
    private @Nullable Object retained;

    public NodeListObject(PhpClass cls) {
        super(cls);
    }

    /** Creates a live list of the class {@code className} over the subtree of {@code owner}. */
    public static NodeListObject create(
            NodeObject owner, String className, Function<Node, NodeSequence> sequenceFactory) {
        NodeListObject list = new NodeListObject(owner.getContext().prepareBuiltinClass(className));
        list.sequenceFactory = sequenceFactory;
        list.retained = RefCounts.retainAndGet(owner);
        return list;
    }

    /** Creates a static DOMNodeList or, if {@code modern} is true, Dom\NodeList. */
    public static NodeListObject createStatic(Context context, boolean modern, List<Node> nodes) {
        PhpArray objects = RefCounts.retainAndGet(wrapAll(context, nodes));
        NodeListObject list = new NodeListObject(context.prepareBuiltinClass(modern ? "Dom\\NodeList" : "DOMNodeList"));
        list.sequence = NodeSequence.ofList(nodes);
        list.retained = objects;
        return list;
    }

    /** Returns an unowned array of the objects of {@code nodes}. */
    static PhpArray wrapAll(Context context, List<Node> nodes) {
        PhpArray objects = new PhpArray(nodes.size());
        try {
            for (Node node : nodes) objects.append(NodeObject.of(context, node));
        } catch (UnwindException e) {
            throw e.releaseDuringUnwind(RefCounts.retainAndGet(objects));
        }
        return objects;
    }

    private NodeSequence getSequence() {
        if (sequenceFactory != null && retained instanceof NodeObject owner && owner.getNode() != sequenceRoot) {
            sequenceRoot = owner.getNode();
            sequence = sequenceFactory.apply(sequenceRoot);
        }
        return sequence;
    }

    private Object wrap(@Nullable Node node) {
        return node == null ? Null.NULL : NodeObject.of(getContext(), node);
    }

    private boolean isMap() {
        return cls.isSubtypeOf("DOMNamedNodeMap")
                || cls.isSubtypeOf("Dom\\NamedNodeMap")
                || cls.isSubtypeOf("Dom\\DtdNamedNodeMap");
    }

    private boolean isLegacy() {
        return cls.isSubtypeOf("DOMNodeList") || cls.isSubtypeOf("DOMNamedNodeMap");
    }

    public final long getLength() {
        return getSequence().countNodes();
    }

    public final Object getItem(long index) {
        return wrap(getSequence().getItem(index));
    }

    /** Implements {@code item()} of a map, which rejects an index outside the range of a C int. */
    public final Object getMapItem(long index) {
        if (index < 0 || index > Integer.MAX_VALUE)
            throw BuiltinErrors.newArgumentValueError(1, "must be between 0 and " + Integer.MAX_VALUE);
        return getItem(index);
    }

    public final Object getNamedItem(String name) {
        return wrap(findNamedItem(name));
    }

    public final Object getNamedItem(@Nullable String namespace, String localName) {
        return wrap(getSequence()
                .findFirst(node -> node.localName.equals(localName)
                        && (node instanceof Declaration
                                || node.namespaceUri.equals(Objects.requireNonNullElse(namespace, "")))));
    }

    private @Nullable Node findNamedItem(String name) {
        if (!isMap()) {
            return name.isEmpty()
                    ? null
                    : getSequence()
                            .findFirst(node -> name.equals(((Element) node).getAttributeValue("id"))
                                    || (node.namespaceUri.equals(Namespaces.HTML)
                                            && name.equals(((Element) node).getAttributeValue("name"))));
        }
        if (!isLegacy() && retained instanceof NodeObject owner && owner.findNode() instanceof Element element)
            return element.findAttributeByQualifiedName(name);
        return getSequence().findFirst(node -> node.localName.equals(name));
    }

    @Override
    protected final Object readProperty(String name) {
        return getLength();
    }

    private @Nullable Node findElement(Object key, boolean reading) {
        Object index = key instanceof String text ? NumericStrings.parseNumeric(text) : key;
        boolean hasNames = isMap() || cls.isSubtypeOf("Dom\\HTMLCollection");
        if (index == null && hasNames) return findNamedItem((String) key);
        if (index instanceof Long || index instanceof Double || (index != null && isLegacy())) {
            long position =
                    key instanceof Double number && !isLegacy() ? Numbers.toIntImplicitly(number) : Values.toInt(index);
            if (reading && isMap() && isLegacy() && (position < 0 || position > Integer.MAX_VALUE))
                throw Errors.newValueError("must be between 0 and " + Integer.MAX_VALUE);
            return getSequence().getItem(position);
        }
        if (isLegacy()) return null;
        throw Errors.newTypeError("Cannot access offset of type " + Values.getTypeName(key)
                + (reading ? " on " + cls.getDisplayName() : " in isset or empty"));
    }

    @Override
    public final Object readElement(@Nullable Object key, boolean forWriting) {
        if (key == null)
            throw Errors.newError(
                    isLegacy()
                            ? "Cannot access " + cls.getDisplayName() + " without offset"
                            : "Cannot append to " + cls.getDisplayName());
        return wrap(findElement(key, true));
    }

    @Override
    public final boolean hasElement(Object key, boolean requireTruthy) {
        return findElement(key, false) != null;
    }

    /** Implements {@code getIterator()}. */
    public final PhpObject createIteratorObject() {
        return InternalIterator.of(getContext(), new ListIterator(this));
    }

    @Override
    public final ObjectIterator createIterator(boolean byReference) {
        return byReference || !cls.hasFlag(Flags.BUILTIN) ? super.createIterator(byReference) : new ListIterator(this);
    }

    @Override
    protected final void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(retained);
    }

    private static final class ListIterator extends ObjectIterator {
        private final NodeListObject list;
        private long index;

        /** An owned reference, which keeps the current node's object alive. */
        private @Nullable NodeObject current;

        ListIterator(NodeListObject list) {
            this.list = RefCounts.retainAndGet(list);
            allocateObjectId(list.getContext());
        }

        private void moveTo(@Nullable Node node) {
            NodeObject previous = current;
            current = node == null ? null : RefCounts.retainAndGet(NodeObject.of(list.getContext(), node));
            RefCounts.release(previous);
        }

        @Override
        public void rewind() {
            index = 0;
            moveTo(list.getSequence().getItem(0));
        }

        @Override
        public boolean isValid() {
            return current != null;
        }

        @Override
        public Object getCurrent() {
            return current == null ? Null.NULL : current;
        }

        @Override
        public Object getKey() {
            if (current == null) return Null.NULL;
            if (!list.isMap()) return index;
            return list.isLegacy()
                    ? current.getNode().localName
                    : current.getNode().getQualifiedName();
        }

        @Override
        public void moveNext() {
            if (current == null) return;
            index++;
            moveTo(
                    list.getSequence().iteratesByLink()
                            ? current.getNode().next
                            : list.getSequence().getItem(index));
        }

        @Override
        public void forEachOwned(ReferenceVisitor visitor) {
            visitor.visit(current);
            visitor.visit(list);
        }
    }
}
