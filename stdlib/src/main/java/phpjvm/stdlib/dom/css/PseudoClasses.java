package phpjvm.stdlib.dom.css;

import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.dom.NodeSequence;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;

/** The structural pseudo-classes, and those that the HTML standard defines by attributes. */
final class PseudoClasses {
    private static final Set<String> FORM_CONTROLS =
            Set.of("button", "input", "select", "textarea", "optgroup", "fieldset", "option");
    private static final Set<String> INPUT_CONTROLS = Set.of("input", "select", "textarea");

    private PseudoClasses() {}

    /** Returns the pseudo-class {@code name} without arguments, or null if it is not supported. */
    static @Nullable Predicate<Element> findPseudoClass(String name, Node scope) {
        return switch (name) {
            case "root" -> element -> element.parent != null && !(element.parent instanceof Element);
            case "scope" -> element -> element == scope || (scope instanceof Document && element.parent == scope);
            case "empty" ->
                element -> NodeSequence.ofChildren(element)
                                .findFirst(
                                        child -> child instanceof Element || (child.isText() && !child.data.isEmpty()))
                        == null;
            case "first-child", "last-child", "first-of-type", "last-of-type" ->
                matchNth(0, 1, name.startsWith("last"), name.endsWith("type"), _ -> true);
            case "only-child", "only-of-type" ->
                matchNth(0, 1, false, name.endsWith("type"), _ -> true)
                        .and(matchNth(0, 1, true, name.endsWith("type"), _ -> true));
            case "link", "any-link" ->
                element ->
                        (element.isHtmlElement("a") || element.isHtmlElement("area")) && hasAttribute(element, "href");
            case "checked" -> PseudoClasses::isChecked;
            case "disabled" -> PseudoClasses::isDisabled;
            case "enabled" -> element -> !isDisabled(element);
            case "required" -> element -> isHtmlOneOf(element, INPUT_CONTROLS) && hasAttribute(element, "required");
            case "optional" -> element -> isHtmlOneOf(element, INPUT_CONTROLS) && !hasAttribute(element, "required");
            case "placeholder-shown" -> element -> isTextControl(element) && hasAttribute(element, "placeholder");
            case "read-write" -> PseudoClasses::isEditable;
            case "read-only" -> element -> !isEditable(element);
            // These depend on user interaction, which a parsed document does not have.
            case "active", "focus", "hover" -> _ -> false;
            default -> null;
        };
    }

    /** Matches the elements at position {@code step * n + offset} among the siblings that satisfy {@code filter}. */
    static Predicate<Element> matchNth(
            int step, int offset, boolean fromEnd, boolean ofType, Predicate<Element> filter) {
        return element -> {
            if (!filter.test(element)) return false;
            long position = 0;
            for (Element sibling = element;
                    sibling != null;
                    sibling = Node.findElement(fromEnd ? sibling.next : sibling.previous, fromEnd)) {
                boolean sameType = sibling.localName.equals(element.localName)
                        && sibling.namespaceUri.equals(element.namespaceUri);
                if ((sameType || !ofType) && filter.test(sibling)) position++;
                if (step <= 0 && position > offset) return false;
            }
            return step == 0 ? position == offset : (position - offset) % step == 0 && (position - offset) / step >= 0;
        };
    }

    private static boolean hasAttribute(Element element, String name) {
        return element.findAttribute("", name) != null;
    }

    private static boolean isHtmlOneOf(Element element, Set<String> names) {
        return element.namespaceUri.equals(Namespaces.HTML) && names.contains(element.localName);
    }

    private static boolean isTextControl(Element element) {
        return element.isHtmlElement("input") || element.isHtmlElement("textarea");
    }

    private static boolean isChecked(Element element) {
        if (element.isHtmlElement("option")) return hasAttribute(element, "selected");
        String type = element.getAttributeValue("type");
        return element.isHtmlElement("input")
                && ("checkbox".equalsIgnoreCase(type) || "radio".equalsIgnoreCase(type))
                && hasAttribute(element, "checked");
    }

    private static boolean isDisabled(Element element) {
        if (!isHtmlOneOf(element, FORM_CONTROLS)) return false;
        if (hasAttribute(element, "disabled")) return true;
        for (Node child = element; child.parent instanceof Element ancestor; child = ancestor) {
            if (!ancestor.isHtmlElement("fieldset") || !hasAttribute(ancestor, "disabled")) continue;
            if (child != NodeSequence.ofChildren(ancestor).findFirst(node -> node.isHtmlElement("legend"))) return true;
        }
        return false;
    }

    private static boolean isEditable(Element element) {
        if (isTextControl(element)) return !hasAttribute(element, "readonly") && !hasAttribute(element, "disabled");
        String editable = element.getAttributeValue("contenteditable");
        return element.namespaceUri.equals(Namespaces.HTML) && editable != null && !editable.equalsIgnoreCase("false");
    }
}
