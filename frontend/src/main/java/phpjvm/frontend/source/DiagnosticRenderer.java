package phpjvm.frontend.source;

import java.nio.charset.StandardCharsets;

/** Formats a diagnostic for the terminal: location, message, source line with carets, and hint. */
public final class DiagnosticRenderer {
    /** Maximum number of bytes shown on each side of the span's start, because a minified file is one long line. */
    private static final int MAX_EXCERPT_BYTES = 100;

    private DiagnosticRenderer() {}

    /** Returns newline-terminated lines, one byte per char. */
    public static String renderDiagnostic(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        SourceFile file = span.file();
        String text = file.getText();
        int line = span.getLine();
        int lineStart = file.getLineStart(line);
        int excerptStart = Math.max(lineStart, span.start() - MAX_EXCERPT_BYTES);
        int excerptEnd = span.start();
        while (excerptEnd < text.length()
                && excerptEnd < span.start() + MAX_EXCERPT_BYTES
                && "\r\n".indexOf(text.charAt(excerptEnd)) < 0) {
            excerptEnd++;
        }
        int column = getColumn(span);
        int width = decodeUtf8(text.substring(span.start(), Math.min(span.end(), excerptEnd)))
                .length();
        String gutter = " ".repeat(Integer.toString(line).length() + 2);

        StringBuilder out = new StringBuilder();
        out.append(file.getPath())
                .append(':')
                .append(line)
                .append(':')
                .append(column)
                .append(": ");
        out.append(getSeverityLabel(diagnostic.severity()))
                .append(": ")
                .append(diagnostic.message())
                .append('\n');
        out.append(' ')
                .append(line)
                .append(" | ")
                .append(replaceControlCharacters(text.substring(excerptStart, excerptEnd)))
                .append('\n');
        out.append(gutter)
                .append("| ")
                .append(decodeUtf8(text.substring(excerptStart, span.start())).replaceAll("[^\t]", " "));
        out.append("^".repeat(Math.max(1, width))).append('\n');
        if (diagnostic.hint() != null) {
            out.append(gutter).append("= hint: ").append(diagnostic.hint()).append('\n');
        }
        return out.toString();
    }

    /** Returns the 1-based column at which {@code span} starts. */
    public static int getColumn(Span span) {
        return decodeUtf8(span.file().getText().substring(span.file().getLineStart(span.getLine()), span.start()))
                        .length()
                + 1;
    }

    public static String getSeverityLabel(Diagnostic.Severity severity) {
        return switch (severity) {
            case PARSE_ERROR, COMPILE_ERROR, THROWN_COMPILE_ERROR -> "error";
            case WARNING -> "warning";
            case DEPRECATED -> "deprecated";
        };
    }

    /** Decodes {@code bytes} as UTF-8, so that columns count characters. */
    private static String decodeUtf8(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    /** Replaces control characters other than tab with {@code ?}, so that they do not reach the terminal. */
    private static String replaceControlCharacters(String bytes) {
        return bytes.replaceAll("[\\p{Cntrl}&&[^\t]]", "?");
    }
}
