package phpjvm.stdlib.libxml.parse;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.EscapedText;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeCopier;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.tree.XmlNames;

/**
 * An incremental parser that appends one node to a tree at each step. A streaming caller detaches the nodes that it has
 * consumed. Parsing ends at the first well-formedness error, unless LIBXML_RECOVER is set.
 */
public final class XmlParser {
    /** The result of one step. */
    public enum Event {
        START_ELEMENT,
        END_ELEMENT,
        /** A node other than an element. */
        LEAF,
        /** Input that added no node of its own. */
        SKIPPED,
        /** The end of the input, or a fatal error. */
        END
    }

    private static final int MAX_REPORTED_ERRORS = 100;
    private static final int MAX_TAG_LOOKAHEAD = 256;
    private static final int MAX_DEPTH = 256;
    private static final int MAX_HUGE_DEPTH = 2048;

    /** Entities may expand to this many bytes, or to {@link #MAX_AMPLIFICATION} times the input read so far. */
    private static final long ALLOWED_EXPANSION = 1_000_000;

    private static final long MAX_AMPLIFICATION = 5;

    /** Added for each reference, so that empty entities count too. */
    private static final long REFERENCE_COST = 20;

    private static final Pattern ATTRIBUTE = Pattern.compile("\\s([^\\s=]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");
    private static final Pattern ENTITY_REFERENCE = Pattern.compile("&(?!#|(?:lt|gt|amp|quot|apos);)([^;]++);");

    private final Context context;
    private final XmlSource source;
    private final Node root;
    private final Document document;
    private final String file;
    private final long options;
    private final Consumer<XmlError> errors;
    private final ReaderFactory factory;
    private final ElementBuilder elementBuilder;

    /** For the content of an entity, the parser that met the reference. */
    private @Nullable XmlParser referrer;

    private @Nullable XMLStreamReader2 reader;
    private Node parent;
    private Node node;
    private int depth;
    private long startOffset;
    private long endOffset;
    private long expandedSize;

    /** The number of chars between Woodstox's position and the position at which libxml2 reports the fatal error. */
    private int columnAdjustment;
    /** What is added to the offsets and lines of a reader that {@link #recover} created. */
    private long restartOffset;

    private int restartLine;
    private int errorCount;
    private boolean ended;
    private boolean wellFormed = true;
    private boolean valid = true;

    /** Text that is not yet in the tree, because substituted entities and CDATA sections may continue it. */
    private final StringBuilder pendingText = new StringBuilder();

    /**
     * Creates a parser that appends to {@code root}. If that is not a document, the input is element content.
     *
     * @param file the name of the input in diagnostics, or the empty string
     */
    @SuppressWarnings("this-escape") // The builder only stores the reference.
    public XmlParser(
            Context context, XmlSource source, Node root, String file, long options, Consumer<XmlError> errors) {
        this.context = context;
        this.source = source;
        this.root = root;
        this.document = root.document;
        this.file = file;
        this.options = options;
        this.errors = errors;
        this.parent = root;
        this.node = root;
        this.factory = new ReaderFactory(new ResourceLoader(context, errors, options), document, options);
        this.elementBuilder = new ElementBuilder(this, options);
    }

    /** Parses a document from {@code bytes}. Returns null if it is not well-formed, unless LIBXML_RECOVER is set. */
    public static @Nullable Document parseDocument(
            Context context,
            String bytes,
            String file,
            long options,
            @Nullable Charset charset,
            Consumer<XmlError> errors) {
        Document document = new Document();
        document.url = file.isEmpty() ? ResourceLoader.getDefaultBase(context) : file;
        boolean wellFormed =
                new XmlParser(context, XmlSource.of(bytes, charset), document, file, options, errors).parseToEnd();
        return wellFormed || (options & LibxmlConstants.LIBXML_RECOVER) != 0 ? document : null;
    }

    /** Loads and parses the document at {@code url}. Returns null after reporting a failure. */
    public static @Nullable Document loadDocument(
            Context context, String url, long options, @Nullable Charset charset, Consumer<XmlError> errors) {
        String bytes = new ResourceLoader(context, errors, options).load(null, url);
        return bytes == null ? null : parseDocument(context, bytes, url, options, charset, errors);
    }

    /** Parses element content into a new fragment, with the namespaces in scope at {@code scope}. Returns null if it is not well-formed. */
    public static @Nullable Node parseFragment(Context context, String bytes, Node scope, Consumer<XmlError> errors) {
        Node fragment = scope.document.createFragment();
        XmlParser parser = new XmlParser(context, XmlSource.of(bytes, StandardCharsets.UTF_8), fragment, "", 0, errors);
        parser.elementBuilder.outerScope = scope;
        if (!parser.parseToEnd()) return null;
        if (scope.document.isModern) Namespaces.convertToAttributes(fragment);
        return fragment;
    }

    /** Parses the remaining input, and returns true if all of the input is well-formed. */
    public boolean parseToEnd() {
        while (!ended) parseNext();
        return wellFormed;
    }

    /** Returns the node of the last event. */
    public Node getNode() {
        return node;
    }

    /** Returns true if more children may be appended to {@code candidate}. */
    public boolean isOpen(Node candidate) {
        return !ended && candidate.contains(parent);
    }

    public boolean isWellFormed() {
        return wellFormed;
    }

    /** Returns false if DTD validation has found an error. */
    public boolean isValid() {
        return valid;
    }

    /** Returns the source offset at which the last event starts. */
    public long getStartOffset() {
        return startOffset;
    }

    /** Returns the source offset after the last event. */
    public long getEndOffset() {
        return endOffset;
    }

    public int getLine() {
        return reader == null
                ? 1
                : restartLine + reader.getLocationInfo().getCurrentLocation().getLineNumber();
    }

    public int getColumn() {
        return reader == null
                ? 1
                : reader.getLocationInfo().getCurrentLocation().getColumnNumber() + columnAdjustment;
    }

    /** Consumes the next token. The first call consumes only the XML declaration. */
    public Event parseNext() {
        if (ended) return Event.END;
        source.discardBefore(startOffset);
        startOffset = endOffset;
        try {
            if (reader == null) {
                reader = openReader();
                return Event.SKIPPED;
            }
            int token = reader.next();
            endOffset = restartOffset + reader.getLocationInfo().getEndingCharOffset();
            Event event = handleToken(reader, token);
            return ended ? Event.END : event;
        } catch (XMLStreamException e) {
            flushText();
            reportSyntaxError(e);
            return ended ? Event.END : Event.SKIPPED;
        }
    }

    private void reportSyntaxError(XMLStreamException exception) {
        // Woodstox returns the text before an invalid character first, and has then consumed that character.
        int previous = source.getChar(startOffset - 1);
        if (previous >= 0 && !XmlNames.hasOnlyXmlCharacters(Bytes.fromJava(Character.toString(previous))))
            startOffset--;
        long errorOffset = reader == null
                ? startOffset
                : Math.max(
                        startOffset,
                        restartOffset
                                + reader.getLocationInfo().getCurrentLocation().getCharacterOffset());
        String token = source.getText(startOffset, errorOffset + MAX_TAG_LOOKAHEAD);
        endOffset = errorOffset;
        // libxml2 reports a mismatched end tag after it, and text outside the document element at its start.
        if (token.startsWith("</") && token.contains(">")) endOffset = startOffset + token.indexOf('>') + 1;
        else if (parent == document && !token.stripLeading().startsWith("<"))
            endOffset = startOffset + token.length() - token.stripLeading().length();

        columnAdjustment = (int) (endOffset - errorOffset);
        for (SyntaxErrors.Diagnosis diagnosis :
                SyntaxErrors.translate(exception, token, parent, source.getUnsupportedEncoding(), getLine()))
            reportError(XmlError.Level.FATAL, diagnosis.code(), diagnosis.message());
        if (hasOption(LibxmlConstants.LIBXML_RECOVER) && parent instanceof Element && endOffset > startOffset)
            recover(source.getText(startOffset, endOffset));
    }

    /** Drops the invalid markup or character at the end of {@code token}, and continues after it with a new reader. */
    private void recover(String token) {
        long resumeOffset = endOffset;
        if (token.startsWith("</")) {
            parent = Objects.requireNonNull(parent.parent);
            depth--;
        } else if (token.startsWith("<")) {
            resumeOffset = Math.max(startOffset + 1, endOffset - 1);
        } else {
            int ampersand = token.lastIndexOf('&');
            boolean inReference = ampersand > token.lastIndexOf(';', token.length() - 2);
            boolean atEnd = !inReference && source.getChar(endOffset) < 0;
            Node text = document.createFragment();
            EscapedText.setContent(
                    text,
                    Bytes.fromJava(token.substring(0, inReference ? ampersand : token.length() - (atEnd ? 0 : 1))));
            pendingText.append(text.getTextContent());
            flushText();
            // The character that ends an unterminated reference is content.
            if (inReference && !token.endsWith(";") && ampersand < token.length() - 1) resumeOffset--;
        }
        if (parent == root || source.getChar(resumeOffset) < 0) return;
        StringBuilder openTags = new StringBuilder();
        for (Node open = parent; open instanceof Element; open = open.parent)
            openTags.insert(0, "<" + Bytes.toJava(open.getQualifiedName()) + ">");
        restartLine = getLine() - 1;
        restartOffset = resumeOffset - openTags.length();
        endOffset = resumeOffset;
        columnAdjustment = 0;
        source.restartAt(resumeOffset, openTags.toString());
        try {
            reader = factory.createReader(source, root != document);
            for (Node open = parent; open instanceof Element; open = open.parent) reader.next();
            ended = false;
        } catch (XMLStreamException e) {
            throw new IllegalStateException("The names of the open elements have been parsed before", e);
        }
    }

    private XMLStreamReader2 openReader() throws XMLStreamException {
        XMLStreamReader2 opened = factory.createReader(source, root != document);
        endOffset = opened.getLocationInfo().getEndingCharOffset();
        if (root != document) return opened;
        opened.setValidationProblemHandler(problem -> {
            valid = false;
            SyntaxErrors.Diagnosis diagnosis = SyntaxErrors.translateValidityError(problem.getMessage(), parent);
            reportError(XmlError.Level.ERROR, diagnosis.code(), diagnosis.message());
        });
        document.version = Objects.requireNonNullElse(opened.getVersion(), "1.0");
        document.encoding = opened.getCharacterEncodingScheme();
        document.standalone = opened.standaloneSet() ? opened.isStandalone() : null;
        return opened;
    }

    private Event handleToken(XMLStreamReader2 input, int token) throws XMLStreamException {
        if (token == XMLStreamConstants.CHARACTERS || token == XMLStreamConstants.SPACE)
            return addText(Bytes.fromJava(input.getText()));
        if (token == XMLStreamConstants.ENTITY_REFERENCE) return addReference(Bytes.fromJava(input.getLocalName()));
        if (token == XMLStreamConstants.CDATA && hasOption(LibxmlConstants.LIBXML_NOCDATA)) {
            pendingText.append(Bytes.fromJava(input.getText()));
            return Event.SKIPPED;
        }
        flushText();
        return switch (token) {
            case XMLStreamConstants.START_ELEMENT -> startElement(input);
            case XMLStreamConstants.END_ELEMENT -> {
                node = parent;
                parent = Objects.requireNonNull(parent.parent);
                depth--;
                yield Event.END_ELEMENT;
            }
            case XMLStreamConstants.CDATA ->
                addLeaf(document.createData(NodeType.CDATA, Bytes.fromJava(input.getText())));
            case XMLStreamConstants.COMMENT ->
                addLeaf(document.createData(NodeType.COMMENT, Bytes.fromJava(input.getText())));
            case XMLStreamConstants.PROCESSING_INSTRUCTION ->
                addLeaf(document.createProcessingInstruction(
                        Bytes.fromJava(input.getPITarget()), Bytes.fromJava(input.getPIData())));
            case XMLStreamConstants.DTD -> addLeaf(DoctypeBuilder.buildDoctype(document, input.getDTDInfo()));
            default -> {
                ended = true;
                yield Event.END;
            }
        };
    }

    private boolean hasOption(long option) {
        return (options & option) != 0;
    }

    private Event startElement(XMLStreamReader2 input) throws XMLStreamException {
        int maxDepth = hasOption(LibxmlConstants.LIBXML_PARSEHUGE) ? MAX_HUGE_DEPTH : MAX_DEPTH;
        if (++depth > maxDepth) {
            reportError(
                    XmlError.Level.FATAL,
                    114,
                    "Excessive depth in document: " + maxDepth + ", use XML_PARSE_HUGE option");
            return Event.END;
        }
        Element element = elementBuilder.appendElement(input, parent);
        element.line = getLine();
        if (element.firstAttribute != null && source.containsAmpersand(startOffset, endOffset))
            restoreReferences(element);
        // Default values from the DTD are expansion too.
        long valueLength = 0;
        for (Attribute item = element.firstAttribute; item != null; item = item.getNextAttribute())
            valueLength += item.data.length();
        if (valueLength > endOffset - startOffset) addExpansion(valueLength - (endOffset - startOffset));
        parent = element;
        node = element;
        return Event.START_ELEMENT;
    }

    /** Rebuilds the attribute values that have entity references, which Woodstox expands or, if undeclared, drops. */
    private void restoreReferences(Element element) {
        Matcher attributes = ATTRIBUTE.matcher(Bytes.fromJava(source.getText(startOffset, endOffset)));
        while (attributes.find() && !ended) {
            String literal = attributes.group(2);
            List<String> names = ENTITY_REFERENCE
                    .matcher(literal)
                    .results()
                    .map(reference -> reference.group(1))
                    .toList();
            Attribute attribute = names.isEmpty() ? null : element.findAttributeByQualifiedName(attributes.group(1));
            for (String name : names) if (!ended) resolveEntity(name);
            if (attribute == null || ended) continue;
            EscapedText.setContent(
                    attribute, literal.substring(1, literal.length() - 1).replaceAll("\r\n|\\s", " "));
            if (hasOption(LibxmlConstants.LIBXML_NOENT)) attribute.setTextContent(attribute.getTextContent());
        }
    }

    private Event addLeaf(Node leaf) {
        leaf.line = getLine();
        parent.appendChild(leaf);
        node = leaf;
        return Event.LEAF;
    }

    private Event addText(String text) {
        if (parent == document || (hasOption(LibxmlConstants.LIBXML_NOBLANKS) && isIgnorableWhitespace(text)))
            return Event.SKIPPED;
        if (!hasOption(LibxmlConstants.LIBXML_NOENT | LibxmlConstants.LIBXML_NOCDATA))
            return addLeaf(document.createData(NodeType.TEXT, text));
        pendingText.append(text);
        return Event.SKIPPED;
    }

    private void flushText() {
        if (pendingText.isEmpty()) return;
        parent.appendText(pendingText.toString()).line = getLine();
        pendingText.setLength(0);
    }

    /** Returns true if {@code text} is whitespace between tags in an element that has no other text so far. */
    private boolean isIgnorableWhitespace(String text) {
        if (!XmlNames.isWhitespace(text)
                || source.getChar(endOffset) != '<'
                || source.getChar(endOffset - 1) == ';'
                || !pendingText.isEmpty()) return false;
        for (Node ancestor = parent; ancestor instanceof Element element; ancestor = ancestor.parent) {
            Attribute space = element.findAttribute(Namespaces.XML, "space");
            if (space != null && space.data.equals("preserve")) return false;
            if (space != null) break;
        }
        if (parent.firstChild == null || parent.lastChild == null) return source.getChar(endOffset + 1) != '/';
        return parent.firstChild.type != NodeType.TEXT && parent.lastChild.type != NodeType.TEXT;
    }

    /** Returns the parsed entity {@code name} and accounts for its expansion, or reports that it is undeclared. */
    private @Nullable Declaration resolveEntity(String name) {
        Declaration entity = document.findEntity(name);
        if (entity == null) {
            reportUndeclaredEntity(name);
        } else if (entity.notationName != null) {
            reportError(XmlError.Level.FATAL, 28, "Entity reference to unparsed entity " + name);
        } else {
            if (entity.expandedSize < 0) parseEntity(entity);
            if (!ended) addExpansion(entity.expandedSize + REFERENCE_COST);
        }
        return entity;
    }

    private Event addReference(String name) {
        Declaration entity = resolveEntity(name);
        if (ended) return Event.END;
        if (entity == null || !hasOption(LibxmlConstants.LIBXML_NOENT)) {
            flushText();
            return addLeaf(new Node(NodeType.ENTITY_REFERENCE, document, name));
        }
        for (Node child = entity.firstChild; child != null; child = child.next) {
            if (child.type == NodeType.TEXT) {
                pendingText.append(child.data);
            } else {
                flushText();
                parent.appendChild(NodeCopier.copySubtree(child, document, true));
            }
        }
        return Event.SKIPPED;
    }

    /** Parses the replacement text of {@code entity} into its children, once for all references. */
    private void parseEntity(Declaration entity) {
        int entityDepth = 0;
        for (XmlParser active = this; active != null; active = active.referrer) {
            if (active.root == entity || ++entityDepth > ReaderFactory.MAX_ENTITY_DEPTH) {
                reportError(
                        XmlError.Level.FATAL,
                        89,
                        active.root == entity
                                ? "Detected an entity reference loop"
                                : "Maximum entity nesting depth exceeded");
                return;
            }
        }
        String content = entity.systemId == null
                ? entity.data
                : Bytes.fromJava(factory.loadExternal(
                        entity.publicId,
                        Bytes.toJava(entity.systemId),
                        LibxmlConstants.LIBXML_NOENT | LibxmlConstants.LIBXML_DTDVALID));
        XmlParser nested =
                new XmlParser(context, XmlSource.of(content, StandardCharsets.UTF_8), entity, file, options, errors);
        nested.referrer = this;
        nested.depth = depth;
        nested.elementBuilder.outerScope = parent;
        if (nested.parseToEnd()) {
            entity.expandedSize = nested.expandedSize + content.length();
            // An external entity is input, not expansion.
            if (entity.systemId != null) expandedSize -= content.length();
        } else {
            entity.removeChildren();
            wellFormed = false;
            ended = true;
        }
    }

    private void addExpansion(long size) {
        expandedSize += size;
        long inputSize = 0;
        long totalSize = 0;
        for (XmlParser active = this; active != null; active = active.referrer) {
            inputSize += active.endOffset;
            totalSize += active.expandedSize;
        }
        if (totalSize > ALLOWED_EXPANSION && totalSize > MAX_AMPLIFICATION * inputSize)
            reportError(
                    XmlError.Level.FATAL,
                    114,
                    "Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.");
    }

    /** The error is fatal unless a part of the DTD that was not loaded could declare the entity. */
    private void reportUndeclaredEntity(String name) {
        Declaration doctype = document.getDoctype();
        boolean mayBeDeclared = doctype != null
                && !Boolean.TRUE.equals(document.standalone)
                && (doctype.systemId != null || doctype.data.contains("<!ENTITY %"));
        reportError(
                mayBeDeclared ? XmlError.Level.WARNING : XmlError.Level.FATAL,
                mayBeDeclared ? 27 : 26,
                "Entity '" + name + "' not defined");
        if (hasOption(LibxmlConstants.LIBXML_RECOVER)) ended = false;
    }

    /** Reports an error at the current position. A fatal one ends parsing. */
    void reportError(XmlError.Level level, int code, String message) {
        if (level == XmlError.Level.FATAL) {
            wellFormed = false;
            ended = true;
        }
        if (++errorCount <= MAX_REPORTED_ERRORS
                || (level == XmlError.Level.FATAL && !hasOption(LibxmlConstants.LIBXML_RECOVER)))
            errors.accept(
                    new XmlError(level, code, message, file, getLine(), getColumn(), source.formatExcerpt(endOffset)));
    }
}
