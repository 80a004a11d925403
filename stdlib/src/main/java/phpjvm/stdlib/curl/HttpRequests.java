package phpjvm.stdlib.curl;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.net.Connection;
import phpjvm.stdlib.standard.net.HeaderLines;
import phpjvm.stdlib.standard.net.HttpUrl;
import phpjvm.stdlib.standard.os.OsError;

/** The HTTP requests of one transfer: the first, and those that redirects and authentication challenges cause. */
final class HttpRequests {
    private static final long AUTH_BASIC = 1;
    private static final long AUTH_DIGEST = 2;
    private static final long AUTH_BEARER = 64;

    private final Transfer transfer;
    private final CurlOptions options;
    private final TransferInfo info;
    private @Nullable RequestBody body;
    private @Nullable HttpUrl firstUrl;
    private boolean droppedBody;
    private String referrer;

    /** The WWW-Authenticate value that the next request answers, or "". */
    private String challenge = "";

    HttpRequests(Transfer transfer) throws CurlException {
        this.transfer = transfer;
        options = transfer.options;
        info = transfer.info;
        referrer = options.getString(CurlOption.REFERER);
        body = transfer.script
                .callOnScriptThread(() -> Optional.ofNullable(RequestBody.createBody(transfer.context, options)))
                .orElse(null);
    }

    /** Fetches {@code url}. Returns the location of a redirect that is to be followed, or null. */
    @Nullable
    String fetchUrl(HttpUrl url) throws CurlException {
        if (firstUrl == null) firstUrl = url;
        Route route = Route.selectRoute(url, options, transfer.environment);
        challenge = "";
        for (boolean mayReuse = !options.isEnabled(CurlOption.FRESH_CONNECT); ; ) {
            Connection reused = mayReuse ? transfer.pool.takeConnection(route.getPoolKey()) : null;
            Connection connection = reused != null ? reused : new Connector(transfer, route).openConnection();
            HttpChannel channel = new HttpChannel(transfer, connection, transfer.deadline);
            boolean reusable = false;
            try {
                recordAddresses(connection);
                sendRequest(channel, route);
                List<String> headers = receiveHeaders(channel, url);
                boolean retries = acceptChallenge(headers, url);
                boolean follows = !info.redirectUrl.isEmpty() && options.isEnabled(CurlOption.FOLLOWLOCATION);
                if (!retries && !follows) checkFinalStatus();
                reusable = receiveBody(channel, headers, !retries && !follows);
                if (follows) prepareRedirect(url);
                if (!retries) return follows ? info.redirectUrl : null;
            } catch (CurlException e) {
                // The server may have closed an idle connection just before it was reused.
                boolean closed = e.code == CurlException.Code.GOT_NOTHING
                        || e.code == CurlException.Code.SEND_ERROR
                        || e.code == CurlException.Code.RECV_ERROR;
                if (reused == null || !closed || channel.hasReceivedData()) throw e;
                mayReuse = false;
            } finally {
                if (reusable) transfer.pool.returnConnection(route.getPoolKey(), connection);
                else connection.close();
            }
        }
    }

    private void recordAddresses(Connection connection) {
        try {
            info.localAddress = connection.socket.getAddress(false);
            info.remoteAddress = connection.socket.getAddress(true);
        } catch (OsError e) {
            info.osErrno = OsError.getErrno(e);
        }
    }

    private boolean isTrusted(HttpUrl url) {
        return options.isEnabled(CurlOption.UNRESTRICTED_AUTH)
                || url.getOrigin()
                        .equalsIgnoreCase(Objects.requireNonNull(firstUrl).getOrigin());
    }

    private @Nullable Credentials findCredentials(HttpUrl url) {
        if (!isTrusted(url)) return url.user() == null ? null : new Credentials(url.user(), url.password());
        HttpUrl source = url.user() != null ? url : Objects.requireNonNull(firstUrl);
        return Credentials.selectCredentials(
                source, options, CurlOption.USERPWD, CurlOption.USERNAME, CurlOption.PASSWORD);
    }

    private String formatAuthorization(HttpUrl url, String target) {
        long schemes = options.getInt(CurlOption.HTTPAUTH, AUTH_BASIC);
        if ((schemes & AUTH_BEARER) != 0 && options.isSet(CurlOption.XOAUTH2_BEARER) && isTrusted(url))
            return "Bearer " + options.getString(CurlOption.XOAUTH2_BEARER);
        Credentials credentials = findCredentials(url);
        if (credentials == null) return "";
        if (Bytes.toLowerCase(challenge).startsWith("digest"))
            return credentials.formatDigest(challenge, info.method, target);
        return schemes == AUTH_BASIC || !challenge.isEmpty() ? credentials.formatBasic() : "";
    }

    /** Records the strongest permitted challenge of a 401 response. Returns true if the request is to be repeated. */
    private boolean acceptChallenge(List<String> headers, HttpUrl url) {
        long schemes = options.getInt(CurlOption.HTTPAUTH, AUTH_BASIC);
        if (info.statusCode != 401 || !challenge.isEmpty() || schemes == AUTH_BASIC || findCredentials(url) == null)
            return false;
        for (String line : headers) {
            String value = HeaderLines.hasName(line, "WWW-Authenticate") ? HeaderLines.getValue(line) : "";
            if ((schemes & AUTH_DIGEST) != 0 && Bytes.toLowerCase(value).startsWith("digest")) challenge = value;
            if ((schemes & AUTH_BASIC) != 0 && Bytes.toLowerCase(value).startsWith("basic") && challenge.isEmpty())
                challenge = value;
        }
        return !challenge.isEmpty();
    }

    private void sendRequest(HttpChannel channel, Route route) throws CurlException {
        HttpUrl url = route.origin();
        RequestBody content = body;
        if (content != null && !content.tryRewind())
            throw CurlException.Code.SEND_FAIL_REWIND.toException("necessary data rewind wasn't possible");
        String custom = options.getString(CurlOption.CUSTOMREQUEST);
        info.method = !custom.isEmpty() ? custom : droppedBody ? "GET" : options.method.name();
        String target =
                options.isEnabled(CurlOption.PATH_AS_IS) ? url.target() : HttpUrl.removeDotSegments(url.target());
        List<String> cookies =
                new ArrayList<>(transfer.cookies == null ? List.of() : transfer.cookies.selectCookies(url));
        if (isTrusted(url) && !options.getString(CurlOption.COOKIE).isEmpty())
            cookies.add(options.getString(CurlOption.COOKIE));
        RequestHead head = new RequestHead(options, isTrusted(url), droppedBody);
        head.addRequestLine(route, info.method, target);
        head.addDefault("Authorization", formatAuthorization(url, target));
        head.addOptionFields(referrer, cookies);
        info.requestHeader = head.finishHead(content);
        info.requestSize += info.requestHeader.length();
        info.pretransferTime = info.getElapsedMicros();
        info.uploadLength = content == null ? 0 : content.length;
        info.uploadedSize = 0;
        transfer.logLine("> " + info.requestHeader);
        channel.sendText(info.requestHeader);
        if (content != null) sendBody(channel, content, head.isChunked(content));
    }

    private void sendBody(HttpChannel channel, RequestBody content, boolean chunked) throws CurlException {
        String chunk;
        do {
            chunk = transfer.script.callOnScriptThread(() -> content.readChunk(transfer.handle));
            try {
                channel.sendText(chunked ? Integer.toHexString(chunk.length()) + "\r\n" + chunk + "\r\n" : chunk);
            } catch (CurlException e) {
                // A server may reject the request, and close the connection, before it has read the body.
                if (e.code != CurlException.Code.SEND_ERROR) throw e;
                return;
            }
            info.uploadedSize += chunk.length();
            transfer.reportProgress();
        } while (!chunk.isEmpty());
    }

    private List<String> receiveHeaders(HttpChannel channel, HttpUrl url) throws CurlException {
        List<String> lines;
        do {
            lines = channel.readHeaderBlock();
            info.firstByteTime = info.getElapsedMicros();
            info.statusCode = HeaderLines.parseStatusCode(lines.getFirst());
            if (info.statusCode < 100) throw CurlException.Code.WEIRD_SERVER_REPLY.toException("Invalid status line");
            recordHeaders(lines, url);
            transfer.deliverHeaders(lines);
        } while (info.statusCode < 200 && info.statusCode != 101);
        return lines;
    }

    private void recordHeaders(List<String> lines, HttpUrl url) throws CurlException {
        String location = info.statusCode / 100 == 3 ? HeaderLines.findValue(lines, "Location") : null;
        String length = HeaderLines.findValue(lines, "Content-Length");
        String modified = options.isEnabled(CurlOption.FILETIME) ? HeaderLines.findValue(lines, "Last-Modified") : null;
        if (length != null && !length.matches("\\d{1,18}"))
            throw CurlException.Code.WEIRD_SERVER_REPLY.toException("Invalid Content-Length: value");
        boolean ignoresLength = options.isEnabled(CurlOption.IGNORE_CONTENT_LENGTH)
                || HeaderLines.findValue(lines, "Transfer-Encoding") != null;
        info.downloadLength = length == null || ignoresLength ? -1 : Long.parseLong(length);
        info.httpVersion = lines.getFirst().startsWith("HTTP/1.0") ? 1 : 2;
        info.contentType = HeaderLines.findValue(lines, "Content-Type");
        info.redirectUrl = location == null || location.isEmpty()
                ? ""
                : url.resolveReference(location).replace(" ", "%20");
        if (modified != null) info.fileTime = CookieJar.parseDate(modified);
        for (String line : lines) {
            info.headerSize += line.length();
            if (transfer.cookies != null && HeaderLines.hasName(line, "Set-Cookie"))
                transfer.cookies.parseSetCookie(HeaderLines.getValue(line), url);
        }
    }

    private void checkFinalStatus() throws CurlException {
        if (info.statusCode >= 400 && options.isEnabled(CurlOption.FAILONERROR))
            throw CurlException.Code.HTTP_RETURNED_ERROR.toException(
                    "The requested URL returned error: " + info.statusCode);
        if (info.statusCode == 200 && options.isEnabled(CurlOption.RESUME_FROM))
            throw CurlException.Code.RANGE_ERROR.toException(
                    "HTTP server doesn't seem to support byte ranges. Cannot resume.");
        transfer.checkFileSize(info.downloadLength);
    }

    /** Returns true if the connection can be reused. */
    private boolean receiveBody(HttpChannel channel, List<String> headers, boolean delivers) throws CurlException {
        boolean empty = options.method == CurlOptions.Method.HEAD || info.statusCode == 204 || info.statusCode == 304;
        boolean framed = empty
                ? !channel.hasBufferedInput()
                : new ResponseReader(transfer, channel, headers, delivers).readBody();
        String persistence = Objects.requireNonNullElse(
                HeaderLines.findValue(headers, "Connection"), info.httpVersion == 1 ? "close" : "");
        return framed
                && !Bytes.toLowerCase(persistence).contains("close")
                && !options.isEnabled(CurlOption.FORBID_REUSE);
    }

    private void prepareRedirect(HttpUrl url) {
        int status = info.statusCode;
        // CURLOPT_POSTREDIR has a bit for each of 301, 302 and 303.
        boolean keepsPost =
                status > 303 || status < 301 || (options.getInt(CurlOption.POSTREDIR, 0) >> (status - 301) & 1) != 0;
        if (body != null && (options.method == CurlOptions.Method.POST ? !keepsPost : status == 303)) {
            body = null;
            droppedBody = true;
        }
        if (options.isEnabled(CurlOption.AUTOREFERER)) referrer = url.getOrigin() + url.target();
    }
}
