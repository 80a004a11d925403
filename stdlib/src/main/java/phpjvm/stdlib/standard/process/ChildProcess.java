package phpjvm.stdlib.standard.process;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import phpjvm.runtime.Context;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.os.Poller;
import phpjvm.stdlib.standard.stream.Blocking;
import phpjvm.stdlib.standard.stream.Streams;

/** A process that a context has started, with its wait status. */
final class ChildProcess {
    private static final int WNOHANG = 1;
    private static final int WUNTRACED = 2;
    private static final int STOPPED = 0x7f;

    /** The wait status of a process that is running, or that another part of the JVM has reaped. */
    private static final int UNKNOWN = -1;

    /** Processes whose resource was closed while they ran. They are reaped when the next process starts. */
    private static final Queue<ChildProcess> DETACHED = new ConcurrentLinkedQueue<>();

    final int pid;
    private final List<OutputCopier> copiers;
    private int status = UNKNOWN;
    private boolean terminated;

    ChildProcess(int pid, List<OutputCopier> copiers) {
        this.pid = pid;
        this.copiers = copiers;
    }

    /** Updates the wait status without blocking. Returns true while the process has not terminated. */
    boolean pollStatus() {
        if (!terminated) callWaitpid(WNOHANG | WUNTRACED);
        return !terminated;
    }

    private void callWaitpid(int options) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment result = arena.allocate(ValueLayout.JAVA_INT);
            status = Libc.callInt("waitpid", pid, result, options) == 0 ? UNKNOWN : result.get(ValueLayout.JAVA_INT, 0);
            terminated = status != UNKNOWN && getStopSignal() == 0;
        } catch (OsError _) {
            terminated = true;
        }
        if (terminated) for (OutputCopier copier : copiers) copier.copyAvailable();
    }

    /** Waits for termination. Returns the exit code, or the wait status if a signal ended the process. */
    int waitForExit(Context context) {
        context.output.flush();
        long start = System.nanoTime();
        try {
            if (!terminated && Blocking.mayBlockInNativeCode(context)) callWaitpid(0);
            while (pollStatus()) Poller.sleepBeforeRetry(start);
        } catch (OsError _) {
            return UNKNOWN;
        } finally {
            detachIfRunning();
        }
        Streams.of(context).statCache.clear();
        return getExitCode() >= 0 ? getExitCode() : status;
    }

    /** Returns the exit code, or -1 if the process has not exited normally. */
    int getExitCode() {
        return status != UNKNOWN && (status & STOPPED) == 0 ? status >> 8 & 0xff : -1;
    }

    /** Returns the signal that terminated the process, or 0. */
    int getTerminationSignal() {
        return status == UNKNOWN || (status & STOPPED) == STOPPED ? 0 : status & STOPPED;
    }

    /** Returns the signal that stopped the process since the previous poll, or 0. */
    int getStopSignal() {
        return status != UNKNOWN && (status & 0xff) == STOPPED ? status >> 8 & 0xff : 0;
    }

    /** Returns false on failure, or if the process has been reaped, after which its id may be reused. */
    boolean sendSignal(long signal) {
        return !terminated && (int) Libc.callUnchecked("kill", pid, signal).value() == 0;
    }

    /** Gives up the wait status, so that the process does not remain a zombie. */
    void detachIfRunning() {
        if (!pollStatus()) return;
        terminated = true;
        DETACHED.add(new ChildProcess(pid, List.of()));
    }

    static void reapDetached() {
        for (int count = DETACHED.size(); count > 0; count--) {
            ChildProcess process = DETACHED.poll();
            if (process != null && process.pollStatus()) DETACHED.add(process);
        }
    }
}
