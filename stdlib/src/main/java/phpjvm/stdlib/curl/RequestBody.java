package phpjvm.stdlib.curl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.file.ContentFunctions;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.string.PathFunctions;

/** The body of a request. Its methods run on the script's thread. */
final class RequestBody {
    private static final String FORM_TYPE = "application/x-www-form-urlencoded";
    private static final int CHUNK_SIZE = 1 << 16;

    /** Literal bytes, or the path of a file that is read during the transfer. */
    private record Part(String text, boolean isFile, long length) {}

    final String contentType;

    /** The length in bytes, or -1 if it is unknown. */
    final long length;

    /** Null for a body that the read callback or CURLOPT_INFILE supplies. */
    private final @Nullable List<Part> parts;

    private int partIndex;
    private long offset;

    private RequestBody(String contentType, long length, @Nullable List<Part> parts) {
        this.contentType = contentType;
        this.length = length;
        this.parts = parts;
    }

    /** Returns null if the request has no body. */
    static @Nullable RequestBody createBody(Context context, CurlOptions options) throws CurlException {
        Object fields = options.values.get(CurlOption.POSTFIELDS);
        long size = options.getInt(CurlOption.INFILESIZE, -1);
        if (options.method == CurlOptions.Method.PUT) return new RequestBody("", size, null);
        if (options.method != CurlOptions.Method.POST) return null;
        if (fields instanceof PhpArray array) return createMultipart(context, array);
        if (fields == null && (options.isSet(CurlOption.READFUNCTION) || options.isSet(CurlOption.INFILE)))
            return new RequestBody(FORM_TYPE, size, null);
        String text = options.getString(CurlOption.POSTFIELDS);
        return new RequestBody(FORM_TYPE, text.length(), List.of(createLiteral(text)));
    }

    private static Part createLiteral(String text) {
        return new Part(text, false, text.length());
    }

    private static RequestBody createMultipart(Context context, PhpArray fields) throws CurlException {
        String boundary = "-".repeat(24) + UUID.randomUUID().toString().replace("-", "");
        List<Part> parts = new ArrayList<>();
        for (int index = fields.getFirstPosition(); index >= 0; index = fields.getNextPosition(index)) {
            String head = "--" + boundary + "\r\nContent-Disposition: form-data; name="
                    + quoteParameter(Values.toStr(fields.getKeyAt(index)));
            if (fields.getValueAt(index) instanceof PhpArray values) {
                for (int i = values.getFirstPosition(); i >= 0; i = values.getNextPosition(i))
                    addField(context, head, values.getValueAt(i), parts);
            } else {
                addField(context, head, fields.getValueAt(index), parts);
            }
        }
        parts.add(createLiteral("--" + boundary + "--\r\n"));
        return new RequestBody(
                "multipart/form-data; boundary=" + boundary,
                parts.stream().mapToLong(Part::length).sum(),
                parts);
    }

    private static void addField(Context context, String head, Object value, List<Part> parts) throws CurlException {
        if (!(value instanceof PhpObject file)
                || !(file.cls.isSubtypeOf("CURLFile") || file.cls.isSubtypeOf("CURLStringFile"))) {
            parts.add(createLiteral(head + "\r\n\r\n" + Values.toStr(value) + "\r\n"));
            return;
        }
        String path = getProperty(file, "name");
        String postName = getProperty(file, "postname");
        String type = getProperty(file, "mime").replaceAll("[\r\n]", " ");
        parts.add(createLiteral(
                head + "; filename=" + quoteParameter(postName.isEmpty() ? PathFunctions.basename(path, "") : postName)
                        + "\r\nContent-Type: " + (type.isEmpty() ? "application/octet-stream" : type) + "\r\n\r\n"));
        if (file.cls.isSubtypeOf("CURLStringFile")) {
            parts.add(createLiteral(getProperty(file, "data")));
        } else {
            Stat stat = path.isEmpty() || path.contains("\0")
                    ? null
                    : Streams.of(context).statUncached(path, StreamConstants.STREAM_URL_STAT_QUIET, null);
            if (stat != null && stat.isFile()) parts.add(new Part(path, true, stat.get(Stat.Field.SIZE)));
            else parts.add(createLiteral(readWhole(context, path)));
        }
        parts.add(createLiteral("\r\n"));
    }

    private static String readWhole(Context context, String path) throws CurlException {
        try {
            return Streams.of(context).readLocalFile(path);
        } catch (IOException _) {
            throw CurlException.Code.READ_ERROR.toException();
        }
    }

    private static String getProperty(PhpObject object, String name) {
        return object.getPropertyUnchecked(name) instanceof CharSequence text ? text.toString() : "";
    }

    private static String quoteParameter(String text) {
        return "\"" + text.replace("\"", "%22").replace("\r", "%0D").replace("\n", "%0A") + "\"";
    }

    /** Returns the next bytes, or "" at the end. */
    String readChunk(CurlHandle handle) throws CurlException {
        if (parts == null) {
            String chunk = length >= 0 && offset >= length
                    ? ""
                    : handle.readUploadChunk(length < 0 ? CHUNK_SIZE : Math.min(CHUNK_SIZE, length - offset));
            offset += chunk.length();
            if (chunk.isEmpty() && offset < length)
                throw CurlException.Code.READ_ERROR.toException(
                        "client read function EOF fail, only " + offset + "/" + length + " of needed bytes read");
            return chunk;
        }
        for (; partIndex < parts.size() && offset == parts.get(partIndex).length; partIndex++) offset = 0;
        if (partIndex == parts.size()) return "";
        Part part = parts.get(partIndex);
        long count = Math.min(part.length - offset, 16L * CHUNK_SIZE);
        Object chunk = part.isFile
                ? ContentFunctions.fileGetContents(handle.getContext(), part.text, false, null, offset, count)
                : part.text.substring((int) offset, (int) (offset + count));
        if (!(chunk instanceof String bytes) || bytes.isEmpty()) throw CurlException.Code.READ_ERROR.toException();
        offset += bytes.length();
        return bytes;
    }

    /** Prepares to send the body again. Returns false if it comes from a callback or stream that has been read. */
    boolean tryRewind() {
        if (parts == null && offset > 0) return false;
        partIndex = 0;
        offset = 0;
        return true;
    }
}
