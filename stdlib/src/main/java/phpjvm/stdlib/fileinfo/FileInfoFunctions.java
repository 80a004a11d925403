package phpjvm.stdlib.fileinfo;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.file.StatFunctions;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** The functions of the fileinfo extension. */
public final class FileInfoFunctions {
    @BuiltinConstant
    public static final long FILEINFO_NONE = 0;

    @BuiltinConstant
    public static final long FILEINFO_SYMLINK = 2;

    @BuiltinConstant
    public static final long FILEINFO_MIME = 1040;

    @BuiltinConstant
    public static final long FILEINFO_MIME_TYPE = 16;

    @BuiltinConstant
    public static final long FILEINFO_MIME_ENCODING = 1024;

    @BuiltinConstant
    public static final long FILEINFO_DEVICES = 8;

    @BuiltinConstant
    public static final long FILEINFO_CONTINUE = 32;

    @BuiltinConstant
    public static final long FILEINFO_PRESERVE_ATIME = 128;

    @BuiltinConstant
    public static final long FILEINFO_RAW = 256;

    private FileInfoFunctions() {}

    @Builtin("finfo_open")
    public static @PhpType("finfo|false") Object finfoOpen(
            Context context, @Default("FILEINFO_NONE") long flags, @Default("null") @Nullable String magicDatabase) {
        FileInfo finfo = new FileInfo(context.prepareBuiltinClass("finfo"));
        finfo.construct(flags, magicDatabase);
        return finfo;
    }

    @Builtin(value = "finfo_close", deprecated = "since 8.5, as finfo objects are freed automatically")
    public static @PhpType("true") boolean finfoClose(FileInfo finfo) {
        return true;
    }

    @Builtin("finfo_set_flags")
    public static @PhpType("true") boolean finfoSetFlags(FileInfo finfo, long flags) {
        return finfo.setFlags(flags);
    }

    @Builtin("finfo_file")
    public static @PhpType("string|false") Object finfoFile(
            Context phpContext,
            FileInfo finfo,
            String filename,
            @Default("FILEINFO_NONE") long flags,
            @Default("null") @Nullable Resource context) {
        return describeFile(phpContext, filename, 2, finfo.resolveFlags(flags), context);
    }

    @Builtin("finfo_buffer")
    public static @PhpType("string|false") Object finfoBuffer(
            FileInfo finfo,
            String string,
            @Default("FILEINFO_NONE") long flags,
            @Default("null") @Nullable Resource context) {
        return finfo.buffer(string, flags, context);
    }

    @Builtin("mime_content_type")
    public static @PhpType("string|false") Object mimeContentType(Context context, @PhpType("") Object filename) {
        if (filename instanceof String path) return describeFile(context, path, 1, FILEINFO_MIME_TYPE, null);
        if (!(filename instanceof Resource)) throw BuiltinErrors.newArgumentTypeError(1, "resource|string", filename);
        PhpStream stream = PhpStream.of(filename, 1);
        long position = stream.getPosition();
        stream.seek(0, PhpStream.SET);
        String bytes = stream.readAll(MimeTypes.MAX_LENGTH);
        stream.seek(position, PhpStream.SET);
        return describeContent(bytes, FILEINFO_MIME_TYPE);
    }

    /** Describes the file {@code filename}, which is the built-in's argument number {@code argument}. */
    static Object describeFile(Context context, String filename, int argument, long flags, @Nullable Resource options) {
        if (Streams.checkPath(filename, argument).isEmpty())
            throw BuiltinErrors.newArgumentValueError(argument, "must not be empty");
        if (StatFunctions.isDir(context, filename)) return "directory";
        String bytes = Streams.of(context).readFileOrWarn(filename, MimeTypes.MAX_LENGTH, options);
        return bytes == null ? (Object) false : describeContent(bytes, flags);
    }

    static String describeContent(String bytes, long flags) {
        if ((flags & FILEINFO_MIME) == 0)
            throw Errors.newValueError(
                    "phpjvm does not describe files in words: pass FILEINFO_MIME_TYPE, FILEINFO_MIME_ENCODING or FILEINFO_MIME as $flags");
        String encoding = TextEncodings.detectEncoding(bytes);
        if ((flags & FILEINFO_MIME_TYPE) == 0) return encoding;
        String type = MimeTypes.detectType(bytes, encoding);
        return (flags & FILEINFO_MIME_ENCODING) == 0 ? type : type + "; charset=" + encoding;
    }
}
