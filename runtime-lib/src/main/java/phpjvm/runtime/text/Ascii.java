package phpjvm.runtime.text;

/** The character classes of the C locale. */
public final class Ascii {
    private Ascii() {}

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    public static boolean isUpper(int c) {
        return c >= 'A' && c <= 'Z';
    }

    public static boolean isLower(int c) {
        return c >= 'a' && c <= 'z';
    }

    public static boolean isLetter(int c) {
        return isLower(c | 0x20);
    }

    public static boolean isLetterOrDigit(int c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    public static boolean isControl(int c) {
        return c < ' ' || c == 0x7f;
    }

    /** Returns true if {@code c} can start a PHP identifier, where every non-ASCII byte counts as a letter. */
    public static boolean isIdentifierStart(int c) {
        return isLetter(c) || c == '_' || c >= 0x80;
    }

    public static boolean isAscii(String bytes) {
        return skipAscii(bytes, 0, bytes.length()) == bytes.length();
    }

    /** Returns the index of the first non-ASCII byte at or after {@code start}, or {@code end}. */
    public static int skipAscii(String bytes, int start, int end) {
        int index = start;
        while (index < end && bytes.charAt(index) < 0x80) index++;
        return index;
    }

    /** Returns the value of the hexadecimal digit {@code c}, or -1. */
    public static int parseHexDigit(int c) {
        if (isDigit(c)) return c - '0';
        int lower = c | 0x20;
        return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
    }

    /** Parses two hexadecimal digits at {@code index}. Returns a negative number if either is invalid. */
    public static int parseHexByte(String string, int index) {
        return parseHexDigit(getCharOrNul(string, index)) << 4 | parseHexDigit(getCharOrNul(string, index + 1));
    }

    /** Appends a byte as two upper-case hexadecimal digits. */
    public static void appendHex(StringBuilder out, int unsignedByte) {
        out.append("0123456789ABCDEF".charAt(unsignedByte >> 4)).append("0123456789ABCDEF".charAt(unsignedByte & 15));
    }

    public static char toLowerCase(char c) {
        return isUpper(c) ? (char) (c + 0x20) : c;
    }

    public static char toUpperCase(char c) {
        return isLower(c) ? (char) (c - 0x20) : c;
    }

    /** Returns the prefix before the first NUL, for functions that PHP implements on C strings. */
    public static String truncateAtNul(String string) {
        int nul = string.indexOf(0);
        return nul < 0 ? string : string.substring(0, nul);
    }

    /** Returns the byte at {@code index}, or NUL if it is out of bounds. */
    public static char getCharOrNul(String string, int index) {
        return index >= 0 && index < string.length() ? string.charAt(index) : 0;
    }
}
