package phpjvm.stdlib.xmlreader;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** A position in a tree that is parsed on demand. Nodes are removed from the tree once the cursor has passed them. */
final class TreeCursor {
    /** The parser runs ahead to a multiple of this offset, so errors surface as early as with libxml2's input blocks. */
    private static final int LOOKAHEAD = 512;

    private final Document document;
    private final XmlParser parser;
    private @Nullable Node node;
    private int depth;
    private boolean atEndTag;
    private boolean finished;

    TreeCursor(Document document, XmlParser parser) {
        this.document = document;
        this.parser = parser;
    }

    @Nullable
    Node getNode() {
        return node;
    }

    int getDepth() {
        return depth;
    }

    boolean isAtEndTag() {
        return atEndTag;
    }

    boolean isValid() {
        return parser.isValid();
    }

    /** Parses until {@code done} is true or {@code open} is complete. Returns false after a fatal error. */
    private boolean parseUntil(Node open, BooleanSupplier done) {
        while (!done.getAsBoolean() && parser.isOpen(open)) {
            long limit = (parser.getEndOffset() / LOOKAHEAD + 1) * LOOKAHEAD;
            do parser.parseNext();
            while (parser.getEndOffset() < limit && parser.isOpen(document));
        }
        return parser.isWellFormed();
    }

    /** Parses the rest of {@code root}. Returns false after a fatal error. */
    boolean completeSubtree(Node root) {
        return parseUntil(root, () -> false);
    }

    /** Moves to the next node or end tag, or past the current subtree. Returns false at the end or after a fatal error. */
    boolean advance(boolean skipsSubtree) {
        if (finished) return false;
        Node current = node == null ? document : node;
        boolean descends = current == document
                || (current instanceof Element element && !element.selfClosing && !atEndTag && !skipsSubtree);
        if (descends) {
            if (!parseUntil(current, () -> current.firstChild != null)) return false;
            atEndTag = current.firstChild == null;
            if (!atEndTag && current != document) depth++;
            return moveTo(atEndTag ? current : current.firstChild);
        }
        Node parent = Objects.requireNonNull(current.parent);
        if (!parseUntil(parent, () -> current.next != null)) return false;
        Node next = current.next;
        if (current.type != NodeType.DOCUMENT_TYPE) current.detach();
        atEndTag = next == null;
        if (atEndTag && parent != document) depth--;
        return moveTo(atEndTag ? parent : next);
    }

    private boolean moveTo(@Nullable Node target) {
        finished = target == document;
        node = finished ? null : target;
        return !finished;
    }
}
