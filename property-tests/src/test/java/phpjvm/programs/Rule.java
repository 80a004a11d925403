package phpjvm.programs;

import java.util.Set;

/**
 * A production for a {@link Sort}. {@link Grammar} describes the template syntax.
 *
 * @param scopes the scopes that must enclose it
 */
record Rule(Sort sort, int weight, String template, Set<Scope> scopes, Set<Construct> constructs) {
    Rule(Sort sort, int weight, String template) {
        this(sort, weight, template, template.contains("$") ? Set.of(Scope.FUNCTION) : Set.of(), Set.of());
    }

    Rule withScopes(Scope... required) {
        return new Rule(sort, weight, template, Set.of(required), constructs);
    }

    Rule withConstructs(Construct... shown) {
        return new Rule(sort, weight, template, scopes, Set.of(shown));
    }
}
