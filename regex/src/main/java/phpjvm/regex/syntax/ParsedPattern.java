package phpjvm.regex.syntax;

import java.util.ArrayList;
import java.util.List;

/** A parsed pattern: its tree, its groups, and the whole-pattern properties that affect compilation. */
public final class ParsedPattern {
    public final GroupTable groups = new GroupTable();
    final List<Node.Lookaround> lookbehinds = new ArrayList<>();
    public Node root = Node.EMPTY;

    /** The modifiers and leading options. */
    int flags;

    Newline newline = Newline.LF;
    public int backtrackLimit = Integer.MAX_VALUE;

    /** True if a backreference or condition reads a group during matching. */
    public boolean readsCaptures;

    public boolean hasAccept;
    public boolean hasThen;
    public boolean hasNamedSkip;

    /** True if the pattern has a verb that discards choice points: COMMIT, PRUNE, SKIP or THEN. */
    public boolean hasCutVerb;

    /** True if the pattern has {@code \K} or a mark, whose effects persist after a subroutine returns. */
    public boolean hasPersistentEffect;

    boolean containsCrOrLf;

    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }
}
