package phpjvm.stdlib.libxml.validate;

import com.ctc.wstx.shaded.msv_core.grammar.Grammar;
import com.ctc.wstx.shaded.msv_core.reader.GrammarReaderController;
import com.ctc.wstx.shaded.msv_core.reader.trex.ng.RELAXNGReader;
import com.ctc.wstx.shaded.msv_core.reader.util.IgnoreController;
import com.ctc.wstx.shaded.msv_core.verifier.Verifier;
import com.ctc.wstx.shaded.msv_core.verifier.regexp.REDocumentDeclaration;
import com.ctc.wstx.shaded.msv_core.verifier.util.ErrorHandlerImpl;
import java.io.StringReader;
import java.util.Objects;
import java.util.function.Consumer;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.LocatorImpl;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.write.XmlSerializer;

/** A RELAX NG grammar, on the Multi-Schema Validator that Woodstox includes. */
public final class RelaxNgSchema implements Schema {
    private static final int PARSE_ERROR = 1065;
    private static final int VALIDATION_ERROR = 38;
    private static final int MISSING_DOCUMENT_ELEMENT = 22;

    private final Grammar grammar;

    private RelaxNgSchema(Grammar grammar) {
        this.grammar = grammar;
    }

    /** Compiles the grammar {@code source}, or returns null after reporting why it is invalid. */
    public static @Nullable RelaxNgSchema compile(Context context, Document source, Consumer<XmlError> errors) {
        GrammarReaderController controller = new IgnoreController() {
            @Override
            public void error(Locator[] locations, String message, @Nullable Exception cause) {
                errors.accept(XmlError.of(PARSE_ERROR, Bytes.fromJava(message)));
            }

            // Never returns null, which would make the parser open the URL.
            @Override
            public InputSource resolveEntity(@Nullable String publicId, String systemId) {
                String url = ResourceLoader.resolveUrl(source.url, Bytes.fromJava(systemId));
                return toInputSource(XmlParser.loadDocument(context, url, 0, null, errors));
            }
        };
        SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
        Grammar grammar = RELAXNGReader.parse(toInputSource(source), factory, controller);
        return grammar == null ? null : new RelaxNgSchema(grammar);
    }

    /** Serializes only the document element, so that the validator's parser sees no DTD. */
    private static InputSource toInputSource(@Nullable Document document) {
        Element root = document == null ? null : document.getDocumentElement();
        return new InputSource(new StringReader(
                root == null ? "" : Bytes.toJava(Objects.requireNonNull(XmlSerializer.serialize(root, false, 0)))));
    }

    @Override
    public boolean validate(Document document, Consumer<XmlError> errors) {
        if (document.getDocumentElement() == null) {
            errors.accept(XmlError.of(MISSING_DOCUMENT_ELEMENT, "Expecting an element, got nothing"));
            return false;
        }
        Verifier verifier = new Verifier(new REDocumentDeclaration(grammar), new ErrorHandlerImpl());
        SaxEmitter emitter = new SaxEmitter(document, verifier);
        try {
            verifier.setDocumentLocator(new LocatorImpl());
            emitter.emitDocument();
            return true;
        } catch (SAXException e) {
            errors.accept(XmlError.of(
                    VALIDATION_ERROR, Bytes.fromJava(String.valueOf(e.getMessage())), emitter.getCurrentElement()));
            return false;
        }
    }
}
