package phpjvm.api;

import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.Coercion;
import phpjvm.extensions.java.convert.ProxyTarget;

/** A {@link PhpHandle} as the target of an interface proxy or an iterator. */
record HandleTarget(PhpHandle handle) implements ProxyTarget {
    static final Coercion COERCION = new Coercion() {
        @Override
        public @Nullable ProxyTarget findTarget(@Nullable Object value) {
            return value instanceof PhpHandle handle ? new HandleTarget(handle) : null;
        }
    };

    @Override
    public boolean hasMethod(String name) {
        return handle.hasMethod(name);
    }

    @Override
    public boolean isInstanceOf(String phpClassName) {
        return handle.isInstanceOf(phpClassName);
    }

    @Override
    public @Nullable Object callMethod(String name, @Nullable Object... arguments) {
        return handle.call(name, arguments);
    }

    @Override
    public String toString() {
        return handle.toString();
    }
}
