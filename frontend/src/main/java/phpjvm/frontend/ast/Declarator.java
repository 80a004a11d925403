package phpjvm.frontend.ast;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** {@code name = value} in a declaration of constants, properties, static variables, cases or directives. */
public record Declarator(
        String name, @Nullable Expr value, @Nullable String docComment, Span span) implements Node {}
