package phpjvm.stdlib.libxml.write;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.html.HtmlElements;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.tree.XmlNames;

/** The XML serialization algorithm of the W3C's DOM Parsing standard, which generates the declarations that namespaces need. */
public final class StandardXmlSerializer extends XmlSerializer {
    private final boolean requiresWellFormed;
    private boolean wellFormed = true;
    private int nextPrefixIndex = 1;

    /** The inherited default namespace. */
    private String contextNamespace = "";

    /** The URI of each prefix in scope, outermost first. Each element that changes it makes a copy. */
    private Map<String, String> prefixes = Map.of("xml", Namespaces.XML);

    StandardXmlSerializer(boolean requiresWellFormed) {
        this.requiresWellFormed = requiresWellFormed;
    }

    /** Serializes {@code element}, or only its children. Returns null if the result would not be well-formed. */
    public static @Nullable String serializeWellFormed(Element element, boolean childrenOnly) {
        StandardXmlSerializer serializer = new StandardXmlSerializer(true);
        if (childrenOnly) serializer.appendChildren(element.getContentRoot());
        else serializer.appendNode(element);
        return serializer.wellFormed ? serializer.out.toString() : null;
    }

    @Override
    protected void appendNode(Node node) {
        if (requiresWellFormed) wellFormed &= isWellFormed(node);
        switch (node.type) {
            case TEXT ->
                out.append(node.data.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
            case PROCESSING_INSTRUCTION ->
                out.append("<?")
                        .append(node.localName)
                        .append(' ')
                        .append(node.data)
                        .append("?>");
            default -> super.appendNode(node);
        }
        if (node.type == NodeType.DOCUMENT_TYPE) out.append('\n');
    }

    private static boolean isWellFormed(Node node) {
        if (!XmlNames.hasOnlyXmlCharacters(node.data)) return false;
        return switch (node.type) {
            case ELEMENT -> XmlNames.isNcName(node.localName) && !node.prefix.equals("xmlns");
            case ATTRIBUTE ->
                XmlNames.isNcName(node.localName) && !(node.localName.equals("xmlns") && node.namespaceUri.isEmpty());
            case COMMENT -> !node.data.contains("--") && !node.data.endsWith("-");
            case PROCESSING_INSTRUCTION ->
                !node.localName.contains(":") && !node.localName.equalsIgnoreCase("xml") && !node.data.contains("?>");
            default -> true;
        };
    }

    @Override
    protected void appendElement(Element element) {
        String outerNamespace = contextNamespace;
        Map<String, String> outerPrefixes = prefixes;
        Map<String, String> localPrefixes = new HashMap<>();
        String localDefault = recordDeclarations(element, localPrefixes);
        String namespace = element.namespaceUri;
        String prefix = "";
        boolean declares = false;
        boolean skipsDefaultDeclaration = false;
        if (namespace.equals(contextNamespace)) {
            skipsDefaultDeclaration = !namespace.equals(localDefault);
            if (namespace.equals(Namespaces.XML)) prefix = "xml";
        } else {
            String candidate =
                    element.prefix.equals("xmlns") ? "xmlns" : findPreferredPrefix(namespace, element.prefix);
            if (candidate != null) {
                prefix = candidate;
                if (localDefault != null && !localDefault.equals(Namespaces.XML)) contextNamespace = localDefault;
            } else if (!element.prefix.isEmpty()) {
                prefix = localPrefixes.containsKey(element.prefix) ? generatePrefix(localPrefixes) : element.prefix;
                bindPrefix(prefix, namespace, localPrefixes);
                declares = true;
                if (localDefault != null) contextNamespace = localDefault;
            } else {
                declares = !namespace.equals(localDefault);
                skipsDefaultDeclaration = declares;
                contextNamespace = namespace;
            }
        }
        String name = prefix.isEmpty() ? element.localName : prefix + ":" + element.localName;
        out.append('<').append(name);
        if (declares) appendDeclaration(prefix, namespace);
        for (Attribute attribute : element.getAttributes()) {
            if (requiresWellFormed) wellFormed &= isWellFormed(attribute);
            if (attribute.isNamespaceDeclaration())
                appendDeclarationAttribute(attribute, skipsDefaultDeclaration, localPrefixes);
            else appendAttribute(qualifyAttribute(attribute, localPrefixes), attribute);
        }
        appendContent(element, name);
        contextNamespace = outerNamespace;
        prefixes = outerPrefixes;
    }

    private void appendContent(Element element, String name) {
        Node content = element.templateContent != null ? element.templateContent : element;
        boolean isHtml = element.namespaceUri.equals(Namespaces.HTML);
        if (content.firstChild == null && !expandsEmptyTags && (!isHtml || HtmlElements.isVoid(element.localName))) {
            out.append(isHtml ? " />" : "/>");
            return;
        }
        out.append('>');
        appendChildren(content);
        out.append("</").append(name).append('>');
    }

    /** Adds the prefixes that {@code element} declares, and returns its default namespace declaration or null. */
    private @Nullable String recordDeclarations(Element element, Map<String, String> localPrefixes) {
        String localDefault = null;
        for (Map.Entry<String, String> declaration :
                Namespaces.getDeclarations(element).entrySet()) {
            String prefix = declaration.getKey();
            String uri = declaration.getValue();
            if (prefix.isEmpty()) localDefault = uri;
            else if (!uri.equals(Namespaces.XML) && !uri.equals(prefixes.get(prefix)))
                bindPrefix(prefix, uri, localPrefixes);
        }
        return localDefault;
    }

    private void bindPrefix(String prefix, String uri, Map<String, String> localPrefixes) {
        if (localPrefixes.isEmpty()) prefixes = new LinkedHashMap<>(prefixes);
        prefixes.remove(prefix);
        prefixes.put(prefix, uri);
        localPrefixes.put(prefix, uri);
    }

    private @Nullable String findPreferredPrefix(String uri, String preferred) {
        if (uri.isEmpty()) return null;
        if (uri.equals(prefixes.get(preferred))) return preferred;
        String innermost = null;
        for (Map.Entry<String, String> binding : prefixes.entrySet())
            if (binding.getValue().equals(uri)) innermost = binding.getKey();
        return innermost;
    }

    private String generatePrefix(Map<String, String> localPrefixes) {
        String prefix = "ns" + nextPrefixIndex++;
        return localPrefixes.containsKey(prefix) ? generatePrefix(localPrefixes) : prefix;
    }

    private void appendDeclarationAttribute(
            Attribute attribute, boolean skipsDefault, Map<String, String> localPrefixes) {
        String prefix = attribute.getDeclaredPrefix();
        String uri = attribute.getTextContent();
        boolean redundant = prefix.isEmpty() ? skipsDefault : !uri.equals(localPrefixes.get(prefix));
        if (redundant || uri.equals(Namespaces.XML)) return;
        wellFormed &= !uri.equals(Namespaces.XMLNS) && (prefix.isEmpty() || !uri.isEmpty());
        appendAttribute(attribute.getQualifiedName(), attribute);
    }

    /** Returns the name to write for {@code attribute}, after appending a declaration if its namespace needs one. */
    private String qualifyAttribute(Attribute attribute, Map<String, String> localPrefixes) {
        if (attribute.namespaceUri.isEmpty()) return attribute.localName;
        String prefix = findPreferredPrefix(attribute.namespaceUri, attribute.prefix);
        if (prefix == null) {
            prefix = attribute.prefix.isEmpty() || localPrefixes.containsKey(attribute.prefix)
                    ? generatePrefix(localPrefixes)
                    : attribute.prefix;
            bindPrefix(prefix, attribute.namespaceUri, localPrefixes);
            appendDeclaration(prefix, attribute.namespaceUri);
        }
        return prefix + ":" + attribute.localName;
    }
}
