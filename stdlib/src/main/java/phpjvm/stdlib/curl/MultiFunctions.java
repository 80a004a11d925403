package phpjvm.stdlib.curl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.os.Deadline;

/** The curl_multi_* functions. */
public final class MultiFunctions {
    private static final long BAD_EASY_HANDLE = 2;
    private static final long UNKNOWN_OPTION = 6;
    private static final long ADDED_ALREADY = 7;
    private static final long MESSAGE_DONE = 1;

    /** By error code, starting at -1. */
    private static final List<String> MESSAGES = List.of(
            "Please call curl_multi_perform() soon",
            "No error",
            "Invalid multi handle",
            "Invalid easy handle",
            "Out of memory",
            "Internal error",
            "Invalid socket argument",
            "Unknown option",
            "The easy handle is already added to a multi handle");

    private MultiFunctions() {}

    @Builtin("curl_multi_init")
    public static CurlMultiHandle initMulti(Context context) {
        return new CurlMultiHandle(context.prepareBuiltinClass("CurlMultiHandle"));
    }

    @Builtin("curl_multi_add_handle")
    public static long addHandle(CurlMultiHandle multiHandle, CurlHandle handle) {
        multiHandle.errorCode = handle.inMultiHandle ? ADDED_ALREADY : 0;
        if (!handle.inMultiHandle) multiHandle.addHandle(handle);
        return multiHandle.errorCode;
    }

    @Builtin("curl_multi_remove_handle")
    public static long removeHandle(Context context, CurlMultiHandle multiHandle, CurlHandle handle) {
        multiHandle.errorCode = multiHandle.removeHandle(handle) || !handle.inMultiHandle ? 0 : BAD_EASY_HANDLE;
        return multiHandle.errorCode;
    }

    @Builtin("curl_multi_get_handles")
    public static PhpArray getHandles(CurlMultiHandle multiHandle) {
        return PhpArray.of(
                multiHandle.transfers.stream().map(transfer -> transfer.handle).toArray());
    }

    @Builtin("curl_multi_exec")
    public static long executeMulti(Context context, CurlMultiHandle multiHandle, Ref stillRunning) {
        stillRunning.set(multiHandle.performSteps());
        multiHandle.errorCode = 0;
        return 0;
    }

    @Builtin("curl_multi_select")
    public static long selectMulti(Context context, CurlMultiHandle multiHandle, @Default("1.0") double timeout) {
        if (!(timeout >= 0 && timeout <= Integer.MAX_VALUE / 1000.0))
            throw BuiltinErrors.newArgumentValueError(2, "must be between 0 and " + Integer.MAX_VALUE / 1000);
        context.output.flush();
        return multiHandle.waitForSteps(Deadline.ofSeconds(timeout));
    }

    @Builtin("curl_multi_info_read")
    @PhpType("array|false")
    public static Object readMessage(CurlMultiHandle multiHandle, @Default("null") @Nullable Ref queuedMessages) {
        CurlHandle handle = multiHandle.finishedHandles.poll();
        if (handle == null) return false;
        if (queuedMessages != null) queuedMessages.set((long) multiHandle.finishedHandles.size());
        PhpArray message = new PhpArray();
        message.put("msg", (Object) MESSAGE_DONE);
        message.put("result", (Object) CurlFunctions.getErrorNumber(handle));
        message.put("handle", handle);
        return message;
    }

    @Builtin("curl_multi_getcontent")
    @PhpType("?string")
    public static Object getContent(CurlHandle handle) {
        return handle.bodySink == CurlOption.RETURNTRANSFER ? handle.getReceivedBody() : Null.NULL;
    }

    /** The other options tune HTTP/2 and the connection cache, and are accepted without effect. */
    @Builtin("curl_multi_setopt")
    public static boolean setMultiOption(CurlMultiHandle multiHandle, long option, Object value) {
        String name = CurlConstants.findName("CURLMOPT_", option);
        multiHandle.errorCode = name == null ? UNKNOWN_OPTION : 0;
        if (name == null) throw BuiltinErrors.newArgumentValueError(2, "is not a valid cURL multi option");
        if (name.equals("CURLMOPT_MAX_TOTAL_CONNECTIONS")) {
            long limit = Values.toInt(value);
            multiHandle.maxConcurrentTransfers =
                    Math.min(limit > 0 ? limit : Long.MAX_VALUE, CurlMultiHandle.MAX_CONCURRENT_TRANSFERS);
        }
        return true;
    }

    @Builtin("curl_multi_errno")
    public static long getMultiErrorNumber(CurlMultiHandle multiHandle) {
        return multiHandle.errorCode;
    }

    @Builtin("curl_multi_strerror")
    @PhpType("?string")
    public static Object describeMultiError(long errorCode) {
        return errorCode >= -1 && errorCode < MESSAGES.size() - 1 ? MESSAGES.get((int) errorCode + 1) : "Unknown error";
    }

    @Builtin("curl_multi_close")
    public static void closeMulti(Context context, CurlMultiHandle multiHandle) {
        while (!multiHandle.transfers.isEmpty()) multiHandle.removeHandle(multiHandle.transfers.getFirst().handle);
    }
}
