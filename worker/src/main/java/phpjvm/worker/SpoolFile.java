package phpjvm.worker;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.util.IO;
import org.jspecify.annotations.Nullable;

/** An anonymous temporary file for a body that is in transit. It is created on the first write. Not thread-safe. */
final class SpoolFile {
    private final AtomicLong availableBytes;
    private @Nullable FileChannel channel;
    private long size;

    /** {@code availableBytes} is the disk quota that this file shares with others. */
    SpoolFile(AtomicLong availableBytes) {
        this.availableBytes = availableBytes;
    }

    /** Writes {@code data} at {@code position} without consuming it. Returns false if the quota or the disk is full. */
    boolean tryWrite(ByteBuffer data, long position) {
        long growth = Math.max(0, position + data.remaining() - size);
        if (availableBytes.addAndGet(-growth) < 0 && growth > 0) {
            availableBytes.addAndGet(growth);
            return false;
        }
        size += growth;
        try {
            if (channel == null)
                channel = FileChannel.open(
                        Files.createTempFile("phpjvm-body", ""),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            for (ByteBuffer rest = data.slice(); rest.hasRemaining(); ) channel.write(rest, position + rest.position());
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    byte[] readBytes(long position, int length) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(length);
        while (data.hasRemaining())
            if (channel == null || channel.read(data, position + data.position()) < 0)
                throw new IOException("The spool file is truncated");
        return data.array();
    }

    /** Deletes the file and returns its size to the quota. A later write creates a new file. */
    void deleteFile() {
        IO.close(channel);
        channel = null;
        availableBytes.addAndGet(size);
        size = 0;
    }
}
