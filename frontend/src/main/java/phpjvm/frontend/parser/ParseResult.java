package phpjvm.frontend.parser;

import java.util.List;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.source.Diagnostic;

/** A syntax tree, which is empty after a syntax error, and the parser's diagnostics in PHP's order. */
public record ParseResult(Script script, List<Diagnostic> diagnostics) {
    public boolean hasErrors() {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.isError()) {
                return true;
            }
        }
        return false;
    }
}
