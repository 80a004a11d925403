package phpjvm.frontend.ast;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/**
 * The name of a class, function or constant, resolved against the current namespace and imports.
 *
 * @param text the name as written
 * @param resolved fully qualified, without a leading backslash; lower case for {@code self}, {@code parent} and
 * {@code static}
 * @param fallback the global name to try second, for an unqualified function or constant in a namespace
 */
public record Name(String text, String resolved, @Nullable String fallback, Kind kind, Span span)
        implements NameOrExpr {
    /** Distinguishes ordinary names from those that depend on the class scope. */
    public enum Kind {
        ORDINARY,
        SELF,
        PARENT,
        STATIC
    }

    public boolean isSpecial() {
        return kind != Kind.ORDINARY;
    }
}
