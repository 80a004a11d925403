package phpjvm.runtime.error;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.OutOfLine;

/** Raises PHP diagnostics and creates PHP exceptions at the current source location. */
public final class Errors {
    private Errors() {}

    @OutOfLine
    public static void raiseWarning(String message) {
        Context.getCurrent().errors.raiseError(ErrorLevels.WARNING, message);
    }

    @OutOfLine
    public static void raiseNotice(String message) {
        Context.getCurrent().errors.raiseError(ErrorLevels.NOTICE, message);
    }

    @OutOfLine
    public static void raiseDeprecation(String message) {
        Context.getCurrent().errors.raiseError(ErrorLevels.DEPRECATED, message);
    }

    /** Reports a fatal error and returns the exception for the caller to throw. */
    public static FatalError reportFatal(String message) {
        Context context = Context.getCurrent();
        return context.errors.reportFatal(
                ErrorLevels.ERROR, message, CallStack.capture(context).getLocation());
    }

    /** Reports a compile error at {@code file} and {@code line}, and returns the exception for the caller to throw. */
    public static FatalError reportFatalAt(String message, String file, int line) {
        return Context.getCurrent()
                .errors
                .reportFatal(ErrorLevels.COMPILE_ERROR, message, new CallStack.Location(file, line));
    }

    @OutOfLine
    public static ThrownException newException(String className, String message) {
        ThrowableObject exception = (ThrowableObject)
                Context.getCurrent().classes.requireClass(className).instantiate();
        exception.setPropertyUnchecked("message", message);
        return new ThrownException(exception);
    }

    public static ThrownException newException(String className, String message, long code) {
        ThrownException thrown = newException(className, message);
        thrown.getException().setPropertyUnchecked("code", code);
        return thrown;
    }

    public static ThrownException newError(String message) {
        return newException("Error", message);
    }

    public static ThrownException newTypeError(String message) {
        return newException("TypeError", message);
    }

    public static ThrownException newValueError(String message) {
        return newException("ValueError", message);
    }
}
