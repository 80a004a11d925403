package phpjvm.extensions.java;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.Coercion;
import phpjvm.runtime.call.PhpFunction;

/**
 * The inline cache of one {@link OverloadSet}: a chain of method handles, each guarded by the kinds of the arguments.
 * HotSpot inlines through it, because it is a constant of a private copy of {@link LinkedCall}. Shared by all contexts.
 */
final class CallLinker {
    static final int MAX_ARGUMENTS = 3;

    private static final int MAX_CHAIN_LENGTH = 6;
    private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

    /** Takes the call, the receiver and three tagged values, and returns a tagged value. */
    private static final MethodType SITE_TYPE = MethodType.methodType(
            Object.class,
            JavaCall.class,
            Object.class,
            Object.class,
            long.class,
            Object.class,
            long.class,
            Object.class,
            long.class);

    private static final byte[] TEMPLATE = readTemplate();

    private final MutableCallSite site = new MutableCallSite(findHelper("callUnlinked", SITE_TYPE));
    private final MethodHandle constructor;
    private final Set<List<Object>> linkedKinds = new HashSet<>();

    CallLinker() {
        try {
            MethodHandles.Lookup copy = LOOKUP.defineHiddenClassWithClassData(TEMPLATE, site.dynamicInvoker(), true);
            constructor = copy.findConstructor(
                    copy.lookupClass(),
                    MethodType.methodType(void.class, JavaBridge.class, PhpFunction.class, OverloadSet.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private static byte[] readTemplate() {
        try (InputStream in = LinkedCall.class.getResourceAsStream(LinkedCall.class.getSimpleName() + ".class")) {
            return Objects.requireNonNull(in).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    JavaCall createCall(JavaBridge bridge, PhpFunction function, OverloadSet overloads) {
        try {
            return (JavaCall) constructor.invoke(bridge, function, overloads);
        } catch (Throwable e) {
            throw JavaBridge.rethrowUnchecked(e);
        }
    }

    /** Makes later calls with the same {@code kinds} go straight to {@code method}, if they need no allocation or check. */
    synchronized void linkMethod(List<Object> kinds, Method method) {
        if (linkedKinds.size() >= MAX_CHAIN_LENGTH || !linkedKinds.add(kinds)) return;
        MethodHandle target;
        try {
            target = LOOKUP.unreflect(method).asFixedArity();
        } catch (IllegalAccessException _) {
            return;
        }
        target = Modifier.isStatic(method.getModifiers())
                ? MethodHandles.dropArguments(target, 0, Object.class)
                : MethodHandles.filterArguments(
                        target,
                        0,
                        castResult(
                                findHelper("unwrapReceiver", Object.class, Object.class),
                                target.type().parameterType(0)));
        for (int i = 0; i < MAX_ARGUMENTS; i++) {
            if (i >= method.getParameterCount()) {
                target = MethodHandles.dropArguments(target, 1 + 2 * i, Object.class, long.class);
                continue;
            }
            MethodHandle reader = createReader(kinds.get(i), method.getParameterTypes()[i]);
            if (reader == null) return;
            target = MethodHandles.collectArguments(target, 1 + 2 * i, reader);
        }
        MethodHandle guard = MethodHandles.insertArguments(
                findHelper(
                        "hasKinds",
                        SITE_TYPE
                                .changeReturnType(boolean.class)
                                .insertParameterTypes(0, Object.class, Object.class, Object.class)),
                0,
                kinds.toArray());
        site.setTarget(MethodHandles.guardWithTest(guard, addTransitions(target), site.getTarget()));
    }

    /** Returns a handle from a tagged value of {@code kind} to {@code type}, or null if that needs {@link Coercion}. */
    private static @Nullable MethodHandle createReader(Object kind, Class<?> type) {
        Class<?> natural = kind == ArgumentKind.NARROW_INT || kind == ArgumentKind.WIDE_INT
                ? long.class
                : kind == ArgumentKind.FLOAT ? double.class : Object.class;
        if (natural == Object.class) {
            Class<?> actual =
                    kind instanceof Class<?> cls ? cls : kind == ArgumentKind.BOOL ? Boolean.class : String.class;
            boolean isDirect = kind == ArgumentKind.NULL || type.isAssignableFrom(actual) || type == boolean.class;
            return isDirect ? castResult(findHelper("readObject", Object.class, Object.class, long.class), type) : null;
        }
        MethodHandle reader =
                findHelper(natural == long.class ? "readInt" : "readFloat", natural, Object.class, long.class);
        if (type == int.class || type == long.class || type == float.class || type == double.class)
            return castResult(reader, type);
        return type.isAssignableFrom(reader.type().wrap().returnType())
                ? reader.asType(reader.type().changeReturnType(type))
                : null;
    }

    /** Adds what happens on the way into Java and back: the interpreter lock, exceptions and the result's conversion. */
    private static MethodHandle addTransitions(MethodHandle method) {
        Class<?> declared = method.type().returnType();
        Class<?> result =
                List.of(long.class, int.class, short.class, byte.class).contains(declared)
                        ? long.class
                        : declared == double.class || declared == float.class ? double.class : Object.class;
        MethodHandle call = MethodHandles.dropArguments(castResult(method, result), 0, JavaCall.class);
        MethodHandle handler =
                castResult(findHelper("throwInPhp", Object.class, Throwable.class, JavaCall.class), result);
        call = MethodHandles.foldArguments(
                MethodHandles.catchException(call, Throwable.class, handler),
                findHelper("enterJava", void.class, JavaCall.class));
        MethodHandle finish = findHelper("returnToPhp", Object.class, result, JavaCall.class);
        return MethodHandles.foldArguments(
                MethodHandles.dropArguments(
                        finish, 2, SITE_TYPE.dropParameterTypes(0, 1).parameterList()),
                call);
    }

    private static MethodHandle castResult(MethodHandle handle, Class<?> type) {
        return MethodHandles.explicitCastArguments(handle, handle.type().changeReturnType(type));
    }

    private static MethodHandle findHelper(String name, Class<?> result, Class<?>... parameters) {
        return findHelper(name, MethodType.methodType(result, parameters));
    }

    private static MethodHandle findHelper(String name, MethodType type) {
        try {
            return LOOKUP.findStatic(CallSteps.class, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
