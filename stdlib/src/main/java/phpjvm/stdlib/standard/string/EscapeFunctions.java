package phpjvm.stdlib.standard.string;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.text.Ascii;

/** The functions that add and remove backslash escapes. */
public final class EscapeFunctions {
    private static final String CONTROLS = "\007\b\t\n\013\f\r";
    private static final String CONTROL_LETTERS = "abtnvfr";

    private EscapeFunctions() {}

    @Builtin("addslashes")
    public static String addslashes(String string) {
        ByteBuilder out = new ByteBuilder(string.length() + 8);
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (c == 0 || c == '\'' || c == '"' || c == '\\') out.append('\\');
            out.append(c == 0 ? '0' : c);
        }
        return out.length() == string.length() ? string : out.toString();
    }

    @Builtin("stripslashes")
    public static String stripslashes(String string) {
        ByteBuilder out = new ByteBuilder(string.length());
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (c != '\\') out.append(c);
            else if (++i < string.length()) out.append(string.charAt(i) == '0' ? 0 : string.charAt(i));
        }
        return out.toString();
    }

    @Builtin("addcslashes")
    public static String addcslashes(String string, String characters) {
        if (string.isEmpty()) return string;
        ByteMask mask = ByteMask.parseWithRanges(characters);
        ByteBuilder out = new ByteBuilder(string.length() + 8);
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (!mask.contains(c)) out.append(c);
            else if (c >= ' ' && c <= '~') out.append('\\').append(c);
            else if (CONTROLS.indexOf(c) >= 0) out.append('\\').append(CONTROL_LETTERS.charAt(CONTROLS.indexOf(c)));
            else
                out.append('\\')
                        .append('0' + (c >> 6))
                        .append('0' + (c >> 3 & 7))
                        .append('0' + (c & 7));
        }
        return out.length() == string.length() ? string : out.toString();
    }

    @Builtin("stripcslashes")
    public static String stripcslashes(String string) {
        ByteBuilder out = new ByteBuilder(string.length());
        for (int index = 0; index < string.length(); ) {
            char c = string.charAt(index++);
            if (c == '\\' && index < string.length()) index = decodeEscape(string, index, out);
            else out.append(c);
        }
        return out.toString();
    }

    /** Decodes the escape sequence at {@code start}, just after the backslash, and returns its end index. */
    private static int decodeEscape(String string, int start, ByteBuilder out) {
        char c = string.charAt(start);
        int radix = c == 'x' ? 16 : 8;
        int first = c == 'x' ? start + 1 : start;
        int end = first;
        int value = 0;
        for (; end < start + 3; end++) {
            int digit = Ascii.parseHexDigit(Ascii.getCharOrNul(string, end));
            if (digit < 0 || digit >= radix) break;
            value = value * radix + digit;
        }
        if (end > first) {
            out.append(value);
            return end;
        }
        int control = CONTROL_LETTERS.indexOf(c);
        out.append(control < 0 ? c : CONTROLS.charAt(control));
        return start + 1;
    }

    @Builtin("quotemeta")
    public static String quotemeta(String string) {
        return addcslashes(string, ".\\+*?[^]$()");
    }
}
