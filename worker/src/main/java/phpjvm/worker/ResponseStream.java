package phpjvm.worker;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.util.IteratingCallback;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.TimeLimit;

/**
 * Sends a response body asynchronously, so that a slow client does not block the worker. Output that the client has not
 * yet accepted waits in a circular spool file, and the worker waits only while that file is full.
 */
final class ResponseStream extends IteratingCallback {
    private static final int CHUNK_SIZE = 64 << 10;
    private static final long SPOOL_CAPACITY = 128 << 20;

    private final Exchange exchange;
    private final SpoolFile spool;
    private final Object monitor = new Object();

    // The unsent output, in order: nextChunk, the spool from readCount to writeCount, and lastChunk.
    private @Nullable ByteBuffer nextChunk;
    private long readCount;
    private long writeCount;
    private @Nullable ByteBuffer lastChunk;

    private boolean isEnded;
    private boolean isAborted;
    private long lastProgressNanos = System.nanoTime();
    private @Nullable Throwable failure;

    ResponseStream(Exchange exchange, AtomicLong spoolQuota) {
        this.exchange = exchange;
        this.spool = new SpoolFile(spoolQuota);
    }

    /**
     * Queues {@code chunk}, which the caller must not reuse.
     *
     * @throws IOException if the client has disconnected, or if the spool is full and the client timeout or
     *     {@code timeLimit} expires
     */
    void writeChunk(ByteBuffer chunk, TimeLimit timeLimit) throws IOException {
        if (!awaitEnqueue(chunk, timeLimit)) {
            exchange.closeConnection();
            throw new IOException("Timeout while waiting for the client to read");
        }
        iterate();
        synchronized (monitor) {
            if (failure != null) throw new IOException(failure);
        }
    }

    private boolean awaitEnqueue(ByteBuffer chunk, TimeLimit timeLimit) {
        synchronized (monitor) {
            while (failure == null && !tryEnqueue(chunk)) {
                long clientNanos = lastProgressNanos + exchange.clientTimeout().toNanos() - System.nanoTime();
                long remainingNanos = Math.min(clientNanos, timeLimit.getRemainingNanos());
                if (remainingNanos <= 0) return false;
                try {
                    TimeUnit.NANOSECONDS.timedWait(monitor, remainingNanos);
                } catch (InterruptedException _) {
                    Thread.currentThread().interrupt();
                    return false;
                }
            }
            return true;
        }
    }

    private boolean tryEnqueue(ByteBuffer chunk) {
        if (nextChunk == null && readCount == writeCount) {
            nextChunk = chunk;
            lastProgressNanos = System.nanoTime();
            return true;
        }
        int length = chunk.remaining();
        int lengthBeforeWrap = (int) Math.min(length, SPOOL_CAPACITY - writeCount % SPOOL_CAPACITY);
        boolean isSpooled = writeCount + length - readCount <= SPOOL_CAPACITY
                && spool.tryWrite(chunk.slice(0, lengthBeforeWrap), writeCount % SPOOL_CAPACITY)
                && spool.tryWrite(chunk.slice(lengthBeforeWrap, length - lengthBeforeWrap), 0);
        if (isSpooled) writeCount += length;
        return isSpooled;
    }

    /**
     * Queues the last chunk without blocking. The exchange completes once all output is sent.
     *
     * @param chunk null to close the connection before the end of the body, which tells the client that it is incomplete
     */
    void endStream(@Nullable ByteBuffer chunk) {
        Throwable earlierFailure;
        synchronized (monitor) {
            lastChunk = chunk;
            isAborted = chunk == null;
            isEnded = true;
            earlierFailure = failure;
        }
        if (earlierFailure != null) exchange.callback().failed(earlierFailure);
        else iterate();
    }

    @Override
    protected Action process() throws IOException {
        ByteBuffer chunk;
        boolean isLast;
        synchronized (monitor) {
            chunk = takeQueuedChunk();
            isLast = chunk == null;
            if (isLast) {
                if (!isEnded) return Action.IDLE;
                if (isAborted) throw new IOException("The script failed while streaming");
                if (lastChunk == null) return Action.SUCCEEDED;
                chunk = lastChunk;
                lastChunk = null;
            }
        }
        exchange.response().write(isLast, chunk, this);
        return Action.SCHEDULED;
    }

    private @Nullable ByteBuffer takeQueuedChunk() throws IOException {
        lastProgressNanos = System.nanoTime();
        monitor.notifyAll();
        ByteBuffer chunk = nextChunk;
        nextChunk = null;
        if (chunk != null || readCount == writeCount) return chunk;
        long position = readCount % SPOOL_CAPACITY;
        int length = (int) Math.min(CHUNK_SIZE, Math.min(writeCount - readCount, SPOOL_CAPACITY - position));
        chunk = ByteBuffer.wrap(spool.readBytes(position, length));
        readCount += length;
        if (readCount == writeCount) clearSpool();
        return chunk;
    }

    private void clearSpool() {
        spool.deleteFile();
        readCount = 0;
        writeCount = 0;
    }

    @Override
    protected void onCompleteSuccess() {
        synchronized (monitor) {
            clearSpool();
        }
        exchange.callback().succeeded();
    }

    @Override
    protected void onCompleteFailure(Throwable cause) {
        synchronized (monitor) {
            failure = cause;
            clearSpool();
            monitor.notifyAll();
            // Jetty recycles a completed request, so completion waits until the script has ended the stream.
            if (!isEnded) return;
        }
        exchange.callback().failed(cause);
    }
}
