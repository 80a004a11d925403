package phpjvm.frontend.ast;

import java.util.List;
import phpjvm.frontend.source.Span;

/** An arm of a match; {@code default} has no conditions. */
public record MatchArm(List<Expr> conditions, Expr result, Span span) implements Node {}
