package phpjvm.regex.syntax;

import org.jspecify.annotations.Nullable;

/** A reference to a group. It may precede the group, so {@link GroupTable} resolves it after parsing. */
public final class GroupReference {
    final @Nullable String name;
    final int offset;

    /**
     * The target groups: several for a duplicate name, and none for the condition {@code (?(R)}, which matches any
     * call.
     */
    public int[] groups;

    /** True for an unquoted name in a condition, where R and R1 test for recursion unless a group has that name. */
    boolean mayMeanRecursion;

    public boolean meansRecursion;

    GroupReference(@Nullable String name, int number, int offset) {
        this.name = name;
        this.offset = offset;
        this.groups = new int[] {number};
    }
}
