package phpjvm.extensions.java;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.value.Bytes;

/** The base class of the mirrors of Java's exceptions. The message and the previous exception are the Java exception's. */
@BuiltinClass(value = JavaException.NAME, parent = "Exception", flags = Flags.NOT_SERIALIZABLE)
public non-sealed class JavaException extends ThrowableObject implements JavaWrapper {
    static final String NAME = "Java\\JavaException";

    private @Nullable Throwable value;

    public JavaException(PhpClass cls) {
        super(cls);
    }

    @Override
    public final @Nullable Object getJavaValue() {
        return value;
    }

    @Override
    public final void setJavaValue(Object newValue) {
        Throwable failure = (Throwable) newValue;
        value = failure;
        setPropertyUnchecked("message", Bytes.fromJava(Objects.toString(failure.getMessage(), "")));
        if (failure.getCause() != null
                && JavaBridge.of(getContext()).importObject(failure.getCause()) instanceof ThrowableObject cause)
            appendPrevious(cause);
    }

    @Builtin("__construct")
    public void construct(Object... arguments) {
        ClassMirror.of(cls).getConstructor().invoke(this, arguments);
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        JavaBridge.of(getContext()).unbindWrapper(this);
        return super.releaseState(pending);
    }
}
