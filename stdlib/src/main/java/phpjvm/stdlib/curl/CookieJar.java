package phpjvm.stdlib.curl;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.net.HeaderLines;
import phpjvm.stdlib.standard.net.HttpUrl;
import phpjvm.stdlib.standard.net.PeerNames;

/** The cookie engine (RFC 6265), with the Netscape file format. Transfer threads share a jar. */
final class CookieJar {
    private static final String HTTP_ONLY = "#HttpOnly_";
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM [uuuu][uu] HH:mm:ss", Locale.US);

    /** {@code expires} is a Unix time, or 0 for a session cookie. */
    private record Cookie(
            String domain,
            boolean includesSubdomains,
            String path,
            boolean secure,
            boolean httpOnly,
            long expires,
            String name,
            String value) {
        boolean isExpired() {
            return expires != 0 && expires <= Instant.now().getEpochSecond();
        }

        boolean matchesUrl(HttpUrl url) {
            String host = Bytes.toLowerCase(url.getBareHost());
            String requestPath = url.getPath();
            return (domain.isEmpty() || (includesSubdomains ? matchesDomain(host, domain) : host.equals(domain)))
                    && (requestPath.equals(path) || requestPath.startsWith(path.endsWith("/") ? path : path + "/"))
                    && (!secure || url.isSecure());
        }

        String toLine() {
            return String.join(
                    "\t",
                    (httpOnly ? HTTP_ONLY : "") + (includesSubdomains ? "." : "") + domain,
                    includesSubdomains ? "TRUE" : "FALSE",
                    path,
                    secure ? "TRUE" : "FALSE",
                    Long.toString(expires),
                    name,
                    value);
        }
    }

    private final Map<List<String>, Cookie> cookies = new LinkedHashMap<>();

    private static boolean matchesDomain(String host, String domain) {
        return host.equals(domain)
                || (domain.contains(".") && host.endsWith("." + domain) && PeerNames.parseAddress(host) == null);
    }

    private synchronized void addCookie(Cookie cookie) {
        cookies.put(List.of(cookie.domain, cookie.path, cookie.name), cookie);
        cookies.values().removeIf(Cookie::isExpired);
    }

    /** Stores the value of a Set-Cookie field, which {@code origin} sent if it is not null. */
    void parseSetCookie(String field, @Nullable HttpUrl origin) {
        String[] parts = field.split(";", -1);
        String[] pair = parts[0].split("=", 2);
        if (pair.length < 2 || parts[0].contains("\t")) return;
        Map<String, String> attributes = new HashMap<>();
        for (int i = 1; i < parts.length; i++) {
            String[] attribute = parts[i].split("=", 2);
            attributes.put(Bytes.toLowerCase(attribute[0].trim()), attribute.length < 2 ? "" : attribute[1].trim());
        }
        String host = origin == null ? "" : Bytes.toLowerCase(origin.getBareHost());
        String domain = Bytes.toLowerCase(attributes.getOrDefault("domain", "")).replaceFirst("^\\.", "");
        if (origin != null && !domain.isEmpty() && !matchesDomain(host, domain)) return;
        String path = attributes.getOrDefault("path", "");
        if (!path.startsWith("/"))
            path = origin == null
                    ? "/"
                    : origin.getPath().substring(0, origin.getPath().lastIndexOf('/') + 1);
        long expires = attributes.containsKey("expires") ? parseDate(attributes.get("expires")) : 0;
        if (attributes.containsKey("max-age"))
            expires = Instant.now().getEpochSecond() + (long) Math.min(Values.toFloat(attributes.get("max-age")), 1e12);
        addCookie(new Cookie(
                domain.isEmpty() ? host : domain,
                !domain.isEmpty(),
                path,
                attributes.containsKey("secure"),
                attributes.containsKey("httponly"),
                expires,
                pair[0].trim(),
                pair[1].trim()));
    }

    /** Returns the Unix time of an HTTP or cookie date, at least 1; or 0 if it is malformed. */
    static long parseDate(String text) {
        try {
            String bare = text.replaceAll("^\\w+, *| *(GMT|UTC)$", "").replace('-', ' ');
            return Math.max(LocalDateTime.parse(bare, DATE).toEpochSecond(ZoneOffset.UTC), 1);
        } catch (DateTimeException _) {
            return 0;
        }
    }

    /** Applies a line of a cookie file or of CURLOPT_COOKIELIST. */
    synchronized void applyLine(String line, boolean skipsSessionCookies) {
        boolean httpOnly = line.startsWith(HTTP_ONLY);
        String[] fields = line.substring(httpOnly ? HTTP_ONLY.length() : 0).split("\t", -1);
        if (line.equalsIgnoreCase("ALL") || line.equalsIgnoreCase("SESS")) {
            cookies.values().removeIf(cookie -> line.length() == 3 || cookie.expires == 0);
        } else if (HeaderLines.hasName(line, "Set-Cookie")) {
            parseSetCookie(HeaderLines.getValue(line), null);
        } else if (fields.length == 7
                && !fields[0].startsWith("#")
                && !(skipsSessionCookies && fields[4].equals("0"))) {
            addCookie(new Cookie(
                    Bytes.toLowerCase(fields[0]).replaceFirst("^\\.", ""),
                    fields[1].equals("TRUE"),
                    fields[2],
                    fields[3].equals("TRUE"),
                    httpOnly,
                    Values.toInt(fields[4]),
                    fields[5],
                    fields[6]));
        }
    }

    /** Returns the name=value pairs to send to {@code url}, longest path first. */
    synchronized List<String> selectCookies(HttpUrl url) {
        return cookies.values().stream()
                .filter(cookie -> !cookie.isExpired() && cookie.matchesUrl(url))
                .sorted(Comparator.comparingInt(cookie -> -cookie.path.length()))
                .map(cookie -> cookie.name + "=" + cookie.value)
                .toList();
    }

    synchronized List<String> toLines() {
        return cookies.values().stream().map(Cookie::toLine).toList();
    }
}
