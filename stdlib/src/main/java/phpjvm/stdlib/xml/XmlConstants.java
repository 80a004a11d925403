package phpjvm.stdlib.xml;

import phpjvm.runtime.annotation.BuiltinConstant;

/** The constants of the xml extension. */
public final class XmlConstants {
    @BuiltinConstant
    public static final long XML_ERROR_NONE = 0;

    @BuiltinConstant
    public static final long XML_ERROR_NO_MEMORY = 1;

    @BuiltinConstant
    public static final long XML_ERROR_SYNTAX = 2;

    @BuiltinConstant
    public static final long XML_ERROR_NO_ELEMENTS = 3;

    @BuiltinConstant
    public static final long XML_ERROR_INVALID_TOKEN = 4;

    @BuiltinConstant
    public static final long XML_ERROR_UNCLOSED_TOKEN = 5;

    @BuiltinConstant
    public static final long XML_ERROR_PARTIAL_CHAR = 6;

    @BuiltinConstant
    public static final long XML_ERROR_TAG_MISMATCH = 7;

    @BuiltinConstant
    public static final long XML_ERROR_DUPLICATE_ATTRIBUTE = 8;

    @BuiltinConstant
    public static final long XML_ERROR_JUNK_AFTER_DOC_ELEMENT = 9;

    @BuiltinConstant
    public static final long XML_ERROR_PARAM_ENTITY_REF = 10;

    @BuiltinConstant
    public static final long XML_ERROR_UNDEFINED_ENTITY = 11;

    @BuiltinConstant
    public static final long XML_ERROR_RECURSIVE_ENTITY_REF = 12;

    @BuiltinConstant
    public static final long XML_ERROR_ASYNC_ENTITY = 13;

    @BuiltinConstant
    public static final long XML_ERROR_BAD_CHAR_REF = 14;

    @BuiltinConstant
    public static final long XML_ERROR_BINARY_ENTITY_REF = 15;

    @BuiltinConstant
    public static final long XML_ERROR_ATTRIBUTE_EXTERNAL_ENTITY_REF = 16;

    @BuiltinConstant
    public static final long XML_ERROR_MISPLACED_XML_PI = 17;

    @BuiltinConstant
    public static final long XML_ERROR_UNKNOWN_ENCODING = 18;

    @BuiltinConstant
    public static final long XML_ERROR_INCORRECT_ENCODING = 19;

    @BuiltinConstant
    public static final long XML_ERROR_UNCLOSED_CDATA_SECTION = 20;

    @BuiltinConstant
    public static final long XML_ERROR_EXTERNAL_ENTITY_HANDLING = 21;

    @BuiltinConstant
    public static final long XML_OPTION_CASE_FOLDING = 1;

    @BuiltinConstant
    public static final long XML_OPTION_TARGET_ENCODING = 2;

    @BuiltinConstant
    public static final long XML_OPTION_SKIP_TAGSTART = 3;

    @BuiltinConstant
    public static final long XML_OPTION_SKIP_WHITE = 4;

    @BuiltinConstant
    public static final long XML_OPTION_PARSE_HUGE = 5;

    @BuiltinConstant
    public static final String XML_SAX_IMPL = "libxml";

    private XmlConstants() {}
}
