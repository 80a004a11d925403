package phpjvm.stdlib.standard.general;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.ErrorReporting;
import phpjvm.runtime.error.Errors;
import phpjvm.stdlib.standard.file.ContentFunctions;

/** Implements error_get_last(), error_clear_last() and error_log(). */
public final class ErrorLogFunctions {
    private static final long TO_MAIL = 1;
    private static final long TO_NETWORK = 2;
    private static final long TO_FILE = 3;
    private static final long TO_STANDARD_ERROR = 4;

    private ErrorLogFunctions() {}

    @Builtin("error_get_last")
    public static @Nullable PhpArray errorGetLast(Context context) {
        ErrorReporting.Report last = context.errors.lastReport;
        if (last == null) return null;
        PhpArray error = new PhpArray();
        error.put("type", (long) last.level());
        error.put("message", last.message());
        error.put("file", last.getLocation().file());
        error.put("line", (long) last.getLocation().line());
        return error;
    }

    @Builtin("error_clear_last")
    public static void errorClearLast(Context context) {
        context.errors.lastReport = null;
    }

    @Builtin("error_log")
    public static boolean errorLog(
            Context context,
            String message,
            @Default("0") long messageType,
            @Default("null") @Nullable String destination,
            @Default("null") @Nullable String additionalHeaders) {
        if (destination != null && destination.indexOf('\0') >= 0)
            throw BuiltinErrors.newArgumentValueError(3, "must not contain any null bytes");
        if (messageType == TO_NETWORK) throw Errors.newValueError("TCP/IP option is not available for error logging");
        if (messageType == TO_MAIL) {
            BuiltinErrors.raiseWarning("phpjvm cannot send mail");
            return false;
        }
        if (messageType == TO_FILE) {
            String path = Objects.requireNonNullElse(destination, "");
            return ContentFunctions.filePutContents(context, path, message, ContentFunctions.FILE_APPEND, null)
                    instanceof Long;
        }
        if (messageType == TO_STANDARD_ERROR) return context.output.writeError(message + "\n");
        context.errors.logLine(message);
        return true;
    }
}
