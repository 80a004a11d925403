package phpjvm.stdlib.curl;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.net.HttpUrl;

/**
 * The way to an origin: directly, or through an HTTP proxy.
 *
 * @param proxy null for a direct connection
 * @param tunnels true if the proxy is asked for a tunnel, and does not see the requests
 */
record Route(HttpUrl origin, @Nullable HttpUrl proxy, boolean tunnels, CurlOptions options) {
    private static final int DEFAULT_PROXY_PORT = 1080;

    private static final List<CurlOption> CONNECTION_OPTIONS = List.of(
            CurlOption.SSL_VERIFYPEER,
            CurlOption.SSL_VERIFYHOST,
            CurlOption.CAINFO,
            CurlOption.CAINFO_BLOB,
            CurlOption.CAPATH,
            CurlOption.SSLCERT,
            CurlOption.SSLKEY,
            CurlOption.SSLVERSION,
            CurlOption.PINNEDPUBLICKEY,
            CurlOption.INTERFACE,
            CurlOption.UNIX_SOCKET_PATH,
            CurlOption.ABSTRACT_UNIX_SOCKET,
            CurlOption.IPRESOLVE);

    static Route selectRoute(HttpUrl origin, CurlOptions options, Map<String, String> environment)
            throws CurlException {
        // As in libcurl, upper-case HTTP_PROXY is ignored, because a request's Proxy header can set it.
        String proxy = options.isSet(CurlOption.PROXY)
                ? options.getString(CurlOption.PROXY)
                : findVariable(
                        environment,
                        origin.scheme() + "_proxy",
                        origin.isSecure() ? "HTTPS_PROXY" : "",
                        "all_proxy",
                        "ALL_PROXY");
        String exceptions = options.isSet(CurlOption.NOPROXY)
                ? options.getString(CurlOption.NOPROXY)
                : findVariable(environment, "no_proxy", "NO_PROXY");
        if (proxy.isEmpty()
                || isExcepted(origin.getBareHost(), exceptions)
                || !getSocketPath(options).isEmpty()) return new Route(origin, null, false, options);
        HttpUrl parsed = HttpUrl.parseUrl(proxy.contains("://") ? proxy : "http://" + proxy);
        if (parsed == null)
            throw CurlException.Code.COULDNT_RESOLVE_PROXY.toException("Unsupported proxy syntax in '" + proxy + "'");
        if (!parsed.scheme().equals("http") || options.getInt(CurlOption.PROXYTYPE, 0) > 1)
            throw CurlException.Code.NOT_BUILT_IN.toException("Only http:// proxies are supported");
        int port = parsed.port() != 0 ? parsed.port() : (int) options.getInt(CurlOption.PROXYPORT, DEFAULT_PROXY_PORT);
        HttpUrl withPort = new HttpUrl("http", parsed.user(), parsed.password(), parsed.host(), port, "/");
        return new Route(origin, withPort, origin.isSecure() || options.isEnabled(CurlOption.HTTPPROXYTUNNEL), options);
    }

    private static String findVariable(Map<String, String> environment, String... names) {
        for (String name : names)
            if (!environment.getOrDefault(name, "").isEmpty()) return environment.getOrDefault(name, "");
        return "";
    }

    private static boolean isExcepted(String host, String exceptions) {
        for (String entry : Bytes.toLowerCase(exceptions).split("[, ]+", -1)) {
            String suffix = entry.startsWith(".") ? entry : "." + entry;
            if (entry.equals("*") || (!entry.isEmpty() && ("." + Bytes.toLowerCase(host)).endsWith(suffix)))
                return true;
        }
        return false;
    }

    /** Returns the path of the Unix domain socket that replaces the network, or "". */
    static String getSocketPath(CurlOptions options) {
        return options.isSet(CurlOption.ABSTRACT_UNIX_SOCKET)
                ? "\0" + options.getString(CurlOption.ABSTRACT_UNIX_SOCKET)
                : options.getString(CurlOption.UNIX_SOCKET_PATH);
    }

    /** Returns the header lines that are for the proxy. */
    List<String> getProxyHeaders() {
        List<String> lines = new ArrayList<>();
        Credentials credentials = proxy == null
                ? null
                : Credentials.selectCredentials(
                        proxy, options, CurlOption.PROXYUSERPWD, CurlOption.PROXYUSERNAME, CurlOption.PROXYPASSWORD);
        if (credentials != null) lines.add("Proxy-Authorization: " + credentials.formatBasic());
        lines.addAll(options.getList(CurlOption.PROXYHEADER));
        return lines;
    }

    /** Returns a key that is equal for routes that may share a connection. */
    List<Object> getPoolKey() {
        List<Object> key =
                new ArrayList<>(List.of(origin.getOrigin(), proxy == null ? "" : proxy, tunnels, getProxyHeaders()));
        key.add(options.getList(CurlOption.RESOLVE));
        key.add(options.getList(CurlOption.CONNECT_TO));
        for (CurlOption option : CONNECTION_OPTIONS) key.add(options.values.getOrDefault(option, ""));
        return key;
    }
}
