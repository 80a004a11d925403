package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.Traceable;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsError;

/** The data source and sink of a stream, below its buffer and filters. A backend raises its own notices. */
public abstract class StreamBackend implements Traceable {
    public static final int FAILED = -1;

    /** True after a read has reached end of file. */
    protected boolean eof;

    /**
     * The options of stream_set_blocking() and related functions, with the numbers that a user-space wrapper receives.
     */
    public enum Option {
        BLOCKING(1),
        READ_BUFFER(2),
        WRITE_BUFFER(3),
        READ_TIMEOUT(4);

        final long number;

        Option(long number) {
            this.number = number;
        }
    }

    public enum LockResult {
        DONE,
        WOULD_BLOCK,
        FAILED
    }

    /** Returns the stream_type of stream_get_meta_data(). */
    public abstract String getStreamType();

    /** Returns the number of bytes read, which may be zero before end of file, or FAILED. */
    protected int read(byte[] target, int offset, int length) {
        return reportIoError("Read", length, new OsError(OsError.BAD_DESCRIPTOR));
    }

    /** Returns the number of bytes written, or FAILED. */
    protected int write(String bytes) {
        return reportIoError("Write", bytes.length(), new OsError(OsError.BAD_DESCRIPTOR));
    }

    protected static int reportIoError(String operation, int length, IOException failure) {
        BuiltinErrors.raiseNotice(operation + " of " + length + " bytes failed with errno=" + OsError.getErrno(failure)
                + " " + OsError.getReason(failure));
        return FAILED;
    }

    static int rejectWrite() {
        BuiltinErrors.raiseNotice("Stream is not writable");
        return FAILED;
    }

    /** Returns true if fread() loops until it has the requested length, and false if it returns after one read. */
    protected boolean fillsRequests() {
        return false;
    }

    /** Returns true if fread() returns buffered bytes without blocking for more. */
    protected boolean returnsBufferedBytesEarly() {
        return false;
    }

    /** Returns true if each read must request exactly one chunk, because the script can observe the size. */
    boolean readsByChunk() {
        return !fillsRequests();
    }

    /** Returns true if read-ahead would be observable and is therefore disabled. */
    boolean isUnbuffered() {
        return false;
    }

    public boolean isSeekable() {
        return false;
    }

    /** Returns the new position, or FAILED. */
    protected long seek(long offset, int whence) {
        return FAILED;
    }

    /** Tests for end of file on behalf of feof(), when no read has reached it. */
    protected boolean probeEof() {
        return false;
    }

    /** Returns the expected total size in bytes, or zero if it is unknown. */
    long getSizeHint() {
        return 0;
    }

    protected boolean flush() {
        return true;
    }

    public @Nullable Stat stat() {
        return null;
    }

    public boolean canTruncate() {
        return false;
    }

    public boolean truncate(long size) {
        return false;
    }

    public boolean canLock() {
        return false;
    }

    /** Applies the flock() {@code operation}. */
    public LockResult lock(long operation) {
        return LockResult.FAILED;
    }

    /** Returns true if {@code option} was set, false if that failed, and null if the backend does not support it. */
    public @Nullable Boolean setOption(Option option, long first, Object second) {
        return null;
    }

    /** Returns true if stream_select() supports this backend. */
    public boolean isSelectable() {
        return false;
    }

    /** Returns the system descriptor, which this backend continues to own, or null if there is none. */
    public @Nullable Descriptor getDescriptor() throws IOException {
        return null;
    }

    /** Returns the descriptor that stream_select() polls, or null if it must call {@link #isReady} instead. */
    @Nullable
    Descriptor getPollableDescriptor() throws IOException {
        return getDescriptor();
    }

    /** Returns true if input is buffered above the descriptor, so that a read would not block. */
    public boolean hasBufferedInput() {
        return false;
    }

    /** Returns true if a read, or a write if {@code forWriting}, would not block. */
    public boolean isReady(boolean forWriting) {
        return true;
    }

    public boolean isTerminal() {
        return false;
    }

    /** Adds the first entries of stream_get_meta_data(). */
    protected void addMetadata(PhpArray metadata, PhpStream stream) {
        metadata.put("timed_out", false);
        metadata.put("blocked", isBlocking());
        metadata.put("eof", stream.isAtEnd());
    }

    protected boolean isBlocking() {
        return true;
    }

    /** Closes the underlying resource. The stream releases the values that this backend owns. */
    protected void close() {}

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {}
}
