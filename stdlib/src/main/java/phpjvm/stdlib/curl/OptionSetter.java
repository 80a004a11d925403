package phpjvm.stdlib.curl;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** Converts and validates the value of curl_setopt(), and applies the side effects of the option. */
record OptionSetter(CurlHandle handle, Caller caller, int argumentNumber) {
    private static final long HEADER_OUT = 2;

    /** Returns false, after a warning, for an option that is not implemented. */
    boolean applyOption(long number, Object value) {
        CurlOption option = CurlOption.findByNumber(number);
        if (option != null) applyKnownOption(option, value);
        else if (number == HEADER_OUT) handle.recordsRequestHeader = Values.toInt(value) == 1;
        else if (!CurlOption.isHint(number)) return rejectOption(number, value);
        return true;
    }

    private boolean rejectOption(long number, Object value) {
        String name = CurlConstants.findName("CURLOPT_", number);
        if (name == null) {
            throw BuiltinErrors.newArgumentValueError(
                    2, argumentNumber == 3 ? "is not a valid cURL option" : "must contain only valid cURL options");
        }
        // A zero, empty or null value is the default of an option, and requests nothing.
        if (!Values.toBool(value) && !name.contains("VERIFY")) return true;
        BuiltinErrors.raiseWarning(name + " is not supported by phpjvm");
        handle.failure = CurlException.Code.NOT_BUILT_IN.toException();
        return false;
    }

    private void applyKnownOption(CurlOption option, Object value) {
        switch (option) {
            case TIMEOUT -> handle.storeOption(CurlOption.TIMEOUT_MS, toMillis(value));
            case CONNECTTIMEOUT -> handle.storeOption(CurlOption.CONNECTTIMEOUT_MS, toMillis(value));
            case INFILESIZE_LARGE -> applyKnownOption(CurlOption.INFILESIZE, value);
            case MAXFILESIZE_LARGE -> applyKnownOption(CurlOption.MAXFILESIZE, value);
            case TIMEVALUE_LARGE -> applyKnownOption(CurlOption.TIMEVALUE, value);
            case PRIVATE -> handle.storeOption(option, value);
            case SHARE -> handle.storeOption(option, value instanceof CurlShareHandle ? value : null);
            case POSTFIELDS -> {
                handle.storeOption(option, convertFields(value));
                handle.options.method = CurlOptions.Method.POST;
            }
            default -> {
                handle.storeOption(option, convertValue(option, value));
                applySideEffects(option);
            }
        }
    }

    private static long toMillis(Object seconds) {
        return 1000L * Math.clamp(Values.toInt(seconds), 0, Integer.MAX_VALUE);
    }

    private static Object convertFields(Object value) {
        PhpArray fields =
                value instanceof PhpObject object ? object.toArray() : value instanceof PhpArray array ? array : null;
        return fields == null ? Values.toStr(value) : fields.isEmpty() ? "" : fields;
    }

    private @Nullable Object convertValue(CurlOption option, Object value) {
        CurlOption.Type type = option.getType();
        if (value == Null.NULL && type != CurlOption.Type.INTEGER && type != CurlOption.Type.LIST) return null;
        return switch (type) {
            case INTEGER -> Values.toInt(value);
            case STRING -> convertString(option, value);
            case LIST -> convertList(option, value);
            case STREAM -> convertStream(option, value);
            case CALLBACK -> {
                Object resolved = CallableResolver.resolveCallable(value, caller);
                if (resolved instanceof Callback) yield resolved;
                throw BuiltinErrors.newArgumentTypeError(
                        argumentNumber, "must be a valid callback for option CURLOPT_" + option + ", " + resolved);
            }
        };
    }

    private static String convertString(CurlOption option, Object value) {
        String text = Values.toStr(value);
        if (text.indexOf('\0') < 0 || option == CurlOption.CAINFO_BLOB) return text;
        throw Errors.newValueError(BuiltinErrors.getFunctionName() + "(): cURL option must not contain any null bytes");
    }

    private static String[] convertList(CurlOption option, Object value) {
        if (!(value instanceof PhpArray array))
            throw Errors.newTypeError("The CURLOPT_" + option + " option must have an array value");
        List<String> items = new ArrayList<>();
        for (int index = array.getFirstPosition(); index >= 0; index = array.getNextPosition(index))
            items.add(Values.toStr(array.getValueAt(index)));
        return items.toArray(new String[0]);
    }

    private static PhpStream convertStream(CurlOption option, Object value) {
        if (!(value instanceof PhpStream stream) || stream.isClosed()) {
            throw value instanceof Resource
                    ? Streams.createInvalidResourceError("File-Handle")
                    : Errors.newTypeError(BuiltinErrors.getFunctionName()
                            + "(): supplied argument is not a valid File-Handle resource");
        }
        if (option == CurlOption.INFILE || !stream.mode.startsWith("r") || stream.mode.contains("+")) return stream;
        throw Errors.newValueError(BuiltinErrors.getFunctionName() + "(): The provided file handle must be writable");
    }

    private void applySideEffects(CurlOption option) {
        CurlOptions options = handle.options;
        switch (option) {
            case POST -> selectMethod(option, CurlOptions.Method.POST);
            case UPLOAD, PUT -> selectMethod(option, CurlOptions.Method.PUT);
            case NOBODY -> selectMethod(option, CurlOptions.Method.HEAD);
            case HTTPGET -> selectMethod(option, CurlOptions.Method.GET);
            case RETURNTRANSFER -> handle.bodySink = options.isEnabled(option) ? option : null;
            case FILE, WRITEFUNCTION -> handle.bodySink = options.isSet(option) ? option : null;
            case COOKIEFILE, COOKIEJAR -> {
                if (options.isSet(option)) handle.enableCookies();
                if (option == CurlOption.COOKIEFILE) handle.pendingCookieFiles.add(options.getString(option));
            }
            case COOKIELIST -> {
                if (options.getString(option).equalsIgnoreCase("FLUSH")) handle.saveCookies();
                else handle.enableCookies().applyLine(options.getString(option), false);
            }
            case SSL_VERIFYHOST -> {
                if (options.getInt(option, 0) == 1)
                    BuiltinErrors.raiseNotice(
                            "CURLOPT_SSL_VERIFYHOST no longer accepts the value 1, value 2 will be used instead");
            }
            default -> {}
        }
    }

    private void selectMethod(CurlOption option, CurlOptions.Method method) {
        if (handle.options.isEnabled(option)) handle.options.method = method;
        else if (handle.options.method == method) handle.options.method = CurlOptions.Method.GET;
    }
}
