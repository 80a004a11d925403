package phpjvm.stdlib.dom.css;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;

/** The relation between two compound selectors. */
enum Combinator {
    DESCENDANT,
    CHILD,
    NEXT_SIBLING,
    SUBSEQUENT_SIBLING;

    /** Returns a predicate for the elements that have this relation to an element that matches {@code left}. */
    Predicate<Element> relateTo(Predicate<Element> left) {
        return element -> {
            for (Element other = getRelated(element); other != null; other = getRelated(other)) {
                if (left.test(other)) return true;
                if (this == CHILD || this == NEXT_SIBLING) break;
            }
            return false;
        };
    }

    private @Nullable Element getRelated(Element element) {
        if (this == NEXT_SIBLING || this == SUBSEQUENT_SIBLING) return Node.findElement(element.previous, false);
        return element.parent instanceof Element parent ? parent : null;
    }
}
