package phpjvm.frontend.parser;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.Span;

/** Aborts parsing at an unrecoverable error. */
final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    SyntaxError(Diagnostic diagnostic) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
    }

    SyntaxError(Span span, int line, String message, @Nullable String hint) {
        this(new Diagnostic(Diagnostic.Severity.PARSE_ERROR, span, line, message, hint));
    }

    SyntaxError(Span span, String message, @Nullable String hint) {
        this(span, span.getLine(), message, hint);
    }

    Diagnostic getDiagnostic() {
        return diagnostic;
    }

    SyntaxError withHint(String hint) {
        return new SyntaxError(diagnostic.span(), diagnostic.line(), diagnostic.message(), hint);
    }
}
