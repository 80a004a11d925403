package phpjvm.stdlib.standard.file;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.stream.WrapperRegistry;

/** The functions that query file status. The common predicates on plain files avoid a full stat(). */
public final class StatFunctions {
    private static final long QUIET = StreamConstants.STREAM_URL_STAT_QUIET;
    private static final long LINK = StreamConstants.STREAM_URL_STAT_LINK;

    private StatFunctions() {}

    private static @Nullable Stat statOrWarn(Context context, String name, long flags) {
        if (name.isEmpty()) return null;
        boolean malformed = name.indexOf('\0') >= 0;
        Stat stat = malformed ? null : Streams.of(context).stat(name, flags);
        if (stat == null && (flags & QUIET) == 0) BuiltinErrors.raiseWarning(formatFailure(name, flags == LINK));
        return stat;
    }

    public static String formatFailure(String name, boolean noFollow) {
        return name.indexOf('\0') >= 0
                ? "Filename contains null byte"
                : (noFollow ? "Lstat" : "stat") + " failed for " + name;
    }

    /**
     * Returns true for a plain path, and clears the stat cache because PHP would replace the cached entry with this
     * file.
     */
    private static boolean bypassesCache(Context context, String name) {
        Streams streams = Streams.of(context);
        if (!streams.wrappers.isPlainPath(name)) return false;
        streams.statCache.clear();
        return true;
    }

    private static Object getField(Context context, String name, Stat.Field field) {
        Stat stat = statOrWarn(context, name, 0);
        return stat == null ? (Object) false : (Object) stat.get(field);
    }

    @Builtin("file_exists")
    public static boolean fileExists(Context context, String filename) {
        if (Streams.of(context).wrappers.isPlainPath(filename))
            return OverlayFileSystem.of(context).exists(filename);
        return statOrWarn(context, filename, QUIET) != null;
    }

    @Builtin("is_file")
    public static boolean isFile(Context context, String filename) {
        if (bypassesCache(context, filename))
            return OverlayFileSystem.of(context).isFile(filename);
        Stat stat = statOrWarn(context, filename, QUIET);
        return stat != null && stat.isFile();
    }

    @Builtin("is_dir")
    public static boolean isDir(Context context, String filename) {
        if (bypassesCache(context, filename))
            return OverlayFileSystem.of(context).isDirectory(filename);
        Stat stat = statOrWarn(context, filename, QUIET);
        return stat != null && stat.isDirectory();
    }

    @Builtin("is_link")
    public static boolean isLink(Context context, String filename) {
        Stat stat = statOrWarn(context, filename, QUIET | LINK);
        return stat != null && stat.isLink();
    }

    @Builtin("is_readable")
    public static boolean isReadable(Context context, String filename) {
        return hasPermission(context, filename, 4);
    }

    @Builtin({"is_writable", "is_writeable"})
    public static boolean isWritable(Context context, String filename) {
        return hasPermission(context, filename, 2);
    }

    @Builtin("is_executable")
    public static boolean isExecutable(Context context, String filename) {
        return hasPermission(context, filename, 1);
    }

    private static boolean hasPermission(Context context, String name, int bit) {
        WrapperRegistry.Target target = Streams.of(context).wrappers.locateWrapper(name, 0);
        if (target != null && target.isPlain())
            return OverlayFileSystem.of(context).hasPermission(target.name(), bit);
        Stat stat = statOrWarn(context, name, QUIET);
        if (stat == null) return false;
        UnixSystem user = new UnixSystem();
        boolean inGroup = stat.get(Stat.Field.GID) == user.getGid();
        for (long group : Objects.requireNonNullElse(user.getGroups(), new long[0]))
            inGroup |= stat.get(Stat.Field.GID) == group;
        int shift = stat.get(Stat.Field.UID) == user.getUid() ? 6 : inGroup ? 3 : 0;
        return ((stat.get(Stat.Field.MODE) >> shift) & bit) != 0;
    }

    @Builtin("stat")
    @PhpType("array|false")
    public static Object stat(Context context, String filename) {
        Stat stat = statOrWarn(context, filename, 0);
        return stat == null ? false : stat.toArray();
    }

    @Builtin("lstat")
    @PhpType("array|false")
    public static Object lstat(Context context, String filename) {
        Stat stat = statOrWarn(context, filename, LINK);
        return stat == null ? false : stat.toArray();
    }

    @Builtin("filetype")
    @PhpType("string|false")
    public static Object filetype(Context context, String filename) {
        Stat stat = statOrWarn(context, filename, LINK);
        return stat == null ? false : stat.getTypeName();
    }

    @Builtin("filesize")
    @PhpType("int|false")
    public static Object filesize(Context context, String filename) {
        return getField(context, filename, Stat.Field.SIZE);
    }

    @Builtin("filemtime")
    @PhpType("int|false")
    public static Object filemtime(Context context, String filename) {
        return getField(context, filename, Stat.Field.MTIME);
    }

    @Builtin("fileatime")
    @PhpType("int|false")
    public static Object fileatime(Context context, String filename) {
        return getField(context, filename, Stat.Field.ATIME);
    }

    @Builtin("filectime")
    @PhpType("int|false")
    public static Object filectime(Context context, String filename) {
        return getField(context, filename, Stat.Field.CTIME);
    }

    @Builtin("fileperms")
    @PhpType("int|false")
    public static Object fileperms(Context context, String filename) {
        return getField(context, filename, Stat.Field.MODE);
    }

    @Builtin("fileinode")
    @PhpType("int|false")
    public static Object fileinode(Context context, String filename) {
        return getField(context, filename, Stat.Field.INO);
    }

    @Builtin("fileowner")
    @PhpType("int|false")
    public static Object fileowner(Context context, String filename) {
        return getField(context, filename, Stat.Field.UID);
    }

    @Builtin("filegroup")
    @PhpType("int|false")
    public static Object filegroup(Context context, String filename) {
        return getField(context, filename, Stat.Field.GID);
    }

    @Builtin("clearstatcache")
    public static void clearstatcache(
            Context context, @Default("false") boolean clearRealpathCache, @Default("\"\"") String filename) {
        Streams.checkPath(filename, 2);
        Streams.of(context).statCache.clear();
    }

    @Builtin("realpath")
    @PhpType("string|false")
    public static Object realpath(Context context, String path) {
        return HandleFunctions.toValueOrFalse(
                OverlayFileSystem.of(context).resolveRealPath(Streams.checkPath(path, 1)));
    }

    /** Real paths are not cached. */
    @Builtin("realpath_cache_size")
    public static long realpathCacheSize() {
        return 0;
    }

    @Builtin("realpath_cache_get")
    public static PhpArray realpathCacheGet() {
        return PhpArray.EMPTY;
    }

    @Builtin("diskfreespace")
    @PhpType("float|false")
    public static Object diskfreespace(Context context, String directory) {
        return getDiskSpace(context, directory, true);
    }

    @Builtin("disk_free_space")
    @PhpType("float|false")
    public static Object diskFreeSpace(Context context, String directory) {
        return getDiskSpace(context, directory, true);
    }

    @Builtin("disk_total_space")
    @PhpType("float|false")
    public static Object diskTotalSpace(Context context, String directory) {
        return getDiskSpace(context, directory, false);
    }

    private static Object getDiskSpace(Context context, String directory, boolean free) {
        if (Streams.checkPath(directory, 1).isEmpty()) return false;
        try {
            FileStore disk = Files.getFileStore(OverlayFileSystem.of(context).resolveOnDisk(directory));
            return (double) (free ? disk.getUsableSpace() : disk.getTotalSpace());
        } catch (IOException e) {
            if (!OsError.getReason(e).equals(OsError.NOT_A_DIRECTORY)) BuiltinErrors.raiseWarning(OsError.getReason(e));
            return false;
        }
    }
}
