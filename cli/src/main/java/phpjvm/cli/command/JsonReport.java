package phpjvm.cli.command;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.DiagnosticRenderer;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.value.Bytes;

/** Diagnostics as a JSON array, for editors and other tools. */
final class JsonReport {
    private JsonReport() {}

    /** Returns UTF-8 JSON as a byte string. */
    static String of(List<Diagnostic> diagnostics) {
        return diagnostics.isEmpty()
                ? "[]\n"
                : diagnostics.stream()
                        .map(JsonReport::encodeDiagnostic)
                        .collect(Collectors.joining(",\n", "[\n", "\n]\n"));
    }

    private static String encodeDiagnostic(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        return "  {\"file\": " + encodeString(span.file().getPath()) + ", \"line\": " + span.getLine()
                + ", \"column\": "
                + DiagnosticRenderer.getColumn(span)
                + ", \"severity\": " + encodeString(DiagnosticRenderer.getSeverityLabel(diagnostic.severity()))
                + ", \"message\": "
                + encodeString(diagnostic.message())
                + ", \"hint\": " + encodeString(diagnostic.hint()) + "}";
    }

    /** Invalid UTF-8 is replaced with U+FFFD. */
    private static String encodeString(@Nullable String bytes) {
        if (bytes == null) return "null";
        StringBuilder json = new StringBuilder("\"");
        for (char c : Bytes.fromJava(Bytes.toJava(bytes)).toCharArray()) {
            if (c < ' ') json.append("\\u").append(HexFormat.of().toHexDigits(c));
            else json.append(c == '"' || c == '\\' ? "\\" : "").append(c);
        }
        return json.append('"').toString();
    }
}
