package phpjvm.stdlib.curl;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.standard.net.HeaderLines;

/** Builds the request line and header fields of one request, in libcurl's order. */
final class RequestHead {
    private final CurlOptions options;
    private final List<String> userLines = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();

    /** If not {@code trusted}, a redirect has left the first origin, and the script's credentials are withheld. */
    RequestHead(CurlOptions options, boolean trusted, boolean droppedBody) {
        this.options = options;
        for (String line : options.getList(CurlOption.HTTPHEADER)) {
            if (!trusted
                    && Stream.of("Authorization", "Cookie", "Host").anyMatch(name -> HeaderLines.hasName(line, name)))
                continue;
            if (!droppedBody
                    || Stream.of("Content-Length", "Transfer-Encoding")
                            .noneMatch(name -> HeaderLines.hasName(line, name))) userLines.add(line);
        }
    }

    /** Adds a field unless the script sets or suppresses it. A line break in {@code value} cannot start another field. */
    void addDefault(String name, String value) {
        if (!value.isEmpty() && HeaderLines.findValue(userLines, name) == null)
            lines.add(name + ": " + value.replace('\r', ' ').replace('\n', ' '));
    }

    void addRequestLine(Route route, String method, String target) {
        boolean absolute = route.proxy() != null && !route.tunnels();
        String effective = options.isSet(CurlOption.REQUEST_TARGET)
                ? options.getString(CurlOption.REQUEST_TARGET)
                : (absolute ? route.origin().getOrigin() : "") + target;
        lines.add(method + " " + effective
                + (options.getInt(CurlOption.HTTP_VERSION, 0) == 1 ? " HTTP/1.0" : " HTTP/1.1"));
        addDefault("Host", route.origin().getAuthority());
        if (absolute) lines.addAll(route.getProxyHeaders());
    }

    void addOptionFields(String referrer, List<String> cookies) {
        String range = options.isEnabled(CurlOption.RESUME_FROM)
                ? options.getInt(CurlOption.RESUME_FROM, 0) + "-"
                : options.getString(CurlOption.RANGE);
        String encoding = options.getString(CurlOption.ENCODING);
        addDefault("Range", range.isEmpty() ? "" : "bytes=" + range);
        addDefault("User-Agent", options.getString(CurlOption.USERAGENT));
        addDefault("Accept", "*/*");
        if (options.isSet(CurlOption.ENCODING))
            addDefault("Accept-Encoding", encoding.isEmpty() ? "deflate, gzip" : encoding);
        addDefault("Referer", referrer);
        addDefault("Cookie", String.join("; ", cookies));
        long condition = options.getInt(CurlOption.TIMECONDITION, 0);
        if (condition == 1 || condition == 2) {
            Instant time = Instant.ofEpochSecond(Math.clamp(options.getInt(CurlOption.TIMEVALUE, 0), 0, 1L << 36));
            addDefault(
                    condition == 1 ? "If-Modified-Since" : "If-Unmodified-Since",
                    DateTimeFormatter.ofPattern("EEE, dd MMM uuuu HH:mm:ss 'GMT'", Locale.US)
                            .format(time.atOffset(ZoneOffset.UTC)));
        }
    }

    boolean isChunked(RequestBody body) {
        String coding = HeaderLines.findValue(userLines, "Transfer-Encoding");
        return coding != null
                ? coding.equalsIgnoreCase("chunked")
                : body.length < 0 && HeaderLines.findValue(userLines, "Content-Length") == null;
    }

    /** Adds the script's fields and those of {@code body}, and returns the complete head. */
    String finishHead(@Nullable RequestBody body) {
        int boundary = body == null ? -1 : body.contentType.indexOf("; boundary=");
        for (String line : userLines) {
            // "Name:" suppresses a default field, and "Name;" sends an empty one.
            if (!line.contains(":") && line.endsWith(";")) lines.add(line.substring(0, line.length() - 1) + ":");
            else if (body != null && boundary >= 0 && HeaderLines.hasName(line, "Content-Type"))
                lines.add(line + body.contentType.substring(boundary));
            else if (line.indexOf(':') > 0 && !HeaderLines.getValue(line).isEmpty()) lines.add(line);
        }
        if (body != null) {
            if (isChunked(body)) addDefault("Transfer-Encoding", "chunked");
            else if (body.length >= 0) addDefault("Content-Length", Long.toString(body.length));
            addDefault("Content-Type", body.contentType);
        }
        return String.join("\r\n", lines) + "\r\n\r\n";
    }
}
