package phpjvm.regex.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.charset.CaseFolding;
import phpjvm.regex.charset.CharClass;

/** A node of a pattern's syntax tree. Options are already applied; for example, a caseless letter is a class. */
public sealed interface Node {
    int UNBOUNDED = Integer.MAX_VALUE;
    Node EMPTY = new Sequence(List.of());
    Node NEVER = new Verb(VerbKind.FAIL, null);

    static Node ofSequence(Node... items) {
        return new Sequence(List.of(items));
    }

    static Node ofAlternation(Node... branches) {
        return new Alternation(List.of(branches));
    }

    static Node ofBranches(List<Node> branches) {
        return branches.size() == 1 ? branches.get(0) : new Alternation(branches);
    }

    static Node ofLookahead(Node body, boolean negated) {
        return new Lookaround(List.of(body), false, negated, true, 0);
    }

    record Literal(int character) implements Node {}

    record Chars(CharClass set) implements Node {}

    record Sequence(List<Node> items) implements Node {}

    record Alternation(List<Node> branches) implements Node {}

    record Capture(int group, Node body) implements Node {}

    record Atomic(Node body) implements Node {}

    record Repeat(Node body, int min, int max, QuantifierMode mode) implements Node {}

    record Assertion(Anchor anchor) implements Node {}

    record Lookaround(List<Node> branches, boolean behind, boolean negated, boolean atomic, int offset)
            implements Node {}

    record Backreference(GroupReference target, CaseFolding folding) implements Node {}

    record Call(GroupReference target) implements Node {}

    /**
     * A conditional group; {@code condition} is a {@link Lookaround}, {@link IsSet}, {@link InCall}, {@link #EMPTY} or
     * {@link #NEVER}.
     */
    record Conditional(Node condition, Node thenBranch, Node elseBranch) implements Node {}

    /** Tests whether a group is set. A bare name R or R1 that matches no group name tests for recursion instead. */
    record IsSet(GroupReference target) implements Node {}

    record InCall(GroupReference target) implements Node {}

    record Verb(VerbKind kind, @Nullable String name) implements Node {}

    /** {@code \K}. */
    record Keep() implements Node {}

    /** {@code \X}. */
    record Grapheme() implements Node {}

    enum QuantifierMode {
        GREEDY,
        LAZY,
        POSSESSIVE
    }

    enum VerbKind {
        ACCEPT,
        FAIL,
        MARK,
        COMMIT,
        PRUNE,
        SKIP,
        THEN
    }
}
