package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.NodeOperations;
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.dom.TreeMutations;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.EscapedText;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.tree.XmlNames;

/** DOMElement. Its attribute methods also reach namespace declarations, by the names {@code xmlns} and {@code xmlns:prefix}. */
@BuiltinClass(
        value = "DOMElement",
        parent = "DOMNode",
        interfaces = {"DOMParentNode", "DOMChildNode"},
        properties = {
            @BuiltinClass.Prop(name = "tagName", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "className", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "id", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "schemaTypeInfo", type = "mixed", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "firstElementChild", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "lastElementChild", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "childElementCount", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "previousElementSibling", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nextElementSibling", type = "?DOMElement", flags = VIRTUAL)
        })
public final class DomElement {
    private DomElement() {}

    @Builtin("__construct")
    public static void construct(
            @This NodeObject self,
            String qualifiedName,
            @Default("null") @Nullable String value,
            @Default("\"\"") String namespace) {
        QualifiedName name = QualifiedName.parseLegacy(namespace, QualifiedName.requireName(qualifiedName));
        if (name == null) throw DomError.NAMESPACE.toException();
        Element element = name.createElement(Document.createPlaceholder());
        if (value != null) EscapedText.setContent(element, value);
        self.attach(element);
    }

    /** Returns the attribute or a new namespace node for the declaration that {@code name} denotes, or null. */
    private static @Nullable Node findByName(Element element, String name) {
        String prefix = XmlNames.getPrefix(name);
        if (name.equals("xmlns") || prefix.equals("xmlns")) {
            Node declaration = findDeclaration(element, prefix.isEmpty() ? "" : XmlNames.getLocalName(name));
            return declaration != null ? declaration : element.findAttribute("", name);
        }
        String uri = prefix.isEmpty() ? null : Namespaces.findUri(element, prefix);
        return uri == null ? element.findAttribute("", name) : element.findAttribute(uri, XmlNames.getLocalName(name));
    }

    private static @Nullable Node findByNamespace(Element element, @Nullable String namespace, String localName) {
        Attribute attribute = element.findAttribute(Objects.requireNonNullElse(namespace, ""), localName);
        return attribute == null && Namespaces.XMLNS.equals(namespace)
                ? findDeclaration(element, localName)
                : attribute;
    }

    private static @Nullable Node findDeclaration(Element element, String prefix) {
        String uri = element.getDeclarations().get(prefix);
        return uri == null ? null : Namespaces.createNode(element, prefix, uri);
    }

    private static String getValue(@Nullable Node node) {
        return node == null ? "" : node.type == NodeType.NAMESPACE ? node.data : node.getTextContent();
    }

    /** Returns a non-empty prefix for the namespace of {@code name}, which it declares on {@code scope} if necessary. */
    static String bindAttributeNamespace(Element scope, QualifiedName name) {
        if (name.namespaceUri().equals(Namespaces.XMLNS)) return name.prefix();
        String prefix = Namespaces.findPrefix(scope, name.namespaceUri(), false);
        return prefix != null
                ? prefix
                : Namespaces.declare(scope, name.prefix().isEmpty() ? "default" : name.prefix(), name.namespaceUri());
    }

    /** Inserts {@code attribute} before {@code successor}, and removes any other attribute of the same name. */
    static void putAttribute(Element element, Attribute attribute, @Nullable Attribute successor) {
        Attribute existing = element.findAttribute(attribute.namespaceUri, attribute.localName);
        if (attribute != successor) element.insertAttribute(attribute, successor);
        if (existing != null && existing != attribute) existing.detach();
        if (!attribute.isNamespaceDeclaration()) Namespaces.bindInScope(element, attribute);
    }

    private static boolean checkWritable(Element element) {
        return !element.document.isPlaceholder || DomError.NO_MODIFICATION_ALLOWED.raise(element);
    }

    @Builtin(value = "getAttribute", flags = Flags.TENTATIVE)
    public static String getAttribute(@This NodeObject self, String qualifiedName) {
        return getValue(findByName(self.getElement(), qualifiedName));
    }

    @Builtin("getAttributeNames")
    public static PhpArray getAttributeNames(@This NodeObject self) {
        PhpArray names = new PhpArray();
        for (String prefix : self.getElement().getDeclarations().keySet())
            names.append(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix);
        for (Attribute attribute : self.getElement().getAttributes()) names.append(attribute.getQualifiedName());
        return names;
    }

    @Builtin(value = "getAttributeNS", flags = Flags.TENTATIVE)
    public static String getAttributeNs(@This NodeObject self, @Nullable String namespace, String localName) {
        return getValue(findByNamespace(self.getElement(), namespace, localName));
    }

    @Builtin("getAttributeNode")
    @PhpType("")
    public static Object getAttributeNode(@This NodeObject self, String qualifiedName) {
        Node node = findByName(self.getElement(), qualifiedName);
        return node == null ? false : self.wrap(node);
    }

    @Builtin("getAttributeNodeNS")
    @PhpType("")
    public static Object getAttributeNodeNs(@This NodeObject self, @Nullable String namespace, String localName) {
        return self.wrap(findByNamespace(self.getElement(), namespace, localName));
    }

    @Builtin(value = "getElementsByTagName", flags = Flags.TENTATIVE)
    @PhpType("DOMNodeList")
    public static PhpObject getElementsByTagName(@This NodeObject self, String qualifiedName) {
        return NodeOperations.getElementsByTagName(self, qualifiedName);
    }

    @Builtin(value = "getElementsByTagNameNS", flags = Flags.TENTATIVE)
    @PhpType("DOMNodeList")
    public static PhpObject getElementsByTagNameNs(
            @This NodeObject self, @Nullable String namespace, String localName) {
        return NodeOperations.getElementsByTagName(self, namespace, localName);
    }

    @Builtin(value = "hasAttribute", flags = Flags.TENTATIVE)
    public static boolean hasAttribute(@This NodeObject self, String qualifiedName) {
        return findByName(self.getElement(), qualifiedName) != null;
    }

    @Builtin(value = "hasAttributeNS", flags = Flags.TENTATIVE)
    public static boolean hasAttributeNs(@This NodeObject self, @Nullable String namespace, String localName) {
        return findByNamespace(self.getElement(), namespace, localName) != null;
    }

    @Builtin(value = "removeAttribute", flags = Flags.TENTATIVE)
    public static boolean removeAttribute(@This NodeObject self, String qualifiedName) {
        Element element = self.getElement();
        Node node = findByName(element, qualifiedName);
        if (node == null) return false;
        if (node instanceof Attribute) {
            node.detach();
            return true;
        }
        // A declaration that is in use stays, unless an ancestor repeats it.
        if (listBoundNodes(element, node.localName).isEmpty()
                || node.data.equals(Namespaces.findUri(element.parent, node.localName)))
            element.removeDeclaration(node.localName);
        return true;
    }

    @Builtin(value = "removeAttributeNS", flags = Flags.TENTATIVE)
    public static void removeAttributeNs(@This NodeObject self, @Nullable String namespace, String localName) {
        Element element = self.getElement();
        String declared = element.getDeclarations().get(localName);
        if (declared != null && !declared.equals(namespace)) return;
        Attribute attribute = element.findAttribute(Objects.requireNonNullElse(namespace, ""), localName);
        if (attribute != null) attribute.detach();
        if (declared == null) return;
        List<Node> users = listBoundNodes(element, localName);
        element.removeDeclaration(localName);
        for (Node user : users) {
            user.prefix = "";
            user.namespaceUri = "";
        }
    }

    /** Returns the elements and attributes that use the declaration of {@code prefix} on {@code element}. */
    private static List<Node> listBoundNodes(Element element, String prefix) {
        List<Node> nodes = new ArrayList<>();
        Namespaces.forEachNamespacedNode(element, node -> {
            if (node.prefix.equals(prefix) && isBoundBy(element, node)) nodes.add(node);
        });
        return nodes;
    }

    /** Returns true if {@code ancestor} has the nearest declaration of the prefix of {@code node}. */
    private static boolean isBoundBy(Element ancestor, Node node) {
        for (Node scope = node; scope != null && scope != ancestor; scope = scope.parent)
            if (scope instanceof Element element && element.getDeclarations().containsKey(node.prefix)) return false;
        return true;
    }

    @Builtin("removeAttributeNode")
    @PhpType("")
    public static Object removeAttributeNode(@This NodeObject self, @PhpType("DOMAttr") NodeObject attr) {
        if (attr.getNode().parent != self.getNode()) return DomError.NOT_FOUND.raise(self.getNode());
        attr.getNode().detach();
        return attr;
    }

    @Builtin("setAttribute")
    @PhpType("")
    public static Object setAttribute(@This NodeObject self, String qualifiedName, String value) {
        QualifiedName.requireName(XmlArguments.checkNotEmpty(qualifiedName, 1));
        Element element = self.getElement();
        if (!checkWritable(element)) return false;
        Node existing = findByName(element, qualifiedName);
        if (existing != null && existing.type == NodeType.NAMESPACE) return false;
        if (qualifiedName.equals("xmlns")) {
            element.declareNamespace("", value);
            return true;
        }
        return self.wrap(setByName(element, qualifiedName, value));
    }

    /** Sets an attribute. It is in a namespace only if {@code name} has a prefix that is in scope. */
    private static Attribute setByName(Element element, String name, String value) {
        String prefix = XmlNames.getPrefix(name);
        String uri = prefix.isEmpty() ? null : Namespaces.findUri(element, prefix);
        return uri == null
                ? element.setAttribute("", "", name, value)
                : element.setAttribute(uri, prefix, XmlNames.getLocalName(name), value);
    }

    @Builtin(value = "setAttributeNS", flags = Flags.TENTATIVE)
    public static void setAttributeNs(
            @This NodeObject self, @Nullable String namespace, String qualifiedName, String value) {
        XmlArguments.checkNotEmpty(qualifiedName, 2);
        Element element = self.getElement();
        if (!checkWritable(element)) return;
        QualifiedName name = QualifiedName.parseLegacy(namespace, qualifiedName);
        if (name == null) {
            boolean hasNamespace = namespace != null && !namespace.isEmpty();
            (hasNamespace || XmlNames.isName(qualifiedName) ? DomError.NAMESPACE : DomError.INVALID_CHARACTER)
                    .raise(element);
        } else if (name.namespaceUri().isEmpty()) {
            element.setAttribute("", "", name.localName(), value);
        } else if (name.namespaceUri().equals(Namespaces.XMLNS)) {
            redeclare(element, name.prefix().isEmpty() ? "" : name.localName(), value);
        } else {
            int declarationCount = element.getDeclarations().size();
            String prefix = name.prefix().isEmpty()
                    ? bindWithoutPrefix(element, name.namespaceUri())
                    : bindAttributeNamespace(element, name);
            if (element.getDeclarations().size() > declarationCount) Namespaces.rebindSubtree(element);
            element.setAttribute(name.namespaceUri(), prefix, name.localName(), value).prefix = prefix;
        }
    }

    /** Returns a prefix for {@code uri}. Unless one is in scope, PHP uses or declares the default namespace. */
    private static String bindWithoutPrefix(Element element, String uri) {
        String prefix = Namespaces.findPrefix(element, uri, false);
        if (prefix == null) prefix = Namespaces.findPrefix(element, uri, true);
        return prefix != null ? prefix : Namespaces.declare(element, "", uri);
    }

    /** Adds a declaration, or changes its URI for all the nodes that use it. */
    private static void redeclare(Element element, String prefix, String uri) {
        boolean exists = element.getDeclarations().containsKey(prefix);
        element.declareNamespace(prefix, uri);
        if (!exists) Namespaces.rebindSubtree(element);
        else for (Node node : listBoundNodes(element, prefix)) node.namespaceUri = uri;
    }

    @Builtin("setAttributeNode")
    @PhpType("")
    public static Object setAttributeNode(@This NodeObject self, @PhpType("DOMAttr") NodeObject attr) {
        Node attribute = attr.getNode();
        Attribute existing = self.getElement().findAttribute(attribute.namespaceUri, attribute.localName);
        for (Attribute other : self.getElement().getAttributes())
            if (existing == null && other.localName.equals(attribute.localName)) existing = other;
        return replaceAttribute(self, existing, (Attribute) attribute);
    }

    /** Returns the object of {@code existing}, PHP null if there is none, or false after raising an error. */
    private static Object replaceAttribute(NodeObject self, @Nullable Attribute existing, Attribute attribute) {
        Element element = self.getElement();
        if (attribute.document != element.document && !attribute.document.isPlaceholder)
            return DomError.WRONG_DOCUMENT.raise(element);
        if (existing == attribute) return Null.NULL;
        if (existing != null) existing.detach();
        attribute.moveToDocument(element.document);
        putAttribute(element, attribute, null);
        return self.wrap(existing);
    }

    @Builtin("setAttributeNodeNS")
    @PhpType("")
    public static Object setAttributeNodeNs(@This NodeObject self, @PhpType("DOMAttr") NodeObject attr) {
        Attribute attribute = (Attribute) attr.getNode();
        return replaceAttribute(
                self, self.getElement().findAttribute(attribute.namespaceUri, attribute.localName), attribute);
    }

    @Builtin(value = "setIdAttribute", flags = Flags.TENTATIVE)
    public static void setIdAttribute(@This NodeObject self, String qualifiedName, boolean isId) {
        NodeOperations.setIdAttribute(self.getElement(), self.getElement().findAttribute("", qualifiedName), isId);
    }

    @Builtin(value = "setIdAttributeNS", flags = Flags.TENTATIVE)
    public static void setIdAttributeNs(@This NodeObject self, String namespace, String qualifiedName, boolean isId) {
        NodeOperations.setIdAttribute(
                self.getElement(), self.getElement().findAttribute(namespace, qualifiedName), isId);
    }

    @Builtin(value = "setIdAttributeNode", flags = Flags.TENTATIVE)
    public static void setIdAttributeNode(@This NodeObject self, @PhpType("DOMAttr") NodeObject attr, boolean isId) {
        NodeOperations.setIdAttribute(self.getElement(), attr.getNode(), isId);
    }

    @Builtin("toggleAttribute")
    public static boolean toggleAttribute(
            @This NodeObject self, String qualifiedName, @Default("null") @Nullable Boolean force) {
        Element element = self.getElement();
        String name = QualifiedName.requireName(qualifiedName);
        boolean present = findByName(element, name) != null;
        boolean required = force == null ? !present : force;
        if (present && !required) {
            removeAttribute(self, name);
        } else if (!present && required) {
            if (name.equals("xmlns") || name.startsWith("xmlns:"))
                element.declareNamespace(name.equals("xmlns") ? "" : XmlNames.getLocalName(name), "");
            else setByName(element, name, "").hasValue = false;
        }
        return required;
    }

    @Builtin("remove")
    public static void remove(@This NodeObject self) {
        TreeMutations.removeNode(self.getNode());
    }

    @Builtin("before")
    public static void before(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.insertBeforeNode(self.getNode(), nodes);
    }

    @Builtin("after")
    public static void after(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.insertAfterNode(self.getNode(), nodes);
    }

    @Builtin("replaceWith")
    public static void replaceWith(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.replaceWith(self.getNode(), nodes);
    }

    @Builtin("append")
    public static void append(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.append(self.getNode(), nodes);
    }

    @Builtin("prepend")
    public static void prepend(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.prepend(self.getNode(), nodes);
    }

    @Builtin("replaceChildren")
    public static void replaceChildren(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.replaceChildren(self.getNode(), nodes);
    }

    @Builtin("insertAdjacentElement")
    @PhpType("?DOMElement")
    public static Object insertAdjacentElement(
            @This NodeObject self, String where, @PhpType("DOMElement") NodeObject element) {
        return TreeMutations.insertAdjacent(self.getElement(), where, element.getNode()) ? element : Null.NULL;
    }

    @Builtin("insertAdjacentText")
    public static void insertAdjacentText(@This NodeObject self, String where, String data) {
        TreeMutations.insertAdjacent(
                self.getElement(), where, self.getDocument().createData(NodeType.TEXT, data));
    }
}
