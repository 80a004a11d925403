package phpjvm.extensions.java;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.ProxyTarget;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.MethodResolver;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;

/** A PHP object or resource that Java code holds. The value is released some time after Java drops this. */
final class PhpReference implements ProxyTarget {
    final JavaBridge bridge;
    final RefCounted value;

    PhpReference(JavaBridge bridge, RefCounted value) {
        this.bridge = bridge;
        this.value = value;
    }

    /** Reads only the class's tables, which do not change after linking, so it needs no lock. */
    @Override
    public boolean hasMethod(String name) {
        if (!(value instanceof PhpObject object)) return false;
        if (object instanceof Closure) return name.equals("__invoke");
        return object.cls.findMethod(Bytes.toLowerCase(Bytes.fromJava(name))) != null;
    }

    @Override
    public boolean isInstanceOf(String phpClassName) {
        String name = Bytes.fromJava(phpClassName);
        return value instanceof PhpObject object
                && (object.cls.name.equals(name)
                        || object.cls.interfaces.stream().anyMatch(parent -> parent.name.equals(name)));
    }

    /** Returns the number of parameters of a closure, or -1 for another value. */
    int getParameterCount() {
        return value instanceof Closure closure
                ? closure.createInvoker().function.info.params().size()
                : -1;
    }

    @Override
    public @Nullable Object callMethod(String name, @Nullable Object... arguments) {
        return bridge.callPhp(() -> {
            FunctionBody body = MethodResolver.resolveInstanceMethod((PhpObject) value, Bytes.fromJava(name), null);
            return body.invoke(value, Stream.of(arguments).map(bridge::toPhp).toArray());
        });
    }

    @Override
    public String toString() {
        return value instanceof PhpObject object ? Bytes.toJava(object.cls.getDisplayName()) : "resource";
    }
}
