package phpjvm.stdlib.standard.request;

import java.io.IOException;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.file.Uploads;
import phpjvm.stdlib.standard.general.IniFunctions;
import phpjvm.stdlib.standard.url.QueryParser;

/** Parses one URL-encoded or multipart body into fields and uploaded files. */
final class FormParser {
    static final String MULTIPART = "multipart/form-data";
    static final String URL_ENCODED = "application/x-www-form-urlencoded";

    private static final long UPLOAD_ERR_OK = 0;
    private static final long UPLOAD_ERR_INI_SIZE = 1;
    private static final long UPLOAD_ERR_FORM_SIZE = 2;
    private static final long UPLOAD_ERR_PARTIAL = 3;
    private static final long UPLOAD_ERR_NO_FILE = 4;
    private static final long UPLOAD_ERR_CANT_WRITE = 7;

    private static final Pattern BOUNDARY = Pattern.compile("(?i)boundary[^=]*+=(?:\"([^\"]*+)(\"?)|([^,;]*+))");
    private static final Pattern FILE_FIELD_NAME = Pattern.compile("[^\\[\\]]*+(?:\\[[^\\[\\]]*+\\])*+");

    final QueryParser fields;
    final QueryParser files;

    private final Context context;
    private final Map<String, Long> limitOverrides;
    private final Consumer<String> errorHandler;
    private long fieldCount;
    private long uploadCount;
    private long unnamedFileCount;
    private long formMaxFileSize;
    private boolean skipsUploads;

    /**
     * @param limitOverrides values that replace the ini settings of the same names
     * @param errorHandler receives the message for each malformed or excess input; parsing continues if it returns
     */
    FormParser(Context context, Map<String, Long> limitOverrides, Consumer<String> errorHandler) {
        this.context = context;
        this.limitOverrides = limitOverrides;
        this.errorHandler = errorHandler;
        this.fields = new QueryParser(context);
        this.files = new QueryParser(context);
        this.skipsUploads = !context.ini.getBoolean("file_uploads");
    }

    long getLimit(String setting) {
        Long override = limitOverrides.get(setting);
        return override != null ? override : IniFunctions.parseQuantity(context.ini.getString(setting));
    }

    void parseUrlEncoded(String body) {
        long maxFields = getLimit("max_input_vars");
        for (StringTokenizer pairs = new StringTokenizer(body, "&");
                pairs.hasMoreTokens() && tryCountField(maxFields); ) fields.addEncodedPair(pairs.nextToken());
    }

    private boolean tryCountField(long maxFields) {
        if (fieldCount++ == maxFields) errorHandler.accept(QueryParser.formatLimitMessage(maxFields));
        return maxFields < 0 || fieldCount <= maxFields;
    }

    /** Returns false if {@code contentType} has no valid boundary, in which case the body is not consumed. */
    boolean parseMultipart(String contentType, String body) {
        Matcher boundary = BOUNDARY.matcher(contentType);
        boolean hasBoundary = boundary.find();
        if (!hasBoundary || "".equals(boundary.group(2))) {
            errorHandler.accept((hasBoundary ? "Invalid" : "Missing") + " boundary in multipart/form-data POST data");
            return false;
        }
        long maxFields = getLimit("max_input_vars");
        long maxParts = getLimit("max_multipart_body_parts");
        if (maxParts < 0) maxParts = maxFields + getLimit("max_file_uploads");
        MultipartReader reader = new MultipartReader(body, boundary.group(boundary.group(1) != null ? 1 : 3));
        long partCount = 0;
        for (MultipartReader.Part part = reader.readPart(); part != null; part = reader.readPart()) {
            if (partCount++ == maxParts) {
                errorHandler.accept("Multipart body parts limit exceeded " + maxParts
                        + ". To increase the limit change max_multipart_body_parts in php.ini.");
                break;
            }
            Map<String, String> parameters =
                    MultipartReader.parseParameters(part.headers().getOrDefault("content-disposition", ""));
            String name = parameters.get("name");
            String fileName = parameters.get("filename");
            if (fileName != null) {
                addFile(name != null ? name : Long.toString(unnamedFileCount++), fileName, part);
            } else if (name == null) {
                errorHandler.accept("File Upload Mime headers garbled");
                break;
            } else if (tryCountField(maxFields)) {
                if (name.equalsIgnoreCase("MAX_FILE_SIZE")) formMaxFileSize = Values.toInt(part.getContent());
                fields.addVariable(name, part.getContent());
            }
        }
        return true;
    }

    private void addFile(String name, String fullPath, MultipartReader.Part part) {
        if (!skipsUploads && uploadCount >= getLimit("max_file_uploads")) {
            skipsUploads = true;
            errorHandler.accept("Maximum number of allowable file uploads has been exceeded");
        }
        // As in PHP, a malformed name also discards all later uploads.
        skipsUploads |= !FILE_FIELD_NAME.matcher(name).matches();
        if (skipsUploads) return;
        if (!fullPath.isEmpty()) uploadCount++;
        long error = fullPath.isEmpty() ? UPLOAD_ERR_NO_FILE : validateUpload(part);
        String temporaryPath = "";
        try {
            if (error == UPLOAD_ERR_OK)
                temporaryPath = context.getState(Uploads.class).saveUpload(Bytes.toArray(part.getContent()));
        } catch (IOException _) {
            error = UPLOAD_ERR_CANT_WRITE;
        }
        boolean isSaved = error == UPLOAD_ERR_OK;
        addFileProperty(
                name, "name", fullPath.substring(Math.max(fullPath.lastIndexOf('/'), fullPath.lastIndexOf('\\')) + 1));
        addFileProperty(name, "full_path", fullPath);
        addFileProperty(
                name,
                "type",
                isSaved ? part.headers().getOrDefault("content-type", "").split(";", 2)[0] : "");
        addFileProperty(name, "tmp_name", temporaryPath);
        addFileProperty(name, "error", error);
        addFileProperty(name, "size", isSaved ? (long) part.end() - part.start() : 0L);
    }

    private long validateUpload(MultipartReader.Part part) {
        int size = part.end() - part.start();
        long maxSize = getLimit("upload_max_filesize");
        if (maxSize > 0 && size > maxSize) return UPLOAD_ERR_INI_SIZE;
        if (formMaxFileSize > 0 && size > formMaxFileSize) return UPLOAD_ERR_FORM_SIZE;
        return part.isTruncated() ? UPLOAD_ERR_PARTIAL : UPLOAD_ERR_OK;
    }

    /** Stores {@code property} of an upload: for the field {@code a[b]}, "size" is {@code $_FILES['a']['size']['b']}. */
    private void addFileProperty(String name, String property, Object value) {
        int nameEnd = name.contains("[") ? name.indexOf('[') : name.length();
        files.addVariable(name.substring(0, nameEnd) + "[" + property + "]" + name.substring(nameEnd), value);
    }
}
