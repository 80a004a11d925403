package phpjvm.stdlib.standard.output;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.CoreConstants;

/** The status and headers of a response. The command line sends none, and stores only the status. */
public final class Headers implements Traceable {
    private static final long OK = 200;
    private static final long NO_CONTENT = 204;
    private static final long FOUND = 302;
    private static final long NOT_MODIFIED = 304;

    private final Context context;
    private final List<String> lines = new ArrayList<>();
    long status;

    /** The status of a header such as "HTTP/1.1 404 Not Found", or 0. It takes precedence over {@code status}. */
    long statusLineCode;

    private boolean hasContentType;
    private @Nullable Callback headerCallback;

    public Headers(Context context) {
        this.context = context;
        if (context.host.server != null) resetResponse();
    }

    public long getStatus() {
        return statusLineCode != 0 ? statusLineCode : status;
    }

    /** Changes the status even if output has started. */
    public void overrideStatus(long newStatus) {
        status = newStatus;
        statusLineCode = 0;
    }

    /** Returns the header lines. Each contains a colon and no line break. */
    public List<String> getLines() {
        if (context.output.hasStarted()) addDefaultContentType();
        return lines;
    }

    /** Clears the state for the next response. Returns the previous header callback, which the caller must release. */
    public @Nullable Callback resetResponse() {
        Callback old = headerCallback;
        headerCallback = null;
        lines.clear();
        status = OK;
        statusLineCode = 0;
        hasContentType = false;
        if (context.ini.getBoolean("expose_php")) lines.add("X-Powered-By: PHP/" + CoreConstants.PHP_VERSION);
        return old;
    }

    /** Returns true if the headers have not been sent; otherwise raises a warning. */
    boolean checkNotSent() {
        CallStack.Location start = context.output.getStartLocation();
        if (start == null) return true;
        Errors.raiseWarning("Cannot modify header information - headers already sent by " + formatOutputStart(start));
        return false;
    }

    static String formatOutputStart(CallStack.Location start) {
        return "(output started at " + start.file() + ":" + start.line() + ")";
    }

    /** Returns false if {@code header} is invalid or the headers have been sent. */
    public boolean addHeader(String header, boolean replaces, long responseCode) {
        String line = header.stripTrailing();
        if (!checkNotSent() || line.isEmpty()) return false;
        if (line.indexOf('\n') >= 0 || line.indexOf('\r') >= 0) {
            Errors.raiseWarning("Header may not contain more than a single header, new line detected");
        } else if (line.indexOf('\0') >= 0) {
            Errors.raiseWarning("Header may not contain NUL bytes");
        } else {
            updateStatus(Bytes.toLowerCase(line));
            if (responseCode != 0) changeStatus(responseCode);
            if (context.host.server != null) storeHeader(line, replaces);
            return true;
        }
        return false;
    }

    private void storeHeader(String line, boolean replaces) {
        int colon = line.indexOf(':');
        if (colon <= 0 || line.regionMatches(true, 0, "http/", 0, 5)) return;
        String name = line.substring(0, colon);
        if (replaces) removeHeader(name);
        if (name.equalsIgnoreCase("Content-Type")) {
            hasContentType = true;
            String type = line.substring(colon + 1).strip();
            String withCharset = appendCharset(type, ";");
            lines.add(withCharset.equals(type) ? line : "Content-type: " + withCharset);
        } else {
            lines.add(line);
        }
    }

    /** Adds default_mimetype, unless the script has set a Content-Type or the status allows no body. */
    public void addDefaultContentType() {
        if (hasContentType || context.host.server == null) return;
        hasContentType = true;
        String type = context.ini.getString("default_mimetype");
        if (!type.isEmpty() && getStatus() != NO_CONTENT && getStatus() != NOT_MODIFIED)
            lines.add("Content-type: " + appendCharset(type, "; "));
    }

    /** Returns {@code type} with default_charset appended if it is a text type without a charset. */
    private String appendCharset(String type, String separator) {
        String charset = context.ini.getString("default_charset");
        boolean lacksCharset = type.startsWith("text/") && !type.contains("charset=");
        return lacksCharset && !charset.isEmpty() ? type + separator + "charset=" + charset : type;
    }

    private void changeStatus(long newStatus) {
        if (newStatus != status) overrideStatus(newStatus);
    }

    void removeHeader(String name) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            String line = lines.get(i);
            if (line.indexOf(':') == name.length() && line.regionMatches(true, 0, name, 0, name.length()))
                lines.remove(i);
        }
    }

    private void updateStatus(String line) {
        if (line.startsWith("http/")) {
            status = line.indexOf(' ') < 0 ? 200 : Values.toInt(line.substring(line.indexOf(' ')));
            statusLineCode = status;
        } else if (line.startsWith("location:") && status / 100 != 3 && status != 201) {
            changeStatus(FOUND);
        } else if (line.startsWith("www-authenticate:")) {
            changeStatus(401);
        }
    }

    void setHeaderCallback(Callback callback) {
        Callback old = headerCallback;
        headerCallback = RefCounts.retainAndGet(callback);
        context.output.beforeStart = () -> RefCounts.freeIfUnowned(callback.call());
        RefCounts.release(old);
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(headerCallback);
    }
}
