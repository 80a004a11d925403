package phpjvm.stdlib.standard.net;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.url.PercentEncoding;
import phpjvm.stdlib.standard.url.UrlParser;

/**
 * The parts of a URL that an HTTP client uses. The credentials are decoded.
 *
 * @param host a name, or an address literal with the brackets of IPv6
 * @param port the explicit port, or 0
 * @param target the path and query
 */
public record HttpUrl(String scheme, @Nullable String user, String password, String host, int port, String target) {
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:");

    /** Returns null if {@code url} has no scheme or no host. */
    public static @Nullable HttpUrl parseUrl(String url) {
        if (!(UrlParser.parseUrl(url, -1) instanceof PhpArray parts)
                || !(parts.get("scheme") instanceof String scheme)
                || !(parts.get("host") instanceof String host)) return null;
        return new HttpUrl(
                Bytes.toLowerCase(scheme),
                parts.get("user") instanceof String user ? PercentEncoding.rawurldecode(user) : null,
                parts.get("pass") instanceof String password ? PercentEncoding.rawurldecode(password) : "",
                host,
                parts.get("port") instanceof Long port ? port.intValue() : 0,
                (parts.get("path") instanceof String path ? path : "/")
                        + (parts.get("query") instanceof String query ? "?" + query : ""));
    }

    public boolean isSecure() {
        return scheme.equals("https");
    }

    private int getDefaultPort() {
        return isSecure() ? 443 : 80;
    }

    public int getEffectivePort() {
        return port != 0 ? port : getDefaultPort();
    }

    public String getBareHost() {
        return host.startsWith("[") && host.endsWith("]") ? host.substring(1, host.length() - 1) : host;
    }

    public String getHostAndPort() {
        return host + ":" + getEffectivePort();
    }

    /** Returns the value of the Host header. */
    public String getAuthority() {
        return getEffectivePort() == getDefaultPort() ? host : getHostAndPort();
    }

    public String getOrigin() {
        return scheme + "://" + getAuthority();
    }

    public String getPath() {
        return target.contains("?") ? target.substring(0, target.indexOf('?')) : target;
    }

    public static boolean isAbsolute(String reference) {
        return SCHEME.matcher(reference).lookingAt();
    }

    /** Resolves the value of a Location header against this URL (RFC 3986, section 5.2). */
    public String resolveReference(String reference) {
        if (isAbsolute(reference)) return reference;
        if (reference.startsWith("//")) return scheme + ":" + reference;
        if (reference.isEmpty() || reference.startsWith("#")) return getOrigin() + target;
        if (reference.startsWith("?")) return getOrigin() + getPath() + reference;
        String directory = reference.startsWith("/")
                ? ""
                : getPath().substring(0, getPath().lastIndexOf('/') + 1);
        return getOrigin() + removeDotSegments(directory + reference);
    }

    /** Removes the "." and ".." segments from the absolute path in {@code target}. */
    public static String removeDotSegments(String target) {
        int pathEnd = target.contains("?") ? target.indexOf('?') : target.length();
        String[] segments = target.substring(0, pathEnd).split("/", -1);
        List<String> kept = new ArrayList<>();
        for (int i = 1; i < segments.length; i++) {
            boolean dots = segments[i].equals(".") || segments[i].equals("..");
            if (segments[i].equals("..") && !kept.isEmpty()) kept.removeLast();
            if (!dots || i == segments.length - 1) kept.add(dots ? "" : segments[i]);
        }
        return "/" + String.join("/", kept) + target.substring(pathEnd);
    }
}
