package phpjvm.stdlib.uri;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.NumericStrings;

/** The components of a URI reference as they were written. A null component is absent, which differs from empty. */
record Rfc3986Components(
        @Nullable String scheme,
        @Nullable String userInfo,
        @Nullable String host,
        @Nullable String port,
        String path,
        @Nullable String query,
        @Nullable String fragment) {
    /** The expression of RFC 3986, appendix B, with the authority split into its three parts. */
    private static final Pattern REFERENCE = Pattern.compile(
            "(?:([^:/?#]*+):)?+(?://(?:([^@/?#]*+)@)?+(\\[[^\\]/?#]*+]|[^:/?#]*+)(?::(\\d*+))?+(?![^/?#]))?"
                    + "([^?#]*+)(?:\\?([^#]*+))?+(?:#(.*+))?+",
            Pattern.DOTALL);

    /** Returns null if {@code text} is not a valid URI reference. */
    static @Nullable Rfc3986Components parseReference(String text) {
        Matcher match = REFERENCE.matcher(text);
        if (!match.matches()) return null;
        Rfc3986Components uri = new Rfc3986Components(
                match.group(1),
                match.group(2),
                match.group(3),
                match.group(4),
                match.group(5),
                match.group(6),
                match.group(7));
        boolean isValid = (uri.scheme == null || Rfc3986Syntax.isScheme(uri.scheme))
                && (uri.userInfo == null || Rfc3986Syntax.isUserInfo(uri.userInfo))
                && (uri.host == null ? !uri.path.startsWith("//") : Rfc3986Syntax.isHost(uri.host))
                && Rfc3986Syntax.isPath(uri.path)
                && (uri.query == null || Rfc3986Syntax.isQueryOrFragment(uri.query))
                && (uri.fragment == null || Rfc3986Syntax.isQueryOrFragment(uri.fragment));
        return isValid ? uri : null;
    }

    /** Returns null if the port is absent or empty. A port that exceeds the int range is returned as -1. */
    @Nullable
    Long getPortNumber() {
        if (port == null || port.isEmpty()) return null;
        return NumericStrings.parseNumeric(port) instanceof Long number ? number : -1L;
    }

    /** Resolves {@code reference} against this base URI (section 5.2.2). */
    Rfc3986Components resolveReference(Rfc3986Components reference) {
        Rfc3986Components authority = reference.scheme != null || reference.host != null ? reference : this;
        String targetPath = reference.path;
        String targetQuery = reference.query;
        if (authority == this && targetPath.isEmpty()) {
            targetPath = path;
            if (targetQuery == null) targetQuery = query;
        } else {
            if (authority == this && !targetPath.startsWith("/"))
                targetPath = (host != null && path.isEmpty() ? "/" : path.substring(0, path.lastIndexOf('/') + 1))
                        + targetPath;
            targetPath = Rfc3986Syntax.removeDotSegments(targetPath, false);
        }
        return new Rfc3986Components(
                        reference.scheme != null ? reference.scheme : scheme,
                        authority.userInfo,
                        authority.host,
                        authority.port,
                        targetPath,
                        targetQuery,
                        reference.fragment)
                .disambiguatePath();
    }

    /** Applies the syntax-based normalization of section 6.2.2. */
    Rfc3986Components normalizeSyntax() {
        boolean isRelativePath = scheme == null && host == null && !path.startsWith("/");
        Long portNumber = getPortNumber();
        return new Rfc3986Components(
                        normalizeComponent(scheme, true),
                        normalizeComponent(userInfo, false),
                        normalizeComponent(host, true),
                        portNumber == null ? port : portNumber.toString(),
                        Rfc3986Syntax.removeDotSegments(Rfc3986Syntax.normalizeEncoding(path, false), isRelativePath),
                        normalizeComponent(query, false),
                        normalizeComponent(fragment, false))
                .disambiguatePath();
    }

    private static @Nullable String normalizeComponent(@Nullable String text, boolean lowersCase) {
        return text == null ? null : Rfc3986Syntax.normalizeEncoding(text, lowersCase);
    }

    /** Prefixes a path that would otherwise be parsed as part of the authority or the scheme. */
    Rfc3986Components disambiguatePath() {
        if (host != null) return path.isEmpty() || path.startsWith("/") ? this : withPath("/" + path);
        if (path.startsWith("//")) return withPath("/." + path);
        return scheme == null && path.split("/", 2)[0].contains(":") ? withPath("./" + path) : this;
    }

    Rfc3986Components withScheme(@Nullable String newScheme) {
        return new Rfc3986Components(newScheme, userInfo, host, port, path, query, fragment);
    }

    Rfc3986Components withAuthority(@Nullable String newUserInfo, @Nullable String newHost, @Nullable String newPort) {
        return new Rfc3986Components(scheme, newUserInfo, newHost, newPort, path, query, fragment);
    }

    Rfc3986Components withPath(String newPath) {
        return new Rfc3986Components(scheme, userInfo, host, port, newPath, query, fragment);
    }

    Rfc3986Components withQueryAndFragment(@Nullable String newQuery, @Nullable String newFragment) {
        return new Rfc3986Components(scheme, userInfo, host, port, path, newQuery, newFragment);
    }

    /** Recomposes the URI (section 5.3). As in PHP, an IPv6 address is written with all 32 digits. */
    String toUriString() {
        StringBuilder text = new StringBuilder();
        if (scheme != null) text.append(scheme).append(':');
        if (host != null) {
            text.append("//");
            if (userInfo != null) text.append(userInfo).append('@');
            String address = Rfc3986Syntax.parseIpv6Literal(host);
            if (address == null) text.append(host);
            else
                text.append('[')
                        .append(HexFormat.of().formatHex(Bytes.toArray(address)).replaceAll("....(?=.)", "$0:"))
                        .append(']');
            if (port != null) text.append(':').append(port);
        }
        text.append(path);
        if (query != null) text.append('?').append(query);
        if (fragment != null) text.append('#').append(fragment);
        return text.toString();
    }
}
