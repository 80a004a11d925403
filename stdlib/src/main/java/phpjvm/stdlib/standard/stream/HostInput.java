package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/**
 * The host's input stream. An InputStream cannot detect end of file without blocking, so a readiness test delegates one
 * read to a thread.
 */
final class HostInput implements Runnable {
    /** The time that a new reader thread is given to detect end of file. */
    private static final long GRACE_NANOSECONDS = 2_000_000;

    private final InputStream source;
    private ByteBuffer fetched = ByteBuffer.allocate(0);
    private boolean fetching;
    private boolean eof;

    HostInput(InputStream source) {
        this.source = source;
    }

    synchronized boolean isReady() {
        if (fetched.hasRemaining() || eof) return true;
        if (fetching) return false;
        try {
            if (source.available() > 0) return true;
        } catch (IOException _) {
            return true;
        }
        fetching = true;
        Blocking.startDaemon(this);
        Blocking.waitOnMonitor(this, GRACE_NANOSECONDS);
        return !fetching;
    }

    /** Blocks until data is available. Returns the byte count, or -1 at end of file. */
    int readBytes(byte[] target, int offset, int length) throws IOException {
        synchronized (this) {
            while (fetching) Blocking.waitOnMonitor(this, Long.MAX_VALUE);
            int count = Math.min(length, fetched.remaining());
            fetched.get(target, offset, count);
            if (count > 0) return count;
            if (eof) return -1;
        }
        return source.read(target, offset, length);
    }

    @Override
    public void run() {
        byte[] bytes = new byte[PhpStream.CHUNK_SIZE];
        int count;
        try {
            count = source.read(bytes);
        } catch (IOException _) {
            count = -1;
        }
        synchronized (this) {
            fetched = ByteBuffer.wrap(bytes, 0, Math.max(count, 0));
            eof = count < 0;
            fetching = false;
            notifyAll();
        }
    }
}
