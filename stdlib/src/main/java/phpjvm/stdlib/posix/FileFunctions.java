package phpjvm.stdlib.posix;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Umask;
import phpjvm.stdlib.standard.file.DirectoryFunctions;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** The posix functions for files and terminals. */
public final class FileFunctions {
    private static final int EBADF = 9;
    private static final int ENOTTY = 25;

    private FileFunctions() {}

    private static String resolvePath(Context context, String path) {
        return Streams.checkPath(path, 1).isEmpty() ? "" : context.host.toAbsolutePath(path);
    }

    /** Returns the descriptor of a stream or number, or -1. */
    private static int resolveDescriptor(Context context, Object argument) {
        try {
            if (argument instanceof Resource)
                return PhpStream.of(argument, 1).castToDescriptor().getNumber();
            long number = Values.toInt(argument);
            if (number < 0 || number > 2) return number == (int) number ? (int) number : -1;
            Descriptor standard = Streams.of(context).stdio.findDescriptor((int) number);
            return standard == null ? -1 : standard.getNumber();
        } catch (IOException _) {
            return -1;
        }
    }

    @Builtin("posix_isatty")
    public static boolean isTerminal(Context context, @PhpType("") Object fileDescriptor) {
        // A stream answers without a native call, which console libraries would otherwise pay for at start-up.
        if (fileDescriptor instanceof Resource)
            return PhpStream.of(fileDescriptor, 1).backend.isTerminal() || LastError.recordErrno(context, ENOTTY);
        int number = resolveDescriptor(context, fileDescriptor);
        return Descriptor.ofBorrowed(number).isTerminal()
                || LastError.recordErrno(context, number < 0 ? EBADF : ENOTTY);
    }

    @Builtin("posix_ttyname")
    @PhpType("string|false")
    public static Object getTerminalName(Context context, @PhpType("") Object fileDescriptor) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment name = arena.allocate(OverlayFileSystem.MAX_PATH_LENGTH);
            int errno = (int)
                    Libc.callUnchecked("ttyname_r", resolveDescriptor(context, fileDescriptor), name, name.byteSize())
                            .value();
            return errno == 0 ? Libc.readString(name.address()) : LastError.recordErrno(context, errno);
        }
    }

    @Builtin("posix_ctermid")
    @PhpType("string|false")
    public static Object getControllingTerminal() {
        return Libc.readString(Libc.callUnchecked("ctermid", 0).value());
    }

    @Builtin("posix_getcwd")
    @PhpType("string|false")
    public static Object getWorkingDirectory(Context context) {
        return DirectoryFunctions.getcwd(context);
    }

    @Builtin("posix_mkfifo")
    public static boolean createFifo(Context context, String filename, long permissions) {
        Umask umask = Umask.of(context);
        String path = resolvePath(context, filename);
        if (!umask.isChanged()) return LastError.tryCall(context, "mkfifo", path, permissions);
        long mode = permissions & ~umask.getMask();
        return LastError.tryCall(context, "mkfifo", path, mode) && LastError.tryCall(context, "chmod", path, mode);
    }

    @Builtin("posix_access")
    public static boolean checkAccess(Context context, String filename, @Default("0") long flags) {
        return LastError.tryCall(context, "access", resolvePath(context, filename), flags);
    }

    @Builtin("posix_eaccess")
    public static boolean checkEffectiveAccess(Context context, String filename, @Default("0") long flags) {
        if (filename.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        // An absolute path ignores the directory descriptor; the last argument is AT_EACCESS.
        return LastError.tryCall(
                context, "faccessat", -1, resolvePath(context, filename), flags, OsConstants.DARWIN ? 0x10 : 0x200);
    }

    @Builtin("posix_pathconf")
    @PhpType("int|false")
    public static Object getPathConfiguration(Context context, String path, long name) {
        if (path.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        return LastError.callOrFalse(context, "pathconf", resolvePath(context, path), name);
    }

    @Builtin("posix_fpathconf")
    @PhpType("int|false")
    public static Object getDescriptorConfiguration(Context context, @PhpType("") Object fileDescriptor, long name) {
        return LastError.callOrFalse(context, "fpathconf", resolveDescriptor(context, fileDescriptor), name);
    }
}
