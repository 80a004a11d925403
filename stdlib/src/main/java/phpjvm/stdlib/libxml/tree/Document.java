package phpjvm.stdlib.libxml.tree;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The root of a tree, and the owner of detached nodes. */
public final class Document extends Node {
    private static final Map<String, String> PREDEFINED_ENTITIES =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");

    public boolean isHtml;

    /** True if the document belongs to the Dom\ classes, which follow the WHATWG DOM standard. */
    public boolean isModern;

    /** True for the owner of a node that was created with {@code new}, which PHP reports as having no document. */
    public boolean isPlaceholder;

    /** True once a DOM* object has referred to the document, after which it cannot become a Dom\ document. */
    public boolean hasLegacyObjects;

    public boolean quirksMode;
    public @Nullable String version = "1.0";
    public @Nullable String encoding;
    public @Nullable Boolean standalone;
    public @Nullable String url;
    public DocumentSettings settings = new DocumentSettings();

    /** Incremented by every change to the structure or to an attribute. Caches compare it to detect that they are stale. */
    public long modificationCount;

    private final Map<String, Attribute> ids = new HashMap<>();
    private long idsModificationCount = -1;

    public static Document createPlaceholder() {
        Document document = new Document();
        document.isPlaceholder = true;
        return document;
    }

    /** Creates a text, CDATA or comment node. */
    public Node createData(NodeType nodeType, String text) {
        Node node = new Node(nodeType, this, "");
        node.data = XmlNames.truncateAtNul(text);
        return node;
    }

    public Node createProcessingInstruction(String target, String text) {
        Node node = createData(NodeType.PROCESSING_INSTRUCTION, text);
        node.localName = target;
        return node;
    }

    public Node createFragment() {
        return new Node(NodeType.FRAGMENT, this, "");
    }

    public @Nullable Element getDocumentElement() {
        return findElement(firstChild, true);
    }

    public @Nullable Declaration getDoctype() {
        for (Node child = firstChild; child != null; child = child.next)
            if (child.type == NodeType.DOCUMENT_TYPE) return (Declaration) child;
        return null;
    }

    public @Nullable Declaration findEntity(String name) {
        Declaration doctype = getDoctype();
        return doctype == null ? null : doctype.entities.get(name);
    }

    /** Returns the replacement of {@code lt}, {@code gt}, {@code amp}, {@code quot} or {@code apos}, otherwise null. */
    public static @Nullable String findPredefinedEntity(String name) {
        return PREDEFINED_ENTITIES.get(name);
    }

    /** Returns the text of the entity {@code name}, which is empty if it is undeclared. */
    String expandEntity(String name) {
        Declaration entity = findEntity(name);
        if (entity == null) return PREDEFINED_ENTITIES.getOrDefault(name, "");
        return entity.expandedSize < 0 ? entity.data : entity.getTextContent();
    }

    /** Returns the first connected element that has an ID attribute with the value {@code id}, or null. */
    public @Nullable Element findElementById(String id) {
        Attribute cached = ids.get(id);
        if (cached != null && cached.isId && cached.getTextContent().equals(id) && cached.getRoot() == this)
            return (Element) cached.parent;
        if (cached == null && idsModificationCount == modificationCount) return null;
        ids.clear();
        for (Node node = this; node != null; node = node.getNextInTree(this)) {
            if (!(node instanceof Element element)) continue;
            for (Attribute item = element.firstAttribute; item != null; item = item.getNextAttribute())
                if (item.isId) ids.putIfAbsent(item.getTextContent(), item);
        }
        idsModificationCount = modificationCount;
        Attribute found = ids.get(id);
        return found == null ? null : (Element) found.parent;
    }
}
