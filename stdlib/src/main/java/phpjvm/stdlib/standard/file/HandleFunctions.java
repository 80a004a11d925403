package phpjvm.stdlib.standard.file;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.ByReference;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.stream.DescriptorBackend;
import phpjvm.stdlib.standard.stream.FileBackend;
import phpjvm.stdlib.standard.stream.OpenRequest;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StdioBackend;
import phpjvm.stdlib.standard.stream.StreamBackend;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.stream.StreamFunctions;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.string.Printf;
import phpjvm.stdlib.standard.string.Scanf;

/** fopen() and the functions that operate on its stream. */
public final class HandleFunctions {
    private HandleFunctions() {}

    public static Object toValueOrFalse(@Nullable Object result) {
        return result == null ? false : result;
    }

    @Builtin("fopen")
    @PhpType("")
    public static Object fopen(
            Context phpContext,
            String filename,
            String mode,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable Resource context) {
        Streams streams = Streams.of(phpContext);
        return toValueOrFalse(streams.openOrWarn(
                Streams.checkPath(filename, 1),
                new OpenRequest(mode, useIncludePath, streams.resolveStreamContext(context))));
    }

    @Builtin("tmpfile")
    @PhpType("")
    public static Object tmpfile(Context context) {
        try {
            return Streams.of(context).openTemporary();
        } catch (IOException _) {
            return false;
        }
    }

    @Builtin("fclose")
    public static boolean fclose(Context context, Resource stream) {
        if (PhpStream.of(stream, 1).isCloseForbidden) {
            BuiltinErrors.raiseWarning("cannot close the provided stream, as it must not be manually closed");
            return false;
        }
        if (PhpStream.of(stream, 1).backend instanceof StdioBackend standard) standard.closeExplicitly();
        stream.close();
        return true;
    }

    @Builtin("feof")
    public static boolean feof(Context context, Resource stream) {
        return PhpStream.of(stream, 1).isAtEnd();
    }

    @Builtin("fgetc")
    @PhpType("string|false")
    public static Object fgetc(Context context, Resource stream) {
        String character = PhpStream.of(stream, 1).read(1);
        return character == null || character.isEmpty() ? false : character;
    }

    @Builtin("fgets")
    @PhpType("string|false")
    public static Object fgets(Context context, Resource stream, @Default("null") @Nullable Long length) {
        PhpStream source = PhpStream.of(stream, 1);
        if (length != null && length <= 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        return toValueOrFalse(source.readLine(length == null ? Long.MAX_VALUE : length - 1));
    }

    @Builtin("fread")
    @PhpType("string|false")
    public static Object fread(Context context, Resource stream, long length) {
        PhpStream source = PhpStream.of(stream, 1);
        if (length <= 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        MemoryLimit.checkGrowth(length);
        return toValueOrFalse(source.read(length));
    }

    @Builtin("fscanf")
    @PhpType("array|int|false|null")
    public static Object fscanf(Context context, Resource stream, String format, @ByReference Object... vars) {
        if (!(stream instanceof PhpStream source) || source.isClosed())
            throw Streams.createInvalidResourceError("File-Handle");
        String line = source.readLine(Long.MAX_VALUE);
        return line == null ? false : Scanf.scan(line, format, vars);
    }

    @Builtin("fpassthru")
    public static long fpassthru(Context context, Resource stream) {
        return PhpStream.of(stream, 1).passThrough(context.output);
    }

    @Builtin("fputs")
    @PhpType("int|false")
    public static Object fputs(Context context, Resource stream, String data, @Default("null") @Nullable Long length) {
        return fwrite(context, stream, data, length);
    }

    @Builtin("fwrite")
    @PhpType("int|false")
    public static Object fwrite(Context context, Resource stream, String data, @Default("null") @Nullable Long length) {
        String bytes = length == null || length >= data.length() ? data : data.substring(0, (int) Math.max(length, 0));
        return StreamFunctions.toCountOrFalse(PhpStream.of(stream, 1).write(bytes));
    }

    @Builtin("fprintf")
    public static long fprintf(Context context, Resource stream, String format, Object... values) {
        return writeFormatted(PhpStream.of(stream, 1), Printf.format(format, values, 2));
    }

    @Builtin("vfprintf")
    public static long vfprintf(Context context, Resource stream, String format, PhpArray values) {
        return writeFormatted(PhpStream.of(stream, 1), Printf.format(format, values));
    }

    private static long writeFormatted(PhpStream stream, String text) {
        stream.write(text);
        return text.length();
    }

    @Builtin("fflush")
    public static boolean fflush(Context context, Resource stream) {
        return PhpStream.of(stream, 1).flush();
    }

    @Builtin("fsync")
    public static boolean fsync(Context context, Resource stream) {
        return syncStream(PhpStream.of(stream, 1), true);
    }

    @Builtin("fdatasync")
    public static boolean fdatasync(Context context, Resource stream) {
        return syncStream(PhpStream.of(stream, 1), false);
    }

    private static boolean syncStream(PhpStream stream, boolean withMetadata) {
        if (stream.backend instanceof FileBackend file) return stream.flush() && file.sync(withMetadata);
        if (!(stream.backend instanceof DescriptorBackend || stream.backend instanceof StdioBackend))
            BuiltinErrors.raiseWarning("Can't fsync this stream!");
        return false;
    }

    @Builtin("ftell")
    @PhpType("int|false")
    public static Object ftell(Resource stream) {
        return PhpStream.of(stream, 1).getPosition();
    }

    @Builtin("fseek")
    public static long fseek(Context context, Resource stream, long offset, @Default("SEEK_SET") long whence) {
        return PhpStream.of(stream, 1).seek(offset, whence) ? 0 : -1;
    }

    @Builtin("rewind")
    public static boolean rewind(Context context, Resource stream) {
        return PhpStream.of(stream, 1).seek(0, PhpStream.SET);
    }

    @Builtin("ftruncate")
    public static boolean ftruncate(Context context, Resource stream, long size) {
        StreamBackend device = PhpStream.of(stream, 1).backend;
        if (size < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        if (device.canTruncate()) return device.truncate(size);
        BuiltinErrors.raiseWarning("Can't truncate this stream!");
        return false;
    }

    @Builtin("fstat")
    @PhpType("array|false")
    public static Object fstat(Context context, Resource stream) {
        Stat stat = PhpStream.of(stream, 1).backend.stat();
        return stat == null ? false : stat.toArray();
    }

    @Builtin("flock")
    public static boolean flock(
            Context context, Resource stream, long operation, @Default("null") @Nullable Ref wouldBlock) {
        return lockStream(PhpStream.of(stream, 1), operation, 2, wouldBlock);
    }

    public static boolean lockStream(PhpStream stream, long operation, int argument, @Nullable Ref wouldBlock) {
        if ((operation & StreamConstants.LOCK_UN) == 0)
            throw BuiltinErrors.newArgumentValueError(argument, "must be one of LOCK_SH, LOCK_EX, or LOCK_UN");
        StreamBackend.LockResult outcome =
                stream.backend.lock(operation & (StreamConstants.LOCK_UN | StreamConstants.LOCK_NB));
        if (wouldBlock != null) wouldBlock.set(outcome == StreamBackend.LockResult.WOULD_BLOCK ? 1L : 0L);
        return outcome == StreamBackend.LockResult.DONE;
    }
}
