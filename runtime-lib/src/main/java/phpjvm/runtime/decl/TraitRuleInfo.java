package phpjvm.runtime.decl;

import java.util.List;

/**
 * An {@code insteadof} rule if {@code excluded} is not empty, and otherwise an {@code as} rule. Omitted names are empty
 * strings.
 */
public record TraitRuleInfo(String trait, String method, List<String> excluded, String alias, int flags) {}
