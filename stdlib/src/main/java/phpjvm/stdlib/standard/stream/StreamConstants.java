package phpjvm.stdlib.standard.stream;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.BuiltinConstant;

/** The constants of streams. */
public final class StreamConstants {
    @BuiltinConstant
    public static final long SEEK_SET = PhpStream.SET;

    @BuiltinConstant
    public static final long SEEK_CUR = PhpStream.CURRENT;

    @BuiltinConstant
    public static final long SEEK_END = PhpStream.END;

    @BuiltinConstant
    public static final long LOCK_SH = 1;

    @BuiltinConstant
    public static final long LOCK_EX = 2;

    @BuiltinConstant
    public static final long LOCK_UN = 3;

    @BuiltinConstant
    public static final long LOCK_NB = 4;

    @BuiltinConstant
    public static final long STREAM_USE_PATH = 1;

    @BuiltinConstant
    public static final long STREAM_IGNORE_URL = 2;

    @BuiltinConstant
    public static final long STREAM_REPORT_ERRORS = 8;

    @BuiltinConstant
    public static final long STREAM_MUST_SEEK = 16;

    @BuiltinConstant
    public static final long STREAM_URL_STAT_LINK = 1;

    @BuiltinConstant
    public static final long STREAM_URL_STAT_QUIET = 2;

    @BuiltinConstant
    public static final long STREAM_MKDIR_RECURSIVE = 1;

    @BuiltinConstant
    public static final long STREAM_IS_URL = 1;

    @BuiltinConstant
    public static final long STREAM_OPTION_BLOCKING = 1;

    @BuiltinConstant
    public static final long STREAM_OPTION_READ_BUFFER = 2;

    @BuiltinConstant
    public static final long STREAM_OPTION_WRITE_BUFFER = 3;

    @BuiltinConstant
    public static final long STREAM_OPTION_READ_TIMEOUT = 4;

    @BuiltinConstant
    public static final long STREAM_BUFFER_NONE = 0;

    @BuiltinConstant
    public static final long STREAM_BUFFER_LINE = 1;

    @BuiltinConstant
    public static final long STREAM_BUFFER_FULL = 2;

    @BuiltinConstant
    public static final long STREAM_CAST_AS_STREAM = 0;

    @BuiltinConstant
    public static final long STREAM_CAST_FOR_SELECT = 3;

    @BuiltinConstant
    public static final long STREAM_META_TOUCH = 1;

    @BuiltinConstant
    public static final long STREAM_META_OWNER_NAME = 2;

    @BuiltinConstant
    public static final long STREAM_META_OWNER = 3;

    @BuiltinConstant
    public static final long STREAM_META_GROUP_NAME = 4;

    @BuiltinConstant
    public static final long STREAM_META_GROUP = 5;

    @BuiltinConstant
    public static final long STREAM_META_ACCESS = 6;

    @BuiltinConstant
    public static final long STREAM_FILTER_READ = 1;

    @BuiltinConstant
    public static final long STREAM_FILTER_WRITE = 2;

    @BuiltinConstant
    public static final long STREAM_FILTER_ALL = 3;

    @BuiltinConstant
    public static final long PSFS_ERR_FATAL = 0;

    @BuiltinConstant
    public static final long PSFS_FEED_ME = 1;

    @BuiltinConstant
    public static final long PSFS_PASS_ON = 2;

    @BuiltinConstant
    public static final long PSFS_FLAG_NORMAL = 0;

    @BuiltinConstant
    public static final long PSFS_FLAG_FLUSH_INC = 1;

    @BuiltinConstant
    public static final long PSFS_FLAG_FLUSH_CLOSE = 2;

    private StreamConstants() {}

    @BuiltinConstant("STDIN")
    public static Object createStdin(Context context) {
        return createStandardStream(context, 0, "stdin", "rb");
    }

    @BuiltinConstant("STDOUT")
    public static Object createStdout(Context context) {
        return createStandardStream(context, 1, "stdout", "wb");
    }

    @BuiltinConstant("STDERR")
    public static Object createStderr(Context context) {
        return createStandardStream(context, 2, "stderr", "wb");
    }

    private static PhpStream createStandardStream(Context context, int descriptor, String name, String mode) {
        PhpStream stream = new PhpStream(context, descriptor + 1, new StdioBackend(context, descriptor, true), mode);
        stream.wrapper = new PhpWrapper(context);
        stream.uri = "php://" + name;
        return stream;
    }
}
