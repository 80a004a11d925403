package phpjvm.stdlib.filter;

import phpjvm.runtime.value.Bytes;

/** Validates a mailbox according to RFC 5321, except that the domain must contain a dot. */
final class EmailValidation {
    static final String ATOM_SYMBOLS = "!#$%&'*+-/=?^_`{|}~";

    private EmailValidation() {}

    static boolean isValid(String bytes, boolean unicode) {
        String text = unicode ? Bytes.toJava(bytes) : bytes;
        int position = text.lastIndexOf('@');
        if (position < 0 || bytes.length() > 320) return false;
        int length = getLocalPartLength(text.substring(0, position), unicode);
        return length >= 0
                && length <= 64
                && length + text.length() - position <= 254
                && isDomain(text.substring(position + 1));
    }

    /**
     * Returns the length of {@code text} without quotes and backslashes, or -1 unless it consists of dot-separated
     * atoms and quoted strings.
     */
    private static int getLocalPartLength(String text, boolean unicode) {
        int length = 0;
        for (int position = 0; ; position++, length++) {
            boolean quoted = text.startsWith("\"", position);
            int start = position;
            if (quoted) position++;
            for (; position < text.length() && text.charAt(position) != (quoted ? '"' : '.'); length++) {
                boolean escaped = quoted && text.charAt(position) == '\\' && position + 1 < text.length();
                int codePoint = text.codePointAt(escaped ? ++position : position);
                position += Character.charCount(codePoint);
                if (codePoint > 0x7F
                        ? escaped || !unicode || !Character.isLetterOrDigit(codePoint)
                        : !escaped && !isAllowed((char) codePoint, quoted)) return -1;
            }
            if (quoted ? position++ == text.length() : position == start) return -1;
            if (position == text.length()) return length;
            if (text.charAt(position) != '.') return -1;
        }
    }

    private static boolean isAllowed(char character, boolean quoted) {
        return quoted ? "\0\t\n\r \\".indexOf(character) < 0 : Sanitizing.isAllowed(character, true, ATOM_SYMBOLS);
    }

    private static boolean isDomain(String text) {
        if (text.startsWith("[") && text.endsWith("]")) {
            boolean isIpv6 = Bytes.toLowerCase(text).startsWith("[ipv6:");
            return AddressValidation.isIp(text.substring(isIpv6 ? "[ipv6:".length() : 1, text.length() - 1), isIpv6);
        }
        int lastDot = text.lastIndexOf('.');
        return lastDot > 0
                && lastDot < text.length() - 1
                && text.charAt(lastDot + 1) > '9'
                && AddressValidation.isDomain(text, true);
    }
}
