package phpjvm.stdlib.libxml.html;

import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nu.validator.htmlparser.common.TokenHandler;
import nu.validator.htmlparser.impl.AttributeName;
import nu.validator.htmlparser.impl.ElementName;
import nu.validator.htmlparser.impl.ErrorReportingTokenizer;
import nu.validator.htmlparser.impl.HtmlAttributes;
import nu.validator.htmlparser.impl.Tokenizer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.tree.XmlNames;

/** Builds the tree of DOMDocument::loadHTML(): libxml2's implied tags and error recovery, without namespaces. */
public final class LegacyHtmlParser implements TokenHandler {
    private static final int MAX_DEPTH = 256;
    private static final int MAX_HUGE_DEPTH = 2048;
    private static final int TAG_NAME_MISMATCH = 76;
    private static final int STRUCTURE_ERROR = 800;
    private static final Set<String> HEAD_CONTENT = Set.of("script", "style", "meta", "link", "title", "base");
    private static final Set<String> FRAME_CONTENT = Set.of("noframes", "frame", "frameset");
    private static final Pattern DOCTYPE_NAME = Pattern.compile("(?i)<!doctype\\s*+([^\\s>]*+)");
    private static final Pattern XML_DECLARATION = Pattern.compile("<\\?xml[^>]*?encoding\\s*=\\s*[\"']?([\\w.-]+)");

    private final Document document = new Document();
    private final String file;
    private final long options;
    private final Consumer<XmlError> errors;
    private final Tokenizer tokenizer;
    private final StringBuilder pendingText = new StringBuilder();
    private Node parent = document;
    private int depth;
    private boolean seenHead;
    private boolean seenBody;
    private boolean halted;

    /** The number of misplaced html, head and body start tags, whose end tags are ignored as well. */
    private int ignoredStartTags;

    /** The names of the current tag's attributes that have no value. */
    private final Set<String> attributesWithoutValue = new HashSet<>();

    private LegacyHtmlParser(String file, long options, Consumer<XmlError> errors) {
        this.file = file;
        this.options = options;
        this.errors = errors;
        this.tokenizer = new ErrorReportingTokenizer(this) {
            @Override
            protected void noteAttributeWithoutValue() {
                if (attributeName != null) attributesWithoutValue.add(attributeName.getLocal(AttributeName.HTML));
            }
        };
    }

    /** Parses {@code bytes}. {@code file} names the input in diagnostics, and is empty for a string. */
    public static Document parse(String bytes, String file, long options, Consumer<XmlError> errors) {
        LegacyHtmlParser parser = new LegacyHtmlParser(file, options, errors);
        Document document = parser.document;
        document.isHtml = true;
        document.version = null;
        document.standalone = true;
        document.url = file.isEmpty() ? null : file;
        String text = decode(bytes, document);
        HtmlInput.tokenize(parser.tokenizer, text);
        Declaration doctype = document.getDoctype();
        Matcher doctypeName = DOCTYPE_NAME.matcher(text);
        // The tokenizer converts the name to lower case, which libxml2 does not.
        if (doctype != null && doctypeName.find() && doctypeName.group(1).equalsIgnoreCase(doctype.localName))
            doctype.localName = doctypeName.group(1);
        if (doctype == null && (options & LibxmlConstants.LIBXML_HTML_NODEFDTD) == 0)
            document.insertBefore(
                    new Declaration(
                            NodeType.DOCUMENT_TYPE,
                            document,
                            "html",
                            "-//W3C//DTD HTML 4.0 Transitional//EN",
                            "http://www.w3.org/TR/REC-html40/loose.dtd"),
                    document.firstChild);
        return document;
    }

    /** Decodes {@code bytes}, and records the encoding in {@code document} unless it is undeclared and irrelevant. */
    private static String decode(String bytes, Document document) {
        Charset charset = Encodings.detectByteOrderMark(bytes);
        Matcher declaration = XML_DECLARATION.matcher(bytes);
        String label =
                charset != null ? charset.name() : declaration.lookingAt() ? "UTF-8" : HtmlInput.findMetaCharset(bytes);
        if (charset == null && label != null) charset = Encodings.findCharset(label);
        if (charset != null) document.encoding = label;
        else if (bytes.chars().anyMatch(c -> c >= 0x80)) document.encoding = "windows-1252";
        return Encodings.decode(
                Encodings.stripByteOrderMark(bytes), charset != null ? charset : Charset.forName("windows-1252"));
    }

    private void reportError(XmlError.Level level, int code, String message) {
        errors.accept(new XmlError(
                level, code, message, file, tokenizer.getLineNumber(), tokenizer.getColumnNumber() + 1, List.of()));
    }

    private boolean impliesTags() {
        return (options & LibxmlConstants.LIBXML_HTML_NOIMPLIED) == 0;
    }

    private Element openElement(String name) {
        Element element = new Element(document, "", "", name);
        element.line = tokenizer.getLineNumber();
        parent.appendChild(element);
        parent = element;
        depth++;
        seenHead |= name.equals("head");
        seenBody |= name.equals("body");
        return element;
    }

    private void closeElement() {
        parent = Objects.requireNonNull(parent.parent);
        depth--;
    }

    private @Nullable Node findOpenElement(String name) {
        for (Node node = parent; node != null; node = node.parent) if (node.localName.equals(name)) return node;
        return null;
    }

    /** Opens the html, head or body element that the start tag {@code name} implies. */
    private void openImpliedElements(String name) {
        if (!impliesTags() || name.equals("html")) return;
        if (depth == 0) openElement("html");
        if (name.equals("body") || name.equals("head")) return;
        if (depth == 1 && HEAD_CONTENT.contains(name)) {
            if (!seenHead && !seenBody) openElement("head");
        } else if (!seenBody && !FRAME_CONTENT.contains(name) && findOpenElement("head") == null) {
            openElement("body");
        }
    }

    @Override
    public void startTag(ElementName elementName, HtmlAttributes attributes, boolean selfClosing) {
        flushText();
        String name = Bytes.fromJava(elementName.getName());
        while (HtmlElements.isClosedBy(parent.localName, name)) closeElement();
        openImpliedElements(name);
        int maxDepth = (options & LibxmlConstants.LIBXML_PARSEHUGE) != 0 ? MAX_HUGE_DEPTH : MAX_DEPTH;
        if (depth >= maxDepth && !halted) {
            halted = true;
            reportError(
                    XmlError.Level.FATAL,
                    114,
                    "Excessive depth in document: " + maxDepth + ", use XML_PARSE_HUGE option");
        }
        if (halted) return;
        if (isMisplaced(name)) {
            reportError(XmlError.Level.ERROR, STRUCTURE_ERROR, "htmlParseStartTag: misplaced <" + name + "> tag");
            ignoredStartTags++;
        } else {
            addAttributes(openElement(name), attributes);
            if (selfClosing || HtmlElements.isLegacyVoid(name)) closeElement();
            else selectTokenizerState(elementName);
        }
        attributesWithoutValue.clear();
    }

    private boolean isMisplaced(String name) {
        return switch (name) {
            case "html" -> depth > 0;
            case "head" -> depth != 1 && (depth > 1 || impliesTags());
            case "body" -> findOpenElement("body") != null;
            default -> false;
        };
    }

    private void addAttributes(Element element, HtmlAttributes attributes) {
        for (int i = 0; i < attributes.getLength(); i++) {
            String name = attributes.getLocalName(i);
            Attribute attribute =
                    element.addAttribute("", "", Bytes.fromJava(name), Bytes.fromJava(attributes.getValue(i)));
            if (!attribute.data.isEmpty() || !attributesWithoutValue.contains(name)) continue;
            if (HtmlElements.isBooleanAttribute(name)) attribute.data = name;
            else attribute.hasValue = false;
        }
    }

    private void selectTokenizerState(ElementName elementName) {
        String name = elementName.getName();
        int state = switch (name) {
            case "title", "textarea" -> Tokenizer.RCDATA;
            case "script" -> Tokenizer.SCRIPT_DATA;
            case "plaintext" -> Tokenizer.PLAINTEXT;
            default -> HtmlElements.isRawText(name) ? Tokenizer.RAWTEXT : Tokenizer.DATA;
        };
        if (state != Tokenizer.DATA) tokenizer.setStateAndEndTagExpectation(state, elementName);
    }

    @Override
    public void endTag(ElementName elementName) {
        flushText();
        attributesWithoutValue.clear();
        String name = Bytes.fromJava(elementName.getName());
        if (halted) return;
        if (ignoredStartTags > 0 && (name.equals("html") || name.equals("body") || name.equals("head"))) {
            ignoredStartTags--;
            return;
        }
        Node element = findOpenElement(name);
        if (element == null) {
            reportError(XmlError.Level.ERROR, TAG_NAME_MISMATCH, "Unexpected end tag : " + name);
            return;
        }
        for (Node node = parent; node != null && node != element; node = node.parent) {
            if (HtmlElements.getEndTagRank(node.localName) <= HtmlElements.getEndTagRank(name)) continue;
            reportError(
                    XmlError.Level.ERROR,
                    TAG_NAME_MISMATCH,
                    "Opening and ending tag mismatch: " + name + " and " + parent.localName);
            return;
        }
        while (parent != element.parent) closeElement();
    }

    private void flushText() {
        if (pendingText.isEmpty()) return;
        String text = Bytes.fromJava(pendingText.toString());
        pendingText.setLength(0);
        boolean blank = XmlNames.isWhitespace(text);
        if (halted || (blank && (depth == 0 || isIgnorableWhitespace()))) return;
        if (!blank) {
            if (parent.localName.equals("head")) closeElement();
            if (depth == 0) text = text.stripLeading();
            if (depth <= 1) openImpliedElements("p");
        }
        if (parent == document) return;
        if (parent.localName.equals("script") || parent.localName.equals("style"))
            parent.appendChild(document.createData(NodeType.CDATA, text));
        else parent.appendText(text).line = tokenizer.getLineNumber();
    }

    private boolean isIgnorableWhitespace() {
        if ((options & LibxmlConstants.LIBXML_NOBLANKS) == 0) return false;
        Node neighbour = parent.lastChild != null ? parent.lastChild : parent;
        return neighbour.type == NodeType.ELEMENT
                && HtmlElements.isBlock(neighbour.localName)
                && !neighbour.localName.equals("pre");
    }

    @Override
    public void doctype(
            @Nullable String name, @Nullable String publicId, @Nullable String systemId, boolean forceQuirks) {
        flushText();
        if (document.getDoctype() != null || document.getDocumentElement() != null) return;
        document.appendChild(new Declaration(
                NodeType.DOCUMENT_TYPE,
                document,
                Bytes.fromJava(Objects.requireNonNullElse(name, "")),
                publicId == null ? null : Bytes.fromJava(publicId),
                systemId == null ? null : Bytes.fromJava(systemId)));
    }

    @Override
    public void comment(char[] buffer, int start, int length) {
        flushText();
        if (!halted)
            parent.appendChild(
                    document.createData(NodeType.COMMENT, Bytes.fromJava(new String(buffer, start, length))));
    }

    @Override
    public void characters(char[] buffer, int start, int length) {
        pendingText.append(buffer, start, length);
    }

    @Override
    public void zeroOriginatingReplacementCharacter() {
        pendingText.append('\uFFFD');
    }

    @Override
    public void eof() {
        flushText();
    }

    @Override
    public boolean wantsComments() {
        return true;
    }

    @Override
    public boolean cdataSectionAllowed() {
        return false;
    }

    @Override
    public void startTokenization(Tokenizer self) {}

    @Override
    public void endTokenization() {}

    @Override
    public void ensureBufferSpace(int inputLength) {}
}
