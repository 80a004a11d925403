package phpjvm.stdlib.standard.stream;

import phpjvm.runtime.Context;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.os.Poller;

/** flock(). A lock belongs to an open file, so it excludes other contexts of the JVM like other processes. */
public final class FileLocks {
    private FileLocks() {}

    /** Applies PHP's {@code operation}: LOCK_SH, LOCK_EX or LOCK_UN, optionally with LOCK_NB. */
    public static StreamBackend.LockResult applyOperation(Context context, Descriptor descriptor, long operation) {
        long kind = operation & StreamConstants.LOCK_UN;
        int systemOperation = kind == StreamConstants.LOCK_UN
                ? OsConstants.LOCK_UN
                : kind == StreamConstants.LOCK_SH ? OsConstants.LOCK_SH : OsConstants.LOCK_EX;
        int number = descriptor.getNumber();
        long start = System.nanoTime();
        try {
            while (Descriptor.callNonBlocking("flock", number, systemOperation | OsConstants.LOCK_NB) < 0) {
                if ((operation & StreamConstants.LOCK_NB) != 0) return StreamBackend.LockResult.WOULD_BLOCK;
                context.output.flush();
                if (Blocking.mayBlockInNativeCode(context)) Libc.callInt("flock", number, systemOperation);
                else Poller.sleepBeforeRetry(start);
            }
            return StreamBackend.LockResult.DONE;
        } catch (OsError _) {
            return StreamBackend.LockResult.FAILED;
        }
    }
}
