package phpjvm.stdlib.libxml.validate;

import java.util.function.Consumer;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.tree.Document;

/** A compiled schema. */
public interface Schema {
    /** Reports each violation in {@code document} to {@code errors}, and returns true if there is none. */
    boolean validate(Document document, Consumer<XmlError> errors);
}
