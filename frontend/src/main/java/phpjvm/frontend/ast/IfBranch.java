package phpjvm.frontend.ast;

import phpjvm.frontend.source.Span;

/** An {@code if} or {@code elseif} with its body. */
public record IfBranch(Expr condition, Stmt body, Span span) implements Node {}
