package phpjvm.frontend.source;

import org.jspecify.annotations.Nullable;

/**
 * An error, warning or deprecation in a source file. The message holds one byte per char.
 *
 * @param span the source range that the diagnostic refers to
 * @param line the line that PHP reports, which may differ from the first line of {@code span}
 * @param message the message, identical to PHP's
 * @param hint a suggested fix, or null
 */
public record Diagnostic(
        Severity severity,
        Span span,
        int line,
        String message,
        @Nullable String hint) {
    /** PHP's error levels at compile time. */
    public enum Severity {
        /** {@code E_PARSE}, thrown as a {@code ParseError}. */
        PARSE_ERROR,
        /** {@code E_COMPILE_ERROR}, a fatal error. */
        COMPILE_ERROR,
        /** {@code E_COMPILE_ERROR} during parsing, thrown as a {@code CompileError}. */
        THROWN_COMPILE_ERROR,
        /** {@code E_COMPILE_WARNING} or {@code E_WARNING}. */
        WARNING,
        /** {@code E_DEPRECATED}. */
        DEPRECATED
    }

    /** Returns true if this diagnostic prevents the file from running. */
    public boolean isError() {
        return severity != Severity.WARNING && severity != Severity.DEPRECATED;
    }
}
