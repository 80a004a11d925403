package phpjvm.stdlib.libxml.validate;

import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.ValidatorHandler;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.write.XmlSerializer;

/** A W3C XML Schema, on the JDK's validator. */
public final class XmlSchema implements Schema {
    private static final String LOCALE_PROPERTY = "http://apache.org/xml/properties/locale";
    private static final int SCHEMA_PARSE_ERROR = 3069;
    private static final int MISSING_DOCUMENT_ELEMENT = 1872;

    private final javax.xml.validation.Schema schema;
    private final boolean addsDefaults;

    private XmlSchema(javax.xml.validation.Schema schema, boolean addsDefaults) {
        this.schema = schema;
        this.addsDefaults = addsDefaults;
    }

    /**
     * Compiles the schema {@code source}, or returns null after reporting why it is invalid.
     *
     * @param addsDefaults whether validation adds the attributes that have default values
     */
    public static @Nullable XmlSchema compile(
            Context context, Document source, boolean addsDefaults, Consumer<XmlError> errors) {
        // The JDK accepts only valid URIs as system identifiers, so each schema document gets a generated one.
        Map<String, String> urlsBySystemId = new HashMap<>();
        Map<String, String> systemIdsByUrl = new HashMap<>();
        Function<Document, LSInput> toInput = document -> {
            String url = Objects.requireNonNullElse(document.url, "");
            String systemId = systemIdsByUrl.computeIfAbsent(url, _ -> "schema:/" + systemIdsByUrl.size());
            urlsBySystemId.put(systemId, url);
            Element root = document.getDocumentElement();
            return createInput(
                    systemId, root == null ? "" : Objects.requireNonNull(XmlSerializer.serialize(root, false, 0)));
        };
        try {
            SchemaFactory factory = SchemaFactory.newDefaultInstance();
            factory.setProperty(LOCALE_PROPERTY, Locale.ROOT);
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
            factory.setFeature("http://apache.org/xml/features/validation/schema-full-checking", false);
            factory.setResourceResolver((_, _, _, location, base) -> {
                if (location == null) return null;
                String url = ResourceLoader.resolveUrl(urlsBySystemId.get(base), Bytes.fromJava(location));
                Document imported = XmlParser.loadDocument(context, url, LibxmlConstants.LIBXML_NOENT, null, errors);
                // An input without content makes the JDK skip the import, as libxml2 does.
                return imported == null ? createUnreadableInput() : toInput.apply(imported);
            });
            LSInput main = toInput.apply(source);
            return new XmlSchema(
                    factory.newSchema(new StreamSource(main.getCharacterStream(), main.getSystemId())), addsDefaults);
        } catch (SAXException e) {
            errors.accept(XmlError.of(SCHEMA_PARSE_ERROR, Bytes.fromJava(String.valueOf(e.getMessage()))));
            return null;
        }
    }

    private static LSInput createInput(String systemId, String xml) {
        LSInput input = createEmptyInput();
        input.setSystemId(systemId);
        input.setCharacterStream(new StringReader(Bytes.toJava(xml)));
        return input;
    }

    private static LSInput createUnreadableInput() {
        StringReader closed = new StringReader("");
        closed.close();
        LSInput input = createEmptyInput();
        input.setCharacterStream(closed);
        return input;
    }

    private static LSInput createEmptyInput() {
        try {
            return ((DOMImplementationLS) DocumentBuilderFactory.newDefaultInstance()
                            .newDocumentBuilder()
                            .getDOMImplementation())
                    .createLSInput();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("The default configuration is always supported", e);
        }
    }

    @Override
    public boolean validate(Document document, Consumer<XmlError> errors) {
        if (document.getDocumentElement() == null) {
            errors.accept(XmlError.of(MISSING_DOCUMENT_ELEMENT, "The document has no document element."));
            return false;
        }
        ValidatorHandler validator = schema.newValidatorHandler();
        SaxEmitter emitter = new SaxEmitter(document, validator);
        SchemaErrors collector = new SchemaErrors(emitter);
        validator.setErrorHandler(collector);
        if (addsDefaults) {
            validator.setContentHandler(new DefaultHandler() {
                @Override
                public void startElement(
                        String uri, String localName, String qualifiedName, org.xml.sax.Attributes attributes) {
                    for (int i = 0; i < attributes.getLength(); i++)
                        if (!validator.getTypeInfoProvider().isSpecified(i))
                            addDefault((Element) emitter.getCurrentElement(), attributes, i);
                }
            });
        }
        try {
            validator.setProperty(LOCALE_PROPERTY, Locale.ROOT);
            emitter.emitDocument();
        } catch (SAXException e) {
            collector.error(new SAXParseException(e.getMessage(), null));
        }
        collector.getErrors().forEach(errors);
        return collector.getErrors().isEmpty();
    }

    private static void addDefault(Element element, org.xml.sax.Attributes attributes, int index) {
        Namespaces.bindInScope(
                element,
                element.addAttribute(
                        Bytes.fromJava(attributes.getURI(index)),
                        "",
                        Bytes.fromJava(attributes.getLocalName(index)),
                        Bytes.fromJava(attributes.getValue(index))));
    }
}
