package phpjvm.stdlib.libxml.html;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nu.validator.htmlparser.common.DocumentMode;
import nu.validator.htmlparser.common.XmlViolationPolicy;
import nu.validator.htmlparser.impl.CoalescingTreeBuilder;
import nu.validator.htmlparser.impl.HtmlAttributes;
import nu.validator.htmlparser.impl.Tokenizer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Builds the tree that the HTML standard specifies, for Dom\HTMLDocument and the {@code innerHTML} of its elements. */
public final class StandardHtmlParser extends CoalescingTreeBuilder<Node> {
    /** The option {@code Dom\HTML_NO_DEFAULT_NS}. */
    public static final long NO_DEFAULT_NAMESPACE = 1L << 31;

    private static final int PRESCAN_LENGTH = 1024;
    private static final Pattern LEADING_COMMENTS = Pattern.compile("(?s)(?:\\s++|<!--.*?-->)*+");

    private final Document document;

    /** The document or fragment that is being built. */
    private final Node root;

    private final boolean omitsHtmlNamespace;

    private StandardHtmlParser(Node root, boolean omitsHtmlNamespace) {
        this.document = root.document;
        this.root = root;
        this.omitsHtmlNamespace = omitsHtmlNamespace;
    }

    public static Document createDocument(String encoding) {
        Document document = new Document();
        document.isHtml = true;
        document.isModern = true;
        document.standalone = true;
        document.encoding = encoding;
        return document;
    }

    /** Parses a document. {@code overrideEncoding} is a WHATWG encoding name, or null to detect it. */
    public static Document parseDocument(
            String bytes, String file, long options, @Nullable String overrideEncoding, Consumer<XmlError> errors) {
        String encoding = overrideEncoding != null ? overrideEncoding : detectEncoding(bytes);
        String text = Encodings.decode(
                overrideEncoding != null ? bytes : Encodings.stripByteOrderMark(bytes), Charset.forName(encoding));
        Document document = createDocument(encoding);
        new StandardHtmlParser(document, (options & NO_DEFAULT_NAMESPACE) != 0).parseText(text);
        boolean omitsImplied = (options & LibxmlConstants.LIBXML_HTML_NOIMPLIED) != 0;
        if (omitsImplied) removeImpliedElements(document, text);
        if ((options & LibxmlConstants.LIBXML_NOERROR) != 0) return document;
        Declaration doctype = document.getDoctype();

        if (doctype == null ? !omitsImplied : !isStandardDoctype(doctype))
            reportInitialToken(text, doctype != null, file, errors);
        return document;
    }

    /** Parses {@code bytes} as the content of {@code context}, and returns a fragment. */
    public static Node parseFragment(String bytes, Element context) {
        Node fragment = context.document.createFragment();
        StandardHtmlParser parser = new StandardHtmlParser(fragment, false);
        String namespace = context.namespaceUri.equals(Namespaces.SVG) || context.namespaceUri.equals(Namespaces.MATHML)
                ? context.namespaceUri
                : Namespaces.HTML;
        // The tree builder compares names by identity.
        parser.setFragmentContext(
                namespace.equals(context.namespaceUri) ? context.localName.intern() : "div",
                namespace.intern(),
                fragment,
                context.document.quirksMode);
        parser.parseText(Bytes.toJava(bytes));
        return fragment;
    }

    private static String detectEncoding(String bytes) {
        Charset marked = Encodings.detectByteOrderMark(bytes);
        if (marked != null) return marked.name();
        String label = HtmlInput.findMetaCharset(bytes.substring(0, Math.min(bytes.length(), PRESCAN_LENGTH)));
        String encoding = label == null ? null : HtmlInput.findStandardEncoding(label);
        return encoding == null || encoding.startsWith("UTF-16") ? "UTF-8" : encoding;
    }

    private void parseText(String text) {
        setNamePolicy(XmlViolationPolicy.ALLOW);
        setIgnoringComments(false);
        HtmlInput.tokenize(new Tokenizer(this), text);
    }

    private static boolean isStandardDoctype(Declaration doctype) {
        return doctype.localName.equals("html")
                && doctype.publicId == null
                && (doctype.systemId == null || doctype.systemId.equals("about:legacy-compat"));
    }

    /** Reports that the first token is an obsolete doctype, or is not a doctype. */
    private static void reportInitialToken(String text, boolean isDoctype, String file, Consumer<XmlError> errors) {
        Matcher skipped = LEADING_COMMENTS.matcher(text);
        int start = skipped.lookingAt() ? skipped.end() : 0;
        if (start == text.length()) return;
        Matcher tag = Pattern.compile("<[/!]?([A-Za-z][^\\s/>]*)").matcher(text).region(start, text.length());
        boolean isTag = tag.lookingAt();
        if (isTag) start = tag.start(1);
        int line = (int) text.chars().limit(start).filter(c -> c == '\n').count() + 1;
        int column = start - text.lastIndexOf('\n', start - 1);
        int length = isTag ? tag.group(1).length() : (text + "<").indexOf('<', start + 1) - start;
        String name = file.isEmpty() ? "Entity" : file;
        String message = "tree error " + (isDoctype ? "bad-doctype" : "unexpected") + "-token-in-initial-mode in "
                + name + ", line: " + line + ", column: " + column + (length > 1 ? "-" + (column + length - 1) : "");
        errors.accept(new XmlError(XmlError.Level.ERROR, 1, message, name, line, column, List.of()));
    }

    /** Replaces the html, head and body elements that {@code text} has no start tag for by their children. */
    private static void removeImpliedElements(Document document, String text) {
        Element html = Objects.requireNonNull(document.getDocumentElement());
        List<Node> candidates = new ArrayList<>();
        for (Node child = html.firstChild; child != null; child = child.next)
            if (child.localName.equals("head") || child.localName.equals("body")) candidates.add(child);
        candidates.add(html);
        for (Node element : candidates) {
            if (Pattern.compile("(?i)<" + element.localName + "[\\s/>]")
                    .matcher(text)
                    .find()) continue;
            for (Node child = element.firstChild; child != null; child = element.firstChild)
                Objects.requireNonNull(element.parent).insertBefore(child, element);
            element.detach();
        }
    }

    private static Node getInsertionParent(Node node) {
        return node instanceof Element element ? element.getContentRoot() : node;
    }

    @Override
    protected Node createElement(
            String namespace, String name, HtmlAttributes attributes, @Nullable Node intendedParent) {
        Element element = new Element(
                document,
                omitsHtmlNamespace && namespace.equals(Namespaces.HTML) ? "" : namespace,
                "",
                Bytes.fromJava(name));

        element.line = tokenizer.getLineNumber();
        addAttributesToElement(element, attributes);
        return element;
    }

    @Override
    protected void addAttributesToElement(Node node, HtmlAttributes attributes) {
        Element element = (Element) node;
        boolean mayHaveDuplicates = element.firstAttribute != null;
        for (int i = 0; i < attributes.getLength(); i++) {
            String name = Bytes.fromJava(attributes.getLocalName(i));
            if (!mayHaveDuplicates || element.findAttribute(attributes.getURI(i), name) == null)
                element.addAttribute(
                        attributes.getURI(i),
                        Objects.requireNonNullElse(attributes.getPrefix(i), ""),
                        name,
                        Bytes.fromJava(attributes.getValue(i)));
        }
    }

    @Override
    protected Node createHtmlElementSetAsRoot(HtmlAttributes attributes) {
        Node html = createElement(Namespaces.HTML, "html", attributes, null);
        root.appendChild(html);
        return html;
    }

    @Override
    protected void detachFromParent(Node element) {
        element.detach();
    }

    @Override
    protected boolean hasChildren(Node element) {
        return element.firstChild != null;
    }

    @Override
    protected void appendElement(Node child, Node newParent) {
        getInsertionParent(newParent).appendChild(child);
    }

    @Override
    protected void appendChildrenToNewParent(Node oldParent, Node newParent) {
        for (Node child = oldParent.firstChild; child != null; child = oldParent.firstChild)
            newParent.appendChild(child);
    }

    @Override
    protected void insertFosterParentedChild(Node child, Node table, Node stackParent) {
        if (table.parent != null) table.parent.insertBefore(child, table);
        else stackParent.appendChild(child);
    }

    @Override
    protected Node createAndInsertFosterParentedElement(
            String namespace, String name, HtmlAttributes attributes, Node table, Node stackParent) {
        Node element = createElement(namespace, name, attributes, null);
        insertFosterParentedChild(element, table, stackParent);
        return element;
    }

    @Override
    protected void insertFosterParentedCharacters(String text, Node table, Node stackParent) {
        if (table.previous != null && table.previous.type == NodeType.TEXT) table.previous.data += Bytes.fromJava(text);
        else insertFosterParentedChild(document.createData(NodeType.TEXT, Bytes.fromJava(text)), table, stackParent);
    }

    @Override
    protected void appendCharacters(Node parent, String text) {
        getInsertionParent(parent).appendText(Bytes.fromJava(text));
    }

    @Override
    protected void appendComment(Node parent, String text) {
        getInsertionParent(parent).appendChild(document.createData(NodeType.COMMENT, Bytes.fromJava(text)));
    }

    @Override
    protected void appendCommentToDocument(String text) {
        appendComment(root, text);
    }

    @Override
    protected void appendDoctypeToDocument(String name, String publicId, String systemId) {
        root.appendChild(new Declaration(
                NodeType.DOCUMENT_TYPE,
                document,
                Bytes.fromJava(name),
                publicId.isEmpty() ? null : Bytes.fromJava(publicId),
                systemId.isEmpty() ? null : Bytes.fromJava(systemId)));
    }

    @Override
    protected void documentMode(DocumentMode mode, @Nullable String publicId, @Nullable String systemId) {
        document.quirksMode = mode == DocumentMode.QUIRKS_MODE;
    }
}
