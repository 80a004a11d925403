package phpjvm.stdlib.xmlreader;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.VirtualPropertyObject;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.parse.XIncludeProcessor;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.parse.XmlSource;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeCopier;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.validate.Schema;
import phpjvm.stdlib.libxml.validate.Schemas;
import phpjvm.stdlib.libxml.write.XmlSerializer;
import phpjvm.stdlib.standard.stream.PhpStream;

/** XMLReader. */
@BuiltinClass(
        value = "XMLReader",
        flags = Flags.NOT_CLONEABLE,
        properties = {
            @BuiltinClass.Prop(name = "attributeCount", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "baseURI", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "depth", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "hasAttributes", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "hasValue", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "isDefault", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "isEmptyElement", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "localName", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "name", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "namespaceURI", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nodeType", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "prefix", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "value", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "xmlLang", type = "string", flags = VIRTUAL)
        })
public class XmlReader extends VirtualPropertyObject {
    @BuiltinConstant
    public static final long NONE = 0;

    @BuiltinConstant
    public static final long ELEMENT = 1;

    @BuiltinConstant
    public static final long ATTRIBUTE = 2;

    @BuiltinConstant
    public static final long TEXT = 3;

    @BuiltinConstant
    public static final long CDATA = 4;

    @BuiltinConstant
    public static final long ENTITY_REF = 5;

    @BuiltinConstant
    public static final long ENTITY = 6;

    @BuiltinConstant
    public static final long PI = 7;

    @BuiltinConstant
    public static final long COMMENT = 8;

    @BuiltinConstant
    public static final long DOC = 9;

    @BuiltinConstant
    public static final long DOC_TYPE = 10;

    @BuiltinConstant
    public static final long DOC_FRAGMENT = 11;

    @BuiltinConstant
    public static final long NOTATION = 12;

    @BuiltinConstant
    public static final long WHITESPACE = 13;

    @BuiltinConstant
    public static final long SIGNIFICANT_WHITESPACE = 14;

    @BuiltinConstant
    public static final long END_ELEMENT = 15;

    @BuiltinConstant
    public static final long END_ENTITY = 16;

    @BuiltinConstant
    public static final long XML_DECLARATION = 17;

    @BuiltinConstant
    public static final long LOADDTD = 1;

    @BuiltinConstant
    public static final long DEFAULTATTRS = 2;

    @BuiltinConstant
    public static final long VALIDATE = 3;

    @BuiltinConstant
    public static final long SUBST_ENTITIES = 4;

    private static final int READ_SIZE = 8192;

    private @Nullable XmlSource source;
    private String url = "";
    private long options;

    /** An owned reference. */
    private @Nullable PhpStream stream;

    private @Nullable Schema schema;
    private boolean matchesSchema;

    /** Null until the first read. */
    private @Nullable TreeCursor cursor;

    /** The namespace declarations and attributes of the current element, once they have been listed. */
    private @Nullable List<Attribute> attributes;

    /** The index of the current attribute, or -1. */
    private int attributeIndex = -1;

    public XmlReader(PhpClass cls) {
        super(cls);
    }

    private @Nullable Node getCurrentNode() {
        return attributeIndex >= 0 ? getAttributes().get(attributeIndex) : getTreeNode();
    }

    private @Nullable Node getTreeNode() {
        return cursor == null ? null : cursor.getNode();
    }

    private List<Attribute> getAttributes() {
        if (attributes != null) return attributes;
        List<Attribute> listed = new ArrayList<>();
        if (getTreeNode() instanceof Element element) {
            element.getDeclarations()
                    .forEach((prefix, uri) -> listed.add(Namespaces.createAttribute(element.document, prefix, uri)));
            listed.addAll(element.getAttributes());
        }
        attributes = listed;
        return listed;
    }

    @Override
    protected final Object readProperty(String name) {
        Node node = getCurrentNode();
        boolean atElement = node instanceof Element && cursor != null && !cursor.isAtEndTag();
        return switch (name) {
            case "attributeCount" -> atElement ? (long) getAttributes().size() : 0L;
            case "hasAttributes" -> node instanceof Element && !getAttributes().isEmpty();
            case "baseURI" -> node == null ? "" : Objects.requireNonNullElse(node.document.url, "");
            case "depth" -> cursor == null ? 0L : (long) cursor.getDepth() + (attributeIndex >= 0 ? 1 : 0);
            case "hasValue" -> node != null && (node.hasData() || node instanceof Attribute);
            case "value" -> node != null && (node.hasData() || node instanceof Attribute) ? node.getTextContent() : "";
            case "isDefault" -> false;
            case "isEmptyElement" -> atElement && node instanceof Element element && element.selfClosing;
            case "localName" -> node == null ? "" : node.localName.isEmpty() ? node.getDomName() : node.localName;
            case "name" -> node == null ? "" : node.getDomName();
            case "namespaceURI" -> node == null ? "" : node.namespaceUri;
            case "prefix" -> node == null ? "" : node.prefix;
            case "nodeType" ->
                node == null
                        ? NONE
                        : node instanceof Element && !atElement
                                ? END_ELEMENT
                                : node.type == NodeType.TEXT && node.isBlank()
                                        ? SIGNIFICANT_WHITESPACE
                                        : (long) node.type.code;
            default -> findLanguage();
        };
    }

    private String findLanguage() {
        for (Node node = getTreeNode(); node != null; node = node.parent) {
            Attribute language = node instanceof Element element ? element.findAttribute(Namespaces.XML, "lang") : null;
            if (language != null) return language.getTextContent();
        }
        return "";
    }

    @Builtin(value = "close", flags = Flags.TENTATIVE)
    @PhpType("true")
    public boolean close() {
        PhpStream previous = stream;
        source = null;
        stream = null;
        schema = null;
        cursor = null;
        attributes = null;
        attributeIndex = -1;
        RefCounts.release(previous);
        return true;
    }

    private int findAttribute(Predicate<Attribute> condition) {
        List<Attribute> all = getAttributes();
        for (int i = 0; i < all.size(); i++) if (condition.test(all.get(i))) return i;
        return -1;
    }

    private int findAttribute(String name) {
        XmlArguments.checkNotEmpty(name, 1);
        return findAttribute(attribute -> attribute.getQualifiedName().equals(name));
    }

    private int findAttribute(String localName, String namespace) {
        XmlArguments.checkNotEmpty(localName, 1);
        XmlArguments.checkNotEmpty(namespace, 2);
        return findAttribute(
                attribute -> attribute.localName.equals(localName) && attribute.namespaceUri.equals(namespace));
    }

    @Builtin(value = "getAttribute", flags = Flags.TENTATIVE)
    public @Nullable String getAttribute(String name) {
        return getAttributeNo(findAttribute(name));
    }

    @Builtin(value = "getAttributeNo", flags = Flags.TENTATIVE)
    public @Nullable String getAttributeNo(long index) {
        return attributeIndex < 0 && index >= 0 && index < getAttributes().size()
                ? getAttributes().get((int) index).getTextContent()
                : null;
    }

    @Builtin(value = "getAttributeNs", flags = Flags.TENTATIVE)
    public @Nullable String getAttributeNs(String name, String namespace) {
        return getAttributeNo(findAttribute(name, namespace));
    }

    private long toOption(long property) {
        if (source != null && property == LOADDTD) return LibxmlConstants.LIBXML_DTDLOAD;
        if (source != null && property == DEFAULTATTRS) return LibxmlConstants.LIBXML_DTDATTR;
        if (source != null && property == VALIDATE) return LibxmlConstants.LIBXML_DTDVALID;
        if (source != null && property == SUBST_ENTITIES) return LibxmlConstants.LIBXML_NOENT;
        throw BuiltinErrors.newArgumentValueError(1, "must be a valid parser property");
    }

    @Builtin(value = "getParserProperty", flags = Flags.TENTATIVE)
    public boolean getParserProperty(long property) {
        if (source == null) throw Errors.newError("Cannot access parser properties before loading data");
        return (options & toOption(property)) != 0;
    }

    @Builtin(value = "isValid", flags = Flags.TENTATIVE)
    public boolean isValid() {
        if (schema != null) return cursor == null || matchesSchema;
        return source != null
                && (options & LibxmlConstants.LIBXML_DTDVALID) != 0
                && (cursor == null || cursor.isValid());
    }

    @Builtin(value = "lookupNamespace", flags = Flags.TENTATIVE)
    public @Nullable String lookupNamespace(String prefix) {
        return Namespaces.findUri(getTreeNode(), XmlArguments.checkNotEmpty(prefix, 1));
    }

    @Builtin(value = "moveToAttribute", flags = Flags.TENTATIVE)
    public boolean moveToAttribute(String name) {
        return selectAttribute(findAttribute(name));
    }

    @Builtin(value = "moveToAttributeNo", flags = Flags.TENTATIVE)
    public boolean moveToAttributeNo(long index) {
        attributeIndex = -1;
        return selectAttribute(index);
    }

    /** Moves to the attribute at {@code index}. Returns false, and stays, if there is none. */
    private boolean selectAttribute(long index) {
        if (index < 0 || index >= getAttributes().size()) return false;
        attributeIndex = (int) index;
        return true;
    }

    @Builtin(value = "moveToAttributeNs", flags = Flags.TENTATIVE)
    public boolean moveToAttributeNs(String name, String namespace) {
        return selectAttribute(findAttribute(name, namespace));
    }

    @Builtin(value = "moveToElement", flags = Flags.TENTATIVE)
    public boolean moveToElement() {
        boolean moves = attributeIndex >= 0;
        attributeIndex = -1;
        return moves;
    }

    @Builtin(value = "moveToFirstAttribute", flags = Flags.TENTATIVE)
    public boolean moveToFirstAttribute() {
        return selectAttribute(0);
    }

    @Builtin(value = "moveToNextAttribute", flags = Flags.TENTATIVE)
    public boolean moveToNextAttribute() {
        return selectAttribute(attributeIndex + 1L);
    }

    @Builtin(value = "read", flags = Flags.TENTATIVE)
    public boolean read() {
        return advance(false);
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    public boolean next(@Default("null") @Nullable String name) {
        boolean moved = advance(true);
        while (moved && name != null && !name.equals(readProperty("localName"))) moved = advance(true);
        return moved;
    }

    private boolean advance(boolean skipsSubtree) {
        if (source == null) throw Errors.newError("Data must be loaded before reading");
        attributes = null;
        attributeIndex = -1;
        TreeCursor active = cursor != null ? cursor : openCursor(source);
        return active.advance(skipsSubtree);
    }

    private TreeCursor openCursor(XmlSource input) {
        Document document = new Document();
        document.url = url;
        ErrorReporter errors = new ErrorReporter(getContext(), ErrorReporter.Style.VERBOSE, options);
        TreeCursor opened =
                new TreeCursor(document, new XmlParser(getContext(), input, document, url, options, errors));
        cursor = opened;
        // Schema validation and XInclude need the whole tree.
        if ((options & LibxmlConstants.LIBXML_XINCLUDE) != 0 && opened.completeSubtree(document))
            XIncludeProcessor.process(getContext(), document, options, errors);
        Schema required = schema;
        if (required != null)
            matchesSchema = opened.completeSubtree(document)
                    && required.validate(document, ErrorReporter.createPlain(getContext()));
        return opened;
    }

    private static @Nullable Charset findCharset(@Nullable String encoding) {
        Charset charset = encoding == null ? null : Encodings.findCharset(XmlArguments.checkNoNul(encoding, 2));
        if (encoding != null && charset == null)
            throw BuiltinErrors.newArgumentValueError(2, "must be a valid character encoding");
        return charset;
    }

    private void setInput(XmlSource input, String baseUrl, long flags) {
        close();
        source = input;
        url = baseUrl;
        options = flags;
    }

    /** Reads from {@code input}, and takes over the caller's reference to it. */
    private void setStream(PhpStream input, @Nullable Charset charset, String baseUrl, long flags) {
        setInput(
                new XmlSource(
                        () -> input.isClosed() ? "" : Objects.requireNonNullElse(input.read(READ_SIZE), ""), charset),
                baseUrl,
                flags);
        stream = input;
    }

    private static XmlReader instantiate(Caller caller) {
        PhpClass called = caller.receiver() == null
                ? caller.context().classes.requireClass("XMLReader")
                : Caller.getReceiverClass(caller.receiver());
        return (XmlReader) called.newInstance();
    }

    /** Applies {@code initializer} to the receiver and returns true or, in a static call, returns a new initialized reader. */
    private static Object initializeReceiver(Caller caller, Consumer<XmlReader> initializer) {
        XmlReader reader = caller.receiver() instanceof XmlReader receiver ? receiver : instantiate(caller);
        initializer.accept(reader);
        return reader == caller.receiver() ? true : reader;
    }

    @Builtin("open")
    @PhpType("")
    public static Object open(
            Caller caller, String uri, @Default("null") @Nullable String encoding, @Default("0") long flags) {
        String path = ResourceLoader.toDocumentUrl(caller.context(), XmlArguments.checkPath(uri, 1));
        Charset charset = findCharset(encoding);
        PhpStream input = ResourceLoader.openForReading(caller.context(), path);
        if (input != null) return initializeReceiver(caller, reader -> reader.setStream(input, charset, path, flags));
        BuiltinErrors.raiseWarning("Unable to open source data");
        return false;
    }

    @Builtin("fromUri")
    @PhpType("static")
    public static PhpObject fromUri(
            Caller caller, String uri, @Default("null") @Nullable String encoding, @Default("0") long flags) {
        String path = ResourceLoader.toDocumentUrl(caller.context(), XmlArguments.checkPath(uri, 1));
        Charset charset = findCharset(encoding);
        PhpStream input = ResourceLoader.openForReading(caller.context(), path);
        if (input == null) throw Errors.newError("Unable to open source data");
        try {
            return createForStream(caller, input, charset, path, flags);
        } finally {
            input.release();
        }
    }

    @Builtin("fromStream")
    @PhpType("static")
    public static PhpObject fromStream(
            Caller caller,
            Resource stream,
            @Default("null") @Nullable String encoding,
            @Default("0") long flags,
            @Default("null") @Nullable String documentUri) {
        PhpStream input = PhpStream.of(stream, 1);
        Charset charset = findCharset(encoding);
        return createForStream(
                caller, input, charset, documentUri == null ? "" : XmlArguments.checkNoNul(documentUri, 4), flags);
    }

    private static XmlReader createForStream(
            Caller caller, PhpStream input, @Nullable Charset charset, String baseUrl, long flags) {
        XmlReader reader = instantiate(caller);
        reader.setStream(RefCounts.retainAndGet(input), charset, baseUrl, flags);
        return reader;
    }

    /** Returns the current node with its whole subtree parsed, or null. */
    private @Nullable Node completeCurrentNode() {
        Node node = getTreeNode();
        return cursor != null && node != null && cursor.completeSubtree(node) ? node : null;
    }

    private static String serializeCopy(Node node) {
        return Objects.requireNonNull(
                XmlSerializer.serialize(NodeCopier.copyNode(node, node.document, true), false, 0));
    }

    @Builtin(value = "readInnerXml", flags = Flags.TENTATIVE)
    public String readInnerXml() {
        Node node = completeCurrentNode();
        StringBuilder xml = new StringBuilder();
        for (Node child = node == null ? null : node.firstChild; child != null; child = child.next)
            xml.append(serializeCopy(child));
        return xml.toString();
    }

    @Builtin(value = "readOuterXml", flags = Flags.TENTATIVE)
    public String readOuterXml() {
        Node node = completeCurrentNode();
        return node == null ? "" : serializeCopy(node);
    }

    @Builtin(value = "readString", flags = Flags.TENTATIVE)
    public String readString() {
        Node node = attributeIndex >= 0 ? getCurrentNode() : completeCurrentNode();
        return node == null || node instanceof Declaration ? "" : node.getTextContent();
    }

    @Builtin(value = "setSchema", flags = Flags.TENTATIVE)
    public boolean setSchema(@Nullable String filename) {
        if (filename != null) XmlArguments.checkPath(filename, 1);
        if (source == null) throw Errors.newError("Schema must be set prior to reading");
        return loadSchema(Schemas.Language.XML_SCHEMA, filename, true);
    }

    @Builtin(value = "setParserProperty", flags = Flags.TENTATIVE)
    public boolean setParserProperty(long property, boolean value) {
        long option = toOption(property);
        options = value ? options | option : options & ~option;
        return true;
    }

    @Builtin(value = "setRelaxNGSchema", flags = Flags.TENTATIVE)
    public boolean setRelaxNgSchema(@Nullable String filename) {
        return loadSchema(
                Schemas.Language.RELAX_NG, filename == null ? null : XmlArguments.checkPath(filename, 1), true);
    }

    @Builtin(value = "setRelaxNGSchemaSource", flags = Flags.TENTATIVE)
    public boolean setRelaxNgSchemaSource(@Nullable String source) {
        return loadSchema(
                Schemas.Language.RELAX_NG, source == null ? null : XmlArguments.checkNotEmpty(source, 1), false);
    }

    private boolean loadSchema(Schemas.Language language, @Nullable String definition, boolean isFile) {
        boolean applicable = source != null && (cursor == null || definition == null);
        if (applicable)
            schema = definition == null ? null : Schemas.load(getContext(), language, definition, isFile, 0);
        if (applicable && (schema != null || definition == null)) return true;
        BuiltinErrors.raiseWarning("Schema contains errors");
        return false;
    }

    private void setString(String xml, @Nullable Charset charset, long flags) {
        setInput(XmlSource.of(xml, charset), ResourceLoader.getDefaultBase(getContext()), flags);
    }

    @Builtin("XML")
    @PhpType("")
    public static Object openString(
            Caller caller, String source, @Default("null") @Nullable String encoding, @Default("0") long flags) {
        XmlArguments.checkNotEmpty(source, 1);
        Charset charset = findCharset(encoding);
        return initializeReceiver(caller, reader -> reader.setString(source, charset, flags));
    }

    @Builtin("fromString")
    @PhpType("static")
    public static PhpObject fromString(
            Caller caller, String source, @Default("null") @Nullable String encoding, @Default("0") long flags) {
        XmlArguments.checkNotEmpty(source, 1);
        Charset charset = findCharset(encoding);
        XmlReader reader = instantiate(caller);
        reader.setString(source, charset, flags);
        return reader;
    }

    @Builtin(value = "expand", flags = Flags.TENTATIVE)
    @PhpType("DOMNode|false")
    public Object expand(@Default("null") @PhpType("?DOMNode") @Nullable NodeObject baseNode) {
        Document target = baseNode == null ? Document.createPlaceholder() : baseNode.getDocument();
        if (source == null) throw Errors.newError("Data must be loaded before expanding");
        Node node = completeCurrentNode();
        if (node != null) return NodeObject.of(getContext(), NodeCopier.copyNode(node, target, true));
        BuiltinErrors.raiseWarning("An Error Occurred while expanding");
        return false;
    }

    @Override
    protected final void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(stream);
    }
}
