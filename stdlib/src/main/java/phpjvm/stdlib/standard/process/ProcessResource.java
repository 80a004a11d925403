package phpjvm.stdlib.standard.process;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** The resource that proc_open() returns, and the functions that operate on it. */
public final class ProcessResource extends Resource {
    private static final String TYPE = "process";
    private static final int PRIO_PROCESS = 0;

    private final ChildProcess child;
    private final String command;

    /** The parent's pipe ends, which are closed with this resource. */
    private final List<PhpStream> pipes = new ArrayList<>();

    private boolean waitsOnClose;

    ProcessResource(Context context, ChildProcess child, String command, Collection<PhpStream> ends) {
        super(context);
        this.child = child;
        this.command = command;
        for (PhpStream end : ends) pipes.add(RefCounts.retainAndGet(end));
    }

    @Override
    protected String getOpenTypeName() {
        return TYPE;
    }

    @Override
    protected void onClose() {
        while (!pipes.isEmpty()) {
            PhpStream pipe = pipes.removeFirst();
            try {
                pipe.close();
            } finally {
                pipe.release();
            }
        }
        if (!waitsOnClose) child.detachIfRunning();
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (PhpStream pipe : pipes) visitor.visit(pipe);
    }

    private static ProcessResource of(Resource argument) {
        if (argument instanceof ProcessResource process && !process.isClosed()) return process;
        throw Streams.createInvalidResourceError(TYPE);
    }

    @Builtin("proc_close")
    public static long procClose(Context context, Resource process) {
        ProcessResource resource = of(process);
        resource.waitsOnClose = true;
        resource.close();
        return resource.child.waitForExit(context);
    }

    @Builtin("proc_terminate")
    public static boolean procTerminate(Resource process, @Default("15") long signal) {
        return of(process).child.sendSignal(signal);
    }

    @Builtin("proc_get_status")
    public static PhpArray procGetStatus(Context context, Resource process) {
        ProcessResource resource = of(process);
        ChildProcess child = resource.child;
        boolean running = child.pollStatus();
        if (!running) Streams.of(context).statCache.clear();
        PhpArray status = new PhpArray();
        status.put("command", resource.command);
        status.put("pid", (Object) (long) child.pid);
        status.put("cached", child.getExitCode() >= 0);
        status.put("running", running);
        status.put("signaled", child.getTerminationSignal() != 0);
        status.put("stopped", child.getStopSignal() != 0);
        status.put("exitcode", (Object) (long) child.getExitCode());
        status.put("termsig", (Object) (long) child.getTerminationSignal());
        status.put("stopsig", (Object) (long) child.getStopSignal());
        return status;
    }

    /** On Linux the priority belongs to the calling thread, which runs the script, and its children inherit it. */
    @Builtin("proc_nice")
    public static boolean procNice(long priority) {
        int current = (int) Libc.callUnchecked("getpriority", PRIO_PROCESS, 0).value();
        long target = Math.clamp(current + (long) (int) priority, -20, 19);
        if ((int) Libc.callUnchecked("setpriority", PRIO_PROCESS, 0, target).value() == 0) return true;
        BuiltinErrors.raiseWarning("Only a super user may attempt to increase the priority of a process");
        return false;
    }
}
