package phpjvm.regex.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.charset.ByteSet;
import phpjvm.regex.syntax.Anchor;
import phpjvm.regex.syntax.Flags;
import phpjvm.regex.syntax.LengthAnalysis;
import phpjvm.regex.syntax.Node;
import phpjvm.regex.syntax.ParsedPattern;
import phpjvm.regex.vm.Instruction;
import phpjvm.regex.vm.Program;

/** Finds the start positions at which a pattern can match. */
public final class StartOptimizer {
    /**
     * Limits the search for the required byte of an anchored pattern, which a lexer runs once per token of a long
     * subject.
     */
    private static final int MAX_ANCHORED_SCAN = 2000;

    private enum Anchoring {
        NONE,
        LINE,
        SEARCH
    }

    public final boolean anchored;
    final int minLength;
    private final boolean atLineStarts;
    private final ByteSet firstSet;
    private final byte[] firstTable;
    private final String prefix;

    /** A byte that every match contains, or -1. */
    private final int requiredByte;

    private final boolean skipsAttempts;

    /** Set when the pattern is compiled. A data race is benign because the prefilter has only final fields. */
    private @Nullable ShiftAndPrefilter prefilter;

    public StartOptimizer(ParsedPattern syntax, Program program, ByteSet firstBytes) {
        boolean optimize = !syntax.hasFlag(Flags.NO_START_OPTIMIZATION);
        boolean endsEarly = syntax.hasAccept || !optimize;
        Anchoring anchoring = computeAnchoring(syntax.root);
        anchored = syntax.hasFlag(Flags.ANCHORED) || anchoring == Anchoring.SEARCH;
        skipsAttempts = optimize && !syntax.hasCutVerb;
        atLineStarts = optimize && anchoring == Anchoring.LINE;
        minLength = endsEarly
                ? 0
                : new LengthAnalysis(syntax.groups).measureNode(syntax.root).min();
        firstSet = optimize ? firstBytes : ByteSet.ALL.subtract(program.utf() ? ByteSet.CONTINUATIONS : ByteSet.NONE);
        firstTable = firstSet.toLookupTable();
        String text = optimize && !anchored ? getLiteralPrefix(program.code()) : "";
        if (text.isEmpty() && firstSet.size() == 1 && !firstSet.contains(ByteSet.END))
            text = String.valueOf((char) firstSet.findFirst());
        // Skipping an attempt that would execute a verb changes the result. PCRE2 skips by the first byte only.
        prefix = syntax.hasCutVerb && !text.isEmpty() ? text.substring(0, 1) : text;
        int last =
                endsEarly || (anchored && !hasChoicePoints(program)) ? -1 : findLastLiteral(syntax.root, program.utf());
        requiredByte = last >= 0 && prefix.indexOf(last) < 0 ? last : -1;
    }

    /** Builds the shift-and prefilter, whose construction cost is amortized only for a hot pattern. */
    public void buildPrefilter(Program program) {
        if (skipsAttempts && !anchored && !atLineStarts && prefix.isEmpty())
            prefilter = ShiftAndPrefilter.of(program, firstSet);
    }

    /** Returns false if an anchored attempt at {@code pos} cannot succeed. */
    public boolean canMatchAt(String subject, int pos) {
        int remaining = subject.length() - pos;
        return remaining >= minLength
                && firstSet.contains(remaining > 0 ? subject.charAt(pos) & 0xFF : ByteSet.END)
                && (requiredByte < 0 || remaining > MAX_ANCHORED_SCAN || subject.indexOf(requiredByte, pos) >= 0);
    }

    /**
     * Returns the last start position that needs no new search for the required byte, or a value below {@code pos} if
     * there is none.
     */
    public int findRequiredByte(String subject, int pos) {
        return requiredByte < 0 ? subject.length() : subject.indexOf(requiredByte, pos);
    }

    /** Returns the first candidate position at or after {@code from}, or -1. */
    public int findCandidate(String subject, byte[] subjectBytes, int from) {
        int end = subject.length();
        int pos = from;
        ShiftAndPrefilter activePrefilter = prefilter;
        if (activePrefilter != null) {
            pos = activePrefilter.findCandidate(subjectBytes, pos, end);
        } else if (!prefix.isEmpty()) {
            pos = prefix.length() == 1 ? subject.indexOf(prefix.charAt(0), pos) : subject.indexOf(prefix, pos);
        } else if (atLineStarts) {
            while (pos < end
                    && ((pos > 0 && subjectBytes[pos - 1] != '\n') || firstTable[subjectBytes[pos] & 0xFF] == 0)) {
                int newline = subject.indexOf('\n', pos);
                pos = newline < 0 ? end : newline + 1;
            }
        } else {
            byte[] table = firstTable;
            while (pos < end && table[subjectBytes[pos] & 0xFF] == 0) pos++;
        }
        return end - pos >= minLength ? pos : -1;
    }

    private static Anchoring computeAnchoring(Node node) {
        if (node instanceof Node.Assertion assertion) {
            if (assertion.anchor() == Anchor.LINE_START) return Anchoring.LINE;
            if (assertion.anchor() == Anchor.START || assertion.anchor() == Anchor.SEARCH_START)
                return Anchoring.SEARCH;
        }
        if (node instanceof Node.Capture capture) return computeAnchoring(capture.body());
        if (node instanceof Node.Atomic atomic) return computeAnchoring(atomic.body());
        if (node instanceof Node.Sequence sequence && !sequence.items().isEmpty()) {
            return computeAnchoring(sequence.items().get(0));
        }
        if (!(node instanceof Node.Alternation alternation)) return Anchoring.NONE;
        List<Node> branches = alternation.branches();
        Anchoring common = computeAnchoring(branches.get(0));
        for (Node branch : branches.subList(1, branches.size())) {
            if (computeAnchoring(branch) != common) return Anchoring.NONE;
        }
        return common;
    }

    private static String getLiteralPrefix(Instruction[] code) {
        StringBuilder prefix = new StringBuilder();
        for (Instruction instruction : code) {
            switch (instruction.op) {
                case TEXT -> prefix.append(instruction.text);
                case ASSERT, STORE, ENTER, SAVE, CLOSE, CLOSE_EMPTY, MARK, VERB -> {
                    // These consume nothing.
                }
                default -> {
                    return prefix.toString();
                }
            }
        }
        return prefix.toString();
    }

    private static boolean hasChoicePoints(Program program) {
        for (Instruction instruction : program.code()) {
            Instruction.Op op = instruction.op;
            if (op == Instruction.Op.GREEDY || op == Instruction.Op.LAZY) return true;
            if (op == Instruction.Op.SPLIT && instruction.guard.intersects(instruction.otherGuard)) return true;
        }
        return false;
    }

    private static int findLastLiteral(Node node, boolean utf) {
        if (node instanceof Node.Literal literal) {
            int c = literal.character();
            return utf && c >= 0x80 ? 0x80 | (c & 0x3F) : c;
        }
        if (node instanceof Node.Capture capture) return findLastLiteral(capture.body(), utf);
        if (node instanceof Node.Atomic atomic) return findLastLiteral(atomic.body(), utf);
        if (node instanceof Node.Repeat repeat && repeat.min() > 0) return findLastLiteral(repeat.body(), utf);
        if (node instanceof Node.Sequence sequence) {
            List<Node> items = sequence.items();
            for (int i = items.size() - 1; i >= 0; i--) {
                int last = findLastLiteral(items.get(i), utf);
                if (last >= 0) return last;
            }
        }
        return -1;
    }
}
