package phpjvm.stdlib.libxml.tree;

import java.util.HashMap;
import java.util.Map;
import phpjvm.runtime.classes.PhpClass;

/** The properties of a DOMDocument that persist when it loads another document. */
public final class DocumentSettings {
    public boolean formatOutput;
    public boolean validateOnParse;
    public boolean resolveExternals;
    public boolean preserveWhiteSpace = true;
    public boolean substituteEntities;
    public boolean strictErrorChecking = true;
    public boolean recover;

    /** The classes that {@code registerNodeClass()} substitutes for built-in ones. */
    public final Map<PhpClass, PhpClass> nodeClasses = new HashMap<>();

    public DocumentSettings copy() {
        DocumentSettings copy = new DocumentSettings();
        copy.formatOutput = formatOutput;
        copy.validateOnParse = validateOnParse;
        copy.resolveExternals = resolveExternals;
        copy.preserveWhiteSpace = preserveWhiteSpace;
        copy.substituteEntities = substituteEntities;
        copy.strictErrorChecking = strictErrorChecking;
        copy.recover = recover;
        copy.nodeClasses.putAll(nodeClasses);
        return copy;
    }
}
