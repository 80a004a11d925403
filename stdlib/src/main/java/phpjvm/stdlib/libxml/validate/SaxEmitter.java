package phpjvm.stdlib.libxml.validate;

import java.util.Map;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Replays a tree as SAX events, and tracks the node of the current event for diagnostics. */
final class SaxEmitter {
    private final ContentHandler handler;
    private Node currentElement;

    SaxEmitter(Document document, ContentHandler handler) {
        this.handler = handler;
        this.currentElement = document;
    }

    /** Returns the innermost element of the current event, or the document. */
    Node getCurrentElement() {
        return currentElement;
    }

    void emitDocument() throws SAXException {
        handler.startDocument();
        emitChildren(currentElement);
        handler.endDocument();
    }

    private void emitChildren(Node parent) throws SAXException {
        for (Node child = parent.firstChild; child != null; child = child.next) {
            if (child instanceof Element element) {
                emitElement(element);
                currentElement = parent;
            } else if (child.isText() || child.type == NodeType.ENTITY_REFERENCE) {
                char[] text = Bytes.toJava(child.getTextContent()).toCharArray();
                handler.characters(text, 0, text.length);
            }
        }
    }

    private void emitElement(Element element) throws SAXException {
        currentElement = element;
        Map<String, String> declarations = Namespaces.getDeclarations(element);
        for (Map.Entry<String, String> declaration : declarations.entrySet())
            handler.startPrefixMapping(Bytes.toJava(declaration.getKey()), Bytes.toJava(declaration.getValue()));
        AttributesImpl attributes = new AttributesImpl();
        for (Attribute item : element.getAttributes()) {
            if (item.isNamespaceDeclaration() || item.localName.startsWith("xmlns:")) continue;
            attributes.addAttribute(
                    Bytes.toJava(item.namespaceUri),
                    Bytes.toJava(item.localName),
                    Bytes.toJava(item.getQualifiedName()),
                    "CDATA",
                    Bytes.toJava(item.getTextContent()));
        }
        String uri = Bytes.toJava(element.namespaceUri);
        String localName = Bytes.toJava(element.localName);
        String qualifiedName = Bytes.toJava(element.getQualifiedName());
        handler.startElement(uri, localName, qualifiedName, attributes);
        emitChildren(element);
        handler.endElement(uri, localName, qualifiedName);
        for (String prefix : declarations.keySet()) handler.endPrefixMapping(Bytes.toJava(prefix));
    }
}
