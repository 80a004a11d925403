package phpjvm.frontend.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** A rule in the braces of a trait use. */
public sealed interface TraitRule extends Node {
    /** {@code A::m insteadof B, C;}. */
    record Precedence(Name trait, String method, List<Name> excluded, Span span) implements TraitRule {}

    /** {@code A::m as protected n;}. {@code trait} is optional, as is one of {@code modifier} and {@code alias}. */
    record Alias(
            @Nullable Name trait,
            String method,
            @Nullable Modifier modifier,
            @Nullable String alias,
            Span span) implements TraitRule {}
}
