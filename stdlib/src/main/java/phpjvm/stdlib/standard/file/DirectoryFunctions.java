package phpjvm.stdlib.standard.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.disk.Glob;
import phpjvm.stdlib.standard.disk.GlobPattern;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.DirectoryBackend;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.string.Locales;

/** The functions that read directories or change the working directory. */
public final class DirectoryFunctions {
    @BuiltinConstant
    public static final long SCANDIR_SORT_ASCENDING = 0;

    @BuiltinConstant
    public static final long SCANDIR_SORT_DESCENDING = 1;

    @BuiltinConstant
    public static final long SCANDIR_SORT_NONE = 2;

    @BuiltinConstant
    public static final long FNM_PATHNAME = 1;

    @BuiltinConstant
    public static final long FNM_NOESCAPE = 2;

    @BuiltinConstant
    public static final long FNM_PERIOD = 4;

    @BuiltinConstant
    public static final long FNM_CASEFOLD = 16;

    private DirectoryFunctions() {}

    /** The most recently opened directory, which is the default for an omitted handle argument. */
    public static final class DefaultDirectory implements Traceable, RequestSnapshot.Restorable {
        private @Nullable PhpStream stream;

        public DefaultDirectory(Context context) {}

        @Override
        public Runnable captureState(RequestSnapshot checkpoint) {
            return () -> {
                checkpoint.transferOwnership(stream, null);
                stream = null;
            };
        }

        void setStream(@Nullable PhpStream newStream) {
            PhpStream old = stream;
            RefCounts.retain(newStream);
            stream = newStream;
            RefCounts.release(old);
        }

        @Override
        public void forEachOwned(ReferenceVisitor visitor) {
            visitor.visit(stream);
        }
    }

    private static PhpStream openDirectory(Context phpContext, String directory, @Nullable Resource context)
            throws IOException {
        Streams streams = Streams.of(phpContext);
        try {
            return streams.openDirectory(Streams.checkPath(directory, 1), streams.resolveStreamContext(context));
        } catch (IOException e) {
            BuiltinErrors.raiseWarning(directory, "Failed to open directory: " + OsError.getReason(e));
            throw e;
        }
    }

    private static PhpStream resolveHandle(Context context, @Nullable Resource argument) {
        if (argument == null)
            BuiltinErrors.raiseDeprecation(
                    "Passing null is deprecated, instead the last opened directory stream should be provided");
        Resource resource = argument != null ? argument : context.getState(DefaultDirectory.class).stream;
        if (resource == null) throw Errors.newTypeError("No resource supplied");
        PhpStream stream = PhpStream.of(resource, 1);
        if (stream.backend instanceof DirectoryBackend) return stream;
        throw BuiltinErrors.newArgumentTypeError(1, "must be a valid Directory resource");
    }

    @Builtin("opendir")
    @PhpType("")
    public static Object opendir(Context phpContext, String directory, @Default("null") @Nullable Resource context) {
        if (directory.isEmpty()) return false;
        try {
            PhpStream stream = openDirectory(phpContext, directory, context);
            phpContext.getState(DefaultDirectory.class).setStream(stream);
            return stream;
        } catch (IOException _) {
            return false;
        }
    }

    @Builtin("dir")
    @PhpType("Directory|false")
    public static Object dir(Context phpContext, String directory, @Default("null") @Nullable Resource context) {
        if (!(opendir(phpContext, directory, context) instanceof PhpStream stream)) return false;
        PhpObject object = new PhpObject(phpContext.prepareBuiltinClass("Directory"));
        object.setPropertyUnchecked("path", directory);
        object.setPropertyUnchecked("handle", stream);
        return object;
    }

    @Builtin("readdir")
    @PhpType("string|false")
    public static Object readdir(Context context, @Default("null") @Nullable Resource dirHandle) {
        return HandleFunctions.toValueOrFalse(
                ((DirectoryBackend) resolveHandle(context, dirHandle).backend).readEntry());
    }

    @Builtin("rewinddir")
    public static void rewinddir(Context context, @Default("null") @Nullable Resource dirHandle) {
        resolveHandle(context, dirHandle).seek(0, PhpStream.SET);
    }

    @Builtin("closedir")
    public static void closedir(Context context, @Default("null") @Nullable Resource dirHandle) {
        PhpStream stream = resolveHandle(context, dirHandle);
        stream.close();
        DefaultDirectory latest = context.getState(DefaultDirectory.class);
        if (latest.stream == stream) latest.setStream(null);
    }

    @Builtin("scandir")
    @PhpType("array|false")
    public static Object scandir(
            Context phpContext,
            String directory,
            @Default("SCANDIR_SORT_ASCENDING") long sortingOrder,
            @Default("null") @Nullable Resource context) {
        if (directory.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        List<String> names = new ArrayList<>();
        PhpStream stream = null;
        try {
            stream = RefCounts.retainAndGet(openDirectory(phpContext, directory, context));
            DirectoryBackend entries = (DirectoryBackend) stream.backend;
            for (String name = entries.readEntry(); name != null; name = entries.readEntry()) names.add(name);
        } catch (IOException e) {
            BuiltinErrors.raiseWarning("(errno " + OsError.getErrno(e) + "): " + OsError.getReason(e));
            return false;
        } finally {
            RefCounts.release(stream);
        }
        if (sortingOrder != SCANDIR_SORT_NONE)
            names.sort(sortingOrder == SCANDIR_SORT_ASCENDING ? null : Collections.reverseOrder());
        return PhpArray.of(names.toArray());
    }

    @Builtin("glob")
    @PhpType("array|false")
    public static Object glob(Context context, String pattern, @Default("0") long flags) {
        if (isTooLong("Pattern", Streams.checkPath(pattern, 1))) return false;
        if ((flags & ~Glob.GLOB_AVAILABLE_FLAGS) != 0) {
            BuiltinErrors.raiseWarning("At least one of the passed flags is invalid or not supported on this platform");
            return false;
        }
        List<String> paths = Glob.findMatches(OverlayFileSystem.of(context), pattern, flags);
        return paths == null ? false : PhpArray.of(paths.toArray());
    }

    @Builtin("fnmatch")
    public static boolean fnmatch(Context context, String pattern, String filename, @Default("0") long flags) {
        Streams.checkPath(pattern, 1);
        if (isTooLong("Filename", Streams.checkPath(filename, 2)) || isTooLong("Pattern", pattern)) return false;
        if (matchesPattern(pattern, filename, flags, false)) return true;
        // In a UTF-8 locale the C library also matches by character, if both strings are well-formed.
        return !Ascii.isAscii(pattern + filename)
                && Locales.isUtf8(context)
                && Utf8.isValid(pattern, 0)
                && Utf8.isValid(filename, 0)
                && matchesPattern(Bytes.toJava(pattern), Bytes.toJava(filename), flags, true);
    }

    private static boolean matchesPattern(String pattern, String filename, long flags, boolean decoded) {
        boolean ignoresCase = (flags & FNM_CASEFOLD) != 0;
        return new GlobPattern(
                        decoded && ignoresCase ? pattern.toLowerCase(Locale.ROOT) : pattern,
                        (flags & FNM_NOESCAPE) == 0,
                        (flags & FNM_PATHNAME) != 0,
                        (flags & FNM_PERIOD) != 0,
                        ignoresCase)
                .matches(decoded && ignoresCase ? filename.toLowerCase(Locale.ROOT) : filename);
    }

    private static boolean isTooLong(String label, String path) {
        if (path.length() < OverlayFileSystem.MAX_PATH_LENGTH) return false;
        BuiltinErrors.raiseWarning(
                label + " exceeds the maximum allowed length of " + OverlayFileSystem.MAX_PATH_LENGTH + " characters");
        return true;
    }

    @Builtin("getcwd")
    @PhpType("string|false")
    public static Object getcwd(Context context) {
        return OverlayFileSystem.of(context).isDirectory(".")
                ? NativePaths.toBytes(context.host.workingDirectory)
                : false;
    }

    @Builtin("chdir")
    public static boolean chdir(Context context, String directory) {
        OverlayFileSystem files = OverlayFileSystem.of(context);
        try {
            // A stat() of "directory/." requires the same search permission as chdir().
            files.stat(Streams.checkPath(directory, 1).isEmpty() ? "" : directory + "/.", false);
            String real = files.resolveRealPath(directory);
            if (real == null || !files.isDirectory(real)) throw new OsError(OsError.NOT_A_DIRECTORY);
            context.host.workingDirectory = NativePaths.toPath(real);
        } catch (IOException e) {
            BuiltinErrors.raiseWarning(OsError.getReason(e) + " (errno " + OsError.getErrno(e) + ")");
            return false;
        }
        Streams.of(context).statCache.clear();
        return true;
    }
}
