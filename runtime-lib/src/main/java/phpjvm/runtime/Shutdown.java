package phpjvm.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.Coroutine;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.FatalError;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.CycleCollector;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.Resource;

/** Runs a script and its shutdown stages. Each stage runs even if the previous one failed. */
public final class Shutdown implements Traceable {
    /**
     * Large enough to free a G1 region, since G1 allocates only in empty ones. A region is 1 MB or about 0.1% of the
     * heap.
     */
    public static final int LARGE_RESERVE = Math.clamp(Runtime.getRuntime().maxMemory() / 512, 4 << 20, 128 << 20);

    private final Context context;
    private final List<Callback> functions = new ArrayList<>();
    private final List<PhpArray> arguments = new ArrayList<>();
    private final List<PhpObject> destructed = new ArrayList<>();

    /** An extension state that must be closed at the end of the program. */
    public interface Finisher {
        void closeState();
    }

    /** A state that completes its work after a request's output buffers are flushed, while PHP code can still run. */
    public interface RequestFinisher {
        void finishRequest();
    }

    /** A stage of a program's execution. */
    public enum Stage {
        SCRIPT,
        SHUTDOWN_FUNCTIONS,
        DESTRUCTORS,
        OUTPUT_BUFFERS,
        REQUEST_FINISHERS,
        RESOURCES,
        FLUSH
    }

    Shutdown(Context context) {
        this.context = context;
    }

    public void registerFunction(Callback function, PhpArray functionArguments) {
        functions.add(RefCounts.retainAndGet(function));
        arguments.add(RefCounts.retainAndGet(functionArguments));
    }

    /** Runs {@code script} and the shutdown stages, and returns the exit code. */
    int runAllStages(Runnable script) {
        for (Stage stage : Stage.values()) {
            try {
                runStage(stage, script);
            } catch (UnwindException | FatalError _) {
                if (stage == Stage.DESTRUCTORS) context.objects.cancelDestructors();
            } catch (StackOverflowError | OutOfMemoryError error) {
                reportExhaustion(error);
            }
        }
        return context.exitCode;
    }

    private void runStage(Stage stage, Runnable script) {
        try {
            switch (stage) {
                case SCRIPT -> script.run();
                case SHUTDOWN_FUNCTIONS -> callFunctions(0);
                case DESTRUCTORS -> callDestructorsHandlingExceptions();
                case OUTPUT_BUFFERS -> context.output.endBuffers();
                case REQUEST_FINISHERS -> callRequestFinishers();
                case RESOURCES -> closeResources();
                case FLUSH -> context.output.flush();
            }
        } catch (ThrownException thrown) {
            context.exceptionDiscarder.handleUncaught(thrown);
        }
    }

    /** Reports a stack overflow or heap exhaustion as a fatal error. */
    public void reportExhaustion(Error error) {
        // The data that filled the heap may still be reachable, and the report needs some memory.
        reserve = null;
        if (error instanceof OutOfMemoryError && context.host.server != null) context.host.server.onHeapExhausted();
        try {
            String message = error instanceof StackOverflowError
                    ? context.memoryLimit.describeStackOverflow()
                    : "Allowed memory size of " + Runtime.getRuntime().maxMemory() + " bytes exhausted";
            throw context.errors.reportFatal(
                    ErrorLevels.ERROR, message, CallStack.of(context, error).getLocation());
        } catch (UnwindException | FatalError | OutOfMemoryError _) {
            // A shutdown function may exhaust the heap again, and the later stages must still flush output.
            context.exitCode = 255;
        }
    }

    /** Enlarges the memory reserve, for a program that does not share the heap. Thread-safe. */
    public void enlargeReserve() {
        try {
            if (reserve != null) reserve = new byte[LARGE_RESERVE];
        } catch (OutOfMemoryError _) {
            // Keep the small reserve.
        }
    }

    /** Memory that is released to report heap exhaustion. */
    private volatile byte @Nullable [] reserve = new byte[128 << 10];

    /** Returns the number of registered shutdown functions. */
    public int getFunctionCount() {
        return functions.size();
    }

    /**
     * Moves the shutdown functions from index {@code first} on, and their arguments, to {@code owned} for the caller to
     * release.
     */
    public void takeFunctions(int first, List<Object> owned) {
        while (functions.size() > first) {
            owned.add(arguments.removeLast());
            owned.add(functions.removeLast());
        }
    }

    /** Calls the shutdown functions from index {@code first} on. */
    public void callFunctions(int first) {
        // Iterate by index, because a function may register others.
        for (int i = first; i < functions.size(); i++) {
            try {
                RefCounts.freeIfUnowned(functions.get(i).callWith(arguments.get(i)));
            } catch (ThrownException thrown) {
                if (!context.exceptionDiscarder.handleUncaught(thrown)) return;
            }
        }
    }

    private void callDestructorsHandlingExceptions() {
        while (true) {
            try {
                callDestructors();
                return;
            } catch (ThrownException thrown) {
                if (!context.exceptionDiscarder.handleUncaught(thrown)) context.objects.cancelDestructors();
            }
        }
    }

    /**
     * Frees the objects owned only by a global, last global first. Then calls the remaining destructors in order of
     * object id.
     */
    private void callDestructors() {
        for (boolean freed = true; freed; ) {
            freed = false;
            List<Cell> cells = context.globals.getCells();
            for (int i = cells.size() - 1; i >= 0; i--) {
                if (!(cells.get(i).value instanceof PhpObject object) || object.refCount != 1) continue;
                // Without destructors or weak references, freeing an object is unobservable.
                if (context.objects.initialMark == CycleCollector.UNTRACKED) return;
                cells.get(i).bind(null);
                freed = true;
            }
        }
        for (int id = 1; id <= context.objects.getHighestId(); id++) {
            PhpObject object = context.objects.findWatched(id);
            if (object == null) continue;
            context.objects.clearFreeIds();
            if (!object.hasPendingDestructor()) continue;
            // PHP frees no more objects, even if a destructor releases the last reference.
            destructed.add(RefCounts.retainAndGet(object));
            object.runPendingDestructor();
        }
    }

    public void callRequestFinishers() {
        for (Object state : context.getStates())
            if (state instanceof RequestFinisher finisher) finisher.finishRequest();
    }

    private void closeResources() {
        List<Resource> resources = context.objects.getOpenResources();
        for (int i = resources.size() - 1; i >= 0; i--) {
            // A failure must not prevent the other resources from flushing.
            try {
                resources.get(i).close();
            } catch (ThrownException thrown) {
                context.exceptionDiscarder.handleUncaught(thrown);
            } catch (UnwindException | FatalError _) {
                // Either already reported, or an exit().
            }
        }
        for (Coroutine fiber : new ArrayList<>(context.startedFibers)) fiber.terminate();
        for (Object state : context.getStates()) if (state instanceof Finisher finisher) finisher.closeState();
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (Callback function : functions) visitor.visit(function);
        for (PhpArray list : arguments) visitor.visit(list);
        for (PhpObject object : destructed) visitor.visit(object);
    }
}
