package phpjvm.stdlib.standard.html;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;

/**
 * A reference such as "&amp;lt;" or "&amp;#60;".
 *
 * @param name null for a numeric one
 * @param end the index after its semicolon
 */
record CharacterReference(@Nullable String name, int number, int end) {
    /** Parses the reference that starts at index {@code ampersand}. Returns null if it is malformed. */
    static @Nullable CharacterReference parseAt(String html, int ampersand) {
        boolean numeric = Ascii.getCharOrNul(html, ampersand + 1) == '#';
        int start = ampersand + (numeric ? 2 : 1);
        int end = start;
        while (Ascii.isLetterOrDigit(Ascii.getCharOrNul(html, end))) end++;
        if (end == start || Ascii.getCharOrNul(html, end) != ';') return null;
        if (!numeric) return new CharacterReference(html.substring(start, end), 0, end + 1);
        int radix = Ascii.toLowerCase(html.charAt(start)) == 'x' ? 16 : 10;
        if (radix == 16 && ++start == end) return null;
        int number = 0;
        for (int i = start; i < end; i++) {
            int digit = Character.digit(html.charAt(i), radix);
            number = number * radix + digit;
            if (digit < 0 || number > Character.MAX_CODE_POINT) return null;
        }
        return new CharacterReference(null, number, end + 1);
    }
}
