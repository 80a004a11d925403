package phpjvm.regex.syntax;

import java.util.ArrayList;
import java.util.List;
import phpjvm.regex.charset.ByteSet;
import phpjvm.regex.charset.CodePointPredicate;

/**
 * Factors an alternation into a trie, so that a route table or keyword list reads each byte once. A branch is reordered
 * only across branches whose first characters are disjoint from its own, which preserves match priority.
 */
final class PrefixFactoring {
    private static final int MAX_DEPTH = 12;

    /** Branches with the same first character set, each as a list of items. */
    private record PrefixGroup(ByteSet head, List<List<Node>> members) {}

    private PrefixFactoring() {}

    static List<Node> factorBranches(List<Node> branches) {
        List<List<Node>> lists = new ArrayList<>();
        for (Node branch : branches)
            lists.add(branch instanceof Node.Sequence subjectBytes ? subjectBytes.items() : List.of(branch));
        return factorBranches(lists, 0);
    }

    private static List<Node> factorBranches(List<List<Node>> branches, int depth) {
        List<PrefixGroup> prefixGroups = new ArrayList<>();
        for (List<Node> branch : branches) {
            ByteSet head = depth < MAX_DEPTH ? getByteSetAt(branch, 0) : ByteSet.ALL;
            int groupIndex = prefixGroups.size() - 1;
            while (groupIndex >= 0 && !prefixGroups.get(groupIndex).head.intersects(head)) groupIndex--;
            if (groupIndex < 0
                    || head == ByteSet.ALL
                    || !prefixGroups.get(groupIndex).head.equals(head)) {
                groupIndex = prefixGroups.size();
                prefixGroups.add(new PrefixGroup(head, new ArrayList<>()));
            }
            prefixGroups.get(groupIndex).members.add(branch);
        }
        List<Node> factored = new ArrayList<>();
        for (PrefixGroup prefixGroup : prefixGroups) factored.add(mergeBranches(prefixGroup.members, depth));
        return factored;
    }

    private static Node mergeBranches(List<List<Node>> members, int depth) {
        List<Node> first = members.get(0);
        if (members.size() == 1) return first.size() == 1 ? first.get(0) : new Node.Sequence(first);
        int prefixLength = 1;
        while (haveSameItemAt(members, prefixLength)) prefixLength++;
        List<List<Node>> suffixes = new ArrayList<>();
        for (List<Node> member : members) suffixes.add(member.subList(prefixLength, member.size()));
        List<Node> items = new ArrayList<>(first.subList(0, prefixLength));
        items.add(Node.ofBranches(factorBranches(suffixes, depth + 1)));
        return new Node.Sequence(items);
    }

    private static boolean haveSameItemAt(List<List<Node>> members, int index) {
        ByteSet expected = getByteSetAt(members.get(0), index);
        for (List<Node> member : members) {
            if (expected == ByteSet.ALL || !getByteSetAt(member, index).equals(expected)) return false;
        }
        return true;
    }

    /** Returns the bytes that the item at {@code index} matches if it is one character below 256, otherwise ALL. */
    private static ByteSet getByteSetAt(List<Node> items, int index) {
        Node item = index < items.size() ? items.get(index) : Node.EMPTY;
        if (item instanceof Node.Literal literal && literal.character() <= 0xFF) return ByteSet.of(literal.character());
        return item instanceof Node.Chars chars && chars.set().high() == CodePointPredicate.NONE
                ? chars.set().low()
                : ByteSet.ALL;
    }
}
