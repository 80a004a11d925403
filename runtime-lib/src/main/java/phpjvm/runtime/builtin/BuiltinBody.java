package phpjvm.runtime.builtin;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.array.ArrayStorage;
import phpjvm.runtime.call.FrameRecords;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.NamedArguments;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.TaggedValue;

/**
 * The body of a built-in that is called through a callable or as a method. Calls by name invoke the Java method
 * directly.
 */
public final class BuiltinBody extends FunctionBody {
    private final JavaMethod javaMethod;
    private final BuiltinAdapter adapter;
    private final BuiltinParameter[] parameters;
    private final int requiredCount;
    private final boolean hasVariadicJavaParameter;

    /** True if the Java method takes one PHP value and at most the context before it, and a call needs no check. */
    private final boolean takesOneValue;

    /** The calling compiled function, or null if it is unknown. */
    private final @Nullable FunctionBody caller;

    public BuiltinBody(PhpFunction function, @Nullable FunctionBody caller) {
        super(function);
        this.caller = caller;
        javaMethod = Objects.requireNonNull(function.info.java());
        adapter = caller == null
                ? BuiltinAdapter.loadAdapter(javaMethod.adapter())
                : ((BuiltinBody) function.getBody()).adapter;
        requiredCount = function.info.getRequiredCount();
        hasVariadicJavaParameter = function.hasFlag(Flags.VARIADIC);
        String kinds = javaMethod.parameterKinds();
        takesOneValue = !function.hasFlag(Flags.DEPRECATED)
                && (kinds.length() == 1 || (kinds.length() == 2 && kinds.charAt(0) == JavaMethod.CONTEXT))
                && kinds.charAt(kinds.length() - 1) == JavaMethod.VALUE;
        parameters = new BuiltinParameter[function.info.params().size()];
        for (int i = 0; i < parameters.length; i++) parameters[i] = new BuiltinParameter(function, i, caller);
    }

    /** Returns {@code callee}, bound to the strict_types mode and class scope of {@code caller} if it is a built-in. */
    public static FunctionBody bindToCaller(FunctionBody callee, FunctionBody caller) {
        if (caller.function.hasFlag(Flags.STRICT)) callee.function.mayHaveStrictCaller = true;
        return callee instanceof BuiltinBody ? new BuiltinBody(callee.function, caller) : callee;
    }

    @Override
    public Object call0(@Nullable Object self) {
        return callN(self, ArrayStorage.NO_VALUES);
    }

    /** Skips the chain of wider call methods, as most built-in methods take at most one argument. */
    @Override
    public Object call1(@Nullable Object self, @Nullable Object a, long aBits, int borrowedMask) {
        if (a == null) return call0(self);
        if ((borrowedMask & 1) != 0) RefCounts.retain(a);
        Object argument = TaggedValue.box(a, aBits);
        return takesOneValue && !context.recordsFrames
                ? callWithOneValue(self, argument)
                : callN(self, new Object[] {argument});
    }

    /** The fast path of {@link #callN} for {@link #takesOneValue}. It owns {@code argument}. */
    private Object callWithOneValue(@Nullable Object self, Object argument) {
        Watchdog.poll(context);
        Object result;
        try {
            Object value = parameters[0].convertArgument(argument, 0);
            @Nullable
            Object[] converted =
                    javaMethod.parameterKinds().length() == 1 ? new Object[] {value} : new Object[] {context, value};
            result = RefCounts.retainAndGet(
                    Objects.requireNonNullElse(adapter.callBuiltin(function.info.id(), self, converted), Null.NULL));
        } catch (UnwindException thrown) {
            throw Objects.requireNonNull(RefCounts.release(thrown, argument));
        }
        UnwindException thrown = RefCounts.release(null, argument);
        if (thrown != null) throw thrown.releaseDuringUnwind(result);
        return result;
    }

    @Override
    public Object callN(@Nullable Object self, @Nullable Object[] arguments) {
        Watchdog.poll(context);
        @Nullable
        Object[] converted = javaMethod.parameterKinds().isEmpty()
                ? ArrayStorage.NO_VALUES
                : new Object[javaMethod.parameterKinds().length()];
        Object result;
        int record = context.recordsFrames ? FrameRecords.enterBody(this, self, arguments) : -1;
        try {
            checkCall(arguments);
            convertArguments(self, arguments, converted);
            result = RefCounts.retainAndGet(
                    Objects.requireNonNullElse(adapter.callBuiltin(function.info.id(), self, converted), Null.NULL));
        } catch (UnwindException thrown) {
            if (record >= 0) FrameRecords.leaveFrame(context, record);
            throw Objects.requireNonNull(releaseArguments(thrown, arguments, converted));
        }
        if (record >= 0) FrameRecords.leaveFrame(context, record);
        UnwindException thrown = releaseArguments(null, arguments, converted);
        if (thrown != null) throw thrown.releaseDuringUnwind(result);
        return result;
    }

    private @Nullable UnwindException releaseArguments(
            @Nullable UnwindException pending, @Nullable Object[] arguments, @Nullable Object[] converted) {
        UnwindException result = pending;
        for (int i = 0; i < converted.length; i++) {
            char kind = javaMethod.parameterKinds().charAt(i);
            if (kind == JavaMethod.CALLABLE || kind == JavaMethod.NAMED_REST)
                result = RefCounts.release(result, converted[i]);
        }
        return RefCounts.releaseAll(result, arguments, 0, arguments.length);
    }

    private void checkCall(@Nullable Object[] arguments) {
        if (function.hasFlag(Flags.DEPRECATED)) {
            Errors.raiseDeprecation((function.scope == null ? "Function " : "Method ") + function.getQualifiedName()
                    + "() is deprecated" + function.info.origin().docComment());
        }
        int count = NamedArguments.countPositional(arguments);
        if (count < arguments.length && !javaMethod.hasParameterKind(JavaMethod.NAMED_REST)) {
            throw newCallError(
                    "ArgumentCountError", function.getQualifiedName() + "() does not accept unknown named parameters");
        }
        if (count >= requiredCount && (count <= parameters.length || hasVariadicJavaParameter)) return;
        throw newArgumentCountError(function, count);
    }

    public static ThrownException newArgumentCountError(PhpFunction function, int count) {
        int required = function.info.getRequiredCount();
        int bound = count < required ? required : function.info.params().size();
        String qualifier =
                required == function.info.params().size() ? "exactly" : count < required ? "at least" : "at most";
        return Errors.newException(
                        "ArgumentCountError",
                        function.getQualifiedName() + "() expects " + qualifier + " " + bound
                                + (bound == 1 ? " argument, " : " arguments, ") + count + " given")
                .withCalleeFrame(function);
    }

    private ThrownException newCallError(String className, String message) {
        return Errors.newException(className, message).withCalleeFrame(function);
    }

    private void convertArguments(@Nullable Object self, @Nullable Object[] arguments, @Nullable Object[] converted) {
        int count = NamedArguments.countPositional(arguments);
        int position = 0;
        for (int i = 0; i < converted.length; i++) {
            char kind = javaMethod.parameterKinds().charAt(i);
            converted[i] = switch (kind) {
                case JavaMethod.CONTEXT -> context;
                case JavaMethod.THIS -> self;
                case JavaMethod.CALLER -> resolveCaller(self);
                case JavaMethod.VARIABLES, JavaMethod.PASSED_ARGUMENTS ->
                    throw newCallError("Error", "Cannot call " + function.getQualifiedName() + "() dynamically");
                case JavaMethod.NAMED_REST -> RefCounts.retainAndGet(NamedArguments.collectRest(arguments, position));
                case JavaMethod.REST -> convertVariadicArguments(arguments, position, count);
                default -> {
                    Object value = parameters[position].convertArgument(
                            position < count ? arguments[position] : null, position++);
                    if (kind == JavaMethod.CALLABLE) RefCounts.retain(value);
                    yield value;
                }
            };
        }
    }

    /** Builds the Caller argument, from which a static method of a built-in class reads its called class. */
    private Caller resolveCaller(@Nullable Object self) {
        if (self instanceof Caller given) return given;
        PhpClass scope = caller == null ? Caller.fromStack(context).scope() : caller.function.scope;
        // XMLReader::open() acts on the object that it is called on. For Closure's methods, the receiver is the
        // caller's.
        Object receiver = self instanceof PhpObject object && object.cls.name.equals("Closure") ? object.cls : self;
        return new Caller(context, scope, function.hasFlag(Flags.STATIC) ? receiver : null);
    }

    private @Nullable Object[] convertVariadicArguments(@Nullable Object[] arguments, int from, int count) {
        @Nullable Object[] rest = new Object[Math.max(0, count - from)];
        for (int i = from; i < count; i++) rest[i - from] = parameters[from].convertArgument(arguments[i], i);
        return rest;
    }
}
