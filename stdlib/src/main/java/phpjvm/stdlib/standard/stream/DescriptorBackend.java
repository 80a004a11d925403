package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;

/** A stream on a descriptor that the JDK did not open: a pipe, a terminal, or a php://fd/ duplicate. */
public class DescriptorBackend extends StreamBackend {
    protected final Context context;
    protected final Descriptor descriptor;
    private final boolean seekable;
    private final int accessMode;
    private boolean blocking = true;

    public DescriptorBackend(Context context, Descriptor descriptor, int accessMode) {
        this.context = context;
        this.descriptor = descriptor;
        this.accessMode = accessMode;
        seekable = descriptor.seekTo(0, PhpStream.CURRENT) >= 0;
    }

    @Override
    public String getStreamType() {
        return "STDIO";
    }

    private Deadline prepareToBlock() {
        context.output.flush();
        return blocking ? Deadline.NEVER : Deadline.IMMEDIATE;
    }

    @Override
    protected int read(byte[] target, int offset, int length) {
        if (accessMode == OsConstants.O_WRONLY) return super.read(target, offset, length);
        try {
            int count = descriptor.readBytes(target, offset, length, prepareToBlock());
            eof = count == Descriptor.EOF;
            return Math.max(count, 0);
        } catch (OsError e) {
            eof = true;
            return reportIoError("Read", length, e);
        }
    }

    @Override
    protected int write(String bytes) {
        if (accessMode == OsConstants.O_RDONLY) return super.write(bytes);
        byte[] source = Bytes.toArray(bytes);
        int written = 0;
        try {
            while (written < source.length) {
                int count = descriptor.writeBytes(source, written, source.length - written, prepareToBlock());
                if (count == 0) break;
                written += count;
            }
            return written;
        } catch (OsError e) {
            return written > 0 ? written : reportIoError("Write", source.length, e);
        }
    }

    @Override
    protected boolean fillsRequests() {
        return seekable;
    }

    @Override
    protected boolean returnsBufferedBytesEarly() {
        return !seekable;
    }

    @Override
    public boolean isSeekable() {
        return seekable;
    }

    @Override
    protected long seek(long offset, int whence) {
        return descriptor.seekTo(offset, whence);
    }

    @Override
    public @Nullable Stat stat() {
        return Stat.ofDescriptor(descriptor.getNumber());
    }

    @Override
    public @Nullable Boolean setOption(Option option, long first, Object second) {
        if (option != Option.BLOCKING) return null;
        blocking = first != 0;
        return true;
    }

    @Override
    protected boolean isBlocking() {
        return blocking;
    }

    @Override
    public boolean isSelectable() {
        return true;
    }

    @Override
    public Descriptor getDescriptor() {
        return descriptor;
    }

    @Override
    public boolean canLock() {
        return true;
    }

    @Override
    public LockResult lock(long operation) {
        return FileLocks.applyOperation(context, descriptor, operation);
    }

    @Override
    public boolean isTerminal() {
        return descriptor.isTerminal();
    }

    @Override
    protected void close() {
        descriptor.close();
    }
}
