package phpjvm.stdlib.dom.modern;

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
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.dom.DocumentOperations;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.html.HtmlInput;
import phpjvm.stdlib.libxml.html.StandardHtmlParser;
import phpjvm.stdlib.libxml.html.StandardHtmlSerializer;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** Dom\HTMLDocument. */
@BuiltinClass(value = "Dom\\HTMLDocument", parent = "Dom\\Document", flags = Flags.FINAL)
public final class ModernHtmlDocument {
    private static final long VALID_OPTIONS = LibxmlConstants.LIBXML_NOERROR
            | LibxmlConstants.LIBXML_COMPACT
            | LibxmlConstants.LIBXML_HTML_NOIMPLIED
            | StandardHtmlParser.NO_DEFAULT_NAMESPACE;

    private ModernHtmlDocument() {}

    @Builtin("createEmpty")
    @PhpType("Dom\\HTMLDocument")
    public static PhpObject createEmpty(Context context, @Default("\"UTF-8\"") String encoding) {
        if (HtmlInput.findStandardEncoding(XmlArguments.checkNoNul(encoding, 1)) == null)
            throw ModernDocument.createEncodingError(1);
        return NodeObject.of(context, StandardHtmlParser.createDocument(encoding));
    }

    @Builtin("createFromFile")
    @PhpType("Dom\\HTMLDocument")
    public static PhpObject createFromFile(
            Context context,
            String path,
            @Default("0") long options,
            @Default("null") @Nullable String overrideEncoding) {
        ModernDocument.checkSourcePath(path);
        String encoding = checkOptions(options, overrideEncoding);
        Streams streams = Streams.of(context);
        PhpStream stream = streams.openRetained(path, "rb", false, streams.resolveStreamContext(null));
        if (stream == null) throw ModernDocument.createOpenError(path);
        String source;
        try {
            source = stream.readAll(Long.MAX_VALUE);
        } finally {
            stream.release();
        }
        Document document =
                StandardHtmlParser.parseDocument(source, path, options, encoding, ErrorReporter.createPlain(context));
        String url = ResourceLoader.toDocumentUrl(context, path);
        document.url = url.startsWith("/") ? "file://" + url.replace(" ", "%20") : url;
        return NodeObject.of(context, document);
    }

    @Builtin("createFromString")
    @PhpType("Dom\\HTMLDocument")
    public static PhpObject createFromString(
            Context context,
            String source,
            @Default("0") long options,
            @Default("null") @Nullable String overrideEncoding) {
        return NodeObject.of(
                context,
                StandardHtmlParser.parseDocument(
                        source,
                        "",
                        options,
                        checkOptions(options, overrideEncoding),
                        ErrorReporter.createPlain(context)));
    }

    /** Validates the second and third arguments, and returns the standard name of {@code overrideEncoding}. */
    private static @Nullable String checkOptions(long options, @Nullable String overrideEncoding) {
        if ((options & ~VALID_OPTIONS) != 0)
            throw BuiltinErrors.newArgumentValueError(
                    2,
                    "contains invalid flags (allowed flags: LIBXML_NOERROR, LIBXML_COMPACT, LIBXML_HTML_NOIMPLIED, Dom\\HTML_NO_DEFAULT_NS)");
        if (overrideEncoding == null) return null;
        String encoding = HtmlInput.findStandardEncoding(XmlArguments.checkNoNul(overrideEncoding, 3));
        if (encoding == null) throw ModernDocument.createEncodingError(3);
        return encoding;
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

    @Builtin("saveHtml")
    public static String saveHtml(
            @This NodeObject self, @Default("null") @PhpType("?Dom\\Node") @Nullable NodeObject node) {
        Document document = self.getDocument();
        if (node != null && node.getDocument() != document) throw DomError.WRONG_DOCUMENT.toException();
        String encoding =
                Objects.requireNonNull(HtmlInput.findStandardEncoding(Objects.requireNonNull(document.encoding)));
        String html = StandardHtmlSerializer.serialize(node != null ? node.getNode() : document, false);
        return Encodings.encode(Bytes.fromJava(Bytes.toJava(html)), Charset.forName(encoding), _ -> "?");
    }

    @Builtin("saveHtmlFile")
    @PhpType("int|false")
    public static Object saveHtmlFile(@This NodeObject self, String filename) {
        return ResourceLoader.save(self.getContext(), XmlArguments.checkPath(filename, 1), saveHtml(self, null));
    }
}
