package phpjvm.stdlib.standard.net;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.ResponseHeaders;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamContext;
import phpjvm.stdlib.standard.stream.WrapperOptions;

/** One request of the HTTP wrapper and its redirects, with the "http" options of a stream context. */
final class HttpExchange {
    private static final long DEFAULT_MAX_REDIRECTS = 20;
    private static final int MAX_HEADER_BYTES = 1 << 20;

    /** The header lines of every response so far. */
    final List<String> responseHeaders = new ArrayList<>();

    private final Context context;
    private final @Nullable StreamContext streamContext;
    private final WrapperOptions options;
    private final StreamNotifier notifier;
    private final boolean ignoresErrors;
    private final List<String> userHeaders = new ArrayList<>();
    private String method;
    private String content;

    HttpExchange(Context context, @Nullable StreamContext streamContext, boolean headersOnly) {
        this.context = context;
        this.streamContext = streamContext;
        options = new WrapperOptions(streamContext, "http");
        notifier = new StreamNotifier(streamContext);
        ignoresErrors = headersOnly || options.getBoolean("ignore_errors", false);
        method = options.findValue("method") instanceof String name && !name.isEmpty() ? name : "GET";
        content = options.findValue("content") instanceof String body ? body : "";
        Object header = options.findValue("header");
        PhpArray entries = header instanceof PhpArray array
                ? array
                : header instanceof String ? PhpArray.of(header) : PhpArray.EMPTY;
        for (int index = entries.getFirstPosition(); index >= 0; index = entries.getNextPosition(index)) {
            if (entries.getValueAt(index) instanceof String text)
                text.trim().lines().filter(line -> !line.isEmpty()).forEach(userHeaders::add);
        }
    }

    /** Returns an unowned stream that is positioned at the body of the final response. */
    PhpStream fetchUrl(String initialUrl) throws IOException {
        context.getState(ResponseHeaders.class).lines = List.of();
        try {
            String url = initialUrl;
            for (long remaining = options.getInt("max_redirects", DEFAULT_MAX_REDIRECTS); ; remaining--) {
                HttpUrl parsed = HttpUrl.parseUrl(url);
                if (parsed == null || !(parsed.isSecure() || parsed.scheme().equals("http")))
                    throw new OsError(responseHeaders.isEmpty() ? "operation failed" : "Invalid redirect URL! " + url);
                if (remaining < 1) throw new OsError("Redirection limit reached, aborting");
                PhpStream stream = RefCounts.retainAndGet(openConnection(parsed));
                boolean isFinal = false;
                try {
                    String location = exchangeHeaders(stream, parsed, remaining == 1);
                    isFinal = location == null;
                    if (location == null) return RefCounts.releaseWithoutFree(stream);
                    // A location with another scheme is a relative path, so a server cannot redirect to a local file.
                    boolean otherScheme = HttpUrl.isAbsolute(location) && !location.matches("(?is)(ht|f)tps?://.*");
                    url = parsed.resolveReference(otherScheme ? "./" + location : location);
                } finally {
                    if (!isFinal) stream.release();
                }
            }
        } finally {
            context.getState(ResponseHeaders.class).recordResponse(responseHeaders);
        }
    }

    private PhpStream openConnection(HttpUrl url) throws IOException {
        Object timeoutOption = options.findValue("timeout");
        double timeout =
                timeoutOption == null ? SocketBackend.getDefaultTimeout(context) : Values.toFloat(timeoutOption);
        String proxy = options.getString("proxy", "");
        String address = proxy.isEmpty() ? (url.isSecure() ? "ssl://" : "tcp://") + url.getHostAndPort() : proxy;
        PhpStream stream;
        try {
            stream = new Transport(context, address, streamContext).openClient(timeout, false);
        } catch (OsError e) {
            throw OsError.getReason(e).isEmpty() ? new OsError("operation failed") : e;
        }
        ((SocketBackend) stream.backend).timeoutSeconds = timeout;
        return stream;
    }

    /** Asks the proxy for a tunnel, and starts TLS in it. The proxy's credentials are not sent to the origin. */
    private void openTunnel(PhpStream stream, HttpUrl url) throws IOException {
        String credentials = HeaderLines.findValue(userHeaders, "Proxy-Authorization");
        stream.write("CONNECT " + url.getHostAndPort() + " HTTP/1.0\r\n"
                + (credentials == null ? "" : "Proxy-Authorization: " + credentials + "\r\n") + "\r\n");
        List<String> response = readHeaderBlock(stream);
        if (response.isEmpty() || HeaderLines.parseStatusCode(response.getFirst()) / 100 != 2)
            throw new OsError("Cannot connect to HTTPS server through proxy");
        stream.drainBuffer();
        Transport.enableClientCrypto(
                context, stream, url.getBareHost(), ((SocketBackend) stream.backend).timeoutSeconds);
    }

    /** Sends the request and reads the response headers. Returns the redirect target, or null for a final response. */
    private @Nullable String exchangeHeaders(PhpStream stream, HttpUrl url, boolean isLastRequest) throws IOException {
        boolean tunnels = url.isSecure() && !options.getString("proxy", "").isEmpty();
        if (tunnels) openTunnel(stream, url);
        notifier.notifyEvent(StreamNotifier.CONNECT, null, 0);
        stream.write(formatRequest(url, tunnels));
        List<String> lines;
        int status;
        do {
            lines = readHeaderBlock(stream);
            if (lines.isEmpty()) throw new OsError("HTTP request failed!");
            status = HeaderLines.parseStatusCode(lines.getFirst());
        } while (status / 100 == 1 && status != 101);
        String statusLine = lines.getFirst() + "\r\n";
        boolean succeeded = status == 101 || (status >= 200 && status < 400);
        if (!succeeded)
            notifier.notifyEvent(
                    status == 403 ? StreamNotifier.AUTH_RESULT : StreamNotifier.FAILURE, statusLine, status);
        boolean chunked = options.getBoolean("auto_decode", true) && lines.removeIf(HttpExchange::isChunkedCoding);
        responseHeaders.addAll(lines);
        notifier.notifyHeaders(lines);
        String location = HeaderLines.findValue(lines, "Location");
        boolean follows = options.getBoolean(
                "follow_location", (status >= 300 && status <= 303) || status == 307 || status == 308);
        if (location != null && !location.isEmpty() && follows && !(ignoresErrors && isLastRequest)) {
            notifier.notifyEvent(StreamNotifier.REDIRECTED, location, 0);
            if (status != 307 && status != 308) dropRequestBody();
            return location;
        }
        if (!succeeded && !ignoresErrors) throw new OsError("HTTP request failed! " + statusLine);
        stream.startBody(responseHeaders, chunked);
        notifier.trackProgress((SocketBackend) stream.backend, stream.getBufferedCount());
        return null;
    }

    private static boolean isChunkedCoding(String line) {
        return HeaderLines.hasName(line, "Transfer-Encoding")
                && HeaderLines.getValue(line).equalsIgnoreCase("chunked");
    }

    private void dropRequestBody() {
        if (!method.equals("HEAD")) method = "GET";
        content = "";
        userHeaders.removeIf(
                line -> HeaderLines.hasName(line, "Content-Length") || HeaderLines.hasName(line, "Content-Type"));
    }

    private String formatRequest(HttpUrl url, boolean tunnels) {
        String target = (options.getBoolean("request_fulluri", false) ? url.getOrigin() : "") + url.target();
        double version = Values.toFloat(Objects.requireNonNullElse(options.findValue("protocol_version"), 1.1));
        List<String> lines =
                new ArrayList<>(List.of(method + " " + target + " HTTP/" + Math.round(version * 10) / 10.0));
        if (url.user() != null) {
            addDefault(lines, "Authorization", HeaderLines.formatBasicCredentials(url.user(), url.password()));
            notifier.notifyEvent(StreamNotifier.AUTH_REQUIRED, null, 0);
        }
        addDefault(lines, "From", context.ini.getString("from"));
        addDefault(lines, "Host", url.getAuthority());
        addDefault(lines, "Connection", "close");
        addDefault(lines, "User-Agent", options.getString("user_agent", context.ini.getString("user_agent")));
        if (!content.isEmpty() || List.of("POST", "PUT", "PATCH").contains(method))
            addDefault(lines, "Content-Length", Integer.toString(content.length()));
        for (String line : userHeaders)
            if (!(tunnels && HeaderLines.hasName(line, "Proxy-Authorization"))) lines.add(line);
        if (!content.isEmpty() && HeaderLines.findValue(userHeaders, "Content-Type") == null) {
            lines.add("Content-Type: application/x-www-form-urlencoded");
            BuiltinErrors.raiseNotice("Content-type not specified assuming application/x-www-form-urlencoded");
        }
        return String.join("\r\n", lines) + "\r\n\r\n" + content;
    }

    /** Adds a field unless the script supplies it. A line break in {@code value} cannot start another field. */
    private void addDefault(List<String> lines, String name, String value) {
        if (!value.isEmpty() && HeaderLines.findValue(userHeaders, name) == null)
            lines.add(name + ": " + value.replace('\r', ' ').replace('\n', ' '));
    }

    /** Reads a status line and its fields, with folded lines joined. Returns an empty list at end of file. */
    private static List<String> readHeaderBlock(PhpStream stream) throws OsError {
        List<String> lines = new ArrayList<>();
        for (long budget = MAX_HEADER_BYTES; ; ) {
            String raw = stream.readLine(budget);
            if (raw == null || raw.equals("\r\n") || raw.equals("\n")) return lines;
            budget -= raw.length();
            if (budget <= 0) throw new OsError("HTTP response headers are longer than " + MAX_HEADER_BYTES + " bytes");
            boolean folded = lines.size() > 1 && (raw.startsWith(" ") || raw.startsWith("\t"));
            if (!folded && !lines.isEmpty() && !raw.contains(":"))
                throw new OsError("HTTP invalid response format (no colon in header line)!");
            lines.add(folded ? lines.removeLast() + " " + raw.trim() : raw.trim());
        }
    }
}
