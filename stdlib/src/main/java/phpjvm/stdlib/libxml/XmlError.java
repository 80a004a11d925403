package phpjvm.stdlib.libxml;

import java.util.List;
import java.util.Objects;
import phpjvm.stdlib.libxml.tree.Node;

/**
 * A diagnostic, with libxml2's level, code and message.
 *
 * @param file the URL of the document, or empty if it was parsed from a string
 * @param excerpt the source line and a line with a caret under the error, or an empty list
 */
public record XmlError(Level level, int code, String message, String file, int line, int column, List<String> excerpt) {
    /** The severities, in the order of the {@code LIBXML_ERR_*} constants. */
    public enum Level {
        NONE,
        WARNING,
        ERROR,
        FATAL
    }

    /** Creates a recoverable error without a source position. */
    public static XmlError of(int code, String message) {
        return new XmlError(Level.ERROR, code, message, "", 0, 0, List.of());
    }

    /** Creates a recoverable error at the line of {@code node}. */
    public static XmlError of(int code, String message, Node node) {
        return new XmlError(
                Level.ERROR, code, message, Objects.requireNonNullElse(node.document.url, ""), node.line, 0, List.of());
    }
}
