package phpjvm.stdlib.libxml.tree;

import org.jspecify.annotations.Nullable;

/** An attribute. Its value is stored in {@link #data} until a caller needs it as child nodes. */
public final class Attribute extends Node {
    /** True if {@link Document#findElementById} finds the element by this attribute. */
    public boolean isId;

    /** False for an HTML attribute that was written without a value. */
    public boolean hasValue = true;

    private boolean materialized;

    public Attribute(Document document, String namespaceUri, String prefix, String localName, String value) {
        super(NodeType.ATTRIBUTE, document, localName);
        this.namespaceUri = namespaceUri;
        this.prefix = prefix;
        this.data = XmlNames.truncateAtNul(value);
    }

    public @Nullable Attribute getNextAttribute() {
        return (Attribute) next;
    }

    /** Returns true for an {@code xmlns} attribute, the form that namespace declarations have in the Dom\ classes. */
    public boolean isNamespaceDeclaration() {
        return namespaceUri.equals(Namespaces.XMLNS);
    }

    /** Returns the prefix that this namespace declaration binds. */
    public String getDeclaredPrefix() {
        return prefix.isEmpty() ? "" : localName;
    }

    @Override
    public void materializeChildren() {
        if (materialized) return;
        materialized = true;
        if (hasValue) appendText(data);
        data = "";
    }

    @Override
    public String getTextContent() {
        return materialized ? super.getTextContent() : data;
    }

    @Override
    public void setTextContent(String text) {
        removeChildren();
        materialized = false;
        data = XmlNames.truncateAtNul(text);
    }

    @Override
    public void removeChildren() {
        super.removeChildren();
        materialized = true;
        hasValue = true;
        data = "";
        document.modificationCount++;
    }

    @Override
    public void detach() {
        if (!(parent instanceof Element owner)) return;
        if (owner.firstAttribute == this) owner.firstAttribute = getNextAttribute();
        if (owner.lastAttribute == this) owner.lastAttribute = (Attribute) previous;
        unlinkSiblings();
    }
}
