package phpjvm.stdlib.xml;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.EscapedText;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Converts parsed nodes to calls of a parser's handlers. */
final class EventDispatcher {
    /** Matches a reference, or the text between references. libxml2 reports each of them separately. */
    private static final Pattern TEXT_PIECE = Pattern.compile("&[^;]*+;|[^&]++");

    private final ParserObject parser;

    EventDispatcher(ParserObject parser) {
        this.parser = parser;
    }

    /** Returns true once an external entity handler has rejected the document. */
    boolean isStopped() {
        return parser.errorCode == XmlConstants.XML_ERROR_EXTERNAL_ENTITY_HANDLING;
    }

    /** Dispatches one event, and detaches {@code node} once it is complete. {@code markup} is its source text. */
    void dispatchEvent(XmlParser.Event event, Node node, String markup) {
        switch (event) {
            case START_ELEMENT -> startElement((Element) node, markup.strip());
            case END_ELEMENT -> endElement((Element) node);
            case LEAF -> dispatchLeaf(node, markup);
            case SKIPPED, END -> {}
        }
        if (event == XmlParser.Event.END_ELEMENT
                || (event == XmlParser.Event.LEAF && node.type != NodeType.DOCUMENT_TYPE)) node.detach();
    }

    private String encode(String utf8) {
        return Encodings.encode(utf8, parser.targetCharset, _ -> "?");
    }

    private Object encodeOrFalse(@Nullable String utf8) {
        return utf8 == null ? false : encode(utf8);
    }

    private String formatName(Node node) {
        String name = parser.namespaceSeparator == null
                ? node.getQualifiedName()
                : node.namespaceUri.isEmpty()
                        ? node.localName
                        : node.namespaceUri + parser.namespaceSeparator + node.localName;
        return parser.foldsCase ? Bytes.toUpperCase(encode(name)) : encode(name);
    }

    private String formatTagName(Element element) {
        String name = formatName(element);
        return name.substring(Math.min(name.length(), parser.skippedTagLength));
    }

    private boolean handlesElements() {
        return parser.structBuilder != null
                || parser.hasHandler(ParserObject.Handler.START_ELEMENT)
                || parser.hasHandler(ParserObject.Handler.END_ELEMENT);
    }

    private void startElement(Element element, String markup) {
        if (parser.namespaceSeparator != null)
            element.getDeclarations()
                    .forEach((prefix, uri) -> parser.callHandler(
                            ParserObject.Handler.START_NAMESPACE,
                            prefix.isEmpty() ? false : encode(prefix),
                            encode(uri)));
        if (!handlesElements()) {
            parser.callHandler(
                    ParserObject.Handler.DEFAULT,
                    encode(element.selfClosing ? markup.replaceFirst("/>$", ">") : markup));
            return;
        }
        PhpArray attributes = RefCounts.retainAndGet(new PhpArray());
        try {
            if (parser.namespaceSeparator == null)
                element.getDeclarations()
                        .forEach((prefix, uri) -> attributes.put(
                                formatName(Namespaces.createAttribute(element.document, prefix, uri)), encode(uri)));
            for (Attribute attribute : element.getAttributes())
                attributes.put(formatName(attribute), encode(attribute.getTextContent()));
            String name = formatTagName(element);
            parser.callHandler(ParserObject.Handler.START_ELEMENT, name, attributes);
            if (parser.structBuilder != null) parser.structBuilder.openElement(name, attributes);
        } finally {
            attributes.release();
        }
    }

    private void endElement(Element element) {
        if (handlesElements()) parser.callHandler(ParserObject.Handler.END_ELEMENT, formatTagName(element));
        else parser.callHandler(ParserObject.Handler.DEFAULT, encode("</" + element.getQualifiedName() + ">"));
        if (parser.structBuilder != null) parser.structBuilder.closeElement();
    }

    private void dispatchLeaf(Node node, String markup) {
        switch (node.type) {
            case TEXT -> dispatchText(node, markup);
            case CDATA -> dispatchCharacters(node.data);
            case COMMENT -> parser.callHandler(ParserObject.Handler.DEFAULT, encode("<!--" + node.data + "-->"));
            case PROCESSING_INSTRUCTION -> {
                if (parser.hasHandler(ParserObject.Handler.PROCESSING_INSTRUCTION))
                    parser.callHandler(
                            ParserObject.Handler.PROCESSING_INSTRUCTION,
                            encode(node.localName),
                            node.data.isEmpty() ? false : encode(node.data));
                else
                    parser.callHandler(
                            ParserObject.Handler.DEFAULT, encode("<?" + node.localName + " " + node.data + "?>"));
            }
            case ENTITY_REFERENCE -> dispatchReference(node);
            case DOCUMENT_TYPE -> dispatchDeclarations((Declaration) node);
            default -> {}
        }
    }

    private boolean handlesCharacters() {
        return parser.structBuilder != null || parser.hasHandler(ParserObject.Handler.CHARACTER_DATA);
    }

    private void dispatchText(Node text, String markup) {
        if (markup.indexOf('&') < 0) {
            dispatchCharacters(text.data);
            return;
        }
        Element decoded = new Element(text.document, "", "", "");
        for (MatchResult match :
                TEXT_PIECE.matcher(markup.replaceAll("\r\n?", "\n")).results().toList()) {
            String piece = match.group();
            EscapedText.setContent(decoded, piece);
            boolean staysReference = piece.startsWith("&") && !piece.startsWith("&#") && !handlesCharacters();
            dispatchCharacters(staysReference ? piece : decoded.getTextContent());
        }
    }

    private void dispatchCharacters(String data) {
        String text = encode(data);
        parser.callHandler(
                handlesCharacters() ? ParserObject.Handler.CHARACTER_DATA : ParserObject.Handler.DEFAULT, text);
        if (parser.structBuilder != null) parser.structBuilder.addText(text, parser.skipsWhitespace);
    }

    private void dispatchReference(Node reference) {
        Declaration entity = reference.document.findEntity(reference.localName);
        if (entity != null && entity.systemId != null) {
            boolean accepted = !parser.hasHandler(ParserObject.Handler.EXTERNAL_ENTITY)
                    || parser.callHandler(
                                    ParserObject.Handler.EXTERNAL_ENTITY,
                                    encode(entity.localName),
                                    "",
                                    encode(entity.systemId),
                                    encodeOrFalse(entity.publicId))
                            != 0;
            if (!accepted) parser.errorCode = (int) XmlConstants.XML_ERROR_EXTERNAL_ENTITY_HANDLING;
        } else if (entity == null || parser.hasHandler(ParserObject.Handler.DEFAULT)) {
            parser.callHandler(ParserObject.Handler.DEFAULT, encode("&" + reference.localName + ";"));
        } else {
            dispatchChildren(entity);
        }
    }

    private void dispatchChildren(Node parent) {
        for (Node child = parent.firstChild; child != null; child = child.next) {
            if (child instanceof Element element) {
                startElement(element, "");
                dispatchChildren(element);
                endElement(element);
            } else {
                dispatchLeaf(child, "");
            }
        }
    }

    private void dispatchDeclarations(Declaration doctype) {
        for (Declaration notation : doctype.notations.values())
            parser.callHandler(
                    ParserObject.Handler.NOTATION,
                    encode(notation.localName),
                    false,
                    encodeOrFalse(notation.systemId),
                    encodeOrFalse(notation.publicId));
        for (Declaration entity : doctype.entities.values()) {
            if (entity.notationName == null) continue;
            parser.callHandler(
                    ParserObject.Handler.UNPARSED_ENTITY,
                    encode(entity.localName),
                    false,
                    encodeOrFalse(entity.systemId),
                    encodeOrFalse(entity.publicId),
                    encode(entity.notationName));
        }
    }
}
