package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.dom.DocumentOperations;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.NodeOperations;
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.dom.TreeMutations;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.html.LegacyHtmlParser;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.DocumentSettings;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.EscapedText;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeCopier;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.tree.XmlNames;
import phpjvm.stdlib.libxml.validate.Schemas;
import phpjvm.stdlib.libxml.write.LegacyHtmlSerializer;

/** DOMDocument. */
@BuiltinClass(
        value = "DOMDocument",
        parent = "DOMNode",
        interfaces = "DOMParentNode",
        properties = {
            @BuiltinClass.Prop(name = "doctype", type = "?DOMDocumentType", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "implementation", type = "DOMImplementation", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "documentElement", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "actualEncoding", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "encoding", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "xmlEncoding", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "standalone", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "xmlStandalone", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "version", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "xmlVersion", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "strictErrorChecking", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "documentURI", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "config", type = "mixed", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "formatOutput", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "validateOnParse", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "resolveExternals", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "preserveWhiteSpace", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "recover", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "substituteEntities", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "firstElementChild", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "lastElementChild", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "childElementCount", type = "int", flags = VIRTUAL)
        })
public final class DomDocument {
    private DomDocument() {}

    @Builtin("__construct")
    public static void construct(
            @This NodeObject self, @Default("\"1.0\"") String version, @Default("\"\"") String encoding) {
        Document document = new Document();
        document.version = version;
        document.encoding = encoding.isEmpty() ? null : encoding;
        document.hasLegacyObjects = true;
        self.attach(document);
    }

    /** Returns the object of {@code node}, or false after raising an error if its name is invalid. */
    private static Object wrapIfNameIsValid(NodeObject self, Node node) {
        return XmlNames.isName(node.localName) ? self.wrap(node) : DomError.INVALID_CHARACTER.raise(node);
    }

    @Builtin("createAttribute")
    @PhpType("")
    public static Object createAttribute(@This NodeObject self, String localName) {
        return wrapIfNameIsValid(self, DomAttr.createEmpty(self.getDocument(), localName));
    }

    @Builtin("createAttributeNS")
    @PhpType("")
    public static Object createAttributeNs(@This NodeObject self, @Nullable String namespace, String qualifiedName) {
        Document document = self.getDocument();
        Element root = document.getDocumentElement();
        if (root == null) {
            BuiltinErrors.raiseWarning("Document Missing Root Element");
            return false;
        }
        QualifiedName name = QualifiedName.parseLegacy(namespace, qualifiedName);
        if (name == null
                || (qualifiedName.equals("xmlns")
                        != (name.prefix().isEmpty() && name.namespaceUri().equals(Namespaces.XMLNS))))
            return DomError.NAMESPACE.raise(document);
        Attribute attribute = DomAttr.createEmpty(document, name.localName());
        attribute.namespaceUri = name.namespaceUri();
        if (!name.namespaceUri().isEmpty()) attribute.prefix = DomElement.bindAttributeNamespace(root, name);
        return self.wrap(attribute);
    }

    @Builtin("createCDATASection")
    @PhpType("")
    public static Object createCdataSection(@This NodeObject self, String data) {
        return self.wrap(self.getDocument().createData(NodeType.CDATA, data));
    }

    @Builtin(value = "createComment", flags = Flags.TENTATIVE)
    @PhpType("DOMComment")
    public static Object createComment(@This NodeObject self, String data) {
        return self.wrap(self.getDocument().createData(NodeType.COMMENT, data));
    }

    @Builtin(value = "createDocumentFragment", flags = Flags.TENTATIVE)
    @PhpType("DOMDocumentFragment")
    public static Object createDocumentFragment(@This NodeObject self) {
        return self.wrap(self.getDocument().createFragment());
    }

    @Builtin("createElement")
    @PhpType("")
    public static Object createElement(@This NodeObject self, String localName, @Default("\"\"") String value) {
        Element element = new Element(self.getDocument(), "", "", localName);
        EscapedText.setContent(element, value);
        return wrapIfNameIsValid(self, element);
    }

    @Builtin("createElementNS")
    @PhpType("")
    public static Object createElementNs(
            @This NodeObject self, @Nullable String namespace, String qualifiedName, @Default("\"\"") String value) {
        QualifiedName name = QualifiedName.parseLegacy(namespace, qualifiedName);
        if (name == null) return DomError.NAMESPACE.raise(self.getNode());
        Element element = name.createElement(self.getDocument());
        EscapedText.setContent(element, value);
        return self.wrap(element);
    }

    @Builtin("createEntityReference")
    @PhpType("")
    public static Object createEntityReference(@This NodeObject self, String name) {
        return wrapIfNameIsValid(self, new Node(NodeType.ENTITY_REFERENCE, self.getDocument(), name));
    }

    @Builtin("createProcessingInstruction")
    @PhpType("")
    public static Object createProcessingInstruction(
            @This NodeObject self, String target, @Default("\"\"") String data) {
        return wrapIfNameIsValid(self, self.getDocument().createProcessingInstruction(target, data));
    }

    @Builtin(value = "createTextNode", flags = Flags.TENTATIVE)
    @PhpType("DOMText")
    public static Object createTextNode(@This NodeObject self, String data) {
        return self.wrap(self.getDocument().createData(NodeType.TEXT, data));
    }

    @Builtin(value = "getElementById", flags = Flags.TENTATIVE)
    @PhpType("?DOMElement")
    public static Object getElementById(@This NodeObject self, String elementId) {
        return self.wrap(self.getDocument().findElementById(elementId));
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

    @Builtin("importNode")
    @PhpType("")
    public static Object importNode(
            @This NodeObject self, @PhpType("DOMNode") NodeObject node, @Default("false") boolean deep) {
        Document document = self.getDocument();
        Node source = node.getNode();
        if (source instanceof Document) {
            BuiltinErrors.raiseWarning("Cannot import: Node Type Not Supported");
            return false;
        }
        if (source.document == document) return node;
        Node copy = NodeCopier.copyNode(source, document, deep);
        Element root = document.getDocumentElement();
        if (copy instanceof Attribute && !copy.namespaceUri.isEmpty() && root != null)
            copy.prefix = DomElement.bindAttributeNamespace(
                    root, new QualifiedName(copy.namespaceUri, copy.prefix, copy.localName));
        return self.wrap(copy);
    }

    @Builtin(value = "load", flags = Flags.TENTATIVE)
    public static boolean load(@This NodeObject self, String filename, @Default("0") long options) {
        long allOptions = addConfiguredOptions(self, options);
        String url = ResourceLoader.toDocumentUrl(self.getContext(), XmlArguments.checkPath(filename, 1));
        return replaceDocument(
                self,
                XmlParser.loadDocument(self.getContext(), url, allOptions, null, createReporter(self, allOptions)));
    }

    @Builtin(value = "loadXML", flags = Flags.TENTATIVE)
    public static boolean loadXml(@This NodeObject self, String source, @Default("0") long options) {
        long allOptions = addConfiguredOptions(self, options);
        return replaceDocument(
                self,
                XmlParser.parseDocument(
                        self.getContext(),
                        XmlArguments.checkNotEmpty(source, 1),
                        "",
                        allOptions,
                        null,
                        createReporter(self, allOptions)));
    }

    private static ErrorReporter createReporter(NodeObject self, long options) {
        return new ErrorReporter(self.getContext(), ErrorReporter.Style.LOCATED, options);
    }

    private static long addConfiguredOptions(NodeObject self, long options) {
        if (self.findNode() == null) return options;
        DocumentSettings settings = self.getDocument().settings;
        return options
                | (settings.validateOnParse ? LibxmlConstants.LIBXML_DTDVALID : 0)
                | (settings.resolveExternals ? LibxmlConstants.LIBXML_DTDATTR : 0)
                | (settings.substituteEntities ? LibxmlConstants.LIBXML_NOENT : 0)
                | (settings.preserveWhiteSpace ? 0 : LibxmlConstants.LIBXML_NOBLANKS)
                | (settings.recover ? LibxmlConstants.LIBXML_RECOVER : 0);
    }

    /** Makes {@code self} the object of {@code loaded}, unless that is null. The nodes of the previous document stay valid. */
    private static boolean replaceDocument(NodeObject self, @Nullable Document loaded) {
        if (loaded == null) return false;
        if (self.findNode() != null) {
            loaded.settings = self.getDocument().settings;
            self.getDocument().settings = new DocumentSettings();
        }
        loaded.hasLegacyObjects = true;
        self.attach(loaded);
        return true;
    }

    @Builtin(value = "normalizeDocument", flags = Flags.TENTATIVE)
    public static void normalizeDocument(@This NodeObject self) {
        NodeOperations.normalize(self.getNode());
    }

    @Builtin(value = "registerNodeClass", flags = Flags.TENTATIVE)
    @PhpType("true")
    public static boolean registerNodeClass(@This NodeObject self, String baseClass, @Nullable String extendedClass) {
        DocumentOperations.registerNodeClass(self, "DOMNode", baseClass, extendedClass);
        return true;
    }

    @Builtin(value = "save", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public static Object save(@This NodeObject self, String filename, @Default("0") long options) {
        return DocumentOperations.saveFile(
                self.getContext(), XmlArguments.checkPath(filename, 1), saveXml(self, null, options));
    }

    @Builtin(value = "loadHTML", flags = Flags.TENTATIVE)
    public static boolean loadHtml(@This NodeObject self, String source, @Default("0") long options) {
        return replaceDocument(
                self,
                LegacyHtmlParser.parse(
                        XmlArguments.checkNotEmpty(source, 1), "", options, createReporter(self, options)));
    }

    @Builtin(value = "loadHTMLFile", flags = Flags.TENTATIVE)
    public static boolean loadHtmlFile(@This NodeObject self, String filename, @Default("0") long options) {
        ErrorReporter errors = createReporter(self, options);
        String source =
                new ResourceLoader(self.getContext(), errors, options).load(null, XmlArguments.checkPath(filename, 1));
        return source != null && replaceDocument(self, LegacyHtmlParser.parse(source, filename, options, errors));
    }

    @Builtin(value = "saveHTML", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public static Object saveHtml(
            @This NodeObject self, @Default("null") @PhpType("?DOMNode") @Nullable NodeObject node) {
        Document document = self.getDocument();
        if (node == null) return LegacyHtmlSerializer.serializeDocument(document, document.settings.formatOutput);
        if (node.getDocument() != document) return DomError.WRONG_DOCUMENT.raise(document);
        return LegacyHtmlSerializer.serializeNode(node.getNode(), document.settings.formatOutput);
    }

    @Builtin(value = "saveHTMLFile", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public static Object saveHtmlFile(@This NodeObject self, String filename) {
        return DocumentOperations.saveFile(
                self.getContext(), XmlArguments.checkPath(filename, 1), saveHtml(self, null));
    }

    @Builtin(value = "saveXML", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public static Object saveXml(
            @This NodeObject self,
            @Default("null") @PhpType("?DOMNode") @Nullable NodeObject node,
            @Default("0") long options) {
        return DocumentOperations.saveXml(self.getDocument(), NodeObject.toNode(node), options);
    }

    @Builtin(value = "schemaValidate", flags = Flags.TENTATIVE)
    public static boolean schemaValidate(@This NodeObject self, String filename, @Default("0") long flags) {
        return DocumentOperations.validate(self, Schemas.Language.XML_SCHEMA, filename, true, flags);
    }

    @Builtin(value = "schemaValidateSource", flags = Flags.TENTATIVE)
    public static boolean schemaValidateSource(@This NodeObject self, String source, @Default("0") long flags) {
        return DocumentOperations.validate(self, Schemas.Language.XML_SCHEMA, source, false, flags);
    }

    @Builtin(value = "relaxNGValidate", flags = Flags.TENTATIVE)
    public static boolean relaxNgValidate(@This NodeObject self, String filename) {
        return DocumentOperations.validate(self, Schemas.Language.RELAX_NG, filename, true, 0);
    }

    @Builtin(value = "relaxNGValidateSource", flags = Flags.TENTATIVE)
    public static boolean relaxNgValidateSource(@This NodeObject self, String source) {
        return DocumentOperations.validate(self, Schemas.Language.RELAX_NG, source, false, 0);
    }

    @Builtin(value = "validate", flags = Flags.TENTATIVE)
    public static boolean validate(@This NodeObject self) {
        return DocumentOperations.validateDtd(self);
    }

    @Builtin(value = "xinclude", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public static Object xinclude(@This NodeObject self, @Default("0") long options) {
        long count = DocumentOperations.processXIncludes(self, options);
        return count == 0 ? (Object) false : (Object) count;
    }

    @Builtin(value = "adoptNode", flags = Flags.TENTATIVE)
    @PhpType("DOMNode|false")
    public static Object adoptNode(@This NodeObject self, @PhpType("DOMNode") NodeObject node) {
        return NodeOperations.adoptNode(self.getDocument(), node.getNode()) ? node : false;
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
}
