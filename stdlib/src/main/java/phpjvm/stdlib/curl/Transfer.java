package phpjvm.stdlib.curl;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.net.HttpUrl;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.os.Poller;
import phpjvm.stdlib.standard.url.PercentEncoding;

/** One execution of a handle: follows redirects, applies the limits, and passes received data to the script. */
final class Transfer {
    /** PHP's default for CURLOPT_MAXREDIRS. */
    private static final long DEFAULT_MAX_REDIRECTS = 20;

    final CurlHandle handle;
    final Context context;
    final CurlOptions options;
    final TransferInfo info = new TransferInfo();
    final Map<String, String> environment;
    final ConnectionPool pool;
    final @Nullable CookieJar cookies;
    final ScriptCalls script;
    final Deadline deadline;

    /** The start of the current interval of CURLOPT_LOW_SPEED_TIME, and the byte count at that time. */
    private long speedStartMicros;

    private long speedStartSize;

    /** Call on the script's thread. */
    Transfer(CurlHandle handle, ConnectionPool pool, ScriptCalls script) {
        this.handle = handle;
        this.pool = pool;
        this.script = script;
        context = handle.getContext();
        options = handle.options.copy();
        environment = context.host.environment;
        cookies = handle.prepareTransfer(info);
        long millis = options.getInt(CurlOption.TIMEOUT_MS, 0);
        deadline = millis > 0 ? Deadline.ofSeconds(millis / 1e3) : Deadline.NEVER;
    }

    /** Returns the failure, or null on success. */
    @Nullable
    CurlException runTransfer() {
        try {
            followRedirects();
            reportProgress();
            return null;
        } catch (CurlException e) {
            return e;
        } finally {
            info.totalTime = info.getElapsedMicros();
        }
    }

    private void followRedirects() throws CurlException {
        String url = options.getString(CurlOption.URL);
        if (url.isEmpty()) throw CurlException.Code.URL_MALFORMAT.toException("No URL set");
        String defaultScheme =
                options.isSet(CurlOption.DEFAULT_PROTOCOL) ? options.getString(CurlOption.DEFAULT_PROTOCOL) : "http";
        if (!url.matches("(?s)[A-Za-z][A-Za-z0-9+.-]*:/.*")) url = defaultScheme + "://" + url;
        HttpRequests requests = new HttpRequests(this);
        long maxRedirects = options.getInt(CurlOption.MAXREDIRS, DEFAULT_MAX_REDIRECTS);
        while (true) {
            info.url = url;
            String scheme = Bytes.toLowerCase(url.substring(0, url.indexOf(':')));
            checkProtocol(scheme);
            if (scheme.equals("file")) {
                readFile(PercentEncoding.rawurldecode(url.replaceFirst("^\\w+:(//(localhost)?)?", "")));
                return;
            }
            url = requests.fetchUrl(parseUrl(url));
            if (url == null) return;
            if (maxRedirects >= 0 && info.redirectCount >= maxRedirects)
                throw CurlException.Code.TOO_MANY_REDIRECTS.toException(
                        "Maximum (" + maxRedirects + ") redirects followed");
            info.redirectCount++;
            info.redirectTime = info.getElapsedMicros();
        }
    }

    private HttpUrl parseUrl(String text) throws CurlException {
        HttpUrl url = text.chars().anyMatch(c -> c <= ' ' || c == 0x7f) ? null : HttpUrl.parseUrl(text);
        // A backslash or percent sign in the host is read differently by different URL parsers.
        if (url == null
                || url.host().contains("\\")
                || (url.host().contains("%") && !url.host().startsWith("[")))
            throw CurlException.Code.URL_MALFORMAT.toException();
        if (text.indexOf('/', text.indexOf("//") + 2) < 0 && url.target().equals("/")) info.url = text + "/";
        int port = info.redirectCount == 0 ? (int) options.getInt(CurlOption.PORT, 0) : 0;
        return port == 0 ? url : new HttpUrl(url.scheme(), url.user(), url.password(), url.host(), port, url.target());
    }

    private void checkProtocol(String scheme) throws CurlException {
        boolean permitted = CurlFunctions.PROTOCOLS.contains(scheme)
                && isPermitted(scheme, CurlOption.PROTOCOLS, CurlOption.PROTOCOLS_STR)
                && (info.redirectCount == 0
                        || (!scheme.equals("file")
                                && isPermitted(scheme, CurlOption.REDIR_PROTOCOLS, CurlOption.REDIR_PROTOCOLS_STR)));
        if (!permitted)
            throw CurlException.Code.UNSUPPORTED_PROTOCOL.toException(
                    "Protocol \"" + scheme + "\" not supported or disabled in libcurl");
    }

    private boolean isPermitted(String scheme, CurlOption maskOption, CurlOption listOption) {
        List<String> names =
                List.of(Bytes.toLowerCase(options.getString(listOption)).split(",", -1));
        return (options.getInt(maskOption, -1) & CurlConstants.getValue("CURLPROTO_" + Bytes.toUpperCase(scheme))) != 0
                && (!options.isSet(listOption) || names.contains(scheme) || names.contains("all"));
    }

    private void readFile(String path) throws CurlException {
        if (options.method == CurlOptions.Method.PUT)
            throw CurlException.Code.NOT_BUILT_IN.toException("Uploads to file:// are not supported");
        if (!path.startsWith("/") || path.contains("\0")) throw CurlException.Code.URL_MALFORMAT.toException();
        try (InputStream file = Files.newInputStream(NativePaths.toPath(path))) {
            info.downloadLength = Files.size(NativePaths.toPath(path));
            while (options.method != CurlOptions.Method.HEAD) {
                byte[] chunk = file.readNBytes(HttpChannel.BUFFER_SIZE);
                if (chunk.length == 0) return;
                recordDownload(chunk.length);
                deliverBody(Bytes.of(chunk));
            }
        } catch (IOException _) {
            throw CurlException.Code.FILE_COULDNT_READ_FILE.toException("Couldn't open file " + path);
        }
    }

    void checkFileSize(long size) throws CurlException {
        long limit = options.getInt(CurlOption.MAXFILESIZE, 0);
        if (limit > 0 && size > limit) throw CurlException.Code.FILESIZE_EXCEEDED.toException();
    }

    void recordDownload(int count) throws CurlException {
        info.downloadedSize += count;
        checkFileSize(info.downloadedSize);
    }

    void deliverHeaders(List<String> lines) throws CurlException {
        for (String line : lines) logLine("< " + line);
        script.callOnScriptThread(() -> {
            for (String line : lines) handle.writeHeader(line);
            return true;
        });
        if (options.isEnabled(CurlOption.HEADER)) deliverBody(String.join("", lines));
    }

    void deliverBody(String bytes) throws CurlException {
        for (int offset = 0; offset < bytes.length(); ) {
            String chunk = bytes.substring(offset, Math.min(bytes.length(), offset + HttpChannel.BUFFER_SIZE));
            if (script.callOnScriptThread(() -> handle.tryWriteBody(chunk))) offset += chunk.length();
            else sleepWhilePaused();
        }
        reportProgress();
    }

    private void sleepWhilePaused() throws CurlException {
        long start = System.nanoTime();
        try {
            while (handle.paused) {
                if (deadline.isExpired()) throw createTimeoutError();
                Poller.sleepBeforeRetry(start);
                if (script == ScriptCalls.DIRECT) reportProgress();
            }
        } catch (OsError _) {
            throw CurlException.Code.ABORTED_BY_CALLBACK.toException();
        }
    }

    /** Writes {@code text} to CURLOPT_STDERR if CURLOPT_VERBOSE is enabled. */
    void logLine(String text) throws CurlException {
        if (options.isEnabled(CurlOption.VERBOSE)) script.callOnScriptThread(() -> handle.writeLog(text));
    }

    /** Calls the progress callback, and applies the low speed limit. */
    void reportProgress() throws CurlException {
        info.totalTime = info.getElapsedMicros();
        if (options.getInt(CurlOption.NOPROGRESS, 1) == 0 && !script.callOnScriptThread(handle::callProgressCallback))
            throw CurlException.Code.ABORTED_BY_CALLBACK.toException("Callback aborted");
        long seconds = options.getInt(CurlOption.LOW_SPEED_TIME, 0);
        long limit = options.getInt(CurlOption.LOW_SPEED_LIMIT, 0);
        long size = info.downloadedSize + info.uploadedSize;
        if (seconds <= 0 || (info.totalTime - speedStartMicros) / 1_000_000 < seconds) return;
        if (Math.abs(size - speedStartSize) / seconds < limit) {
            throw CurlException.Code.OPERATION_TIMEDOUT.toException("Operation too slow. Less than " + limit
                    + " bytes/sec transferred the last " + seconds + " seconds");
        }
        speedStartMicros = info.totalTime;
        speedStartSize = size;
    }

    CurlException createTimeoutError() {
        String received = info.downloadedSize + (info.downloadLength < 0 ? "" : " out of " + info.downloadLength);
        return CurlException.Code.OPERATION_TIMEDOUT.toException("Operation timed out after "
                + info.getElapsedMicros() / 1000 + " milliseconds with " + received + " bytes received");
    }
}
