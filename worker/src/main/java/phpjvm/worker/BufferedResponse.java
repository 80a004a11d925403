package phpjvm.worker;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.stdlib.standard.output.Headers;

/** An HTTP response that buffers its body, so that most responses are a single write with a Content-Length. */
final class BufferedResponse {
    private static final int MAX_BUFFER_SIZE = 64 << 10;
    private static final byte[] EMPTY = new byte[0];

    final Exchange exchange;
    private final Response response;
    private final AtomicLong spoolQuota;
    private byte[] buffer = EMPTY;
    private int bufferedLength;

    /** The number of body bytes that the status and the script's Content-Length still allow. */
    private long remainingLength = Long.MAX_VALUE;

    private @Nullable ResponseStream stream;
    private boolean headersWritten;
    private boolean sealed;
    private boolean aborted;
    private boolean sendStarted;
    private boolean sent;

    BufferedResponse(Exchange exchange, AtomicLong spoolQuota) {
        this.exchange = exchange;
        this.response = exchange.response();
        this.spoolQuota = spoolQuota;
    }

    /** Returns true if part of the response has been written to the connection. */
    boolean isStreaming() {
        return stream != null;
    }

    boolean isSealed() {
        return sealed;
    }

    boolean isSent() {
        return sent;
    }

    /** Appends {@code count} bytes to the buffer. Returns true if the buffer should be flushed. */
    boolean appendOutput(byte[] bytes, int count) {
        if (bufferedLength + count > buffer.length)
            buffer = Arrays.copyOf(buffer, Math.max(bufferedLength + count, 2 * bufferedLength));
        System.arraycopy(bytes, 0, buffer, bufferedLength, count);
        bufferedLength += count;
        return bufferedLength > MAX_BUFFER_SIZE;
    }

    /** Sends the headers and the buffered output. */
    void flushBuffer(Context context) throws IOException {
        writeHeaders(context);
        if (stream == null) {
            long declaredLength = response.getHeaders().getLongField(HttpHeader.CONTENT_LENGTH);
            if (declaredLength >= 0) remainingLength = Math.min(remainingLength, declaredLength);
            stream = new ResponseStream(exchange, spoolQuota);
        }
        stream.writeChunk(drainBuffer(), context.timeLimit);
    }

    /**
     * Sets the error {@code status}. If the headers are already sent, marks the connection to be closed before the end of
     * the body instead.
     */
    void markFailed(Context context, int status) {
        if (isStreaming()) aborted = true;
        else context.getState(Headers.class).overrideStatus(status);
    }

    /** Makes the status, headers and body final. */
    void sealResponse(Context context) {
        writeHeaders(context);
        sealed = true;
    }

    /** Sends the remaining output asynchronously. An unsealed response indicates an internal error, and is replaced by a 500. */
    void sendResponse() {
        if (sent) return;
        // An OutOfMemoryError during the previous attempt can leave the connection in any state, so it is closed.
        if (sendStarted) {
            exchange.closeConnection();
            return;
        }
        sendStarted = true;
        try {
            if (stream != null) stream.endStream(sealed && !aborted ? drainBuffer() : null);
            else if (sealed) writeWholeResponse();
            else exchange.sendError(HttpStatus.INTERNAL_SERVER_ERROR_500);
        } catch (RuntimeException _) {
            exchange.closeConnection();
        }
        sent = true;
    }

    private void writeWholeResponse() {
        ByteBuffer body = drainBuffer();
        boolean omitsBody = response.getStatus() == HttpStatus.NOT_MODIFIED_304
                || HttpMethod.HEAD.is(exchange.request().getMethod());
        if (omitsBody && !body.hasRemaining()) {
            // Content-Length must be that of a 200 response to GET (RFC 9110, section 8.6), which only the script
            // knows.
            // Jetty would add a length of 0 if the headers were sent by the last write.
            response.write(
                    false,
                    null,
                    Callback.from(() -> response.write(true, null, exchange.callback()), exchange.callback()::failed));
            return;
        }
        if (response.getStatus() != HttpStatus.NO_CONTENT_204)
            response.getHeaders().put(HttpHeader.CONTENT_LENGTH, body.remaining());
        response.write(true, body, exchange.callback());
    }

    private ByteBuffer drainBuffer() {
        ByteBuffer chunk = ByteBuffer.wrap(buffer, 0, (int) Math.min(bufferedLength, remainingLength));
        remainingLength -= chunk.remaining();
        buffer = EMPTY;
        bufferedLength = 0;
        return chunk;
    }

    private void writeHeaders(Context context) {
        if (headersWritten) return;
        headersWritten = true;
        Headers headers = context.getState(Headers.class);
        headers.addDefaultContentType();
        long status = headers.getStatus();
        response.setStatus(
                status >= HttpStatus.OK_200 && status <= 999 ? (int) status : HttpStatus.INTERNAL_SERVER_ERROR_500);
        for (String line : headers.getLines()) {
            int colon = line.indexOf(':');
            addHeader(
                    response.getHeaders(),
                    line.substring(0, colon).strip(),
                    line.substring(colon + 1).strip());
        }
        if (HttpStatus.hasNoBody(response.getStatus())) remainingLength = 0;
        if (status == HttpStatus.NO_CONTENT_204) response.getHeaders().remove(HttpHeader.CONTENT_LENGTH);
    }

    /** Adds a header, ignoring Transfer-Encoding and an invalid Content-Length: the server controls message framing. */
    private static void addHeader(HttpFields.Mutable fields, String name, String value) {
        if (name.isEmpty() || HttpHeader.TRANSFER_ENCODING.is(name)) return;
        if (HttpHeader.CONTENT_LENGTH.is(name)) {
            if (NumericStrings.parseNumeric(value) instanceof Long length && length >= 0)
                fields.put(HttpHeader.CONTENT_LENGTH, length);
        } else if (HttpHeader.DATE.is(name)) {
            fields.put(HttpHeader.DATE, value);
        } else {
            fields.add(name, value);
        }
    }
}
