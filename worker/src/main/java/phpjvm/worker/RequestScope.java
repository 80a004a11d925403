package phpjvm.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.ExitException;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.stdlib.standard.file.Uploads;
import phpjvm.stdlib.standard.output.Headers;

/** One request of a worker script: saves the context's state, runs the handler, and restores that state. */
final class RequestScope {

    /** Destructors that run during a reset may modify the state again, so the reset repeats up to this many times. */
    private static final int MAX_RESET_ROUNDS = 16;

    private final Context context;
    private final SuperglobalSnapshot superglobals;
    private final boolean keepsSuperglobals;
    private final Map<String, String> settings;
    private final RequestSnapshot snapshot;
    private final int errorLevel;
    private final int firstShutdownFunction;
    private int observableCount;

    /** If {@code keepsSuperglobals}, they stay defined until the next request begins, and $_ENV is never restored. */
    RequestScope(Context context, boolean keepsSuperglobals) {
        this.keepsSuperglobals = keepsSuperglobals;
        this.superglobals = context.getState(SuperglobalSnapshot.class);
        this.context = context;
        this.settings = context.ini.takeSnapshot();
        this.snapshot = new RequestSnapshot(context);
        this.errorLevel = context.errors.level;
        this.firstShutdownFunction = context.shutdown.getFunctionCount();
        this.observableCount = context.objects.countObservable();
    }

    /**
     * Prepares {@code context} for the next request: restores the superglobals, flushes the output that the script produced
     * outside a request, and clears its headers.
     */
    static void prepareForRequest(Context context, boolean keepsSuperglobals) {
        context.shutdown.callRequestFinishers();
        List<Object> owned = new ArrayList<>();
        context.getState(SuperglobalSnapshot.class).restoreValues(owned, !keepsSuperglobals);
        releaseAll(context, owned);
        if (context.output.bufferStack != null) context.output.endBuffers();
        context.output.flush();
        context.output.resetState();
        context.errors.lastReport = null;
        RefCounts.release(context.getState(Headers.class).resetResponse());
    }

    /**
     * Runs {@code handler} and seals the response. Returns false if the state could not be reset and the script must
     * restart.
     */
    boolean runHandler(BufferedResponse response, Runnable prologue, Callback handler) {
        runGuarded(context, () -> {
            prologue.run();
            RefCounts.freeIfUnowned(handler.call());
        });
        List<Object> owned = new ArrayList<>();
        try {
            runGuarded(context, () -> context.shutdown.callFunctions(firstShutdownFunction));
        } finally {
            // Removed even after a fatal error, or script shutdown would call them again.
            context.shutdown.takeFunctions(firstShutdownFunction, owned);
        }
        releaseAll(context, owned);
        flushOutput();
        runGuarded(context, context.shutdown::callRequestFinishers);
        runGuarded(context, context.output::flush);
        response.sealResponse(context);
        return resetState();
    }

    /** Runs {@code step}. An uncaught exception or exit() terminates only that step. */
    private static void runGuarded(Context context, Runnable step) {
        try {
            try {
                step.run();
            } catch (ThrownException thrown) {
                context.exceptionDiscarder.handleUncaught(thrown);
            }
        } catch (ExitException _) {
            context.exitCode = 0;
        }
    }

    /**
     * Releases each value separately, so that an exception from one destructor is discarded before the next destructor
     * runs.
     */
    private static void releaseAll(Context context, List<Object> owned) {
        for (Object value : owned) runGuarded(context, () -> RefCounts.release(value));
        owned.clear();
    }

    private void flushOutput() {
        runGuarded(context, context.output::endBuffers);
        runGuarded(context, context.output::flush);
    }

    private boolean resetState() {
        boolean clean = false;
        for (int round = 0; round < MAX_RESET_ROUNDS && !clean; round++)
            clean = !releaseRequestState() && !collectCycles();

        runGuarded(context, snapshot::close);
        runGuarded(context, context.output::flush);
        context.output.resetState();
        context.getState(Uploads.class).deleteAll();
        context.ini.restoreSnapshot(settings);
        context.errors.level = errorLevel;
        context.errors.lastReport = null;
        context.exitCode = 0;
        return clean;
    }

    /** Returns true if any value was released, in which case destructors may have modified the state. */
    private boolean releaseRequestState() {
        List<Object> owned = new ArrayList<>();
        runGuarded(context, context.shutdown::callRequestFinishers);
        context.shutdown.takeFunctions(firstShutdownFunction, owned);
        snapshot.restoreState(owned);
        Callback headerCallback = context.getState(Headers.class).resetResponse();
        context.output.beforeStart = null;
        if (headerCallback != null) owned.add(headerCallback);
        if (!keepsSuperglobals) superglobals.restoreValues(owned, true);
        if (owned.isEmpty() && context.output.bufferStack == null) return false;
        releaseAll(context, owned);
        if (context.output.bufferStack != null) flushOutput();
        return true;
    }

    /**
     * Collects garbage cycles that contain a destructor or an open file, so that they are not freed during a later
     * request.
     */
    private boolean collectCycles() {
        if (context.objects.countObservable() <= observableCount || !context.ini.getBoolean("zend.enable_gc"))
            return false;
        runGuarded(context, context.cycleCollector::collectCycles);
        observableCount = context.objects.countObservable();
        return true;
    }
}
