package phpjvm.frontend.desugar;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClosureUse;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.TreeQueries;
import phpjvm.frontend.resolve.CalleeResolver;
import phpjvm.frontend.resolve.DeclarationIndex;
import phpjvm.frontend.resolve.Scope;
import phpjvm.frontend.resolve.VariableWrites;

/** Decides whether an expression of one file behaves the same inside an arrow function, which captures variables by value. */
final class CaptureAnalysis {
    /** The built-ins that access their caller's variables or arguments. */
    private static final List<String> INTROSPECTION_FUNCTIONS =
            List.of("compact", "extract", "get_defined_vars", "func_get_arg", "func_get_args", "func_num_args");

    private final Script script;
    private final DeclarationIndex index;
    private final CalleeResolver resolver;

    /** For a function or the script, the variables that may be PHP references. */
    private final IdentityHashMap<Node, Set<String>> referenceVariables = new IdentityHashMap<>();

    CaptureAnalysis(Script script, DeclarationIndex index, CalleeResolver resolver) {
        this.script = script;
        this.index = index;
        this.resolver = resolver;
    }

    /** Returns true if {@code (fn () => expression)()} is equivalent to {@code expression}. */
    boolean isCaptureSafe(Expr expression, Scope scope) {
        if (TreeQueries.findInFunction(expression, Expr.class).stream().anyMatch(CaptureAnalysis::accessesScope)
                || !VariableWrites.findWrites(expression, resolver, scope).isEmpty()) return false;
        // Code that the expression calls could modify a shared variable after it has been captured.
        Set<String> references = referenceVariables.computeIfAbsent(
                scope.function() == null ? script : scope.function(), CaptureAnalysis::findReferenceVariables);
        return TreeQueries.findVariableNames(expression).stream()
                .noneMatch(
                        name -> references.contains(name) || (scope.function() == null && index.isSharedGlobal(name)));
    }

    private static boolean accessesScope(Expr expression) {
        return expression instanceof Expr.Include
                || expression instanceof Expr.VariableVariable
                || expression instanceof Expr.HookCall
                || INTROSPECTION_FUNCTIONS.stream().anyMatch(name -> Rewriter.isCallOf(expression, name));
    }

    private static Set<String> findReferenceVariables(Node function) {
        Set<String> names = new HashSet<>();
        Children.forEachDescendant(function, node -> {
            List<Node> operands = switch (node) {
                case Param param when param.byReference() -> List.of(param);
                case ClosureUse use when use.byReference() -> List.of(use);
                case ArrayItem item when item.byReference() -> List.of(item);
                case Stmt.Foreach loop when loop.byReference() -> List.of(loop.subject(), loop.value());
                case Expr.AssignReference _, Stmt.Global _, Stmt.Static _ -> List.of(node);
                default -> List.of();
            };
            for (Node operand : operands) names.addAll(TreeQueries.findVariableNames(operand));
        });
        return names;
    }
}
