package phpjvm.stdlib.libxml.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;

/** An element, with its attributes and namespace declarations. */
public final class Element extends Node {
    public @Nullable Attribute firstAttribute;

    @Nullable
    Attribute lastAttribute;

    /** Maps each declared prefix to its URI, in source order. Allocated on first use. */
    private @Nullable Map<String, String> declarations;

    /** The content of an HTML {@code template} element, which is not among its children. */
    public @Nullable Node templateContent;

    /** True if the source has this element as {@code <name/>}. */
    public boolean selfClosing;

    public Element(Document document, String namespaceUri, String prefix, String localName) {
        super(NodeType.ELEMENT, document, localName);
        this.namespaceUri = namespaceUri;
        this.prefix = prefix;
    }

    /** Returns true for an HTML element in an HTML document, whose names are case-insensitive. */
    public boolean isCaseInsensitive() {
        return document.isHtml && namespaceUri.equals(Namespaces.HTML);
    }

    /** Returns a snapshot of the attributes. */
    public List<Attribute> getAttributes() {
        List<Attribute> attributes = new ArrayList<>();
        for (Attribute item = firstAttribute; item != null; item = item.getNextAttribute()) attributes.add(item);
        return attributes;
    }

    public @Nullable Attribute findAttribute(String namespace, String name) {
        for (Attribute item = firstAttribute; item != null; item = item.getNextAttribute())
            if (item.localName.equals(name) && item.namespaceUri.equals(namespace)) return item;
        return null;
    }

    /** Returns the first attribute whose qualified name is {@code name}, or null. */
    public @Nullable Attribute findAttributeByQualifiedName(String name) {
        String expected = isCaseInsensitive() ? Bytes.toLowerCase(name) : name;
        for (Attribute item = firstAttribute; item != null; item = item.getNextAttribute())
            if (item.getQualifiedName().equals(expected)) return item;
        return null;
    }

    /** Returns the value of the attribute {@code name} without a namespace, or null. */
    public @Nullable String getAttributeValue(String name) {
        Attribute attribute = findAttribute("", name);
        return attribute == null ? null : attribute.getTextContent();
    }

    /** Sets the value of an attribute, creating it with {@code attributePrefix} if it does not exist. */
    public Attribute setAttribute(String namespace, String attributePrefix, String name, String value) {
        Attribute attribute = findAttribute(namespace, name);
        if (attribute == null) return addAttribute(namespace, attributePrefix, name, value);
        attribute.setTextContent(value);
        return attribute;
    }

    /** Appends a new attribute without checking for a duplicate. */
    public Attribute addAttribute(String namespace, String attributePrefix, String name, String value) {
        Attribute attribute = new Attribute(document, namespace, attributePrefix, name, value);
        insertAttribute(attribute, null);
        return attribute;
    }

    /** Moves {@code attribute} before {@code successor}, or to the end if that is null. */
    public void insertAttribute(Attribute attribute, @Nullable Attribute successor) {
        attribute.detach();
        attribute.parent = this;
        attribute.next = successor;
        attribute.previous = successor == null ? lastAttribute : successor.previous;
        if (attribute.previous == null) firstAttribute = attribute;
        else attribute.previous.next = attribute;
        if (successor == null) lastAttribute = attribute;
        else successor.previous = attribute;
        if (attribute.localName.equals("id")) {
            attribute.isId |= attribute.namespaceUri.isEmpty()
                    ? document.isHtml || document.isModern
                    : attribute.namespaceUri.equals(Namespaces.XML);
        }
        document.modificationCount++;
    }

    /** Returns the namespace declarations by prefix. Callers must not modify the map. */
    public Map<String, String> getDeclarations() {
        return declarations == null ? Map.of() : declarations;
    }

    public void declareNamespace(String declaredPrefix, String uri) {
        if (declarations == null) declarations = new LinkedHashMap<>(2);
        declarations.put(declaredPrefix, uri);
    }

    public void removeDeclaration(String declaredPrefix) {
        if (declarations != null) declarations.remove(declaredPrefix);
    }

    /** Returns the node whose children are this element's markup: the template content, or the element itself. */
    public Node getContentRoot() {
        if (!isHtmlElement("template") || !document.isModern) return this;
        if (templateContent == null) templateContent = document.createFragment();
        return templateContent;
    }

    /** Transfers the attributes and the template content to this element's document. */
    void updateOwnedNodes() {
        for (Attribute item = firstAttribute; item != null; item = item.getNextAttribute())
            for (Node node = item; node != null; node = node.getNextInTree(item)) node.document = document;
        if (templateContent != null) templateContent.moveToDocument(document);
    }
}
