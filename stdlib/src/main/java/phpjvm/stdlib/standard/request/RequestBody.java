package phpjvm.stdlib.standard.request;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.general.IniFunctions;
import phpjvm.stdlib.standard.stream.Streams;

/** The body of the current request, from which $_POST, $_FILES, php://input and request_parse_body() are derived. */
public final class RequestBody implements RequestSnapshot.Restorable {
    private static final String PARSE_EXCEPTION = "RequestParseBodyException";
    private static final Set<String> LIMIT_OPTIONS = Set.of(
            "max_file_uploads", "max_input_vars", "max_multipart_body_parts", "post_max_size", "upload_max_filesize");

    private final Context context;
    private @Nullable String contentType;

    public RequestBody(Context context) {
        this.context = context;
    }

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        return () -> contentType = null;
    }

    /** Stores {@code body} for php://input, and defines $_POST and $_FILES. */
    public void defineVariables(String method, @Nullable String type, String body) {
        contentType = type;
        Streams.of(context).requestBody = body;
        PhpArray fields = PhpArray.EMPTY;
        PhpArray files = PhpArray.EMPTY;
        if (type != null && method.equals("POST") && context.ini.getBoolean("enable_post_data_reading")) {
            FormParser parser = new FormParser(
                    context, Map.of(), message -> Errors.raiseWarning("PHP Request Startup: " + message));
            parseBody(parser, type);
            fields = parser.fields.getVariables();
            files = parser.files.getVariables();
        }
        context.globals.getCell("_POST").bind(fields);
        context.globals.getCell("_FILES").bind(files);
    }

    private static String getMediaType(String type) {
        return Bytes.toLowerCase(type.split("[;, ]", 2)[0]);
    }

    /** Returns false if {@code type} is not a form type. As in PHP, a multipart body can be read only once. */
    private boolean parseBody(FormParser parser, String type) {
        Streams streams = Streams.of(context);
        switch (getMediaType(type)) {
            case FormParser.URL_ENCODED -> parser.parseUrlEncoded(streams.requestBody);
            case FormParser.MULTIPART -> {
                if (parser.parseMultipart(type, streams.requestBody)) streams.requestBody = "";
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    @Builtin("request_parse_body")
    public static PhpArray requestParseBody(Context context, @Default("null") @Nullable PhpArray options) {
        Map<String, Long> limits = options == null ? Map.of() : parseOptions(options);
        RequestBody body = context.getState(RequestBody.class);
        String type = body.contentType;
        if (type == null) throw Errors.newException(PARSE_EXCEPTION, "Request does not provide a content type");
        FormParser parser = new FormParser(context, limits, message -> {
            if (getMediaType(type).equals(FormParser.MULTIPART)) throw Errors.newException(PARSE_EXCEPTION, message);
            BuiltinErrors.raiseWarning(message);
        });
        long maxSize = parser.getLimit("post_max_size");
        int size = Streams.of(context).requestBody.length();
        if (maxSize > 0 && size > maxSize)
            throw Errors.newException(
                    PARSE_EXCEPTION,
                    "POST Content-Length of " + size + " bytes exceeds the limit of " + maxSize + " bytes");
        if (!body.parseBody(parser, type))
            throw Errors.newException(PARSE_EXCEPTION, "Content-Type \"" + type + "\" is not supported");
        return PhpArray.of(parser.fields.getVariables(), parser.files.getVariables());
    }

    private static Map<String, Long> parseOptions(PhpArray options) {
        Map<String, Long> limits = new HashMap<>();
        for (int position = options.getFirstPosition(); position >= 0; position = options.getNextPosition(position)) {
            String key = options.getStringKeyAt(position);
            if (key == null || key.isEmpty())
                throw Errors.newValueError(
                        "Invalid " + (key == null ? "integer" : "empty string") + " key in $options argument");
            if (!LIMIT_OPTIONS.contains(Bytes.toLowerCase(key)))
                throw Errors.newValueError("Invalid key \"" + key + "\" in $options argument");
            Object value = options.getValueAt(position);
            if (!(value instanceof Long || value instanceof String))
                throw Errors.newValueError("Invalid " + Values.getValueName(value) + " value in $options argument");
            limits.put(Bytes.toLowerCase(key), IniFunctions.parseQuantity(value.toString()));
        }
        return limits;
    }
}
