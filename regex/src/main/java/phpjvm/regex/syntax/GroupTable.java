package phpjvm.regex.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The numbers, names and bodies of a pattern's capture groups. Group 0 is the whole pattern. */
public final class GroupTable {
    static final String MISSING = "reference to non-existent subpattern";

    /** The number of the most recently opened group; a branch reset restores an earlier value. */
    int current;

    public int count;

    /** True if a branch reset assigned the same number to two groups. */
    boolean hasSharedNumbers;

    private final Map<Integer, Node> bodies = new HashMap<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<String, int[]> numbers = new HashMap<>();
    private final List<GroupReference> references = new ArrayList<>();

    int openGroup() {
        count = Math.max(count, ++current);
        return current;
    }

    /** Records the body of {@code group}. If several groups share the number, calls target the first. */
    void defineGroup(int group, Node body) {
        hasSharedNumbers |= bodies.putIfAbsent(group, body) != null;
    }

    public Node getBody(int group) {
        return Objects.requireNonNull(bodies.get(group));
    }

    void addName(int group, String name, boolean allowDuplicate, int offset) throws RegexSyntaxException {
        String previousName = names.put(group, name);
        if (name.equals(previousName)) return;
        if (previousName != null) {
            throw new RegexSyntaxException(
                    "different names for subpatterns of the same number are not allowed", offset);
        }
        int[] existingGroups = numbers.getOrDefault(name, new int[0]);
        if (existingGroups.length > 0 && !allowDuplicate) {
            throw new RegexSyntaxException("two named subpatterns have the same name (PCRE2_DUPNAMES not set)", offset);
        }
        int[] all = Arrays.copyOf(existingGroups, existingGroups.length + 1);
        all[existingGroups.length] = group;
        numbers.put(name, all);
    }

    /** Returns the names indexed by group number, or an empty array if no group is named. */
    public @Nullable String[] getNames() {
        @Nullable String[] all = new String[names.isEmpty() ? 0 : count + 1];
        for (int group = 0; group < all.length; group++) all[group] = names.get(group);
        return all;
    }

    GroupReference addReference(int number, int offset) {
        return registerReference(new GroupReference(null, number, offset));
    }

    GroupReference addReference(String name, int offset) {
        return registerReference(new GroupReference(name, 0, offset));
    }

    private GroupReference registerReference(GroupReference reference) {
        references.add(reference);
        return reference;
    }

    void resolveReferences() throws RegexSyntaxException {
        for (GroupReference reference : references) {
            if (reference.name != null) resolveName(reference, reference.name);
            for (int group : reference.groups) {
                if (group > count) throw new RegexSyntaxException(MISSING, reference.offset);
            }
        }
    }

    private void resolveName(GroupReference reference, String name) throws RegexSyntaxException {
        int[] groups = numbers.get(name);
        if (groups == null) {
            PatternCursor digits = new PatternCursor(name, 0);
            reference.meansRecursion = reference.mayMeanRecursion && digits.consumeIf('R');
            int group = digits.parseDigits(10, Integer.MAX_VALUE);
            if (!reference.meansRecursion || !digits.isAtEnd())
                throw new RegexSyntaxException(MISSING, reference.offset);
            groups = group <= 0 ? new int[0] : new int[] {group};
        }
        reference.groups = groups;
    }
}
