package phpjvm.frontend.check;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.Diagnostic.Severity;
import phpjvm.frontend.source.Span;

/**
 * Collects diagnostics. PHP reports the line of the node that it most recently started to compile, so this class tracks
 * that node.
 */
final class Reporter {
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private Node position;

    /** Caches line numbers, because computing one traverses the node's children, each of which may have an error. */
    private final IdentityHashMap<Node, Integer> lineCache = new IdentityHashMap<>();

    Reporter(Node start) {
        position = start;
    }

    void setPosition(Node node) {
        position = node;
    }

    void setPositionToEnd(Node node) {
        Span span = node.span();
        position = new Stmt.Nop(new Span(span.file(), span.end() - 1, span.end()));
    }

    void reportDiagnostic(Severity severity, Span span, String message, @Nullable String hint) {
        diagnostics.add(new Diagnostic(
                severity, span, lineCache.computeIfAbsent(position, Reporter::findReportedLine), message, hint));
    }

    List<Diagnostic> getDiagnostics() {
        return List.copyOf(diagnostics);
    }

    /**
     * Returns the line that PHP assigns to {@code start}: the keyword's line for a declaration, and the first child's
     * line for most other nodes.
     */
    private static int findReportedLine(Node start) {
        Node node = start;
        while (true) {
            if (node instanceof FunctionDecl function) {
                return function.line();
            }
            if (node instanceof ClassDecl declaration) {
                return declaration.line();
            }
            Node child = hasOwnLine(node) ? null : findFirstChild(node);
            if (child == null) {
                return endsWithName(node)
                        ? node.span().getEndLine()
                        : node.span().getLine();
            }
            node = child;
        }
    }

    private static boolean hasOwnLine(Node node) {
        return node instanceof Stmt.Block
                || node instanceof Stmt.Defer
                || node instanceof Stmt.Namespace
                || node instanceof Declarator
                || (node instanceof Param param && param.type() == null);
    }

    private static boolean endsWithName(Node node) {
        return node instanceof Param param
                && param.defaultValue() == null
                && param.hooks().isEmpty();
    }

    private static @Nullable Node findFirstChild(Node node) {
        List<Node> children = new ArrayList<>();
        Children.forEachChild(node, children::add);
        children.removeIf(Attribute.class::isInstance);
        return children.isEmpty() ? null : children.get(0);
    }
}
