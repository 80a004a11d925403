package phpjvm.stdlib.curl;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.file.HandleFunctions;
import phpjvm.stdlib.standard.url.PercentEncoding;
import phpjvm.stdlib.zlib.ZlibFunctions;

/** The functions on easy handles. */
public final class CurlFunctions {
    static final List<String> PROTOCOLS = List.of("file", "http", "https");

    /** The libcurl release whose options and messages the functions follow. Libraries compare it. */
    private static final String VERSION = "7.88.1";

    private static final long VERSION_NUMBER = 0x075801;
    private static final long PAUSE_RECEIVE = 1;

    private CurlFunctions() {}

    private static CurlHandle createHandle(Context context) {
        return new CurlHandle(context.prepareBuiltinClass("CurlHandle"));
    }

    @Builtin("curl_init")
    @PhpType("CurlHandle|false")
    public static Object initHandle(Context context, @Default("null") @Nullable String url) {
        if (url != null && url.indexOf('\0') >= 0)
            throw Errors.newValueError("curl_init(): cURL option must not contain any null bytes");
        CurlHandle handle = createHandle(context);
        handle.storeOption(CurlOption.URL, url);
        return handle;
    }

    @Builtin("curl_copy_handle")
    @PhpType("CurlHandle|false")
    public static Object copyHandle(Context context, CurlHandle handle) {
        CurlHandle copy = createHandle(context);
        copy.copyStateFrom(handle);
        return copy;
    }

    @Builtin(value = "curl_close", deprecated = "since 8.5, as it has no effect since PHP 8.0")
    public static void closeHandle(CurlHandle handle) {}

    @Builtin("curl_reset")
    public static void resetHandle(Context context, CurlHandle handle) {
        if (handle.running) throw Errors.newError("curl_reset(): Attempt to reset cURL handle from a callback");
        handle.resetOptions();
    }

    @Builtin("curl_setopt")
    public static boolean setOption(Context context, Caller caller, CurlHandle handle, long option, Object value) {
        return new OptionSetter(handle, caller, 3).applyOption(option, value);
    }

    @Builtin("curl_setopt_array")
    public static boolean setOptions(Context context, Caller caller, CurlHandle handle, PhpArray options) {
        OptionSetter setter = new OptionSetter(handle, caller, 2);
        for (int index = options.getFirstPosition(); index >= 0; index = options.getNextPosition(index)) {
            if (!(options.getKeyAt(index) instanceof Long option))
                throw BuiltinErrors.newArgumentValueError(2, "contains an invalid cURL option");
            if (!setter.applyOption(option, options.getValueAt(index))) return false;
        }
        return true;
    }

    @Builtin("curl_exec")
    @PhpType("string|bool")
    public static Object executeHandle(Context context, CurlHandle handle) {
        if (handle.inMultiHandle || handle.running) {
            handle.failure = CurlException.Code.FAILED_INIT.toException("easy handle already used in multi handle");
            return false;
        }
        context.output.flush();
        handle.running = true;
        try {
            handle.failure = new Transfer(handle, handle.pool, ScriptCalls.DIRECT).runTransfer();
        } finally {
            handle.running = false;
        }
        if (handle.failure != null) return false;
        return handle.bodySink == CurlOption.RETURNTRANSFER ? handle.getReceivedBody() : true;
    }

    @Builtin("curl_pause")
    public static long pauseHandle(CurlHandle handle, long flags) {
        handle.paused = (flags & PAUSE_RECEIVE) != 0;
        return 0;
    }

    @Builtin("curl_getinfo")
    public static Object getInfo(CurlHandle handle, @Default("null") @Nullable Long option) {
        TransferInfo info = handle.info;
        if (info.url.isEmpty()) info.url = handle.options.getString(CurlOption.URL);
        if (option == null) {
            PhpArray all = new PhpArray();
            info.toMap().forEach(all::put);
            if (handle.recordsRequestHeader && !info.requestHeader.isEmpty())
                all.put("request_header", info.requestHeader);
            return all;
        }
        String name = Objects.requireNonNullElse(CurlConstants.findName("CURLINFO_", option), "CURLINFO_");
        CookieJar cookies = handle.findCookies();
        return switch (name) {
            case "CURLINFO_PRIVATE" -> handle.options.values.getOrDefault(CurlOption.PRIVATE, false);
            case "CURLINFO_COOKIELIST" ->
                cookies == null ? PhpArray.EMPTY : PhpArray.of(cookies.toLines().toArray());
            case "CURLINFO_HEADER_OUT" ->
                handle.recordsRequestHeader && !info.requestHeader.isEmpty() ? info.requestHeader : false;
            default -> HandleFunctions.toValueOrFalse(info.findValue(name.substring("CURLINFO_".length())));
        };
    }

    @Builtin("curl_errno")
    public static long getErrorNumber(CurlHandle handle) {
        return handle.failure == null ? 0 : handle.failure.code.number;
    }

    @Builtin("curl_error")
    public static String getErrorMessage(CurlHandle handle) {
        return handle.failure == null ? "" : String.valueOf(handle.failure.getMessage());
    }

    @Builtin("curl_strerror")
    @PhpType("?string")
    public static Object describeError(long errorCode) {
        for (CurlException.Code code : CurlException.Code.values())
            if (code.number == errorCode) return code.description;
        return "Unknown error";
    }

    @Builtin("curl_escape")
    @PhpType("string|false")
    public static Object escapeString(CurlHandle handle, String string) {
        return PercentEncoding.rawurlencode(string);
    }

    @Builtin("curl_unescape")
    @PhpType("string|false")
    public static Object unescapeString(CurlHandle handle, String string) {
        return PercentEncoding.rawurldecode(string);
    }

    @Builtin("curl_version")
    @PhpType("array|false")
    public static Object getVersion() {
        PhpArray featureList = new PhpArray();
        long features = 0;
        for (String name : List.of("AsynchDNS", "IPv6", "Largefile", "libz", "SSL", "UNIX_SOCKETS")) {
            featureList.put(name, true);
            features |= CurlConstants.getValue("CURL_VERSION_" + Bytes.toUpperCase(name));
        }
        for (String name : List.of("IDN", "NTLM", "HTTP2", "HTTP3", "HTTPS_PROXY", "BROTLI", "ZSTD"))
            featureList.put(name, false);
        PhpArray version = new PhpArray();
        version.put("version_number", (Object) VERSION_NUMBER);
        version.put("age", (Object) 10L);
        version.put("features", (Object) features);
        version.put("feature_list", featureList);
        version.put("ssl_version_number", (Object) 0L);
        version.put("version", VERSION);
        version.put("host", "phpjvm");
        version.put("ssl_version", "JSSE/" + Runtime.version().feature());
        version.put("libz_version", ZlibFunctions.ZLIB_VERSION);
        version.put("protocols", PhpArray.of(PROTOCOLS.toArray()));
        return version;
    }
}
