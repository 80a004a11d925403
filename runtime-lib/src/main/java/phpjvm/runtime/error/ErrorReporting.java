package phpjvm.runtime.error;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;

/** Dispatches warnings and errors to the error handler, or to the output and the log. */
public final class ErrorReporting implements Traceable, RequestSnapshot.Restorable {
    private final Context context;

    /** The value of error_reporting(). */
    public int level = ErrorLevels.ALL;

    /** The stack of error handlers, current one first. */
    public final Deque<Handler> handlers = new ArrayDeque<>();

    public final Deque<Handler> exceptionHandlers = new ArrayDeque<>();
    public @Nullable Report lastReport;

    /** A retained callback or null, and the mask of levels that it handles. */
    public record Handler(@Nullable Callback callback, int levels) {}

    /** An error as error_get_last() returns it. */
    public record Report(int level, String message, Supplier<CallStack.Location> locationSupplier) {
        public CallStack.Location getLocation() {
            return locationSupplier.get();
        }
    }

    /** Set by the date extension, in which date_default_timezone_set() overrides the ini setting. */
    public @Nullable Supplier<String> defaultZoneName;

    public ErrorReporting(Context context) {
        this.context = context;
    }

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        List<Handler> savedErrorHandlers = List.copyOf(handlers);
        List<Handler> savedExceptionHandlers = List.copyOf(exceptionHandlers);
        forEachOwned(snapshot::retainUntilClose);
        return () -> {
            restoreHandlers(handlers, savedErrorHandlers, snapshot);
            restoreHandlers(exceptionHandlers, savedExceptionHandlers, snapshot);
        };
    }

    private static void restoreHandlers(Deque<Handler> stack, List<Handler> saved, RequestSnapshot snapshot) {
        if (List.copyOf(stack).equals(saved)) return;
        while (!stack.isEmpty()) snapshot.transferOwnership(stack.pop().callback, null);
        for (Handler handler : saved) snapshot.transferOwnership(null, handler.callback);
        stack.addAll(saved);
    }

    @OutOfLine
    public void raiseError(int errorLevel, String message) {
        CallStack stack = CallStack.capture(context);
        Handler handler = handlers.peek();
        boolean isHandled = handler != null && handler.callback != null && (errorLevel & handler.levels) != 0;
        // Decoding the location is expensive and rarely needed for a silenced error, so it is deferred.
        if (!isHandled && (errorLevel & (level | ErrorLevels.FATAL)) == 0 && !ignoresRepeats())
            lastReport = new Report(errorLevel, message, stack::getLocation);
        else raiseError(errorLevel, message, stack.getLocation());
    }

    private boolean ignoresRepeats() {
        return context.ini.getBoolean("ignore_repeated_errors");
    }

    /** Raises an error that the handler may handle. Throws FatalError if {@code errorLevel} is fatal and unhandled. */
    public void raiseError(int errorLevel, String message, CallStack.Location location) {
        if (callHandler(errorLevel, message, location)) return;
        if ((errorLevel & ErrorLevels.FATAL) != 0) throw reportFatal(errorLevel, message, location);
        reportError(errorLevel, message, location, "");
    }

    private boolean callHandler(int errorLevel, String message, CallStack.Location location) {
        Handler handler = handlers.peek();
        Callback callback = handler == null ? null : handler.callback;
        if (handler == null || callback == null || (errorLevel & handler.levels & ~ErrorLevels.UNHANDLEABLE) == 0)
            return false;
        // No handler is active during the call. One that the handler sets or restores stays in effect.
        handlers.pop();
        handlers.push(new Handler(null, handler.levels));
        int depth = handlers.size();
        try {
            Object result = callback.call((long) errorLevel, message, location.file(), (long) location.line());
            RefCounts.freeIfUnowned(result);
            return !Boolean.FALSE.equals(result);
        } finally {
            if (handlers.size() >= depth && handlers.element().callback == null) {
                handlers.poll();
                handlers.push(handler);
            } else {
                callback.release();
            }
        }
    }

    /** Reports a fatal error and returns the exception for the caller to throw. */
    public FatalError reportFatal(int errorLevel, String message, CallStack.Location location) {
        boolean traced = errorLevel != ErrorLevels.PARSE && context.ini.getBoolean("fatal_error_backtraces");
        context.objects.cancelDestructors();
        context.exitCode = 255;
        context.skippedFrameCleanup = true;
        reportError(errorLevel, message, location, traced ? "\nStack trace:\n" + formatBacktrace() : "");
        return new FatalError(message);
    }

    /** Displays and logs {@code message} without calling the handler or terminating the program. */
    public void reportError(int errorLevel, String message, CallStack.Location location, String trace) {
        if ((errorLevel & ErrorLevels.FATAL) != 0 && context.host.server != null) context.host.server.onFatalError();
        if (isRepeat(message, location)) return;
        lastReport = new Report(errorLevel, message, () -> location);
        if ((level & errorLevel) == 0) return;
        String label = ErrorLevels.getLabel(errorLevel);
        String text = message + " in " + location.file() + " on line " + location.line() + trace;
        String display = context.ini.getString("display_errors");
        boolean toStandardError = display.equalsIgnoreCase("stderr") || display.equals("2");
        boolean displays =
                toStandardError || display.equalsIgnoreCase("stdout") || context.ini.getBoolean("display_errors");
        boolean logs = context.ini.getBoolean("log_errors");
        if (logs) logLine("PHP " + label + ":  " + text);
        if (!displays) return;
        if (!toStandardError) {
            String displayed = context.ini.getBoolean("html_errors")
                    ? formatHtml(label, message, location, trace)
                    : "\n" + label + ": " + text + "\n";
            context.output.write(context.ini.getString("error_prepend_string")
                    + displayed
                    + context.ini.getString("error_append_string"));
        } else if (!logs || !context.ini.getString("error_log").isEmpty()) {
            context.output.writeError(label + ": " + text + "\n");
        }
    }

    /** Formats an error as HTML. Unlike PHP it escapes every message, to prevent markup injection. */
    private static String formatHtml(String label, String message, CallStack.Location location, String trace) {
        return "<br />\n<b>" + label + "</b>:  " + escapeHtml(message) + " in <b>" + escapeHtml(location.file())
                + "</b> on line <b>" + location.line() + "</b><br />" + escapeHtml(trace) + "\n";
    }

    private static String escapeHtml(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private boolean isRepeat(String message, CallStack.Location location) {
        if (lastReport == null || !lastReport.message.equals(message) || !ignoresRepeats()) return false;
        return context.ini.getBoolean("ignore_repeated_source")
                || lastReport.getLocation().equals(location);
    }

    /** Writes {@code line} to the {@code error_log} file, or to standard error if there is none. */
    public void logLine(String line) {
        String file = context.ini.getString("error_log");
        if (file.isEmpty()
                || !ErrorLog.appendLine(
                        context.host.resolvePath(file),
                        defaultZoneName == null ? context.ini.getString("date.timezone") : defaultZoneName.get(),
                        line)) context.output.writeError(line + "\n");
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (Handler handler : handlers) visitor.visit(handler.callback);
        for (Handler handler : exceptionHandlers) visitor.visit(handler.callback);
    }

    private String formatBacktrace() {
        PhpArray trace = CallStack.captureForException(context).buildTrace(0, Long.MAX_VALUE);
        String text = TraceFormatter.formatTrace(trace, true);
        trace.freeIfUnowned();
        return text;
    }
}
