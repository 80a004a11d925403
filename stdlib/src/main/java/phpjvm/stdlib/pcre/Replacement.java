package phpjvm.stdlib.pcre;

import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** The replacement text of preg_replace(), in which \1, $1 and ${1} stand for groups. */
final class Replacement {
    private Replacement() {}

    static void expandTemplate(String template, Search match, ByteBuilder out) {
        for (int position = 0; position < template.length(); ) {
            char c = template.charAt(position);
            char next = Ascii.getCharOrNul(template, position + 1);
            if (c == '\\' && (next == '\\' || next == '$')) {
                out.append(next);
                position += 2;
                continue;
            }
            int after = c == '\\' || c == '$' ? appendGroup(template, position, match, out) : -1;
            if (after < 0) out.append(c);
            position = after < 0 ? position + 1 : after;
        }
    }

    /**
     * Appends the group referenced at {@code start}. Returns the index after the reference, or -1 if there is no
     * reference.
     */
    private static int appendGroup(String template, int start, Search match, ByteBuilder out) {
        boolean braced = template.startsWith("${", start);
        int position = start + (braced ? 2 : 1);
        if (!Ascii.isDigit(Ascii.getCharOrNul(template, position))) return -1;
        int group = template.charAt(position++) - '0';
        if (Ascii.isDigit(Ascii.getCharOrNul(template, position)))
            group = group * 10 + template.charAt(position++) - '0';
        if (braced && Ascii.getCharOrNul(template, position++) != '}') return -1;
        match.appendText(group, out);
        return position;
    }
}
