package phpjvm.stdlib.standard.stream;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Resource;

/** The stream_* functions on an open stream. */
public final class StreamFunctions {
    private StreamFunctions() {}

    @Builtin("stream_get_contents")
    @PhpType("string|false")
    public static Object getContents(
            Context context, Resource stream, @Default("null") @Nullable Long length, @Default("-1") long offset) {
        PhpStream source = PhpStream.of(stream, 1);
        if (length != null && length < -1)
            throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to -1");
        long distance = offset - source.getPosition();
        if (offset >= 0 && distance != 0) {
            boolean succeeded =
                    distance > 0 ? source.seek(distance, PhpStream.CURRENT) : source.seek(offset, PhpStream.SET);
            if (!succeeded) return reportSeekFailure(offset);
        }
        return source.readAll(toLimit(length));
    }

    private static long toLimit(@Nullable Long length) {
        return length == null || length < 0 ? Long.MAX_VALUE : length;
    }

    public static boolean reportSeekFailure(long offset) {
        BuiltinErrors.raiseWarning("Failed to seek to position " + offset + " in the stream");
        return false;
    }

    @Builtin("stream_copy_to_stream")
    @PhpType("int|false")
    public static Object copyToStream(
            Context context,
            Resource from,
            Resource to,
            @Default("null") @Nullable Long length,
            @Default("0") long offset) {
        PhpStream source = PhpStream.of(from, 1);
        PhpStream target = PhpStream.of(to, 2);
        if (offset > 0 && !source.seek(offset, PhpStream.SET)) return reportSeekFailure(offset);
        return toCountOrFalse(source.copyTo(target, toLimit(length)));
    }

    public static Object toCountOrFalse(long count) {
        return count < 0 ? (Object) false : (Object) count;
    }

    @Builtin("stream_get_line")
    @PhpType("string|false")
    public static Object getLine(Context context, Resource stream, long length, @Default("\"\"") String ending) {
        PhpStream source = PhpStream.of(stream, 1);
        if (length < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        String line = source.readRecord(length == 0 ? PhpStream.CHUNK_SIZE : length, ending);
        return line == null ? false : line;
    }

    @Builtin({"stream_get_meta_data", "socket_get_status"})
    public static PhpArray getMetaData(Context context, Resource stream) {
        return PhpStream.of(stream, 1).getMetadata();
    }

    @Builtin("stream_supports_lock")
    public static boolean supportsLock(Context context, Resource stream) {
        return PhpStream.of(stream, 1).backend.canLock();
    }

    @Builtin("stream_isatty")
    public static boolean isatty(Context context, Resource stream) {
        return PhpStream.of(stream, 1).backend.isTerminal();
    }

    @Builtin({"stream_set_blocking", "socket_set_blocking"})
    public static boolean setBlocking(Context context, Resource stream, boolean enable) {
        return !Boolean.FALSE.equals(
                PhpStream.of(stream, 1).backend.setOption(StreamBackend.Option.BLOCKING, enable ? 1 : 0, Null.NULL));
    }

    @Builtin("stream_set_timeout")
    public static boolean setTimeout(Context context, Resource stream, long seconds, @Default("0") long microseconds) {
        StreamBackend backend = PhpStream.of(stream, 1).backend;
        return Boolean.TRUE.equals(backend.setOption(
                StreamBackend.Option.READ_TIMEOUT, seconds + microseconds / 1_000_000, microseconds % 1_000_000));
    }

    @Builtin(value = "socket_set_timeout", deprecated = "since 8.5, use stream_set_timeout() instead")
    public static boolean setSocketTimeout(
            Context context, Resource stream, long seconds, @Default("0") long microseconds) {
        return setTimeout(context, stream, seconds, microseconds);
    }

    @Builtin({"stream_set_write_buffer", "set_file_buffer"})
    public static long setWriteBuffer(Context context, Resource stream, long size) {
        StreamBackend backend = PhpStream.of(stream, 1).backend;
        Boolean done = backend.setOption(
                StreamBackend.Option.WRITE_BUFFER, size == 0 ? 0 : 2, size == 0 ? PhpStream.CHUNK_SIZE : size);
        return Boolean.TRUE.equals(done) ? 0 : -1;
    }

    @Builtin("stream_set_read_buffer")
    public static long setReadBuffer(Context context, Resource stream, long size) {
        return PhpStream.of(stream, 1).setReadBuffer(size) ? 0 : -1;
    }

    @Builtin("stream_set_chunk_size")
    public static long setChunkSize(Resource stream, long size) {
        PhpStream target = PhpStream.of(stream, 1);
        if (size <= 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        if (size > Integer.MAX_VALUE) throw BuiltinErrors.newArgumentValueError(2, "is too large");
        return target.setChunkSize((int) size);
    }
}
