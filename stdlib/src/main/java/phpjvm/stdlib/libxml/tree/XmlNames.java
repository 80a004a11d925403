package phpjvm.stdlib.libxml.tree;

import phpjvm.runtime.value.Bytes;

/** The lexical rules of XML 1.0 for names and characters. Arguments are UTF-8 byte strings. */
public final class XmlNames {
    private XmlNames() {}

    /** Returns true if {@code name} matches the Name production. */
    public static boolean isName(String name) {
        String text = Bytes.toJava(name);
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            if (!isNameStart(c) && (i == 0 || !isNameContinuation(c))) return false;
            i += Character.charCount(c);
        }
        return !text.isEmpty();
    }

    /** Returns true if {@code name} is a name without a colon. */
    public static boolean isNcName(String name) {
        return name.indexOf(':') < 0 && isName(name);
    }

    public static boolean isQualifiedName(String name) {
        int colon = name.indexOf(':');
        return isNcName(name.substring(colon + 1)) && (colon < 0 || isNcName(name.substring(0, colon)));
    }

    /** Returns the part before the first colon, or the empty string if either part would be empty. */
    public static String getPrefix(String qualifiedName) {
        int colon = qualifiedName.indexOf(':');
        return colon <= 0 || colon == qualifiedName.length() - 1 ? "" : qualifiedName.substring(0, colon);
    }

    /** Returns the part after the prefix that {@link #getPrefix} finds. */
    public static String getLocalName(String qualifiedName) {
        int colon = qualifiedName.indexOf(':');
        return colon <= 0 || colon == qualifiedName.length() - 1 ? qualifiedName : qualifiedName.substring(colon + 1);
    }

    /** Returns {@code text} up to its first NUL, where libxml2's strings end. */
    static String truncateAtNul(String text) {
        int nul = text.indexOf('\0');
        return nul < 0 ? text : text.substring(0, nul);
    }

    public static boolean isWhitespace(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != ' ' && c != '\n' && c != '\t' && c != '\r') return false;
        }
        return true;
    }

    /** Returns true if every character of {@code text} matches the Char production. */
    public static boolean hasOnlyXmlCharacters(String text) {
        String decoded = Bytes.toJava(text);
        return Bytes.fromJava(decoded).equals(text)
                && decoded.chars().allMatch(c -> (c >= 0x20 && c < 0xFFFE) || c == '\n' || c == '\t' || c == '\r');
    }

    private static boolean isNameStart(int c) {
        if (c < 0x80) return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == ':';
        return (c >= 0xC0 && c <= 0x2FF && c != 0xD7 && c != 0xF7)
                || (c >= 0x370 && c <= 0x1FFF && c != 0x37E)
                || c == 0x200C
                || c == 0x200D
                || (c >= 0x2070 && c <= 0x218F)
                || (c >= 0x2C00 && c <= 0x2FEF)
                || (c >= 0x3001 && c <= 0xD7FF)
                || (c >= 0xF900 && c <= 0xFDCF)
                // U+FFFD is excluded because malformed UTF-8 decodes to it.
                || (c >= 0xFDF0 && c <= 0xFFFC)
                || (c >= 0x10000 && c <= 0xEFFFF);
    }

    private static boolean isNameContinuation(int c) {
        return (c >= '0' && c <= '9')
                || c == '-'
                || c == '.'
                || c == 0xB7
                || (c >= 0x300 && c <= 0x36F)
                || c == 0x203F
                || c == 0x2040;
    }
}
