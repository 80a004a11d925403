package phpjvm.frontend.check;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.source.Diagnostic.Severity;
import phpjvm.frontend.source.Span;

/** Base class of the checkers for each part of the language. */
abstract class AbstractChecker {
    final Checks checks;

    AbstractChecker(Checks checks) {
        this.checks = checks;
    }

    final Scope getScope() {
        return checks.scope;
    }

    final void setPosition(Node node) {
        checks.reporter.setPosition(node);
    }

    final void reportError(Node node, String message) {
        reportError(node, message, null);
    }

    final void reportError(Node node, String message, @Nullable String hint) {
        checks.reporter.reportDiagnostic(Severity.COMPILE_ERROR, getDiagnosticSpan(node), message, hint);
    }

    /** Reports an error that PHP finds during parsing, and therefore throws as a CompileError. */
    final void reportThrownError(Node node, String message) {
        checks.reporter.reportDiagnostic(Severity.THROWN_COMPILE_ERROR, getDiagnosticSpan(node), message, null);
    }

    final void reportWarning(Node node, String message) {
        checks.reporter.reportDiagnostic(Severity.WARNING, getDiagnosticSpan(node), message, null);
    }

    final void reportDeprecation(Node node, String message, @Nullable String hint) {
        checks.reporter.reportDiagnostic(Severity.DEPRECATED, getDiagnosticSpan(node), message, hint);
    }

    /** Checks an expression whose value is read. */
    final void checkRead(@Nullable Node node) {
        if (node instanceof Expr expression) {
            checks.expressions.checkExpression(expression);
        }
    }

    /** Returns the span of {@code node}, excluding attributes on the lines above a declaration. */
    private static Span getDiagnosticSpan(Node node) {
        Span span = node.span();
        int line = node instanceof FunctionDecl function
                ? function.line()
                : node instanceof ClassDecl type ? type.line() : 0;
        if (line <= span.getLine()) {
            return span;
        }
        int start = span.file().getLineStart(line);
        while (Character.isWhitespace(span.file().getText().charAt(start))) {
            start++;
        }
        return new Span(span.file(), start, span.end());
    }
}
