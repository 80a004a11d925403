package phpjvm.stdlib.dom.modern;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.Markup;
import phpjvm.stdlib.dom.NodeListObject;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.NodeOperations;
import phpjvm.stdlib.dom.NodeSequence;
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.dom.TokenList;
import phpjvm.stdlib.dom.TreeMutations;
import phpjvm.stdlib.dom.css.SelectorParser;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Dom\Element and Dom\HTMLElement. */
@BuiltinClass(
        value = "Dom\\Element",
        parent = "Dom\\Node",
        interfaces = {"Dom\\ParentNode", "Dom\\ChildNode"},
        properties = {
            @BuiltinClass.Prop(name = "namespaceURI", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "prefix", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "localName", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "tagName", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "id", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "className", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "classList", type = "Dom\\TokenList", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "attributes", type = "Dom\\NamedNodeMap", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "children", type = "Dom\\HTMLCollection", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "firstElementChild", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "lastElementChild", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "childElementCount", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "previousElementSibling", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nextElementSibling", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "innerHTML", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "outerHTML", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "substitutedNodeValue", type = "string", flags = VIRTUAL)
        })
public final class ModernElement {
    private ModernElement() {}

    @BuiltinClass(value = "Dom\\HTMLElement", parent = "Dom\\Element")
    public static final class HtmlElement {}

    private static @Nullable Attribute findAttribute(NodeObject self, @Nullable String namespace, String localName) {
        return self.getElement().findAttribute(Objects.requireNonNullElse(namespace, ""), localName);
    }

    private static @Nullable String getValue(@Nullable Attribute attribute) {
        return attribute == null ? null : attribute.getTextContent();
    }

    private static String toPosition(PhpObject where) {
        return (String) Objects.requireNonNull(where.getPropertyUnchecked("value"));
    }

    /** Returns the live list of {@code getElementsByClassName()}. */
    static PhpObject findByClassName(NodeObject self, String classNames) {
        boolean ignoresCase = self.getDocument().quirksMode;
        List<String> required = TokenList.parseTokens(ignoresCase ? Bytes.toLowerCase(classNames) : classNames);
        return NodeOperations.createElementList(self, element -> {
            String value = element.getAttributeValue("class");
            return value != null
                    && !required.isEmpty()
                    && TokenList.parseTokens(ignoresCase ? Bytes.toLowerCase(value) : value)
                            .containsAll(required);
        });
    }

    /** Returns the descendants of {@code self} that match {@code selectors}. */
    static NodeSequence selectDescendants(NodeObject self, String selectors) {
        return NodeSequence.ofDescendants(self.getNode(), SelectorParser.parseSelectors(selectors, self.getNode()));
    }

    @Builtin("hasAttributes")
    public static boolean hasAttributes(@This NodeObject self) {
        return self.getElement().firstAttribute != null;
    }

    @Builtin("getAttributeNames")
    public static PhpArray getAttributeNames(@This NodeObject self) {
        return PhpArray.of(self.getElement().getAttributes().stream()
                .map(Node::getQualifiedName)
                .toArray());
    }

    @Builtin("getAttribute")
    public static @Nullable String getAttribute(@This NodeObject self, String qualifiedName) {
        return getValue(self.getElement().findAttributeByQualifiedName(qualifiedName));
    }

    @Builtin("getAttributeNS")
    public static @Nullable String getAttributeNs(@This NodeObject self, @Nullable String namespace, String localName) {
        return getValue(findAttribute(self, namespace, localName));
    }

    @Builtin("setAttribute")
    public static void setAttribute(@This NodeObject self, String qualifiedName, String value) {
        Element element = self.getElement();
        Attribute existing = element.findAttributeByQualifiedName(
                QualifiedName.requireName(XmlArguments.checkNotEmpty(qualifiedName, 1)));
        if (existing != null) existing.setTextContent(value);
        else
            element.addAttribute(
                    "", "", element.isCaseInsensitive() ? Bytes.toLowerCase(qualifiedName) : qualifiedName, value);
    }

    @Builtin("setAttributeNS")
    public static void setAttributeNs(
            @This NodeObject self, @Nullable String namespace, String qualifiedName, String value) {
        QualifiedName name = QualifiedName.parse(namespace, qualifiedName);
        self.getElement().setAttribute(name.namespaceUri(), name.prefix(), name.localName(), value);
    }

    @Builtin("removeAttribute")
    public static void removeAttribute(@This NodeObject self, String qualifiedName) {
        Attribute attribute = self.getElement().findAttributeByQualifiedName(qualifiedName);
        if (attribute != null) attribute.detach();
    }

    @Builtin("removeAttributeNS")
    public static void removeAttributeNs(@This NodeObject self, @Nullable String namespace, String localName) {
        Attribute attribute = findAttribute(self, namespace, localName);
        if (attribute != null) attribute.detach();
    }

    @Builtin("toggleAttribute")
    public static boolean toggleAttribute(
            @This NodeObject self, String qualifiedName, @Default("null") @Nullable Boolean force) {
        boolean present = hasAttribute(self, QualifiedName.requireName(qualifiedName));
        boolean required = force == null ? !present : force;
        if (required && !present) setAttribute(self, qualifiedName, "");
        if (!required) removeAttribute(self, qualifiedName);
        return required;
    }

    @Builtin("hasAttribute")
    public static boolean hasAttribute(@This NodeObject self, String qualifiedName) {
        return self.getElement().findAttributeByQualifiedName(qualifiedName) != null;
    }

    @Builtin("hasAttributeNS")
    public static boolean hasAttributeNs(@This NodeObject self, @Nullable String namespace, String localName) {
        return findAttribute(self, namespace, localName) != null;
    }

    @Builtin("getAttributeNode")
    @PhpType("?Dom\\Attr")
    public static Object getAttributeNode(@This NodeObject self, String qualifiedName) {
        return self.wrap(self.getElement().findAttributeByQualifiedName(qualifiedName));
    }

    @Builtin("getAttributeNodeNS")
    @PhpType("?Dom\\Attr")
    public static Object getAttributeNodeNs(@This NodeObject self, @Nullable String namespace, String localName) {
        return self.wrap(findAttribute(self, namespace, localName));
    }

    @Builtin("setAttributeNode")
    @PhpType("?Dom\\Attr")
    public static Object setAttributeNode(@This NodeObject self, @PhpType("Dom\\Attr") NodeObject attr) {
        Element element = self.getElement();
        Attribute attribute = (Attribute) attr.getNode();
        if (attribute.parent == element) return Null.NULL;
        if (attribute.parent != null) throw DomError.INUSE_ATTRIBUTE.toException();
        Attribute existing = element.findAttribute(attribute.namespaceUri, attribute.localName);
        attribute.moveToDocument(element.document);
        element.insertAttribute(attribute, null);
        if (existing != null) existing.detach();
        return self.wrap(existing);
    }

    @Builtin("setAttributeNodeNS")
    @PhpType("?Dom\\Attr")
    public static Object setAttributeNodeNs(@This NodeObject self, @PhpType("Dom\\Attr") NodeObject attr) {
        return setAttributeNode(self, attr);
    }

    @Builtin("removeAttributeNode")
    @PhpType("Dom\\Attr")
    public static PhpObject removeAttributeNode(@This NodeObject self, @PhpType("Dom\\Attr") NodeObject attr) {
        if (attr.getNode().parent != self.getNode()) throw DomError.NOT_FOUND.toException();
        attr.getNode().detach();
        return attr;
    }

    @Builtin("getElementsByTagName")
    @PhpType("Dom\\HTMLCollection")
    public static PhpObject getElementsByTagName(@This NodeObject self, String qualifiedName) {
        return NodeOperations.getElementsByTagName(self, qualifiedName);
    }

    @Builtin("getElementsByTagNameNS")
    @PhpType("Dom\\HTMLCollection")
    public static PhpObject getElementsByTagNameNs(
            @This NodeObject self, @Nullable String namespace, String localName) {
        return NodeOperations.getElementsByTagName(self, namespace, localName);
    }

    @Builtin("getElementsByClassName")
    @PhpType("Dom\\HTMLCollection")
    public static PhpObject getElementsByClassName(@This NodeObject self, String classNames) {
        return ModernElement.findByClassName(self, classNames);
    }

    @Builtin("insertAdjacentElement")
    @PhpType("?Dom\\Element")
    public static Object insertAdjacentElement(
            @This NodeObject self,
            @PhpType("Dom\\AdjacentPosition") PhpObject where,
            @PhpType("Dom\\Element") NodeObject element) {
        return TreeMutations.insertAdjacent(self.getElement(), toPosition(where), element.getNode())
                ? element
                : Null.NULL;
    }

    @Builtin("insertAdjacentText")
    public static void insertAdjacentText(
            @This NodeObject self, @PhpType("Dom\\AdjacentPosition") PhpObject where, String data) {
        TreeMutations.insertAdjacent(
                self.getElement(), toPosition(where), self.getDocument().createData(NodeType.TEXT, data));
    }

    @Builtin("insertAdjacentHTML")
    public static void insertAdjacentHtml(
            @This NodeObject self, @PhpType("Dom\\AdjacentPosition") PhpObject where, String string) {
        Markup.insertAdjacent(self.getContext(), self.getElement(), toPosition(where), string);
    }

    @Builtin("setIdAttribute")
    public static void setIdAttribute(@This NodeObject self, String qualifiedName, boolean isId) {
        NodeOperations.setIdAttribute(self.getElement(), findAttribute(self, null, qualifiedName), isId);
    }

    @Builtin("setIdAttributeNS")
    public static void setIdAttributeNs(
            @This NodeObject self, @Nullable String namespace, String qualifiedName, boolean isId) {
        NodeOperations.setIdAttribute(self.getElement(), findAttribute(self, namespace, qualifiedName), isId);
    }

    @Builtin("setIdAttributeNode")
    public static void setIdAttributeNode(@This NodeObject self, @PhpType("Dom\\Attr") NodeObject attr, boolean isId) {
        NodeOperations.setIdAttribute(self.getElement(), attr.getNode(), isId);
    }

    @Builtin("remove")
    public static void remove(@This NodeObject self) {
        TreeMutations.removeNode(self.getNode());
    }

    @Builtin("before")
    public static void before(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.insertBeforeNode(self.getNode(), nodes);
    }

    @Builtin("after")
    public static void after(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.insertAfterNode(self.getNode(), nodes);
    }

    @Builtin("replaceWith")
    public static void replaceWith(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.replaceWith(self.getNode(), nodes);
    }

    @Builtin("append")
    public static void append(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.append(self.getNode(), nodes);
    }

    @Builtin("prepend")
    public static void prepend(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.prepend(self.getNode(), nodes);
    }

    @Builtin("replaceChildren")
    public static void replaceChildren(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.replaceChildren(self.getNode(), nodes);
    }

    @Builtin("querySelector")
    @PhpType("?Dom\\Element")
    public static Object querySelector(@This NodeObject self, String selectors) {
        return self.wrap(ModernElement.selectDescendants(self, selectors).getItem(0));
    }

    @Builtin("querySelectorAll")
    @PhpType("Dom\\NodeList")
    public static PhpObject querySelectorAll(@This NodeObject self, String selectors) {
        return NodeListObject.createStatic(
                self.getContext(),
                true,
                ModernElement.selectDescendants(self, selectors).toList());
    }

    @Builtin("closest")
    @PhpType("?Dom\\Element")
    public static Object closest(@This NodeObject self, String selectors) {
        Predicate<Element> selector = SelectorParser.parseSelectors(selectors, self.getNode());
        for (Node node = self.getNode(); node instanceof Element element; node = node.parent)
            if (selector.test(element)) return self.wrap(element);
        return Null.NULL;
    }

    @Builtin("matches")
    public static boolean matches(@This NodeObject self, String selectors) {
        return SelectorParser.parseSelectors(selectors, self.getNode()).test(self.getElement());
    }

    @Builtin("getInScopeNamespaces")
    public static PhpArray getInScopeNamespaces(@This NodeObject self) {
        return NamespaceInfo.listInScope(self, List.of(self.getNode()));
    }

    @Builtin("getDescendantNamespaces")
    public static PhpArray getDescendantNamespaces(@This NodeObject self) {
        List<Node> elements =
                NodeSequence.ofDescendants(self.getNode(), _ -> true).toList();
        elements.addFirst(self.getNode());
        return NamespaceInfo.listInScope(self, elements);
    }

    @Builtin("rename")
    public static void rename(@This NodeObject self, @Nullable String namespaceURI, String qualifiedName) {
        QualifiedName name = QualifiedName.parse(namespaceURI, qualifiedName);
        Element element = self.getElement();
        boolean isHtml = element.namespaceUri.equals(Namespaces.HTML);
        if (isHtml != name.namespaceUri().equals(Namespaces.HTML)) {
            throw DomError.INVALID_MODIFICATION.toException(
                    "It is not possible to move an element " + (isHtml ? "out of" : "into")
                            + " the HTML namespace because the HTML namespace is tied to the HTMLElement class");
        }
        if (element.isHtmlElement("template") && !name.localName().equals("template"))
            throw DomError.INVALID_MODIFICATION.toException(
                    "It is not possible to rename the template element because it hosts a document fragment");
        name.assignTo(element);
    }
}
