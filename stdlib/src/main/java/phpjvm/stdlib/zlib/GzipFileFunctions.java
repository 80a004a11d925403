package phpjvm.stdlib.zlib;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.file.HandleFunctions;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.GzipWrapper;
import phpjvm.stdlib.standard.stream.OpenRequest;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** The functions on gzip files. Each alias of a stream function has a method, so that messages name it. */
public final class GzipFileFunctions {
    private GzipFileFunctions() {}

    @Builtin("gzopen")
    @PhpType("")
    public static Object gzopen(
            Context context, String filename, String mode, @Default("false") boolean useIncludePath) {
        try {
            return GzipWrapper.open(
                    context, Streams.checkPath(filename, 1), new OpenRequest(mode, useIncludePath, null));
        } catch (IOException e) {
            if (mode.contains("+")) BuiltinErrors.raiseWarning(OsError.getReason(e));
            else BuiltinErrors.raiseWarning(filename, "Failed to open stream: " + OsError.getReason(e));
            return false;
        }
    }

    @Builtin("gzfile")
    @PhpType("array|false")
    public static Object gzfile(Context context, String filename, @Default("false") boolean useIncludePath) {
        if (!(gzopen(context, filename, "rb", useIncludePath) instanceof PhpStream stream)) return false;
        try {
            return RefCounts.retainAndGet(stream).readLines(true, true);
        } finally {
            stream.release();
        }
    }

    @Builtin("readgzfile")
    @PhpType("int|false")
    public static Object readgzfile(Context context, String filename, @Default("false") boolean useIncludePath) {
        if (!(gzopen(context, filename, "rb", useIncludePath) instanceof PhpStream stream)) return false;
        try {
            return RefCounts.retainAndGet(stream).passThrough(context.output);
        } finally {
            stream.release();
        }
    }

    @Builtin("gzclose")
    public static boolean gzclose(Context context, Resource stream) {
        return HandleFunctions.fclose(context, stream);
    }

    @Builtin("gzeof")
    public static boolean gzeof(Context context, Resource stream) {
        return HandleFunctions.feof(context, stream);
    }

    @Builtin("gzgetc")
    @PhpType("string|false")
    public static Object gzgetc(Context context, Resource stream) {
        return HandleFunctions.fgetc(context, stream);
    }

    @Builtin("gzgets")
    @PhpType("string|false")
    public static Object gzgets(Context context, Resource stream, @Default("null") @Nullable Long length) {
        return HandleFunctions.fgets(context, stream, length);
    }

    @Builtin("gzread")
    @PhpType("string|false")
    public static Object gzread(Context context, Resource stream, long length) {
        return HandleFunctions.fread(context, stream, length);
    }

    @Builtin("gzpassthru")
    public static long gzpassthru(Context context, Resource stream) {
        return HandleFunctions.fpassthru(context, stream);
    }

    @Builtin("gzwrite")
    @PhpType("int|false")
    public static Object gzwrite(
            Context context, Resource stream, String data, @Default("null") @Nullable Long length) {
        return HandleFunctions.fwrite(context, stream, data, length);
    }

    @Builtin("gzputs")
    @PhpType("int|false")
    public static Object gzputs(Context context, Resource stream, String data, @Default("null") @Nullable Long length) {
        return HandleFunctions.fwrite(context, stream, data, length);
    }

    @Builtin("gztell")
    @PhpType("int|false")
    public static Object gztell(Context context, Resource stream) {
        return HandleFunctions.ftell(stream);
    }

    @Builtin("gzseek")
    public static long gzseek(Context context, Resource stream, long offset, @Default("SEEK_SET") long whence) {
        return HandleFunctions.fseek(context, stream, offset, whence);
    }

    @Builtin("gzrewind")
    public static boolean gzrewind(Context context, Resource stream) {
        return HandleFunctions.rewind(context, stream);
    }
}
