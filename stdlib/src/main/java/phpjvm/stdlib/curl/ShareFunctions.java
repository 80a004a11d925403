package phpjvm.stdlib.curl;

import java.util.List;
import java.util.Objects;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Values;

/** The curl_share_* functions. */
public final class ShareFunctions {
    private static final long SHARE = 1;
    private static final long UNSHARE = 2;
    private static final long LOCK_DATA_COOKIE = 2;
    private static final long LAST_LOCK_DATA = 7;

    private static final List<String> MESSAGES = List.of(
            "No error",
            "Unknown share option",
            "Share currently in use",
            "Invalid share handle",
            "Out of memory",
            "Feature not enabled in this library");

    private ShareFunctions() {}

    @Builtin("curl_share_init")
    public static CurlShareHandle initShare(Context context) {
        return new CurlShareHandle(context.prepareBuiltinClass("CurlShareHandle"));
    }

    @Builtin("curl_share_setopt")
    public static boolean setShareOption(CurlShareHandle shareHandle, long option, Object value) {
        long data = Values.toInt(value);
        boolean valid = option == SHARE || option == UNSHARE;
        shareHandle.errorCode = valid && data >= LOCK_DATA_COOKIE && data <= LAST_LOCK_DATA ? 0 : 1;
        if (!valid) throw BuiltinErrors.newArgumentValueError(2, "is not a valid cURL share option");
        if (data == LOCK_DATA_COOKIE)
            shareHandle.cookies =
                    option == SHARE ? Objects.requireNonNullElseGet(shareHandle.cookies, CookieJar::new) : null;
        return shareHandle.errorCode == 0;
    }

    @Builtin("curl_share_errno")
    public static long getShareErrorNumber(CurlShareHandle shareHandle) {
        return shareHandle.errorCode;
    }

    @Builtin("curl_share_strerror")
    @PhpType("?string")
    public static Object describeShareError(long errorCode) {
        return errorCode >= 0 && errorCode < MESSAGES.size() ? MESSAGES.get((int) errorCode) : "CURLSHcode unknown";
    }

    @Builtin(value = "curl_share_close", deprecated = "since 8.5, as it has no effect since PHP 8.0")
    public static void closeShare(CurlShareHandle shareHandle) {}
}
