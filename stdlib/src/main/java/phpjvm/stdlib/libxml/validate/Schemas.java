package phpjvm.stdlib.libxml.validate;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Document;

/** Loads and compiles schemas from files and strings. */
public final class Schemas {
    /** The schema languages. */
    public enum Language {
        XML_SCHEMA,
        RELAX_NG
    }

    private static final int FAILED_PARSE = 3067;
    private static final int FAILED_LOAD = 1757;

    private Schemas() {}

    /**
     * Returns the compiled schema, or null after reporting why it is invalid.
     *
     * @param source the text of the schema or, if {@code isFile} is true, its path
     * @param flags LIBXML_SCHEMA_CREATE or 0
     */
    public static @Nullable Schema load(Context context, Language language, String source, boolean isFile, long flags) {
        Consumer<XmlError> errors = ErrorReporter.createPlain(context);
        Consumer<XmlError> parseErrors = new ErrorReporter(context, ErrorReporter.Style.VERBOSE, 0);
        String url = isFile ? ResourceLoader.toDocumentUrl(context, source) : "";
        String bytes = isFile ? new ResourceLoader(context, errors, 0).load(null, url) : source;
        Document document = bytes == null
                ? null
                : XmlParser.parseDocument(context, bytes, url, LibxmlConstants.LIBXML_NOENT, null, parseErrors);
        if (document != null) {
            return language == Language.RELAX_NG
                    ? RelaxNgSchema.compile(context, document, errors)
                    : XmlSchema.compile(context, document, (flags & LibxmlConstants.LIBXML_SCHEMA_CREATE) != 0, errors);
        }
        if (language == Language.RELAX_NG)
            errors.accept(XmlError.of(
                    1065,
                    isFile ? "xmlRelaxNGParse: could not load " + url : "xmlRelaxNGParse: could not parse schemas"));
        else if (bytes == null)
            errors.accept(XmlError.of(FAILED_LOAD, "Failed to locate the main schema resource at '" + url + "'."));
        else
            errors.accept(XmlError.of(
                    FAILED_PARSE, "Failed to parse the XML resource '" + (isFile ? url : "in_memory_buffer") + "'."));
        return null;
    }
}
