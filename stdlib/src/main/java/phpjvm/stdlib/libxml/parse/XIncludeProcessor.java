package phpjvm.stdlib.libxml.parse;

import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeCopier;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.tree.XmlNames;
import phpjvm.stdlib.libxml.xpath.XPathEvaluator;

/** Replaces the {@code xi:include} elements of a document by the resources that they name. */
public final class XIncludeProcessor {
    private static final Set<String> NAMESPACES =
            Set.of("http://www.w3.org/2001/XInclude", "http://www.w3.org/2003/XInclude");
    private static final int MAX_DEPTH = 40;

    /** Bounds the expansion of documents that include one another many times. */
    private static final int MAX_INCLUSIONS = 100_000;

    private static final Pattern XPOINTER_PART =
            Pattern.compile("(xmlns|xpointer)\\((.*?)\\)\\s*(?=xmlns\\(|xpointer\\(|$)");

    private final Context context;
    private final long options;
    private final Consumer<XmlError> errors;
    private final Deque<String> activeUrls = new ArrayDeque<>();
    private int inclusionCount;
    private boolean failed;

    private XIncludeProcessor(Context context, long options, Consumer<XmlError> errors) {
        this.context = context;
        this.options = options;
        this.errors = errors;
    }

    /** Returns the number of substitutions in {@code document}, or -1 if one failed. */
    public static int process(Context context, Document document, long options, Consumer<XmlError> errors) {
        XIncludeProcessor processor = new XIncludeProcessor(context, options, errors);
        int count = processor.processSubtree(document);
        return processor.failed ? -1 : count;
    }

    private static boolean isXInclude(Node node, String name) {
        return node.type == NodeType.ELEMENT && node.localName.equals(name) && NAMESPACES.contains(node.namespaceUri);
    }

    private int processSubtree(Node root) {
        int count = 0;
        for (Node node = root.firstChild; node != null; ) {
            Node current = node;
            boolean isInclude = isXInclude(current, "include");
            node = isInclude ? current.getNextSkippingChildren(root) : current.getNextInTree(root);
            if (!isInclude) continue;
            replaceInclude((Element) current);
            count++;
        }
        return count;
    }

    private void replaceInclude(Element include) {
        String href = Objects.requireNonNullElse(include.getAttributeValue("href"), "");
        String url = ResourceLoader.resolveUrl(include.document.url, href);
        if (activeUrls.contains(url) || activeUrls.size() > MAX_DEPTH || ++inclusionCount > MAX_INCLUSIONS) {
            reportFailure(1600, "inclusion loop detected", include);
            return;
        }
        List<Node> content = "text".equals(include.getAttributeValue("parse"))
                ? loadText(include, url)
                : loadXml(include, href, url);
        if (content == null) content = expandFallback(include);
        if (content == null) {
            reportFailure(1604, "could not load " + url + ", and no fallback was found", include);
            return;
        }
        for (Node node : content)
            Objects.requireNonNull(include.parent)
                    .insertBefore(NodeCopier.copyNode(node, include.document, true), include);
        include.discard();
    }

    private void reportFailure(int code, String message, Element include) {
        failed = true;
        errors.accept(XmlError.of(code, message, include));
    }

    private @Nullable List<Node> loadText(Element include, String url) {
        String bytes = new ResourceLoader(context, errors, options).load(null, url);
        Charset charset =
                Encodings.findCharset(Objects.requireNonNullElse(include.getAttributeValue("encoding"), "UTF-8"));
        if (bytes == null || charset == null) return null;
        return List.of(include.document.createData(NodeType.TEXT, Bytes.fromJava(Encodings.decode(bytes, charset))));
    }

    private @Nullable List<Node> loadXml(Element include, String href, String url) {
        Document source =
                href.isEmpty() ? include.document : XmlParser.loadDocument(context, url, options, null, errors);
        if (source == null) return null;
        if (source != include.document) {
            activeUrls.push(url);
            processSubtree(source);
            activeUrls.pop();
        }
        String pointer = include.getAttributeValue("xpointer");
        List<Node> nodes = pointer != null ? evaluatePointer(source, pointer) : listChildren(source);
        if (href.contains("/"))
            for (Node node : nodes)
                if (node instanceof Element element) element.setAttribute(Namespaces.XML, "xml", "base", href);
        return nodes.isEmpty() ? null : nodes;
    }

    /** Evaluates an XPointer that is an ID, or that uses the {@code xmlns()} and {@code xpointer()} schemes. */
    private List<Node> evaluatePointer(Document source, String pointer) {
        if (XmlNames.isNcName(pointer)) {
            Element element = source.findElementById(pointer);
            return element == null ? List.of() : List.of(element);
        }
        XPathEvaluator evaluator = new XPathEvaluator(errors);
        for (MatchResult part : XPOINTER_PART.matcher(pointer).results().toList()) {
            String[] binding = part.group(2).split("=", 2);
            if (part.group(1).equals("xmlns") && binding.length == 2)
                evaluator.registerNamespace(binding[0].strip(), binding[1].strip());
            else if (evaluator.evaluate(part.group(2), source, Map.of()) instanceof XPathEvaluator.NodeSet set
                    && !set.nodes().isEmpty()) return set.nodes();
        }
        return List.of();
    }

    private @Nullable List<Node> expandFallback(Element include) {
        for (Node child = include.firstChild; child != null; child = child.next) {
            if (!isXInclude(child, "fallback")) continue;
            processSubtree(child);
            return listChildren(child);
        }
        return null;
    }

    private static List<Node> listChildren(Node parent) {
        List<Node> children = new ArrayList<>();
        for (Node child = parent.firstChild; child != null; child = child.next)
            if (child.type != NodeType.DOCUMENT_TYPE) children.add(child);
        return children;
    }
}
