package phpjvm.stdlib.dom.modern;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.dom.DocumentOperations;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeListObject;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.NodeOperations;
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.dom.TreeMutations;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.NodeCopier;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.validate.Schemas;

/** Dom\Document. */
@BuiltinClass(
        value = "Dom\\Document",
        parent = "Dom\\Node",
        interfaces = "Dom\\ParentNode",
        flags = Flags.ABSTRACT,
        properties = {
            @BuiltinClass.Prop(name = "implementation", type = "Dom\\Implementation", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "URL", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "documentURI", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "characterSet", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "charset", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "inputEncoding", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "doctype", type = "?Dom\\DocumentType", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "documentElement", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "children", type = "Dom\\HTMLCollection", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "firstElementChild", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "lastElementChild", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "childElementCount", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "body", type = "?Dom\\HTMLElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "head", type = "?Dom\\HTMLElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "title", type = "string", flags = VIRTUAL)
        })
public final class ModernDocument {
    private ModernDocument() {}

    /** Checks the path argument of {@code createFromFile()}. */
    static String checkSourcePath(String path) {
        if (XmlArguments.checkNoNul(path, 1).contains("%00"))
            throw BuiltinErrors.newArgumentValueError(1, "must not contain percent-encoded NUL bytes");
        return path;
    }

    static ThrownException createEncodingError(int argumentNumber) {
        return BuiltinErrors.newArgumentValueError(argumentNumber, "must be a valid document encoding");
    }

    static ThrownException createOpenError(String path) {
        return Errors.newException("Exception", "Cannot open file '" + path + "'");
    }

    /** Throws for an operation that only XML documents support. */
    private static Document requireXmlDocument(NodeObject self) {
        if (self.getDocument().isHtml)
            throw DomError.NOT_SUPPORTED.toException("This operation is not supported for HTML documents");
        return self.getDocument();
    }

    private static String normalizeName(Document document, String name) {
        QualifiedName.requireName(name);
        return document.isHtml ? Bytes.toLowerCase(name) : name;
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

    @Builtin("createElement")
    @PhpType("Dom\\Element")
    public static Object createElement(@This NodeObject self, String localName) {
        Document document = self.getDocument();
        return self.wrap(
                new Element(document, document.isHtml ? Namespaces.HTML : "", "", normalizeName(document, localName)));
    }

    @Builtin("createElementNS")
    @PhpType("Dom\\Element")
    public static Object createElementNs(@This NodeObject self, @Nullable String namespace, String qualifiedName) {
        return self.wrap(QualifiedName.parse(namespace, qualifiedName).createElement(self.getDocument()));
    }

    @Builtin("createDocumentFragment")
    @PhpType("Dom\\DocumentFragment")
    public static Object createDocumentFragment(@This NodeObject self) {
        return self.wrap(self.getDocument().createFragment());
    }

    @Builtin("createTextNode")
    @PhpType("Dom\\Text")
    public static Object createTextNode(@This NodeObject self, String data) {
        return self.wrap(self.getDocument().createData(NodeType.TEXT, data));
    }

    @Builtin("createCDATASection")
    @PhpType("Dom\\CDATASection")
    public static Object createCdataSection(@This NodeObject self, String data) {
        Document document = requireXmlDocument(self);
        if (data.contains("]]>"))
            throw DomError.INVALID_CHARACTER.toException("Invalid character sequence \"]]>\" in CDATA section");
        return self.wrap(document.createData(NodeType.CDATA, data));
    }

    @Builtin("createComment")
    @PhpType("Dom\\Comment")
    public static Object createComment(@This NodeObject self, String data) {
        return self.wrap(self.getDocument().createData(NodeType.COMMENT, data));
    }

    @Builtin("createProcessingInstruction")
    @PhpType("Dom\\ProcessingInstruction")
    public static Object createProcessingInstruction(@This NodeObject self, String target, String data) {
        QualifiedName.requireName(target);
        if (data.contains("?>"))
            throw DomError.INVALID_CHARACTER.toException("Invalid character sequence \"?>\" in processing instruction");
        return self.wrap(self.getDocument().createProcessingInstruction(target, data));
    }

    @Builtin("importNode")
    @PhpType("Dom\\Node")
    public static Object importNode(
            @This NodeObject self, @PhpType("Dom\\Node") NodeObject node, @Default("false") boolean deep) {
        if (node.getNode() instanceof Document) throw DomError.NOT_SUPPORTED.toException();
        return node.getDocument() == self.getDocument()
                ? node
                : self.wrap(NodeCopier.copyNode(node.getNode(), self.getDocument(), deep));
    }

    @Builtin("adoptNode")
    @PhpType("Dom\\Node")
    public static PhpObject adoptNode(@This NodeObject self, @PhpType("Dom\\Node") NodeObject node) {
        NodeOperations.adoptNode(self.getDocument(), node.getNode());
        return node;
    }

    @Builtin("createAttribute")
    @PhpType("Dom\\Attr")
    public static Object createAttribute(@This NodeObject self, String localName) {
        return self.wrap(new Attribute(self.getDocument(), "", "", normalizeName(self.getDocument(), localName), ""));
    }

    @Builtin("createAttributeNS")
    @PhpType("Dom\\Attr")
    public static Object createAttributeNs(@This NodeObject self, @Nullable String namespace, String qualifiedName) {
        QualifiedName name = QualifiedName.parse(namespace, qualifiedName);
        return self.wrap(new Attribute(self.getDocument(), name.namespaceUri(), name.prefix(), name.localName(), ""));
    }

    @Builtin("getElementById")
    @PhpType("?Dom\\Element")
    public static Object getElementById(@This NodeObject self, String elementId) {
        return self.wrap(self.getDocument().findElementById(elementId));
    }

    @Builtin("registerNodeClass")
    public static void registerNodeClass(@This NodeObject self, String baseClass, @Nullable String extendedClass) {
        DocumentOperations.registerNodeClass(self, "Dom\\Node", baseClass, extendedClass);
    }

    @Builtin("schemaValidate")
    public static boolean schemaValidate(@This NodeObject self, String filename, @Default("0") long flags) {
        return DocumentOperations.validate(self, Schemas.Language.XML_SCHEMA, filename, true, flags);
    }

    @Builtin("schemaValidateSource")
    public static boolean schemaValidateSource(@This NodeObject self, String source, @Default("0") long flags) {
        return DocumentOperations.validate(self, Schemas.Language.XML_SCHEMA, source, false, flags);
    }

    @Builtin("relaxNgValidate")
    public static boolean relaxNgValidate(@This NodeObject self, String filename) {
        return DocumentOperations.validate(self, Schemas.Language.RELAX_NG, filename, true, 0);
    }

    @Builtin("relaxNgValidateSource")
    public static boolean relaxNgValidateSource(@This NodeObject self, String source) {
        return DocumentOperations.validate(self, Schemas.Language.RELAX_NG, source, false, 0);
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

    @Builtin("importLegacyNode")
    @PhpType("Dom\\Node")
    public static Object importLegacyNode(
            @This NodeObject self, @PhpType("DOMNode") NodeObject node, @Default("false") boolean deep) {
        return importNode(self, node, deep);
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
}
