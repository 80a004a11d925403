package phpjvm.stdlib.uri;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A URL record of the WHATWG URL Standard. Components are percent-encoded, and the host is in its serialized form. */
final class UrlRecord {
    private static final Map<String, Long> DEFAULT_PORTS =
            Map.of("ftp", 21L, "http", 80L, "https", 443L, "ws", 80L, "wss", 443L);

    String scheme = "";
    String username = "";
    String password = "";

    @Nullable
    String host;

    @Nullable
    Long port;

    List<String> segments = new ArrayList<>();

    /** The path of a URL such as "mailto:a@b", which has no segments. */
    @Nullable
    String opaquePath;

    @Nullable
    String query;

    @Nullable
    String fragment;

    UrlRecord copy() {
        UrlRecord copy = new UrlRecord();
        copy.scheme = scheme;
        copy.copyAuthority(this);
        copy.copyPathAndQuery(this);
        copy.fragment = fragment;
        return copy;
    }

    void copyAuthority(UrlRecord source) {
        username = source.username;
        password = source.password;
        host = source.host;
        port = source.port;
    }

    void copyPathAndQuery(UrlRecord source) {
        segments = new ArrayList<>(source.segments);
        opaquePath = source.opaquePath;
        query = source.query;
    }

    static boolean isSpecialScheme(String scheme) {
        return scheme.equals("file") || DEFAULT_PORTS.containsKey(scheme);
    }

    boolean isSpecial() {
        return isSpecialScheme(scheme);
    }

    boolean isFile() {
        return scheme.equals("file");
    }

    boolean hasCredentials() {
        return !username.isEmpty() || !password.isEmpty();
    }

    boolean canHaveCredentialsOrPort() {
        return host != null && !host.isEmpty() && !isFile();
    }

    /** Sets the port, or removes it if {@code number} is the scheme's default. */
    void setPort(@Nullable Long number) {
        port = Objects.equals(number, DEFAULT_PORTS.get(scheme)) ? null : number;
    }

    @Nullable
    String getUnicodeHost() {
        return host != null && isSpecial() ? DomainNames.toUnicode(host) : host;
    }

    String formatPath() {
        if (opaquePath != null) return opaquePath;
        return segments.isEmpty() ? "" : "/" + String.join("/", segments);
    }

    String formatUrl(boolean withUnicodeHost, boolean withFragment) {
        StringBuilder text = new StringBuilder(scheme).append(':');
        String path = formatPath();
        if (host != null) {
            text.append("//").append(username);
            if (!password.isEmpty()) text.append(':').append(password);
            if (hasCredentials()) text.append('@');
            text.append(withUnicodeHost ? getUnicodeHost() : host);
            if (port != null) text.append(':').append(port);
        } else if (path.startsWith("//")) {
            // Otherwise the first segment would be parsed as a host.
            text.append("/.");
        }
        text.append(path);
        if (query != null) text.append('?').append(query);
        if (fragment != null && withFragment) text.append('#').append(fragment);
        return text.toString();
    }
}
