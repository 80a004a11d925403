package phpjvm.stdlib.fileinfo;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.json.JsonDecoder;

/** Detects the MIME type of a file from the signatures in {@code signatures.tsv}, and JSON and CSV from their syntax. */
final class MimeTypes {
    /** The number of leading bytes that detection examines. */
    static final int MAX_LENGTH = 7 << 20;

    private static final int SIGNATURE_WINDOW = 65536;
    private static final int CSV_SAMPLE_ROWS = 10;
    private static final List<Signature> SIGNATURES = loadSignatures();

    private record Signature(String mimeType, boolean requiresText, Pattern pattern) {}

    private MimeTypes() {}

    private static List<Signature> loadSignatures() {
        try (InputStream in = Objects.requireNonNull(MimeTypes.class.getResourceAsStream("signatures.tsv"))) {
            return Bytes.of(in.readAllBytes())
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t"))
                    .map(fields -> new Signature(
                            fields[0], fields[1].equals("text"), Pattern.compile(fields[2], Pattern.DOTALL)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String detectType(String bytes, String encoding) {
        if (bytes.isEmpty()) return "application/x-empty";
        boolean isText = !encoding.equals(TextEncodings.BINARY) && !encoding.startsWith("utf-32");
        if (isText && isJson(bytes)) return "application/json";
        if (isText && bytes.lines().limit(2).filter(MimeTypes::isJson).count() == 2) return "application/x-ndjson";
        if (isText && isCsv(bytes)) return "text/csv";
        String window = bytes.substring(0, Math.min(bytes.length(), SIGNATURE_WINDOW));
        for (Signature signature : SIGNATURES)
            if ((isText || !signature.requiresText)
                    && signature.pattern.matcher(window).lookingAt()) return signature.mimeType;
        return isText ? "text/plain" : "application/octet-stream";
    }

    private static boolean isJson(String text) {
        return JsonDecoder.decodeToArrays(text) instanceof PhpArray;
    }

    /** Returns true if the first rows have the same number of fields, which is at least 3. */
    private static boolean isCsv(String text) {
        int rowCount = 0;
        int expectedCommas = 0;
        int commas = 0;
        boolean quoted = false;
        for (int i = 0; i < text.length() && rowCount < CSV_SAMPLE_ROWS; i++) {
            char c = text.charAt(i);
            if (c == '"') quoted = !quoted;
            if (c == ',' && !quoted) commas++;
            if (c != '\n' || quoted) continue;
            if (rowCount++ == 0) expectedCommas = commas;
            if (commas != expectedCommas || commas < 2) return false;
            commas = 0;
        }
        return rowCount >= 2;
    }
}
