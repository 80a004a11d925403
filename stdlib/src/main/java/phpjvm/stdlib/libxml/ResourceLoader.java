package phpjvm.stdlib.libxml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.stream.Streams;

/** Reads and writes XML resources through PHP's streams and the program's external entity loader. */
public final class ResourceLoader {
    /** The code of libxml2's "failed to load" error. */
    static final int LOAD_FAILURE = 1549;

    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:");
    private static final Pattern PERCENT_ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");
    private static final Pattern NETWORK_URL = Pattern.compile("(?i)(?:https?|ftps?)://");

    private final Context context;
    private final Consumer<XmlError> errors;
    private final long options;

    public ResourceLoader(Context context, Consumer<XmlError> errors, long options) {
        this.context = context;
        this.errors = errors;
        this.options = options;
    }

    /** Returns the working directory with a trailing slash, the base URL of a document that is parsed from a string. */
    public static String getDefaultBase(Context context) {
        String directory = NativePaths.toBytes(context.host.workingDirectory);
        return directory.endsWith("/") ? directory : directory + "/";
    }

    /** Returns {@code path} as an absolute path, or unchanged if it is the URL of a stream wrapper. */
    public static String toDocumentUrl(Context context, String path) {
        return resolveUrl(getDefaultBase(context), path.replaceFirst("(?i)^file://(?:localhost)?/", "/"));
    }

    /** Resolves {@code reference} against {@code base}. Either may be a file path, so neither must be a valid URI. */
    public static String resolveUrl(@Nullable String base, String reference) {
        if (base == null || SCHEME.matcher(reference).lookingAt()) return reference;
        if (reference.isEmpty()) return base;
        int authority = base.indexOf("://");
        int pathStart = authority < 0 ? 0 : (base + "/").indexOf('/', authority + 3);
        String directory = base.substring(pathStart, Math.max(pathStart, base.lastIndexOf('/') + 1));
        String path = reference.startsWith("/")
                ? reference
                : (directory.isEmpty() && authority >= 0 ? "/" : directory) + reference;
        Deque<String> segments = new ArrayDeque<>();
        for (String segment : path.split("/", -1)) {
            if (segment.equals("..")
                    && !segments.isEmpty()
                    && !segments.getLast().isEmpty()
                    && !segments.getLast().equals("..")) segments.removeLast();
            else if (!segment.equals(".")) segments.add(segment);
        }
        return base.substring(0, pathStart) + String.join("/", segments);
    }

    /** Returns the content of the resource at {@code url}, or null after reporting the failure. */
    public @Nullable String load(@Nullable String publicId, String url) {
        LibxmlState state = LibxmlState.of(context);
        if (state.entityLoader != null) return callEntityLoader(state.entityLoader, publicId, url);
        return loadUrl(url);
    }

    private @Nullable String loadUrl(String url) {
        boolean blocked = (options & LibxmlConstants.LIBXML_NONET) != 0
                && NETWORK_URL.matcher(url).lookingAt();
        PhpStream stream = blocked ? null : openForReading(context, url);
        if (stream == null) {
            String reason = blocked ? "Attempt to load network entity" : "No such file or directory";
            errors.accept(new XmlError(
                    XmlError.Level.WARNING,
                    LOAD_FAILURE,
                    "failed to load \"" + url + "\": " + reason,
                    "",
                    0,
                    0,
                    List.of()));
            return null;
        }
        try {
            return stream.readAll(Long.MAX_VALUE);
        } finally {
            stream.release();
        }
    }

    private @Nullable String callEntityLoader(Callback loader, @Nullable String publicId, String url) {
        PhpArray parserContext = new PhpArray();
        for (String key : List.of("directory", "intSubName", "extSubURI", "extSubSystem"))
            parserContext.put(key, Null.NULL);
        Object result =
                RefCounts.retainAndGet(loader.call(publicId == null ? Null.NULL : publicId, url, parserContext));
        try {
            if (result instanceof PhpStream stream) return stream.readAll(Long.MAX_VALUE);
            if (result != Null.NULL) return loadUrl(Values.toStr(result));
            errors.accept(XmlError.of(
                    1,
                    publicId == null
                            ? "Failed to load external entity because the resolver function returned null"
                            : "Failed to load external entity \"" + publicId + "\""));
            return null;
        } finally {
            RefCounts.release(result);
        }
    }

    /** Returns an owned stream, or null. A missing file raises no warning. */
    public static @Nullable PhpStream openForReading(Context context, String url) {
        if (LibxmlState.of(context).entityLoaderDisabled || !checkNoEncodedNul(url)) return null;
        Streams streams = Streams.of(context);
        String path = decodeFileUrl(url);
        if (streams.wrappers.isPlainPath(path) && streams.stat(path, StreamConstants.STREAM_URL_STAT_QUIET) == null)
            return null;
        return streams.openRetained(
                path, "rb", false, streams.resolveStreamContext(LibxmlState.of(context).streamContext));
    }

    /** Returns an owned stream, or null after a warning. */
    public static @Nullable PhpStream openForWriting(Context context, String url) {
        if (!checkNoEncodedNul(url)) return null;
        Streams streams = Streams.of(context);
        return streams.openRetained(
                url.startsWith("file:") ? decodeFileUrl(url) : url,
                "wb",
                false,
                streams.resolveStreamContext(LibxmlState.of(context).streamContext));
    }

    /** Writes {@code content} to {@code url}, and returns the byte count as a PHP int, or false. */
    public static Object save(Context context, String url, String content) {
        PhpStream stream = openForWriting(context, url);
        if (stream == null) return false;
        try {
            long count = stream.write(content);
            return count < 0 ? (Object) false : (Object) count;
        } finally {
            stream.release();
        }
    }

    private static boolean checkNoEncodedNul(String url) {
        if (url.contains("%00")) BuiltinErrors.raiseWarning("URI must not contain percent-encoded NUL bytes");
        return !url.contains("%00");
    }

    /** Decodes the percent escapes of a file path or {@code file:} URL. Other URLs are left to their wrappers. */
    private static String decodeFileUrl(String url) {
        if (SCHEME.matcher(url).lookingAt() && !url.startsWith("file:")) return url;
        return PERCENT_ESCAPE
                .matcher(url.replaceFirst("^file:(?://localhost|//)?/", "/"))
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }
}
