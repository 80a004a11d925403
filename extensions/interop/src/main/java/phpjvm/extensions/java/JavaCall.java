package phpjvm.extensions.java;

import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.NamedArguments;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;

/** A Java method or constructor as a PHP function. This class calls by reflection; {@link LinkedCall} adds a fast path. */
class JavaCall extends FunctionBody {
    private static final List<ParamInfo> VARIADIC_PARAMETERS =
            List.of(new ParamInfo("arguments", Flags.VARIADIC, null, null, Origin.NONE));

    /** Linking costs about a millisecond, so a method is first called this often by reflection. */
    private static final int CALLS_BEFORE_LINKING = 50;

    final JavaBridge bridge;
    final InterpreterLock lock;
    private final OverloadSet overloads;
    private int callCount;

    JavaCall(JavaBridge bridge, PhpFunction function, OverloadSet overloads) {
        super(function);
        this.bridge = bridge;
        this.lock = bridge.lock;
        this.overloads = overloads;
    }

    static PhpFunction createFunction(PhpClass cls, OverloadSet overloads, boolean isStatic) {
        int flags = Flags.PUBLIC | Flags.VARIADIC | (isStatic ? Flags.STATIC : 0);
        FunctionInfo info = new FunctionInfo(
                -1,
                Bytes.fromJava(overloads.name),
                cls.name,
                flags,
                VARIADIC_PARAMETERS,
                null,
                List.of(),
                List.of(),
                Origin.NONE,
                null);
        return new PhpFunction(cls.context, info, null, cls);
    }

    @Override
    public final Object callN(@Nullable Object self, @Nullable Object[] arguments) {
        PhpArray list = RefCounts.retainAndGet(NamedArguments.takeRest(arguments, 0));
        Object result;
        try {
            if (!list.isList())
                throw Errors.newError(function.getQualifiedName() + "() does not accept named arguments");
            result = callReflectively(
                    self, IntStream.range(0, list.size()).mapToObj(list::get).toArray());
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(list);
        }
        UnwindException thrown = RefCounts.release(null, list);
        if (thrown != null) throw thrown.releaseDuringUnwind(result);
        return result;
    }

    static @Nullable UnwindException releaseArguments(
            @Nullable UnwindException pending,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            int borrowedMask) {
        UnwindException result = pending;
        if ((borrowedMask & 1) == 0) result = RefCounts.release(result, a);
        if ((borrowedMask & 2) == 0) result = RefCounts.release(result, b);
        return (borrowedMask & 4) == 0 ? RefCounts.release(result, c) : result;
    }

    /** Borrows {@code phpArguments}, and returns an owned value. */
    final Object callReflectively(@Nullable Object self, Object[] phpArguments) {
        @Nullable
        Object[] arguments = Stream.of(phpArguments).map(bridge::toJava).toArray();
        OverloadSet.Choice choice = overloads.chooseOverload(arguments, bridge.coercion, function.getQualifiedName());
        @Nullable Object[] coerced = coerceArguments(choice, arguments);
        if (choice.executable() instanceof Constructor<?> constructor) {
            Object created = bridge.callJava(() -> constructor.newInstance(coerced));
            bridge.bindWrapper((JavaWrapper) Objects.requireNonNull(self), Objects.requireNonNull(created));
            return Null.NULL;
        }
        Method method = (Method) choice.executable();
        Object receiver =
                function.hasFlag(Flags.STATIC) ? null : CallSteps.unwrapReceiver(Objects.requireNonNull(self));
        // What PHP has printed must come out before what System.out prints.
        if (receiver instanceof PrintStream) context.output.flush();
        else if (++callCount > CALLS_BEFORE_LINKING && !choice.isSpread()) linkMethod(method, phpArguments);
        return RefCounts.retainAndGet(bridge.toPhp(bridge.callJava(() -> method.invoke(receiver, coerced))));
    }

    private void linkMethod(Method method, Object[] arguments) {
        if (arguments.length > CallLinker.MAX_ARGUMENTS) return;
        List<Object> kinds = new ArrayList<>();
        for (int i = 0; i < CallLinker.MAX_ARGUMENTS; i++) {
            Object kind = ArgumentKind.findKind(i < arguments.length ? arguments[i] : null, 0);
            if (kind == null) return;
            kinds.add(kind);
        }
        overloads.getLinker().linkMethod(kinds, method);
    }

    private @Nullable Object[] coerceArguments(OverloadSet.Choice choice, @Nullable Object[] arguments) {
        Executable executable = choice.executable();
        // The generic signature of an inner class's constructor omits the outer instance.
        Type[] types = executable.getGenericParameterTypes().length == executable.getParameterCount()
                ? executable.getGenericParameterTypes()
                : executable.getParameterTypes();
        int fixedCount = choice.isSpread() ? types.length - 1 : types.length;
        @Nullable Object[] coerced = new Object[types.length];
        for (int i = 0; i < fixedCount; i++) coerced[i] = coerceArgument(arguments, i, types[i]);
        if (choice.isSpread()) {
            Class<?> component = choice.getParameterType(fixedCount);
            Object rest = Array.newInstance(component, arguments.length - fixedCount);
            for (int i = fixedCount; i < arguments.length; i++)
                Array.set(rest, i - fixedCount, coerceArgument(arguments, i, component));
            coerced[fixedCount] = rest;
        }
        return coerced;
    }

    private @Nullable Object coerceArgument(@Nullable Object[] arguments, int index, Type type) {
        return bridge.coerceOrThrow(
                arguments[index], type, () -> function.getQualifiedName() + "(): Argument #" + (index + 1));
    }
}
