package phpjvm.frontend.resolve;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.ClosureUse;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.TreeQueries;
import phpjvm.frontend.resolve.CalleeResolver.PassingMode;
import phpjvm.runtime.Superglobals;

/** Finds the local variables that an expression modifies. Writing an array element modifies the array; writing a property does not modify the variable. */
public final class VariableWrites {
    /** How a variable is modified. */
    public enum Kind {
        ASSIGNMENT,
        REFERENCE,
        /** It is passed to a parameter that may be by reference. */
        POSSIBLE_REFERENCE
    }

    /** A modification, at {@code node}, of the variable {@code name}. */
    public record Write(String name, Node node, Kind kind) {}

    private final CalleeResolver resolver;
    private final Scope scope;
    private final List<Write> writes = new ArrayList<>();

    private VariableWrites(CalleeResolver resolver, Scope scope) {
        this.resolver = resolver;
        this.scope = scope;
    }

    /** Returns the writes in {@code expression}, excluding those in the bodies of nested functions. */
    public static List<Write> findWrites(Expr expression, CalleeResolver resolver, Scope scope) {
        VariableWrites finder = new VariableWrites(resolver, scope);
        TreeQueries.findInFunction(expression, Node.class).forEach(finder::visitNode);
        return finder.writes;
    }

    private void visitNode(Node node) {
        switch (node) {
            case Expr.Assign assign -> addTarget(assign.target(), Kind.ASSIGNMENT);
            case Expr.CompoundAssign assign -> addTarget(assign.target(), Kind.ASSIGNMENT);
            case Expr.IncDec update -> addTarget(update.target(), Kind.ASSIGNMENT);
            case Expr.AssignReference assign -> {
                addTarget(assign.target(), Kind.ASSIGNMENT);
                addTarget(assign.source(), Kind.REFERENCE);
            }
            case ArrayItem item when item.byReference() -> addTarget(item.value(), Kind.REFERENCE);
            case Expr.Closure closure -> {
                for (ClosureUse use : closure.function().uses()) {
                    if (use.byReference()) writes.add(new Write(use.name(), use, Kind.REFERENCE));
                }
            }
            default -> visitArguments(node);
        }
    }

    private void visitArguments(Node call) {
        ArgumentList arguments = TreeQueries.getArguments(call);
        for (int i = 0; arguments != null && i < arguments.items().size(); i++) {
            Argument argument = arguments.items().get(i);
            if (findLocalVariable(argument.value()) == null) continue;
            PassingMode mode = resolver.getPassingMode(call, argument, i, scope);
            if (mode == PassingMode.BY_VALUE) continue;
            addTarget(argument.value(), mode == PassingMode.BY_REFERENCE ? Kind.REFERENCE : Kind.POSSIBLE_REFERENCE);
        }
    }

    private void addTarget(@Nullable Expr target, Kind kind) {
        if (target instanceof Expr.ArrayLiteral pattern) {
            for (ArrayItem item : pattern.items()) addTarget(item.value(), kind);
            return;
        }
        Expr.Variable variable = findLocalVariable(target);
        if (variable != null) writes.add(new Write(variable.name(), variable, kind));
    }

    /** Returns the local variable that {@code target} is, or is an element of, or null. */
    private static Expr.@Nullable Variable findLocalVariable(@Nullable Expr target) {
        Expr root = target;
        while (root instanceof Expr.Index element) root = element.base();
        return root instanceof Expr.Variable variable
                        && !variable.name().equals("this")
                        && !variable.name().equals("GLOBALS")
                        && !Superglobals.isSuperglobal(variable.name())
                ? variable
                : null;
    }
}
