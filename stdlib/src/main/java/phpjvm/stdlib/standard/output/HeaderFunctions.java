package phpjvm.stdlib.standard.output;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.url.PercentEncoding;

/** HTTP headers and cookies. On the command line they are validated but not sent. */
public final class HeaderFunctions {
    private static final String SEPARATORS = ",; \t\r\n\013\014";
    private static final String SEPARATORS_LISTED =
            "\",\", \";\", \" \", \"\\t\", \"\\r\", \"\\n\", \"\\013\", or \"\\014\"";
    private static final long YEAR_10000 = 253_402_300_800L;

    private HeaderFunctions() {}

    @Builtin("header")
    public static void header(
            Context context, String header, @Default("true") boolean replace, @Default("0") long responseCode) {
        context.getState(Headers.class).addHeader(header, replace, responseCode);
    }

    @Builtin("header_remove")
    public static void headerRemove(Context context, @Default("null") @Nullable String name) {
        Headers headers = context.getState(Headers.class);
        if (!headers.checkNotSent()) return;
        if (name == null) headers.getLines().clear();
        else if (name.indexOf(':') >= 0) Errors.raiseWarning("Header to delete may not contain colon.");
        else headers.removeHeader(name.stripTrailing());
    }

    @Builtin("headers_list")
    public static PhpArray headersList(Context context) {
        return PhpArray.of(context.getState(Headers.class).getLines().toArray());
    }

    @Builtin("headers_sent")
    public static boolean headersSent(
            Context context, @Default("null") @Nullable Ref filename, @Default("null") @Nullable Ref line) {
        CallStack.Location start = context.output.getStartLocation();
        if (line != null) line.set(start == null ? 0L : start.line());
        if (filename != null) filename.set(start == null ? "" : start.file());
        return start != null;
    }

    @Builtin("header_register_callback")
    public static boolean headerRegisterCallback(Context context, Callback callback) {
        context.getState(Headers.class).setHeaderCallback(callback);
        return true;
    }

    @Builtin("http_response_code")
    @PhpType("int|bool")
    public static Object httpResponseCode(Context context, @Default("0") long responseCode) {
        Headers headers = context.getState(Headers.class);
        long old = headers.status;
        if (responseCode == 0) return old == 0 ? (Object) false : (Object) old;
        CallStack.Location start = context.output.getStartLocation();
        if (start != null) {
            BuiltinErrors.raiseWarning(
                    "Cannot set response code - headers already sent " + Headers.formatOutputStart(start));
            return false;
        }
        if (headers.statusLineCode != 0)
            BuiltinErrors.raiseWarning("Calling http_response_code() after header('HTTP/...') has no effect");
        headers.status = responseCode;
        return old == 0 ? (Object) true : (Object) old;
    }

    @Builtin("setcookie")
    public static boolean setCookie(
            Context context,
            String name,
            @Default("\"\"") String value,
            @Default("0") @PhpType("array|int") Object expiresOrOptions,
            @Default("\"\"") @PhpType("string") @Nullable String path,
            @Default("\"\"") String domain,
            @Default("false") boolean secure,
            @Default("false") boolean httponly) {
        return setRawCookie(
                context, name, PercentEncoding.rawurlencode(value), expiresOrOptions, path, domain, secure, httponly);
    }

    private static boolean sendCookie(Context context, String name, String value, Map<String, Object> options) {
        if (name.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        if (hasSeparator(name) || name.indexOf('=') >= 0)
            throw BuiltinErrors.newArgumentValueError(1, "cannot contain \"=\", " + SEPARATORS_LISTED);
        for (String option : List.of("path", "domain"))
            if (hasSeparator(Values.toStr(options.getOrDefault(option, ""))))
                throw BuiltinErrors.newOptionValueError(option, "cannot contain " + SEPARATORS_LISTED);
        if (Values.toInt(options.getOrDefault("expires", 0L)) >= YEAR_10000)
            throw BuiltinErrors.newOptionValueError("expires", "cannot have a year greater than 9999");
        if (Values.toBool(options.getOrDefault("partitioned", false))
                && !Values.toBool(options.getOrDefault("secure", false)))
            throw BuiltinErrors.newOptionValueError("partitioned", "cannot be used without \"secure\" option");
        return context.getState(Headers.class).addHeader(formatCookieHeader(name, value, options), false, 0);
    }

    public static String formatHttpDate(long epochSeconds) {
        return DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
                .format(Instant.ofEpochSecond(epochSeconds).atOffset(ZoneOffset.UTC));
    }

    private static String formatCookieHeader(String name, String value, Map<String, Object> options) {
        StringBuilder line = new StringBuilder("Set-Cookie: " + name + "=" + (value.isEmpty() ? "deleted" : value));
        long expires = value.isEmpty() ? 1 : Values.toInt(options.getOrDefault("expires", 0L));
        if (expires > 0) {
            line.append("; expires=").append(formatHttpDate(expires));
            line.append("; Max-Age=").append(Math.max(0, expires - System.currentTimeMillis() / 1000));
        }
        for (String attribute : List.of("path=", "domain=", "secure", "HttpOnly", "SameSite=", "Partitioned")) {
            Object option = options.getOrDefault(Bytes.toLowerCase(attribute.replace("=", "")), "");
            boolean hasValue = attribute.endsWith("=");
            String text = hasValue ? Values.toStr(option) : "";
            if (hasValue ? !text.isEmpty() : Values.toBool(option))
                line.append("; ").append(attribute).append(text);
        }
        return line.toString();
    }

    @Builtin("setrawcookie")
    public static boolean setRawCookie(
            Context context,
            String name,
            @Default("\"\"") String value,
            @Default("0") @PhpType("array|int") Object expiresOrOptions,
            @Default("\"\"") @PhpType("string") @Nullable String path,
            @Default("\"\"") String domain,
            @Default("false") boolean secure,
            @Default("false") boolean httponly) {
        if (hasSeparator(value)) throw BuiltinErrors.newArgumentValueError(2, "cannot contain " + SEPARATORS_LISTED);
        Map<String, Object> options = expiresOrOptions instanceof PhpArray optionArray
                ? parseCookieOptions(optionArray, path != null)
                : Map.of(
                        "expires",
                        expiresOrOptions,
                        "path",
                        Objects.requireNonNullElse(path, ""),
                        "domain",
                        domain,
                        "secure",
                        secure,
                        "httponly",
                        httponly);
        return sendCookie(context, name, value, options);
    }

    private static Map<String, Object> parseCookieOptions(PhpArray optionArray, boolean argumentsFollow) {
        if (argumentsFollow) {
            throw Errors.newException(
                    "ArgumentCountError",
                    BuiltinErrors.getFunctionName()
                            + "(): Expects exactly 3 arguments when argument #3 ($expires_or_options) is an array");
        }
        Map<String, Object> options = new HashMap<>();
        for (int position = optionArray.getFirstPosition();
                position >= 0;
                position = optionArray.getNextPosition(position)) {
            String option = optionArray.getStringKeyAt(position);
            if (option == null)
                throw Errors.newValueError(
                        BuiltinErrors.getFunctionName() + "(): option array cannot have numeric keys");
            if (!List.of("expires", "path", "domain", "secure", "httponly", "samesite", "partitioned")
                    .contains(Bytes.toLowerCase(option)))
                throw Errors.newValueError(
                        BuiltinErrors.getFunctionName() + "(): option \"" + option + "\" is invalid");
            options.put(Bytes.toLowerCase(option), optionArray.getValueAt(position));
        }
        return options;
    }

    private static boolean hasSeparator(String text) {
        for (int i = 0; i < text.length(); i++) if (SEPARATORS.indexOf(text.charAt(i)) >= 0) return true;
        return false;
    }
}
