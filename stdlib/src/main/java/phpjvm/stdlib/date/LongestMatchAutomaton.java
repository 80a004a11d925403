package phpjvm.stdlib.date;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;

/**
 * A lazily constructed DFA that finds the longest prefix of a text matching any of several patterns.
 *
 * <p>The pattern syntax is {@code (a|b)}, {@code [a-z]}, {@code ?}, {@code *}, {@code +}, {@code {1,4}} and
 * {@code <name>}. Outside brackets, a lower-case letter also matches its upper-case form.
 */
final class LongestMatchAutomaton {
    private final Map<String, Node> namedPatterns = new HashMap<>();
    private final List<NfaState> initialStates = new ArrayList<>();
    private final Map<Set<NfaState>, DfaState> states = new HashMap<>();
    private @Nullable DfaState start;
    private String source = "";
    private int sourceIndex;

    /** The exclusive end index of the last match. */
    int matchEnd;

    /** A pattern node: a byte set, or an alternation, sequence or repetition of {@code parts}. */
    private record Node(char kind, BitSet bytes, List<Node> parts) {
        static Node of(char kind, List<Node> parts) {
            return new Node(kind, new BitSet(0), parts);
        }
    }

    /** An NFA state: the node to match and its successor. A state with a null {@code node} is accepting. */
    private static final class NfaState {
        final @Nullable Node node;
        final @Nullable NfaState next;
        final int pattern;

        @Nullable
        List<NfaState> epsilonSuccessors;

        NfaState(@Nullable Node node, @Nullable NfaState next, int pattern) {
            this.node = node;
            this.next = next;
            this.pattern = pattern;
        }
    }

    private static final class DfaState {
        final Set<NfaState> nfaStates;
        final @Nullable DfaState[] transitions = new DfaState[256];
        int acceptedPattern = -1;

        DfaState(Set<NfaState> steps) {
            this.nfaStates = steps;
            for (NfaState step : steps)
                if (step.node == null && (acceptedPattern < 0 || step.pattern < acceptedPattern))
                    acceptedPattern = step.pattern;
        }
    }

    void definePattern(String name, String pattern) {
        namedPatterns.put(name, parsePattern(pattern));
    }

    /** Adds a pattern, numbered from 0. Among matches of equal length, the lowest number wins. */
    void addPattern(String pattern) {
        int number = initialStates.size();
        initialStates.add(new NfaState(parsePattern(pattern), new NfaState(null, null, number), number));
    }

    /** Returns the number of the longest pattern that matches at {@code from}, or -1. */
    int matchLongest(String text, int from) {
        if (start == null) start = internState(initialStates);
        DfaState state = start;
        int matched = -1;
        for (int i = from; i < text.length() && !state.nfaStates.isEmpty(); i++) {
            state = getSuccessor(state, text.charAt(i));
            if (state.acceptedPattern >= 0) {
                matched = state.acceptedPattern;
                matchEnd = i + 1;
            }
        }
        return matched;
    }

    private DfaState getSuccessor(DfaState state, char character) {
        DfaState cached = state.transitions[character];
        if (cached != null) return cached;
        List<NfaState> next = new ArrayList<>();
        for (NfaState step : state.nfaStates)
            if (step.node != null && step.node.bytes.get(character)) next.add(Objects.requireNonNull(step.next));
        DfaState found = internState(next);
        state.transitions[character] = found;
        return found;
    }

    private DfaState internState(List<NfaState> steps) {
        Set<NfaState> closure = new HashSet<>();
        for (NfaState step : steps) addEpsilonClosure(step, closure);
        DfaState state = states.get(closure);
        if (state == null) {
            state = new DfaState(closure);
            states.put(closure, state);
        }
        return state;
    }

    /** Adds the epsilon closure of {@code step} to {@code closure}. */
    private static void addEpsilonClosure(NfaState step, Set<NfaState> closure) {
        if (step.node == null || step.node.kind == '[') {
            closure.add(step);
            return;
        }
        if (step.epsilonSuccessors == null)
            step.epsilonSuccessors = computeEpsilonSuccessors(step, step.node, Objects.requireNonNull(step.next));
        for (NfaState choice : step.epsilonSuccessors) addEpsilonClosure(choice, closure);
    }

    private static List<NfaState> computeEpsilonSuccessors(NfaState step, Node node, NfaState next) {
        if (node.kind == '*') return List.of(next, new NfaState(node.parts.get(0), step, step.pattern));
        if (node.kind == '|') {
            List<NfaState> choices = new ArrayList<>();
            for (Node part : node.parts) choices.add(new NfaState(part, next, step.pattern));
            return List.copyOf(choices);
        }
        NfaState first = next;
        for (int i = node.parts.size() - 1; i >= 0; i--) first = new NfaState(node.parts.get(i), first, step.pattern);
        return List.of(first);
    }

    private Node parsePattern(String pattern) {
        source = pattern + ")";
        sourceIndex = 0;
        return parseAlternation();
    }

    private Node parseAlternation() {
        List<Node> choices = new ArrayList<>();
        do {
            List<Node> sequence = new ArrayList<>();
            while (source.charAt(sourceIndex) != '|' && source.charAt(sourceIndex) != ')')
                parseQuantifier(parseAtom(), sequence);
            choices.add(Node.of('(', sequence));
        } while (source.charAt(sourceIndex++) == '|');
        return Node.of('|', choices);
    }

    private void parseQuantifier(Node atom, List<Node> sequence) {
        char quantifier = source.charAt(sourceIndex);
        if ("?*+{".indexOf(quantifier) >= 0) sourceIndex++;
        int minCount =
                quantifier == '{' ? Integer.parseInt(readUntil(',')) : quantifier == '?' || quantifier == '*' ? 0 : 1;
        int maxCount = quantifier == '{' ? Integer.parseInt(readUntil('}')) : quantifier == '?' ? 1 : minCount;
        for (int i = 0; i < maxCount; i++)
            sequence.add(i < minCount ? atom : Node.of('|', List.of(atom, Node.of('(', List.of()))));
        if (quantifier == '*' || quantifier == '+') sequence.add(Node.of('*', List.of(atom)));
    }

    private Node parseAtom() {
        char first = source.charAt(sourceIndex++);
        if (first == '(') return parseAlternation();
        if (first == '<') return Objects.requireNonNull(namedPatterns.get(readUntil('>')));
        BitSet bytes = new BitSet();
        String members = first == '[' ? readUntil(']') : first + Bytes.toUpperCase(String.valueOf(first));
        for (int i = 0; i < members.length(); i++) {
            boolean range = members.charAt(i) == '-' && i > 0 && i + 1 < members.length();
            if (range) bytes.set(members.charAt(i - 1), members.charAt(i + 1));
            else bytes.set(members.charAt(i));
        }
        return new Node('[', bytes, List.of());
    }

    private String readUntil(char closing) {
        String text = source.substring(sourceIndex, source.indexOf(closing, sourceIndex));
        sourceIndex += text.length() + 1;
        return text;
    }
}
