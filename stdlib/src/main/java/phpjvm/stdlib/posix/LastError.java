package phpjvm.stdlib.posix;

import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.Blocking;

/** The errno value that posix_get_last_error() returns, and the calls that record it. */
public final class LastError implements RequestSnapshot.Restorable {
    private static final int EPERM = 1;

    private long errno;

    public LastError(Context context) {}

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        return () -> errno = 0;
    }

    /** Records {@code errno} and returns false. */
    static boolean recordErrno(Context context, int errno) {
        context.getState(LastError.class).errno = errno;
        return false;
    }

    /** Calls a function that returns an int, and returns that; or records errno and returns false. */
    static Object callOrFalse(Context context, String function, Object... arguments) {
        try {
            return (long) Libc.callInt(function, arguments);
        } catch (OsError e) {
            return recordErrno(context, OsError.getErrno(e));
        }
    }

    static boolean tryCall(Context context, String function, Object... arguments) {
        return callOrFalse(context, function, arguments) instanceof Long;
    }

    /** Like {@link #tryCall}, for a function that changes the state of the whole process. */
    static boolean tryChangeProcess(Context context, String function, Object... arguments) {
        return Blocking.mayBlockInNativeCode(context)
                ? tryCall(context, function, arguments)
                : recordErrno(context, EPERM);
    }

    @Builtin({"posix_get_last_error", "posix_errno"})
    public static long getLastError(Context context) {
        return context.getState(LastError.class).errno;
    }

    @Builtin("posix_strerror")
    public static String describeError(long errorCode) {
        return Libc.describeError((int) errorCode);
    }
}
