package phpjvm.stdlib.standard.net;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.stream.StreamContext;

/** Calls the notification callback of a stream context during an HTTP request. */
final class StreamNotifier {
    static final long CONNECT = 2;
    static final long AUTH_REQUIRED = 3;
    static final long REDIRECTED = 6;
    static final long FAILURE = 9;
    static final long AUTH_RESULT = 10;
    private static final long MIME_TYPE_IS = 4;
    private static final long FILE_SIZE_IS = 5;
    private static final long PROGRESS = 7;
    private static final long COMPLETED = 8;
    private static final long SEVERITY_ERROR = 2;

    private final @Nullable StreamContext streamContext;
    private long transferred;
    private long total;

    StreamNotifier(@Nullable StreamContext streamContext) {
        this.streamContext = streamContext;
    }

    void notifyEvent(long event, @Nullable String message, long code) {
        callListener(event, message, code, 0, 0);
    }

    void notifyHeaders(List<String> lines) {
        total = 0;
        for (String line : lines) {
            if (HeaderLines.hasName(line, "Content-Type")) notifyEvent(MIME_TYPE_IS, HeaderLines.getValue(line), 0);
            if (!HeaderLines.hasName(line, "Content-Length")) continue;
            total = Values.toInt(HeaderLines.getValue(line));
            callListener(FILE_SIZE_IS, line, 0, 0, total);
        }
    }

    /** Reports the {@code buffered} bytes of the body, and then each read from {@code backend}. */
    void trackProgress(SocketBackend backend, int buffered) {
        callListener(PROGRESS, null, 0, 0, total);
        backend.readListener = this::notifyRead;
        notifyRead(buffered);
    }

    private void notifyRead(int count) {
        transferred += Math.max(count, 0);
        if (count != 0) callListener(count == Descriptor.EOF ? COMPLETED : PROGRESS, null, 0, transferred, total);
    }

    private void callListener(long event, @Nullable String message, long code, long done, long size) {
        Object listener = streamContext == null ? null : streamContext.getNotification();
        if (listener == null
                || !(CallableResolver.resolveCallable(listener, Caller.fromStack(Context.getCurrent()))
                        instanceof Callback callback)) return;
        long severity = event == FAILURE || event == AUTH_RESULT ? SEVERITY_ERROR : 0;
        callback.retain();
        try {
            RefCounts.freeIfUnowned(
                    callback.call(event, severity, message == null ? Null.NULL : message, code, done, size));
        } finally {
            callback.release();
        }
    }
}
