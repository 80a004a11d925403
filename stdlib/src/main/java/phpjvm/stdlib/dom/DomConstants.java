package phpjvm.stdlib.dom;

import java.util.LinkedHashMap;
import java.util.Map;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.stdlib.libxml.html.StandardHtmlParser;

/** The constants of the dom extension. */
public final class DomConstants {
    @BuiltinConstant
    public static final long XML_ELEMENT_NODE = 1;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_NODE = 2;

    @BuiltinConstant
    public static final long XML_TEXT_NODE = 3;

    @BuiltinConstant
    public static final long XML_CDATA_SECTION_NODE = 4;

    @BuiltinConstant
    public static final long XML_ENTITY_REF_NODE = 5;

    @BuiltinConstant
    public static final long XML_ENTITY_NODE = 6;

    @BuiltinConstant
    public static final long XML_PI_NODE = 7;

    @BuiltinConstant
    public static final long XML_COMMENT_NODE = 8;

    @BuiltinConstant
    public static final long XML_DOCUMENT_NODE = 9;

    @BuiltinConstant
    public static final long XML_DOCUMENT_TYPE_NODE = 10;

    @BuiltinConstant
    public static final long XML_DOCUMENT_FRAG_NODE = 11;

    @BuiltinConstant
    public static final long XML_NOTATION_NODE = 12;

    @BuiltinConstant
    public static final long XML_HTML_DOCUMENT_NODE = 13;

    @BuiltinConstant
    public static final long XML_DTD_NODE = 14;

    @BuiltinConstant
    public static final long XML_ELEMENT_DECL_NODE = 15;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_DECL_NODE = 16;

    @BuiltinConstant
    public static final long XML_ENTITY_DECL_NODE = 17;

    @BuiltinConstant
    public static final long XML_NAMESPACE_DECL_NODE = 18;

    @BuiltinConstant
    public static final long XML_LOCAL_NAMESPACE = 18;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_CDATA = 1;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_ID = 2;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_IDREF = 3;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_IDREFS = 4;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_ENTITY = 6;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_NMTOKEN = 7;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_NMTOKENS = 8;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_ENUMERATION = 9;

    @BuiltinConstant
    public static final long XML_ATTRIBUTE_NOTATION = 10;

    @BuiltinConstant(deprecated = "since 8.4, as it is no longer used")
    public static final long DOM_PHP_ERR = 0;

    @BuiltinConstant("Dom\\HTML_NO_DEFAULT_NS")
    public static final long HTML_NO_DEFAULT_NS = StandardHtmlParser.NO_DEFAULT_NAMESPACE;

    /** The exception codes, under their global names and in the namespace Dom. */
    @BuiltinConstant
    public static final Map<String, Long> ERROR_CODES = listErrorCodes();

    private DomConstants() {}

    private static Map<String, Long> listErrorCodes() {
        Map<String, Long> codes = new LinkedHashMap<>();
        for (DomError error : DomError.values())
            codes.put((error == DomError.STRING_SIZE ? "DOM" : "DOM_") + error + "_ERR", error.code);
        for (DomError error : DomError.values())
            if (error != DomError.INVALID_ACCESS) codes.put("Dom\\" + error + "_ERR", error.code);
        return codes;
    }
}
