package phpjvm.runtime;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.call.Coroutine;
import phpjvm.runtime.call.FrameRecords;
import phpjvm.runtime.call.FrameSpills;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.FunctionTable;
import phpjvm.runtime.call.Generator;
import phpjvm.runtime.classes.ClassTable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorReporting;
import phpjvm.runtime.error.ExceptionDiscarder;
import phpjvm.runtime.gc.CycleCollector;
import phpjvm.runtime.gc.ObjectStore;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.unit.UnitTable;
import phpjvm.runtime.value.ConstantTable;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.SymbolTable;
import phpjvm.runtime.value.TaggedValue;

/** All state of one running program. Many contexts can run in one JVM on the same compiled code. */
public final class Context implements Traceable {
    /** The payload of the {@link TaggedValue} that a method has just returned. */
    public long bits;

    /** The {@link FunctionBody#functionNumber} of a callee whose result is unused, until the callee reads it. */
    public int unusedResultCallee;

    /**
     * True if the last integer overflow came from {@code ++} or {@code --}, which selects the TypeError message of a
     * typed reference.
     */
    public boolean incDecOverflowed;

    /** True once a reference has been bound to a typed property. */
    public boolean hasTypedReferences;

    /** The reference behind the last by-reference result. Not retained. */
    public @Nullable Ref returnedReference;

    /** Set by another thread when a limit may be exceeded. See {@link Watchdog}. */
    volatile boolean interruptPending;

    /** See {@link FrameSpills}. */
    public int callsUntilSpill;

    public final Host host;
    public final Program program;
    public final Builtins builtins;
    public final Output output;
    public final Ini ini;
    public final ErrorReporting errors = new ErrorReporting(this);
    public final ObjectStore objects = new ObjectStore(this);
    public final CycleCollector cycleCollector = new CycleCollector(this);
    public final ClassTable classes = new ClassTable(this);
    public final FunctionTable functions = new FunctionTable(this);
    public final ConstantTable constants = new ConstantTable(this);
    public final UnitTable units = new UnitTable(this);
    public final SymbolTable globals = RefCounts.retainAndGet(new SymbolTable());
    public final TimeLimit timeLimit;
    public final MemoryLimit memoryLimit = new MemoryLimit(this);
    public final Watchdog watchdog = new Watchdog(this);
    public final ExceptionDiscarder exceptionDiscarder = new ExceptionDiscarder(this);
    public final Shutdown shutdown = new Shutdown(this);

    /** True if an incorrect reference count is an internal error. Set by {@code phpjvm.check_counts}. */
    public final boolean verifiesRefCounts;

    /** The receivers and arguments of the running fiber's calls. */
    public FrameRecords frameRecords = new FrameRecords();

    /** True once code that records its calls has run, so that calls through the runtime are recorded too. */
    public boolean recordsFrames;

    /** The number of stack traces captured so far. */
    public long stackCaptureCount;

    public int exitCode;

    /** While positive, a fiber switch throws a FiberError. */
    public int fiberSwitchBlockDepth;

    /** The running fiber, or null. */
    public @Nullable Coroutine fiber;

    /** The fibers that have started and not terminated. */
    public final Set<Coroutine> startedFibers = new LinkedHashSet<>();

    /** The innermost generator that is stepping a delegate in the running fiber, or null. */
    public @Nullable Generator drivingGenerator;

    /** True if frames were unwound without releasing their variables, as after a fatal error. */
    public boolean skippedFrameCleanup;

    /** The locations of the attributes whose constructors are running, innermost first. The list is never modified. */
    public List<CallStack.Frame> attributeFrames = List.of();

    /** The snapshot that a worker restores after the current request. */
    @Nullable
    RequestSnapshot requestSnapshot;

    /** The left operands of the array comparisons that are following a reference. */
    public final List<PhpArray> comparedArrays = new ArrayList<>(0);

    public int comparisonDepth;
    public int linkedClassCount;
    public int linkedFunctionCount;

    private final Map<Class<?>, Object> states = new LinkedHashMap<>();
    private final @Nullable Object[] stateCache = new Object[128];
    private @Nullable PhpClass closureClass;
    private @Nullable PhpClass generatorClass;

    public Context(Program program, Host host, Map<String, String> settings) {
        this.program = program;
        this.host = host;
        this.builtins = new Builtins(host.server != null);
        this.timeLimit = new TimeLimit(this);
        this.output = new Output(host);
        this.ini = new Ini(this, settings);
        this.verifiesRefCounts = ini.getBoolean("phpjvm.check_counts");
        ini.applyAll();
    }

    /** Returns the context of the current thread. */
    public static Context getCurrent() {
        return ((PhpThread) Thread.currentThread()).context;
    }

    /**
     * Returns an extension's state in this context, created on first use by its public {@code (Context)} constructor. A
     * state that retains values implements {@link Traceable}, one that needs closing implements
     * {@link Shutdown.Finisher}, and one that is reset after each request implements
     * {@link RequestSnapshot.Restorable}.
     */
    public <T> T getState(Class<T> type) {
        Object cached = stateCache[type.hashCode() & (stateCache.length - 1)];
        return type.cast(cached != null && cached.getClass() == type ? cached : findOrCreateState(type));
    }

    @OutOfLine
    private Object findOrCreateState(Class<?> type) {
        Object state = states.get(type);
        if (state == null) {
            try {
                state = type.getConstructor(Context.class).newInstance(this);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
            states.put(type, state);
            if (requestSnapshot != null) requestSnapshot.addState(state);
        }
        stateCache[type.hashCode() & (stateCache.length - 1)] = state;
        return state;
    }

    List<Object> getStates() {
        return new ArrayList<>(states.values());
    }

    public PhpClass getClosureClass() {
        if (closureClass == null) closureClass = prepareBuiltinClass("Closure");
        return closureClass;
    }

    public PhpClass getGeneratorClass() {
        if (generatorClass == null) generatorClass = prepareBuiltinClass("Generator");
        return generatorClass;
    }

    /** Returns the built-in class {@code name}, prepared so that Java code can create instances with {@code new}. */
    public PhpClass prepareBuiltinClass(String name) {
        PhpClass cls = classes.requireClass(name);
        cls.getInstantiablePrototype();
        return cls;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(globals);
        for (Traceable table : List.of(errors, classes, functions, constants, shutdown)) table.forEachOwned(visitor);
        for (Object state : getStates()) if (state instanceof Traceable traceable) traceable.forEachOwned(visitor);
    }
}
