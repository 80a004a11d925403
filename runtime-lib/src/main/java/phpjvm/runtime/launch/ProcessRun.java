package phpjvm.runtime.launch;

import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.Output;

/** Runs the main script of the process. */
public final class ProcessRun extends Thread {
    private static final long MAX_FLUSH_MILLIS = 500;

    private final Output output;

    private ProcessRun(Output output) {
        super("flush");
        this.output = output;
    }

    /** Returns the exit code. If a signal terminates the process, a shutdown hook flushes the buffered output. */
    public static int runScript(Context context, String path) throws InterruptedException {
        ProcessRun hook = new ProcessRun(context.output);
        Runtime.getRuntime().addShutdownHook(hook);
        int exitCode = new Execution(context, path).runAndWait();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            hook.join();
        }
        return exitCode;
    }

    @Override
    public void run() {
        // The flush blocks for as long as the pipe is full, which must not keep the process alive.
        Thread flusher = Thread.ofPlatform().daemon().start(output::flushInBackground);
        try {
            flusher.join(MAX_FLUSH_MILLIS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
