package phpjvm.stdlib.json;

import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_NONE;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_SYNTAX;
import static phpjvm.stdlib.json.JsonConstants.JSON_INVALID_UTF8_IGNORE;
import static phpjvm.stdlib.json.JsonConstants.JSON_OBJECT_AS_ARRAY;
import static phpjvm.stdlib.json.JsonConstants.JSON_PARTIAL_OUTPUT_ON_ERROR;
import static phpjvm.stdlib.json.JsonConstants.JSON_THROW_ON_ERROR;
import static phpjvm.stdlib.json.JsonConstants.getErrorMessage;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;

/** The functions and classes of the json extension. */
public final class JsonFunctions {
    private JsonFunctions() {}

    @BuiltinClass("JsonSerializable")
    public interface JsonSerializable {
        @Builtin(value = "jsonSerialize", flags = Flags.TENTATIVE)
        Object jsonSerialize();
    }

    @BuiltinClass(value = "JsonException", parent = "Exception")
    public static final class JsonException {}

    @Builtin("json_encode")
    @PhpType("string|false")
    public static Object jsonEncode(
            Context context, Object value, @Default("0") long flags, @Default("512") long depth) {
        JsonState state = context.getState(JsonState.class);
        JsonEncoder encoder = new JsonEncoder(state, flags, (int) depth, context.ini.serializePrecision);
        String json = encoder.encodeValue(value);
        boolean partial = (flags & JSON_PARTIAL_OUTPUT_ON_ERROR) != 0;
        reportError(state, encoder.error, partial ? 0 : flags);
        return encoder.error == JSON_ERROR_NONE || partial ? json : false;
    }

    @Builtin("json_decode")
    public static Object jsonDecode(
            Context context,
            String json,
            @Default("null") @Nullable Boolean associative,
            @Default("512") long depth,
            @Default("0") long flags) {
        boolean arrays = associative != null ? associative : (flags & JSON_OBJECT_AS_ARRAY) != 0;
        Object value = decodeDocument(context, json, arrays, depth, 3, flags);
        return value == null ? Null.NULL : value;
    }

    @Builtin("json_validate")
    public static boolean jsonValidate(
            Context context, String json, @Default("512") long depth, @Default("0") long flags) {
        if (flags != 0 && flags != JSON_INVALID_UTF8_IGNORE)
            throw BuiltinErrors.newArgumentValueError(
                    3, "must be a valid flag (allowed flags: JSON_INVALID_UTF8_IGNORE)");
        Object value = decodeDocument(context, json, true, depth, 2, flags);
        RefCounts.freeIfUnowned(value);
        return value != null;
    }

    private static @Nullable Object decodeDocument(
            Context context, String json, boolean arrays, long depth, int depthArgument, long flags) {
        JsonState state = context.getState(JsonState.class);
        reportError(state, json.isEmpty() ? JSON_ERROR_SYNTAX : JSON_ERROR_NONE, flags);
        if (json.isEmpty()) return null;
        if (depth <= 0) throw BuiltinErrors.newArgumentValueError(depthArgument, "must be greater than 0");
        if (depth > Integer.MAX_VALUE)
            throw BuiltinErrors.newArgumentValueError(depthArgument, "must be less than " + Integer.MAX_VALUE);
        try {
            return new JsonDecoder(
                            json, flags, state.keyCache, arrays ? null : context.classes.requireClass("stdClass"))
                    .decodeDocument((int) depth);
        } catch (JsonScanner.MalformedJsonException e) {
            reportError(state, e.error, flags);
            return null;
        }
    }

    private static void reportError(JsonState state, long error, long flags) {
        if ((flags & JSON_THROW_ON_ERROR) == 0) state.lastError = error;
        else if (error != JSON_ERROR_NONE) throw Errors.newException("JsonException", getErrorMessage(error), error);
    }

    @Builtin("json_last_error")
    public static long jsonLastError(Context context) {
        return context.getState(JsonState.class).lastError;
    }

    @Builtin("json_last_error_msg")
    public static String jsonLastErrorMsg(Context context) {
        return getErrorMessage(jsonLastError(context));
    }
}
