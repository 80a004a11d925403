package phpjvm.stdlib.libxml.write;

import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.tree.Declaration;

/** Escapes UTF-8 byte strings for XML. */
public final class XmlEscapes {
    private XmlEscapes() {}

    /** Appends element content. If {@code asciiOnly} is true, other characters become hexadecimal references. */
    public static void appendText(StringBuilder out, String text, boolean asciiOnly) {
        appendEscaped(out, text, false, asciiOnly);
    }

    /** Appends an attribute value for use between double quotes. */
    public static void appendAttributeValue(StringBuilder out, String value, boolean asciiOnly) {
        appendEscaped(out, value, true, asciiOnly);
    }

    private static void appendEscaped(StringBuilder out, String bytes, boolean inAttribute, boolean asciiOnly) {
        String text = asciiOnly ? Bytes.toJava(bytes) : bytes;
        int start = 0;
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            int end = i + Character.charCount(c);
            String escape = switch (c) {
                case '<' -> "&lt;";
                case '>' -> "&gt;";
                case '&' -> "&amp;";
                case '\r' -> "&#13;";
                case '"' -> inAttribute ? "&quot;" : null;
                case '\n' -> inAttribute ? "&#10;" : null;
                case '\t' -> inAttribute ? "&#9;" : null;
                default ->
                    c < ' '
                            ? "&#xFFFD;"
                            : c >= 0x80 && asciiOnly ? "&#x" + Bytes.toUpperCase(Integer.toHexString(c)) + ";" : null;
            };
            if (escape != null) {
                out.append(text, start, i).append(escape);
                start = end;
            }
            i = end;
        }
        out.append(text, start, text.length());
    }

    /** Returns {@code literal} between the quotes that it does not contain. */
    public static String quoteLiteral(String literal) {
        return literal.contains("\"") && !literal.contains("'")
                ? "'" + literal + "'"
                : '"' + literal.replace("\"", "&quot;") + '"';
    }

    /** Returns the {@code PUBLIC} or {@code SYSTEM} clause of {@code declaration} with a leading space, or the empty string. */
    public static String formatExternalId(Declaration declaration) {
        String system = declaration.systemId == null ? "" : " " + quoteLiteral(declaration.systemId);
        if (declaration.publicId != null) return " PUBLIC " + quoteLiteral(declaration.publicId) + system;
        return system.isEmpty() ? "" : " SYSTEM" + system;
    }
}
