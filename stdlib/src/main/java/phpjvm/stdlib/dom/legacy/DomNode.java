package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.stdlib.dom.DocumentOperations;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeComparison;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.NodeOperations;
import phpjvm.stdlib.dom.NodeSequence;
import phpjvm.stdlib.dom.TreeMutations;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** DOMNode. */
@BuiltinClass(
        value = "DOMNode",
        instances = NodeObject.class,
        properties = {
            @BuiltinClass.Prop(name = "nodeName", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nodeValue", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nodeType", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "parentNode", type = "?DOMNode", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "parentElement", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "childNodes", type = "DOMNodeList", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "firstChild", type = "?DOMNode", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "lastChild", type = "?DOMNode", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "previousSibling", type = "?DOMNode", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nextSibling", type = "?DOMNode", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "attributes", type = "?DOMNamedNodeMap", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "isConnected", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "ownerDocument", type = "?DOMDocument", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "namespaceURI", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "prefix", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "localName", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "baseURI", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "textContent", type = "string", flags = VIRTUAL)
        })
public final class DomNode {
    @BuiltinConstant
    public static final Map<String, Long> POSITIONS = NodeComparison.listPositionConstants();

    private DomNode() {}

    @Builtin("appendChild")
    @PhpType("")
    public static Object appendChild(@This NodeObject self, @PhpType("DOMNode") NodeObject node) {
        return insertBefore(self, node, null);
    }

    @Builtin(value = "C14N", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public static Object canonicalize(
            @This NodeObject self,
            @Default("false") boolean exclusive,
            @Default("false") boolean withComments,
            @Default("null") @Nullable PhpArray xpath,
            @Default("null") @Nullable PhpArray nsPrefixes) {
        return DocumentOperations.canonicalize(self, exclusive, withComments, xpath, nsPrefixes, 3);
    }

    @Builtin(value = "C14NFile", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public static Object canonicalizeToFile(
            @This NodeObject self,
            String uri,
            @Default("false") boolean exclusive,
            @Default("false") boolean withComments,
            @Default("null") @Nullable PhpArray xpath,
            @Default("null") @Nullable PhpArray nsPrefixes) {
        return ResourceLoader.save(
                self.getContext(),
                XmlArguments.checkNoNul(uri, 1),
                DocumentOperations.canonicalize(self, exclusive, withComments, xpath, nsPrefixes, 4));
    }

    @Builtin("cloneNode")
    @PhpType("")
    public static Object cloneNode(@This NodeObject self, @Default("false") boolean deep) {
        return self.wrap(NodeOperations.cloneNode(self.getNode(), deep));
    }

    @Builtin(value = "getLineNo", flags = Flags.TENTATIVE)
    public static long getLineNo(@This NodeObject self) {
        return self.getNode().line;
    }

    @Builtin(value = "getNodePath", flags = Flags.TENTATIVE)
    public static @Nullable String getNodePath(@This NodeObject self) {
        return NodeOperations.getPath(self.getNode());
    }

    @Builtin(value = "hasAttributes", flags = Flags.TENTATIVE)
    public static boolean hasAttributes(@This NodeObject self) {
        return self.getNode() instanceof Element element && element.firstAttribute != null;
    }

    @Builtin(value = "hasChildNodes", flags = Flags.TENTATIVE)
    public static boolean hasChildNodes(@This NodeObject self) {
        return NodeSequence.ofChildren(self.getNode()).getItem(0) != null;
    }

    @Builtin("insertBefore")
    @PhpType("")
    public static Object insertBefore(
            @This NodeObject self,
            @PhpType("DOMNode") NodeObject node,
            @Default("null") @PhpType("?DOMNode") @Nullable NodeObject child) {
        Node parent = self.getNode();
        Node inserted = node.getNode();
        Node reference = NodeObject.toNode(child);
        if (!checkInsertion(parent, inserted)) return false;
        if (inserted.type == NodeType.FRAGMENT && inserted.firstChild == null) {
            BuiltinErrors.raiseWarning("Document Fragment is empty");
            return false;
        }
        if (reference != null && reference.parent != parent) return DomError.NOT_FOUND.raise(parent);
        if (reference != null && (reference instanceof Attribute) != (inserted instanceof Attribute))
            throw Errors.newError("Cannot add newnode as the previous sibling of refnode");
        Node result = inserted.type == NodeType.FRAGMENT ? inserted.firstChild : inserted;
        insertChecked(parent, inserted, reference);
        return self.wrap(result);
    }

    /** Returns false if {@code parent} cannot have children, or after raising an error. */
    private static boolean checkInsertion(Node parent, Node node) {
        if (parent.hasData() || parent.type == NodeType.DOCUMENT_TYPE || parent.type == NodeType.NOTATION) return false;
        if (TreeMutations.isReadOnly(parent) || TreeMutations.isReadOnly(node.parent))
            return DomError.NO_MODIFICATION_ALLOWED.raise(parent);
        if (node.contains(parent)) return DomError.HIERARCHY_REQUEST.raise(parent);
        if (node.document != parent.document && !node.document.isPlaceholder)
            return DomError.WRONG_DOCUMENT.raise(parent);
        boolean allowed = parent instanceof Attribute
                ? node.type == NodeType.TEXT || node.type == NodeType.ENTITY_REFERENCE
                : node instanceof Attribute
                        ? parent instanceof Element
                        : !(node instanceof Document) && node.type != NodeType.NOTATION;
        return allowed || DomError.HIERARCHY_REQUEST.raise(parent);
    }

    private static void insertChecked(Node parent, Node node, @Nullable Node reference) {
        Declaration doctype = node.type == NodeType.DOCUMENT_TYPE ? parent.document.getDoctype() : null;
        if (doctype != null && doctype != node && doctype != reference)
            throw DomError.HIERARCHY_REQUEST.toException("A document may only contain one document type");
        if (node.document.isPlaceholder) node.moveToDocument(parent.document);
        if (node instanceof Attribute attribute)
            DomElement.putAttribute((Element) parent, attribute, (Attribute) reference);
        else TreeMutations.insertNode(parent, node, reference);
    }

    @Builtin(value = "isDefaultNamespace", flags = Flags.TENTATIVE)
    public static boolean isDefaultNamespace(@This NodeObject self, String namespace) {
        return namespace.equals(NodeOperations.lookUpNamespace(self.getNode(), null));
    }

    @Builtin(value = "isSameNode", flags = Flags.TENTATIVE)
    public static boolean isSameNode(@This NodeObject self, @PhpType("DOMNode") NodeObject otherNode) {
        return self.getNode() == otherNode.getNode();
    }

    @Builtin("isEqualNode")
    public static boolean isEqualNode(@This NodeObject self, @PhpType("?DOMNode") @Nullable NodeObject otherNode) {
        return NodeComparison.areEqual(self.getNode(), NodeObject.toNode(otherNode));
    }

    @Builtin(value = "isSupported", flags = Flags.TENTATIVE)
    public static boolean isSupported(@This NodeObject self, String feature, String version) {
        return DomImplementation.hasFeature(self, feature, version);
    }

    @Builtin(value = "lookupNamespaceURI", flags = Flags.TENTATIVE)
    public static @Nullable String lookupNamespaceUri(@This NodeObject self, @Nullable String prefix) {
        return NodeOperations.lookUpNamespace(self.getNode(), prefix);
    }

    @Builtin(value = "lookupPrefix", flags = Flags.TENTATIVE)
    public static @Nullable String lookupPrefix(@This NodeObject self, String namespace) {
        return NodeOperations.lookUpPrefix(self.getNode(), namespace);
    }

    @Builtin(value = "normalize", flags = Flags.TENTATIVE)
    public static void normalize(@This NodeObject self) {
        NodeOperations.normalize(self.getNode());
    }

    @Builtin("removeChild")
    @PhpType("")
    public static Object removeChild(@This NodeObject self, @PhpType("DOMNode") NodeObject child) {
        return TreeMutations.removeChild(self.getNode(), child.getNode()) ? child : false;
    }

    @Builtin("replaceChild")
    @PhpType("")
    public static Object replaceChild(
            @This NodeObject self, @PhpType("DOMNode") NodeObject node, @PhpType("DOMNode") NodeObject child) {
        Node parent = self.getNode();
        Node replacement = node.getNode();
        Node replaced = child.getNode();
        if (!checkInsertion(parent, replacement)) return false;
        if (parent.firstChild == null) return false;
        if ((replaced instanceof Attribute) != (replacement instanceof Attribute))
            return DomError.HIERARCHY_REQUEST.raise(parent);
        if (replaced.parent != parent) return DomError.NOT_FOUND.raise(parent);
        if (replacement == replaced) return child;
        insertChecked(parent, replacement, replaced);
        replaced.detach();
        return child;
    }

    @Builtin("contains")
    public static boolean contains(
            @This NodeObject self, @PhpType("DOMNode|DOMNameSpaceNode|null") @Nullable NodeObject other) {
        return self.getNode().contains(NodeObject.toNode(other));
    }

    @Builtin("getRootNode")
    @PhpType("DOMNode")
    public static Object getRootNode(@This NodeObject self, @Default("null") @Nullable PhpArray options) {
        return self.wrap(self.getNode().getRoot());
    }

    @Builtin("compareDocumentPosition")
    public static long compareDocumentPosition(@This NodeObject self, @PhpType("DOMNode") NodeObject other) {
        return NodeComparison.comparePosition(self.getNode(), other.getNode());
    }

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin("__sleep")
    public static PhpArray sleep(@This NodeObject self) {
        throw NodeOperations.createSerializationError(self, "Serialization");
    }

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin("__wakeup")
    public static void wakeUp(@This NodeObject self) {
        throw NodeOperations.createSerializationError(self, "Unserialization");
    }
}
