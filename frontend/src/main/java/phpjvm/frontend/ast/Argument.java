package phpjvm.frontend.ast;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** {@code $a}, {@code name: $a} or {@code ...$a}. */
public record Argument(@Nullable String name, Expr value, boolean spread, Span span) implements Node {}
