package phpjvm.stdlib.libxml.tree;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A document type, entity or notation: a node with a name and external identifiers. */
public final class Declaration extends Node {
    public @Nullable String publicId;
    public @Nullable String systemId;

    /** For an unparsed entity, its notation. */
    public @Nullable String notationName;

    /** For an entity, the size of its text with all references expanded, or -1 until its children have been parsed. */
    public long expandedSize = -1;

    /** For a document type, its general entities by name. An internal entity's {@link #data} is its replacement text. */
    public final Map<String, Declaration> entities = new LinkedHashMap<>();

    public final Map<String, Declaration> notations = new LinkedHashMap<>();

    /** Creates a declaration. A document type's {@link #data} is its serialized internal subset, without notations. */
    public Declaration(
            NodeType type, Document document, String name, @Nullable String publicId, @Nullable String systemId) {
        super(type, document, name);
        this.publicId = publicId;
        this.systemId = systemId;
    }
}
