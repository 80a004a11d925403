package phpjvm.stdlib.standard.file;

import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamBackend;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.stream.StreamContext;
import phpjvm.stdlib.standard.stream.StreamFunctions;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.string.DigestFunctions;

/** The functions that read or write a whole file. */
public final class ContentFunctions {
    @BuiltinConstant
    public static final long FILE_USE_INCLUDE_PATH = 1;

    @BuiltinConstant
    public static final long FILE_IGNORE_NEW_LINES = 2;

    @BuiltinConstant
    public static final long FILE_SKIP_EMPTY_LINES = 4;

    @BuiltinConstant
    public static final long FILE_APPEND = 8;

    @BuiltinConstant
    public static final long FILE_NO_DEFAULT_CONTEXT = 16;

    @BuiltinConstant(deprecated = "since 8.1, as the constant has no effect")
    public static final long FILE_TEXT = 0;

    @BuiltinConstant(deprecated = "since 8.1, as the constant has no effect")
    public static final long FILE_BINARY = 0;

    private ContentFunctions() {}

    private static @Nullable PhpStream openStream(
            Context phpContext, String filename, String mode, long flags, @Nullable Resource context) {
        Streams streams = Streams.of(phpContext);
        Streams.checkPath(filename, 1);
        StreamContext options = context == null && (flags & FILE_NO_DEFAULT_CONTEXT) != 0
                ? null
                : streams.resolveStreamContext(context);
        return streams.openRetained(filename, mode, (flags & FILE_USE_INCLUDE_PATH) != 0, options);
    }

    @Builtin("file_get_contents")
    @PhpType("string|false")
    public static Object fileGetContents(
            Context phpContext,
            String filename,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable Resource context,
            @Default("0") long offset,
            @Default("null") @Nullable Long length) {
        if (length != null && length < 0)
            throw BuiltinErrors.newArgumentValueError(5, "must be greater than or equal to 0");
        PhpStream stream = openStream(phpContext, filename, "rb", useIncludePath ? FILE_USE_INCLUDE_PATH : 0, context);
        if (stream == null) return false;
        try {
            if (offset != 0 && !stream.seek(offset, offset > 0 ? PhpStream.SET : PhpStream.END))
                return StreamFunctions.reportSeekFailure(offset);
            return stream.readAll(length == null ? Long.MAX_VALUE : length);
        } finally {
            stream.release();
        }
    }

    @Builtin("file")
    @PhpType("array|false")
    public static Object file(
            Context phpContext,
            String filename,
            @Default("0") long flags,
            @Default("null") @Nullable Resource context) {
        if ((flags & ~(FILE_USE_INCLUDE_PATH | FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES | FILE_NO_DEFAULT_CONTEXT))
                != 0) throw BuiltinErrors.newArgumentValueError(2, "must be a valid flag value");
        PhpStream stream = openStream(phpContext, filename, "rb", flags, context);
        if (stream == null) return false;
        try {
            return stream.readLines((flags & FILE_IGNORE_NEW_LINES) == 0, (flags & FILE_SKIP_EMPTY_LINES) == 0);
        } finally {
            stream.release();
        }
    }

    @Builtin("readfile")
    @PhpType("int|false")
    public static Object readfile(
            Context phpContext,
            String filename,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable Resource context) {
        PhpStream stream = openStream(phpContext, filename, "rb", useIncludePath ? FILE_USE_INCLUDE_PATH : 0, context);
        if (stream == null) return false;
        try {
            return stream.passThrough(phpContext.output);
        } finally {
            stream.release();
        }
    }

    @Builtin("file_put_contents")
    @PhpType("int|false")
    public static Object filePutContents(
            Context phpContext,
            String filename,
            Object data,
            @Default("0") long flags,
            @Default("null") @Nullable Resource context) {
        if (data instanceof Resource && !(data instanceof PhpStream source && !source.isClosed()))
            throw Errors.newTypeError("file_put_contents(): supplied resource is not a valid stream resource");
        boolean locks = (flags & StreamConstants.LOCK_EX) != 0;
        // With LOCK_EX the file is truncated only after the lock is acquired.
        String mode = (flags & FILE_APPEND) != 0 ? "ab" : locks ? "cb" : "wb";
        if (mode.equals("cb")
                && filename.contains("://")
                && !Bytes.toLowerCase(filename).startsWith("file://"))
            return reportFailure("Exclusive locks may only be set for regular files");
        PhpStream stream = openStream(phpContext, filename, mode, flags, context);
        if (stream == null) return false;
        try {
            StreamBackend device = stream.backend;
            if (locks && (!device.canLock() || device.lock(StreamConstants.LOCK_EX) != StreamBackend.LockResult.DONE))
                return reportFailure("Exclusive locks are not supported for this stream");
            if (mode.equals("cb") && device.canTruncate()) device.truncate(0);
            return StreamFunctions.toCountOrFalse(writeData(stream, data, filename));
        } finally {
            stream.release();
        }
    }

    private static long writeData(PhpStream stream, Object data, String filename) {
        if (data instanceof PhpStream source) return source.copyTo(stream, Long.MAX_VALUE);
        if (data instanceof PhpArray elements) return writeElements(stream, elements, filename);
        if (data instanceof PhpObject object && !object.isStringable()) return StreamBackend.FAILED;
        String bytes = Values.toStr(data);
        long count = stream.write(bytes);
        if (count < 0 || count == bytes.length()) return count;
        reportFailure("Only " + count + " of " + bytes.length() + " bytes written, possibly out of free disk space");
        return StreamBackend.FAILED;
    }

    private static long writeElements(PhpStream stream, PhpArray elements, String filename) {
        long total = 0;
        for (int index = elements.getFirstPosition(); index >= 0; index = elements.getNextPosition(index)) {
            String bytes = Values.toStr(elements.getValueAt(index));
            long count = stream.write(bytes);
            if (count != bytes.length()) {
                reportFailure(
                        count < 0
                                ? "Failed to write " + bytes.length() + " bytes to " + filename
                                : "Only " + count + " of " + bytes.length() + " bytes written to " + filename);
                return StreamBackend.FAILED;
            }
            total += count;
        }
        return total;
    }

    private static boolean reportFailure(String message) {
        BuiltinErrors.raiseWarning(message);
        return false;
    }

    @Builtin("copy")
    public static boolean copy(
            Context phpContext, String from, String to, @Default("null") @Nullable Resource context) {
        Streams streams = Streams.of(phpContext);
        Streams.checkPath(from, 1);
        Streams.checkPath(to, 2);
        StreamContext options = streams.resolveStreamContext(context);
        Stat original = streams.statUncached(from, 0, options);
        if (original != null) {
            if (original.isDirectory())
                return reportFailure("The first argument to copy() function cannot be a directory");
            Stat existing = streams.statUncached(to, StreamConstants.STREAM_URL_STAT_QUIET, options);
            if (existing != null && existing.isDirectory())
                return reportFailure("The second argument to copy() function cannot be a directory");
            if (existing != null && (original.isSameFile(existing) || from.equals(to))) return false;
        }
        PhpStream source = streams.openRetained(from, "rb", false, options);
        if (source == null) return false;
        PhpStream target = null;
        try {
            target = streams.openRetained(to, "wb", false, options);
            return target != null && source.copyTo(target, Long.MAX_VALUE) >= 0;
        } finally {
            UnwindException.throwIfPending(RefCounts.release(RefCounts.release(null, source), target));
        }
    }

    @Builtin("md5_file")
    @PhpType("string|false")
    public static Object md5File(Context context, String filename, @Default("false") boolean binary) {
        return hashFile(context, Streams.checkPath(filename, 1), DigestFunctions.createDigest("MD5"), binary);
    }

    @Builtin("sha1_file")
    @PhpType("string|false")
    public static Object sha1File(Context context, String filename, @Default("false") boolean binary) {
        return hashFile(context, Streams.checkPath(filename, 1), DigestFunctions.createDigest("SHA-1"), binary);
    }

    private static Object hashFile(Context context, String filename, MessageDigest digest, boolean binary) {
        return updateDigest(context, filename, digest) ? DigestFunctions.formatDigest(digest.digest(), binary) : false;
    }

    /** Updates {@code digest} with the contents of {@code filename}. Returns false if the file cannot be read. */
    private static boolean updateDigest(Context context, String filename, MessageDigest digest) {
        PhpStream stream = Streams.of(context).openRetained(filename, "rb", false, null);
        if (stream == null) return false;
        try {
            while (true) {
                String chunk = stream.read(1 << 16);
                if (chunk == null || chunk.isEmpty()) return chunk != null;
                digest.update(Bytes.toArray(chunk));
            }
        } finally {
            stream.release();
        }
    }
}
