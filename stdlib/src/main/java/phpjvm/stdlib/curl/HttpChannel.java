package phpjvm.stdlib.curl;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.net.Connection;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsError;

/** Buffered reads and writes on a connection, within the time limits of a transfer. */
final class HttpChannel {
    /** CURL_MAX_WRITE_SIZE: a write callback never receives more at once. */
    static final int BUFFER_SIZE = 16_384;

    private static final int MAX_HEADER_BYTES = 300 * 1024;

    /** How often the progress callback runs while no data arrives. */
    private static final double PROGRESS_INTERVAL_SECONDS = 1;

    private final Transfer transfer;
    private final Connection connection;
    private final Deadline deadline;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_SIZE).flip();
    private boolean hasReceived;

    HttpChannel(Transfer transfer, Connection connection, Deadline deadline) {
        this.transfer = transfer;
        this.connection = connection;
        this.deadline = deadline;
    }

    boolean hasReceivedData() {
        return hasReceived;
    }

    boolean hasBufferedInput() {
        return buffer.hasRemaining();
    }

    private Deadline startInterval() throws CurlException {
        if (deadline.isExpired()) throw transfer.createTimeoutError();
        return deadline.selectEarlier(Deadline.ofSeconds(PROGRESS_INTERVAL_SECONDS));
    }

    void sendText(String bytes) throws CurlException {
        ByteBuffer source = ByteBuffer.wrap(Bytes.toArray(bytes));
        try {
            while (!connection.writeBytes(source, startInterval())) transfer.reportProgress();
        } catch (IOException e) {
            throw CurlException.Code.SEND_ERROR.toException("Send failure: " + OsError.getReason(e));
        }
    }

    /** Returns false at end of file. */
    private boolean fillBuffer() throws CurlException {
        while (!buffer.hasRemaining()) {
            int count;
            try {
                count = connection.readBytes(buffer.clear(), startInterval());
            } catch (IOException e) {
                throw CurlException.Code.RECV_ERROR.toException("Recv failure: " + OsError.getReason(e));
            } finally {
                buffer.flip();
            }
            if (count == Descriptor.EOF) return false;
            if (count == 0) transfer.reportProgress();
        }
        hasReceived = true;
        return true;
    }

    /** Returns up to {@code maxLength} bytes, or "" at end of file. */
    String readChunk(long maxLength) throws CurlException {
        if (!fillBuffer()) return "";
        int count = (int) Math.min(maxLength, buffer.remaining());
        buffer.position(buffer.position() + count);
        return Bytes.of(buffer.array(), buffer.arrayOffset() + buffer.position() - count, count);
    }

    /** Returns the status line, the fields and the empty line of a response, each with its terminator. */
    List<String> readHeaderBlock() throws CurlException {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (int size = 0; size < MAX_HEADER_BYTES; size++) {
            if (!fillBuffer()) {
                throw size == 0
                        ? CurlException.Code.GOT_NOTHING.toException("Empty reply from server")
                        : CurlException.Code.RECV_ERROR.toException("Connection closed within the response headers");
            }
            char c = (char) (buffer.get() & 0xff);
            if (size < 5 && c != "HTTP/".charAt(size))
                throw CurlException.Code.UNSUPPORTED_PROTOCOL.toException("Received HTTP/0.9 when not allowed");
            line.append(c);
            if (c != '\n') continue;
            lines.add(line.toString());
            if (line.length() == 1 || lines.getLast().equals("\r\n")) return lines;
            line.setLength(0);
        }
        throw CurlException.Code.RECV_ERROR.toException(
                "Too large response headers: more than " + MAX_HEADER_BYTES + " bytes");
    }
}
