package phpjvm.stdlib.dom.modern;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.dom.DocumentOperations;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeComparison;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.NodeOperations;
import phpjvm.stdlib.dom.NodeSequence;
import phpjvm.stdlib.dom.TreeMutations;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlArguments;

/** Dom\Node. */
@BuiltinClass(
        value = "Dom\\Node",
        instances = NodeObject.class,
        flags = Flags.NO_DYNAMIC_PROPERTIES,
        properties = {
            @BuiltinClass.Prop(name = "nodeType", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nodeName", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "baseURI", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "isConnected", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "ownerDocument", type = "?Dom\\Document", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "parentNode", type = "?Dom\\Node", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "parentElement", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "childNodes", type = "Dom\\NodeList", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "firstChild", type = "?Dom\\Node", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "lastChild", type = "?Dom\\Node", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "previousSibling", type = "?Dom\\Node", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nextSibling", type = "?Dom\\Node", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nodeValue", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "textContent", type = "?string", flags = VIRTUAL)
        })
public final class ModernNode {
    @BuiltinConstant
    public static final Map<String, Long> POSITIONS = NodeComparison.listPositionConstants();

    private ModernNode() {}

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin(value = "__construct", flags = Flags.PRIVATE | Flags.FINAL)
    public static void construct(@This NodeObject self) {
        throw Errors.newError(
                "Cannot directly construct " + self.cls.getDisplayName() + ", use document methods instead");
    }

    @Builtin("getRootNode")
    @PhpType("Dom\\Node")
    public static Object getRootNode(@This NodeObject self, @Default("[]") PhpArray options) {
        return self.wrap(self.getNode().getRoot());
    }

    @Builtin("hasChildNodes")
    public static boolean hasChildNodes(@This NodeObject self) {
        return NodeSequence.ofChildren(self.getNode()).getItem(0) != null;
    }

    @Builtin("normalize")
    public static void normalize(@This NodeObject self) {
        NodeOperations.normalize(self.getNode());
    }

    @Builtin("cloneNode")
    @PhpType("Dom\\Node")
    public static Object cloneNode(@This NodeObject self, @Default("false") boolean deep) {
        return self.wrap(NodeOperations.cloneNode(self.getNode(), deep));
    }

    @Builtin("isEqualNode")
    public static boolean isEqualNode(@This NodeObject self, @PhpType("?Dom\\Node") @Nullable NodeObject otherNode) {
        return NodeComparison.areEqual(self.getNode(), NodeObject.toNode(otherNode));
    }

    @Builtin("isSameNode")
    public static boolean isSameNode(@This NodeObject self, @PhpType("?Dom\\Node") @Nullable NodeObject otherNode) {
        return self.getNode() == NodeObject.toNode(otherNode);
    }

    @Builtin("compareDocumentPosition")
    public static long compareDocumentPosition(@This NodeObject self, @PhpType("Dom\\Node") NodeObject other) {
        return NodeComparison.comparePosition(self.getNode(), other.getNode());
    }

    @Builtin("contains")
    public static boolean contains(@This NodeObject self, @PhpType("?Dom\\Node") @Nullable NodeObject other) {
        return self.getNode().contains(NodeObject.toNode(other));
    }

    @Builtin("lookupPrefix")
    public static @Nullable String lookupPrefix(@This NodeObject self, @Nullable String namespace) {
        return NodeOperations.lookUpPrefix(self.getNode(), namespace);
    }

    @Builtin("lookupNamespaceURI")
    public static @Nullable String lookupNamespaceUri(@This NodeObject self, @Nullable String prefix) {
        return NodeOperations.lookUpNamespace(self.getNode(), prefix);
    }

    @Builtin("isDefaultNamespace")
    public static boolean isDefaultNamespace(@This NodeObject self, @Nullable String namespace) {
        return Objects.equals(
                "".equals(namespace) ? null : namespace, NodeOperations.lookUpNamespace(self.getNode(), null));
    }

    @Builtin("insertBefore")
    @PhpType("Dom\\Node")
    public static PhpObject insertBefore(
            @This NodeObject self,
            @PhpType("Dom\\Node") NodeObject node,
            @PhpType("?Dom\\Node") @Nullable NodeObject child) {
        TreeMutations.preInsert(self.getNode(), node.getNode(), NodeObject.toNode(child));
        return node;
    }

    @Builtin("appendChild")
    @PhpType("Dom\\Node")
    public static PhpObject appendChild(@This NodeObject self, @PhpType("Dom\\Node") NodeObject node) {
        return insertBefore(self, node, null);
    }

    @Builtin("replaceChild")
    @PhpType("Dom\\Node")
    public static PhpObject replaceChild(
            @This NodeObject self, @PhpType("Dom\\Node") NodeObject node, @PhpType("Dom\\Node") NodeObject child) {
        TreeMutations.replaceChild(self.getNode(), node.getNode(), child.getNode());
        return child;
    }

    @Builtin("removeChild")
    @PhpType("Dom\\Node")
    public static PhpObject removeChild(@This NodeObject self, @PhpType("Dom\\Node") NodeObject child) {
        TreeMutations.removeChild(self.getNode(), child.getNode());
        return child;
    }

    @Builtin("getLineNo")
    public static long getLineNo(@This NodeObject self) {
        return self.getNode().line;
    }

    @Builtin("getNodePath")
    public static String getNodePath(@This NodeObject self) {
        String path = NodeOperations.getPath(self.getNode());
        if (path == null) throw DomError.INVALID_STATE.toException();
        return path;
    }

    @Builtin("C14N")
    @PhpType("string|false")
    public static Object canonicalize(
            @This NodeObject self,
            @Default("false") boolean exclusive,
            @Default("false") boolean withComments,
            @Default("null") @Nullable PhpArray xpath,
            @Default("null") @Nullable PhpArray nsPrefixes) {
        return DocumentOperations.canonicalize(self, exclusive, withComments, xpath, nsPrefixes, 3);
    }

    @Builtin("C14NFile")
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
