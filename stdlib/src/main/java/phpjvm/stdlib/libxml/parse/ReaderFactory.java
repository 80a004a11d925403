package phpjvm.stdlib.libxml.parse;

import com.ctc.wstx.api.ReaderConfig;
import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.Reader;
import java.io.StringReader;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.tree.Document;

/** Creates Woodstox readers with libxml2's limits, and loads the external resources that the options allow. */
final class ReaderFactory {
    static final int MAX_ENTITY_DEPTH = 20;
    private static final int MAX_TEXT_LENGTH = 10_000_000;
    private static final int MAX_HUGE_TEXT_LENGTH = 1_000_000_000;

    /** Bounds the references that Woodstox itself expands, which are those in attribute values and in the DTD. */
    private static final long MAX_ENTITY_COUNT = 1_000_000;

    private static final long LOADING_OPTIONS =
            LibxmlConstants.LIBXML_DTDLOAD | LibxmlConstants.LIBXML_DTDATTR | LibxmlConstants.LIBXML_DTDVALID;

    private final ResourceLoader loader;
    private final Document document;
    private final long options;

    ReaderFactory(ResourceLoader loader, Document document, long options) {
        this.loader = loader;
        this.document = document;
        this.options = options;
    }

    /** Creates a reader that reports references in content as events. */
    XMLStreamReader2 createReader(Reader source, boolean isFragment) throws XMLStreamException {
        WstxInputFactory factory = new WstxInputFactory();
        ReaderConfig config = factory.getConfig();
        int maxTextLength = (options & LibxmlConstants.LIBXML_PARSEHUGE) != 0 ? MAX_HUGE_TEXT_LENGTH : MAX_TEXT_LENGTH;
        // Namespace errors are recoverable in libxml2, so XmlParser resolves prefixes itself.
        config.doSupportNamespaces(false);
        config.doReplaceEntityRefs(false);
        config.doSupportExternalEntities(true);
        config.doParseLazily(false);
        config.doCacheDTDs(false);
        config.setShortestReportedTextSegment(Integer.MAX_VALUE);
        config.setMaxElementDepth(Integer.MAX_VALUE);
        config.setMaxAttributesPerElement(Integer.MAX_VALUE);
        config.setMaxAttributeSize(maxTextLength);
        config.setMaxTextLength(maxTextLength);
        config.setMaxEntityDepth(MAX_ENTITY_DEPTH);
        config.setMaxEntityCount(MAX_ENTITY_COUNT);
        // The resolvers never return null, which would make Woodstox open the URL.
        config.setDtdResolver(
                (publicId, systemId, _, _) -> new StringReader(loadExternal(publicId, systemId, LOADING_OPTIONS)));
        config.setEntityResolver((publicId, systemId, _, _) ->
                new StringReader(loadExternal(publicId, systemId, LOADING_OPTIONS | LibxmlConstants.LIBXML_NOENT)));

        if (isFragment) config.setInputParsingMode(WstxInputProperties.PARSING_MODE_FRAGMENT);
        else config.doValidateWithDTD((options & LibxmlConstants.LIBXML_DTDVALID) != 0);
        return (XMLStreamReader2) factory.createXMLStreamReader(source);
    }

    /** Returns the decoded text of an external entity. It is empty if none of {@code enablingOptions} is set, or if loading fails. */
    String loadExternal(@Nullable String publicId, String systemId, long enablingOptions) {
        if ((options & enablingOptions) == 0 || (options & LibxmlConstants.LIBXML_NO_XXE) != 0) return "";
        String bytes = loader.load(
                publicId == null ? null : Bytes.fromJava(publicId),
                ResourceLoader.resolveUrl(document.url, Bytes.fromJava(systemId)));
        if (bytes == null) return "";
        XmlSource source = new XmlSource(null, null);
        source.append(bytes, true);
        return source.getText(0, source.getEndOffset()).replaceFirst("^<\\?xml\\s[^>]*\\?>", "");
    }
}
