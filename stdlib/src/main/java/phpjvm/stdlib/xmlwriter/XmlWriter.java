package phpjvm.stdlib.xmlwriter;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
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
import phpjvm.stdlib.core.CoreConstants;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.XmlNames;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.stream.Streams;

/** XMLWriter. */
@BuiltinClass(value = "XMLWriter", flags = Flags.NOT_CLONEABLE)
public class XmlWriter extends PhpObject {
    /** Output to a stream is written once this many bytes are buffered. */
    private static final int FLUSH_THRESHOLD = 4000;

    private @Nullable MarkupWriter writer;

    /** An owned reference, or null for output to memory. */
    private @Nullable PhpStream stream;

    public XmlWriter(PhpClass cls) {
        super(cls);
    }

    private MarkupWriter getWriter() {
        if (writer == null) throw Errors.newError("Invalid or uninitialized XMLWriter object");
        if (stream != null && writer.getBufferedLength() >= FLUSH_THRESHOLD) flushStream();
        return writer;
    }

    private long flushStream() {
        if (writer == null || stream == null) return 0;
        String output = writer.readOutput(true);
        return output.isEmpty() ? 0 : stream.isClosed() ? -1 : stream.write(output);
    }

    /** Starts a new document in {@code target}, or in memory if that is null. */
    private void open(@Nullable PhpStream target) {
        flushStream();
        PhpStream previous = stream;
        RefCounts.retain(target);
        stream = target;
        writer = new MarkupWriter();
        // The destructor writes the buffered output, also at the end of the program.
        if (target != null) requestDestructor();
        RefCounts.release(previous);
    }

    @Override
    protected final void runDestructor() {
        try {
            if (cls.findMethod("__destruct") != null) super.runDestructor();
        } finally {
            flushStream();
        }
    }

    @Override
    protected final void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(stream);
    }

    private static XmlWriter instantiate(Caller caller, @Nullable PhpStream target) {
        PhpClass called = caller.receiver() == null
                ? caller.context().classes.requireClass("XMLWriter")
                : Caller.getReceiverClass(caller.receiver());
        XmlWriter created = (XmlWriter) called.newInstance();
        created.open(target);
        return created;
    }

    /** Returns false if {@code uri} is a plain path in a directory that does not exist. */
    private static boolean isResolvable(Context context, String uri) {
        String path = ResourceLoader.toDocumentUrl(context, XmlArguments.checkPath(uri, 1));
        Streams streams = Streams.of(context);
        if (path.length() >= CoreConstants.PHP_MAXPATHLEN || uri.matches("(?i)file://(localhost)?/?")) return false;
        return !path.startsWith("/")
                || streams.stat(path.substring(0, path.lastIndexOf('/') + 1), StreamConstants.STREAM_URL_STAT_QUIET)
                        != null;
    }

    /** The argument number is that of the function form, as in PHP. */
    private static String checkName(String name, int argumentNumber, String kind) {
        if (XmlNames.isName(name)) return name;
        throw BuiltinErrors.newArgumentValueError(
                argumentNumber, "must be a valid " + kind + ", \"" + name + "\" given");
    }

    @Builtin(value = "openUri", flags = Flags.TENTATIVE)
    public boolean openUri(String uri) {
        if (!isResolvable(getContext(), uri)) {
            BuiltinErrors.raiseWarning("Unable to resolve file path");
            return false;
        }
        PhpStream target = ResourceLoader.openForWriting(getContext(), uri);
        if (target == null) return false;
        open(target);
        target.release();
        return true;
    }

    @Builtin("toUri")
    @PhpType("static")
    public static PhpObject toUri(Caller caller, String uri) {
        if (!isResolvable(caller.context(), uri))
            throw BuiltinErrors.newArgumentValueError(1, "must resolve to a valid file path");
        PhpStream target = ResourceLoader.openForWriting(caller.context(), uri);
        if (target == null) throw Errors.newError("Could not construct libxml writer");
        try {
            return instantiate(caller, target);
        } finally {
            target.release();
        }
    }

    @Builtin(value = "openMemory", flags = Flags.TENTATIVE)
    public boolean openMemory() {
        open(null);
        return true;
    }

    @Builtin("toMemory")
    @PhpType("static")
    public static PhpObject toMemory(Caller caller) {
        return instantiate(caller, null);
    }

    @Builtin("toStream")
    @PhpType("static")
    public static PhpObject toStream(Caller caller, Resource stream) {
        return instantiate(caller, PhpStream.of(stream, 1));
    }

    @Builtin(value = "setIndent", flags = Flags.TENTATIVE)
    public boolean setIndent(boolean enable) {
        getWriter().setIndent(enable);
        return true;
    }

    @Builtin(value = "setIndentString", flags = Flags.TENTATIVE)
    public boolean setIndentString(String indentation) {
        getWriter().setIndentation(indentation);
        return true;
    }

    @Builtin(value = "startComment", flags = Flags.TENTATIVE)
    public boolean startComment() {
        return getWriter().startComment();
    }

    @Builtin(value = "endComment", flags = Flags.TENTATIVE)
    public boolean endComment() {
        return getWriter().endConstruct(MarkupWriter.Construct.COMMENT);
    }

    @Builtin(value = "startAttribute", flags = Flags.TENTATIVE)
    public boolean startAttribute(String name) {
        return getWriter().startAttribute(null, checkName(name, 2, "attribute name"), null);
    }

    @Builtin(value = "endAttribute", flags = Flags.TENTATIVE)
    public boolean endAttribute() {
        return getWriter().endAttribute();
    }

    @Builtin(value = "writeAttribute", flags = Flags.TENTATIVE)
    public boolean writeAttribute(String name, String value) {
        return startAttribute(name) && text(value) && endAttribute();
    }

    @Builtin(value = "startAttributeNs", flags = Flags.TENTATIVE)
    public boolean startAttributeNs(@Nullable String prefix, String name, @Nullable String namespace) {
        return getWriter().startAttribute(prefix, checkName(name, 3, "attribute name"), namespace);
    }

    @Builtin(value = "writeAttributeNs", flags = Flags.TENTATIVE)
    public boolean writeAttributeNs(@Nullable String prefix, String name, @Nullable String namespace, String value) {
        return startAttributeNs(prefix, name, namespace) && text(value) && endAttribute();
    }

    @Builtin(value = "startElement", flags = Flags.TENTATIVE)
    public boolean startElement(String name) {
        return getWriter().startElement(null, checkName(name, 2, "element name"), null);
    }

    @Builtin(value = "endElement", flags = Flags.TENTATIVE)
    public boolean endElement() {
        return getWriter().endElement(false);
    }

    @Builtin(value = "fullEndElement", flags = Flags.TENTATIVE)
    public boolean fullEndElement() {
        return getWriter().endElement(true);
    }

    @Builtin(value = "startElementNs", flags = Flags.TENTATIVE)
    public boolean startElementNs(@Nullable String prefix, String name, @Nullable String namespace) {
        return getWriter().startElement(prefix, checkName(name, 3, "element name"), namespace);
    }

    @Builtin(value = "writeElement", flags = Flags.TENTATIVE)
    public boolean writeElement(String name, @Default("null") @Nullable String content) {
        return startElement(name) && (content == null || text(content)) && endElement();
    }

    @Builtin(value = "writeElementNs", flags = Flags.TENTATIVE)
    public boolean writeElementNs(
            @Nullable String prefix,
            String name,
            @Nullable String namespace,
            @Default("null") @Nullable String content) {
        return startElementNs(prefix, name, namespace) && (content == null || text(content)) && endElement();
    }

    @Builtin(value = "startPi", flags = Flags.TENTATIVE)
    public boolean startPi(String target) {
        return getWriter().startProcessingInstruction(checkName(target, 2, "PI target"));
    }

    @Builtin(value = "endPi", flags = Flags.TENTATIVE)
    public boolean endPi() {
        return getWriter().endProcessingInstruction();
    }

    @Builtin(value = "writePi", flags = Flags.TENTATIVE)
    public boolean writePi(String target, String content) {
        return startPi(target) && text(content) && endPi();
    }

    @Builtin(value = "startCdata", flags = Flags.TENTATIVE)
    public boolean startCdata() {
        return getWriter().startCdata();
    }

    @Builtin(value = "endCdata", flags = Flags.TENTATIVE)
    public boolean endCdata() {
        return getWriter().endConstruct(MarkupWriter.Construct.CDATA);
    }

    @Builtin(value = "writeCdata", flags = Flags.TENTATIVE)
    public boolean writeCdata(String content) {
        return startCdata() && text(content) && endCdata();
    }

    @Builtin(value = "text", flags = Flags.TENTATIVE)
    public boolean text(String content) {
        return getWriter().writeText(content);
    }

    @Builtin(value = "writeRaw", flags = Flags.TENTATIVE)
    public boolean writeRaw(String content) {
        return getWriter().writeRaw(content);
    }

    @Builtin(value = "startDocument", flags = Flags.TENTATIVE)
    public boolean startDocument(
            @Default("\"1.0\"") @Nullable String version,
            @Default("null") @Nullable String encoding,
            @Default("null") @Nullable String standalone) {
        return getWriter()
                .startDocument(version, encoding == null ? null : XmlArguments.checkNoNul(encoding, 2), standalone);
    }

    @Builtin(value = "endDocument", flags = Flags.TENTATIVE)
    public boolean endDocument() {
        return getWriter().endDocument() && flushStream() >= 0;
    }

    @Builtin(value = "writeComment", flags = Flags.TENTATIVE)
    public boolean writeComment(String content) {
        return startComment() && text(content) && endComment();
    }

    @Builtin(value = "startDtd", flags = Flags.TENTATIVE)
    public boolean startDtd(
            String qualifiedName,
            @Default("null") @Nullable String publicId,
            @Default("null") @Nullable String systemId) {
        return getWriter().startDoctype(qualifiedName, publicId, systemId);
    }

    @Builtin(value = "endDtd", flags = Flags.TENTATIVE)
    public boolean endDtd() {
        return getWriter().endDoctype();
    }

    @Builtin(value = "writeDtd", flags = Flags.TENTATIVE)
    public boolean writeDtd(
            String name,
            @Default("null") @Nullable String publicId,
            @Default("null") @Nullable String systemId,
            @Default("null") @Nullable String content) {
        return startDtd(name, publicId, systemId) && (content == null || text(content)) && endDtd();
    }

    @Builtin(value = "startDtdElement", flags = Flags.TENTATIVE)
    public boolean startDtdElement(String qualifiedName) {
        return getWriter()
                .startDeclaration(
                        MarkupWriter.Construct.ELEMENT_DECLARATION,
                        "<!ELEMENT ",
                        checkName(qualifiedName, 2, "element name"));
    }

    @Builtin(value = "endDtdElement", flags = Flags.TENTATIVE)
    public boolean endDtdElement() {
        return getWriter().endConstruct(MarkupWriter.Construct.ELEMENT_DECLARATION);
    }

    @Builtin(value = "writeDtdElement", flags = Flags.TENTATIVE)
    public boolean writeDtdElement(String name, String content) {
        return startDtdElement(name) && text(content) && endDtdElement();
    }

    @Builtin(value = "startDtdAttlist", flags = Flags.TENTATIVE)
    public boolean startDtdAttlist(String name) {
        return getWriter()
                .startDeclaration(
                        MarkupWriter.Construct.ATTRIBUTE_LIST, "<!ATTLIST ", checkName(name, 2, "element name"));
    }

    @Builtin(value = "endDtdAttlist", flags = Flags.TENTATIVE)
    public boolean endDtdAttlist() {
        return getWriter().endConstruct(MarkupWriter.Construct.ATTRIBUTE_LIST);
    }

    @Builtin(value = "writeDtdAttlist", flags = Flags.TENTATIVE)
    public boolean writeDtdAttlist(String name, String content) {
        return startDtdAttlist(name) && text(content) && endDtdAttlist();
    }

    @Builtin(value = "startDtdEntity", flags = Flags.TENTATIVE)
    public boolean startDtdEntity(String name, boolean isParam) {
        return getWriter()
                .startDeclaration(
                        MarkupWriter.Construct.ENTITY,
                        isParam ? "<!ENTITY % " : "<!ENTITY ",
                        checkName(name, 2, "attribute name"));
    }

    @Builtin(value = "endDtdEntity", flags = Flags.TENTATIVE)
    public boolean endDtdEntity() {
        return getWriter().endConstruct(MarkupWriter.Construct.ENTITY);
    }

    @Builtin(value = "writeDtdEntity", flags = Flags.TENTATIVE)
    public boolean writeDtdEntity(
            String name,
            String content,
            @Default("false") boolean isParam,
            @Default("null") @Nullable String publicId,
            @Default("null") @Nullable String systemId,
            @Default("null") @Nullable String notationData) {
        checkName(name, 2, "element name");
        if ((isParam && notationData != null)
                || (publicId != null && systemId == null)
                || !startDtdEntity(name, isParam)) return false;
        if (systemId == null) text(content);
        else getWriter().writeExternalId(publicId, systemId, notationData);
        return endDtdEntity();
    }

    @Builtin(value = "outputMemory", flags = Flags.TENTATIVE)
    public String outputMemory(@Default("true") boolean flush) {
        return stream != null ? "" : getWriter().readOutput(flush);
    }

    @Builtin(value = "flush", flags = Flags.TENTATIVE)
    @PhpType("string|int")
    public Object flush(@Default("true") boolean empty) {
        return stream != null ? (Object) flushStream() : outputMemory(empty);
    }
}
