package phpjvm.runtime;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCountVerifier;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.unit.UnitTable;
import phpjvm.runtime.value.Bytes;

/** One execution of a script, from defining the superglobals to the exit code. */
public final class Execution implements Runnable {
    /** The exit code after an internal error of phpjvm: EX_SOFTWARE in sysexits.h. */
    public static final int INTERNAL_ERROR = 70;

    /** A script that finishes within this time cannot exhaust the heap, and does not need the large memory reserve. */
    private static final long SHORT_RUN_MILLIS = 100;

    /** Bounds the time for which output stays in the buffer while a script computes. */
    private static final long FLUSH_INTERVAL_MILLIS = 20;

    private final Context context;
    private final @Nullable String path;
    private final @Nullable Runnable prologue;
    private int exitCode = INTERNAL_ERROR;
    private @Nullable Throwable internalError;

    /** {@code path} is the canonical path of a file that the context's program can load. */
    public Execution(Context context, String path) {
        this(context, path, null);
    }

    /**
     * {@code prologue} runs after the superglobals are defined and before the script. If {@code path} is null, only the
     * prologue runs.
     */
    public Execution(Context context, @Nullable String path, @Nullable Runnable prologue) {
        this.prologue = prologue;
        this.context = context;
        this.path = path;
    }

    /** Runs the script on a new thread and returns its exit code. */
    public int runAndWait() throws InterruptedException {
        PhpThread thread = new PhpThread(context, this, "php");
        thread.start();
        if (context.host.server == null && context.host.hasProcessStreams()) {
            for (long waited = 0; waited < SHORT_RUN_MILLIS; waited += FLUSH_INTERVAL_MILLIS)
                flushAfterInterval(thread);
            if (thread.isAlive()) context.shutdown.enlargeReserve();
            while (thread.isAlive()) flushAfterInterval(thread);
        }
        thread.join();
        return exitCode;
    }

    private void flushAfterInterval(Thread thread) throws InterruptedException {
        thread.join(FLUSH_INTERVAL_MILLIS);
        context.output.flushInBackground();
    }

    @Override
    public void run() {
        context.watchdog.setTarget(Thread.currentThread());
        try {
            int result = context.shutdown.runAllStages(new Runnable() {
                @Override
                public void run() {
                    runScript();
                }
            });
            context.watchdog.setTarget(null);
            if (context.verifiesRefCounts) RefCountVerifier.verifyRefCounts(context);
            exitCode = result;
        } catch (RuntimeException | LinkageError | AssertionError error) {
            internalError = error;
            context.watchdog.setTarget(null);
            reportInternalError(error);
        }
    }

    /** Returns the internal error that terminated the execution, or null. */
    public @Nullable Throwable getInternalError() {
        return internalError;
    }

    private void runScript() {
        // Ignoring one of these would silently drop a restriction.
        for (String setting : new String[] {"open_basedir", "disable_functions"}) {
            if (!context.ini.getString(setting).isEmpty())
                throw Errors.reportFatalAt(
                        "phpjvm cannot enforce " + setting + ", so it does not run with that setting", "Unknown", 0);
        }
        IniDeprecations.reportAtStartup(context);
        Superglobals.defineAll(context);
        if (prologue != null) prologue.run();
        if (context.host.server == null) startConfiguredSession(context);
        if (path != null) runFile(context, path);
    }

    /** Starts a session if session.auto_start is set. */
    public static void startConfiguredSession(Context context) {
        if (context.ini.getBoolean("session.auto_start"))
            context.functions.requireFunction("session_start").getBody().invoke(null);
    }

    /** Runs the top-level code of the file at {@code path} in the global scope. */
    public static void runFile(Context context, String path) {
        context.units.includedFiles.add(path);
        CompiledUnit compiled = Objects.requireNonNull(context.program.loadUnit(path), path);
        RefCounts.release(
                context.units.runUnit(compiled, path, new UnitTable.IncludeScope(context.globals, null), null));
    }

    private void reportInternalError(Throwable error) {
        CallStack stack = CallStack.of(context, error);
        CallStack.Location location = stack.getLocation();
        StringWriter details = new StringWriter();
        if (context.verifiesRefCounts) error.printStackTrace(new PrintWriter(details));
        context.output.writeError("phpjvm: internal error in " + location.file() + " on line " + location.line()
                + formatFunctionSuffix(stack) + ": "
                + Bytes.fromJava(error + "\n" + details)
                + "This is a bug in phpjvm. Please report it, with the output under -d phpjvm.check_counts=1.\n");
    }

    private static String formatFunctionSuffix(CallStack stack) {
        for (CallStack.Frame frame : stack.getFrames()) {
            if (frame.unit() == null) continue;
            if (frame.function().hasFlag(Flags.SCRIPT)) break;
            return ", in " + (frame.className().isEmpty() ? "" : frame.className() + "::") + frame.name() + "()";
        }
        return "";
    }
}
