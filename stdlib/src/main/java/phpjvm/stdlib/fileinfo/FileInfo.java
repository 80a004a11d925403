package phpjvm.stdlib.fileinfo;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.stream.Streams;

/** PHP's finfo class. */
@BuiltinClass(value = "finfo", flags = Flags.NOT_CLONEABLE | Flags.NOT_SERIALIZABLE)
public final class FileInfo extends PhpObject {
    private long defaultFlags;

    public FileInfo(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void construct(@Default("FILEINFO_NONE") long flags, @Default("null") @Nullable String magicDatabase) {
        if (magicDatabase != null && !Streams.checkPath(magicDatabase, 2).isEmpty())
            throw BuiltinErrors.newArgumentValueError(2, "must be null, because phpjvm cannot load a magic database");
        defaultFlags = flags;
    }

    @Builtin(value = "set_flags", flags = Flags.TENTATIVE)
    public @PhpType("true") boolean setFlags(long flags) {
        defaultFlags = flags;
        return true;
    }

    @Builtin(value = "file", flags = Flags.TENTATIVE)
    public @PhpType("string|false") Object file(
            String filename, @Default("FILEINFO_NONE") long flags, @Default("null") @Nullable Resource context) {
        return FileInfoFunctions.describeFile(getContext(), filename, 1, resolveFlags(flags), context);
    }

    @Builtin(value = "buffer", flags = Flags.TENTATIVE)
    public @PhpType("string|false") Object buffer(
            String string, @Default("FILEINFO_NONE") long flags, @Default("null") @Nullable Resource context) {
        if (context != null) BuiltinErrors.raiseDeprecation("The $context parameter has no effect for finfo_buffer()");
        return FileInfoFunctions.describeContent(string, resolveFlags(flags));
    }

    long resolveFlags(long flags) {
        return flags == FileInfoFunctions.FILEINFO_NONE ? defaultFlags : flags;
    }
}
