package phpjvm.frontend.ast;

import java.util.List;
import phpjvm.frontend.source.Span;

/** A whole file, or the code given to {@code eval}. */
public record Script(List<Stmt> statements, Span span) implements Node {
    /** Returns true if the script declares {@code strict_types=1}. */
    public boolean hasStrictTypes() {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Declare declare) {
                for (Declarator directive : declare.directives()) {
                    if (directive.name().equalsIgnoreCase("strict_types")
                            && directive.value() instanceof Expr.IntLiteral value
                            && value.value() == 1) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
