package phpjvm.stdlib.core;

import java.util.Deque;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.ErrorReporting;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.TraceFormatter;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;

/** Functions that raise errors, install error and exception handlers, and produce backtraces. */
public final class ErrorFunctions {
    @BuiltinConstant
    public static final long DEBUG_BACKTRACE_PROVIDE_OBJECT = 1;

    @BuiltinConstant
    public static final long DEBUG_BACKTRACE_IGNORE_ARGS = 2;

    private ErrorFunctions() {}

    @Builtin("error_reporting")
    public static long errorReporting(Context context, @Default("null") @Nullable Long errorLevel) {
        int old = context.errors.level;
        if (errorLevel != null && errorLevel != old) context.ini.set("error_reporting", errorLevel.toString());
        return old;
    }

    @Builtin("user_error")
    @PhpType("true")
    public static boolean userError(Context context, String message, @Default("E_USER_NOTICE") long errorLevel) {
        return triggerError(context, message, errorLevel);
    }

    @Builtin("trigger_error")
    @PhpType("true")
    public static boolean triggerError(Context context, String message, @Default("E_USER_NOTICE") long errorLevel) {
        if (errorLevel == ErrorLevels.USER_ERROR) {
            Errors.raiseDeprecation("Passing E_USER_ERROR to trigger_error() is deprecated since 8.4,"
                    + " throw an exception or call exit with a string message instead");
        } else if (errorLevel != ErrorLevels.USER_WARNING
                && errorLevel != ErrorLevels.USER_NOTICE
                && errorLevel != ErrorLevels.USER_DEPRECATED) {
            throw BuiltinErrors.newArgumentValueError(
                    2, "must be one of E_USER_ERROR, E_USER_WARNING, E_USER_NOTICE, or E_USER_DEPRECATED");
        }
        context.errors.raiseError((int) errorLevel, message);
        return true;
    }

    @Builtin("set_error_handler")
    @PhpType("")
    public static Object setErrorHandler(
            Context context, @Nullable Callback callback, @Default("E_ALL") long errorLevels) {
        return pushHandler(context.errors.handlers, callback, (int) errorLevels);
    }

    @Builtin("restore_error_handler")
    @PhpType("true")
    public static boolean restoreErrorHandler(Context context) {
        return popHandler(context.errors.handlers);
    }

    @Builtin("get_error_handler")
    @PhpType("?callable")
    public static Object getErrorHandler(Context context) {
        return getCurrentHandler(context.errors.handlers);
    }

    @Builtin("set_exception_handler")
    @PhpType("")
    public static Object setExceptionHandler(Context context, @Nullable Callback callback) {
        return pushHandler(context.errors.exceptionHandlers, callback, 0);
    }

    @Builtin("restore_exception_handler")
    @PhpType("true")
    public static boolean restoreExceptionHandler(Context context) {
        return popHandler(context.errors.exceptionHandlers);
    }

    @Builtin("get_exception_handler")
    @PhpType("?callable")
    public static Object getExceptionHandler(Context context) {
        return getCurrentHandler(context.errors.exceptionHandlers);
    }

    private static Object getCurrentHandler(Deque<ErrorReporting.Handler> handlers) {
        Callback callback = handlers.isEmpty() ? null : handlers.element().callback();
        return callback == null ? Null.NULL : callback.value;
    }

    private static Object pushHandler(Deque<ErrorReporting.Handler> handlers, @Nullable Callback callback, int levels) {
        Object previous = getCurrentHandler(handlers);
        RefCounts.retain(callback);
        handlers.push(new ErrorReporting.Handler(callback, levels));
        return previous;
    }

    private static boolean popHandler(Deque<ErrorReporting.Handler> handlers) {
        if (!handlers.isEmpty()) RefCounts.release(handlers.pop().callback());
        return true;
    }

    @Builtin("debug_backtrace")
    public static PhpArray debugBacktrace(
            Context context, @Default("DEBUG_BACKTRACE_PROVIDE_OBJECT") long options, @Default("0") long limit) {
        return CallStack.captureForTrace(context, options).buildTrace(1, limit == 0 ? Long.MAX_VALUE : limit);
    }

    @Builtin("debug_print_backtrace")
    public static void debugPrintBacktrace(Context context, @Default("0") long options, @Default("0") long limit) {
        PhpArray trace = debugBacktrace(context, options, limit);
        String text = TraceFormatter.formatTrace(trace, false);
        trace.freeIfUnowned();
        context.output.write(text);
    }
}
