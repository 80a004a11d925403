package phpjvm.stdlib.dom;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.XmlNames;

/** A validated name with its namespace. The empty string means no prefix or no namespace. */
public record QualifiedName(String namespaceUri, String prefix, String localName) {
    private static QualifiedName split(@Nullable String namespace, String name) {
        return new QualifiedName(
                Objects.requireNonNullElse(namespace, ""), XmlNames.getPrefix(name), XmlNames.getLocalName(name));
    }

    /** The DOM standard's "validate and extract". Throws DOMException. */
    public static QualifiedName parse(@Nullable String namespace, String name) {
        if (!XmlNames.isQualifiedName(name)) throw DomError.INVALID_CHARACTER.toException();
        QualifiedName result = split(namespace, name);
        boolean isDeclaration = name.equals("xmlns") || result.prefix.equals("xmlns");
        if (result.hasUnboundPrefix()
                || result.misusesXmlPrefix()
                || isDeclaration != result.namespaceUri.equals(Namespaces.XMLNS))
            throw DomError.NAMESPACE.toException();
        return result;
    }

    /** Returns the name under the rules of the DOM* classes, or null if they report a namespace error. */
    public static @Nullable QualifiedName parseLegacy(@Nullable String namespace, String name) {
        QualifiedName result = split(namespace, name);
        boolean misusesXmlns = !result.prefix.isEmpty()
                && result.prefix.equals("xmlns") != result.namespaceUri.equals(Namespaces.XMLNS);
        return !XmlNames.isQualifiedName(name) || result.hasUnboundPrefix() || result.misusesXmlPrefix() || misusesXmlns
                ? null
                : result;
    }

    /** Returns {@code name}, or throws DOMException if it is not an XML name. */
    public static String requireName(String name) {
        if (!XmlNames.isName(name)) throw DomError.INVALID_CHARACTER.toException();
        return name;
    }

    private boolean hasUnboundPrefix() {
        return !prefix.isEmpty() && namespaceUri.isEmpty();
    }

    private boolean misusesXmlPrefix() {
        return prefix.equals("xml") && !namespaceUri.equals(Namespaces.XML);
    }

    /** Renames {@code node}. */
    public void assignTo(Node node) {
        node.namespaceUri = namespaceUri;
        node.prefix = prefix;
        node.localName = localName;
        node.document.modificationCount++;
    }

    /** Creates an element with this name. In a DOMDocument it also declares the namespace. */
    public Element createElement(Document document) {
        Element element = new Element(document, namespaceUri, prefix, localName);
        if (document.isModern || namespaceUri.isEmpty()) return element;
        if (namespaceUri.equals(Namespaces.XML)) element.prefix = "xml";
        else element.declareNamespace(prefix, namespaceUri);
        return element;
    }
}
