package phpjvm.extensions.java;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.object.ComputedProperties;
import phpjvm.runtime.object.PhpObject;

/** A PHP object that stands for a Java object. Its properties are the Java object's public fields. */
public sealed interface JavaWrapper extends ComputedProperties permits JavaObject, JavaException {
    /** Returns null until the constructor has run. */
    @Nullable
    Object getJavaValue();

    void setJavaValue(Object value);

    @Override
    default @Nullable Object readComputed(String name) {
        return ((PhpObject) this).cls.foreign instanceof ClassMirror mirror
                ? mirror.readProperty(getJavaValue(), name)
                : null;
    }

    @Override
    default boolean writeComputed(String name, Object value) {
        return ((PhpObject) this).cls.foreign instanceof ClassMirror mirror
                && mirror.writeProperty(getJavaValue(), name, value);
    }
}
