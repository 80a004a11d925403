package phpjvm.stdlib.dom;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** The DOM standard's insertion and removal algorithms. A method that returns false or null has raised an error. */
public final class TreeMutations {
    private static final String MULTIPLE_ELEMENTS = "Cannot have more than one element child in a document";
    private static final String DOCTYPE_NOT_FIRST = "Document types must be the first child in a document";
    private static final String TEXT_IN_DOCUMENT = "Cannot insert text as a child of a document";

    private TreeMutations() {}

    /** Returns true if the children of {@code node} cannot be changed. */
    public static boolean isReadOnly(@Nullable Node node) {
        return node != null
                && (node instanceof Declaration
                        || node.type == NodeType.ENTITY_REFERENCE
                        || node.document.isPlaceholder);
    }

    /** Checks that {@code node} can be inserted before {@code child} or, if {@code replaces} is true, in its place. */
    public static boolean checkInsertion(Node parent, Node node, @Nullable Node child, boolean replaces) {
        boolean modern = parent.document.isModern;
        if (parent.document.isPlaceholder || parent.hasData() || (modern && parent.type == NodeType.ATTRIBUTE))
            return DomError.HIERARCHY_REQUEST.raise(parent);
        if (isReadOnly(parent))
            return (modern ? DomError.HIERARCHY_REQUEST : DomError.NO_MODIFICATION_ALLOWED).raise(parent);
        if (node.document != parent.document) return DomError.WRONG_DOCUMENT.raise(parent);
        if (child != null && (child.parent != parent || child.type == NodeType.ATTRIBUTE))
            return DomError.NOT_FOUND.raise(parent);
        boolean insertable = switch (node.type) {
            case ATTRIBUTE, DOCUMENT, ENTITY, NOTATION, NAMESPACE -> false;
            case ENTITY_REFERENCE -> !modern;
            default -> !node.contains(parent);
        };
        if (!insertable) return DomError.HIERARCHY_REQUEST.raise(parent);
        if (!modern) return true;
        if (parent.type == NodeType.DOCUMENT) checkDocumentChild(parent, node, child, replaces ? child : null);
        else if (node.type == NodeType.DOCUMENT_TYPE)
            throw DomError.HIERARCHY_REQUEST.toException(
                    "Cannot insert a document type into anything other than a document");
        return true;
    }

    private static void checkDocumentChild(Node document, Node node, @Nullable Node child, @Nullable Node replaced) {
        int elementCount = node.type == NodeType.ELEMENT ? 1 : 0;
        for (Node item = node.type == NodeType.FRAGMENT ? node.firstChild : null; item != null; item = item.next) {
            if (item.isText()) throw DomError.HIERARCHY_REQUEST.toException(TEXT_IN_DOCUMENT);
            if (item.type == NodeType.ELEMENT && ++elementCount > 1)
                throw DomError.HIERARCHY_REQUEST.toException(MULTIPLE_ELEMENTS);
        }
        if (node.isText()) throw DomError.HIERARCHY_REQUEST.toException(TEXT_IN_DOCUMENT);
        Element element = document.document.getDocumentElement();
        Declaration doctype = document.document.getDoctype();
        if (elementCount > 0) {
            if (element != null && element != replaced) throw DomError.HIERARCHY_REQUEST.toException(MULTIPLE_ELEMENTS);
            if (doctype != null && doctype != replaced && isAtOrAfter(doctype, child))
                throw DomError.HIERARCHY_REQUEST.toException(DOCTYPE_NOT_FIRST);
        } else if (node.type == NodeType.DOCUMENT_TYPE) {
            if (doctype != null && doctype != replaced)
                throw DomError.HIERARCHY_REQUEST.toException("Cannot have more than one document type");
            if (element != null && !isAtOrAfter(element, child))
                throw DomError.HIERARCHY_REQUEST.toException(DOCTYPE_NOT_FIRST);
        }
    }

    private static boolean isAtOrAfter(Node node, @Nullable Node start) {
        for (Node sibling = start; sibling != null; sibling = sibling.next) if (sibling == node) return true;
        return false;
    }

    /** Inserts {@code node}, or the children of a fragment, before {@code child} without any check. */
    public static void insertNode(Node parent, Node node, @Nullable Node child) {
        if (node.type == NodeType.FRAGMENT) {
            for (Node item = node.firstChild; item != null; item = node.firstChild) {
                parent.insertBefore(item, child);
                for (Node inner = item; inner != null; inner = inner.getNextInTree(item))
                    if (inner instanceof Element element) Namespaces.removeInherited(element, parent);
                if (item instanceof Element element) Namespaces.reconcile(element);
            }
            return;
        }
        parent.insertBefore(node, child);
        if (node instanceof Element element) Namespaces.reconcile(element);
    }

    /** The standard's "pre-insert". A document type that belongs to no document is adopted. */
    public static boolean preInsert(Node parent, Node node, @Nullable Node child) {
        if (node.document.isPlaceholder && parent.document.isModern) node.moveToDocument(parent.document);
        if (!checkInsertion(parent, node, child, false)) return false;
        insertNode(parent, node, child);
        return true;
    }

    public static void replaceChild(Node parent, Node node, Node child) {
        if (node.document.isPlaceholder) node.moveToDocument(parent.document);
        if (!checkInsertion(parent, node, child, true) || node == child) return;
        insertNode(parent, node, child);
        child.detach();
    }

    public static boolean removeChild(Node parent, Node child) {
        if (child.parent != parent || child.type == NodeType.ATTRIBUTE) return DomError.NOT_FOUND.raise(parent);
        if (isReadOnly(parent)) return DomError.NO_MODIFICATION_ALLOWED.raise(parent);
        child.detach();
        return true;
    }

    /** Implements {@code remove()}. */
    public static void removeNode(Node node) {
        if (isReadOnly(node)) DomError.NO_MODIFICATION_ALLOWED.raise(node);
        else if (node.parent == null) DomError.NOT_FOUND.raise(node);
        else removeChild(node.parent, node);
    }

    /** The standard's "convert nodes into a node", for arguments that are NodeObjects or strings. */
    private static @Nullable Node combineArguments(Node context, Object[] arguments) {
        Document document = context.document;
        if (arguments.length == 1) return toNode(document, arguments[0]);
        Node fragment = document.createFragment();
        for (Object argument : arguments) {
            Node node = toNode(document, argument);
            if (!checkInsertion(fragment, node, null, false)) return null;
            if (node.type != NodeType.FRAGMENT) fragment.appendChild(node);
            else for (Node item = node.firstChild; item != null; item = node.firstChild) fragment.appendChild(item);
        }
        return fragment;
    }

    private static Node toNode(Document document, Object argument) {
        return argument instanceof NodeObject object
                ? object.getNode()
                : document.createData(NodeType.TEXT, (String) argument);
    }

    /** Checks the types of the arguments, which the signatures of the DOM* classes do not declare. */
    private static void checkArguments(Object[] arguments) {
        for (int i = 0; i < arguments.length; i++) {
            boolean isNode = arguments[i] instanceof NodeObject object && object.getNode().type != NodeType.NAMESPACE;
            if (!isNode && !(arguments[i] instanceof String))
                throw BuiltinErrors.newArgumentTypeError(
                        i + 1, "must be of type DOMNode|string, " + Values.getTypeName(arguments[i]) + " given");
        }
    }

    /** Returns the first of {@code start} and its following or preceding siblings that is not among {@code arguments}. */
    private static @Nullable Node findViableSibling(@Nullable Node start, boolean forward, Object[] arguments) {
        Set<Object> moved = new HashSet<>(Arrays.asList(arguments));
        Node sibling = start;
        while (sibling != null && moved.contains(sibling.wrapper)) sibling = forward ? sibling.next : sibling.previous;
        return sibling;
    }

    /** Inserts the combined {@code arguments} before the child that {@code position} returns after combining them. */
    private static void insertArguments(Node parent, Object[] arguments, Supplier<@Nullable Node> position) {
        Node node = combineArguments(parent, arguments);
        if (node != null) preInsert(parent, node, position.get());
    }

    public static void append(Node parent, Object[] arguments) {
        checkArguments(arguments);
        insertArguments(parent, arguments, () -> null);
    }

    public static void prepend(Node parent, Object[] arguments) {
        checkArguments(arguments);
        insertArguments(parent, arguments, () -> parent.firstChild);
    }

    public static void replaceChildren(Node parent, Object[] arguments) {
        checkArguments(arguments);
        Node node = combineArguments(parent, arguments);
        if (node == null || !checkInsertion(parent, node, null, false)) return;
        node.detach();
        parent.removeChildren();
        insertNode(parent, node, null);
    }

    public static void insertBeforeNode(Node node, Object[] arguments) {
        checkArguments(arguments);
        Node parent = node.parent;
        if (parent == null) return;
        Node previous = findViableSibling(node.previous, false, arguments);
        insertArguments(parent, arguments, () -> previous == null ? parent.firstChild : previous.next);
    }

    public static void insertAfterNode(Node node, Object[] arguments) {
        checkArguments(arguments);
        Node next = findViableSibling(node.next, true, arguments);
        if (node.parent != null) insertArguments(node.parent, arguments, () -> next);
    }

    public static void replaceWith(Node node, Object[] arguments) {
        checkArguments(arguments);
        Node parent = node.parent;
        if (parent == null) return;
        if (isReadOnly(node) && !DomError.NO_MODIFICATION_ALLOWED.raise(node)) return;
        Node next = findViableSibling(node.next, true, arguments);
        Node replacement = combineArguments(node, arguments);
        if (replacement == null) return;
        if (!checkInsertion(parent, replacement, next, false)) return;
        if (node.parent == parent) node.detach();
        insertNode(parent, replacement, next);
    }

    /** Inserts {@code node} at {@code position}, one of the values of Dom\AdjacentPosition. Returns false if there is no such position. */
    public static boolean insertAdjacent(Element element, String position, Node node) {
        String where = Bytes.toLowerCase(position);
        Node parent = switch (where) {
            case "beforebegin", "afterend" -> element.parent;
            case "afterbegin", "beforeend" -> element;
            default -> {
                DomError.SYNTAX.raise(element);
                yield null;
            }
        };
        if (parent == null) return false;
        if (node.document != element.document && !element.document.isPlaceholder)
            NodeOperations.adoptNode(element.document, node);
        return preInsert(
                parent,
                node,
                switch (where) {
                    case "beforebegin" -> element;
                    case "afterbegin" -> element.firstChild;
                    case "afterend" -> element.next;
                    default -> null;
                });
    }
}
