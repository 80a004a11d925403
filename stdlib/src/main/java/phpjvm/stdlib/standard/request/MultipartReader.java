package phpjvm.stdlib.standard.request;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;

/**
 * Splits a multipart/form-data body into parts, as PHP does. Unlike a parser for RFC 7578, it accepts bare line feeds,
 * single quotes and a missing final boundary, and it does not decode names.
 */
final class MultipartReader {
    private final String body;
    private final String delimiter;
    private int offset;

    /** The content of a part is {@code body} from {@code start} to {@code end}. Header names are in lower case. */
    record Part(Map<String, String> headers, String body, int start, int end, boolean isTruncated) {
        String getContent() {
            return body.substring(start, end);
        }
    }

    MultipartReader(String body, String boundary) {
        this.body = body;
        this.delimiter = "--" + boundary;
    }

    /** Returns the next part that has a Content-Disposition header, or null at the end of the body. */
    @Nullable
    Part readPart() {
        for (String line = readLine(); line != null; line = readLine()) {
            if (!line.equals(delimiter)) continue;
            Map<String, String> headers = readHeaders();
            if (!headers.containsKey("content-disposition")) continue;
            int start = offset;
            int next = body.indexOf("\n" + delimiter, start);
            offset = next < 0 ? body.length() : next;
            int end = next > start && body.charAt(next - 1) == '\r' ? next - 1 : offset;
            return new Part(headers, body, start, end, next < 0);
        }
        return null;
    }

    private @Nullable String readLine() {
        int lineFeed = body.indexOf('\n', offset);
        if (lineFeed < 0) return null;
        String line = body.substring(
                offset, lineFeed > offset && body.charAt(lineFeed - 1) == '\r' ? lineFeed - 1 : lineFeed);
        offset = lineFeed + 1;
        return line;
    }

    private Map<String, String> readHeaders() {
        List<StringBuilder> unfolded = new ArrayList<>();
        for (String line = readLine(); line != null && !line.isEmpty(); line = readLine()) {
            if (!Ascii.isSpace(line.charAt(0)) && line.contains(":")) unfolded.add(new StringBuilder(line));
            else if (!unfolded.isEmpty()) unfolded.getLast().append(line);
        }
        Map<String, String> headers = new HashMap<>();
        for (StringBuilder header : unfolded) {
            int colon = header.indexOf(":");
            headers.putIfAbsent(
                    Bytes.toLowerCase(header.substring(0, colon)),
                    header.substring(colon + 1).stripLeading());
        }
        return headers;
    }

    /** Returns the parameters of a Content-Disposition header by lower-case name. */
    static Map<String, String> parseParameters(String header) {
        Map<String, String> parameters = new HashMap<>();
        for (int start = 0, end; start < header.length(); start = end + 1) {
            end = findParameterEnd(header, start);
            String[] nameAndValue = header.substring(start, end).stripLeading().split("=", 2);
            if (nameAndValue.length == 2)
                parameters.put(Bytes.toLowerCase(nameAndValue[0]), unquoteValue(nameAndValue[1].stripLeading()));
        }
        return parameters;
    }

    /** Returns the index of the first semicolon outside quotes, or the length of {@code header}. */
    private static int findParameterEnd(String header, int start) {
        char quote = 0;
        for (int i = start; i < header.length(); i++) {
            char c = header.charAt(i);
            if (quote == 0 && c == ';') return i;
            if (quote == 0 && (c == '"' || c == '\'')) quote = c;
            else if (quote != 0 && c == '\\' && Ascii.getCharOrNul(header, i + 1) == quote) i++;
            else if (c == quote) quote = 0;
        }
        return header.length();
    }

    private static String unquoteValue(String text) {
        char quote = text.startsWith("\"") || text.startsWith("'") ? text.charAt(0) : 0;
        StringBuilder value = new StringBuilder();
        for (int i = quote == 0 ? 0 : 1; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == quote || (quote == 0 && Ascii.isSpace(c))) break;
            char next = Ascii.getCharOrNul(text, i + 1);
            value.append(c == '\\' && (next == '\\' || (quote != 0 && next == quote)) ? text.charAt(++i) : c);
        }
        return value.toString();
    }
}
