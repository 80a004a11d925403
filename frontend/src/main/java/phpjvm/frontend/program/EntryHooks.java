package phpjvm.frontend.program;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.UnaryOperator;

/** Detects the features that need a check at each function entry, so that other programs compile without one. */
final class EntryHooks {
    /** The program may set a time or memory limit. */
    static final String LIMITS = "limits";

    /** The program may create a fiber. */
    static final String FIBERS = "fibers";

    private static final Set<String> LIMIT_SETTINGS = Set.of("max_execution_time", "memory_limit");
    private static final Set<String> LIMIT_FUNCTIONS = Set.of("set_time_limit", "ini_set", "ini_alter");

    private EntryHooks() {}

    /** Returns {@link #LIMITS} or {@link #FIBERS} if {@code node} uses that feature, otherwise null. */
    static @Nullable String findFeature(Node node) {
        if (node instanceof Expr.Call call && call.callee() instanceof Name name) {
            String function = Names.toLowerCase(Names.stripNamespace(name.resolved()));
            return LIMIT_FUNCTIONS.contains(function)
                            && maySetLimit(function, call.arguments().items())
                    ? LIMITS
                    : null;
        }
        if (node instanceof Expr.New creation && creation.type() instanceof Name name)
            return name.resolved().equalsIgnoreCase("Fiber") ? FIBERS : null;
        // A function name in a string may be called with any arguments.
        return node instanceof Expr.StringLiteral literal && literal.value().equals("set_time_limit") ? LIMITS : null;
    }

    private static boolean maySetLimit(String function, List<Argument> arguments) {
        if (arguments.isEmpty() || arguments.getFirst().name() != null) return true;
        boolean disablesLimit = isDisabledLimit(arguments.getLast().value());
        if (function.equals("set_time_limit")) return !disablesLimit;
        return !disablesLimit
                && !(arguments.getFirst().value() instanceof Expr.StringLiteral setting
                        && !LIMIT_SETTINGS.contains(setting.value()));
    }

    /** Returns true if {@code value} is a literal that is zero or negative. */
    private static boolean isDisabledLimit(Expr value) {
        if (value instanceof Expr.StringLiteral literal)
            return literal.value().equals("0") || literal.value().equals("-1");
        if (value instanceof Expr.IntLiteral literal) return literal.value() == 0;
        return value instanceof Expr.Unary unary
                && unary.operator() == UnaryOperator.MINUS
                && unary.operand() instanceof Expr.IntLiteral;
    }
}
