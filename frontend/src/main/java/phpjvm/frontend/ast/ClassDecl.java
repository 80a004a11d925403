package phpjvm.frontend.ast;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/**
 * A class, interface, trait or enum. Its span starts at its attributes or modifiers.
 *
 * @param name the qualified name; empty for an anonymous class
 * @param interfaces the implemented interfaces, or the parents of an interface
 * @param line the start line that PHP reports
 */
public record ClassDecl(
        Kind kind,
        String name,
        List<Attribute> attributes,
        Set<Modifier> modifiers,
        @Nullable TypeNode backingType,
        @Nullable Name parent,
        List<Name> interfaces,
        List<Member> members,
        @Nullable String docComment,
        int line,
        Span span)
        implements Node {
    /** The declaration keyword. */
    public enum Kind {
        CLASS,
        INTERFACE,
        TRAIT,
        ENUM
    }

    public boolean hasModifier(Modifier modifier) {
        return modifiers.contains(modifier);
    }

    public boolean isAnonymous() {
        return name.isEmpty();
    }

    /** Returns the name in error messages, such as {@code Base@anonymous} for an anonymous class. */
    public String getDisplayName() {
        if (!isAnonymous()) return name;
        Name prefix = parent != null ? parent : interfaces.isEmpty() ? null : interfaces.get(0);
        return (prefix == null ? "class" : prefix.resolved()) + "@anonymous";
    }
}
