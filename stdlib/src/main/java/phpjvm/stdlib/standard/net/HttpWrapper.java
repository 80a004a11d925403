package phpjvm.stdlib.standard.net;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.ResponseHeaders;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.OpenRequest;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.stream.Wrapper;
import phpjvm.stdlib.standard.stream.WrapperRegistry;

/** The http:// and https:// wrappers, and the functions that return response headers. */
public final class HttpWrapper extends Wrapper {
    public HttpWrapper(Context context) {
        super(context, "http");
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    @Override
    protected PhpStream openStream(String url, OpenRequest request) throws IOException {
        if (request.mode.chars().anyMatch(c -> "awx+".indexOf(c) >= 0))
            throw new OsError("HTTP wrapper does not support writeable connections");
        PhpStream stream = new HttpExchange(context, request.options, false).fetchUrl(url);
        stream.mode = request.mode;
        return stream;
    }

    @Builtin("get_headers")
    @PhpType("array|false")
    public static Object getHeaders(
            Context context,
            String url,
            @Default("false") boolean associative,
            @Named("context") @Default("null") @Nullable Resource streamContext) {
        Streams streams = Streams.of(context);
        WrapperRegistry.Target target =
                streams.wrappers.locateWrapper(Streams.checkPath(url, 1), StreamConstants.STREAM_REPORT_ERRORS);
        if (target == null || !(target.wrapper() instanceof HttpWrapper)) {
            BuiltinErrors.raiseWarning("This function may only be used against URLs");
            return false;
        }
        HttpExchange exchange = new HttpExchange(context, streams.resolveStreamContext(streamContext), true);
        try {
            RefCounts.freeIfUnowned(exchange.fetchUrl(url));
        } catch (IOException e) {
            BuiltinErrors.raiseWarning(url, "Failed to open stream: " + OsError.getReason(e));
            return false;
        }
        PhpArray headers = new PhpArray();
        for (String line : exchange.responseHeaders) {
            if (associative && line.contains(":"))
                addField(headers, line.substring(0, line.indexOf(':')), HeaderLines.getValue(line));
            else headers.append(line);
        }
        return headers;
    }

    private static void addField(PhpArray headers, String name, String value) {
        Object previous = headers.get(name);
        if (previous instanceof PhpArray)
            headers.getWritableArrayAt(headers.findPosition(name)).append(value);
        else headers.put(name, previous == null ? value : PhpArray.of(previous, value));
    }

    @Builtin("http_get_last_response_headers")
    @PhpType("?array")
    public static Object getLastResponseHeaders(Context context) {
        List<String> lines = context.getState(ResponseHeaders.class).lines;
        return lines.isEmpty() ? Null.NULL : PhpArray.of(lines.toArray());
    }

    @Builtin("http_clear_last_response_headers")
    public static void clearLastResponseHeaders(Context context) {
        context.getState(ResponseHeaders.class).lines = List.of();
    }
}
