package phpjvm.stdlib.uri;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.url.AddressFunctions;

/** The grammar of each URI component, and the normalization rules of RFC 3986. */
final class Rfc3986Syntax {
    private static final String UNRESERVED_SYMBOLS = "-._~";
    private static final String SUB_DELIMITERS = "!$&'()*+,;=";
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*+");
    private static final Pattern IP_FUTURE = Pattern.compile("\\[[vV]\\p{XDigit}++\\.[\\w.~!$&'()*+,;=:-]++]");

    private Rfc3986Syntax() {}

    static boolean isScheme(String text) {
        return SCHEME.matcher(text).matches();
    }

    static boolean isUserInfo(String text) {
        return consistsOf(text, ":");
    }

    static boolean isHost(String text) {
        return consistsOf(text, "")
                || parseIpv6Literal(text) != null
                || IP_FUTURE.matcher(text).matches();
    }

    static boolean isPath(String text) {
        return consistsOf(text, ":@/");
    }

    static boolean isQueryOrFragment(String text) {
        return consistsOf(text, ":@/?");
    }

    /** Returns the 16 bytes of a bracketed IPv6 address, or null if {@code host} is not one. */
    static @Nullable String parseIpv6Literal(String host) {
        boolean isCandidate = host.startsWith("[") && host.endsWith("]") && host.contains(":") && !host.contains("\0");
        return isCandidate && AddressFunctions.inetPton(host.substring(1, host.length() - 1)) instanceof String bytes
                ? bytes
                : null;
    }

    private static boolean isUnreserved(int c) {
        return Ascii.isLetterOrDigit(c) || UNRESERVED_SYMBOLS.indexOf(c) >= 0;
    }

    private static boolean consistsOf(String text, String extraSymbols) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean isAllowed = c == '%'
                    ? Ascii.parseHexByte(text, i + 1) >= 0
                    : isUnreserved(c) || SUB_DELIMITERS.indexOf(c) >= 0 || extraSymbols.indexOf(c) >= 0;
            if (!isAllowed) return false;
        }
        return true;
    }

    /** Decodes percent-encoded unreserved characters, and converts the hex digits of all others to upper case. */
    static String normalizeEncoding(String text, boolean lowersCase) {
        StringBuilder normalized = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            boolean isEncoded = text.charAt(i) == '%';
            char c = isEncoded ? (char) Ascii.parseHexByte(text, i + 1) : text.charAt(i);
            if (isEncoded) i += 2;
            if (isEncoded && !isUnreserved(c)) Ascii.appendHex(normalized.append('%'), c);
            else normalized.append(lowersCase ? Character.toLowerCase(c) : c);
        }
        return normalized.toString();
    }

    /** Removes "." and ".." segments (section 5.2.4). If {@code keepsLeadingParents}, a ".." with no parent is kept. */
    static String removeDotSegments(String path, boolean keepsLeadingParents) {
        boolean isAbsolute = path.startsWith("/");
        String[] segments = path.substring(isAbsolute ? 1 : 0).split("/", -1);
        Deque<String> kept = new ArrayDeque<>();
        for (int i = 0; i < segments.length; i++) {
            String segment = segments[i];
            boolean hasParent = !kept.isEmpty() && !kept.getLast().equals("..");
            if (segment.equals("..") ? keepsLeadingParents && !hasParent : !segment.equals(".")) {
                kept.add(segment);
                continue;
            }
            if (segment.equals("..") && hasParent) kept.removeLast();
            if (i == segments.length - 1) kept.add("");
        }
        String joined = String.join("/", kept);
        boolean needsDot = keepsLeadingParents && joined.startsWith("/");
        return (isAbsolute ? "/" : needsDot ? "./" : "") + joined;
    }
}
