package phpjvm.stdlib.xml;

/** The results of {@code xml_error_string()}, for the codes that the parser reports. */
final class ErrorMessages {
    private ErrorMessages() {}

    static String getMessage(long code) {
        return switch (Math.clamp(code, -1, Integer.MAX_VALUE)) {
            case 0 -> "No error";
            case 1 -> "No memory";
            case 2 -> "Invalid document start";
            case 3 -> "Empty document";
            case 4 -> "Not well-formed (invalid token)";
            case 5 -> "Invalid document end";
            case 6 -> "Invalid hexadecimal character reference";
            case 7 -> "Invalid decimal character reference";
            case 8 -> "Invalid character reference";
            case 9 -> "Invalid character";
            case 21 -> "PEReference: forbidden within markup decl in internal subset";
            case 23 -> "EntityRef: expecting ';'";
            case 26 -> "Undeclared entity error";
            case 27 -> "Undeclared entity warning";
            case 28 -> "Unparsed Entity";
            case 32 -> "Unsupported encoding";
            case 38 -> "< in attribute";
            case 39 -> "Attribute not started";
            case 40 -> "Attribute not finished";
            case 41 -> "Attribute without value";
            case 42 -> "Attribute redefined";
            case 45 -> "Comment not finished";
            case 47 -> "Processing Instruction not finished";
            case 62 -> "Sequence ']]>' not allowed in content";
            case 63 -> "CDATA not finished";
            case 64 -> "Reserved XML Name";
            case 65 -> "Space required";
            case 68 -> "XML_ERR_NAME_REQUIRED";
            case 73 -> "> required";
            case 76 -> "Mismatched tag";
            case 77 -> "Tag not finished";
            case 80 -> "Comment must not contain '--' (double-hyphen)";
            case 81 -> "Invalid encoding";
            case 85 -> "chunk is not well balanced";
            case 89 -> "Detected an entity reference loop";
            default -> "Unknown";
        };
    }
}
