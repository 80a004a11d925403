package phpjvm.stdlib.standard.url;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.standard.string.SearchFunctions;

/**
 * Implements parse_url(), which follows no standard. An instance parses one URL, and each read method returns false if
 * it is malformed.
 */
public final class UrlParser {
    @BuiltinConstant
    public static final int PHP_URL_SCHEME = 0;

    @BuiltinConstant
    public static final int PHP_URL_HOST = 1;

    @BuiltinConstant
    public static final int PHP_URL_PORT = 2;

    @BuiltinConstant
    public static final int PHP_URL_USER = 3;

    @BuiltinConstant
    public static final int PHP_URL_PASS = 4;

    @BuiltinConstant
    public static final int PHP_URL_PATH = 5;

    @BuiltinConstant
    public static final int PHP_URL_QUERY = 6;

    @BuiltinConstant
    public static final int PHP_URL_FRAGMENT = 7;

    private static final List<String> NAMES =
            List.of("scheme", "host", "port", "user", "pass", "path", "query", "fragment");
    private static final int PORT_DIGITS = 5;

    private final String url;
    private final @Nullable Object[] parts = new Object[NAMES.size()];

    private UrlParser(String url) {
        this.url = url;
    }

    @Builtin("parse_url")
    public static @PhpType("array|string|int|false|null") Object parseUrl(String url, @Default("-1") long component) {
        UrlParser parser = new UrlParser(url);
        if (!parser.readUrl()) return false;
        if (component > PHP_URL_FRAGMENT) {
            throw BuiltinErrors.newArgumentValueError(
                    2, "must be a valid URL component identifier, " + component + " given");
        }
        if (component >= 0) return Objects.requireNonNullElse(parser.parts[(int) component], Null.NULL);
        PhpArray table = new PhpArray();
        for (int i = 0; i < NAMES.size(); i++) {
            Object part = parser.parts[i];
            if (part != null) table.putStringKey(NAMES.get(i), part);
        }
        return table;
    }

    private void setComponent(int part, int start, int end) {
        StringBuilder text = new StringBuilder(url.substring(start, end));
        for (int i = 0; i < text.length(); i++) if (Ascii.isControl(text.charAt(i))) text.setCharAt(i, '_');
        parts[part] = text.toString();
    }

    /** Returns the index of the first byte of {@code delimiters} at or after {@code start}, or the URL's length. */
    private int findFirstOf(String delimiters, int start) {
        return start + (int) SearchFunctions.strcspn(url, delimiters, start, null);
    }

    private boolean readUrl() {
        int colon = url.indexOf(':');
        if (colon < 0) return readSchemelessUrl();
        if (colon == 0) return readLeadingPort(colon);
        if (!isScheme(colon)) {
            boolean mayHavePort = colon + 1 < url.length() && colon < findFirstOf("?#", 0);
            return mayHavePort ? readLeadingPort(colon) : readSchemelessUrl();
        }
        int digits = countDigitsAfter(colon);
        if (digits > 0 && digits <= PORT_DIGITS && endsSegment(colon + 1 + digits)) return readLeadingPort(colon);
        setComponent(PHP_URL_SCHEME, 0, colon);
        if (colon + 1 == url.length()) return true;
        if (!url.startsWith("//", colon + 1)) return readPath(colon + 1);
        if (url.regionMatches(true, 0, "file:///", 0, 8))
            return readPath(Ascii.getCharOrNul(url, colon + 5) == ':' ? colon + 4 : colon + 3);
        return readAuthority(colon + 3);
    }

    private boolean isScheme(int end) {
        for (int i = 0; i < end; i++) {
            if (!Ascii.isLetterOrDigit(url.charAt(i)) && "+-.".indexOf(url.charAt(i)) < 0) return false;
        }
        return true;
    }

    private int countDigitsAfter(int colon) {
        return (int) SearchFunctions.strspn(url, "0123456789", colon + 1L, null);
    }

    private boolean endsSegment(int position) {
        return position == url.length() || url.charAt(position) == '/';
    }

    private boolean readSchemelessUrl() {
        return url.startsWith("//") ? readAuthority(2) : readPath(0);
    }

    /** Handles a first colon that does not terminate a scheme, as in "example.org:80". */
    private boolean readLeadingPort(int colon) {
        int digits = countDigitsAfter(colon);
        if (digits == 0 || digits > PORT_DIGITS || !endsSegment(colon + 1 + digits)) {
            return colon + 1 < url.length() && readSchemelessUrl();
        }
        return readPort(colon + 1, colon + 1 + digits) && readAuthority(url.startsWith("//") ? 2 : 0);
    }

    /** Parses the longest numeric prefix between {@code start} and {@code end}, as strtol() does. */
    private boolean readPort(int start, int end) {
        int first = start;
        while (first < end && Ascii.isSpace(url.charAt(first))) first++;
        int digits = first < end && "+-".indexOf(url.charAt(first)) >= 0 ? first + 1 : first;
        int last = Math.min(end, digits + countDigitsAfter(digits - 1));
        if (end - start > PORT_DIGITS || last == digits) return false;
        long port = Long.parseLong(url, first, last, 10);
        parts[PHP_URL_PORT] = port;
        return port >= 0 && port <= 0xffff;
    }

    private boolean readAuthority(int start) {
        int end = findFirstOf("/?#", start);
        int host = Math.max(start, url.lastIndexOf('@', end - 1) + 1);
        if (host > start) {
            int userEnd = Math.min(findFirstOf(":", start), host - 1);
            setComponent(PHP_URL_USER, start, userEnd);
            if (userEnd < host - 1) setComponent(PHP_URL_PASS, userEnd + 1, host - 1);
        }
        boolean bracketed = Ascii.getCharOrNul(url, host) == '[' && url.charAt(end - 1) == ']';
        int colon = bracketed ? -1 : url.lastIndexOf(':', end - 1);
        int hostEnd = colon < host ? end : colon;
        boolean hasPort = parts[PHP_URL_PORT] instanceof Long port && port != 0;
        if (!hasPort && hostEnd + 1 < end && !readPort(hostEnd + 1, end)) return false;
        if (hostEnd == host) return false;
        setComponent(PHP_URL_HOST, host, hostEnd);
        return end == url.length() || readPath(end);
    }

    private boolean readPath(int start) {
        int hash = findFirstOf("#", start);
        int question = findFirstOf("?#", start);
        if (hash < url.length()) setComponent(PHP_URL_FRAGMENT, hash + 1, url.length());
        if (question < hash) setComponent(PHP_URL_QUERY, question + 1, hash);
        if (start < question || start == url.length()) setComponent(PHP_URL_PATH, start, question);
        return true;
    }
}
