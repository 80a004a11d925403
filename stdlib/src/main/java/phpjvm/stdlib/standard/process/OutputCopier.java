package phpjvm.stdlib.standard.process;

import java.io.IOException;
import java.io.OutputStream;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;

/** Copies a child's output from a pipe to a Java stream, for a host whose standard streams are not descriptors. */
final class OutputCopier implements Runnable {
    private final Descriptor pipe;
    private final OutputStream target;
    private boolean finished;

    OutputCopier(Descriptor pipe, OutputStream target) {
        this.pipe = pipe;
        this.target = target;
    }

    @Override
    public void run() {
        try (pipe) {
            boolean open = true;
            while (open) open = pipe.waitUntilReady(OsConstants.POLLIN, Deadline.NEVER) && copyAvailable();
        } catch (OsError _) {
            // The child receives EPIPE on its next write.
        }
    }

    /** Copies up to one pipe buffer without blocking. Returns false after end of file or a failure. */
    synchronized boolean copyAvailable() {
        if (finished) return false;
        try {
            byte[] buffer = new byte[Descriptor.MAX_TRANSFER_SIZE];
            int count = pipe.readBytes(buffer, 0, buffer.length, Deadline.IMMEDIATE);
            finished = count == Descriptor.EOF;
            if (count > 0) target.write(buffer, 0, count);
            target.flush();
        } catch (IOException _) {
            finished = true;
        }
        return !finished;
    }
}
