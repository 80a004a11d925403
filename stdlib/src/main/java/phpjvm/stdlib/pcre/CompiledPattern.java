package phpjvm.stdlib.pcre;

import org.jspecify.annotations.Nullable;
import phpjvm.regex.Regex;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Null;

/** A compiled regex, and the key layouts of its match arrays. */
final class CompiledPattern {
    final Regex regex;

    /**
     * Indexed by the number of reported groups. Match arrays share a layout's keys, so a match hashes no group name.
     */
    private final @Nullable PhpArray[] layouts;

    CompiledPattern(Regex regex) {
        this.regex = regex;
        layouts = new PhpArray[regex.hasNamedGroups() ? regex.getGroupCount() + 2 : 0];
    }

    /**
     * Returns an array with the keys of the first {@code groups} groups. A named group has its name before its number.
     */
    PhpArray getLayout(int groups) {
        PhpArray layout = layouts[groups];
        if (layout == null) {
            layout = new PhpArray();
            for (int group = 0; group < groups; group++) {
                String name = regex.getGroupName(group);
                if (name != null) layout.putStringKey(name, Null.NULL);
                layout.append(Null.NULL);
            }
            layouts[groups] = layout.makeLiteral();
        }
        return layout;
    }
}
