package phpjvm.extensions.java;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;

/** The base class of every mirror except those of exceptions. */
@BuiltinClass(
        value = JavaObject.NAME,
        flags = Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public non-sealed class JavaObject extends PhpObject implements JavaWrapper {
    static final String NAME = "Java\\JavaObject";

    private @Nullable Object value;

    /** The class of {@link #value}, unless overloads are chosen for it by more than its class. */
    private @Nullable Class<?> linkableClass;

    public JavaObject(PhpClass cls) {
        super(cls);
    }

    @Override
    public final @Nullable Object getJavaValue() {
        return value;
    }

    @Override
    public final void setJavaValue(Object newValue) {
        value = newValue;
        linkableClass = newValue instanceof String || newValue instanceof Long ? null : newValue.getClass();
    }

    final @Nullable Class<?> findLinkableClass() {
        return linkableClass;
    }

    @Builtin("__construct")
    public void construct(Object... arguments) {
        ClassMirror.of(cls).getConstructor().invoke(this, arguments);
    }

    @Builtin("__toString")
    public String convertToString() {
        return Bytes.fromJava(JavaBridge.of(getContext()).callJava(() -> Objects.toString(String.valueOf(value), "")));
    }

    /** {@code ==} is equals(), and {@code <} is compareTo(). */
    @Override
    public int compareWith(Object other, boolean swapped) {
        if (!(other instanceof JavaObject object)) return super.compareWith(other, swapped);
        return JavaBridge.of(getContext())
                .callJava(() -> swapped ? compareValues(object.value, value) : compareValues(value, object.value));
    }

    @SuppressWarnings("unchecked") // The operands have the same class.
    private static int compareValues(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Comparable<?> && right != null && left.getClass() == right.getClass())
            return Integer.signum(((Comparable<Object>) left).compareTo(right));
        return Objects.equals(left, right) ? 0 : 1;
    }

    @Override
    public PhpArray getDebugInfo() {
        PhpArray info = new PhpArray();
        info.put("value", convertToString());
        return info;
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        JavaBridge.of(getContext()).unbindWrapper(this);
        return pending;
    }
}
