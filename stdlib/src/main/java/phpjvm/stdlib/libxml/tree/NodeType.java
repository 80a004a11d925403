package phpjvm.stdlib.libxml.tree;

/** The kinds of node, with the values of PHP's {@code XML_*_NODE} constants. */
public enum NodeType {
    ELEMENT(1),
    ATTRIBUTE(2),
    TEXT(3),
    CDATA(4),
    ENTITY_REFERENCE(5),
    PROCESSING_INSTRUCTION(7),
    COMMENT(8),
    DOCUMENT(9),
    DOCUMENT_TYPE(10),
    FRAGMENT(11),
    NOTATION(12),
    ENTITY(17),
    NAMESPACE(18);

    public final int code;

    NodeType(int code) {
        this.code = code;
    }
}
