package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;
import static phpjvm.runtime.annotation.Operation.Result.OWNED;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ExitException;
import phpjvm.runtime.error.GracefulExitException;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.ScalarFormatter;
import phpjvm.runtime.value.Values;

/** throw, catch, finally and {@code @}. */
public final class Exceptions {
    private Exceptions() {}

    /** Returns the Java exception that {@code throw $value} throws. */
    @Operation(effect = THROWS)
    public static UnwindException toThrow(Object value) {
        if (value instanceof ThrowableObject exception) return new ThrownException(exception);
        return Errors.newError(
                value instanceof PhpObject
                        ? "Cannot throw objects that do not implement Throwable"
                        : "Can only throw objects");
    }

    @Operation(effect = THROWS)
    public static UnwindException newError(String message) {
        return Errors.newError(message);
    }

    @Operation(effect = THROWS)
    public static UnwindException newUnhandledMatchError(Context context, Object subject) {
        Object value = BufferedString.flatten(subject);
        boolean hideValue =
                value instanceof RefCounted || (!(value instanceof Boolean) && context.ini.hidesArguments());
        return Errors.newException(
                "UnhandledMatchError",
                "Unhandled match case "
                        + (hideValue ? "of type " + Values.getTypeName(value) : ScalarFormatter.formatScalar(value)));
    }

    @Operation(effect = NONE)
    public static boolean isCaughtBy(UnwindException unwind, @Nullable PhpClass cls) {
        return unwind instanceof ThrownException thrown && TypeTestOps.isInstance(thrown.getException(), cls);
    }

    @Operation(effect = NONE)
    public static boolean shouldRunFinally(UnwindException unwind) {
        return !(unwind instanceof ExitException);
    }

    /**
     * Returns the PHP exception in {@code unwind} and transfers its ownership, or PHP null if a generator is being
     * destroyed.
     */
    @Operation(effect = THROWS, returns = Types.OBJECT | Types.NULL, result = OWNED)
    public static Object unwrapException(UnwindException unwind) {
        return unwind instanceof ThrownException thrown ? thrown.getException() : Null.NULL;
    }

    /** Reverses {@link #unwrapException}, to resume unwinding. */
    @Operation(effect = NONE)
    public static UnwindException wrapException(Object unwrapped) {
        return unwrapped instanceof ThrowableObject exception
                ? new ThrownException(exception)
                : new GracefulExitException();
    }

    /** Chains the exception that a finally block interrupted to the exception that the block threw. */
    @Operation(effect = THROWS)
    public static void chainInterrupted(UnwindException unwind, @Nullable Object unwrapped) {
        if (unwind instanceof ThrownException thrown && unwrapped instanceof ThrowableObject previous)
            thrown.getException().appendPrevious(previous);
    }

    @Operation(effect = THROWS)
    public static long beginSilence(Context context) {
        int level = context.errors.level;
        context.errors.level = level & ErrorLevels.FATAL;
        return level;
    }

    /** Restores the error level, unless the silenced code changed it. */
    @Operation(effect = THROWS)
    public static void endSilence(Context context, int level) {
        if ((context.errors.level & ~ErrorLevels.FATAL) == 0 && (level & ~ErrorLevels.FATAL) != 0)
            context.errors.level = level;
    }

    @Operation(effect = NONE)
    public static boolean areAssertionsEnabled(Context context) {
        return context.ini.assertionsEnabled;
    }
}
