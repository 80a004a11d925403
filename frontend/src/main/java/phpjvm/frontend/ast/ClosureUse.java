package phpjvm.frontend.ast;

import phpjvm.frontend.source.Span;

/** A variable in a closure's {@code use} list. */
public record ClosureUse(String name, boolean byReference, Span span) implements Node {}
