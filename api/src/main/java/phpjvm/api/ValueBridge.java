package phpjvm.api;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.JavaWrapper;
import phpjvm.extensions.java.convert.InterfaceProxy;
import phpjvm.extensions.java.convert.JavaToPhpConverter;
import phpjvm.extensions.java.convert.PhpToJavaConverter;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.value.Bytes;

/** Converts the values of one context as {@link PhpValues} specifies. */
final class ValueBridge {
    private final Session session;
    private final JavaToPhpConverter toPhp = new JavaToPhpConverter(true, this::importObject);

    ValueBridge(Session session) {
        this.session = session;
    }

    static Map<String, String> toByteStrings(Map<String, String> texts) {
        Map<String, String> bytes = new LinkedHashMap<>();
        texts.forEach((name, value) -> bytes.put(Bytes.fromJava(name), Bytes.fromJava(value)));
        return bytes;
    }

    /** The result is unowned. */
    Object toPhp(@Nullable Object value) {
        return toPhp.convertValue(value);
    }

    Object[] toPhpArguments(@Nullable Object @Nullable [] values) {
        return toPhp.convertAll(values);
    }

    private Object importObject(Object value) {
        if (value instanceof PhpHandle handle) return handle.getValueIn(session);
        if (InterfaceProxy.findTarget(value) instanceof HandleTarget target)
            return target.handle().getValueIn(session);
        if (value instanceof PhpCallback callback) return Closure.of(new CallbackFunctionBody(session, callback), null);
        return session.bridge.importObject(value);
    }

    @Nullable
    Object toJava(Object value) {
        return new PhpToJavaConverter(this::exportObject).convertValue(value);
    }

    /** Converts {@code value}, and frees it if it is unowned. */
    @Nullable
    Object toJavaAndFree(Object value) {
        return value instanceof RefCounted ? Invocations.withRetained(value, this::toJava) : toJava(value);
    }

    private Object exportObject(RefCounted value) {
        Object wrapped = value instanceof JavaWrapper wrapper ? wrapper.getJavaValue() : null;
        return wrapped != null ? wrapped : session.handles.openHandle(session, value);
    }
}
