package phpjvm.stdlib.standard.html;

/** The document types, which differ in their entities and their allowed characters. */
enum Doctype {
    HTML401,
    XML1,
    XHTML,
    HTML5;

    static Doctype of(long flags) {
        long bits = flags & HtmlFunctions.ENT_HTML5;
        if (bits == HtmlFunctions.ENT_HTML401) return HTML401;
        return bits == HtmlFunctions.ENT_XML1 ? XML1 : bits == HtmlFunctions.ENT_XHTML ? XHTML : HTML5;
    }

    boolean allowsCodePoint(int c) {
        if (c < ' ') return c == '\t' || c == '\n' || c == '\r' || (c == '\f' && this == HTML5);
        if (c >= 0xD800 && c <= 0xDFFF) return false;
        if (this == XML1 || this == XHTML) return c != 0xFFFE && c != 0xFFFF;
        if (c >= 0x7F && c < 0xA0) return false;
        return this == HTML401 || ((c & 0xFFFF) < 0xFFFE && (c < 0xFDD0 || c > 0xFDEF));
    }

    /** Returns true if a numeric character reference to {@code c} is allowed. */
    boolean allowsReference(int c) {
        if (this == HTML5) return c != '\r' && (allowsCodePoint(c) || (c >= 0xD800 && c <= 0xDFFF));
        return this == HTML401 || allowsCodePoint(c);
    }
}
