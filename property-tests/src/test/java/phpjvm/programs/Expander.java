package phpjvm.programs;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Expands the {@link Grammar}'s templates at random, for one program. */
final class Expander {
    private static final Pattern CHOICE = Pattern.compile("\\[\\[(.*?\\|.*?)]]");
    private static final Pattern HOLE = Pattern.compile("<([a-z]+)>");
    private static final int MAX_DEPTH = 5;

    private final Random random;
    private final List<Rule> rules = new ArrayList<>(Grammar.RULES);
    final Set<Construct> constructs = EnumSet.noneOf(Construct.class);
    private int labelCount;

    Expander(Random random) {
        this.random = random;
    }

    /** Adds {@code rule} for use in later expansions. */
    void addRule(Rule rule) {
        rules.add(rule);
    }

    Fragment expandBlock(int statements, Set<Scope> scopes, int depth) {
        List<Fragment> block = new ArrayList<>();
        for (int i = 0; i < statements; i++) block.add(expandFragment(Sort.STATEMENT, scopes, depth));
        return Fragment.createBlock(block);
    }

    Fragment expandFragment(Sort sort, Set<Scope> scopes, int depth) {
        List<Rule> candidates = rules.stream()
                .filter(rule -> rule.sort() == sort && scopes.containsAll(rule.scopes()) && fitsDepth(rule, depth))
                .toList();
        if (candidates.isEmpty()) return Fragment.createLeaf(sort, sort.simplest);
        int randomWeight =
                random.nextInt(candidates.stream().mapToInt(Rule::weight).sum());
        for (Rule rule : candidates) {
            randomWeight -= rule.weight();
            if (randomWeight < 0) return expandFragment(rule, scopes, depth);
        }
        throw new AssertionError("the ticket is less than the sum of the weights");
    }

    /**
     * Limits recursion: near {@code MAX_DEPTH} only rules without holes apply, and blocks have a lower depth limit than
     * expressions.
     */
    private boolean fitsDepth(Rule rule, int depth) {
        String template = rule.template();
        if (template.contains("<generator>") && !hasRuleFor(Sort.GENERATOR)) return false;
        if (template.contains("<call>") && (!hasRuleFor(Sort.CALL) || depth > 2)) return false;
        if (template.contains("{ <") || template.contains("<case>") || template.contains("<loop>")) return depth < 2;
        return depth < MAX_DEPTH - 1
                || rule.sort() == Sort.ARGUMENTS
                || !HOLE.matcher(template).find();
    }

    private boolean hasRuleFor(Sort sort) {
        return rules.subList(Grammar.RULES.size(), rules.size()).stream().anyMatch(rule -> rule.sort() == sort);
    }

    Fragment expandFragment(Rule rule, Set<Scope> scopes, int depth) {
        constructs.addAll(rule.constructs());
        if (rule.template().startsWith("defer ")) recordDefer(scopes);
        String template = CHOICE.matcher(rule.template())
                .replaceAll(choice -> {
                    String[] options = choice.group(1).split("\\|", -1);
                    return Matcher.quoteReplacement(options[random.nextInt(options.length)]);
                })
                .replace("#", Integer.toString(++labelCount));
        List<Fragment> children = new ArrayList<>();
        template = HOLE.matcher(template).replaceAll(hole -> {
            if (hole.group(1).equals("uses")) return hole.group();
            children.add(fillHole(hole.group(1).toUpperCase(Locale.ROOT), scopes, depth + 1));
            return Fragment.HOLE;
        });
        if (template.contains("<uses>")) template = template.replace("<uses>", formatUseClause(children.get(0)));
        return new Fragment(rule.sort(), template, children);
    }

    private Fragment fillHole(String hole, Set<Scope> outer, int depth) {
        Set<Scope> scopes = EnumSet.copyOf(outer);
        switch (hole) {
            case "ARROW" -> {
                scopes.remove(Scope.GENERATOR);
                return expandFragment(Sort.ANY, scopes, depth);
            }
            case "CASE" -> {
                // A continue statement here would cause a compile warning that contains the file's path.
                scopes.remove(Scope.BREAKABLE);
                return fillHole("BRANCH", scopes, depth);
            }
            case "CLOSURE" -> scopes.retainAll(Set.of(Scope.FUNCTION, Scope.METHOD, Scope.MAY_EXIT, Scope.NEVER_EXITS));
            case "LOOP" -> scopes.add(Scope.BREAKABLE);
            case "FINALLY" -> scopes.remove(Scope.BREAKABLE);
            case "BRANCH", "TRY", "CATCH" -> {}
            default -> {
                return expandFragment(Sort.valueOf(hole), scopes, depth);
            }
        }
        scopes.add(Scope.valueOf(hole));
        return expandBlock(1 + random.nextInt(depth == 1 ? 3 : 2), scopes, depth);
    }

    private void recordDefer(Set<Scope> scopes) {
        if (!scopes.contains(Scope.FUNCTION)) constructs.add(Construct.DEFER_AT_TOP_LEVEL);
        for (Construct construct : Construct.values()) {
            if (scopes.stream().anyMatch(scope -> construct.name().equals("DEFER_IN_" + scope)))
                constructs.add(construct);
        }
    }

    /** Returns a use clause that captures the variables that {@code body} references. */
    private static String formatUseClause(Fragment body) {
        String captures = Stream.concat(Grammar.INITIAL_VALUES.keySet().stream(), Stream.of("$x", "$y"))
                .filter(variable -> countReferences(body, variable) > 0)
                .map(variable -> variable.equals("$i") ? "&$i" : variable)
                .collect(Collectors.joining(", "));
        return captures.isEmpty() ? "" : "use (" + captures + ")";
    }

    static long countReferences(Fragment fragment, String variable) {
        return Pattern.compile(Pattern.quote(variable) + "\\b")
                .matcher(fragment.toSource())
                .results()
                .count();
    }
}
