package phpjvm.worker;

import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.SymbolTable;
import phpjvm.stdlib.filter.RequestInput;
import phpjvm.stdlib.standard.request.RequestBody;
import phpjvm.stdlib.standard.url.Base64Functions;
import phpjvm.stdlib.standard.url.PercentEncoding;
import phpjvm.stdlib.standard.url.QueryParser;

/** Fills the superglobals from a request. */
final class RequestVariables {
    private static final String BASIC_AUTH_PREFIX = "Basic ";
    private static final String DIGEST_AUTH_PREFIX = "Digest ";

    private RequestVariables() {}

    /** Converts the command line's $_SERVER into the entries that all requests share. */
    static void defineServerVariables(Context context, Route.Script script, boolean announcesWorkerMode) {
        PhpArray server = copyServerArray(context);
        for (String name : List.of("argv", "argc")) {
            server.remove(name);
            context.globals.getCell(name).bind(null);
        }
        server.remove("PATH_TRANSLATED");
        addScriptVariables(server, script);
        if (announcesWorkerMode) server.put("FRANKENPHP_WORKER", "1");
        server.put("SERVER_SOFTWARE", "phpjvm");
        server.put("GATEWAY_INTERFACE", "CGI/1.1");
        server.put("REQUEST_SCHEME", "http");
        context.globals.getCell("_SERVER").bind(server);
    }

    private static void addScriptVariables(PhpArray server, Route.Script script) {
        server.put("DOCUMENT_ROOT", script.documentRoot());
        server.put("SCRIPT_FILENAME", script.file());
        server.put("SCRIPT_NAME", script.name());
        server.put("PHP_SELF", script.name() + script.pathInfo());
        if (script.pathInfo().isEmpty()) server.remove("PATH_INFO");
        else server.put("PATH_INFO", script.pathInfo());
    }

    private static PhpArray copyServerArray(Context context) {
        return context.globals.get("_SERVER") instanceof PhpArray shared ? shared.copy() : new PhpArray();
    }

    static void defineSuperglobals(Context context, Exchange exchange, double requestTime) {
        String query = exchange.target().query();
        SymbolTable globals = context.globals;
        globals.getCell("_SERVER").bind(buildServerArray(context, exchange, requestTime));
        globals.getCell("_GET").bind(query.isEmpty() ? PhpArray.EMPTY : new QueryParser(context).parseQuery(query));
        String cookies = String.join(";", exchange.headers().getValuesList(HttpHeader.COOKIE));
        globals.getCell("_COOKIE").bind(cookies.isEmpty() ? PhpArray.EMPTY : parseCookies(context, cookies));
        BodyBuffer body = exchange.body();
        context.getState(RequestBody.class)
                .defineVariables(
                        exchange.request().getMethod(),
                        exchange.headers().get(HttpHeader.CONTENT_TYPE),
                        body == null ? "" : body.readContents());
        context.getState(RequestInput.class).recordSuperglobals();
        globals.getCell("_REQUEST").bind(buildRequestArray(context));
    }

    private static PhpArray buildServerArray(Context context, Exchange exchange, double requestTime) {
        PhpArray server = copyServerArray(context);
        Request request = exchange.request();
        addScriptVariables(server, exchange.script());
        server.put("REQUEST_METHOD", request.getMethod());
        server.put("REQUEST_URI", exchange.target().raw());
        server.put("QUERY_STRING", exchange.target().query());
        server.put("SERVER_PROTOCOL", request.getConnectionMetaData().getProtocol());
        server.put("SERVER_NAME", Request.getServerName(request));
        server.put("SERVER_ADDR", formatAddress(request.getConnectionMetaData().getLocalSocketAddress()));
        server.put("SERVER_PORT", Integer.toString(Request.getLocalPort(request)));
        server.put("REMOTE_ADDR", formatAddress(request.getConnectionMetaData().getRemoteSocketAddress()));
        server.put("REMOTE_PORT", Integer.toString(Request.getRemotePort(request)));
        server.put("REQUEST_TIME", (long) requestTime);
        server.put("REQUEST_TIME_FLOAT", requestTime);
        for (Map.Entry<String, String> header : joinHeaders(exchange.headers()).entrySet()) {
            String name = header.getKey();
            // X_User could spoof a proxy's X-User header, and Proxy the environment variable HTTP_PROXY.
            if (name.indexOf('_') >= 0 || name.equalsIgnoreCase("Proxy")) continue;
            String key = Bytes.toUpperCase(name).replace('-', '_');
            server.put("HTTP_" + key, header.getValue());
            if (key.equals("CONTENT_TYPE") || key.equals("CONTENT_LENGTH")) server.put(key, header.getValue());
            if (key.equals("AUTHORIZATION")) addCredentials(server, header.getValue());
        }
        return server;
    }

    private static String formatAddress(SocketAddress socket) {
        return socket instanceof InetSocketAddress inet ? inet.getAddress().getHostAddress() : "";
    }

    private static void addCredentials(PhpArray server, String authorization) {
        if (authorization.regionMatches(true, 0, DIGEST_AUTH_PREFIX, 0, DIGEST_AUTH_PREFIX.length()))
            server.put("PHP_AUTH_DIGEST", authorization.substring(DIGEST_AUTH_PREFIX.length()));
        if (!authorization.regionMatches(true, 0, BASIC_AUTH_PREFIX, 0, BASIC_AUTH_PREFIX.length())) return;
        if (!(Base64Functions.base64Decode(authorization.substring(BASIC_AUTH_PREFIX.length()), false)
                instanceof String pair)) return;
        int colon = pair.indexOf(':');
        if (colon < 0) return;
        server.put("PHP_AUTH_USER", pair.substring(0, colon));
        if (colon + 1 < pair.length()) server.put("PHP_AUTH_PW", pair.substring(colon + 1));
    }

    /** Returns the result of getallheaders(). */
    static PhpArray getHeaders(HttpFields fields) {
        PhpArray headers = new PhpArray();
        joinHeaders(fields).forEach(headers::put);
        return headers;
    }

    /** Combines the fields of each name, in the order and the spelling of its first occurrence. */
    private static Map<String, String> joinHeaders(HttpFields fields) {
        Map<String, String> headers = new LinkedHashMap<>();
        Map<String, String> spellings = new HashMap<>();
        for (HttpField field : fields) {
            String separator = field.getHeader() == HttpHeader.COOKIE ? "; " : ", ";
            headers.merge(
                    spellings.computeIfAbsent(field.getLowerCaseName(), _ -> field.getName()),
                    Objects.requireNonNullElse(field.getValue(), ""),
                    (first, next) -> first + separator + next);
        }
        return headers;
    }

    /**
     * Parses a Cookie header. Names are not URL-decoded, and the first cookie of a name takes precedence, as it has the
     * most specific path.
     */
    static PhpArray parseCookies(Context context, String header) {
        QueryParser cookies = new QueryParser(context);
        Set<String> seen = new HashSet<>();
        for (String pair : header.split(";", -1)) {
            int equals = pair.indexOf('=');
            String name = (equals < 0 ? pair : pair.substring(0, equals)).stripLeading();
            String key = name.replace('.', '_').replace(' ', '_');
            if (name.isEmpty() || spoofsSecurePrefix(name) || (name.indexOf('[') < 0 && !seen.add(key))) continue;
            if (!cookies.tryCountVariable()) break;
            cookies.addVariable(name, equals < 0 ? "" : PercentEncoding.rawurldecode(pair.substring(equals + 1)));
        }
        return cookies.getVariables();
    }

    /**
     * Returns true if name mangling would give {@code name} the __Host- or __Secure- prefix, which browsers restrict.
     */
    private static boolean spoofsSecurePrefix(String name) {
        String key = name.replace('.', '_').replace(' ', '_').replace('[', '_');
        return (key.startsWith("__Host-") || key.startsWith("__Secure-")) && !name.startsWith("__");
    }

    private static PhpArray buildRequestArray(Context context) {
        PhpArray all = PhpArray.EMPTY;
        for (char source :
                Bytes.toUpperCase(context.ini.getString("request_order")).toCharArray()) {
            String name = source == 'G' ? "_GET" : source == 'P' ? "_POST" : source == 'C' ? "_COOKIE" : null;
            if (name == null || !(context.globals.get(name) instanceof PhpArray next) || next.isEmpty()) continue;
            PhpArray before = all;
            all = before.isEmpty() ? next : mergeRecursive(before, next);
            if (all != before) RefCounts.freeIfUnowned(before);
        }
        return all;
    }

    private static PhpArray mergeRecursive(PhpArray base, PhpArray overrides) {
        PhpArray result = base.copy();
        for (int position = overrides.getFirstPosition();
                position >= 0;
                position = overrides.getNextPosition(position)) {
            Object key = overrides.getKeyAt(position);
            Object value = overrides.getValueAt(position);
            result.put(
                    key,
                    base.get(key) instanceof PhpArray old && value instanceof PhpArray added
                            ? mergeRecursive(old, added)
                            : value);
        }
        return result;
    }
}
