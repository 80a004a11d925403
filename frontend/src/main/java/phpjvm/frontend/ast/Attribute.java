package phpjvm.frontend.ast;

import java.util.List;
import phpjvm.frontend.source.Span;

/** An attribute. {@code startsGroup} is true for the first attribute of each {@code #[...]}. */
public record Attribute(Name name, ArgumentList arguments, boolean startsGroup, Span span) implements Node {
    public boolean hasName(String className) {
        return name.resolved().equalsIgnoreCase(className);
    }

    public static boolean containsName(List<Attribute> attributes, String className) {
        for (Attribute attribute : attributes) {
            if (attribute.hasName(className)) return true;
        }
        return false;
    }
}
