package phpjvm.runtime.builtin;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.object.PhpObject;

/**
 * The PHP code that called a built-in. A built-in receives it by declaring a parameter of this type.
 *
 * @param receiver the caller's {@code $this}, or its called class in a static context
 */
public record Caller(
        Context context, @Nullable PhpClass scope, @Nullable Object receiver) {
    /** Reads the caller from the call stack, for a built-in that was called through a callable. */
    public static Caller fromStack(Context context) {
        for (CallStack.Frame frame : CallStack.capture(context).getFrames()) {
            if (frame.unit() == null) continue;
            return new Caller(
                    context, frame.className().isEmpty() ? null : context.classes.findLoaded(frame.className()), null);
        }
        return new Caller(context, null, null);
    }

    public @Nullable PhpObject getThisObject() {
        return receiver instanceof PhpObject object ? object : null;
    }

    public @Nullable PhpClass getCalledClass() {
        return receiver == null ? scope : getReceiverClass(receiver);
    }

    /** Returns the called class of {@code receiver}, which is an object or a class. */
    public static PhpClass getReceiverClass(Object receiver) {
        return receiver instanceof PhpObject object ? object.cls : (PhpClass) receiver;
    }
}
