package phpjvm.stdlib.mbstring;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.Matcher;
import phpjvm.regex.Regex;
import phpjvm.runtime.array.PhpArray;

/** The groups of one match of an mb_ereg pattern. Offsets refer to the UTF-8 form of the subject. */
final class EregMatch {
    final int start;
    final int end;

    private final Regex regex;

    /** The UTF-8 text of each group, or null if it did not participate. */
    private final @Nullable String[] groups;

    EregMatch(Regex regex, String subject, Matcher matcher, int participatingCount) {
        this.regex = regex;
        start = matcher.start(0);
        end = Math.max(start, matcher.end(0));
        groups = new String[regex.getGroupCount() + 1];
        for (int group = 0; group < participatingCount; group++) {
            int groupStart = matcher.start(group);
            if (groupStart >= 0)
                groups[group] = subject.substring(groupStart, Math.max(groupStart, matcher.end(group)));
        }
    }

    boolean hasNamedGroups() {
        return regex.hasNamedGroups();
    }

    /** Returns the text of {@code group}, which is empty if it did not participate, or null if it does not exist. */
    @Nullable
    String getText(long group) {
        return group < 0 || group >= groups.length ? null : Objects.requireNonNullElse(groups[(int) group], "");
    }

    /** Returns the last group called {@code name} that participated, otherwise any group called so, or -1. */
    int findGroup(String name) {
        int found = -1;
        for (int group = 1; group < groups.length; group++)
            if (name.equals(regex.getGroupName(group)) && (found < 0 || groups[group] != null)) found = group;
        return found;
    }

    /**
     * Returns the groups by number and then by name.
     *
     * @param unmatched the value of a numbered group that did not participate
     * @param empty the value of a numbered group that matched the empty string
     */
    PhpArray toArray(EregState state, Object unmatched, Object empty) {
        PhpArray array = new PhpArray();
        for (String text : groups)
            array.append(text == null ? unmatched : text.isEmpty() ? empty : state.fromUtf8(text));
        for (int group = 1; group < groups.length; group++) {
            String name = regex.getGroupName(group);
            String text = name == null ? null : getText(findGroup(name));
            if (name != null && text != null) array.put(name, text.isEmpty() ? false : state.fromUtf8(text));
        }
        return array;
    }
}
