package phpjvm.stdlib.libxml.parse;

import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.XmlNames;

/** Builds an element from a start tag, and resolves its namespace prefixes. */
final class ElementBuilder {
    private final XmlParser parser;
    private final long options;

    /** Supplies the namespaces that the input does not declare itself. */
    @Nullable
    Node outerScope;

    ElementBuilder(XmlParser parser, long options) {
        this.parser = parser;
        this.options = options;
    }

    /** Appends the element at which {@code input} is positioned to {@code parent}. */
    Element appendElement(XMLStreamReader2 input, Node parent) throws XMLStreamException {
        String name = Bytes.fromJava(input.getLocalName());
        Element element = new Element(parent.document, "", "", name);
        element.selfClosing = input.isEmptyElement();
        parent.appendChild(element);
        int count = input.getAttributeCount();
        for (int i = 0; i < count; i++) {
            String attributeName = input.getAttributeLocalName(i);
            if (isDeclaration(attributeName))
                addDeclaration(
                        element,
                        attributeName.equals("xmlns") ? "" : Bytes.fromJava(XmlNames.getLocalName(attributeName)),
                        Bytes.fromJava(input.getAttributeValue(i)));
        }
        for (int i = 0; i < count; i++) {
            String attributeName = input.getAttributeLocalName(i);
            if (isDeclaration(attributeName)
                    || (!input.isAttributeSpecified(i) && (options & LibxmlConstants.LIBXML_DTDATTR) == 0)) continue;
            Attribute attribute = new Attribute(
                    parent.document, "", "", Bytes.fromJava(attributeName), Bytes.fromJava(input.getAttributeValue(i)));
            attribute.isId = "ID".equals(input.getAttributeType(i));
            if (attributeName.indexOf(':') > 0) resolvePrefix(attribute, element);
            element.insertAttribute(attribute, null);
        }
        resolvePrefix(element, element);
        return element;
    }

    private static boolean isDeclaration(String name) {
        return name.equals("xmlns") || name.startsWith("xmlns:");
    }

    private void addDeclaration(Element element, String prefix, String uri) {
        if (prefix.equals("xml")) {
            if (!uri.equals(Namespaces.XML))
                parser.reportError(XmlError.Level.ERROR, 200, "xml namespace prefix mapped to wrong URI");
        } else if (prefix.equals("xmlns")) {
            parser.reportError(XmlError.Level.ERROR, 200, "redefinition of the xmlns prefix is forbidden");
        } else if (uri.equals(Namespaces.XMLNS)) {
            parser.reportError(XmlError.Level.ERROR, 200, "reuse of the xmlns namespace name is forbidden");
        } else if (uri.isEmpty() && !prefix.isEmpty()) {
            parser.reportError(XmlError.Level.ERROR, 200, "xmlns:" + prefix + ": Empty XML namespace is not allowed");
        } else if ((options & LibxmlConstants.LIBXML_NSCLEAN) == 0
                || !uri.equals(Namespaces.findUri(element, prefix))) {
            if (prefix.isEmpty() && !uri.isEmpty() && uri.indexOf(':') < 0)
                parser.reportError(XmlError.Level.WARNING, 100, "xmlns: URI " + uri + " is not absolute");
            element.declareNamespace(prefix, uri);
        }
    }

    /** Splits the name of {@code node}. With an unbound prefix, the qualified name remains as the local name. */
    private void resolvePrefix(Node node, Element element) {
        String prefix = XmlNames.getPrefix(node.localName);
        String localName = XmlNames.getLocalName(node.localName);
        String uri = Namespaces.findUri(element, prefix);
        if (uri == null) uri = Namespaces.findUri(outerScope, prefix);
        if (uri != null) {
            node.namespaceUri = uri;
            node.prefix = prefix;
            node.localName = localName;
        } else if (!prefix.isEmpty()) {
            String subject = node == element ? "" : " for " + localName;
            parser.reportError(
                    XmlError.Level.ERROR,
                    201,
                    "Namespace prefix " + prefix + subject + " on " + XmlNames.getLocalName(element.localName)
                            + " is not defined");
        }
    }
}
