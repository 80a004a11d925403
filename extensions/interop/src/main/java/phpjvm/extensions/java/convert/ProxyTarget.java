package phpjvm.extensions.java.convert;

import org.jspecify.annotations.Nullable;

/** A PHP object as Java code uses it, from any thread. Arguments and results are in their default Java forms. */
public interface ProxyTarget {
    boolean hasMethod(String name);

    boolean isInstanceOf(String phpClassName);

    @Nullable
    Object callMethod(String name, @Nullable Object... arguments);
}
