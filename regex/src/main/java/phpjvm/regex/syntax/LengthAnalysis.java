package phpjvm.regex.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Computes the minimum and maximum number of characters that a node matches. */
public final class LengthAnalysis {
    private static final int MAX_VARIABLE_LOOKBEHIND = 255;
    private static final int MAX_REFERENCE_DEPTH = 300;
    private static final LengthRange ZERO = new LengthRange(0, 0);
    private static final LengthRange UNKNOWN = new LengthRange(0, Node.UNBOUNDED);

    public record LengthRange(int min, int max) {}

    private final GroupTable groups;
    private final Map<Integer, LengthRange> groupLengths = new HashMap<>();
    private int depth;

    public LengthAnalysis(GroupTable groups) {
        this.groups = groups;
    }

    /** Throws if {@code lookbehind} exceeds PCRE2's length limits. */
    void checkLookbehind(Node.Lookaround lookbehind) throws RegexSyntaxException {
        boolean variable = false;
        int maxLength = 0;
        for (Node branch : lookbehind.branches()) {
            LengthRange range = measureNode(branch);
            variable |= range.min != range.max;
            maxLength = Math.max(maxLength, range.max);
        }
        String reason;
        if (maxLength == Node.UNBOUNDED) reason = "length of lookbehind assertion is not limited";
        else if (maxLength > PatternCursor.MAX_NUMBER) reason = "lookbehind assertion is too long";
        else if (!variable || maxLength <= MAX_VARIABLE_LOOKBEHIND) return;
        else reason = "branch too long in variable-length lookbehind assertion";
        throw new RegexSyntaxException(reason, lookbehind.offset());
    }

    public LengthRange measureNode(Node node) {
        depth++;
        LengthRange range = computeLength(node);
        depth--;
        return range;
    }

    private LengthRange computeLength(Node node) {
        if (node instanceof Node.Literal || node instanceof Node.Chars) return new LengthRange(1, 1);
        if (node instanceof Node.Sequence sequence) return measureSequence(sequence.items());
        if (node instanceof Node.Alternation alternation) return measureAlternation(alternation.branches());
        if (node instanceof Node.Capture capture) return measureNode(capture.body());
        if (node instanceof Node.Atomic atomic) return measureNode(atomic.body());
        if (node instanceof Node.Repeat repeat) {
            LengthRange body = measureNode(repeat.body());
            if (repeat.max() == Node.UNBOUNDED && !(repeat.body() instanceof Node.Lookaround)) {
                return new LengthRange(clampLength((long) body.min * repeat.min()), Node.UNBOUNDED);
            }
            return new LengthRange(
                    clampLength((long) body.min * repeat.min()), clampLength((long) body.max * repeat.max()));
        }
        if (node instanceof Node.Conditional conditional) {
            if (conditional.condition() == Node.NEVER) return measureNode(conditional.elseBranch());
            return measureAlternation(List.of(conditional.thenBranch(), conditional.elseBranch()));
        }
        if (node instanceof Node.Call call) return measureGroup(call.target().groups[0]);
        if (node instanceof Node.Backreference reference) {
            int[] targets = reference.target().groups;
            return targets.length > 1 || groups.hasSharedNumbers ? UNKNOWN : measureGroup(targets[0]);
        }
        return node instanceof Node.Grapheme ? new LengthRange(1, Node.UNBOUNDED) : ZERO;
    }

    private LengthRange measureSequence(List<Node> items) {
        long min = 0;
        long max = 0;
        for (Node item : items) {
            if (item instanceof Node.Verb verb && verb.kind() == Node.VerbKind.ACCEPT) break;
            LengthRange range = measureNode(item);
            min += range.min;
            max += range.max;
        }
        return new LengthRange(clampLength(min), clampLength(max));
    }

    private LengthRange measureAlternation(List<Node> branches) {
        int min = Node.UNBOUNDED;
        int max = 0;
        for (Node branch : branches) {
            LengthRange range = measureNode(branch);
            min = Math.min(min, range.min);
            max = Math.max(max, range.max);
        }
        return new LengthRange(min, max);
    }

    private LengthRange measureGroup(int group) {
        if (depth >= MAX_REFERENCE_DEPTH) return UNKNOWN;
        // A group that is re-entered while it is being measured is recursive, and has unknown length.
        LengthRange cached = groupLengths.putIfAbsent(group, UNKNOWN);
        if (cached != null) return cached;
        LengthRange range = measureNode(groups.getBody(group));
        groupLengths.put(group, range);
        return range;
    }

    private static int clampLength(long length) {
        return (int) Math.min(length, Node.UNBOUNDED);
    }
}
