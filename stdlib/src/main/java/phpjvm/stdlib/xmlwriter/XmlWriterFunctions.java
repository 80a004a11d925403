package phpjvm.stdlib.xmlwriter;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;

/** The function forms of XMLWriter's methods. */
public final class XmlWriterFunctions {
    private XmlWriterFunctions() {}

    @Builtin("xmlwriter_open_uri")
    @PhpType("XMLWriter|false")
    public static Object openUri(Context context, String uri) {
        XmlWriter writer = RefCounts.retainAndGet(new XmlWriter(context.prepareBuiltinClass("XMLWriter")));
        try {
            if (writer.openUri(uri)) return RefCounts.releaseWithoutFree(writer);
        } catch (UnwindException e) {
            throw e.releaseDuringUnwind(writer);
        }
        writer.release();
        return false;
    }

    @Builtin("xmlwriter_open_memory")
    @PhpType("XMLWriter|false")
    public static Object openMemory(Context context) {
        XmlWriter writer = new XmlWriter(context.prepareBuiltinClass("XMLWriter"));
        writer.openMemory();
        return writer;
    }

    @Builtin("xmlwriter_set_indent")
    public static boolean setIndent(XmlWriter writer, boolean enable) {
        return writer.setIndent(enable);
    }

    @Builtin("xmlwriter_set_indent_string")
    public static boolean setIndentString(XmlWriter writer, String indentation) {
        return writer.setIndentString(indentation);
    }

    @Builtin("xmlwriter_start_comment")
    public static boolean startComment(XmlWriter writer) {
        return writer.startComment();
    }

    @Builtin("xmlwriter_end_comment")
    public static boolean endComment(XmlWriter writer) {
        return writer.endComment();
    }

    @Builtin("xmlwriter_start_attribute")
    public static boolean startAttribute(XmlWriter writer, String name) {
        return writer.startAttribute(name);
    }

    @Builtin("xmlwriter_end_attribute")
    public static boolean endAttribute(XmlWriter writer) {
        return writer.endAttribute();
    }

    @Builtin("xmlwriter_write_attribute")
    public static boolean writeAttribute(XmlWriter writer, String name, String value) {
        return writer.writeAttribute(name, value);
    }

    @Builtin("xmlwriter_start_attribute_ns")
    public static boolean startAttributeNs(
            XmlWriter writer, @Nullable String prefix, String name, @Nullable String namespace) {
        return writer.startAttributeNs(prefix, name, namespace);
    }

    @Builtin("xmlwriter_write_attribute_ns")
    public static boolean writeAttributeNs(
            XmlWriter writer, @Nullable String prefix, String name, @Nullable String namespace, String value) {
        return writer.writeAttributeNs(prefix, name, namespace, value);
    }

    @Builtin("xmlwriter_start_element")
    public static boolean startElement(XmlWriter writer, String name) {
        return writer.startElement(name);
    }

    @Builtin("xmlwriter_end_element")
    public static boolean endElement(XmlWriter writer) {
        return writer.endElement();
    }

    @Builtin("xmlwriter_full_end_element")
    public static boolean fullEndElement(XmlWriter writer) {
        return writer.fullEndElement();
    }

    @Builtin("xmlwriter_start_element_ns")
    public static boolean startElementNs(
            XmlWriter writer, @Nullable String prefix, String name, @Nullable String namespace) {
        return writer.startElementNs(prefix, name, namespace);
    }

    @Builtin("xmlwriter_write_element")
    public static boolean writeElement(XmlWriter writer, String name, @Default("null") @Nullable String content) {
        return writer.writeElement(name, content);
    }

    @Builtin("xmlwriter_write_element_ns")
    public static boolean writeElementNs(
            XmlWriter writer,
            @Nullable String prefix,
            String name,
            @Nullable String namespace,
            @Default("null") @Nullable String content) {
        return writer.writeElementNs(prefix, name, namespace, content);
    }

    @Builtin("xmlwriter_start_pi")
    public static boolean startPi(XmlWriter writer, String target) {
        return writer.startPi(target);
    }

    @Builtin("xmlwriter_end_pi")
    public static boolean endPi(XmlWriter writer) {
        return writer.endPi();
    }

    @Builtin("xmlwriter_write_pi")
    public static boolean writePi(XmlWriter writer, String target, String content) {
        return writer.writePi(target, content);
    }

    @Builtin("xmlwriter_start_cdata")
    public static boolean startCdata(XmlWriter writer) {
        return writer.startCdata();
    }

    @Builtin("xmlwriter_end_cdata")
    public static boolean endCdata(XmlWriter writer) {
        return writer.endCdata();
    }

    @Builtin("xmlwriter_write_cdata")
    public static boolean writeCdata(XmlWriter writer, String content) {
        return writer.writeCdata(content);
    }

    @Builtin("xmlwriter_text")
    public static boolean text(XmlWriter writer, String content) {
        return writer.text(content);
    }

    @Builtin("xmlwriter_write_raw")
    public static boolean writeRaw(XmlWriter writer, String content) {
        return writer.writeRaw(content);
    }

    @Builtin("xmlwriter_start_document")
    public static boolean startDocument(
            XmlWriter writer,
            @Default("\"1.0\"") @Nullable String version,
            @Default("null") @Nullable String encoding,
            @Default("null") @Nullable String standalone) {
        return writer.startDocument(version, encoding, standalone);
    }

    @Builtin("xmlwriter_end_document")
    public static boolean endDocument(XmlWriter writer) {
        return writer.endDocument();
    }

    @Builtin("xmlwriter_write_comment")
    public static boolean writeComment(XmlWriter writer, String content) {
        return writer.writeComment(content);
    }

    @Builtin("xmlwriter_start_dtd")
    public static boolean startDtd(
            XmlWriter writer,
            @Named("qualifiedName") String qualifiedName,
            @Default("null") @Named("publicId") @Nullable String publicId,
            @Default("null") @Named("systemId") @Nullable String systemId) {
        return writer.startDtd(qualifiedName, publicId, systemId);
    }

    @Builtin("xmlwriter_end_dtd")
    public static boolean endDtd(XmlWriter writer) {
        return writer.endDtd();
    }

    @Builtin("xmlwriter_write_dtd")
    public static boolean writeDtd(
            XmlWriter writer,
            String name,
            @Default("null") @Named("publicId") @Nullable String publicId,
            @Default("null") @Named("systemId") @Nullable String systemId,
            @Default("null") @Nullable String content) {
        return writer.writeDtd(name, publicId, systemId, content);
    }

    @Builtin("xmlwriter_start_dtd_element")
    public static boolean startDtdElement(XmlWriter writer, @Named("qualifiedName") String qualifiedName) {
        return writer.startDtdElement(qualifiedName);
    }

    @Builtin("xmlwriter_end_dtd_element")
    public static boolean endDtdElement(XmlWriter writer) {
        return writer.endDtdElement();
    }

    @Builtin("xmlwriter_write_dtd_element")
    public static boolean writeDtdElement(XmlWriter writer, String name, String content) {
        return writer.writeDtdElement(name, content);
    }

    @Builtin("xmlwriter_start_dtd_attlist")
    public static boolean startDtdAttlist(XmlWriter writer, String name) {
        return writer.startDtdAttlist(name);
    }

    @Builtin("xmlwriter_end_dtd_attlist")
    public static boolean endDtdAttlist(XmlWriter writer) {
        return writer.endDtdAttlist();
    }

    @Builtin("xmlwriter_write_dtd_attlist")
    public static boolean writeDtdAttlist(XmlWriter writer, String name, String content) {
        return writer.writeDtdAttlist(name, content);
    }

    @Builtin("xmlwriter_start_dtd_entity")
    public static boolean startDtdEntity(XmlWriter writer, String name, @Named("isParam") boolean isParam) {
        return writer.startDtdEntity(name, isParam);
    }

    @Builtin("xmlwriter_end_dtd_entity")
    public static boolean endDtdEntity(XmlWriter writer) {
        return writer.endDtdEntity();
    }

    @Builtin("xmlwriter_write_dtd_entity")
    public static boolean writeDtdEntity(
            XmlWriter writer,
            String name,
            String content,
            @Default("false") @Named("isParam") boolean isParam,
            @Default("null") @Named("publicId") @Nullable String publicId,
            @Default("null") @Named("systemId") @Nullable String systemId,
            @Default("null") @Named("notationData") @Nullable String notationData) {
        return writer.writeDtdEntity(name, content, isParam, publicId, systemId, notationData);
    }

    @Builtin("xmlwriter_output_memory")
    public static String outputMemory(XmlWriter writer, @Default("true") boolean flush) {
        return writer.outputMemory(flush);
    }

    @Builtin("xmlwriter_flush")
    @PhpType("string|int")
    public static Object flush(XmlWriter writer, @Default("true") boolean empty) {
        return writer.flush(empty);
    }
}
