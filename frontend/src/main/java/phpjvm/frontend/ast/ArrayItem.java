package phpjvm.frontend.ast;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/**
 * An element of an array literal or destructuring pattern. {@code value} is null only for a skipped element, as in
 * {@code [, $b]}.
 */
public record ArrayItem(@Nullable Expr key, @Nullable Expr value, boolean byReference, boolean spread, Span span)
        implements Node {}
