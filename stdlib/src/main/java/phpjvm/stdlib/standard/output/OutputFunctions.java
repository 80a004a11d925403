package phpjvm.stdlib.standard.output;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Null;

/** Output buffering. */
public final class OutputFunctions {
    private static final String NOTHING_TO_DELETE = "Failed to delete buffer. No buffer to delete";
    private static final String NOTHING_TO_END = "Failed to delete and flush buffer. No buffer to delete or flush";

    private OutputFunctions() {}

    @Builtin(value = "ob_start", flags = Flags.RESOLVES_NAMES)
    public static boolean obStart(
            Caller caller,
            @Default("null") @PhpType("") Object callback,
            @Default("0") long chunkSize,
            @Default("PHP_OUTPUT_HANDLER_STDFLAGS") long flags) {
        Object handler = callback == Null.NULL ? null : CallableResolver.resolveCallable(callback, caller);
        if (handler instanceof String errorMessage) {
            BuiltinErrors.raiseWarning(errorMessage);
            return reportFailure("Failed to create buffer");
        }
        OutputBuffers.of(caller.context()).pushBuffer((Callback) handler, Math.max(chunkSize, 0), flags);
        return true;
    }

    /** Starts the buffer that the settings output_handler and output_buffering request, if any. */
    public static void startConfiguredBuffer(Context context) {
        String handler = context.ini.getString("output_handler");
        if (handler.isEmpty() && !context.ini.getBoolean("output_buffering")) return;
        long size = handler.isEmpty() ? context.ini.getInt("output_buffering") : 0;
        obStart(
                new Caller(context, null, null),
                handler.isEmpty() ? Null.NULL : handler,
                size > 1 ? size : 0,
                OutputConstants.PHP_OUTPUT_HANDLER_STDFLAGS);
    }

    private static boolean reportFailure(String notice) {
        BuiltinErrors.raiseNotice(notice);
        return false;
    }

    private static boolean checkCapability(OutputBuffer buffer, long capability, String verb) {
        return buffer.hasFlag(capability) || reportFailure("Failed to " + verb + " buffer of " + buffer.getLabel());
    }

    @Builtin("ob_flush")
    public static boolean obFlush(Context context) {
        OutputBuffer top = OutputBuffers.of(context).getTop();
        if (top == null) return reportFailure("Failed to flush buffer. No buffer to flush");
        if (!checkCapability(top, OutputConstants.PHP_OUTPUT_HANDLER_FLUSHABLE, "flush")) return false;
        OutputBuffers.of(context).flushBuffer(top);
        return true;
    }

    @Builtin("ob_clean")
    public static boolean obClean(Context context) {
        OutputBuffer top = OutputBuffers.of(context).getTop();
        if (top == null) return reportFailure(NOTHING_TO_DELETE);
        if (!checkCapability(top, OutputConstants.PHP_OUTPUT_HANDLER_CLEANABLE, "delete")) return false;
        OutputBuffers.of(context).cleanBuffer(top);
        return true;
    }

    @Builtin("ob_end_flush")
    public static boolean obEndFlush(Context context) {
        OutputBuffer top = OutputBuffers.of(context).getTop();
        return top == null ? reportFailure(NOTHING_TO_END) : endBuffer(context, top, false);
    }

    @Builtin("ob_end_clean")
    public static boolean obEndClean(Context context) {
        OutputBuffer top = OutputBuffers.of(context).getTop();
        return top == null ? reportFailure(NOTHING_TO_DELETE) : endBuffer(context, top, true);
    }

    private static boolean endBuffer(Context context, OutputBuffer top, boolean discards) {
        if (!checkCapability(top, OutputConstants.PHP_OUTPUT_HANDLER_REMOVABLE, discards ? "discard" : "send"))
            return false;
        OutputBuffers.of(context).popBuffer(top, discards);
        return true;
    }

    @Builtin("ob_get_flush")
    @PhpType("string|false")
    public static Object getFlush(Context context) {
        OutputBuffer top = OutputBuffers.of(context).getTop();
        return top == null ? (Object) reportFailure(NOTHING_TO_END) : endAndGetContents(context, top, false);
    }

    @Builtin("ob_get_clean")
    @PhpType("string|false")
    public static Object getClean(Context context) {
        OutputBuffer top = OutputBuffers.of(context).getTop();
        return top == null ? (Object) false : endAndGetContents(context, top, true);
    }

    private static String endAndGetContents(Context context, OutputBuffer top, boolean discards) {
        String contents = top.contents.toString();
        if (!endBuffer(context, top, discards))
            BuiltinErrors.raiseNotice("Failed to delete buffer of " + top.getLabel());
        return contents;
    }

    @Builtin("ob_get_contents")
    @PhpType("string|false")
    public static Object getContents(Context context) {
        OutputBuffer top = OutputBuffers.of(context).getTop();
        return top == null ? (Object) false : top.contents.toString();
    }

    @Builtin("ob_get_length")
    @PhpType("int|false")
    public static Object getLength(Context context) {
        OutputBuffer top = OutputBuffers.of(context).getTop();
        return top == null ? (Object) false : (Object) (long) top.contents.length();
    }

    @Builtin("ob_get_level")
    public static long getLevel(Context context) {
        return OutputBuffers.of(context).getBuffers().size();
    }

    @Builtin("ob_list_handlers")
    public static PhpArray listHandlers(Context context) {
        PhpArray names = new PhpArray();
        for (OutputBuffer buffer : OutputBuffers.of(context).getBuffers()) names.append(buffer.name);
        return names;
    }

    @Builtin("ob_get_status")
    public static PhpArray getStatus(Context context, @Default("false") boolean fullStatus) {
        OutputBuffer top = OutputBuffers.of(context).getTop();
        if (top != null && !fullStatus) return top.getStatus();
        PhpArray statuses = new PhpArray();
        for (OutputBuffer buffer : OutputBuffers.of(context).getBuffers()) statuses.append(buffer.getStatus());
        return statuses;
    }

    @Builtin("ob_implicit_flush")
    public static void obImplicitFlush(Context context, @Default("true") boolean enable) {
        context.output.flushesEachWrite = enable || context.host.isInteractive();
    }

    @Builtin("flush")
    public static void flush(Context context) {
        context.output.flushToClient();
    }
}
