package phpjvm.stdlib.libxml.validate;

import java.util.Objects;
import java.util.function.Consumer;
import phpjvm.runtime.Context;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.parse.XmlSource;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.write.XmlSerializer;

/** Validates a document against its DTD, by parsing its serialization with validation on. */
public final class DtdValidator {
    private static final int NO_DTD = 522;

    private DtdValidator() {}

    /** Reports each violation to {@code errors}, and returns true if there is none. An external subset is loaded. */
    public static boolean validate(Context context, Document document, Consumer<XmlError> errors) {
        String xml = XmlSerializer.serialize(document, false, 0);
        if (document.getDoctype() == null || xml == null) {
            errors.accept(XmlError.of(NO_DTD, "no DTD found!"));
            return false;
        }
        Document copy = new Document();
        copy.url = document.url;
        long options = LibxmlConstants.LIBXML_DTDVALID | LibxmlConstants.LIBXML_PARSEHUGE;
        XmlParser parser = new XmlParser(
                context, XmlSource.of(xml, null), copy, Objects.requireNonNullElse(document.url, ""), options, errors);
        return parser.parseToEnd() && parser.isValid();
    }
}
