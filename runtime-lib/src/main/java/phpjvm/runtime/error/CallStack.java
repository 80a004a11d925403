package phpjvm.runtime.error;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinBody;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.call.FrameRecords;
import phpjvm.runtime.call.Generator;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.call.TraitFrame;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.unit.Includes;
import phpjvm.runtime.unit.LineTable;
import phpjvm.runtime.unit.Unit;

/**
 * PHP's call stack, decoded from the JVM's. The class name of a compiled function encodes its unit and function id, and
 * its line numbers are PHP's. A built-in is identified by its Java method.
 */
public final class CallStack {
    /** The suffix of a {@link TraitFrame} subclass's name, which its number follows. */
    public static final String TRAIT_FRAME = "$$Traits";

    /**
     * The line number of the epilogue that releases a function's variables. As in PHP, the function's frame is no
     * longer on the stack there.
     */
    public static final int EPILOGUE_LINE = 0;

    /** The location reported while no PHP code is running. */
    static final Location UNKNOWN_LOCATION = new Location("Unknown", 0);

    static final FunctionInfo INVOKE_CLOSURE = new FunctionInfo(
            -1,
            "__invoke",
            "Closure",
            Flags.PUBLIC | Flags.BUILTIN,
            List.of(),
            null,
            List.of(),
            List.of(),
            Origin.NONE,
            null);

    private static final FunctionInfo DESTRUCTOR_FIBER = new FunctionInfo(
            -1, "gc_destructor_fiber", "", Flags.BUILTIN, List.of(), null, List.of(), List.of(), Origin.NONE, null);

    private final Context context;
    private final JvmStack jvmStack;
    private final List<FrameRecords.Entry> records;

    /** The options of {@link TraceBuilder}. */
    private final long options;

    private @Nullable Frame syntheticFrame;

    /**
     * The frames of generators suspended in {@code yield from}, which are not on the JVM stack. One list per delegation
     * chain.
     */
    private final List<List<Frame>> delegatingFrames;

    private final List<Frame> attributeFrames;

    /** A file and line. */
    public record Location(String file, int line) {}

    /**
     * A stack frame. {@code unit} is null for a built-in.
     *
     * @param name the function's name, or for top-level code the keyword that included the file
     * @param suspendedRecord the record of a suspended generator, which is not among those of the active calls
     */
    public record Frame(
            FunctionInfo function,
            String name,
            String className,
            @Nullable Unit unit,
            int line,
            FrameRecords.@Nullable Entry suspendedRecord) {
        public Frame(FunctionInfo function, String name, String className, @Nullable Unit unit, int line) {
            this(function, name, className, unit, line, null);
        }

        public static Frame of(PhpFunction function, int line, FrameRecords.@Nullable Entry suspendedRecord) {
            return new Frame(
                    function.info,
                    function.name,
                    function.scope == null ? "" : function.scope.name,
                    function.unit,
                    line,
                    suspendedRecord);
        }
    }

    private CallStack(
            Context context,
            JvmStack jvmStack,
            List<List<Frame>> delegatingFrames,
            List<FrameRecords.Entry> records,
            long options) {
        this.context = context;
        this.jvmStack = jvmStack;
        this.delegatingFrames = delegatingFrames;
        this.records = records;
        this.options = options;
        this.attributeFrames = context.attributeFrames;
    }

    /** Captures the innermost frames, for a location or the name of the running function. */
    public static CallStack capture(Context context) {
        return of(context, new Throwable());
    }

    /**
     * Captures all frames for {@link #buildTrace}, with the {@code options} of {@code debug_backtrace()}. A trace with
     * arguments or objects must be built before any PHP code runs.
     */
    public static CallStack captureForTrace(Context context, long options) {
        return new CallStack(
                context,
                JvmStack.captureAllFrames(context),
                collectDelegatingFrames(context),
                context.frameRecords.copyEntries((options & TraceBuilder.IGNORE_ARGS) == 0),
                options);
    }

    /** Captures all frames, with arguments unless {@code zend.exception_ignore_args} is on. */
    static CallStack captureForException(Context context) {
        boolean withArguments = context.recordsFrames && !context.ini.getBoolean("zend.exception_ignore_args");
        return captureForTrace(context, withArguments ? 0 : TraceBuilder.IGNORE_ARGS);
    }

    boolean hasArguments() {
        return (options & TraceBuilder.IGNORE_ARGS) == 0;
    }

    private static List<List<Frame>> collectDelegatingFrames(Context context) {
        List<List<Frame>> groups = new ArrayList<>(0);
        Generator.addDelegatingFrames(context.drivingGenerator, groups);
        if (context.fiber != null) context.fiber.addResumerDelegatingFrames(groups);
        return groups;
    }

    /** Returns the stack at which the JVM threw {@code error}. */
    public static CallStack of(Context context, Throwable error) {
        return new CallStack(context, JvmStack.of(error), List.of(), List.of(), TraceBuilder.IGNORE_ARGS);
    }

    /** Adds {@code frame}, which is not on the JVM stack, as the innermost one. */
    void setInnermostFrame(Frame frame) {
        syntheticFrame = frame;
    }

    /** Returns the file and line of the innermost PHP frame. */
    public Location getLocation() {
        for (Frame frame : getFrames(jvmStack.getInnermostElements(), true)) {
            if (frame.unit != null) return new Location(frame.unit.path, frame.line);
        }
        return UNKNOWN_LOCATION;
    }

    /** Returns the location of the innermost PHP frame after the first {@code skipCount} frames. */
    public Location getLocation(int skipCount) {
        List<Frame> frames = getFrames();
        for (Frame frame : frames.subList(Math.min(skipCount, frames.size()), frames.size()))
            if (frame.unit != null) return new Location(frame.unit.path, frame.line);
        return UNKNOWN_LOCATION;
    }

    /** Returns true if the function at stack {@code depth} was compiled with strict_types. */
    public static boolean isStrict(Context context, int depth) {
        if (!context.units.hasStrictUnit) return false;
        List<Frame> frames = capture(context).getFrames();
        return frames.size() > depth && frames.get(depth).function.hasFlag(Flags.STRICT);
    }

    /** Returns the frames, innermost first. */
    public List<Frame> getFrames() {
        return getFrames(jvmStack.getElements(), false);
    }

    /** Decodes {@code elements}, the JVM frames of one fiber. */
    public static List<Frame> decodeFrames(Context context, StackTraceElement[] elements) {
        return capture(context).getFrames(elements, false);
    }

    private List<Frame> getFrames(StackTraceElement[] elements, boolean untilFirstUnit) {
        List<Frame> frames = new ArrayList<>();
        if (syntheticFrame != null) frames.add(syntheticFrame);
        int driverCount = 0;
        int attributeCount = 0;
        // If a built-in calls another directly as a Java method, only the outer one is a frame.
        boolean insideBuiltin = false;
        boolean inEpilogue = false;
        for (StackTraceElement element : elements) {
            String owner = element.getClassName();
            Unit unit = context.units.findByJvmClass(owner);
            TracedMethod method = unit == null ? TracedMethod.findByFrame(element) : null;
            if (unit != null) {
                if (element.getLineNumber() >= 0) inEpilogue = element.getLineNumber() == EPILOGUE_LINE;
                if (!inEpilogue) addCompiledFrame(frames, unit, element);
                if (untilFirstUnit && !frames.isEmpty()) break;
                insideBuiltin = false;
            } else if (owner.equals(BuiltinBody.class.getName())) {
                insideBuiltin = false;
            } else if (method == TracedMethod.DELEGATE) {
                if (driverCount < delegatingFrames.size()) frames.addAll(delegatingFrames.get(driverCount++));
            } else if (method == TracedMethod.ATTRIBUTE) {
                if (attributeCount < attributeFrames.size()) frames.add(attributeFrames.get(attributeCount++));
                insideBuiltin = false;
            } else if (method == TracedMethod.FORCE_CLOSE_FIBER) {
                if (!untilFirstUnit) break;
            } else if (method == TracedMethod.RUN_DESTRUCTOR_FIBER) {
                frames.add(new Frame(DESTRUCTOR_FIBER, DESTRUCTOR_FIBER.name(), "", null, 0));
                insideBuiltin = false;
            } else if (method == TracedMethod.INVOKE_CLOSURE) {
                frames.add(new Frame(INVOKE_CLOSURE, INVOKE_CLOSURE.name(), INVOKE_CLOSURE.className(), null, 0));
            } else if (owner.equals(Includes.class.getName())) {
                nameIncludeFrame(frames, element);
            } else if (!untilFirstUnit && Builtins.isLibraryClass(owner)) {
                FunctionInfo builtin = context.builtins.findByJavaMethod(owner, element.getMethodName());
                if (builtin == null) continue;
                if (insideBuiltin) frames.removeLast();
                frames.add(new Frame(builtin, builtin.name(), builtin.className(), null, 0));
                insideBuiltin = true;
            }
        }
        return frames;
    }

    private static void addCompiledFrame(List<Frame> frames, Unit unit, StackTraceElement element) {
        String owner = element.getClassName();
        int numberOffset = owner.lastIndexOf('$') + 1;
        if (owner.startsWith(TRAIT_FRAME, numberOffset - 1 - TRAIT_FRAME.length()) && !frames.isEmpty()) {
            Frame method = frames.removeLast();
            int number = Integer.parseInt(owner.substring(numberOffset));
            ClassInfo declaration = TraitFrame.getUsingClass(unit.info, number);
            PhpClass usingClass = unit.getDeclaredClass(declaration.id());
            String name = Objects.requireNonNullElse(TraitFrame.getAlias(unit.info, number), method.name);
            String className = usingClass == null ? declaration.name() : usingClass.name;
            frames.add(new Frame(method.function, name, className, method.unit, method.line));
        }
        // A method without line numbers is a bridge to one that has them.
        if (element.getLineNumber() < 0) return;
        FunctionInfo function = unit.info.functions().get(Integer.parseInt(owner.substring(numberOffset)));
        if (function.name().equals(FunctionInfo.FRAMELESS_INITIALIZER_NAME)) return;
        frames.add(new Frame(
                function, function.name(), getClassName(function, unit), unit, LineTable.decodeLine(element)));
    }

    /** Returns the run-time name of the class of {@code function}. For an anonymous class it includes the file and line. */
    private static String getClassName(FunctionInfo function, Unit unit) {
        String name = function.className();
        if (!name.endsWith("@anonymous")) return name;
        int line = function.origin().line();
        for (ClassInfo declaration : unit.info.classes()) {
            PhpClass cls = unit.getDeclaredClass(declaration.id());
            if (cls == null || !declaration.name().equals(function.className())) continue;
            for (FunctionInfo method : declaration.methods()) if (method.id() == function.id()) return cls.name;
            // A closure or hook belongs to the innermost class around it, which has the highest id.
            if (declaration.origin().line() <= line
                    && line <= declaration.origin().endLine()) name = cls.name;
        }
        return name;
    }

    /** Returns the keyword of the include statement that is opening its file in the innermost frame, or null. */
    public @Nullable String findPendingInclude() {
        for (StackTraceElement element : jvmStack.getInnermostElements()) {
            if (context.units.findByJvmClass(element.getClassName()) != null) break;
            String keyword = toIncludeKeyword(element);
            if (keyword != null) return keyword;
        }
        return null;
    }

    private static @Nullable String toIncludeKeyword(StackTraceElement element) {
        TracedMethod method = TracedMethod.findByFrame(element);
        return method == null ? null : method.keyword;
    }

    private static void nameIncludeFrame(List<Frame> frames, StackTraceElement element) {
        String keyword = toIncludeKeyword(element);
        Frame last = frames.isEmpty() ? null : frames.getLast();
        if (keyword != null && last != null && last.function.hasFlag(Flags.SCRIPT) && last.name.isEmpty()) {
            frames.set(frames.size() - 1, new Frame(last.function, keyword, "", last.unit, last.line));
        }
    }

    /** Builds the array that getTrace() returns, without the innermost {@code skipCount} frames and with at most {@code limit} entries. */
    public PhpArray buildTrace(int skipCount, long limit) {
        return new TraceBuilder(context, records, options).buildTrace(getFrames(), skipCount, limit);
    }

    /** Builds the trace of a fiber's {@code frames}, with the {@code options} of {@code debug_backtrace()}. */
    public static PhpArray buildTrace(Context context, List<Frame> frames, FrameRecords records, long options) {
        return new TraceBuilder(context, records.copyEntries(true), options).buildTrace(frames, 0, Long.MAX_VALUE);
    }
}
