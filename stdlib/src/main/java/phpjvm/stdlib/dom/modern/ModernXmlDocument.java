package phpjvm.stdlib.dom.modern;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import java.nio.charset.Charset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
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
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Dom\XMLDocument. */
@BuiltinClass(
        value = "Dom\\XMLDocument",
        parent = "Dom\\Document",
        flags = Flags.FINAL,
        properties = {
            @BuiltinClass.Prop(name = "xmlEncoding", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "xmlStandalone", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "xmlVersion", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "formatOutput", type = "bool", flags = VIRTUAL)
        })
public final class ModernXmlDocument {
    private static final long VALID_OPTIONS = LibxmlConstants.LIBXML_RECOVER
            | LibxmlConstants.LIBXML_NOENT
            | LibxmlConstants.LIBXML_NO_XXE
            | LibxmlConstants.LIBXML_DTDLOAD
            | LibxmlConstants.LIBXML_DTDATTR
            | LibxmlConstants.LIBXML_DTDVALID
            | LibxmlConstants.LIBXML_NOERROR
            | LibxmlConstants.LIBXML_NOWARNING
            | LibxmlConstants.LIBXML_NOBLANKS
            | LibxmlConstants.LIBXML_XINCLUDE
            | LibxmlConstants.LIBXML_NSCLEAN
            | LibxmlConstants.LIBXML_NOCDATA
            | LibxmlConstants.LIBXML_NONET
            | LibxmlConstants.LIBXML_PEDANTIC
            | LibxmlConstants.LIBXML_COMPACT
            | LibxmlConstants.LIBXML_PARSEHUGE
            | LibxmlConstants.LIBXML_BIGLINES;

    private ModernXmlDocument() {}

    static Document createDocument(String version, String encoding) {
        Document document = new Document();
        document.isModern = true;
        document.version = version;
        document.encoding = encoding;
        return document;
    }

    @Builtin("createEmpty")
    @PhpType("Dom\\XMLDocument")
    public static PhpObject createEmpty(
            Context context, @Default("\"1.0\"") String version, @Default("\"UTF-8\"") String encoding) {
        if (Encodings.findCharset(XmlArguments.checkNoNul(encoding, 2)) == null)
            throw BuiltinErrors.newArgumentValueError(2, "is not a valid document encoding");
        return NodeObject.of(context, createDocument(version, encoding));
    }

    @Builtin("createFromFile")
    @PhpType("Dom\\XMLDocument")
    public static PhpObject createFromFile(
            Context context,
            String path,
            @Default("0") long options,
            @Default("null") @Nullable String overrideEncoding) {
        String url = ResourceLoader.toDocumentUrl(
                context, XmlArguments.checkNotEmpty(ModernDocument.checkSourcePath(path), 1));
        Charset charset = checkOptions(options, overrideEncoding);
        String source = new ResourceLoader(context, ErrorReporter.createPlain(context), options).load(null, url);
        if (source == null) throw ModernDocument.createOpenError(path);
        Document document = parse(context, source, url, options, charset, overrideEncoding);
        if (url.startsWith("/")) document.url = "file://" + url.replace(" ", "%20");
        return NodeObject.of(context, document);
    }

    @Builtin("createFromString")
    @PhpType("Dom\\XMLDocument")
    public static PhpObject createFromString(
            Context context,
            String source,
            @Default("0") long options,
            @Default("null") @Nullable String overrideEncoding) {
        return NodeObject.of(
                context,
                parse(
                        context,
                        XmlArguments.checkNotEmpty(source, 1),
                        "",
                        options,
                        checkOptions(options, overrideEncoding),
                        overrideEncoding));
    }

    /** Validates the second and third arguments, and returns the charset of {@code overrideEncoding}. */
    private static @Nullable Charset checkOptions(long options, @Nullable String overrideEncoding) {
        if ((options & ~VALID_OPTIONS) != 0) {
            throw BuiltinErrors.newArgumentValueError(
                    2,
                    "contains invalid flags (allowed flags: LIBXML_RECOVER, LIBXML_NOENT, LIBXML_NO_XXE, LIBXML_DTDLOAD,"
                            + " LIBXML_DTDATTR, LIBXML_DTDVALID, LIBXML_NOERROR, LIBXML_NOWARNING, LIBXML_NOBLANKS, LIBXML_XINCLUDE, LIBXML_NSCLEAN,"
                            + " LIBXML_NOCDATA, LIBXML_NONET, LIBXML_PEDANTIC, LIBXML_COMPACT, LIBXML_PARSEHUGE, LIBXML_BIGLINES)");
        }
        if (overrideEncoding == null) return null;
        Charset charset = Encodings.findCharset(XmlArguments.checkNoNul(overrideEncoding, 3));
        if (charset == null) throw ModernDocument.createEncodingError(3);
        return charset;
    }

    private static Document parse(
            Context context,
            String source,
            String file,
            long options,
            @Nullable Charset charset,
            @Nullable String encoding) {
        Document document = XmlParser.parseDocument(
                context,
                source,
                file,
                options,
                charset,
                new ErrorReporter(context, ErrorReporter.Style.LOCATED, options));
        if (document == null) throw DomError.SYNTAX.toException("XML fragment is not well-formed");
        document.isModern = true;
        if (encoding != null || document.encoding == null)
            document.encoding = Objects.requireNonNullElse(encoding, "UTF-8");
        Namespaces.convertToAttributes(document);
        return document;
    }

    @Builtin("createEntityReference")
    @PhpType("Dom\\EntityReference")
    public static Object createEntityReference(@This NodeObject self, String name) {
        return self.wrap(new Node(NodeType.ENTITY_REFERENCE, self.getDocument(), QualifiedName.requireName(name)));
    }

    @Builtin("validate")
    public static boolean validate(@This NodeObject self) {
        return DocumentOperations.validateDtd(self);
    }

    @Builtin("xinclude")
    public static long xinclude(@This NodeObject self, @Default("0") long options) {
        long count = DocumentOperations.processXIncludes(self, options);
        if (count < 0) throw DomError.INVALID_MODIFICATION.toException();
        return count;
    }

    @Builtin("saveXml")
    @PhpType("string|false")
    public static Object saveXml(
            @This NodeObject self,
            @Default("null") @PhpType("?Dom\\Node") @Nullable NodeObject node,
            @Default("0") long options) {
        return DocumentOperations.saveXml(self.getDocument(), NodeObject.toNode(node), options);
    }

    @Builtin("saveXmlFile")
    @PhpType("int|false")
    public static Object saveXmlFile(@This NodeObject self, String filename, @Default("0") long options) {
        return DocumentOperations.saveFile(
                self.getContext(), XmlArguments.checkPath(filename, 1), saveXml(self, null, options));
    }
}
