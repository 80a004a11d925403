package phpjvm.stdlib.xml;

import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.parse.XmlSource;

/** Finds how much of a partial document consists of complete markup, which the parser can consume without blocking. */
final class MarkupBoundaryScanner {
    private static final String CDATA_START = "<![CDATA[";

    private final XmlSource source;
    private long offset;
    private long boundary;

    /** The number of open angle brackets, which exceeds 1 only in a DTD. */
    private int depth;

    /** The delimiter that ends the current literal, comment, CDATA section or processing instruction, or null. */
    private @Nullable String terminator;

    MarkupBoundaryScanner(XmlSource source) {
        this.source = source;
    }

    /** Scans the new input, and returns the offset after the last complete markup. */
    long findBoundary() {
        long end = source.getEndOffset();
        while (offset < end) {
            int c = source.getChar(offset);
            if (terminator != null) {
                if (offset + terminator.length() > end) break;
                if (c == terminator.charAt(0) && isAt(terminator)) {
                    offset += terminator.length() - 1;
                    terminator = null;
                    if (depth == 0) boundary = offset + 1;
                }
            } else if (c == '<') {
                String rest = source.getText(offset, offset + CDATA_START.length());
                if (rest.length() < CDATA_START.length() && rest.indexOf('>') < 0) break;
                terminator = isAt("<!--") ? "-->" : isAt(CDATA_START) ? "]]>" : isAt("<?") ? "?>" : null;
                if (terminator == null) depth++;
                else offset += terminator.length();
            } else if (depth > 0) {
                if (c == '"' || c == '\'') terminator = Character.toString(c);
                else if (c == '>' && --depth == 0) boundary = offset + 1;
            } else if (boundary == 0 && c > ' ') {
                // Text before any markup is an error, which is reported at once.
                boundary = offset + 1;
            }
            offset++;
        }
        return boundary;
    }

    private boolean isAt(String text) {
        return source.getText(offset, offset + text.length()).equals(text);
    }
}
