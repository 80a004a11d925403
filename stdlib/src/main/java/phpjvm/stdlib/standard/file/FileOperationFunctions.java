package phpjvm.stdlib.standard.file;

import java.io.IOException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.disk.TempFiles;
import phpjvm.stdlib.standard.disk.Umask;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.PlainWrapper;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.stream.WrapperRegistry;
import phpjvm.stdlib.standard.string.PathFunctions;

/** The functions that create, rename and delete files and change their metadata. */
public final class FileOperationFunctions {
    private static final int MAX_PREFIX_LENGTH = 63;

    private FileOperationFunctions() {}

    /** Clears the stat cache and returns the wrapper of {@code name}, or null after a warning. */
    private static WrapperRegistry.@Nullable Target locateForUpdate(Context context, String name, int argument) {
        Streams streams = Streams.of(context);
        streams.statCache.clear();
        WrapperRegistry.Target target = streams.wrappers.locateWrapper(Streams.checkPath(name, argument), 0);
        if (target == null) BuiltinErrors.raiseWarning("Unable to locate stream wrapper");
        return target;
    }

    @Builtin("unlink")
    public static boolean unlink(Context phpContext, String filename, @Default("null") @Nullable Resource context) {
        WrapperRegistry.Target target = locateForUpdate(phpContext, filename, 1);
        return target != null
                && target.wrapper().unlink(target.name(), Streams.of(phpContext).resolveStreamContext(context));
    }

    @Builtin("rename")
    public static boolean rename(
            Context phpContext, String from, String to, @Default("null") @Nullable Resource context) {
        WrapperRegistry.Target source = locateForUpdate(phpContext, from, 1);
        WrapperRegistry.Target target = locateForUpdate(phpContext, to, 2);
        if (source == null || target == null) return false;
        if (source.wrapper() == target.wrapper() || !source.wrapper().canRename())
            return source.wrapper()
                    .rename(source.name(), target.name(), Streams.of(phpContext).resolveStreamContext(context));
        BuiltinErrors.raiseWarning("Cannot rename a file across wrapper types");
        return false;
    }

    @Builtin("mkdir")
    public static boolean mkdir(
            Context phpContext,
            String directory,
            @Default("0777") long permissions,
            @Default("false") boolean recursive,
            @Default("null") @Nullable Resource context) {
        WrapperRegistry.Target target = locateForUpdate(phpContext, directory, 1);
        return target != null
                && target.wrapper()
                        .createDirectory(
                                target.name(),
                                permissions,
                                recursive,
                                Streams.of(phpContext).resolveStreamContext(context));
    }

    @Builtin("rmdir")
    public static boolean rmdir(Context phpContext, String directory, @Default("null") @Nullable Resource context) {
        WrapperRegistry.Target target = locateForUpdate(phpContext, directory, 1);
        return target != null
                && target.wrapper()
                        .removeDirectory(target.name(), Streams.of(phpContext).resolveStreamContext(context));
    }

    private static boolean changeMetadata(Context context, String name, long option, Object value) {
        WrapperRegistry.Target target = locateForUpdate(context, name, 1);
        return target != null && target.wrapper().changeMetadata(target.name(), option, value);
    }

    @Builtin("touch")
    public static boolean touch(
            Context context,
            String filename,
            @Default("null") @Nullable Long mtime,
            @Default("null") @Nullable Long atime) {
        if (filename.isEmpty()) return false;
        if (mtime == null && atime != null)
            throw BuiltinErrors.newArgumentValueError(2, "cannot be null when argument #3 ($atime) is an integer");
        PhpArray times = mtime == null ? PhpArray.EMPTY : PhpArray.of(mtime, atime == null ? mtime : atime);
        return changeMetadata(context, filename, StreamConstants.STREAM_META_TOUCH, times);
    }

    @Builtin("chmod")
    public static boolean chmod(Context context, String filename, long permissions) {
        return changeMetadata(context, filename, StreamConstants.STREAM_META_ACCESS, permissions);
    }

    @Builtin("chown")
    public static boolean chown(Context context, String filename, @PhpType("string|int") Object user) {
        return changeMetadata(
                context,
                filename,
                user instanceof Long ? StreamConstants.STREAM_META_OWNER : StreamConstants.STREAM_META_OWNER_NAME,
                user);
    }

    @Builtin("chgrp")
    public static boolean chgrp(Context context, String filename, @PhpType("string|int") Object group) {
        return changeMetadata(
                context,
                filename,
                group instanceof Long ? StreamConstants.STREAM_META_GROUP : StreamConstants.STREAM_META_GROUP_NAME,
                group);
    }

    @Builtin("lchown")
    public static boolean lchown(Context context, String filename, @PhpType("string|int") Object user) {
        WrapperRegistry.Target target = locateForUpdate(context, filename, 1);
        if (target == null) return false;
        return target.wrapper() instanceof PlainWrapper plain
                ? plain.changeOwner(target.name(), false, user, false)
                : chown(context, filename, user);
    }

    @Builtin("lchgrp")
    public static boolean lchgrp(Context context, String filename, @PhpType("string|int") Object group) {
        WrapperRegistry.Target target = locateForUpdate(context, filename, 1);
        if (target == null) return false;
        return target.wrapper() instanceof PlainWrapper plain
                ? plain.changeOwner(target.name(), true, group, false)
                : chgrp(context, filename, group);
    }

    @Builtin("umask")
    public static long umask(Context context, @Default("null") @Nullable Long mask) {
        return mask == null ? Umask.of(context).getMask() : Umask.of(context).setMask(mask.intValue() & 0777);
    }

    @Builtin("symlink")
    public static boolean symlink(Context context, String target, String link) {
        return createLink(context, target, link, true);
    }

    @Builtin("link")
    public static boolean link(Context context, String target, String link) {
        return createLink(context, target, link, false);
    }

    private static boolean createLink(Context context, String target, String link, boolean symbolic) {
        OverlayFileSystem files = OverlayFileSystem.of(context);
        Streams.checkPath(target, 1);
        Streams.checkPath(link, 2);
        Streams.of(context).statCache.clear();
        try {
            if (target.isEmpty()) throw new OsError(OsError.NOT_FOUND);
            // A Path cannot represent repeated or trailing slashes.
            if (symbolic && (target.contains("//") || target.endsWith("/")))
                Libc.callInt("symlink", target, NativePaths.toBytes(files.resolveForWriting(link)));
            else if (symbolic) Files.createSymbolicLink(files.resolveForWriting(link), NativePaths.toPath(target));
            else Files.createLink(files.resolveForWriting(link), files.resolveOnDisk(target));
            return true;
        } catch (IOException e) {
            return reportFailure(OsError.toPathResolutionError(e));
        }
    }

    private static boolean reportFailure(IOException failure) {
        BuiltinErrors.raiseWarning(OsError.getReason(failure));
        return false;
    }

    @Builtin("readlink")
    @PhpType("string|false")
    public static Object readlink(Context context, String path) {
        try {
            return OverlayFileSystem.of(context).readLink(Streams.checkPath(path, 1));
        } catch (IOException e) {
            return reportFailure(e);
        }
    }

    @Builtin("linkinfo")
    @PhpType("int|false")
    public static Object linkinfo(Context context, String path) {
        try {
            return OverlayFileSystem.of(context)
                    .stat(Streams.checkPath(path, 1), true)
                    .get(Stat.Field.DEV);
        } catch (IOException e) {
            reportFailure(e);
            return -1L;
        }
    }

    @Builtin("tempnam")
    @PhpType("string|false")
    public static Object tempnam(Context context, String directory, String prefix) {
        Streams.checkPath(directory, 1);
        String base = PathFunctions.basename(Streams.checkPath(prefix, 2), "");
        String start = base.substring(0, Math.min(base.length(), MAX_PREFIX_LENGTH));
        try {
            return TempFiles.createFile(
                    context, directory.isEmpty() ? TempFiles.getTempDirectory(context) : directory, start);
        } catch (IOException _) {
            if (directory.isEmpty()) return false;
            BuiltinErrors.raiseNotice("file created in the system's temporary directory");
            return tempnam(context, "", prefix);
        }
    }

    @Builtin("sys_get_temp_dir")
    public static String sysGetTempDir(Context context) {
        return TempFiles.getTempDirectory(context);
    }
}
