package phpjvm.frontend.ast;

import phpjvm.frontend.source.Span;

/** A name that namespaces do not affect. */
public record Identifier(String text, Span span) implements MemberName {}
