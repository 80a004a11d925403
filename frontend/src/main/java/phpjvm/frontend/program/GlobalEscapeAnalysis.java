package phpjvm.frontend.program;

import java.util.HashSet;
import java.util.Set;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;

/** Finds the global variables that only the script's top-level code can access, which can therefore be JVM locals. */
public final class GlobalEscapeAnalysis {
    private final Set<String> escaping = new HashSet<>(Set.of("argc", "argv"));

    /** True if all code that can run with the script is known, and accesses globals only by literal name. */
    private boolean isClosed;

    GlobalEscapeAnalysis(boolean isSingleFile) {
        isClosed = isSingleFile;
    }

    void visitNode(Node node) {
        if (node instanceof Stmt.Global statement) {
            for (Expr variable : statement.variables()) {
                if (variable instanceof Expr.Variable named) escaping.add(named.name());
                else isClosed = false;
            }
        }
        // The default autoloader includes files, too.
        String text = node instanceof Name name
                ? name.resolved()
                : node instanceof Expr.StringLiteral literal ? literal.value() : "";
        if (node instanceof Expr.Include
                || (node instanceof Expr.Variable variable && variable.name().equals("GLOBALS"))
                || Names.toLowerCase(text).contains("spl_autoload")) isClosed = false;
    }

    public boolean isNonEscaping(String name) {
        return isClosed && !escaping.contains(name);
    }
}
