package phpjvm.runtime.error;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinBody;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.FrameRecords;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.NamedArguments;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.lazy.Thunk;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** Builds the array of {@code debug_backtrace()} and {@code getTrace()} from decoded frames and their {@link FrameRecords}. */
public final class TraceBuilder {
    /** The option {@code DEBUG_BACKTRACE_PROVIDE_OBJECT}. */
    public static final int PROVIDE_OBJECT = 1;

    /** The option {@code DEBUG_BACKTRACE_IGNORE_ARGS}. */
    public static final int IGNORE_ARGS = 2;

    private final Context context;
    private final long options;
    private final List<FrameRecords.Entry> records;
    private int nextRecord;

    /** {@code records} belong to the frames that {@link #buildTrace} receives, innermost first. */
    TraceBuilder(Context context, List<FrameRecords.Entry> records, long options) {
        this.context = context;
        this.records = records;
        this.options = options;
    }

    /** Omits the innermost {@code skipCount} frames, and returns at most {@code limit} entries. */
    PhpArray buildTrace(List<CallStack.Frame> frames, int skipCount, long limit) {
        PhpArray trace = new PhpArray();
        addConstantExpressionEntry(trace, frames.subList(Math.min(skipCount, frames.size()), frames.size()));
        for (int i = 0; i < frames.size() && trace.size() < limit; i++) {
            CallStack.Frame frame = frames.get(i);
            if (frame.function().hasFlag(Flags.HIDDEN) || frame.name().isEmpty()) continue;
            FrameRecords.Entry compiledRecord =
                    frame.suspendedRecord() != null ? frame.suspendedRecord() : takeRecord(frame.function(), false);
            FrameRecords.Entry javaRecord = takeRecord(frame.function(), true);
            // A rebound closure with extra arguments has a second record from Java code, without arguments.
            if (javaRecord != null
                    && javaRecord.passedCount() > 0
                    && frame.function().hasFlag(Flags.CLOSURE)) takeRecord(frame.function(), true);
            if (i < skipCount) continue;
            PhpArray entry = new PhpArray();
            CallStack.Frame caller = i + 1 < frames.size() ? frames.get(i + 1) : null;
            if (caller != null && caller.unit() != null) {
                entry.put("file", caller.unit().path);
                entry.put("line", (long) caller.line());
            }
            boolean showsFile =
                    frame.function().hasFlag(Flags.SCRIPT) && !frame.name().equals("eval") && !trace.isEmpty();
            if (showsFile && frame.unit() != null) entry.put("args", PhpArray.of(frame.unit().path));
            addCallee(entry, frame, compiledRecord != null ? compiledRecord : javaRecord);
            if ((options & IGNORE_ARGS) == 0) addArguments(entry, frame.function(), compiledRecord, javaRecord);
            trace.append(entry);
        }
        return trace;
    }

    /**
     * Consumes the next record if it belongs to {@code function}. It skips the record of a built-in that has no JVM frame
     * yet, because its arguments are being converted.
     */
    private FrameRecords.@Nullable Entry takeRecord(FunctionInfo function, boolean fromJava) {
        for (int index = nextRecord; index < records.size(); index++) {
            FrameRecords.Entry record = records.get(index);
            if (fromJava == (record.callee() instanceof FunctionBody) && isRecordOf(record, function)) {
                nextRecord = index + 1;
                return record;
            }
            if (!isBuiltinRecord(record) || (fromJava && !function.hasFlag(Flags.BUILTIN))) break;
        }
        return null;
    }

    @SuppressWarnings(
            "ReferenceEquality") // A compiled function has one FunctionInfo. That of a built-in is decoded for each
    // lookup.
    private static boolean isRecordOf(FrameRecords.Entry record, FunctionInfo function) {
        if (record.callee() instanceof Closure.Invoker) return function == CallStack.INVOKE_CLOSURE;
        if (record.callee() instanceof Integer key)
            return key == FrameRecords.computeKey(function.name(), function.id());
        if (!(record.callee() instanceof FunctionBody body))
            return function.className().isEmpty() && function.name().equals(record.callee());
        JavaMethod recorded = body.function.info.java();
        JavaMethod actual = function.java();
        if (recorded == null || actual == null) return body.function.info == function;
        return recorded.owner().equals(actual.owner()) && recorded.name().equals(actual.name());
    }

    private static boolean isBuiltinRecord(FrameRecords.Entry record) {
        return record.callee() instanceof String || record.callee() instanceof BuiltinBody;
    }

    /** Returns the run-time function of {@code frame}, if its record identifies one. */
    private static @Nullable PhpFunction findFunction(CallStack.Frame frame, FrameRecords.@Nullable Entry record) {
        if (record == null || record.callee() instanceof Closure.Invoker) return null;
        if (record.callee() instanceof FunctionBody body) return body.function;
        return frame.function().hasFlag(Flags.CLOSURE) && record.self() instanceof Closure closure
                ? closure.body.function
                : null;
    }

    private void addCallee(PhpArray entry, CallStack.Frame frame, FrameRecords.@Nullable Entry record) {
        PhpFunction function = findFunction(frame, record);
        String className = function == null ? frame.className() : function.scope == null ? "" : function.scope.name;
        entry.put("function", function == null ? frame.name() : function.name);
        if (className.isEmpty()) return;
        entry.put("class", className);
        Object self = record == null ? null : record.self();
        boolean hasThis = !frame.function().hasFlag(Flags.STATIC | Flags.UNBOUND_CLOSURE);
        if (frame.function().hasFlag(Flags.CLOSURE) && self instanceof Closure closure) {
            self = closure.receiver;
            hasThis = self instanceof PhpObject;
        }
        if (hasThis && (options & PROVIDE_OBJECT) != 0 && self instanceof PhpObject object && !object.isFreed())
            entry.put("object", object);
        entry.put("type", hasThis ? "->" : "::");
    }

    /** Adds nothing if the arguments of this call were not recorded. */
    private void addArguments(
            PhpArray entry,
            FunctionInfo function,
            FrameRecords.@Nullable Entry compiledRecord,
            FrameRecords.@Nullable Entry javaRecord) {
        boolean isRecorded = compiledRecord != null
                ? compiledRecord.passedCount() != FrameRecords.NOT_RECORDED
                : javaRecord != null && function.hasFlag(Flags.BUILTIN);
        if (!isRecorded) return;
        PhpArray arguments = new PhpArray();
        if (compiledRecord != null) {
            List<@Nullable Object> slots = compiledRecord.arguments();
            int passedCount = compiledRecord.passedCount();
            // The header counts every required parameter as passed, which is wrong in an ArgumentCountError.
            while (passedCount > 0 && slots.get(passedCount - 1) == null) passedCount--;
            for (int i = 0; i < passedCount; i++) addArgument(arguments, function, null, slots.get(i));
            if (function.hasFlag(Flags.ARGUMENT_ARRAY) && slots.getLast() instanceof PhpArray rest)
                addEntries(arguments, function, rest);
        }
        if (javaRecord != null && javaRecord.arguments().getFirst() instanceof Object[] passed) {
            int positionalCount = NamedArguments.countPositional(passed);
            for (int i = arguments.size(); i < positionalCount; i++) addArgument(arguments, function, null, passed[i]);
            if (positionalCount < passed.length)
                addEntries(arguments, function, ((NamedArguments) passed[positionalCount]).values);
        }
        entry.put("args", arguments);
    }

    /** Adds the positional and then the named arguments in {@code rest}, which is in release order. */
    private void addEntries(PhpArray arguments, FunctionInfo function, PhpArray rest) {
        for (boolean named : new boolean[] {false, true}) {
            for (int position = rest.getFirstPosition(); position >= 0; position = rest.getNextPosition(position)) {
                String name = rest.getStringKeyAt(position);
                if ((name != null) == named) addArgument(arguments, function, name, rest.getRawAt(position));
            }
        }
    }

    private void addArgument(
            PhpArray arguments, FunctionInfo function, @Nullable String name, @Nullable Object recorded) {
        Object value = toArgumentValue(recorded instanceof Cell cell ? cell.get() : recorded);
        if (isSensitive(function.getParamAt(
                name == null ? arguments.size() : function.params().size() - 1))) {
            PhpObject redacted =
                    context.classes.requireClass("SensitiveParameterValue").instantiate();
            redacted.setPropertyUnchecked("value", value);
            value = redacted;
        }
        if (name == null) arguments.append(value);
        else arguments.put(name, value);
    }

    /** A lazy argument is null, because a trace must not evaluate it. So is a value that is being replaced and freed. */
    private static Object toArgumentValue(@Nullable Object recorded) {
        if (recorded == null
                || recorded instanceof Thunk
                || (recorded instanceof RefCounted counted && counted.isFreed())) return Null.NULL;
        return Values.dereference(recorded);
    }

    private static boolean isSensitive(@Nullable ParamInfo param) {
        if (param == null) return false;
        for (AttributeInfo attribute : param.origin().attributes())
            if (attribute.name().equalsIgnoreCase("SensitiveParameter")) return true;
        return false;
    }

    /**
     * While a class's constant expression is evaluated, errors report its location. The trace then starts with an entry for
     * the location of the code that needs the value.
     */
    private static void addConstantExpressionEntry(PhpArray trace, List<CallStack.Frame> frames) {
        CallStack.Frame initializer = null;
        for (CallStack.Frame frame : frames) {
            if (frame.name().equals(FunctionInfo.INITIALIZER_NAME)) {
                if (initializer == null) initializer = frame;
            } else if (initializer == null) {
                if (!frame.name().equalsIgnoreCase("__toString")) return;
            } else if (frame.unit() != null) {
                if (frame.unit() == initializer.unit() && frame.line() == initializer.line()) return;
                PhpArray entry = new PhpArray();
                entry.put("file", frame.unit().path);
                entry.put("line", (long) frame.line());
                entry.put("function", "[constant expression]");
                trace.append(entry);
                return;
            }
        }
    }
}
