package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.Descriptor;

/** A backend that calls the methods of a user-space wrapper. */
final class UserBackend extends StreamBackend {
    final UserHandler handler;
    private boolean seekable = true;

    UserBackend(UserHandler handler) {
        this.handler = handler;
    }

    @Override
    public String getStreamType() {
        return "user-space";
    }

    @Override
    protected int read(byte[] target, int offset, int length) {
        Object result = handler.callMethod("stream_read", (long) length);
        if (result == null || Boolean.FALSE.equals(result)) return FAILED;
        String bytes = UserHandler.toStr(result);
        if (bytes.length() > length) {
            handler.reportWarning(
                    "stream_read",
                    "- read " + (bytes.length() - length) + " bytes more data than requested (" + bytes.length()
                            + " read, " + length + " max) - excess data will be lost");
            bytes = bytes.substring(0, length);
        }
        if (probeEof()) eof = true;
        return ByteQueue.copyBytes(bytes, target, offset);
    }

    @Override
    protected boolean probeEof() {
        Object result = handler.callMethod("stream_eof");
        if (result == null) handler.reportWarning("stream_eof", "is not implemented! Assuming EOF");
        return result == null || UserHandler.isTruthy(result);
    }

    @Override
    protected int write(String bytes) {
        Object result = handler.callRequiredMethod("stream_write", bytes);
        if (result == null || Boolean.FALSE.equals(result)) return FAILED;
        long count = Values.toInt(result);
        RefCounts.freeIfUnowned(result);
        if (count <= bytes.length()) return (int) Math.max(count, FAILED);
        handler.reportWarning(
                "stream_write",
                "wrote " + (count - bytes.length()) + " bytes more data than requested (" + count + " written, "
                        + bytes.length() + " max)");
        return bytes.length();
    }

    @Override
    public boolean isSeekable() {
        return seekable;
    }

    @Override
    protected long seek(long offset, int whence) {
        seekable = handler.hasMethod("stream_seek");
        if (!UserHandler.isTruthy(handler.callMethod("stream_seek", offset, (long) whence))) return FAILED;
        Object position = handler.callRequiredMethod("stream_tell");
        RefCounts.freeIfUnowned(position);
        return position instanceof Long reached ? reached : FAILED;
    }

    @Override
    long getSizeHint() {
        // PHP calls stream_stat() here, but the result is not reliable enough to size a buffer.
        RefCounts.freeIfUnowned(handler.callMethod("stream_stat"));
        return 0;
    }

    @Override
    protected boolean flush() {
        return UserHandler.isTruthy(handler.callMethod("stream_flush"));
    }

    @Override
    public @Nullable Stat stat() {
        return UserHandler.toStat(handler.callRequiredMethod("stream_stat"));
    }

    @Override
    public boolean canTruncate() {
        return handler.hasMethod("stream_truncate");
    }

    @Override
    public boolean truncate(long size) {
        Object result = Objects.requireNonNull(handler.callMethod("stream_truncate", size));
        String type = Values.getValueName(result);
        RefCounts.freeIfUnowned(result);
        if (!(result instanceof Boolean))
            handler.reportWarning("stream_truncate", "value must be of type bool, " + type + " given");
        return Boolean.TRUE.equals(result);
    }

    @Override
    public boolean canLock() {
        return !handler.hasMethod("stream_lock") || lock(0) == LockResult.DONE;
    }

    @Override
    public LockResult lock(long operation) {
        return UserHandler.isTrue(handler.callRequiredMethod("stream_lock", operation))
                ? LockResult.DONE
                : LockResult.FAILED;
    }

    @Override
    public Boolean setOption(Option option, long first, Object second) {
        return UserHandler.isTruthy(handler.callRequiredMethod("stream_set_option", option.number, first, second));
    }

    /**
     * Returns the backend of the stream that stream_cast() returns, or null. The wrapper must keep a reference to that
     * stream.
     */
    private @Nullable StreamBackend castToBackend() {
        Object result = handler.callMethod("stream_cast", StreamConstants.STREAM_CAST_FOR_SELECT);
        if (!UserHandler.isTruthy(result)) return null;
        StreamBackend backend = result instanceof PhpStream stream && !stream.isClosed() ? stream.backend : null;
        if (backend != null && backend != this) return backend;
        handler.reportWarning(
                "stream_cast", backend == null ? "must return a stream resource" : "must not return itself");
        return null;
    }

    @Override
    public boolean isSelectable() {
        if (!handler.hasMethod("stream_cast")) handler.reportWarning("stream_cast", "is not implemented!");
        StreamBackend backend = castToBackend();
        return backend != null && SelectFunctions.checkSelectable(backend);
    }

    @Override
    public @Nullable Descriptor getDescriptor() throws IOException {
        StreamBackend backend = castToBackend();
        return backend == null ? null : backend.getDescriptor();
    }

    @Override
    public boolean isReady(boolean forWriting) {
        StreamBackend backend = castToBackend();
        return backend != null && backend.isReady(forWriting);
    }

    @Override
    public boolean isTerminal() {
        StreamBackend backend = castToBackend();
        return backend != null && backend.isTerminal();
    }

    @Override
    protected void close() {
        RefCounts.freeIfUnowned(handler.callMethod("stream_close"));
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(handler.object);
    }
}
