package phpjvm.frontend.ast;

import phpjvm.frontend.source.Span;

/** One imported name, fully qualified without a leading backslash. */
public record Import(Kind kind, String name, String alias, boolean explicitAlias, Span span) implements Node {
    /** The symbol table that a name is imported into. */
    public enum Kind {
        CLASS,
        FUNCTION,
        CONSTANT
    }
}
