package phpjvm.worker;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.util.BufferUtil;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;

/** A request body between its arrival and its use: on the heap while it is small, and in a spool file after that. */
final class BodyBuffer {
    private static final int MAX_HEAP_SIZE = 64 << 10;

    private final AtomicLong heapQuota;
    private final SpoolFile spool;
    private final ByteArrayOutputStream prefix = new ByteArrayOutputStream();
    private int spooledSize;
    private boolean isReleased;

    BodyBuffer(AtomicLong heapQuota, AtomicLong spoolQuota) {
        this.heapQuota = heapQuota;
        this.spool = new SpoolFile(spoolQuota);
    }

    synchronized int getSize() {
        return prefix.size() + spooledSize;
    }

    /** Returns false if there is no space for {@code data}. */
    synchronized boolean tryAppend(ByteBuffer data) {
        int length = data.remaining();
        if (isReleased) return false;
        if (spooledSize == 0 && prefix.size() + length <= MAX_HEAP_SIZE && heapQuota.get() >= length) {
            prefix.writeBytes(BufferUtil.toArray(data));
            heapQuota.addAndGet(-length);
            return true;
        }
        if (!spool.tryWrite(data, spooledSize)) return false;
        spooledSize += length;
        return true;
    }

    /** Returns the body as a byte string. */
    synchronized String readContents() {
        try {
            return Bytes.of(prefix.toByteArray()).concat(Bytes.of(spool.readBytes(0, spooledSize)));
        } catch (IOException e) {
            throw Errors.reportFatal("Cannot read the request body from its temporary file: " + e.getMessage());
        }
    }

    synchronized void releaseSpace() {
        isReleased = true;
        heapQuota.addAndGet(prefix.size());
        spool.deleteFile();
    }
}
