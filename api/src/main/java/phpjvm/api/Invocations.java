package phpjvm.api;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.ConversionException;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.MethodResolver;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;

/** Calls PHP code with Java values, from global scope and without strict_types. */
final class Invocations {
    private final Session session;

    Invocations(Session session) {
        this.session = session;
    }

    @Nullable
    Object callFunction(String javaName, @Nullable Object[] arguments) {
        String name = Bytes.fromJava(javaName);
        int separatorIndex = name.indexOf("::");
        if (separatorIndex < 0)
            return invokeBody(session.context.functions.requireFunction(name).getBody(), null, arguments);
        PhpClass cls = session.context.classes.requireClass(name.substring(0, separatorIndex));
        return invokeBody(
                MethodResolver.resolveStaticMethod(cls, name.substring(separatorIndex + 2), null, null),
                cls,
                arguments);
    }

    @Nullable
    Object callMethod(PhpObject object, String name, @Nullable Object[] arguments) {
        return invokeBody(MethodResolver.resolveInstanceMethod(object, Bytes.fromJava(name), null), object, arguments);
    }

    PhpHandle constructObject(String className, @Nullable Object[] arguments) {
        PhpClass cls = session.context.classes.requireClass(Bytes.fromJava(className));
        return withRetained(cls.instantiate(), object -> {
            try {
                RefCounts.freeIfUnowned(MethodResolver.resolveConstructor(cls, null)
                        .invoke(object, session.values.toPhpArguments(arguments)));
            } catch (UnwindException | ConversionException e) {
                object.cancelDestructor();
                throw e;
            }
            return session.handles.openHandle(session, object);
        });
    }

    private @Nullable Object invokeBody(FunctionBody code, @Nullable Object self, @Nullable Object[] arguments) {
        return session.values.toJavaAndFree(code.invoke(self, session.values.toPhpArguments(arguments)));
    }

    /** Retains {@code value} while {@code action} runs. A fatal error does not release it. */
    static <V, T extends @Nullable Object> T withRetained(V value, Function<V, T> action) {
        RefCounts.retain(value);
        T result;
        try {
            result = action.apply(value);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(value);
        } catch (ConversionException e) {
            RefCounts.release(value);
            throw e;
        }
        RefCounts.release(value);
        return result;
    }
}
