package phpjvm.stdlib.standard.stream;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;

/** The host's standard input, output or error stream. */
public final class StdioBackend extends StreamBackend {
    /** 0, 1 or 2. */
    public final int number;

    private final Context context;
    private final StandardStreams stdio;

    /** True for the STDIN, STDOUT and STDERR constants; php://stdin and the like are duplicates. */
    private final boolean primary;

    private boolean blocking = true;
    private @Nullable Boolean regularFile;

    StdioBackend(Context context, int number, boolean primary) {
        this.context = context;
        this.number = number;
        this.primary = primary;
        stdio = Streams.of(context).stdio;
        stdio.recordOpen(number);
    }

    @Override
    public String getStreamType() {
        return "STDIO";
    }

    @Override
    protected int read(byte[] target, int offset, int length) {
        if (number != 0) return super.read(target, offset, length);
        context.output.flush();
        try {
            if (!blocking && !isInputReady()) return 0;
            int count = stdio.getHostInput().readBytes(target, offset, length);
            eof = count < 0;
            return Math.max(count, 0);
        } catch (IOException e) {
            eof = true;
            return reportIoError("Read", length, e);
        }
    }

    private boolean isInputReady() throws OsError {
        Descriptor descriptor = getDescriptor();
        return descriptor == null ? isReady(false) : descriptor.waitUntilReady(OsConstants.POLLIN, Deadline.IMMEDIATE);
    }

    private OutputStream getOutputStream() {
        return number == 1 ? context.host.getOutputStream() : context.host.getErrorStream();
    }

    @Override
    protected int write(String bytes) {
        if (number == 0) return super.write(bytes);
        // Unlike echo, this write is unbuffered, so that a failure is reported to the caller.
        context.output.flush();
        try {
            getOutputStream().write(Bytes.toArray(bytes));
            getOutputStream().flush();
        } catch (IOException e) {
            return reportIoError("Write", bytes.length(), e);
        }
        return bytes.length();
    }

    @Override
    protected boolean flush() {
        context.output.flush();
        return true;
    }

    @Override
    protected boolean fillsRequests() {
        return isSeekable();
    }

    @Override
    protected boolean returnsBufferedBytesEarly() {
        return !isSeekable();
    }

    @Override
    public boolean isSeekable() {
        if (regularFile == null)
            regularFile = stdio.isProcessStream(number) && Files.isRegularFile(Path.of("/dev/fd/" + number));
        return regularFile;
    }

    @Override
    protected long seek(long offset, int whence) {
        context.output.flush();
        FileChannel channel = number == 0
                ? ((FileInputStream) context.host.getInputStream()).getChannel()
                : ((FileOutputStream) getOutputStream()).getChannel();
        return FileBackend.seekChannel(channel, offset, whence);
    }

    @Override
    public @Nullable Stat stat() {
        return stdio.isProcessStream(number) ? Stat.ofDescriptor(number) : Stat.ofVirtualFile(Stat.FIFO | 0600, 0);
    }

    /** Avoids isatty() for pipes and files, because console libraries call this at start-up. */
    @Override
    public boolean isTerminal() {
        Stat stat = stat();
        if (stat == null || !stat.isCharacterDevice()) return false;
        return (number < 2 && context.host.isInteractive())
                || Descriptor.ofBorrowed(number).isTerminal();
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
    public @Nullable Descriptor getDescriptor() {
        return stdio.isProcessStream(number) ? Descriptor.ofBorrowed(number) : null;
    }

    @Override
    public boolean isReady(boolean forWriting) {
        return forWriting ? number != 0 : number == 0 && stdio.getHostInput().isReady();
    }

    @Override
    public boolean canLock() {
        return stdio.isProcessStream(number);
    }

    @Override
    public LockResult lock(long operation) {
        return canLock()
                ? FileLocks.applyOperation(context, Descriptor.ofBorrowed(number), operation)
                : LockResult.FAILED;
    }

    /** Handles an explicit fclose(). The implicit close at the end of a script leaves the host's stream open. */
    public void closeExplicitly() {
        if (primary) stdio.closeNumber(number);
    }

    @Override
    protected void close() {
        stdio.recordClose(number);
    }
}
